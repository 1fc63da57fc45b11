"""Whom a man shoots at, between sides."""

from typing import Final

from lonehand.chainmail.field import Shot
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.men import Man
from lonehand.chainmail.missiles import (
    FIRST,
    PASSING,
    SECOND,
    ShotQuestion,
    can_shoot,
    has_second_shot,
)
from lonehand.chainmail.prospects import chance_to_kill
from lonehand.core.wording import percent
from lonehand.players.fighter_arms import best_of
from lonehand.players.fighter_moves import WORTH_A_SHOT, shoot_charger
from lonehand.players.fighter_side.errands import errand_of, is_at
from lonehand.players.fighter_side.reckoning import is_shooter, worth

A_HORSE: Final = 0.5
"""What killing the horse is worth, beside killing its rider."""
FOR_THE_OBJECTIVE: Final = 2.0
GOOD_IN_PASSING: Final = 0.4
"""He keeps a poorer shot until the man has come nearer."""
ONE_VOLLEY: Final = 10.0
"""Bowmen so near each other are taken to have the same marks."""


def telling(shot: Shot) -> float:
    return chance_to_kill(shot) * (A_HORSE if shot.at_horse else 1.0)


def mark_of(shot: Shot) -> str:
    return shot.target.name + ("'s horse" if shot.at_horse else "")


def choose_mark(question: ShotQuestion, field: MeasuredField) -> Shot | None:
    arena, man, shots = question.arena, question.man, question.shots
    errand = errand_of(arena, field.board, field.spot(man))
    worths: list[float] = []
    for shot in shots:
        target = field.spot(shot.target)
        matters = errand is not None and (errand.quarry is target or is_at(errand.place, target))
        worths.append(telling(shot) * worth(shot.target) * (FOR_THE_OBJECTIVE if matters else 1.0))
    first = shots[best_of(worths)]
    if question.name in (FIRST, SECOND):  # 1.6: they land together, so a volley is spread.
        for _ in range(shooting_before(field, man, question.name == FIRST)):
            taken = shots[best_of(worths)]
            for index, shot in enumerate(shots):
                if shot.target is taken.target:
                    worths[index] *= 1.0 - chance_to_kill(taken)
    shot = shots[best_of(worths)]
    if question.name == PASSING:
        if shot.target.closed_on == man.id and shot.target.charged:
            return shoot_charger(question, shot)
        may_move = not (man.has_moved or arena.book.simultaneous)
        if may_move and errand is not None and errand.urgent and errand.quarry is None:
            question.reason = f"he holds his fire, for he needs his move to {errand.words}."
            return None
        if not is_worth_it_in_passing(man, shot):
            return None  # It is asked at every move, and a line each time would bury the rest.
    if question.explain:
        why = "is the best mark" if shot.target is first.target else "is a mark that others leave"
        question.reason = f"{mark_of(shot)} {why}, {percent(chance_to_kill(shot))} to kill."
    return shot


def is_worth_it_in_passing(man: Man, shot: Shot) -> bool:
    """4.11: a charger will be in a melee by the time for missiles."""
    if not is_shooter(man) and not man.has_moved:
        return False
    return chance_to_kill(shot) >= (WORTH_A_SHOT if shot.target.charged else GOOD_IN_PASSING)


def shooting_before(field: MeasuredField, man: Man, first: bool) -> int:
    spot, count = field.spot(man), 0
    for other in field.board.around(spot.x, spot.y, ONE_VOLLEY):
        friend = other.man
        if friend.id < man.id and friend.side == man.side and is_shooter(friend):
            ready = can_shoot(friend) if first else has_second_shot(friend)
            count += int(ready and spot.gap_to(other) <= ONE_VOLLEY)
    return count
