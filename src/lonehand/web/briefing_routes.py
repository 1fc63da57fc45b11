"""The route of a scenario's measured map and briefings."""

from fastapi import APIRouter, Response

from lonehand.render import briefing
from lonehand.web.replay_routes import REPORT_POLICY
from lonehand.web.start_routes import named

router = APIRouter()


@router.get("/scenarios/{name}/briefing")
async def printed_briefing(name: str, side: str | None = None) -> Response:
    headers = {"Content-Security-Policy": REPORT_POLICY}
    return Response(briefing.as_html(named(name, {}), side), 200, headers, "text/html")
