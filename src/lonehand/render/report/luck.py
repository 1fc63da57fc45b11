"""How each side's rolls compare with what their odds would have given."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lonehand.core.chronicle import Stake, Trial, one_in, sentence
from lonehand.core.wording import listed

NEGLIGIBLE = 1e-18
RAREST = 1e-6
GRADES = ((0.025, "very {}"), (0.1, "{}"), (0.25, "a little {}"))
"""The first whose share of games a result is within. Any other is about average."""


@dataclass
class Reckoning:
    """`as_good` and `as_bad` are the chances of doing at least that well, or that badly."""

    rolls: int
    got: int
    expected: float
    variance: float
    as_good: float
    as_bad: float

    @property
    def tail(self) -> float:
        return min(self.as_good, self.as_bad)

    @property
    def tone(self) -> str:
        if self.tail > GRADES[-1][0]:
            return ""
        return "lucky" if self.as_good < self.as_bad else "unlucky"

    @property
    def grade(self) -> str:
        grades = (words.format(self.tone) for most, words in GRADES if self.tail <= most)
        return next(grades, "about average")

    @property
    def rarity(self) -> str:
        return one_in(self.tail) if self.tail > RAREST else f"less than {one_in(RAREST)}"

    @property
    def in_short(self) -> str:
        if not self.rolls:
            return "no rolls"
        return f"{self.grade}: {self.rarity}" if self.tone else self.grade

    @property
    def verdict(self) -> str:
        if not self.rolls:
            return "No rolls to judge."
        if not self.tone:
            return sentence(self.grade)
        how = "well" if self.tone == "lucky" else "badly"
        return sentence(f"{self.grade}: the chance of rolling this {how} was {self.rarity}")


@dataclass
class Fortune:
    """A side's luck in all, and in each kind of roll that it made."""

    overall: Reckoning
    kinds: dict[Stake, Reckoning]


def fortune(trials: Sequence[Trial], stakes: Sequence[Stake]) -> Fortune:
    kinds = {stake: reckon(trials, {stake: 1}) for stake in stakes}
    for stake, kind in kinds.items():
        if stake.worth < 0:
            kind.as_good, kind.as_bad = kind.as_bad, kind.as_good
    overall = reckon(trials, {stake: stake.worth for stake in stakes})
    return Fortune(overall, {stake: kind for stake, kind in kinds.items() if kind.rolls})


def reckon(trials: Sequence[Trial], worths: Mapping[Stake, int]) -> Reckoning:
    """Adds up the rolls one by one, keeping the chance of every total."""

    def points(stakes: tuple[Stake, ...]) -> int:
        return sum(worths.get(stake, 0) for stake in stakes)

    totals, rolls, got = {0: 1.0}, 0, 0
    for trial in trials:
        ways = [(points(stakes), chance) for stakes, chance in trial.ways.items() if chance > 0]
        if any(gain for gain, _ in ways):
            totals, rolls, got = added(totals, ways), rolls + 1, got + points(trial.got)
    expected = sum(total * chance for total, chance in totals.items())
    return Reckoning(
        rolls,
        got,
        expected,
        sum((total - expected) ** 2 * chance for total, chance in totals.items()),
        sum(chance for total, chance in totals.items() if total >= got),
        sum(chance for total, chance in totals.items() if total <= got),
    )


def added(totals: dict[int, float], ways: list[tuple[int, float]]) -> dict[int, float]:
    after: dict[int, float] = defaultdict(float)
    for gain, chance in ways:
        for total, so_far in totals.items():
            after[total + gain] += so_far * chance
    return {total: chance for total, chance in after.items() if chance > NEGLIGIBLE}


def method(stakes: Sequence[Stake], uncounted: str) -> str:
    heavy = [f'"{each.label}" scores {each.worth:+}' for each in stakes if abs(each.worth) > 1]
    return (
        "Each roll is set against its own exact odds. Each result listed scores one, for or against"
        f"{f'; {listed(heavy)}' if heavy else ''}. The verdict is the chance that the same rolls, "
        f"made again, would score at least as well, or as badly. Left out: {uncounted}."
    )
