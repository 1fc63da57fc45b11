"""The player steps outside the game: he deploys, rules as umpire (U1), or changes seats."""

from dataclasses import replace
from typing import Literal

from lonehand.core import names
from lonehand.core.errors import Refused
from lonehand.core.recording import HUMAN
from lonehand.game.entries import Place, Ruling
from lonehand.game.kinds import pick_kind
from lonehand.game.placing import Placing
from lonehand.game.rulings import placing_in, state_ruling
from lonehand.game.seating import DeployQuestion
from lonehand.game.session import Game


def placing_by_hand(game: Game, kind: Literal["deploy", "move"], figures: list[int]) -> Placing:
    """Raises Refused if these men cannot be picked up now."""
    if kind == "deploy" and not isinstance(game.question, DeployQuestion):
        raise Refused("men are deployed only before the battle begins.")
    placing = placing_in(game.prepared, game.checkpoint.state, deploying=kind == "deploy")
    for figure in placing.lifted(figures):
        if kind == "deploy" and figure.side not in game.human_sides():
            raise Refused(f"{figure.name} is not yours to deploy.")
    return placing


def set_down(game: Game, kind: Literal["deploy", "move"], places: list[Place]) -> None:
    placing_by_hand(game, kind, [place.figure for place in places])
    game.rule(Ruling(kind, places))


def change_state(game: Game, figure: int, condition: str) -> None:
    game.rule(state_ruling(figure, condition, game.prepared, game.checkpoint.state))


def take_next_order(game: Game, side: str) -> None:
    """The game will stop where this side's bot would next give an order."""
    seats, side = game.roles.seats, side_in_play(game, side)
    if seats.kind(side) == HUMAN:
        raise Refused(f"you give every order for {side} already.")
    note = f"You will give the next order for {side}, as umpire."
    game.withdraw_secret_answer(side)
    game.rule(Ruling("seats", note=note), replace(seats, umpired=side, order_begun=False))


def change_seat(game: Game, side: str, kind: str) -> None:
    seats, side = game.roles.seats, side_in_play(game, side)
    kind = pick_kind(game.prepared.ruleset, kind)
    if seats.umpired == side:
        seats = replace(seats, umpired="", order_begun=False)
    seats = replace(seats, players=seats.players | {side: kind}, to_pick=False)
    note = f"You now play {side}." if kind == HUMAN else f"The bot {kind} now plays {side}."
    game.withdraw_secret_answer(side)
    game.rule(Ruling("seats", note=note), seats)


def side_in_play(game: Game, name: str) -> str:
    sides = game.view.sides()
    side = names.pick(name, sides, "side")
    if game.over or not game.view.in_play(sides.index(side)):
        raise Refused("the game is over." if game.over else f"{side} is out of the fight.")
    return side
