"""A simulation in progress."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from lonehand.analysis import crashes
from lonehand.analysis.batches import SEED_STEP, Batch, Job
from lonehand.analysis.cluster import Cluster
from lonehand.analysis.comparing import compared
from lonehand.analysis.crews import (
    Crew,
    CrewLostError,
    Processes,
    ThisProcess,
    cores,
    may_start_workers,
)
from lonehand.analysis.dealing import Dealer
from lonehand.analysis.intervals import share
from lonehand.analysis.results import Crash, Estimate, Simulation
from lonehand.analysis.rows import RowFile
from lonehand.analysis.setups import Setup
from lonehand.analysis.summing import Cast, summary_of
from lonehand.core.dice import MAX_SEED, seed_or_any
from lonehand.core.errors import BadInput
from lonehand.files.text import in_file

CANCELLED = "cancelled"
MOST_GAMES = 1_000_000_000
MOST_WORKERS = 1024
MOST_VARIANTS = 50


def checked(number: object, least: int, most: int, flag: str) -> int:
    if isinstance(number, bool) or not isinstance(number, int) or not least <= number <= most:
        raise BadInput(
            f"should be a whole number from {least} to {most:,}, not {number!r}.", source=flag
        )
    return number


class Run:
    """The first set-up is the scenario as written, and the others are compared with it.

    One worker plays in this process, unless it must be `apart`. Any thread may `cancel`, or ask
    for the `result` so far.
    """

    def __init__(
        self,
        setups: Sequence[Setup],
        games: int,
        seed: int | None = None,
        workers: int | None = None,
        scheduler: str | None = None,
        csv: Path | None = None,
        apart: bool = False,
    ) -> None:
        self.setups = list(setups)
        self.games = checked(games, 1, MOST_GAMES, "--games")
        self.seed = checked(seed_or_any(seed), 0, MAX_SEED - (games - 1) * SEED_STEP, "--seed")
        if len(setups) > MOST_VARIANTS + 1:
            raise BadInput(f"at most {MOST_VARIANTS} can be compared at once.", source="--compare")
        if workers is not None and scheduler is not None:
            raise BadInput("a cluster has the workers that have joined it.", source="--workers")
        wanted = cores() if workers is None else checked(workers, 1, MOST_WORKERS, "--workers")
        self._workers = min(wanted, games) if may_start_workers() else 1
        self._scheduler = scheduler
        self._apart = apart
        with in_file("--player"):
            self._casts = [Cast(setup) for setup in setups]
        self._rows = None if csv is None else RowFile(csv)
        self._so_far = Batch.empty(len(setups))
        self._crashes: list[list[Crash]] = [[] for _ in setups]
        self._began: float | None = None
        self._seconds = 0.0
        self._stopped: str | None = None
        self._cancelled = False
        self.unmanned = False
        self._lock = threading.Lock()

    @property
    def played(self) -> int:
        return self._so_far.games

    @property
    def workers(self) -> int:
        return max(self._workers, 1)

    @property
    def work(self) -> float:
        """The seconds that the workers have spent on its games, added up."""
        return self._so_far.seconds

    def leader(self) -> tuple[str, Estimate] | None:
        """The side with most wins so far as written, and its share of the games."""
        with self._lock:
            wins = self._so_far.tallies[0].wins(self._casts[0].sides)
            side = max(wins, key=lambda side: wins[side])
            return (side, share(wins[side], self.played)) if self.played else None

    def cancel(self) -> None:
        self._cancelled = True

    def play(self, watch: Callable[["Run"], object] = lambda run: None) -> Simulation:
        """`watch` is called several times a second."""
        crew = self.hire()
        with ExitStack() as afterwards:
            afterwards.callback(crew.dismiss)
            if self._rows is not None:
                afterwards.callback(self._rows.close)
            self.play_on(crew, self.games, watch)
        return self.result()

    def play_on(self, crew: Crew, games: int, watch: Callable[["Run"], object]) -> str | None:
        """Until so many have been played in all, or else it says why not. Runs may share a crew."""
        job = Job.of(self.setups, self.seed, with_rows=self._rows is not None)
        try:
            for batch in Dealer(job, games, crew, self.played).batches():
                if batch is not None:
                    self._take(batch, crew.size())
                self.unmanned = batch is None and crew.size() == 0
                watch(self)
                if self._cancelled and self.played < self.games:
                    self._stopped = CANCELLED
                    break
        except CrewLostError as error:
            self._stopped = str(error)
        return self._stopped

    def hire(self) -> Crew:
        if self._scheduler is not None:
            self._workers = 0
            with in_file("--scheduler"):
                return Cluster(self._scheduler)
        return Processes(self._workers) if self._workers > 1 or self._apart else ThisProcess()

    def _take(self, batch: Batch, workers: int) -> None:
        now = time.perf_counter()
        with self._lock:
            if self._began is None:  # The time that workers take to start is not playing time.
                self._began = now - batch.seconds
            self._seconds = now - self._began
            self._workers = max(self._workers, workers, 1)
            self._so_far.add(batch)
            for setup, tally, kept in zip(
                self.setups, self._so_far.tallies, self._crashes, strict=True
            ):
                kept += [crashes.keep(setup, fault) for fault in tally.faults[len(kept) :]]
        if self._rows is not None:
            try:
                self._rows.write(batch.rows)
            except BadInput as error:
                raise CrewLostError(str(error).rstrip(".")) from None

    def result(self) -> Simulation:
        with self._lock:
            tallies = self._so_far.tallies
            written, *others = map(summary_of, self._casts, tallies, self._crashes)
            return Simulation(
                **vars(written),
                seed=self.seed,
                wanted=self.games,
                stopped=self._stopped,
                seconds=self._seconds,
                workers=self._workers,
                variants=compared(written, others, self._so_far),
            )
