"""The board under a battle, and the battle as some moves would leave it."""

from lonehand.shako.battle import Battle
from lonehand.shako.field import UNASKED
from lonehand.shako.measured.board import Board
from lonehand.shako.measured.field import MeasuredField
from lonehand.shako.measured.mover import Stride, make
from lonehand.shako.soldiers import Activation

Moves = list[tuple[Activation, Stride]]


def board_of(battle: Battle) -> Board:
    assert isinstance(battle.field, MeasuredField)
    return battle.field.board


def after(battle: Battle, moves: Moves) -> Battle:
    """A copy in which they are made and paid for, as if any free hacks had missed."""
    twin = battle.clone()
    for act, stride in moves:
        own = twin.acting[battle.acting.index(act)]
        own.actions -= own.leaving_cost()
        make(board_of(twin), own, stride, UNASKED)
    return twin
