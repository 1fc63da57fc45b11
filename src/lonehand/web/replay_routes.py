"""The routes that look back on a game: its replay, a new game from any point, and its report."""

import re
from typing import Literal

from fastapi import APIRouter, HTTPException, Response

from lonehand.game.moments import Moment, fork
from lonehand.render import report
from lonehand.web import bodies
from lonehand.web.replies import as_json
from lonehand.web.shelf import AnyGame, OpenGame, TheGame, TheShelf
from lonehand.web.views import scene_view, view_of

router = APIRouter(prefix="/games/{game_id}")

REPORT_POLICY = (
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'"
)


def moment_at(opened: OpenGame, number: int) -> Moment:
    moments = opened.moments()
    if not 0 <= number < len(moments):
        raise HTTPException(404, f"This game has the moments 0 to {len(moments) - 1}.")
    return moments[number]


@router.get("/moments")
async def moments(opened: TheGame) -> Response:
    found = [
        {
            "lines": each.events,
            "turn": each.checkpoint.state.turn,
            "over": each.checkpoint.state.over,
        }
        for each in opened.moments()
    ]
    return as_json({"state": opened.state, "moments": found})


@router.get("/moments/{number}")
async def scene_at(opened: TheGame, number: int) -> Response:
    return as_json(scene_view(opened.game.prepared, moment_at(opened, number).checkpoint.state))


@router.post("/forks")
async def play_on(opened: TheGame, wanted: bodies.Fork, shelf: TheShelf) -> Response:
    opened.check_state(wanted.state)
    game = fork(opened.game.record, moment_at(opened, wanted.moment))
    if game.roles.seats.to_pick:
        game.advance("step")
    return as_json(view_of(shelf.add(game)), 201)


@router.get("/report")
async def battle_report(
    opened: AnyGame, form: Literal["html", "markdown"] = "html", download: bool = False
) -> Response:
    name = re.sub(r"[^A-Za-z0-9-]", "_", opened.id)
    if form == "markdown":
        headers = {"Content-Disposition": f'attachment; filename="{name}.zip"'}
        return Response(report.as_zip(opened.game.record), 200, headers, "application/zip")
    headers = {
        "Content-Disposition": f'{"attachment" if download else "inline"}; filename="{name}.html"',
        "Content-Security-Policy": REPORT_POLICY,
    }
    return Response(report.as_html(opened.game.record), 200, headers, "text/html")
