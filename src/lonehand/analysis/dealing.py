"""Dealing a job's games out to a crew, and taking them back in order: each once, whatever befalls."""

from collections import deque
from collections.abc import Iterator

from lonehand.analysis.batches import Batch, Job, fatal_batch
from lonehand.analysis.crews import Crew, CrewLostError, Ticket, WorkerDiedError

BATCH_SECONDS = 0.2
MOST_IN_A_BATCH = 5000
BATCHES_AHEAD = 3
"""For each worker, so that none waits while an earlier batch is finished."""
PATIENCE = 0.1
DEATHS_TO_BLAME_A_GAME = 2
DEATHS_TO_GIVE_UP = 8
"""Both count the deaths in a row of workers that had a single game."""


class Dealer:
    """After a death, the games that were out are `suspect`. They go one batch at a time, halved
    at each new death, until they are played or a single game is found to blame. Such a game is held
    back until another is played, since workers that cannot play at all prove nothing against it.
    """

    def __init__(self, job: Job, games: int, crew: Crew, first: int = 0) -> None:
        self._job = job
        self._games = games
        self._crew = crew
        self._out: deque[tuple[range, Ticket]] = deque()
        self._dealt = first
        self._taken = first
        self._size = 1
        self._suspect = 0
        self._deaths = 0
        self._blamed: list[Batch] = []

    def batches(self) -> Iterator[Batch | None]:
        """None comes whenever it has waited a while. Raises CrewLostError."""
        while self._taken < self._games:
            try:
                self._deal()
                batch = self._out[0][1](PATIENCE)
            except WorkerDiedError:
                batch = None
                self._after_a_death()
            if batch is not None:
                self._take(batch)
                yield from self._blamed
                self._blamed.clear()
            yield batch
        yield from self._blamed

    def _deal(self) -> None:
        workers = max(self._crew.size(), 1)
        ahead = 1 if self._taken < self._suspect else BATCHES_AHEAD * workers
        while len(self._out) < ahead and self._dealt < self._games:
            fair_share = -(-(self._games - self._dealt) // (2 * workers))  # All finish together.
            games = range(self._dealt, self._dealt + min(self._size, fair_share))
            self._out.append((games, self._crew.submit(self._job, games)))
            self._dealt = games.stop

    def _take(self, batch: Batch) -> None:
        games, _ = self._out.popleft()
        self._taken, self._deaths = games.stop, 0
        in_time = int(len(games) * BATCH_SECONDS / max(batch.seconds, 1e-6))
        growth = 1 if self._taken < self._suspect else 4
        self._size = max(1, min(in_time, growth * self._size, MOST_IN_A_BATCH))

    def _after_a_death(self) -> None:
        alone = self._out[0][0] if len(self._out) == 1 else None
        self._suspect = max(self._suspect, self._dealt)
        self._crew.recall()
        self._out.clear()
        self._dealt = self._taken
        if alone is None:
            return
        self._size = max(1, len(alone) // 2)
        if len(alone) > 1:
            return
        self._deaths += 1
        if self._deaths >= DEATHS_TO_GIVE_UP:
            raise CrewLostError("the workers keep dying")
        if self._deaths % DEATHS_TO_BLAME_A_GAME == 0:
            self._dealt = self._taken = alone.stop
            self._blamed.append(fatal_batch(self._job, alone))
