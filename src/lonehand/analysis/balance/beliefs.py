"""What the games so far say of remedies, those that were never played among them.

A side's log-odds of winning are taken as a sum of unknown terms, each with a normal law. A step's
worth starts from its points, and every game corrects the terms that its remedy shares with others.
This only chooses what to play next: no figure that is reported comes from it.
"""

from collections import defaultdict
from collections.abc import Hashable
from math import log, sqrt
from statistics import NormalDist

from lonehand.analysis.balance.matches import Wins
from lonehand.analysis.balance.remedies import Remedy

NEAR = 0.1
"""A share is near even within this part of an even one: 45% to 55%, between two sides."""
FOR_A_WHOLE_SIDE = 4.0
"""The first guess at the log-odds that come of a side's points over again."""
DOUBTS = {"as written": 3.0, "points": 2.5, "verb": 1.5, "step": 1.2, "blind": 0.7, "own": 0.06}
"""The standard deviation of each kind of term, before any game."""

Term = tuple[str, Hashable]
Weights = dict[Term, float]


class Beliefs:
    def __init__(self, sides: list[str]) -> None:
        self._sides = sides
        self._watched = sides[:1] if len(sides) == 2 else sides
        self._means: defaultdict[Term, float] = defaultdict(float)
        self._means["points", None] = FOR_A_WHOLE_SIDE
        self._learnt: defaultdict[Term, Weights] = defaultdict(dict)
        """What the games have taken off the terms' covariances."""

    def learn(self, remedy: Remedy, wins: Wins) -> None:
        """A Kalman filter's update, for each side."""
        for side in self._watched:
            won, lost = wins[side] + 0.5, sum(wins.values()) - wins[side] + 0.5
            weights = self._weights(remedy, side)
            mean, variance = self._forecast(weights)
            doubt = variance + 1 / won + 1 / lost
            pulls = {
                term: sum(self._covariance(term, each) * by for each, by in weights.items())
                for term in dict.fromkeys([*self._learnt, *weights])
            }
            for term, pull in pulls.items():
                self._means[term] += pull * (log(won / lost) - mean) / doubt
                learnt = self._learnt[term]
                for other, its in pulls.items():
                    learnt[other] = learnt.get(other, 0.0) + pull * its / doubt

    def chance(self, remedy: Remedy) -> float:
        """That it brings every side near an even share."""
        low, high = (log_odds(near / len(self._sides)) for near in (1 - NEAR, 1 + NEAR))
        chance = 1.0
        for side in self._watched:
            mean, variance = self._forecast(self._weights(remedy, side))
            law = NormalDist(mean, sqrt(max(variance, 1e-9)))
            chance *= law.cdf(high) - law.cdf(low)
        return chance

    def _forecast(self, weights: Weights) -> tuple[float, float]:
        terms = weights.items()
        mean = sum(self._means[term] * by for term, by in terms)
        return mean, sum(self._covariance(a, b) * x * y for a, x in terms for b, y in terms)

    def _covariance(self, one: Term, other: Term) -> float:
        learnt = self._learnt[one].get(other, 0.0) if one in self._learnt else 0.0
        return (DOUBTS[one[0]] ** 2 if one == other else 0.0) - learnt

    def _weights(self, remedy: Remedy, side: str) -> Weights:
        """What one side gains, the others lose between them."""
        weights: Weights = defaultdict(float)
        weights["as written", side] = 1.0
        for step, times in remedy.steps:
            way = times * (1 if step.side == side else -1 / (len(self._sides) - 1))
            if step.worth is None:
                weights["blind", step] += way
            else:
                for term in (("points", None), ("verb", (step.side, step.verb)), ("step", step)):
                    weights[term] += way * step.worth
        unforeseen = sum(step.worth is None for step, _ in remedy.steps) > 1
        weights["own", (remedy, side)] = remedy.men * (4.0 if unforeseen else 1.0)
        return weights


def log_odds(chance: float) -> float:
    return log(chance / (1 - chance))
