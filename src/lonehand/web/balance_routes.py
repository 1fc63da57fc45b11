"""The routes of the Balance page (docs/balance.md)."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Response
from fastapi.concurrency import run_in_threadpool

from lonehand.analysis.balance.progress import how_far, how_it_ended
from lonehand.core.errors import BadInput
from lonehand.files import drafts
from lonehand.render import balance as rendering
from lonehand.web.balance_bodies import Chosen, OfARow, ToBalance
from lonehand.web.balance_forms import balancing_of, form_of
from lonehand.web.replies import as_json
from lonehand.web.shelf import TheShelf
from lonehand.web.simulation_routes import safe_name, saved
from lonehand.web.simulations import BalanceJob, TheSimulations, kept

router = APIRouter(prefix="/balances")


async def the_job(run_id: str, simulations: TheSimulations) -> BalanceJob:
    return kept(simulations.balances, run_id)


TheJob = Annotated[BalanceJob, Depends(the_job)]


def progress_of(job: BalanceJob) -> dict[str, Any]:
    run, playing = job.run, job.playing
    prepared = run.panel.written.prepared
    return {
        "id": job.id,
        "title": prepared.heading.title or prepared.name,
        "playing": playing,
        "played": run.schedule.played,
        "done": run.schedule.part_done() if playing else 1.0,
        "tally": how_far(run) if playing else how_it_ended(run.result()),
        "trouble": job.trouble,
    }


def opening_of(job: BalanceJob, status: int = 200) -> Response:
    return as_json(progress_of(job) | {"wanted": job.wanted.model_dump()}, status)


def confirmed(job: BalanceJob) -> tuple[str, str]:
    """The change in words, and the changed scenario's file."""
    proposal = job.run.result().proposal
    if proposal is None or proposal.file is None:
        raise HTTPException(409, "This run has confirmed no change.")
    return proposal.words, proposal.file


@router.post("/form")
async def form(chosen: Chosen) -> Response:
    return as_json(await run_in_threadpool(form_of, chosen))


@router.get("")
async def runs(simulations: TheSimulations) -> Response:
    return as_json([progress_of(job) for job in reversed(simulations.balances.values())])


@router.post("")
async def start(wanted: ToBalance, simulations: TheSimulations) -> Response:
    run = await run_in_threadpool(balancing_of, wanted)
    return opening_of(simulations.balance(wanted, run), 201)


@router.get("/{run_id}")
async def opening(job: TheJob) -> Response:
    return opening_of(job)


@router.get("/{run_id}/view")
async def view(job: TheJob) -> Response:
    progress = progress_of(job)  # Before the result, so that a run said to be over is whole.
    has_objectives = bool(job.run.panel.objectives)
    markup = rendering.results(job.run.result(), job.id, progress["playing"], has_objectives)
    return as_json(progress | {"markup": markup})


@router.post("/{run_id}/cancellation")
async def cancel(job: TheJob) -> Response:
    job.run.cancel()
    return as_json(progress_of(job))


@router.post("/{run_id}/games")
async def one_game(job: TheJob, wanted: OfARow, shelf: TheShelf) -> Response:
    setup = job.run.setup_of(wanted.seed)
    if setup is None:
        raise BadInput("no row of this run played that game.", ("seed",))
    return saved(shelf, setup, wanted.seed, job.id)


@router.get("/{run_id}/file")
async def file(job: TheJob) -> Response:
    name = safe_name(f"{job.wanted.scenario}-balanced")
    headers = {"Content-Disposition": f'attachment; filename="{name}.toml"'}
    return Response(confirmed(job)[1], 200, headers, "application/toml")


@router.get("/{run_id}/draft")
async def draft(job: TheJob) -> Response:
    words, text = confirmed(job)
    scenario = drafts.read_draft(text, job.wanted.scenario, None)
    return as_json({"name": job.wanted.scenario, "words": words, "scenario": scenario})
