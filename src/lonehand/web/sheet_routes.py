"""The route of the printed sheet."""

from fastapi import APIRouter, Response

from lonehand.core.errors import BadInput
from lonehand.files import library
from lonehand.render import sheet
from lonehand.web.replay_routes import REPORT_POLICY
from lonehand.web.rules_routes import found
from lonehand.web.shelf import TheShelf

router = APIRouter()


@router.get("/sheet")
async def printed_sheet(
    shelf: TheShelf,
    ruleset: str | None = None,
    scenario: str | None = None,
    game: str | None = None,
) -> Response:
    match ruleset, scenario, game:
        case str(name), None, None:
            with found():
                subject = sheet.of_ruleset(name, {})
        case None, str(name), None:
            with found():  # A scenario is never a path.
                subject = sheet.of_scenario(str(library.path_of(name)), {})
        case None, None, str(name):
            subject = sheet.of_game(shelf.find(name).game)
        case _:
            raise BadInput("Name one of ruleset, scenario and game.")
    headers = {"Content-Security-Policy": REPORT_POLICY}
    return Response(sheet.as_html(subject), 200, headers, "text/html")
