"""The routes of the house rules. Each change is made to the file as it is at that moment."""

import hashlib
import os
from typing import Annotated

from fastapi import APIRouter, HTTPException, Response
from pydantic import Field

from lonehand.core.errors import BadInput
from lonehand.core.options import Value
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.house_rules.reading import from_text, in_force, path_in_force
from lonehand.files.house_rules.writing import exported, keep, put_in_force
from lonehand.files.rulebooks import notes_of
from lonehand.files.text import as_text, read_text
from lonehand.web.bodies import Body, Brought
from lonehand.web.house_edits import with_cells, with_row
from lonehand.web.house_sheets import option_box, sheets_of
from lonehand.web.replies import as_json
from lonehand.web.rules_routes import ruleset_named
from lonehand.web.shelf import OpenGame, TheShelf
from lonehand.web.views import View

router = APIRouter(prefix="/house-rules/{name}")


class Typed(Body):
    path: list[str | int]
    text: str | None


class Cells(Body):
    cells: Annotated[list[Typed], Field(max_length=1000)]


class NewRow(Body):
    table: list[str]
    name: str
    like: str


class File(Brought):
    """With a `stamp`, it replaces only the house rules that were seen with that stamp."""

    stamp: str | None = None


@router.get("")
async def house_rules(name: str, shelf: TheShelf, game: str | None = None) -> Response:
    ruleset = ruleset_named(name).name
    return as_json(view_in_force(ruleset) if game is None else view_of(shelf.find(game), ruleset))


@router.post("/cells")
async def change_cells(name: str, change: Cells) -> Response:
    house = in_force(ruleset_named(name).name)
    keep(with_cells(house, [(cell.path, cell.text) for cell in change.cells]))
    return as_json(view_in_force(house.ruleset))


@router.post("/rows")
async def add_row(name: str, row: NewRow) -> Response:
    house = in_force(ruleset_named(name).name)
    keep(with_row(house, row.table, row.name, row.like))
    return as_json(view_in_force(house.ruleset))


@router.get("/file")
async def download(name: str) -> Response:
    house = in_force(ruleset_named(name).name)
    headers = {"Content-Disposition": f'attachment; filename="{house.ruleset}-house-rules.toml"'}
    return Response(exported(house), 200, headers, "application/toml; charset=utf-8")


@router.post("/file")
async def load(name: str, file: File) -> Response:
    ruleset = ruleset_named(name).name
    text = as_text(file.content, file.filename)
    house = from_text(text, file.filename, ruleset)
    before = as_found(ruleset)[0]
    if file.stamp not in (None, stamp_of(before)):
        raise HTTPException(409, "Your house rules have been changed elsewhere. Look them over.")
    put_in_force(house, text)
    return as_json(view_in_force(ruleset) | {"before": before})


def as_found(ruleset: str) -> tuple[str, HouseRules, str]:
    """The text in force, what it comes to, and what is wrong with it."""
    path, text = path_in_force(ruleset), ""
    try:
        text = read_text(path) if os.path.exists(path) else ""  # noqa: PTH110 (as in_force does)
        return text, from_text(text, str(path), ruleset), ""
    except BadInput as error:
        return text, HouseRules(ruleset), str(error)


def stamp_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def view_in_force(ruleset: str) -> View:
    text, house, damage = as_found(ruleset)
    return laid_out(house, notes_of(ruleset).defaults()) | {
        "stamp": stamp_of(text),
        "damage": {"message": damage, "text": text} if damage else None,
    }


def view_of(opened: OpenGame, ruleset: str) -> View:
    prepared = opened.game.prepared
    if prepared.ruleset.name != ruleset:
        raise BadInput(f"that game is played by {prepared.ruleset.name}, not {ruleset}.")
    usual = notes_of(ruleset).defaults(asked=prepared.table is None)
    options = {key: value for key, value in prepared.options.items() if value != usual[key]}
    house = HouseRules(ruleset, prepared.house.changes, options)
    page = "companion" if prepared.table is None else "table"
    title = prepared.heading.title or prepared.name
    return laid_out(house, usual) | {"game": {"id": opened.id, "title": title, "page": page}}


def laid_out(house: HouseRules, usual: dict[str, Value]) -> View:
    ours, values = notes_of(house.ruleset), usual | house.options
    return {
        "lines": house.lines(),
        "sheets": sheets_of(house),
        "options": [option_box(each, values[each.name], usual[each.name]) for each in ours.options],
        "rules": [rule for rule in house.notes().rules if rule not in ours.rules],
        "stamp": "",
        "damage": None,
        "game": None,
    }
