"""The men of an arena or a battle, in a variant of a scenario."""

from collections import Counter
from dataclasses import replace
from typing import Any

from lonehand.chainmail.armory import Armory
from lonehand.chainmail.arms import Arm, Armor
from lonehand.chainmail.desk.parade import BattleParade
from lonehand.chainmail.forces import Forces, SingleMan
from lonehand.chainmail.kit import Kit, in_the_way, is_shield, packed
from lonehand.chainmail.kit_text import write_kit
from lonehand.chainmail.muster import MusterRoll
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.adjutant import Adjutant, Deployed
from lonehand.core.squad_adjutant import SquadAdjutant
from lonehand.core.surveyor import STRICT


class ArenaAdjutant:
    """It hands each scenario to the one who knows its kind."""

    def reinforced(self, game: Deployed, side: int, count: int, like: dict[str, Any] | None) -> Any:
        return adjutant_for(game).reinforced(game, side, count, like)

    def profiles(self, game: Deployed) -> list[str]:
        return adjutant_for(game).profiles(game)

    def to_spare(self, game: Deployed, side: int) -> list[int]:
        return adjutant_for(game).to_spare(game, side)

    def without(self, game: Deployed, men: list[int]) -> Any:
        return adjutant_for(game).without(game, men)

    def replaced(self, game: Deployed, man: int, like: dict[str, Any]) -> Any:
        return adjutant_for(game).replaced(game, man, like)

    def stand_ins(self, game: Deployed) -> list[list[str]]:
        return adjutant_for(game).stand_ins(game)

    def swapped(self, game: Deployed) -> Any:
        return adjutant_for(game).swapped(game)


def adjutant_for(game: Deployed) -> Adjutant:
    return SquadAdjutant(BattleParade) if game.forces.squads else FreeForAll()


class FreeForAll:
    def reinforced(
        self, game: Deployed, side: int, count: int, like: dict[str, Any] | None
    ) -> Forces:
        """They come last, and the muster names and places them."""
        men = mustered(game)
        [((troop, kit), _)] = Counter((man.troop, man.kit) for man in men).most_common(1)
        new = SingleMan(troop, kit=kit) if like is None else SingleMan(**like)
        return Forces(men=men + [new] * count)

    def profiles(self, game: Deployed) -> list[str]:
        return [
            man.troop.name
            + (f": {write_kit(man.kits[0], man.troop)}" if len(man.kits) == 1 else "")
            for man in called(game).recruits
        ]

    def to_spare(self, game: Deployed, side: int) -> list[int]:
        return list(range(len(mustered(game))))[::-1]

    def without(self, game: Deployed, men: list[int]) -> Forces:
        left = [man for number, man in enumerate(mustered(game)) if number not in men]
        names = {man.name for man in left}
        return Forces(men=[m if m.comrade in names else replace(m, comrade=None) for m in left])

    def replaced(self, game: Deployed, man: int, like: dict[str, Any]) -> Forces:
        men = mustered(game)
        men[man] = replace(men[man], **like)
        return Forces(men=men)

    def stand_ins(self, game: Deployed) -> list[list[str]]:
        """Himself, with one thing in his kit changed."""
        book = Rulebook(game.tables, game.options)
        return [
            [f"{man.troop.name}: {kit}" for kit in near_kits(book, man.kits[0])]
            for man in called(game).recruits
        ]

    def swapped(self, game: Deployed) -> Forces:
        men = mustered(game)
        pairs = zip(men, reversed(men), strict=True)
        return Forces(men=[replace(man, at=other.at, facing=other.facing) for man, other in pairs])


def near_kits(book: Armory, kit: Kit) -> list[str]:
    """In other armor, with or without a shield, or with another weapon in hand."""
    unshielded = [arm for arm in kit.arms if not is_shield(arm)]
    shields = [] if kit.shield else [arm for arm in book.arms if is_shield(arm)]
    others = [arm for arm in kit.arms if arm is not kit.weapon]
    weapons = book.weapons + (book.mounted_weapons if kit.bearing.horse else [])
    armors = [kit.armor] if kit.bearing.berserker else book.armors
    outfits: list[tuple[Armor, list[Arm]]] = [
        *((armor, kit.arms) for armor in armors),
        (kit.armor, unshielded + shields[:1]),
        *((kit.armor, [weapon, *others]) for weapon in weapons),
    ]
    kits = [
        write_kit(packed(kit.bearing.wearing(armor), arms))
        for armor, arms in outfits
        if not any(in_the_way(arms[:number], arm) for number, arm in enumerate(arms))
    ]
    return [each for each in dict.fromkeys(kits) if each != write_kit(kit)]


def called(game: Deployed) -> MusterRoll:
    roll = MusterRoll(Rulebook(game.tables, game.options), game.table, game.forces, STRICT)
    roll.call()
    return roll


def mustered(game: Deployed) -> list[SingleMan]:
    """Every man written out, so that no change makes the muster name, place or top up afresh."""
    roll = called(game)
    roll.place_the_rest()
    men: list[SingleMan] = []
    for number, recruit in enumerate(roll.recruits):
        comrade = recruit.comrade
        man = SingleMan(
            recruit.troop.name,
            (recruit.x, recruit.y),
            recruit.name,
            write_kit(recruit.kits[0], recruit.troop) if len(recruit.kits) == 1 else None,
            comrade=comrade.name if comrade and comrade in roll.recruits[:number] else None,
        )
        if number < len(game.forces.men):
            written = game.forces.men[number]
            man.facing, man.base = written.facing, written.base
        men.append(man)
    return men
