"""The routes of the companion, for a game at a real table."""

from typing import Annotated

from fastapi import APIRouter, Body, Depends, HTTPException, Query, Response

from lonehand import catalog
from lonehand.core import names
from lonehand.core.errors import BadInput, Refused
from lonehand.files import library
from lonehand.files.rosters.fairness import strengths
from lonehand.game.companion.companion import Companion
from lonehand.game.companion.enlisting import Sides
from lonehand.game.companion.setting_up import (
    SetUp,
    begin,
    is_ruleset,
    roster_for,
    rules_for,
)
from lonehand.web import companion_bodies as bodies
from lonehand.web.bodies import Answer, Plain
from lonehand.web.companion_views import form_of, roster_view, view_of
from lonehand.web.replies import as_json
from lonehand.web.shelf import AnyGame, OpenGame, TheShelf
from lonehand.web.start_routes import as_requested
from lonehand.web.views import lines

router = APIRouter(prefix="/companion")


async def at_its_question(opened: AnyGame) -> OpenGame:
    with opened.changing() as game:
        Companion(game)
    return opened


RealGame = Annotated[OpenGame, Depends(at_its_question)]


def known(game: str) -> str:
    """Never a file that a request names."""
    games = [*catalog.RULESETS, *library.all_paths()]
    if game not in games:
        raise HTTPException(404, names.unknown(game, games, "game"))
    return game if game in catalog.RULESETS else str(library.path_of(game))


@router.get("/forms/{game}")
async def form(game: str, seed: Annotated[int, Query(ge=0, lt=2**53)] = 0) -> Response:
    return as_json(form_of(known(game), seed))


@router.post("/forms/{game}/roster")
async def enlist(game: str, wanted: bodies.Enlisting) -> Response:
    side = dict(enumerate(wanted.squads)).get(wanted.squad, "")
    squads = roster_for(SetUp(known(game)), wanted.text, side).squads
    labels = [(man.label, man.squad) for man in wanted.present]
    places = [n for n in range(len(wanted.squads)) if len(squads) > 1 or n == wanted.squad]
    return as_json(Sides(wanted.squads, labels, not is_ruleset(game)).take(squads, places))


@router.post("/forms/{game}/strengths")
async def count(game: str, wanted: bodies.Strengths) -> Response:
    set_up = SetUp(known(game))
    sides = [(squad.name, squad.profiles) for squad in wanted.squads]
    squads, warnings = strengths(*rules_for(set_up), sides)
    tallies = [{"points": squad.points, "echo": squad.echo} for squad in squads]
    return as_json({"squads": tallies, "warnings": warnings})


@router.post("/games")
async def new_game(wanted: bodies.NewGame, shelf: TheShelf) -> Response:
    request = wanted.model_dump_json()
    if wanted.once and (begun := shelf.begun_by(request)) is not None:
        return as_json(view_of(begun))
    men = None if wanted.men is None else [man.as_entrant() for man in wanted.men]
    set_up = SetUp(
        known(wanted.game), men, wanted.own, wanted.light, wanted.rolls, wanted.options, wanted.seed
    )
    set_up.castle = wanted.castle
    try:
        game = begin(set_up, save=True)
    except BadInput as error:
        return objection(as_requested(error))
    opened = shelf.add(game)
    opened.request = request
    return as_json(view_of(opened), 201)


def objection(error: BadInput) -> Response:
    """With its place apart, so that the page can show it by the figure that it is about."""
    parts = {"message": str(error), "place": error.place, "cause": error.cause}
    return as_json({"error": "bad input", **parts}, 400)


@router.get("/games/{game_id}")
async def view(opened: RealGame) -> Response:
    return as_json(view_of(opened))


@router.get("/games/{game_id}/roster")
async def roster(opened: RealGame) -> Response:
    return as_json({"state": opened.state, "men": roster_view(opened.game)})


@router.get("/games/{game_id}/log")
async def log(opened: RealGame) -> Response:
    return as_json({"lines": lines(opened.game.prepared, opened.game.events())})


@router.post("/games/{game_id}/actions")
async def act(
    opened: RealGame, action: Annotated[bodies.Action, Body(discriminator="do")]
) -> Response:
    opened.check_state(action.state)
    with opened.changing() as game:
        carry_out(action, Companion(game))
        return as_json(view_of(opened))


@router.post("/games/{game_id}/memos")
async def remember(opened: RealGame, memo: bodies.Memo) -> Response:
    opened.check_state(memo.state)
    with opened.changing() as game:
        Companion(game).remember(memo.note, memo.photo)
        return as_json(view_of(opened))


def carry_out(action: bodies.Action, companion: Companion) -> None:
    if companion.game.over and action.do != "undo":
        raise Refused("the game is over.")
    match action:
        case Answer():
            companion.answer(action.answer)
        case Plain(do="hand-over"):
            companion.hand_over()
        case Plain():
            companion.undo()
        case bodies.Correct():
            companion.correct(action.figure, action.condition)
        case bodies.Join():
            companion.join(action.man.as_entrant(), action.own)
        case bodies.ChangeMode():
            companion.change_mode(action.light)
        case bodies.ChangeRolls():
            companion.change_rolls(action.rolls)
        case bodies.CallOff():
            companion.call_off(action.winner)
