"""The routes of the rules page."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from fastapi import APIRouter, HTTPException, Response
from pydantic import BaseModel, ConfigDict

from lonehand import catalog
from lonehand.core.errors import BadInput
from lonehand.core.options import Value
from lonehand.core.ruleset import Ruleset
from lonehand.files.rulebooks import notes_of, tables_of
from lonehand.web.replies import as_json

router = APIRouter()


class Chosen(BaseModel):
    model_config = ConfigDict(extra="forbid")

    options: dict[str, Any]


@router.get("/rules")
async def rulesets() -> Response:
    return as_json({"rulesets": [heading(name) for name in catalog.RULESETS]})


@router.get("/rules/{name}")
async def rules(name: str) -> Response:
    ruleset = ruleset_named(name)
    notes = notes_of(ruleset.name)
    book = {
        "credit": notes.paragraphs(),
        "tags": [{"tag": tag, "meaning": meaning} for tag, meaning in notes.tags().items()],
        "options": notes.options,
        "planned": notes.planned,
        "rules": notes.rules,
        "sheets": ruleset.sheets(tables_of(ruleset.name)),
    }
    return as_json(heading(ruleset.name) | book)


@router.post("/rules/{name}/options")
async def check_options(name: str, chosen: Chosen) -> Response:
    """Each is judged alone, so that one which has gone stale does not cost the player the rest."""
    notes = notes_of(ruleset_named(name).name)
    good: dict[str, Value] = {}
    problems = {}
    for option, value in chosen.options.items():
        try:
            good |= notes.settings({option: value})
        except BadInput as error:
            problems[option] = error.cause
    defaults = notes.defaults()
    changed = {option: value for option, value in good.items() if value != defaults[option]}
    return as_json({"options": changed, "problems": problems})


def heading(name: str) -> dict[str, object]:
    return {"name": name, "title": catalog.TITLES[name]}


def ruleset_named(name: str) -> Ruleset:
    with found():
        return catalog.ruleset(name)


@contextmanager
def found() -> Iterator[None]:
    """For a name that is part of the address."""
    try:
        yield
    except BadInput as error:
        raise HTTPException(404, str(error)) from None
