"""A job, and the batches of its games that workers play."""

import pickle
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from lonehand import __version__
from lonehand.analysis.games import Played, Table
from lonehand.analysis.rows import as_text, row_of
from lonehand.analysis.setups import Setup
from lonehand.analysis.tallies import Pairing, Tally
from lonehand.core.errors import BadInput
from lonehand.core.scorebook import Scorebook
from lonehand.files.scenarios import prepare

SEED_STEP = 1_000_000
"""From one game's seed to the next. So runs with different seeds below this share no game."""

IN_A_RUN = 16

ONE_AT_A_TIME = threading.Lock()
"""The rules' caches are not made for threads, and a cluster's worker may have several."""


@dataclass(frozen=True)
class Job:
    """Compiled objects cannot be sent to another process, so the set-ups travel as their data."""

    setups: bytes
    seed: int
    with_rows: bool
    version: str = __version__

    @classmethod
    def of(cls, setups: Sequence[Setup], seed: int, with_rows: bool) -> "Job":
        plain = [
            (each.label, each.players, made.name, made.data, made.tables, made.options)
            for each in setups
            for made in [each.prepared]
        ]
        return cls(pickle.dumps(plain), seed, with_rows)

    def seeds(self, games: range) -> range:
        return range(
            self.seed + games.start * SEED_STEP, self.seed + games.stop * SEED_STEP, SEED_STEP
        )


@lru_cache(maxsize=2)
def tables_for(setups: bytes) -> list[Table]:
    return [
        Table(Setup(label, prepare(name, data, tables, options, asked=False), players))
        for label, players, name, data, tables, options in pickle.loads(setups)
    ]


@dataclass
class Batch:
    """A tally for each set-up, and a pairing for each but the first."""

    tallies: list[Tally]
    pairings: list[Pairing]
    rows: str = ""
    seconds: float = 0.0

    @classmethod
    def empty(cls, setups: int) -> "Batch":
        return cls([Tally() for _ in range(setups)], [Pairing() for _ in range(setups - 1)])

    @property
    def games(self) -> int:
        return self.tallies[0].games

    def add(self, later: "Batch") -> None:
        """Its rows are not kept."""
        for tally, more in zip(self.tallies, later.tallies, strict=True):
            tally.add(more)
        for pairing, pairs in zip(self.pairings, later.pairings, strict=True):
            pairing.add(pairs)
        self.seconds += later.seconds


def play_batch(job: Job, games: range) -> Batch:
    if job.version != __version__:
        raise BadInput(f"a worker has Lonehand {__version__}, and this is {job.version}.")
    with ONE_AT_A_TIME:
        return tallied(job, games, Table.play)


def fatal_batch(job: Job, games: range) -> Batch:
    """For games that take their worker with them."""
    said = "the process that played it died"
    with ONE_AT_A_TIME:
        return tallied(job, games, lambda _, seed: Played(seed, "error", said, details=said))


def in_runs(
    seeds: range, tables: list[Table], play: Callable[[Table, int], Played]
) -> Iterator[tuple[Played, ...]]:
    """Each seed's games. Playing several before any is counted suits the processor's caches."""
    for first in range(0, len(seeds), IN_A_RUN):
        run = seeds[first : first + IN_A_RUN]
        yield from zip(*([play(table, seed) for seed in run] for table in tables), strict=True)


def tallied(job: Job, games: range, play: Callable[[Table, int], Played]) -> Batch:
    tables = tables_for(job.setups)
    started = time.perf_counter()
    batch, rows = Batch.empty(len(tables)), []
    books = [Scorebook(table.figures) for table in tables]
    for played in in_runs(job.seeds(games), tables, play):
        for at, (table, game) in enumerate(zip(tables, played, strict=True)):
            batch.tallies[at].enter(game)
            if game.score:
                books[at].enter(game.score.cards, game.winner)
            if job.with_rows:
                rows.append(row_of(table, game))
            if at == 0:
                written = game
            else:
                was = tables[0].result(written)
                batch.pairings[at - 1].enter(written, was, game, table.result(game))
    for tally, book in zip(batch.tallies, books, strict=True):
        tally.take_groups(book)
    batch.rows = as_text(rows)
    batch.seconds = time.perf_counter() - started
    return batch
