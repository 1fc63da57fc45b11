"""This game's squads, for a variant of a scenario."""

from typing import Any

from lonehand.core import names
from lonehand.core.adjutant import Deployed
from lonehand.core.grounds import Grounds
from lonehand.core.parade import Kind, Member, Parade
from lonehand.core.surveyor import STRICT
from lonehand.shako.forces import Figures, Forces
from lonehand.shako.muster import MusterRoll, drill_of, profile_of
from lonehand.shako.profile_text import write_profile
from lonehand.shako.rulebook import Rulebook


class SquadParade(Parade):
    def __init__(self, game: Deployed) -> None:
        self.book = Rulebook(game.tables, game.options)
        super().__init__(game, drill_of(self.book))

    def roll(self, grounds: Grounds) -> MusterRoll:
        return MusterRoll(self.book, grounds, self.forces, STRICT)

    def kind_of(self, entry: Figures) -> Kind:
        man = profile_of(self.book, entry)
        rank = 2 * man.leader + man.nco
        private = not (rank or man.musician or man.flag_bearer)
        return Kind(write_profile(man), man.radius, rank, private)

    def entry_like(self, like: dict[str, Any], model: Member) -> Figures:
        return Figures(**like)

    def exchange_parts(self, forces: Forces) -> None:
        super().exchange_parts(forces)
        if forces.first is not None:
            one, other = (squad.name for squad in forces.squads)
            forces.first = names.find(forces.first, {one: other, other: one}, "squad")
