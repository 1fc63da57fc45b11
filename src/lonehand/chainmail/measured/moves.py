"""One man on the move."""

from lonehand.chainmail.events import Turns
from lonehand.chainmail.field import RUN_ON, STAND, Moved, Movement, Order
from lonehand.chainmail.measured.board import Board, Spot
from lonehand.chainmail.measured.plans import (
    cost_of_facing,
    plan_for,
)
from lonehand.chainmail.men import Man
from lonehand.core.events import Move
from lonehand.core.referee import Referee
from lonehand.core.routes import BANK, Route
from lonehand.core.shapes import Point
from lonehand.core.tolerance import short_of, within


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
        self.half = 0.0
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
                    rule="10.7" if order.drawn else rule,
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
        self._paused = False

    def go_on(self) -> bool:
        if self._paused or self._plan.route is None:
            return False
        self._mover.follow(self._plan.route, 0.0, self._plan.travelled / 2.0)
        self._paused = True
        return True

    def halfway(self) -> list[Man]:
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
