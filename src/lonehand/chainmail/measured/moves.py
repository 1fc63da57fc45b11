"""Men on the move: one at a time, or all together in small steps (10.4)."""

from typing import Final

from lonehand.chainmail.events import Turns
from lonehand.chainmail.field import STAND, Moved, Movement, Order
from lonehand.chainmail.measured.board import Board, Spot
from lonehand.chainmail.measured.plans import (
    allowance_for,
    cost_of_facing,
    cost_of_setting_off,
    plan_for,
    route_for,
)
from lonehand.chainmail.men import Man
from lonehand.core.events import Move
from lonehand.core.geometry import distance
from lonehand.core.referee import Referee
from lonehand.core.routes import BANK, Route
from lonehand.core.shapes import Point
from lonehand.core.tolerance import short_of, within

RUN_ON: Final = "run-on"


class Mover:
    """One man's move, and the part of it that the referee has not yet been told of."""

    def __init__(self, spot: Spot, order: Order, told: bool) -> None:
        self.spot = spot
        self.order = order
        self.spent = 0.0
        self.travelled = 0.0
        self.turning = 0.0
        self.arrived = False
        self.stopped = order.kind == STAND
        self.stopped_by: str | None = None
        self.route: Route | None = None
        self.start_x, self.start_y = spot.x, spot.y
        self._told = told
        self._turn_told = False
        self._untold = 0.0
        self._way: list[Point] = []
        self._through: list[str] = []

    def follow(self, route: Route, start: float, end: float) -> None:
        self.spot.go(route, end)
        self.travelled += end - start
        self.spent += route.cost(end) - route.cost(start)
        self.arrived = within(route.length, end)
        if self._told and end > start:
            self._untold += end - start
            self._way += [*route.bends(start, end), (self.spot.x, self.spot.y)]
            self.stopped_by = None
            for stretch in route.stretches:
                if stretch.start < end and stretch.end > start:
                    self._through += (
                        [] if stretch.ground.name in self._through else [stretch.ground.name]
                    )
                elif stretch.ground.crossing > 0.0 and within(abs(stretch.start - end), BANK):
                    self.stopped_by = stretch.ground.name

    def tell(self, referee: Referee, halfway: bool) -> None:
        order, spot = self.order, self.spot
        toward = None if order.foe is None else order.foe.id
        if self.turning > 0.0 and referee.listening and not self._turn_told:
            referee.tell(Turns(order.man.id, toward, self.turning, rule="2.2"))
            self._turn_told = True
        if self._way:
            rule = (
                "2.5"
                if order.kind == RUN_ON
                else "2.3"
                if self._through or self.stopped_by
                else "2.1"
            )
            referee.tell(
                Move(
                    order.man.id, spot.x, spot.y, self._way, self._untold, order.kind, toward,
                    self._through, "halfway" if halfway else self.stopped_by,
                    rule="10.7" if toward == order.man.drawn_to and order.kind != RUN_ON else rule,
                )
            )  # fmt: skip
            self._untold, self._way, self._through = 0.0, [], []
        self.start_x, self.start_y = spot.x, spot.y

    def end(self, board: Board, referee: Referee) -> Moved:
        order, spot = self.order, self.spot
        foes = board.in_melee_range(spot, spot.x, spot.y)
        if order.face is not None and not foes:
            cost = cost_of_facing(board, order, spot.x, spot.y, spot.dx, spot.dy)
            other = board.spots[order.face.id]
            spot.face(other.x, other.y)
            self.spent += cost
            if referee.listening:
                referee.tell(Turns(order.man.id, order.face.id, cost, rule="A8"))
        return Moved(order, self.spent, foes, self.arrived)


class MoveAlone(Movement):
    def __init__(self, board: Board, order: Order, referee: Referee) -> None:
        self._board = board
        self._plan = plan = plan_for(board, order)
        self._mover = Mover(board.spots[order.man.id], order, referee.listening)
        self._mover.spent = self._mover.turning = plan.turning
        if plan.route is not None:
            self._mover.follow(plan.route, 0.0, plan.travelled / 2.0)

    def under_way(self) -> list[Man]:
        man = self._mover.order.man
        return [man] if man.alive and self._plan.travelled > 0.0 else []

    def show(self, referee: Referee) -> None:
        self._mover.tell(referee, halfway=True)

    def finish(self, referee: Referee) -> list[Moved]:
        mover, plan = self._mover, self._plan
        if not mover.order.man.alive:
            return []
        if plan.route is not None:
            mover.follow(plan.route, plan.travelled / 2.0, plan.travelled)
        mover.tell(referee, halfway=False)
        return [mover.end(self._board, referee)]


class MoveTogether(Movement):
    """At each small step, every man heads for where his target now is."""

    def __init__(self, board: Board, orders: list[Order], referee: Referee) -> None:
        self._board = board
        self._movers = [
            Mover(board.spots[order.man.id], order, referee.listening) for order in orders
        ]
        self._held = [spot.man.foes > 0 for spot in board.spots]
        self._steps = board.book.simultaneous_steps
        for step in range(1, self._steps // 2 + 1):
            self._take_step(step)

    def under_way(self) -> list[Man]:
        return [
            mover.order.man
            for mover in self._movers
            if self._is_moving(mover) and mover.travelled > 0.0
        ]

    def held_up(self, man: Man) -> bool:
        return self._held[man.id]

    def show(self, referee: Referee) -> None:
        if referee.listening:
            self._tell(referee, halfway=True)

    def finish(self, referee: Referee) -> list[Moved]:
        for step in range(self._steps // 2 + 1, self._steps + 1):
            self._take_step(step)
        if referee.listening:
            self._tell(referee, halfway=False)
        return [mover.end(self._board, referee) for mover in self._movers if mover.order.man.alive]

    def _is_moving(self, mover: Mover) -> bool:
        man = mover.order.man
        return man.alive and not mover.stopped and not self._held[man.id]

    def _take_step(self, step: int) -> None:
        moving = [mover for mover in self._movers if self._is_moving(mover)]
        for mover in moving:
            foe = mover.order.foe
            mover.route = route_for(self._board, mover.order) if foe is None or foe.alive else None
        for mover in moving:
            if mover.route is None:
                mover.stopped = True
            elif not self._held[mover.order.man.id]:
                self._step_along(mover, mover.route, step)

    def _step_along(self, mover: Mover, route: Route, step: int) -> None:
        board, spot = self._board, mover.spot
        if step == 1:
            mover.spent = mover.turning = cost_of_setting_off(board, spot, route)
        earned = allowance_for(mover.order, mover.turning) * step / self._steps
        on_bank = step == self._steps and within(mover.travelled, spot.radius)
        farthest = route.reach(
            max(earned + mover.turning - mover.spent, 0.0), spot.radius if on_bank else -1.0
        )
        travelled = board.first_meeting(spot, route, farthest)
        mover.follow(route, 0.0, travelled)
        for way in board.in_melee_range(spot, spot.x, spot.y):
            self._held[way.foe.id] = self._held[spot.man.id] = True
        if mover.arrived and mover.order.foe is None:
            mover.stopped = True

    def _tell(self, referee: Referee, halfway: bool) -> None:
        """In an order that never shows a man arriving where another has yet to leave."""
        untold = list(self._movers)
        while untold:
            free = [mover for mover in untold if not any(blocks(other, mover) for other in untold)]
            for mover in free or list(untold):
                mover.tell(referee, halfway and self._is_moving(mover))
                untold.remove(mover)


def blocks(other: Mover, mover: Mover) -> bool:
    apart = distance(other.start_x, other.start_y, mover.spot.x, mover.spot.y)
    return other is not mover and short_of(apart, other.spot.radius + mover.spot.radius)


def run_straight_on(board: Board, man: Man, referee: Referee) -> Moved:
    """2.5: he keeps the direction of his charge. 10.5: he stops at an obstacle."""
    spot = board.spots[man.id]
    route = spot.ways.straight(spot.x, spot.y, spot.run_x, spot.run_y, man.charge_left)
    mover = Mover(spot, Order(man, RUN_ON), referee.listening)
    mover.follow(route, 0.0, board.first_meeting(spot, route, route.length))
    if mover.arrived and short_of(route.length, man.charge_left):
        mover.stopped_by = "obstacle"
    mover.tell(referee, halfway=False)
    return mover.end(board, referee)
