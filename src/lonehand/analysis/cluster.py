"""A Dask cluster as the crew. Dask itself plays again what a lost worker had."""

import asyncio
import time
from concurrent.futures import CancelledError
from typing import TYPE_CHECKING, Any

from lonehand.analysis.batches import Batch, Job, play_batch
from lonehand.analysis.crews import CrewLostError, Ticket, WorkerDiedError
from lonehand.core import names
from lonehand.core.errors import BadInput

if TYPE_CHECKING:
    from distributed import Client, Future

SECONDS_TO_CONNECT = 10
SECONDS_WITHOUT_WORKERS = 60
SECONDS_BETWEEN_COUNTS = 1.0


def connect(address: str) -> "Client":
    try:
        from distributed import Client
    except ImportError:
        raise BadInput('it needs Dask. In the checkout: pip install ".[cluster]"') from None
    shown = names.clipped(address)
    if not address.strip():  # Dask would start a cluster of its own.
        raise BadInput("it needs an address, such as tcp://127.0.0.1:8786.")
    try:
        return Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except OSError:
        raise BadInput(f'no Dask scheduler answers at "{shown}".') from None
    except (ValueError, TypeError, RuntimeError) as error:
        raise BadInput(f'"{shown}" is no address like tcp://127.0.0.1:8786: {error}') from None


async def fetched(future: "Future[Batch]") -> Batch:
    batch: Batch = await future
    return batch


class Cluster:
    def __init__(self, address: str) -> None:
        self._client: Any = connect(address)
        self._futures: set[Future[Batch]] = set()
        self._workers = 0
        self._counted = 0.0
        self._last_manned = time.monotonic()

    def size(self) -> int:
        now = time.monotonic()
        if now - self._counted > SECONDS_BETWEEN_COUNTS:
            self._workers, self._counted = len(self._ask("nthreads")), now
        if self._workers:
            self._last_manned = now
        elif now - self._last_manned > SECONDS_WITHOUT_WORKERS:
            raise CrewLostError(f"the cluster has had no worker for {SECONDS_WITHOUT_WORKERS} s")
        return max(self._workers, 1)

    def submit(self, job: Job, games: range) -> Ticket:
        from distributed import KilledWorker

        future = self._ask("submit", play_batch, job, games, pure=False)
        self._futures.add(future)
        # A timeout of Dask's own would cancel a fetch half way, which upsets its client.
        fetch = asyncio.run_coroutine_threadsafe(fetched(future), self._client.loop.asyncio_loop)

        def ticket(patience: float) -> Batch | None:
            try:
                batch = fetch.result(patience)
            except TimeoutError:
                return None
            except KilledWorker:
                raise WorkerDiedError from None
            except BadInput as error:
                raise CrewLostError(error.cause.rstrip(".")) from None
            except (CancelledError, OSError):
                raise CrewLostError("the scheduler was lost") from None
            except Exception as error:
                raise CrewLostError(
                    f"the cluster cannot play it ({error}). "
                    "The scheduler and each worker need this version of Lonehand"
                ) from None
            self._futures.remove(future)
            return batch

        return ticket

    def _ask(self, method: str, *arguments: object, **keywords: object) -> Any:
        if self._client.status == "running":
            try:
                return getattr(self._client, method)(*arguments, **keywords)
            except (OSError, CancelledError):
                pass
        raise CrewLostError("the scheduler was lost")

    def recall(self) -> None:
        for future in self._futures:
            future.release()
        self._futures.clear()

    def dismiss(self) -> None:
        self._client.close()
