"""What the scenario editor asks: its palette, the survey of a draft, and a random table."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Response
from pydantic import Field

from lonehand import catalog
from lonehand.core.dice import MAX_SEED
from lonehand.core.ruleset import Figure
from lonehand.core.surveyor import Roll
from lonehand.files.drafts import tidied
from lonehand.files.survey.palette import palette_of
from lonehand.files.survey.random_table import random_table
from lonehand.files.survey.survey import survey
from lonehand.render.art.svg import group, number
from lonehand.render.art.terrain import painted, zoom_of
from lonehand.render.art.tokens import bearing, token
from lonehand.web.bodies import Body
from lonehand.web.replies import as_json
from lonehand.web.rules_routes import ruleset_named
from lonehand.web.views import liveries

router = APIRouter()


class Drafted(Body):
    scenario: dict[str, Any]


class TableWanted(Body):
    ruleset: str
    width: float
    depth: float
    seed: Annotated[int, Field(ge=0, le=MAX_SEED)]
    density: Literal["open", "usual", "close"] = "usual"
    scenario: dict[str, Any] | None = None


@router.get("/editor/{name}")
async def palette(name: str) -> Response:
    return as_json(palette_of(ruleset_named(name)))


@router.post("/editor/survey")
async def survey_of(drafted: Drafted) -> Response:
    found = survey(tidied(drafted.scenario))
    layout = found.layout
    roll = layout.roll if layout else Roll()
    sides = liveries([party.name for party in roll.sides])
    return as_json(
        {
            "ground": painted(layout.table, zoom_of(layout.table)) if layout else "",
            "figures": figures_of(roll),
            "zones": zones_of(roll),
            "sides": [
                livery | {"heads": party.heads, "points": party.points}
                for livery, party in zip(sides, roll.sides, strict=True)
            ],
            "muster": roll.notes,
            "findings": found.findings,
            "playable": found.playable,
        }
    )


@router.post("/editor/random")
async def table_at_random(wanted: TableWanted) -> Response:
    ruleset, size = catalog.ruleset(wanted.ruleset), (wanted.width, wanted.depth)
    terrain = random_table(ruleset, *size, wanted.seed, wanted.density, tidied(wanted.scenario))
    return as_json({"terrain": terrain})


def figures_of(roll: Roll) -> list[dict[str, Any]]:
    figures = [
        Figure(at, man.name, str(man.side), "", True, "", man.x, man.y, man.radius, man.facing)
        for at, man in enumerate(roll.men)
    ]
    views = []
    for man, figure in zip(roll.men, figures, strict=True):
        art, way = token(man.look, man.side), bearing(figure, man.look, figures)
        views.append(
            {key: getattr(man, key) for key in ("place", "name", "profile", "x", "y", "radius")}
            | {"side": roll.sides[man.side].name, "side_number": man.side, "entry": man.entry}
            | {"art": group(art.turning, transform=f"rotate({number(way)})") + art.upright}
        )
    return views


def zones_of(roll: Roll) -> list[dict[str, Any]]:
    return [
        {key: getattr(party.zone, key) for key in ("left", "top", "right", "bottom")}
        | {"side": party.name, "side_number": side, "own": not party.zone.rule}
        for side, party in enumerate(roll.sides)
        if party.zone is not None
    ]
