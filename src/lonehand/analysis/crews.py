"""Who plays the batches on this computer: this process, or several others."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import current_process, resource_tracker
from typing import Protocol

from loky import BrokenProcessPool, ProcessPoolExecutor, cpu_count

from lonehand.analysis.batches import Batch, Job, play_batch
from lonehand.analysis.worker import report_for_work


class WorkerDiedError(Exception):
    """While it had a batch, though perhaps not because of it."""


class CrewLostError(Exception):
    """No more can be played. The message says why."""


class Ticket(Protocol):
    def __call__(self, patience: float, /) -> Batch | None:
        """The batch, if it is ready within so many seconds."""


class Crew(Protocol):
    def size(self) -> int:
        """How many batches can be played at once, just now."""

    def submit(self, job: Job, games: range) -> Ticket: ...

    def recall(self) -> None:
        """Give up all that has been submitted."""

    def dismiss(self) -> None: ...


def cores() -> int:
    """Those that this process may use."""
    return int(cpu_count())


def may_start_workers() -> bool:
    """A worker of somebody's `multiprocessing.Pool` may not."""
    return not current_process().daemon


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """A worker that is started meanwhile never hears it, even before it can turn a deaf ear."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # As it starts, it lets Ctrl-C through again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class ThisProcess:
    def size(self) -> int:
        return 1

    def submit(self, job: Job, games: range) -> Ticket:
        return lambda _: play_batch(job, games)

    def recall(self) -> None:
        pass

    def dismiss(self) -> None:
        pass


class Processes:
    """loky starts each afresh, so the caller needs no `if __name__ == "__main__"`, and may have threads."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._pool: ProcessPoolExecutor | None = None

    def size(self) -> int:
        return self._workers

    def submit(self, job: Job, games: range) -> Ticket:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(
                self._workers, initializer=report_for_work, initargs=(os.getpid(),)
            )
        try:
            with ctrl_c_held():
                future = self._pool.submit(play_batch, job, games)
        except BrokenProcessPool:
            raise WorkerDiedError from None
        except OSError as error:
            raise CrewLostError(f"no worker could be started: {error.strerror}") from None

        def ticket(patience: float) -> Batch | None:
            try:
                batch: Batch = future.result(patience)
            except TimeoutError:
                return None
            except BrokenProcessPool:
                raise WorkerDiedError from None
            return batch

        return ticket

    def recall(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(kill_workers=True)
        self._pool = None

    def dismiss(self) -> None:
        self.recall()
