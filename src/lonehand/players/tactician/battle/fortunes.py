"""A side's chance of the battle, judged by eye from the men who are left and from the objectives."""

from typing import Final

from lonehand.chainmail.arena import Arena
from lonehand.core.objectives import NONE, Exit, Hold
from lonehand.players.fighter_side.reckoning import worth
from lonehand.players.tactician.arena.errands import leader_at_limit, turns_left

ALL_BUT_WON: Final = 6.0
"""What a side gains by an objective on the eve of victory, as a multiple of its claim."""
CARRYING: Final = 0.5
"""The share of that for having the find."""


def chance_of(arena: Arena, side: int) -> float:
    if arena.over:
        return 1.0 / len(arena.armies) if arena.winner is None else float(arena.winner == side)
    total = 0.0
    for each in range(len(arena.armies)):
        total += claim_of(arena, each)
    return claim_of(arena, side) / total


def claim_of(arena: Arena, side: int) -> float:
    """Numbers tell steeply, since the spare men gang up and the weaker side breaks."""
    strength = 0.0
    for man in arena.men_of(side):
        strength += worth(man)
    return strength * strength * strength * (1.0 + ALL_BUT_WON * headway(arena, side))


def headway(arena: Arena, side: int) -> float:
    """From 0 to 1, how near it is to winning by an objective or at the turn limit."""
    if arena.mission is None:
        return 0.0
    best = 1.0 / max(turns_left(arena), 1) if leader_at_limit(arena) == side else 0.0
    for objective, progress in arena.mission.standing():
        if isinstance(objective, Hold) and progress.holder == side:
            best = max(best, progress.count / objective.turns)
        elif isinstance(objective, Exit) and objective.side == side:
            best = max(best, progress.count / objective.figures)
        elif progress.carrier != NONE and arena.men[progress.carrier].side == side:
            best = max(best, CARRYING)
    return best
