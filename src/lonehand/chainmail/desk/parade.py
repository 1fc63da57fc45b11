"""The sides of a battle, for a variant of a scenario."""

from dataclasses import replace
from typing import Any

from lonehand.chainmail.battle.muster import SidesRoll, drill_of, troop_and_kits
from lonehand.chainmail.forces import Figures, Forces
from lonehand.chainmail.kit_text import write_kit
from lonehand.chainmail.muster import radius_of
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.adjutant import Deployed
from lonehand.core.grounds import Grounds
from lonehand.core.parade import Kind, Member, Parade
from lonehand.core.surveyor import STRICT


class BattleParade(Parade):
    def __init__(self, game: Deployed) -> None:
        self.book = Rulebook(game.tables, game.options, between_sides=True)
        super().__init__(game, drill_of(self.book))

    def roll(self, grounds: Grounds) -> SidesRoll:
        return SidesRoll(self.book, grounds, self.forces, STRICT)

    def kind_of(self, entry: Figures) -> Kind:
        troop, kits = troop_and_kits(self.book, entry)
        profile = troop.name + (f", {write_kit(kits[0], troop)}" if len(kits) == 1 else "")
        leads, rides = kits[0].bearing.leader, kits[0].bearing.horse is not None
        return Kind(profile, radius_of(self.book, entry.base), int(leads), not leads, rides)

    def entry_like(self, like: dict[str, Any], model: Member) -> Figures:
        his = self.entry_of(model)
        return Figures(**like, facing=his.facing, base=his.base)

    def in_the_place_of(self, man: Member, other: Member) -> Figures:
        entry: Figures = self.entry_of(man)
        return replace(entry, facing=self.entry_of(other).facing)

    def exchange_parts(self, forces: Forces) -> None:
        super().exchange_parts(forces)
        one, other = forces.squads
        one.castle, other.castle = other.castle, one.castle
