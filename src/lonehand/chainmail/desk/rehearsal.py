"""An order carried out by the rules themselves, on a copy of the arena."""

from copy import copy

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.battle.joining import JoinQuestion, join
from lonehand.chainmail.battle.moves import as_it_now_stands
from lonehand.chainmail.battle.orders import SideMoveQuestion
from lonehand.chainmail.field import JOIN, STAND, Order, Shot
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.men import Man
from lonehand.chainmail.movement import carry_out
from lonehand.chainmail.onlooker import Onlooker
from lonehand.chainmail.orders import MoveQuestion
from lonehand.core.desk import Ghost
from lonehand.core.events import Move

ELBOWS = 2.0
"""Friends whose moves end further apart than this are not in each other's way."""


def field_of(arena: Arena) -> MeasuredField:
    assert isinstance(arena.field, MeasuredField)
    return arena.field


def board_of(arena: Arena) -> Board:
    return field_of(arena).board


class Rehearsal:
    """Nobody shoots, and no other man moves without an order among the `others`.

    Where all move at once, so do the friends who have been sent to the same place. `arena` and
    `man` are the copies, as the move leaves them.
    """

    def __init__(self, question: MoveQuestion | JoinQuestion, order: Order, *others: Order) -> None:
        self.arena = arena = question.arena.clone()
        self.seen = Onlooker()
        self._follow(order)
        orders = [order, *others]
        if isinstance(question, SideMoveQuestion):
            orders = [*in_the_way(question, orders), *orders]
        elif not arena.armies:
            orders.sort(key=lambda each: each.man.id)
        orders = [given_in(arena, each) for each in orders]
        if order.kind == JOIN and order.foe is not None:
            join(arena, self.man, arena.men[order.foe.id], self.seen)
        elif question.secret:
            arena.mark_the_busy()
            carry_out(arena, orders, self.seen, together=True)
        else:
            for each in orders:
                carry_out(arena, [as_it_now_stands(arena, each)], self.seen, together=False)

    def _follow(self, order: Order) -> None:
        self.order = order
        self.man = self.arena.men[order.man.id]
        self.spot = board_of(self.arena).spots[self.man.id]

    def of(self, order: Order) -> "Rehearsal":
        """The same, as it goes for one of the others."""
        twin = copy(self)
        twin._follow(order)
        return twin

    def shots_on_the_way(self) -> list[Shot]:
        """At him, one for each shooter (4.8)."""
        shots = [shot for shot in self.seen.passing if shot.target is self.man]
        return list({shot.shooter.id: shot for shot in reversed(shots)}.values())[::-1]

    def moves(self) -> list[Move]:
        return [move for move in self.seen.moves if move.figure == self.man.id]

    def ghosts(self) -> list[Ghost]:
        way = [point for move in self.moves() for point in move.way]
        return [Ghost(self.man.id, way)] if way else []

    def distance(self) -> float:
        return sum((move.distance for move in self.moves()), 0.0)

    def met(self) -> list[Man]:
        """Those now in melee range: the man he made for, and then the nearest."""
        foes = self.arena.in_melee_with(self.man)
        aim = None if self.order.foe is None else self.order.foe.id
        return sorted(foes, key=lambda foe: foe.id != aim)


def in_the_way(question: SideMoveQuestion, orders: list[Order]) -> list[Order]:
    """Of the orders already given, those that may take these men's places or give up their own."""
    field, men = field_of(question.arena), [order.man for order in orders]
    given = [each for each in question.given if each.kind != STAND and each.man not in men]
    ends = [field.spot_after(order) for order in orders] if given else []
    return [
        each
        for each in given
        if any(
            spot.gap_to(end) < ELBOWS
            for spot in (field.spot(each.man), field.spot_after(each))
            for end in ends
        )
    ]


def given_in(arena: Arena, order: Order) -> Order:
    """The same order, among the men of that arena."""

    def twin(man: Man | None) -> Man | None:
        return None if man is None else arena.men[man.id]

    same = Order(arena.men[order.man.id], order.kind, twin(order.foe), order.most)
    same.place, same.heap, same.shoots = order.place, order.heap, order.shoots
    same.face, same.then, same.gate = twin(order.face), order.then, order.gate
    return same
