"""One man on the move."""

from mypy_extensions import mypyc_attr

from lonehand.chainmail.events import Turns
from lonehand.chainmail.field import RUN_ON, SPLIT, STAND, Moved, Movement, Order
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.elbow_room import short_of_friends, stopping_place
from lonehand.chainmail.measured.fire import may_aim_at
from lonehand.chainmail.measured.gateways import is_at_gate
from lonehand.chainmail.measured.plans import (
    cost_of_facing,
    plan_for,
)
from lonehand.chainmail.measured.trail import Trail
from lonehand.chainmail.men import Man
from lonehand.core.referee import Referee
from lonehand.core.routes import Leg, Route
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
        self.was_halfway = False
        self.behind_a_friend = False
        self.allowance = 0.0
        self.first_step = 1
        self.uphill = False
        self.horse = order.man.kit.bearing.horse
        self.heading: Leg | None = None
        self.start_x, self.start_y = spot.x, spot.y
        self.trail = Trail(spot, order) if told else None

    def follow(self, route: Route, start: float, end: float) -> None:
        self._board.go(self.spot, route, end)
        self.travelled += end - start
        self.spent += route.cost(end) - route.cost(start)
        self.arrived = within(route.length, end)
        self.uphill = self.uphill or (len(route.stretches) > 0 and route.climbs(start, end))
        if self.trail is not None and end > start:
            self.trail.extend(route, start, end)

    def is_down(self) -> bool:
        """Has he been shot, or had his horse shot under him?"""
        man = self.order.man
        return not man.alive or man.kit.bearing.horse is not self.horse

    def tell(self, referee: Referee, halfway: bool) -> None:
        if self.trail is not None:
            self.trail.tell(self.turning, referee, halfway)
        self.start_x, self.start_y = self.spot.x, self.spot.y

    def end(self, referee: Referee) -> Moved:
        board, order, spot = self._board, self.order, self.spot
        foes = board.in_melee_range(spot, spot.x, spot.y)
        if order.gate is not None:
            self.arrived = is_at_gate(board, spot, spot.x, spot.y, order.gate.id)
        if order.face is not None and not self.is_down() and all(way.foe.busy for way in foes):
            cost = cost_of_facing(board, order, spot.x, spot.y, spot.dx, spot.dy)
            other = board.spots[order.face.id]
            spot.face(other.x, other.y)
            self.spent += cost
            if referee.listening:
                referee.tell(Turns(order.man.id, order.face.id, cost, rule="A8"))
        moved = Moved(order, self.spent, foes, self.arrived and not self.is_down())
        moved.uphill = self.uphill
        return moved


@mypyc_attr(free_list_len=1)
class MoveAlone(Movement):
    def __init__(self, board: Board, order: Order, referee: Referee) -> None:
        self._board = board
        self._plan = plan = plan_for(board, order)
        self._mover = Mover(board, order, referee.listening)
        self._mover.spent = self._mover.turning = plan.turning
        self._paused = False
        # 4.9: a split move has its own pause, at which he can be shot at.
        self._half = plan.travelled if order.then == SPLIT else plan.travelled / 2.0
        if board.book.between_sides and plan.route is not None:
            self._half = short_of_friends(board, self._mover.spot, plan.route, self._half)

    def go_on(self) -> bool:
        route = self._plan.route
        if self._paused or (route is None and self._mover.order.then != SPLIT):
            return False
        if route is not None:
            self._mover.follow(route, 0.0, self._half)
        self._paused = True
        return True

    def halfway(self) -> list[Man]:
        mover = self._mover
        passes = self._plan.travelled > 0.0 or mover.order.then == SPLIT
        return [mover.order.man] if passes and not mover.is_down() else []

    def may_pass_by(self, man: Man) -> bool:
        return may_aim_at(self._board.spots[man.id], self._mover.spot)

    def show(self, referee: Referee) -> None:
        self._mover.tell(referee, halfway=True)

    def finish(self, referee: Referee) -> list[Moved]:
        mover, plan = self._mover, self._plan
        if not mover.order.man.alive:
            return []
        if plan.route is not None and not mover.is_down():
            mover.follow(plan.route, self._half, plan.travelled)
        mover.tell(referee, halfway=False)
        return [mover.end(referee)]


def run_straight_on(board: Board, man: Man, referee: Referee) -> Moved:
    """2.5: he keeps the direction of his charge. 10.5: he stops at an obstacle."""
    spot = board.spots[man.id]
    route = spot.ways.straight(spot.x, spot.y, spot.run_x, spot.run_y, man.charge_left)
    mover = Mover(board, Order(man, RUN_ON), referee.listening)
    mover.follow(route, 0.0, stopping_place(board, spot, route, route.length))
    if mover.trail is not None and mover.arrived and short_of(route.length, man.charge_left):
        mover.trail.stopped_by = "obstacle"
    mover.tell(referee, halfway=False)
    return mover.end(referee)
