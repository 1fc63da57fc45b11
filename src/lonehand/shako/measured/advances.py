"""A script's Move (L10): the first goal that is not met, and the move toward it."""

from typing import Final

from lonehand.core.referee import Referee
from lonehand.core.tolerance import short_of, within
from lonehand.shako.intentions import (
    COMMAND_ZONE,
    ENEMY,
    ENEMY_IN_THE_OPEN,
    FRIEND,
    SKIRMISHERS,
    Advanced,
    Goal,
)
from lonehand.shako.measured.board import Board
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.measured.mover import Stride, make, mover_of, wary_gap
from lonehand.shako.measured.ranks import in_step
from lonehand.shako.soldiers import Activation, Soldier

WELL_INSIDE: Final = 0.5
"""He makes for this share of the distance that would meet a goal among his friends."""


def advance(board: Board, acts: list[Activation], goals: list[Goal], referee: Referee) -> Advanced:
    act = foremost(board, acts)
    spot = board.spot(act.man)
    for goal in goals:
        men = those_who_count(board, spot, goal)
        if not men or is_met(board, spot, goal, men):
            continue
        if goal.kind in (ENEMY_IN_THE_OPEN, ENEMY) and is_upon_one(board, spot, men):
            break
        while men:
            other = board.closest(act.man, men, referee)
            stride = stride_to(board, act, acts, goal, board.spot(other))
            if stride is not None:
                stride.made_as("moves", other)
                if len(acts) == 1:
                    make(board, act, stride, referee)
                elif not in_step(board, acts, spot, stride, referee):
                    return each_by_himself(board, acts, goals, referee)
                return Advanced(True, goal.kind, other)
            men.remove(other)
    return Advanced(False)


def march(board: Board, acts: list[Activation], goals: list[Goal], referee: Referee) -> Advanced:
    """L14: they keep to their first goal, and halt once they can fire."""
    first = last = advance(board, acts, goals, referee)
    goals = [Goal(first.goal, goals[0].men, goals[0].reach)]
    while last.went and all(act.may_move() and act.man.is_free() for act in acts):
        last = advance(board, acts, goals, referee)
    return first


def foremost(board: Board, acts: list[Activation]) -> Activation:
    if len(acts) == 1:
        return acts[0]
    gaps = [board.gap_to_the_enemy(board.spot(act.man)) for act in acts]
    return acts[gaps.index(min(gaps))]


def each_by_himself(
    board: Board, acts: list[Activation], goals: list[Goal], referee: Referee
) -> Advanced:
    """The ground does not let them keep their order."""
    moves = [advance(board, [act], goals, referee) for act in acts]
    return next((each for each in moves if each.went), moves[0])


def those_who_count(board: Board, spot: Spot, goal: Goal) -> list[Soldier]:
    if goal.kind == ENEMY_IN_THE_OPEN:
        return [foe for foe in goal.men if board.land.cover(board.spot(foe), spot) is None]
    if goal.kind == SKIRMISHERS and goal.reach is not None:
        reach, all_of_them = goal.reach.mm, [spot, *[board.spot(man) for man in goal.men]]
        return [man for man in goal.men if has_company(board.spot(man), all_of_them, reach)]
    return list(goal.men)


def has_company(spot: Spot, others: list[Spot], reach: float) -> bool:
    return any(other is not spot and within(spot.gap_to(other), reach) for other in others)


def is_met(board: Board, spot: Spot, goal: Goal, men: list[Soldier]) -> bool:
    if goal.reach is None and goal.kind != FRIEND:
        return False
    for man in men:
        other = board.spot(man)
        must_see = man.side != spot.man.side or (goal.kind == COMMAND_ZONE and man.leads)  # 4.7
        near = within(spot.gap_to(other), goal.reach_of(man))
        if near and (not must_see or board.land.sees(spot, other)):
            return True
    return False


def is_upon_one(board: Board, spot: Spot, enemies: list[Soldier]) -> bool:
    """Within a base of him, a step nearer is not worth an action."""
    return any(within(board.gap(spot.man, foe), 2.0 * wary_gap(board)) for foe in enemies)


def stride_to(
    board: Board, act: Activation, group: list[Activation], goal: Goal, other: Spot
) -> Stride | None:
    mover = mover_of(board, act)
    if len(group) > 1:
        mover.ignoring = [each.man for each in group]
    if goal.kind in (ENEMY_IN_THE_OPEN, ENEMY):
        return mover.up_to(other, max(wary_gap(board), firing_distance(board, mover.spot, other)))
    if goal.kind in (SKIRMISHERS, COMMAND_ZONE):
        return mover.up_to(other, goal.reach_of(other.man) * WELL_INSIDE)
    return mover.into_contact(other) or mover.up_to(other, 0.0)


def firing_distance(board: Board, spot: Spot, foe: Spot) -> float:
    """A man with a firearm who sees his enemy need go no nearer than just inside its first band."""
    firearm = spot.man.profile.firearm
    if firearm is None or not board.land.sees(spot, foe):
        return 0.0
    inside = firearm.band.mm - spot.radius
    return inside if short_of(firearm.band.mm, spot.gap_to(foe)) else 0.0
