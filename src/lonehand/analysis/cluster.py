"""A Dask cluster as the crew. Dask itself plays again what a lost worker had."""

import asyncio
import time
from collections.abc import Coroutine
from concurrent import futures
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from lonehand.analysis.batches import Batch, Job, play_batch
from lonehand.analysis.crews import CrewLostError, Ticket, WorkerDiedError
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.game.own_bots.code import BotError

if TYPE_CHECKING:
    from distributed import Client, Future

SECONDS_TO_CONNECT = 10
SECONDS_WITHOUT_WORKERS = 60
SECONDS_OF_SILENCE = 60
SECONDS_BETWEEN_COUNTS = 1.0
SECONDS_FOR_A_COUNT = 0.1
SECONDS_TO_CLOSE = 2
SCHEMES = ("", "tcp", "tls", "ws", "wss")
LOST = "the scheduler was lost"

T = TypeVar("T")


def connect(address: str) -> "Client":
    try:
        from distributed import Client
    except ImportError:
        raise BadInput('it needs Dask. In the checkout: pip install ".[cluster]"') from None
    shown = names.clipped(address)
    # With no address Dask would start a cluster of its own, and at a strange one it hangs.
    if not address.strip() or address.rpartition("://")[0] not in SCHEMES:
        raise BadInput(f'"{shown}" is no address like tcp://127.0.0.1:8786.')
    try:
        return Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except OSError:
        raise BadInput(f'no Dask scheduler answers at "{shown}".') from None
    except (ValueError, TypeError, RuntimeError) as error:
        raise BadInput(f'"{shown}" is no address like tcp://127.0.0.1:8786: {error}') from None


async def fetched(future: "Future[Batch]") -> Batch:
    batch: Batch = await future
    return batch


async def workers_of(client: Any) -> int:
    return len(await client.nthreads())


class Cluster:
    """It never waits long for the scheduler, so that a run can be cancelled though that is silent."""

    def __init__(self, address: str) -> None:
        self._client: Any = connect(address)
        self._futures: set[Future[Batch]] = set()
        self._workers = 0
        self._count: futures.Future[int] | None = None
        self._asked = 0.0
        self._last_manned = time.monotonic()

    def size(self) -> int:
        now = time.monotonic()
        if self._count is None and now - self._asked > SECONDS_BETWEEN_COUNTS:
            self._count, self._asked = self._begin(workers_of(self._client)), now
        if self._count is not None and futures.wait([self._count], SECONDS_FOR_A_COUNT).done:
            if self._count.cancelled() or self._count.exception():
                raise CrewLostError(LOST)
            self._workers, self._count = self._count.result(), None
        elif now - self._asked > SECONDS_OF_SILENCE:
            raise CrewLostError(f"the scheduler has not answered for {SECONDS_OF_SILENCE} s")
        if self._workers:
            self._last_manned = now
        elif now - self._last_manned > SECONDS_WITHOUT_WORKERS:
            raise CrewLostError(f"the cluster has had no worker for {SECONDS_WITHOUT_WORKERS} s")
        return self._workers

    def submit(self, job: Job, games: range) -> Ticket:
        from distributed import KilledWorker

        if self._client.status != "running":
            raise CrewLostError(LOST)
        try:
            future = self._client.submit(play_batch, job, games, pure=False)
        except (OSError, futures.CancelledError):
            raise CrewLostError(LOST) from None
        self._futures.add(future)
        fetch = self._begin(fetched(future))

        def ticket(patience: float) -> Batch | None:
            if not futures.wait([fetch], patience).done:
                return None
            try:
                batch = fetch.result()
            except KilledWorker:
                raise WorkerDiedError from None
            except BotError:
                raise
            except BadInput as error:
                raise CrewLostError(error.cause.rstrip(".")) from None
            except (futures.CancelledError, OSError):
                raise CrewLostError(LOST) from None
            except Exception as error:
                raise CrewLostError(
                    f"the cluster cannot play it ({error}). "
                    "The scheduler and each worker need this version of Lonehand"
                ) from None
            self._futures.remove(future)
            return batch

        return ticket

    def _begin(self, work: Coroutine[Any, Any, T]) -> futures.Future[T]:
        """A timeout of Dask's own would cancel it half way, which upsets its client."""
        return asyncio.run_coroutine_threadsafe(work, self._client.loop.asyncio_loop)

    def recall(self) -> None:
        for future in self._futures:
            future.release()
        self._futures.clear()

    def dismiss(self) -> None:
        with suppress(TimeoutError):
            self._client.close(timeout=SECONDS_TO_CLOSE)
