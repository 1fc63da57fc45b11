"""Estimates with their 95% intervals, and the chance that a difference is mere noise."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from lonehand.analysis.results import Estimate

DOUBT = 0.05
Z = NormalDist().inv_cdf(1 - DOUBT / 2)
FEWEST_FOR_A_MEAN = 30
"""With fewer games, a mean's own spread is too ill known to judge a difference by."""


def share(count: float, of: float, among: int = 1) -> Estimate:
    """Wilson's interval, which holds near 0 and 1 too. It is widened to be one `among` several."""
    if not of:
        return Estimate(0.0, 0.0, 1.0)
    z = Z if among == 1 else NormalDist().inv_cdf(1 - DOUBT / 2 / among)
    value, pull = count / of, z * z / of
    middle = (value + pull / 2) / (1 + pull)
    reach = z * sqrt(value * (1 - value) / of + pull / of / 4) / (1 + pull)
    return Estimate(
        value, 0.0 if count == 0 else middle - reach, 1.0 if count == of else middle + reach
    )


@dataclass(frozen=True)
class Mean:
    """A mean over so many games, and its variance."""

    value: float
    variance: float
    games: int

    @classmethod
    def of(cls, total: float, squared: float, games: int) -> "Mean":
        if games < 2:
            return cls(total, 0.0, games)
        spread = max(squared * games - total * total, 0) / (games * (games - 1))
        return cls(total / games, spread / games, games)

    def estimate(self) -> Estimate:
        reach = Z * sqrt(self.variance)
        return Estimate(self.value, self.value - reach, self.value + reach)

    def less(self, other: "Mean") -> "Mean":
        """As if the two shared no luck."""
        games = min(self.games, other.games)
        return Mean(self.value - other.value, self.variance + other.variance, games)

    def chance_if_zero(self) -> float:
        """Of a mean as far from 0 as this, by luck alone."""
        if self.games < FEWEST_FOR_A_MEAN or self.value == 0:
            return 1.0
        return beyond(abs(self.value) / sqrt(self.variance)) if self.variance else 0.0


@dataclass(frozen=True)
class Sums:
    """Of one measure of a group's men, game by game: see `core/scorebook.py`."""

    games: int
    men: int
    men_squared: int
    total: int
    squared: int
    by_men: int

    def mean(self) -> Mean:
        """For each man. The variance is that of a ratio, with each game as one observation."""
        men, total, games = self.men, self.total, self.games
        spread = (
            self.squared * men * men
            - 2 * total * self.by_men * men
            + total * total * self.men_squared
        )
        return Mean(total / men, spread * games / max(games - 1, 1) / men**4, games)

    def per_man(self) -> Estimate:
        """The score interval of a count, whose variance grows with its mean. Even 0 is not certain."""
        mean = self.mean()
        pull = Z * Z * (mean.variance / mean.value if mean.variance else 1 / self.games)
        high = mean.value + pull / 2 + sqrt(mean.value * pull + pull * pull / 4)
        return Estimate(mean.value, mean.value * mean.value / high, high)

    def share(self) -> Estimate:
        """Wilson's interval, for as many lone men as would give this variance, but no more than there were."""
        mean = self.mean()
        alone = mean.value * (1 - mean.value)
        worth = min(alone / mean.variance, self.men) if mean.variance else self.games
        wilson = share(mean.value * worth, worth)
        return Estimate(mean.value, wilson.low, wilson.high)


def paired_change(gained: int, lost: int, games: int) -> Estimate:
    """The change in a share, from the seeds that came into it and left it: Agresti and Min's interval."""
    if not games:
        return Estimate(0.0, -1.0, 1.0)
    pairs, net = games + 2, gained - lost
    reach = Z * sqrt(gained + lost + 1 - net * net / pairs) / pairs
    value = net / games
    return Estimate(
        value,
        max(min(net / pairs - reach, value), -1.0),
        min(max(net / pairs + reach, value), 1.0),
    )


def chance_if_no_change(net: int, squared: int) -> float | None:
    """Of so great a `net` change, if each seed's were as likely to go either way. None if none changed.

    `squared` sums their squares. For changes of 1 it is McNemar's test, corrected for continuity.
    """
    return beyond(max(abs(net) - 1, 0) / sqrt(squared)) if squared else None


def beyond(deviations: float) -> float:
    return 2 * NormalDist().cdf(-deviations)
