"""The server's simulations and balances. One plays at a time, in other processes, and the last few are kept."""

import secrets
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Generic, TypeVar

from fastapi import Depends, HTTPException, Request

from lonehand.analysis.balance.balancing import Balancing
from lonehand.analysis.balance.results import Balance
from lonehand.analysis.results import Simulation
from lonehand.analysis.runs import Run
from lonehand.analysis.setups import Setup
from lonehand.core.errors import BadInput
from lonehand.web.balance_bodies import ToBalance
from lonehand.web.simulation_bodies import Wanted

MOST_KEPT = 3
ROWS = "games.csv"

Result = TypeVar("Result")
Kept = TypeVar("Kept")


@dataclass
class Task(Generic[Result]):
    id: str
    outcome: Future[Result]

    @property
    def playing(self) -> bool:
        return not self.outcome.done()

    @property
    def trouble(self) -> str | None:
        """Why the run itself failed. The games before that still count."""
        error = None if self.playing else self.outcome.exception()
        if error is None:
            return None
        return str(error) if isinstance(error, BadInput) else f"Lonehand met a fault: {error!r}"


@dataclass
class Job(Task[Simulation]):
    """A run, and what was `wanted` of it. `first` is what it is to confirm."""

    wanted: Wanted
    run: Run
    first: Simulation | None
    scratch: TemporaryDirectory[str]

    @property
    def rows(self) -> Path:
        return Path(self.scratch.name, ROWS)

    def result(self) -> Simulation:
        return self.run.result() if self.playing or self.trouble else self.outcome.result()


@dataclass
class BalanceJob(Task[Balance]):
    wanted: ToBalance
    run: Balancing


class Simulations:
    """The one thread takes its work in order, so a run has stopped before its files are removed."""

    def __init__(self) -> None:
        self.jobs: dict[str, Job] = {}
        self.balances: dict[str, BalanceJob] = {}
        self._thread = ThreadPoolExecutor(1, "simulation")

    def start(self, wanted: Wanted, setups: list[Setup], first: Simulation | None = None) -> Job:
        """Any that is playing is cancelled, unless this one is refused."""
        try:
            scratch = TemporaryDirectory(prefix="lonehand-", ignore_cleanup_errors=True)
        except OSError as error:
            raise BadInput(f"no folder can be made for the games' rows: {error}.") from None
        try:
            run = Run(setups, wanted.games, wanted.seed, csv=Path(scratch.name, ROWS), apart=True)
        except BadInput:
            scratch.cleanup()
            raise
        self._keep_only(MOST_KEPT - 1)
        job = Job(secrets.token_hex(6), self._thread.submit(run.play), wanted, run, first, scratch)
        self.jobs[job.id] = job
        return job

    def balance(self, wanted: ToBalance, run: Balancing) -> BalanceJob:
        self._keep_only(MOST_KEPT)
        job = BalanceJob(secrets.token_hex(6), self._thread.submit(run.play), wanted, run)
        self.balances = dict([*self.balances.items(), (job.id, job)][-MOST_KEPT:])
        return job

    def close(self) -> None:
        self._keep_only(0)
        self._thread.shutdown()

    def _keep_only(self, most: int) -> None:
        for each in self.balances.values():
            each.run.cancel()
        for job in list(self.jobs.values()):
            if job.playing:
                job.run.cancel()
            if len(self.jobs) > most:
                self._thread.submit(self.jobs.pop(job.id).scratch.cleanup)


async def the_simulations(request: Request) -> Simulations:
    simulations: Simulations = request.app.state.simulations
    return simulations


TheSimulations = Annotated[Simulations, Depends(the_simulations)]


async def the_job(run_id: str, simulations: TheSimulations) -> Job:
    return kept(simulations.jobs, run_id)


def kept(jobs: dict[str, Kept], run_id: str) -> Kept:
    if run_id not in jobs:
        raise HTTPException(
            404, f"That run is gone. Lonehand keeps the last {MOST_KEPT}, until it is stopped."
        )
    return jobs[run_id]


TheJob = Annotated[Job, Depends(the_job)]
