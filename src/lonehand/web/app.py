"""The application: the page's files, the routes, and the form of each error.

Every route is `async`, so all run one at a time on one thread: games and tables are not made to be
shared between threads. There are two exceptions, which share nothing: a simulation's set-ups are made
on another thread and played in other processes, and a hint is thought out on a copy of its game.
"""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from lonehand.core.errors import BadInput, Refused, spell
from lonehand.web import (
    balance_routes,
    briefing_routes,
    companion_routes,
    game_routes,
    house_routes,
    odds_routes,
    photo_routes,
    replay_routes,
    roster_routes,
    rules_routes,
    scenario_routes,
    sheet_routes,
    simulation_routes,
    start_routes,
    survey_routes,
)
from lonehand.web.guards import Guards
from lonehand.web.replies import refusal
from lonehand.web.shelf import Shelf
from lonehand.web.simulations import Simulations

PAGE = Path(__file__).parent / "page"
PUBLIC = (start_routes, game_routes, replay_routes, companion_routes, sheet_routes, briefing_routes)
"""Under /api/v1, where they are kept for good."""
FOR_THE_PAGE = (
    odds_routes,
    rules_routes,
    house_routes,
    roster_routes,
    photo_routes,
    survey_routes,
    scenario_routes,
    simulation_routes,
    balance_routes,
)
"""These follow the page's needs. It finds them, and the public ones too, under /api/page."""


def application(port: int, token: str | None = None) -> FastAPI:
    """`port` is the one that it is served on. With no `token`, it answers this computer alone."""
    app = FastAPI(openapi_url=None)
    app.state.shelf = Shelf()
    app.state.simulations = Simulations()
    for prefix, modules in (("/api/page", PUBLIC + FOR_THE_PAGE), ("/api/v1", PUBLIC)):
        for routes in modules:
            app.include_router(routes.router, prefix=prefix)
    mimetypes.add_type("text/javascript", ".js")  # Some Windows machines call it plain text.
    app.mount("/", StaticFiles(directory=PAGE, html=True))
    for kind in (BadInput, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, explained)
    app.add_middleware(Guards, port=port, token=token)
    return app


async def explained(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        place = spell(tuple(first["loc"][1:])) or "the request"
        return refusal(400, "bad input", f"{place}: {first['msg']}.")
    if isinstance(error, HTTPException):
        kind = {404: "not found", 409: "stale"}.get(error.status_code, "bad input")
        return refusal(error.status_code, kind, str(error.detail))
    if isinstance(error, Refused):
        return refusal(422, "refused", str(error))
    return refusal(400, "bad input", str(error))
