"""Several moves in a row toward one place."""

from lonehand.core.geometry import distance
from lonehand.core.tolerance import HAIR, within
from lonehand.shako.measured.board import Board
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.measured.mover import Mover, Stride, wary_gap
from lonehand.shako.soldiers import Activation


def journey(
    board: Board, act: Activation, x: float, y: float, part_way: bool
) -> tuple[list[Stride], bool]:
    """The moves that his actions allow toward a point, and whether they get him there.

    Unless he will go `part_way`, they are given up once it is plain that they cannot.
    """
    trial, spot = act.given_to(act.man), board.spot(act.man)
    strides: list[Stride] = []
    while trial.may_move():
        mover = Mover(board, spot, trial.actions, wary_gap(board))
        last = mover.to_point(x, y)
        if last is None and not part_way and not may_reach_later(mover, x, y):
            break
        stride = last or mover.toward(x, y, 0.0)
        if stride is None:
            break
        strides.append(stride)
        if last is not None:
            return strides, True
        trial.pay_for_move(stride.cost)
        spot = Spot(act.man, stride.x, stride.y)
    return strides, False


def may_reach_later(mover: Mover, x: float, y: float) -> bool:
    """Has he the actions for several moves, and would they be long enough?"""
    moves = mover.actions // min(mover.board.book.move_cost, mover.broken_cost)
    away = distance(mover.spot.x, mover.spot.y, x, y)
    return moves > 1 and within(away, moves * (mover.stick + HAIR))
