"""The matches of a balance: one crew plays them all, each on seeds of its own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil

from lonehand.analysis.balance.lineups import Lineup, Panel
from lonehand.analysis.balance.matches import Match
from lonehand.analysis.batches import SEED_STEP
from lonehand.analysis.crews import Crew
from lonehand.analysis.runs import CANCELLED, Run, checked
from lonehand.core.dice import seed_or_any

MOST_SEED = 10**15
ROUNDS = (0.05, 0.3, 1.0)
"""Every match has this part of its games before any has more, so that all soon have an estimate."""


class StoppedError(Exception):
    """The message says why."""


class Schedule:
    """Its games are those of `simulate` from the same `seed`, cut into a stretch for each match.

    So many more games of the judges are `reserved`, though no match has them yet.
    """

    def __init__(
        self,
        panel: Panel,
        seed: int | None,
        workers: int | None,
        scheduler: str | None,
        apart: bool,
    ) -> None:
        self.seed = checked(seed_or_any(seed), 0, MOST_SEED, "--seed")
        self.reserved = 0
        self.unmanned = False
        self._panel = panel
        self._next_seed = self.seed
        self._hiring = workers, scheduler, None, apart
        self._matches: list[Match] = []
        self._crew: Crew | None = None
        self._workers = 1
        self._watch: Callable[[], object] = lambda: None
        self._cancelled = False

    @property
    def played(self) -> int:
        return sum(match.run.played for match in self._matches)

    def add(self, lineup: Lineup, wanted: int, most: int = 0) -> Match:
        run = Run([lineup.seated()], max(wanted, most), self._next_seed, *self._hiring)
        self._next_seed += run.games * SEED_STEP
        self._matches.append(Match(lineup, run, wanted, self._panel.objectives))
        return self._matches[-1]

    def cancel(self) -> None:
        self._cancelled = True

    @contextmanager
    def manned(self, watch: Callable[[], object]) -> Iterator[None]:
        self._crew, self._watch = self._matches[0].run.hire(), watch
        try:
            yield
        finally:
            self._crew.dismiss()

    def play(self, matches: list[Match], in_rounds: bool = False) -> None:
        """Until each has what is wanted of it. Raises StoppedError."""
        assert self._crew is not None
        for part in ROUNDS if in_rounds else ROUNDS[-1:]:
            for match in sorted(
                matches, key=lambda each: each.lineup.bot not in self._panel.judges
            ):
                if self._cancelled:
                    raise StoppedError(CANCELLED)
                if why := match.run.play_on(self._crew, ceil(part * match.wanted), self._tell):
                    raise StoppedError(why)

    def _tell(self, run: Run) -> None:
        self.unmanned, self._workers = run.unmanned, run.workers
        self._watch()
        if self._cancelled:
            run.cancel()

    def part_done(self) -> float:
        left = self.seconds_left()
        work = sum(match.run.work for match in self._matches)
        return work / (work + left * self._workers) if work and left is not None else 0.0

    def seconds_left(self) -> float | None:
        """At most, at the pace so far. A match that has not begun is taken to go at the judges'."""
        judging = [each.run for each in self._matches if each.lineup.label in self._panel.judges]
        paces = [run.work / run.played for run in judging if run.played]
        if not paces:
            return None
        usual = sum(paces) / len(paces)
        work = max(self.reserved, 0) * usual
        for match in self._matches:
            run = match.run
            work += (match.wanted - run.played) * (run.work / run.played if run.played else usual)
        return work / self._workers
