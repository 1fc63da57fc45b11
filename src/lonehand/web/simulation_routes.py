"""The routes of the Simulate page (docs/simulation-page.md)."""

import re
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse

from lonehand.analysis.setups import Setup
from lonehand.core.errors import BadInput, Refused
from lonehand.render import simulation as rendering
from lonehand.render.simulation.contents import Order
from lonehand.web.companion_routes import objection
from lonehand.web.replay_routes import REPORT_POLICY
from lonehand.web.replies import as_json
from lonehand.web.shelf import Shelf, TheShelf
from lonehand.web.simulation_bodies import OneGame, Planned, Wanted
from lonehand.web.simulation_forms import form_of, problems_of, setups_of, suggestions_for
from lonehand.web.simulations import Job, TheJob, TheSimulations
from lonehand.web.start_routes import as_requested

router = APIRouter(prefix="/simulations")


def progress_of(job: Job) -> dict[str, Any]:
    prepared = job.run.setups[0].prepared
    return {
        "id": job.id,
        "title": prepared.heading.title or prepared.name,
        "playing": job.playing,
        "played": job.run.played,
        "games": job.run.games,
        "seed": job.run.seed,
        "trouble": job.trouble,
    }


def opening_of(job: Job, status: int = 200) -> Response:
    """With all that does not change as it plays."""
    fixed = {"wanted": job.wanted.model_dump(), "grounds": rendering.grounds(job.run.setups)}
    return as_json(progress_of(job) | fixed, status)


def setup_of(job: Job, number: int) -> Setup:
    if number >= len(job.run.setups):
        raise BadInput(f"this run has the set-ups 0 to {len(job.run.setups) - 1}.", ("setup",))
    return job.run.setups[number]


def check_over(job: Job) -> None:
    if job.playing:
        raise HTTPException(409, "The games are still being played. Wait, or cancel the run.")


def filename(job: Job, suffix: str) -> str:
    return safe_name(f"{job.wanted.scenario}-{job.run.seed}") + suffix


def safe_name(stem: str) -> str:
    return re.sub(r"[^A-Za-z0-9-]", "_", stem)


@router.get("/results.css")
async def styles() -> Response:
    return Response(rendering.styles(), media_type="text/css")


@router.post("/form")
async def form(planned: Planned) -> Response:
    return as_json(await run_in_threadpool(form_of, planned))


@router.post("/suggestions")
async def suggested(planned: Planned) -> Response:
    return as_json({"suggestions": await run_in_threadpool(suggestions_for, planned)})


@router.post("/check")
async def check(planned: Planned) -> Response:
    return as_json({"problems": await run_in_threadpool(problems_of, planned)})


@router.get("")
async def runs(simulations: TheSimulations) -> Response:
    return as_json([progress_of(job) for job in reversed(simulations.jobs.values())])


@router.post("")
async def start(wanted: Wanted, simulations: TheSimulations) -> Response:
    try:
        setups = await run_in_threadpool(setups_of, wanted)
        return opening_of(simulations.start(wanted, setups), 201)
    except BadInput as error:
        return objection(as_requested(error))


@router.get("/{run_id}")
async def opening(job: TheJob) -> Response:
    return opening_of(job)


@router.get("/{run_id}/view")
async def view(
    job: TheJob, setup: Annotated[int, Query(ge=0)] = 0, order: Order = "usual"
) -> Response:
    setup_of(job, setup)
    progress = progress_of(job)  # Before the result, so that a run said to be over is whole.
    result = job.result()
    markup = rendering.results(result, job.run.setups, setup, order, progress["playing"], job.first)
    found = {"played": result.games, "stopped": result.stopped, "seconds": result.seconds}
    return as_json(progress | found | {"markup": markup})


@router.post("/{run_id}/cancellation")
async def cancel(job: TheJob) -> Response:
    if job.playing:
        job.run.cancel()
    return as_json(progress_of(job))


@router.post("/{run_id}/confirmation")
async def confirm(job: TheJob, simulations: TheSimulations) -> Response:
    """With the very same set-ups, whatever has since become of the files."""
    check_over(job)
    first = job.result()
    if not first.games:
        raise Refused("no game was played, so there is nothing to confirm.")
    wanted = job.wanted.model_copy(update={"seed": job.run.seed + 1})
    return opening_of(simulations.start(wanted, list(job.run.setups), first), 201)


@router.get("/{run_id}/csv")
async def rows(job: TheJob) -> Response:
    check_over(job)
    if not job.rows.is_file():
        raise HTTPException(404, "This run has no rows.")
    return FileResponse(job.rows, media_type="text/csv", filename=filename(job, ".csv"))


@router.get("/{run_id}/report")
async def report(job: TheJob, download: bool = False) -> Response:
    check_over(job)
    how = "attachment" if download else "inline"
    headers = {
        "Content-Disposition": f'{how}; filename="{filename(job, ".html")}"',
        "Content-Security-Policy": REPORT_POLICY,
    }
    page = rendering.as_html(job.result(), job.run.setups, job.first)
    return Response(page, 200, headers, "text/html")


@router.post("/{run_id}/games")
async def one_game(job: TheJob, wanted: OneGame, shelf: TheShelf) -> Response:
    return saved(shelf, setup_of(job, wanted.setup), wanted.seed, f"{job.id} {wanted.setup}")


def saved(shelf: Shelf, setup: Setup, seed: int, whose: str) -> Response:
    """A second look at a game makes no second save, while the first is open and as it ended."""
    request = f"{whose} {seed}"
    opened = shelf.begun_by(request)
    if opened is None or opened.game.record.undos:
        try:
            game = setup.game(seed, save=True)
        except BadInput:
            raise
        except Exception as error:
            raise Refused(f"the game of seed {seed} crashes: {error!r}") from error
        opened = shelf.add(game)
        opened.request = request
    return as_json({"id": opened.id}, 201)
