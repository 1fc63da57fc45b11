"""The server's simulations. One plays at a time, in other processes, and the last few are kept."""

import secrets
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from lonehand.analysis.results import Simulation
from lonehand.analysis.runs import Run
from lonehand.analysis.setups import Setup
from lonehand.core.errors import BadInput
from lonehand.web.simulation_bodies import Wanted

MOST_KEPT = 3
ROWS = "games.csv"


@dataclass
class Job:
    """A run, and what was `wanted` of it. `first` is what it is to confirm."""

    id: str
    wanted: Wanted
    run: Run
    first: Simulation | None
    scratch: TemporaryDirectory[str]
    outcome: Future[Simulation]

    @property
    def playing(self) -> bool:
        return not self.outcome.done()

    @property
    def rows(self) -> Path:
        return Path(self.scratch.name, ROWS)

    @property
    def trouble(self) -> str | None:
        """Why the run itself failed. The games before that still count."""
        error = None if self.playing else self.outcome.exception()
        if error is None:
            return None
        return str(error) if isinstance(error, BadInput) else f"Lonehand met a fault: {error!r}"

    def result(self) -> Simulation:
        return self.run.result() if self.playing or self.trouble else self.outcome.result()


class Simulations:
    """The one thread takes its work in order, so a run has stopped before its files are removed."""

    def __init__(self) -> None:
        self.jobs: dict[str, Job] = {}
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
        job = Job(secrets.token_hex(6), wanted, run, first, scratch, self._thread.submit(run.play))
        self.jobs[job.id] = job
        return job

    def close(self) -> None:
        self._keep_only(0)
        self._thread.shutdown()

    def _keep_only(self, most: int) -> None:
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
    if run_id not in simulations.jobs:
        raise HTTPException(
            404, f"That run is gone. Lonehand keeps the last {MOST_KEPT}, until it is stopped."
        )
    return simulations.jobs[run_id]


TheJob = Annotated[Job, Depends(the_job)]
