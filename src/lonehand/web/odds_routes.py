"""The routes of the odds page."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, NonNegativeInt

from lonehand.core import names
from lonehand.core.errors import BadInput, at
from lonehand.core.options import TRUTHS
from lonehand.core.reckoner import OFF, ON, Calculator, Chart, Field, Reading, Slate
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.house_rules.reading import in_force
from lonehand.web.replies import as_json
from lonehand.web.rules_routes import found, ruleset_named

LONGEST_TEXT = 300
SLICE = 0.15
"""Seconds after which a request starts no further cell of a chart, so that no game waits on it."""

router = APIRouter()


class Asked(BaseModel):
    model_config = ConfigDict(extra="forbid")

    values: dict[str, Any] = {}
    start: NonNegativeInt = 0


@router.get("/odds/{ruleset}")
async def calculators(ruleset: str) -> Response:
    house = in_force(ruleset_named(ruleset).name)
    return as_json({"calculators": slate_of(house).calculators(), "house_rules": house.lines()})


@router.post("/odds/{ruleset}/{calculator}")
async def reckon(ruleset: str, calculator: str, asked: Asked) -> Response:
    house = in_force(ruleset_named(ruleset).name)
    slate = slate_of(house)
    with found():
        form = names.find(
            calculator, {each.name: each for each in slate.calculators()}, "calculator"
        )
    problems: dict[str, str] = {}
    values, figures = filled_in(slate, form, asked.values, problems)
    result = None
    if not problems:
        with noted_in(problems):
            reckoning = slate.reckon(form.name, values)
            chart = reckoning.chart and worked_out(reckoning.chart, asked.start)
            result = vars(reckoning) | {"chart": chart}
    answer = {"values": values, "figures": figures, "problems": problems, "result": result}
    return as_json(answer | {"house_rules": house.lines()})


def slate_of(house: HouseRules) -> Slate:
    notes, reckoner = house.notes(), ruleset_named(house.ruleset).reckoner
    return reckoner.open(house.tables(), notes, notes.defaults() | house.options)


def filled_in(
    slate: Slate, form: Calculator, given: dict[str, Any], problems: dict[str, str]
) -> tuple[dict[str, str], dict[str, Reading]]:
    """Each field is read apart, so that one man's slip does not hide the other's."""
    with at("values"):
        known = [field.name for field in form.fields]
        given = {names.pick(name, known, "field"): value for name, value in given.items()}
    values, figures = {}, {}
    for field in form.fields:
        with noted_in(problems), at(field.name):
            values[field.name] = value_of(field, str(given.get(field.name, field.default)))
            if field.kind == "figure":
                figures[field.name] = slate.read(values[field.name])
    return values, figures


def value_of(field: Field, text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise BadInput(f"it is longer than {LONGEST_TEXT} characters.")
    if field.kind == "switch":
        return ON if names.find(text, TRUTHS, "value") else OFF
    if field.kind == "choice":
        return names.pick(text, [choice.value for choice in field.choices], "value")
    return text


@contextmanager
def noted_in(problems: dict[str, str]) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        problems[str(error.place[0])] = error.cause


def worked_out(chart: Chart, start: int) -> dict[str, object]:
    """The cells from `start` that there is time for, and where the next request should start."""
    cells, until = [], time.monotonic() + SLICE
    for cell in chart.cells[start:]:
        cells.append(cell())
        if time.monotonic() >= until:
            break
    done = start + len(cells)
    return vars(chart) | {"cells": cells, "next": done if done < len(chart.cells) else None}
