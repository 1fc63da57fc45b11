"""The changes of forces that might even a scenario out."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from lonehand.analysis.balance.lineups import FEW_SIDES
from lonehand.analysis.balance.matches import Wins
from lonehand.analysis.setups import Setup
from lonehand.analysis.variants.changes import vary
from lonehand.analysis.variants.forces import deployed
from lonehand.analysis.variants.objections import breaches_in
from lonehand.analysis.variants.wording import quoted
from lonehand.core.errors import BadInput
from lonehand.core.wording import capital, listed

MOST_MEN = 6
MOST_KINDS = 4
"""Of a squad's kinds of man, only the commonest are tried."""


@dataclass(frozen=True)
class Step:
    """One man: a `new` one is added, or one of `men` is removed or replaced.

    `gain` is in points, and `worth` as a share of an average side. `worth` is None where nothing
    tells which way the step will go.
    """

    verb: Literal["add", "remove", "replace"]
    side: str
    men: tuple[str, ...]
    old: str
    new: str
    gain: int | None
    worth: float | None


@dataclass(frozen=True)
class Remedy:
    """Each step is taken so many times."""

    steps: tuple[tuple[Step, int], ...] = ()

    @property
    def men(self) -> int:
        return sum(times for _, times in self.steps)

    @property
    def points(self) -> int | None:
        gains = [abs(step.gain) * times for step, times in self.steps if step.gain is not None]
        return sum(gains) if len(gains) == len(self.steps) else None

    def size(self) -> tuple[int, int]:
        return self.men, self.points or 0

    def includes(self, other: "Remedy") -> bool:
        mine = dict(self.steps)
        return all(mine.get(step, 0) >= times for step, times in other.steps)

    def has_the_men(self) -> bool:
        needed = Counter[tuple[str, ...]]()
        for step, times in self.steps:
            needed[step.men] += times
        return all(times <= len(men) for men, times in needed.items() if men)

    def variant(self) -> str:
        changes = []
        for step, times, men in self._with_men():
            if step.verb == "add":
                changes.append(f"add {quoted(step.side)}={times} {step.new}")
            to = f" = {step.new}" if step.new else ""
            changes += [f"{step.verb} {quoted(man)}{to}" for man in men]
        return "; ".join(changes)

    def words(self) -> str:
        clauses: list[str] = []
        added: defaultdict[str, list[str]] = defaultdict(list)
        for step, times, men in self._with_men():
            if step.verb == "add":
                added[step.side].append(f"{men_in_words(times)} ({step.new})")
            elif step.verb == "remove":
                clauses.append(f"take {listed(men)} ({step.old}) from {step.side}")
            else:
                whose = "" if men == [step.side] else f" ({step.side})"
                clauses.append(f'field {listed(men)}{whose} as "{step.new}", not "{step.old}"')
        more = [f"add {listed(men)} to {side}" for side, men in added.items()]
        return capital("; and ".join(more + clauses))

    def _with_men(self) -> Iterator[tuple[Step, int, list[str]]]:
        taken: list[str] = []
        for step, times in self.steps:
            men = [man for man in step.men if man not in taken][:times]
            taken += men
            yield step, times, men


def men_in_words(count: int) -> str:
    return "1 man" if count == 1 else f"{count} men"


def can_be_mended(written: Setup) -> bool:
    """Where each of many men is a side, no change to a few of them makes all even."""
    return written.prepared.in_squads or len(written.sides()) <= FEW_SIDES


def remedies(written: Setup, wins: Wins) -> list[Remedy]:
    """All that have one kind of step or two, and change no more than MOST_MEN."""
    even = sum(wins.values()) / len(wins)
    farthest = sorted(wins, key=lambda side: -abs(wins[side] - even))[:FEW_SIDES]
    muster = Muster(written)
    steps = [step for side in farthest for step in muster.steps(side, wins[side] < even)]
    found = [Remedy(((step, n),)) for step in steps for n in range(1, MOST_MEN + 1)]
    found += [
        Remedy(((one, n), (other, more)))
        for one, other in combinations(steps, 2)
        for n in range(1, MOST_MEN)
        for more in range(1, MOST_MEN - n + 1)
    ]
    return [remedy for remedy in found if remedy.has_the_men()]


def fielded(written: Setup, remedy: Remedy) -> Setup | None:
    """None if the men cannot be deployed, or if a squad would break a rule that it kept."""
    try:
        changed = vary(written, remedy.variant())
    except BadInput:
        return None
    legal = len(breaches_in(changed.prepared)) <= len(breaches_in(written.prepared))
    return changed if legal else None


class Muster:
    """The men as written, by their kinds."""

    def __init__(self, written: Setup) -> None:
        prepared, ruleset = written.prepared, written.prepared.ruleset
        game, state = deployed(prepared), prepared.scenario.start(0)
        self._in_squads = prepared.in_squads
        self._men = ruleset.figures(state)
        self._profiles = ruleset.adjutant.profiles(game)
        self._stand_ins = ruleset.adjutant.stand_ins(game)
        called = [man.profile for man in ruleset.aide.entrants(state)]
        self._called = {
            (man.side, profile): name
            for man, profile, name in zip(self._men, self._profiles, called, strict=True)
            if self._in_squads and not name.startswith(profile)  # Not with a kit that a seed picks.
        }
        prices = ruleset.recruiter.prices(prepared.tables, self._profiles)
        self._prices = dict(zip(self._profiles, prices, strict=True))
        known = [price for price in prices if price]
        self._usual_price = sum(known) / len(known) if known else 1.0
        self._a_side = self._usual_price * len(self._men) / len(state.sides())

    def steps(self, side: str, is_weak: bool) -> Iterator[Step]:
        own = [man.id for man in self._men if man.side == side and self._stand_ins[man.id]]
        if not own:
            return
        kinds = self._stand_ins[own[0]]
        if not self._in_squads:
            yield from (self._step(side, own, self._profiles[own[0]], kind) for kind in kinds)
            return
        commonest, *others = kinds = kinds[:MOST_KINDS]
        for kind in kinds:
            yield self._step(side, own, *(("", kind) if is_weak else (kind, "")))
        for kind in others:
            for step in (
                self._step(side, own, commonest, kind),
                self._step(side, own, kind, commonest),
            ):
                if step.worth is None or (step.worth > 0) == is_weak:
                    yield step

    def _step(self, side: str, own: list[int], old: str, new: str) -> Step:
        """The last of a kind in the list go first."""
        men = tuple(self._men[man].name for man in reversed(own) if self._profiles[man] == old)
        before, after = (self._prices.get(kind) if kind else 0 for kind in (old, new))
        gain = None if before is None or after is None else after - before
        guess = self._usual_price * (bool(new) - bool(old)) if gain is None else gain
        return Step(
            "replace" if old and new else "add" if new else "remove",
            side,
            men,
            self._called.get((side, old), old),
            self._called.get((side, new), new),
            gain,
            guess / self._a_side if guess else None,
        )
