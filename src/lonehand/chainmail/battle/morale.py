"""Morale between sides (1.7, 8.8, A17)."""

from typing import Final

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.events import MoraleTest, Shaken
from lonehand.chainmail.melees import leave_the_field
from lonehand.chainmail.men import FLED, Man
from lonehand.chainmail.rolls import MORALE
from lonehand.chainmail.troops import Troop
from lonehand.core.events import Modifier, Removed
from lonehand.core.referee import Referee

TIRED: Final = Modifier(-1, "tired", "3.2")


def check_morale(arena: Arena, referee: Referee) -> None:
    """Sides that the same step has shaken all test, even if the first to do so loses the game."""
    shaken = [side for side in arena.sides_in_play() if must_test(arena, side)]
    for side in shaken:
        arena.tested.append(side)
        if referee.listening:
            men = len(arena.all_of(side))
            referee.tell(Shaken(side, dead_of(arena, side), men, rule="8.8"))
        for troop, those in troops_to_test(arena, side).items():
            roll_for_morale(arena, troop, those, referee)


def dead_of(arena: Arena, side: int) -> int:
    return len([man for man in arena.all_of(side) if not man.alive and not man.left])


def will_test(arena: Arena, side: int) -> bool:
    """8.8: a side tests once, and a castle's defenders never do."""
    return arena.book.morale and side not in arena.tested and not arena.armies[side].castle


def deaths_to_test(arena: Arena, side: int) -> int:
    """8.8: a third of it."""
    return (len(arena.all_of(side)) + 2) // 3


def must_test(arena: Arena, side: int) -> bool:
    return will_test(arena, side) and dead_of(arena, side) >= deaths_to_test(arena, side)


def troops_to_test(arena: Arena, side: int) -> dict[Troop, list[Man]]:
    """8.7: berserkers never do."""
    troops: dict[Troop, list[Man]] = {}
    for man in arena.men_of(side):
        if not man.kit.bearing.berserker:
            troops.setdefault(man.troop, []).append(man)
    return troops


def morale_modifiers(men: list[Man]) -> list[Modifier]:
    tired = len([man for man in men if man.kit.bearing.tired])
    return [TIRED] if tired * 2 > len(men) else []


def roll_for_morale(arena: Arena, troop: Troop, men: list[Man], referee: Referee) -> None:
    modifiers = morale_modifiers(men)
    added = sum([modifier.value for modifier in modifiers])
    total = referee.roll(MORALE, men[0].id, (troop.morale - added,)) + added
    stays = total >= troop.morale
    if referee.listening:
        referee.tell(
            MoraleTest(
                men[0].side, troop.name, [man.id for man in men], troop.morale, referee.faces,
                modifiers, total, stays, rule="A17",
            )
        )  # fmt: skip
    for man in [] if stays else men:
        leave_the_field(arena, man, FLED)
        referee.falls(man.id, None)
        if referee.listening:
            referee.tell(Removed(man.id, None, rule="A17"))
