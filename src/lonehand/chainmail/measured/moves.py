"""One man on the move."""

from mypy_extensions import mypyc_attr

from lonehand.chainmail.events import Turns
from lonehand.chainmail.field import RUN_ON, STAND, Moved, Movement, Order
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.fire import may_aim_at
from lonehand.chainmail.measured.plans import (
    cost_of_facing,
    plan_for,
)
from lonehand.chainmail.measured.trail import Trail
from lonehand.chainmail.men import Man
from lonehand.core.referee import Referee
from lonehand.core.routes import Route
from lonehand.core.tolerance import short_of, within


@mypyc_attr(free_list_len=1)
class Mover:
    """One man's move. It leaves a `trail` only if there is somebody to tell."""

    def __init__(self, board: Board, order: Order, told: bool) -> None:
        self._board = board
        self.spot = spot = board.spots[order.man.id]
        self.order = order
        self.spent = 0.0
        self.travelled = 0.0
        self.turning = 0.0
        self.arrived = False
        self.stopped = order.kind == STAND
        self.route: Route | None = None
        self.half = 0.0
        self.start_x, self.start_y = spot.x, spot.y
        self.trail = Trail(spot, order) if told else None

    def follow(self, route: Route, start: float, end: float) -> None:
        self._board.go(self.spot, route, end)
        self.travelled += end - start
        self.spent += route.cost(end) - route.cost(start)
        self.arrived = within(route.length, end)
        if self.trail is not None and end > start:
            self.trail.extend(route, start, end)

    def tell(self, referee: Referee, halfway: bool) -> None:
        if self.trail is not None:
            self.trail.tell(self.turning, referee, halfway)
        self.start_x, self.start_y = self.spot.x, self.spot.y

    def end(self, referee: Referee) -> Moved:
        board, order, spot = self._board, self.order, self.spot
        foes = board.in_melee_range(spot, spot.x, spot.y)
        if order.face is not None and not foes:
            cost = cost_of_facing(board, order, spot.x, spot.y, spot.dx, spot.dy)
            other = board.spots[order.face.id]
            spot.face(other.x, other.y)
            self.spent += cost
            if referee.listening:
                referee.tell(Turns(order.man.id, order.face.id, cost, rule="A8"))
        return Moved(order, self.spent, foes, self.arrived)


@mypyc_attr(free_list_len=1)
class MoveAlone(Movement):
    def __init__(self, board: Board, order: Order, referee: Referee) -> None:
        self._board = board
        self._plan = plan = plan_for(board, order)
        self._mover = Mover(board, order, referee.listening)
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

    def may_pass_by(self, man: Man) -> bool:
        return may_aim_at(self._board.spots[man.id], self._mover.spot)

    def show(self, referee: Referee) -> None:
        self._mover.tell(referee, halfway=True)

    def finish(self, referee: Referee) -> list[Moved]:
        mover, plan = self._mover, self._plan
        if not mover.order.man.alive:
            return []
        if plan.route is not None:
            mover.follow(plan.route, plan.travelled / 2.0, plan.travelled)
        mover.tell(referee, halfway=False)
        return [mover.end(referee)]


def run_straight_on(board: Board, man: Man, referee: Referee) -> Moved:
    """2.5: he keeps the direction of his charge. 10.5: he stops at an obstacle."""
    spot = board.spots[man.id]
    route = spot.ways.straight(spot.x, spot.y, spot.run_x, spot.run_y, man.charge_left)
    mover = Mover(board, Order(man, RUN_ON), referee.listening)
    mover.follow(route, 0.0, board.first_meeting(spot, route, route.length))
    if mover.trail is not None and mover.arrived and short_of(route.length, man.charge_left):
        mover.trail.stopped_by = "obstacle"
    mover.tell(referee, halfway=False)
    return mover.end(referee)
