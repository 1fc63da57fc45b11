"""The few ways of moving that are worth weighing, out of all that a man could make."""

from typing import Final

from lonehand.core.compass import heading, turned
from lonehand.core.geometry import NEVER, distance
from lonehand.core.tolerance import within
from lonehand.players.tactician.squad.posts import Scout
from lonehand.players.tactician.squad.weights import HURRIED, THOROUGH
from lonehand.shako.measured.journeys import journey
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.measured.mover import Mover, Stride, wary_gap
from lonehand.shako.measured.nooks import Nook
from lonehand.shako.soldiers import GROUP_MOVE, Activation

MARGIN: Final = 1.5
"""In mm. A move is written in whole mm, and must still do what it was chosen for."""
ALL_ROUND: Final = (0, 2, -2, 4, -4, 6, -6, 9, -9, 12)
"""Headings, in the compass's steps from the closest enemy."""
STRAIGHT_BACK: Final = (12,)


class Walk:
    """Moves in a row, the actions that they `cost`, and the `spot` where they end."""

    def __init__(self, strides: list[Stride], cost: int, spot: Spot) -> None:
        self.strides = strides
        self.cost = cost
        self.spot = spot


class Walks:
    """The first is to stay. In a hurry only attacks and errands are tried; if thorough, cover too."""

    def __init__(self, scout: Scout, act: Activation, care: int) -> None:
        thorough = care == THOROUGH
        self.scout = scout
        self.board = scout.seen.board
        self.act = act
        self.spot = scout.me.spot
        self.thorough = thorough
        self.found = [Walk([], 0, self.spot)]
        if not act.may_move() or (act.man.foes and not thorough):
            return
        self._trial = act.given_to(act.man)
        self._trial.actions -= act.leaving_cost()
        self._reach = scout.me.stick * (self._trial.actions // act.book.move_cost)
        if care == HURRIED:
            self._in_a_hurry()
            return
        self._charges()
        self._advances()
        self._retreats()
        if thorough or act.task == GROUP_MOVE:
            self._to_the_ranks()
        if thorough:
            self._to_cover()

    def _in_a_hurry(self) -> None:
        scout, spot = self.scout, self.spot
        firearm = spot.man.profile.firearm
        shot = firearm.band.mm if firearm is not None and spot.man.is_loaded() else 0.0
        if spot.gap_to(scout.quarry) < self._reach - scout.me.stick + max(shot, 1.0) * 1.5:
            self._charges()
        if scout.errand is not None and (
            scout.errand.prize > 0.0 or scout.errand.pull > scout.weights.errand
        ):
            self._on_his_errand()

    def _add(self, strides: list[Stride]) -> None:
        """The whole of it, and each part from its start."""
        cost = self.act.leaving_cost()
        for made, stride in enumerate(strides):
            cost += stride.cost
            if not self._is_known(stride, cost):
                self.found.append(
                    Walk(strides[: made + 1], cost, Spot(self.act.man, stride.x, stride.y))
                )

    def _is_known(self, stride: Stride, cost: int) -> bool:
        for walk in self.found:
            if (
                walk.cost <= cost
                and abs(walk.spot.x - stride.x) + abs(walk.spot.y - stride.y) < 0.01
            ):
                return True
        return False

    def _head_for(self, x: float, y: float) -> None:
        board, radius = self.board, self.spot.radius
        x, y = board.table.nearest_on(x, y, radius)
        if board.table.obstacle_at(x, y, radius) is None:
            self._add(journey(board, self._trial, x, y, part_way=True)[0])

    def _close_with(self, other: Spot, to_fight: bool) -> None:
        """The last move is into contact, if he gets so far."""
        trial, spot = self._trial.given_to(self.act.man), self.spot
        strides: list[Stride] = []
        while trial.may_move():
            last = (
                Mover(self.board, spot, trial.actions, 0.0).into_contact(other)
                if to_fight
                else None
            )
            wary = Mover(self.board, spot, trial.actions, wary_gap(self.board))
            stride = last or wary.up_to(other, wary_gap(self.board))
            if stride is None:
                break
            strides.append(stride)
            if last is not None:
                last.made_as("charges", other.man)
                break
            trial.pay_for_move(stride.cost)
            spot = Spot(spot.man, stride.x, stride.y)
        self._add(strides)

    def _charges(self) -> None:
        """At the closest, and at those in reach who are down, beset or worth the most."""
        scout, seen = self.scout, self.scout.seen
        near = [
            each.spot
            for each in seen.enemies
            if each.spot is not scout.quarry and self.spot.gap_to(each.spot) < self._reach
        ]
        chosen, plain = [scout.quarry], 2 if self.thorough else 0
        for spot in self.board.nearest_first(self.spot, near):
            man = spot.man
            tempting = man.fallen or bool(man.foes) or seen.token(man).worth > 2.0
            if len(chosen) < (6 if self.thorough else 2) and (tempting or plain > 0):
                chosen.append(spot)
                plain -= int(not tempting)
        for spot in chosen:
            if not within(self.spot.gap_to(spot), 0.0):
                self._close_with(spot, True)

    def _on_his_errand(self) -> None:
        scout, spot = self.scout, self.spot
        if scout.errand is not None:
            place = scout.errand.place
            x, y = place.nearest_point(spot.x, spot.y, spot.radius)
            dx, dy = heading(x, y, spot.x, spot.y)
            rim = max(place.size() + spot.radius - 2.0 * MARGIN, 0.0) if place.size() else 0.0
            if distance(x, y, spot.x, spot.y) > rim + 2.0 * MARGIN:
                self._head_for(x + dx * rim, y + dy * rim)
            if self.thorough or len(self.found) < 3:
                self._head_for(x, y)

    def _advances(self) -> None:
        scout, spot = self.scout, self.spot
        self._on_his_errand()
        if spot.man.leads and scout.friends:
            self._behind_his_men()
        elif self.thorough:
            for leader, reach in scout.seen.leaders:
                if leader.man.side == spot.man.side and spot.gap_to(leader) > reach:
                    self._close_with(leader, False)
        firearm = spot.man.profile.firearm
        if self.thorough and firearm is not None:
            self._to_the_gap(firearm.band.mm - MARGIN)

    def _behind_his_men(self) -> None:
        x = y = 0.0
        friends, quarry = self.scout.friends, self.scout.quarry
        for friend in friends:
            x, y = x + friend.spot.x / len(friends), y + friend.spot.y / len(friends)
        dx, dy = heading(quarry.x, quarry.y, x, y)
        self._head_for(x + dx * 5.0 * self.spot.radius, y + dy * 5.0 * self.spot.radius)

    def _to_the_gap(self, gap: float) -> None:
        spot, quarry = self.spot, self.scout.quarry
        if 0.0 < spot.gap_to(quarry) - gap < self._reach:
            dx, dy = heading(quarry.x, quarry.y, spot.x, spot.y)
            apart = gap + spot.radius + quarry.radius
            self._head_for(quarry.x + dx * apart, quarry.y + dy * apart)

    def _retreats(self) -> None:
        """Straight back, or in a thorough search all round."""
        spot, quarry, stick = self.spot, self.scout.quarry, self.scout.me.stick
        dx, dy = heading(spot.x, spot.y, quarry.x, quarry.y)
        for steps in ALL_ROUND if self.thorough else STRAIGHT_BACK:
            ux, uy = turned(dx, dy, steps)
            self._run(ux, uy, stick - MARGIN, 2 if self.thorough else 1)
            if self.thorough and steps % 6 == 0:
                self._run(ux, uy, stick / 2.0, 1)

    def _run(self, dx: float, dy: float, far: float, moves: int) -> None:
        trial, spot = self._trial.given_to(self.act.man), self.spot
        strides: list[Stride] = []
        while trial.may_move() and len(strides) < moves:
            stride = Mover(self.board, spot, trial.actions, wary_gap(self.board)).straight(
                dx, dy, far
            )
            if stride.length < spot.radius:
                break
            strides.append(stride)
            trial.pay_for_move(stride.cost)
            spot = Spot(spot.man, stride.x, stride.y)
        self._add(strides)

    def _to_the_ranks(self) -> None:
        """To either elbow of the nearest men who have had their move."""
        spot, quarry, seen = self.spot, self.scout.quarry, self.scout.seen
        posted = [
            each.spot
            for each in self.scout.friends
            if each.man.activated and each.man.is_free() and not each.man.leads
            and not seen.is_still_to_move(each) and spot.gap_to(each.spot) < self._reach
        ]  # fmt: skip
        for friend in self.board.nearest_first(spot, posted)[:4]:
            dy, dx = heading(friend.x, friend.y, quarry.x, quarry.y)
            for apart in (spot.radius + friend.radius, -spot.radius - friend.radius):
                x, y = friend.x - dx * apart, friend.y + dy * apart
                if self._has_room(x, y):
                    strides, arrives = journey(self.board, self._trial, x, y, part_way=False)
                    self._add(strides if arrives else [])

    def _has_room(self, x: float, y: float) -> bool:
        there, table = Spot(self.act.man, x, y), self.board.table
        for friend in self.scout.friends:
            if there.gap_to(friend.spot) < -0.01:
                return False
        return table.holds(x, y, there.radius) and table.obstacle_at(x, y, there.radius) is None

    def _to_cover(self) -> None:
        """In each piece within reach, the nearest place that is covered and faces the enemy."""
        spot, quarry, land = self.spot, self.scout.quarry, self.board.land
        for patch, nooks in self.board.nooks.by_patch(spot.radius):
            if not patch.is_near(spot.x, spot.y, self._reach):
                continue
            best: Nook | None = None
            least = NEVER
            for nook in nooks:
                far = distance(spot.x, spot.y, nook.x, nook.y)
                rank = far + distance(quarry.x, quarry.y, nook.x, nook.y)
                if far >= self._reach or rank >= least or not self._has_room(nook.x, nook.y):
                    continue
                if land.covers(patch, Spot(spot.man, nook.x, nook.y), quarry):
                    best, least = nook, rank
            if best is not None:
                self._add(journey(self.board, self._trial, best.x, best.y, part_way=False)[0])
