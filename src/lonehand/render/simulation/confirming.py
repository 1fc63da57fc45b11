"""Whether what one run found was found again on fresh seeds."""

from dataclasses import dataclass

from lonehand.analysis.results import Difference, Estimate, Simulation, Variant
from lonehand.render.simulation.differences import Row
from lonehand.render.simulation.numbers import count

MOST_SHARES = 6


@dataclass
class Retrial:
    """A difference that was more than noise in the `first` run."""

    first: Row
    fresh: Row | None

    @property
    def held(self) -> bool:
        return self.fresh is not None and self.same_way and self.fresh.difference.more_than_noise

    @property
    def same_way(self) -> bool:
        after = self.fresh.difference.change.value if self.fresh else 0.0
        return self.first.difference.change.value * after > 0

    @property
    def why_not(self) -> str:
        if self.fresh is None:
            return "it was not measured this time"
        if self.same_way:
            return "the same way, but within noise"
        return "it went the other way" if self.fresh.difference.change.value else "no change"


@dataclass
class Confirmation:
    """Of one variant. The `new` differences are more than noise only on the fresh seeds."""

    label: str
    retrials: list[Retrial]
    new: list[Row]

    @property
    def verdict(self) -> str:
        held, tried = sum(each.held for each in self.retrials), len(self.retrials)
        if not tried:
            if self.new:
                return "The first run found only noise, so there was nothing to confirm."
            return "No more than noise, both times."
        if tried == 1:
            return "The difference held." if held else "The difference did not hold."
        if held in (0, tried):
            return f"{'Each' if held else 'None'} of the {tried} differences held."
        return f"Of {count(tried, 'difference')}, {held} held and {tried - held} did not."


@dataclass
class Repeat:
    """A side's share of the games as written, in both runs."""

    side: str
    first: Estimate
    fresh: Estimate

    @property
    def agrees(self) -> bool:
        return self.first.low <= self.fresh.high and self.fresh.low <= self.first.high


def confirmations(first: Simulation, fresh: Simulation) -> list[Confirmation]:
    return [confirmation(*pair) for pair in zip(first.variants, fresh.variants, strict=True)]


def confirmation(first: Variant, fresh: Variant) -> Confirmation:
    again = {key_of(each): Row(each) for each in fresh.differences}
    found = [each for each in first.differences if each.more_than_noise]
    retrials = [Retrial(Row(each), again.pop(key_of(each), None)) for each in found]
    new = [row for row in again.values() if row.difference.more_than_noise]
    return Confirmation(first.label, retrials, new)


def key_of(difference: Difference) -> tuple[str, str]:
    return difference.kind, difference.name


def repeats(first: Simulation, fresh: Simulation) -> list[Repeat]:
    """Of many sides, those who did best the first time."""
    before, after = first.shares.wins, fresh.shares.wins
    sides = [side for side in before if side in after]
    if len(sides) > MOST_SHARES:
        sides = sorted(sides, key=lambda side: -before[side].value)[: MOST_SHARES // 2]
    return [Repeat(side, before[side], after[side]) for side in sides]
