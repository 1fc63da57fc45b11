"""Whether the rows of a balance differ by more than noise, and where an edge lies."""

from itertools import combinations
from typing import NamedTuple

from lonehand.analysis.balance.matches import Wins
from lonehand.analysis.balance.results import Edge, Row
from lonehand.analysis.intervals import DOUBT, Mean
from lonehand.analysis.results import Estimate


class Quarrel(NamedTuple):
    """The side wins more in one row than in another."""

    side: str
    more: Row
    less: Row


def mean_share(wins: Wins, side: str) -> Mean:
    """Its variance is Agresti and Caffo's, which holds near 0 and 1 too."""
    decided = sum(wins.values())
    tempered = (wins[side] + 1) / (decided + 2)
    return Mean(wins[side] / max(decided, 1), tempered * (1 - tempered) / (decided + 2), decided)


def exceeds(one: Wins, other: Wins, side: str, among: int = 1) -> bool:
    """By more than noise, where it is one test `among` several."""
    gap = mean_share(one, side).less(mean_share(other, side))
    return gap.value > 0 and gap.chance_if_zero() < DOUBT / among


def widest_quarrel(rows: list[Row], among: int) -> Quarrel | None:
    """Of those that pass Bonferroni's rule over every side, and every pair `among` so many rows."""
    sides = list(rows[0].wins) if rows else []
    watched = sides[:1] if len(sides) == 2 else sides
    tests = len(watched) * among * (among - 1) // 2
    quarrels = [
        Quarrel(side, more, less)
        for pair in combinations(rows, 2)
        for more, less in (pair, pair[::-1])
        for side in watched
        if exceeds(more.wins, less.wins, side, tests)
    ]
    return max(
        quarrels,
        key=lambda each: each.more.shares[each.side].value - each.less.shares[each.side].value,
        default=None,
    )


def halves(written: Wins, swapped: Wins) -> tuple[Mean, Mean]:
    """By how much the first side's forces, and its ground, win more than half."""
    first = next(iter(written))
    before, after = mean_share(written, first), mean_share(swapped, first)
    variance, games = (before.variance + after.variance) / 4, min(before.games, after.games)
    return (
        Mean((before.value + after.value - 1) / 2, variance, games),
        Mean((before.value - after.value) / 2, variance, games),
    )


def edge_of(written: Wins, swapped: Wins) -> Edge | None:
    if len(written) != 2 or not (any(written.values()) and any(swapped.values())):
        return None
    return Edge(*map(over_half, halves(written, swapped)))


def over_half(lead: Mean) -> Estimate:
    found = lead.estimate()
    return Estimate(0.5 + found.value, max(0.5 + found.low, 0.0), min(0.5 + found.high, 1.0))
