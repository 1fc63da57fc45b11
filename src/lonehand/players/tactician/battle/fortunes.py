"""A side's chance of the battle, judged by eye from the men who are left and from the objectives."""

from math import sqrt
from typing import Final

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.men import Man
from lonehand.chainmail.odds import drawn
from lonehand.core.objectives import NONE, Exit, Hold
from lonehand.players.fighter_side.reckoning import is_shooter
from lonehand.players.tactician.arena.errands import leader_at_limit, turns_left

FOES_SAMPLED: Final = 3
LONGEST_ODDS: Final = 0.1
A_BOW: Final = 0.3
"""What it adds to its man, where one who wins half his fights counts for 1."""
ALL_BUT_WON: Final = 6.0
"""What a side gains by an objective on the eve of victory, as a multiple of its claim."""
CARRYING: Final = 0.5
"""The share of that for having the find."""


def worth_of(arena: Arena, man: Man) -> float:
    """By his odds in a melee with a few of the enemy."""
    foes = arena.foes_of(man)
    sample = foes[:: (len(foes) + FOES_SAMPLED - 1) // FOES_SAMPLED]
    total = 0.0
    for foe in sample:
        if man.can_fight(foe):
            total += arena.odds.either_way(drawn(man.kit), drawn(foe.kit))
    chance = min(max(total / len(sample), LONGEST_ODDS), 1.0 - LONGEST_ODDS)
    return sqrt(chance / (1.0 - chance)) + (A_BOW if is_shooter(man) else 0.0)


class Fortunes:
    """Each man keeps the worth that he has now, in any position that grows out of this one."""

    def __init__(self, arena: Arena, side: int) -> None:
        self.side = side
        self._worth = [worth_of(arena, man) if man.alive else 0.0 for man in arena.men]

    def chance(self, arena: Arena) -> float:
        if arena.over and arena.winner is not None:
            return float(arena.winner == self.side)
        if arena.over:
            return 1.0 / len(arena.armies)
        total = 0.0
        for side in range(len(arena.armies)):
            total += self._claim(arena, side)
        return self._claim(arena, self.side) / total

    def _claim(self, arena: Arena, side: int) -> float:
        """Numbers tell steeply, since the spare men gang up and the weaker side breaks."""
        strength = 0.0
        for man in arena.men_of(side):
            strength += self._worth[man.id]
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
