"""The routes of the rules page."""

from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import APIRouter, HTTPException, Response

from lonehand import catalog
from lonehand.core.errors import BadInput
from lonehand.core.ruleset import Ruleset
from lonehand.files.rulebooks import notes_of
from lonehand.web.replies import as_json

router = APIRouter()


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
        "rules": notes.rules,
    }
    return as_json(heading(ruleset.name) | book)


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
