"""Turn 1, when all move at once (10.4)."""

from lonehand.chainmail.field import Moved, Movement, Order
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.fire import may_aim_at
from lonehand.chainmail.measured.moves import Mover
from lonehand.chainmail.measured.plans import allowance_for, cost_of_setting_off, route_for
from lonehand.chainmail.men import Man
from lonehand.core.geometry import distance
from lonehand.core.referee import Referee
from lonehand.core.routes import Route
from lonehand.core.tolerance import short_of, within


class MoveTogether(Movement):
    """At each small step, every man heads for where his target now is.

    A man is halfway when he has covered half of the move that lay before him at the start (R5).
    """

    def __init__(self, board: Board, orders: list[Order], referee: Referee) -> None:
        self._board = board
        self._movers = [Mover(board, order, referee.listening) for order in orders]
        self._held = [spot.man.foes > 0 for spot in board.spots]
        self._steps = board.book.simultaneous_steps
        self._step = 0
        self._halfway: list[Mover] = []

    def go_on(self) -> bool:
        self._halfway = []
        while self._step < self._steps and not self._halfway:
            self._take_step()
        return len(self._halfway) > 0

    def halfway(self) -> list[Man]:
        return [mover.order.man for mover in self._halfway if self._is_moving(mover)]

    def may_pass_by(self, man: Man) -> bool:
        spot = self._board.spots[man.id]
        return any(may_aim_at(spot, mover.spot) for mover in self._halfway)

    def held_up(self, man: Man) -> bool:
        return self._held[man.id]

    def show(self, referee: Referee) -> None:
        if referee.listening:
            self._tell([mover for mover in self._halfway if self._is_moving(mover)], referee)

    def finish(self, referee: Referee) -> list[Moved]:
        if referee.listening:
            self._halfway = []
            self._tell(self._movers, referee)
        return [mover.end(referee) for mover in self._movers if mover.order.man.alive]

    def _is_moving(self, mover: Mover) -> bool:
        man = mover.order.man
        return man.alive and not mover.stopped and not self._held[man.id]

    def _take_step(self) -> None:
        self._step += 1
        moving = [mover for mover in self._movers if self._is_moving(mover)]
        for mover in moving:
            foe = mover.order.foe
            mover.route = route_for(self._board, mover.order) if foe is None or foe.alive else None
        for mover in moving:
            if mover.route is None:
                mover.stopped = True
            elif not self._held[mover.order.man.id]:
                self._step_along(mover, mover.route)

    def _step_along(self, mover: Mover, route: Route) -> None:
        board, spot, last = self._board, mover.spot, self._step == self._steps
        if self._step == 1:
            mover.spent = mover.turning = cost_of_setting_off(board, spot, route)
            mover.half = route.reach(allowance_for(mover.order, mover.turning), spot.radius) / 2.0
        earned = allowance_for(mover.order, mover.turning) * self._step / self._steps
        bank = spot.radius if last and within(mover.travelled, spot.radius) else -1.0
        farthest = route.reach(max(earned + mover.turning - mover.spent, 0.0), bank)
        to_half = mover.half - mover.travelled
        if not last and short_of(0.0, to_half) and within(to_half, farthest):
            farthest = to_half
            self._halfway.append(mover)
        if board.has_room(spot, farthest):
            mover.follow(route, 0.0, farthest)
        else:
            mover.follow(route, 0.0, board.first_meeting(spot, route, farthest))
            for way in board.in_melee_range(spot, spot.x, spot.y):
                self._held[way.foe.id] = self._held[spot.man.id] = True
        if mover.arrived and mover.order.foe is None:
            mover.stopped = True

    def _tell(self, movers: list[Mover], referee: Referee) -> None:
        """In an order that never shows a man arriving where another has yet to leave."""
        told: list[Mover] = []
        for mover in movers:
            self._tell_after_blockers(mover, told, referee)

    def _tell_after_blockers(self, mover: Mover, told: list[Mover], referee: Referee) -> None:
        if mover not in told:
            told.append(mover)
            for other in self._movers:
                apart = distance(other.start_x, other.start_y, mover.spot.x, mover.spot.y)
                if short_of(apart, other.spot.radius + mover.spot.radius):
                    self._tell_after_blockers(other, told, referee)
            mover.tell(referee, halfway=mover in self._halfway)
