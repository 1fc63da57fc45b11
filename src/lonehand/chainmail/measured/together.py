"""Moves that are all made at once (1.5, 10.4)."""

from lonehand.chainmail.field import CHARGE, SPLIT, Moved, Movement, Order
from lonehand.chainmail.measured.board import COS_45, Board
from lonehand.chainmail.measured.elbow_room import stopping_place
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
    One who has only half a move, and `then` more to do, makes it in the first half of the steps.
    """

    def __init__(self, board: Board, orders: list[Order], referee: Referee) -> None:
        self._board = board
        self._movers = [Mover(board, order, referee.listening) for order in orders]
        self._held = [spot.man.foes > 0 for spot in board.spots]
        self._steps = board.book.simultaneous_steps
        self._step = 0
        self._halfway: list[Mover] = []
        self._pausing: list[Mover] = []

    def go_on(self) -> bool:
        self._halfway, self._pausing = [], []
        while self._step < self._steps and not self._halfway:
            self._take_step()
            if self._step == self._steps // 2:
                self._pausing = [mover for mover in self._movers if mover.order.then]
                self._halfway += self._pausing
        return len(self._halfway) > 0

    def pausing(self, referee: Referee) -> list[Moved]:
        if not self._pausing:
            return []
        if referee.listening:
            self._tell(self._movers, referee)
        self._movers = [mover for mover in self._movers if mover not in self._pausing]
        return [mover.end(referee) for mover in self._pausing if mover.order.man.alive]

    def take_up(self, order: Order, referee: Referee) -> None:
        self._movers.append(Mover(self._board, order, referee.listening))
        self._movers[-1].first_step = self._step + 1

    def halfway(self) -> list[Man]:
        return [mover.order.man for mover in self._halfway if self._is_in_passing(mover)]

    def may_pass_by(self, man: Man) -> bool:
        spot = self._board.spots[man.id]
        return any(may_aim_at(spot, mover.spot) for mover in self._halfway)

    def held_up(self, man: Man) -> bool:
        return self._held[man.id]

    def show(self, referee: Referee) -> None:
        if referee.listening:
            self._tell([mover for mover in self._halfway if self._is_in_passing(mover)], referee)

    def finish(self, referee: Referee) -> list[Moved]:
        if referee.listening:
            self._halfway = []
            self._tell(self._movers, referee)
        return [mover.end(referee) for mover in self._movers if mover.order.man.alive]

    def _is_moving(self, mover: Mover) -> bool:
        return not (mover.is_down() or mover.stopped or self._held[mover.order.man.id])

    def _is_in_passing(self, mover: Mover) -> bool:
        """4.9: he can be shot at in his pause."""
        if mover.order.then:
            passes = mover.travelled > 0.0 or mover.order.then == SPLIT
            return passes and not (mover.is_down() or self._held[mover.order.man.id])
        return self._is_moving(mover)

    def _take_step(self) -> None:
        self._step += 1
        moving = [mover for mover in self._movers if self._is_moving(mover)]
        while moving:  # One who is kept back by a friend closes up, once the friend has gone on.
            self._step_together(moving)
            kept_back = [
                mover for mover in moving if mover.behind_a_friend and self._is_moving(mover)
            ]
            moving = kept_back if len(kept_back) < len(moving) else []

    def _step_together(self, moving: list[Mover]) -> None:
        for mover in moving:
            foe = mover.order.foe
            mover.route = route_for(self._board, mover.order) if foe is None or foe.alive else None
        for mover in moving:
            if mover.route is None or swerves(mover, mover.route):
                mover.stopped = True
            elif not self._held[mover.order.man.id]:
                self._step_along(mover, mover.route)

    def _step_along(self, mover: Mover, route: Route) -> None:
        board, spot, order, last = self._board, mover.spot, mover.order, self._step == self._steps
        if mover.heading is None:
            mover.heading = route.first
            mover.spent = mover.turning = cost_of_setting_off(board, spot, route)
            mover.allowance = allowance_for(board, order, route, mover.turning)
            if order.share() == 1.0:
                mover.half = route.reach(mover.allowance, spot.radius) / 2.0
        steps = (self._steps // 2 if order.then else self._steps) - mover.first_step + 1
        earned = mover.allowance * (self._step - mover.first_step + 1) / steps
        crosses = last and order.share() == 1.0 and within(mover.travelled, spot.radius)
        bank = spot.radius if crosses else -1.0
        farthest = route.reach(max(earned + mover.turning - mover.spent, 0.0), bank)
        to_half = mover.half - mover.travelled
        if not (last or mover.was_halfway) and short_of(0.0, to_half) and within(to_half, farthest):
            farthest, mover.was_halfway = to_half, board.book.between_sides
            self._halfway.append(mover)
        if not board.book.between_sides and board.has_room(spot, farthest):
            mover.follow(route, 0.0, farthest)
        else:
            stop = stopping_place(board, spot, route, farthest)
            mover.behind_a_friend = board.book.between_sides and short_of(stop, farthest)
            mover.follow(route, 0.0, stop)
            for way in board.in_melee_range(spot, spot.x, spot.y):
                if not way.foe.busy:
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


def swerves(mover: Mover, route: Route) -> bool:
    """2.4: a mounted charge follows its man by 45 degrees at most."""
    first, leg = mover.heading, route.first
    if first is None or mover.horse is None or mover.order.kind != CHARGE or leg.length == 0.0:
        return False
    return not within(COS_45, first.dx * leg.dx + first.dy * leg.dy)
