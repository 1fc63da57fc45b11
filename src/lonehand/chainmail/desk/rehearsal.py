"""An order carried out by the rules themselves, on a copy of the arena."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.field import Order
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.men import Man
from lonehand.chainmail.movement import carry_out
from lonehand.chainmail.onlooker import Onlooker
from lonehand.chainmail.orders import MoveQuestion
from lonehand.core.desk import Ghost
from lonehand.core.events import Move


def field_of(arena: Arena) -> MeasuredField:
    assert isinstance(arena.field, MeasuredField)
    return arena.field


def board_of(arena: Arena) -> Board:
    return field_of(arena).board


class Rehearsal:
    """Nobody shoots, and no other man moves without an order among the `others`.

    `arena` and `man` are the copies, as the move leaves them.
    """

    def __init__(self, question: MoveQuestion, order: Order, *others: Order) -> None:
        self.order = order
        self.arena = question.arena.clone()
        self.man = self.arena.men[order.man.id]
        self.spot = board_of(self.arena).spots[self.man.id]
        self.seen = Onlooker()
        orders = sorted([order, *others], key=lambda each: each.man.id)
        orders = [given_in(self.arena, each) for each in orders]
        carry_out(self.arena, orders, self.seen, together=question.secret)

    def moves(self) -> list[Move]:
        return [move for move in self.seen.moves if move.figure == self.man.id]

    def ghosts(self) -> list[Ghost]:
        way = [point for move in self.moves() for point in move.way]
        return [Ghost(self.man.id, way)] if way else []

    def distance(self) -> float:
        return sum((move.distance for move in self.moves()), 0.0)

    def met(self) -> list[Man]:
        """Those now in melee range: the man he made for, and then the nearest."""
        foes = [bout.foe_of(self.man) for bout in self.arena.bouts if bout.has(self.man)]
        aim = None if self.order.foe is None else self.order.foe.id
        return sorted(foes, key=lambda foe: foe.id != aim)


def given_in(arena: Arena, order: Order) -> Order:
    """The same order, among the men of that arena."""

    def twin(man: Man | None) -> Man | None:
        return None if man is None else arena.men[man.id]

    same = Order(arena.men[order.man.id], order.kind, twin(order.foe), order.most)
    same.place, same.heap, same.shoots = order.place, order.heap, order.shoots
    same.face = twin(order.face)
    return same
