"""The routes of one game in play."""

from typing import Annotated

from fastapi import APIRouter, Body, Response

from lonehand.core.errors import Refused
from lonehand.game import hints, overrides
from lonehand.game.scene import scene_of
from lonehand.game.session import Game
from lonehand.web import bodies
from lonehand.web.panels import preview_of
from lonehand.web.replies import as_json, as_picture
from lonehand.web.shelf import AnyGame, TheGame
from lonehand.web.views import table_view, view_of

router = APIRouter(prefix="/games/{game_id}")


@router.get("")
async def view(opened: TheGame) -> Response:
    return as_json(view_of(opened))


@router.get("/table")
async def table(opened: TheGame) -> Response:
    return as_json(table_view(opened.game.prepared, opened.game.record.header.seed))


@router.get("/picture")
async def picture(opened: TheGame) -> Response:
    prepared = opened.game.prepared
    return as_picture(prepared, scene_of(prepared, opened.game.view))


@router.post("/previews")
async def preview(
    opened: TheGame, wish: Annotated[bodies.Wish, Body(discriminator="of")]
) -> Response:
    opened.check_state(wish.state)
    return as_json(preview_of(opened.game, wish))


@router.post("/hints")
async def hint(opened: AnyGame, about: bodies.AboutAGame) -> Response:
    game = opened.game
    opened.check_state(about.state)
    hints.question_for_a_hint(game)
    advised = await opened.adviser.advise(game)
    opened.check_state(about.state)  # Other requests were answered meanwhile.
    question = hints.question_for_a_hint(game)
    offer = game.prepared.ruleset.desk.offer(question, game.view, advised.text)
    return as_json({"offer": offer, "reason": advised.reason})


@router.post("/actions")
async def act(
    opened: TheGame, action: Annotated[bodies.Action, Body(discriminator="do")]
) -> Response:
    opened.check_state(action.state)
    with opened.changing() as game:
        settled = game.record.settled
        carry_out(action, game)
        return as_json(view_of(opened, min(settled, game.record.settled)))


def carry_out(action: bodies.Action, game: Game) -> None:
    if game.over and action.do != "undo":
        raise Refused("the game is over.")
    match action:
        case bodies.Answer():
            game.answer(action.answer)
            game.advance("step")
        case bodies.Advance() if game.question is not None:
            raise Refused("the game waits for your answer.")
        case bodies.Advance():
            game.advance(action.pace)
        case bodies.Plain(do="hand-over"):
            game.hand_over()
            game.advance("step")
        case bodies.Plain():
            game.undo()
            game.find_question()
        case bodies.SetDown():
            overrides.set_down(game, bodies.RULINGS[action.do], action.as_recorded())
        case bodies.ChangeState():
            overrides.change_state(game, action.figure, action.condition)
        case bodies.TakeOrder():
            overrides.take_next_order(game, action.side)
        case bodies.ChangeSeat():
            overrides.change_seat(game, action.side, action.player)
        case bodies.ChangeDice():
            game.change_dice(action.dice)
