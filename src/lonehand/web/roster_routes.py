"""The routes of the roster box: reading, raising, exporting and keeping lists (docs/squads.md)."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from fastapi import APIRouter, HTTPException, Response
from pydantic import Field

from lonehand import catalog
from lonehand.core import names
from lonehand.core.dice import seed_or_any
from lonehand.core.errors import BadInput
from lonehand.core.recruiter import Levy
from lonehand.files import folders, kept_rosters
from lonehand.files.drafts import tidied
from lonehand.files.house_rules.reading import in_force, laid_over
from lonehand.files.rosters.fairness import unequal
from lonehand.files.rosters.games import another_game
from lonehand.files.rosters.reading import read_roster, settled, text_of
from lonehand.files.rosters.roster import Roster, Squad
from lonehand.files.rosters.writing import as_csv, as_text
from lonehand.web.bodies import Body, Brought
from lonehand.web.companion_bodies import Words
from lonehand.web.replies import as_json

router = APIRouter(prefix="/rosters")


class Written(Body):
    text: str
    ruleset: Words | None = None

    def read(self) -> Roster:
        return read_roster(self.text, self.ruleset)


class ToRead(Written):
    """`house_rules` are those of a scenario in that `ruleset`, and `side` is one of its sides."""

    house_rules: dict[str, Any] | None = None
    side: Words = ""
    against: Annotated[int, Field(ge=0, lt=2**53)] | None = None

    def read(self) -> Roster:
        if not (self.ruleset and self.house_rules):
            return read_roster(self.text, self.ruleset, side=self.side)
        mine = in_force(catalog.ruleset(self.ruleset).name)
        house = laid_over(mine, tidied(self.house_rules))
        return read_roster(self.text, house=house, side=self.side)


class ToExport(Written):
    form: Literal["text", "csv"]


class ToKeep(Written):
    name: Words
    replace: bool = False


class Named(Body):
    name: Words

    def kept(self) -> str:
        """Never a file that a request names."""
        if self.name not in (kept := kept_rosters.kept_names()):
            raise HTTPException(404, names.unknown(self.name, kept, "roster"))
        return self.name


class ToRaise(Body):
    ruleset: Words
    points: int | None = None
    men: int | None = None
    nation: Words | None = None
    seed: Annotated[int, Field(ge=0, lt=2**53)] | None = None


@router.post("/read")
async def read(wanted: ToRead) -> Response:
    roster = wanted.read()
    if wanted.against and len(roster.squads) == 1:
        squad = replace(roster.squads[0], name=roster.squads[0].name or "this one")
        roster.warnings += unequal([squad, Squad("the other side", [], wanted.against, "")])
    other = another_game(roster)
    looks_like = other and {"ruleset": other, "game": catalog.TITLES[other]}
    return as_json(vars(roster) | {"game": catalog.TITLES[roster.ruleset], "other": looks_like})


@router.post("/import")
async def from_a_file(upload: Brought) -> Response:
    text = text_of(upload.content, upload.filename)
    if not read_roster(text).lines:
        raise BadInput("is empty.", source=upload.filename)
    return as_json({"text": text})


@router.post("/export")
async def export(wanted: ToExport) -> Response:
    write = as_csv if wanted.form == "csv" else as_text
    return as_json({"text": write(settled(wanted.read()))})


@router.get("/depots/{ruleset}")
async def depot(ruleset: str) -> Response:
    game = catalog.ruleset(ruleset)
    return as_json(game.recruiter.depot(in_force(game.name).tables()))


@router.post("/muster")
async def muster(wanted: ToRaise) -> Response:
    game = catalog.ruleset(wanted.ruleset)
    seed = seed_or_any(wanted.seed)
    levy = Levy(seed, wanted.points, wanted.men, wanted.nation)
    tables = in_force(game.name).tables()
    try:
        return as_json({"text": game.recruiter.raised(tables, levy), "seed": seed})
    except BadInput as error:  # Its cause already says which of the few keys is at fault.
        raise BadInput(error.cause) from None


@router.get("/kept")
async def kept() -> Response:
    return as_json([card_of(name) for name in kept_rosters.kept_names()])


def card_of(name: str) -> dict[str, str | None]:
    try:
        ruleset, text = kept_rosters.opened(name)
        roster = Written(text=text, ruleset=ruleset).read()
    except BadInput as error:
        return {"name": name, "ruleset": None, "echo": str(error)}
    echo = "; ".join(squad.echo for squad in roster.squads) or "No men"
    return {"name": name, "ruleset": roster.ruleset, "echo": echo}


@router.post("/kept")
async def keep(wanted: ToKeep) -> Response:
    name, roster = wanted.name.strip(), settled(wanted.read())
    if (taken := kept_rosters.kept_as(name)) and not wanted.replace:
        raise HTTPException(409, f'You already have a roster called "{taken}".')
    kept_rosters.keep(name, roster.ruleset, roster.text)
    return as_json(card_of(taken or name), 201)


@router.post("/kept/open")
async def reopen(wanted: Named) -> Response:
    ruleset, text = kept_rosters.opened(wanted.kept())
    return as_json({"ruleset": ruleset, "text": text})


@router.post("/kept/delete")
async def delete(wanted: Named) -> Response:
    folders.delete(kept_rosters.files()[wanted.kept()])
    return as_json({})
