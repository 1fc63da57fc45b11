"""A way across the table, and what it costs to follow it."""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.core.geometry import NEVER, distance
from lonehand.core.shapes import Point
from lonehand.core.tolerance import HAIR, short_of, within

BANK: Final = 0.05
"""How far short of the water a man stops, and how far beyond it he lands."""


class Ground:
    """A kind of terrain. Its effects on movement and on sight are separate.

    `speed` is the share of a move that it allows. `crossing` is the least that it costs to cross.
    A slope has that speed only going up, and is `downhill` ground going down.
    """

    def __init__(self, name: str, solid: bool, opaque: bool, speed: float, crossing: float) -> None:
        self.name = name
        self.solid = solid
        self.opaque = opaque
        self.speed = speed
        self.crossing = crossing
        self.downhill: Ground | None = None
        self.no_charge = False
        self.whole_turn = False
        self.road = False
        self.over_water = False
        self.overhead = False
        self.raised = False
        self.sheer = False
        self.ladder = False
        self.gate = False

    def hinders(self) -> bool:
        return self.speed < 1.0 or self.crossing > 0.0 or self.no_charge


@mypyc_attr(free_list_len=1)
class Leg:
    """A straight part of a route: its start, its unit heading, its length and the `next`."""

    def __init__(self, x: float, y: float, to_x: float, to_y: float) -> None:
        self.x = x
        self.y = y
        self.length = distance(x, y, to_x, to_y)
        self.dx = (to_x - x) / self.length if self.length > 0.0 else 0.0
        self.dy = (to_y - y) / self.length if self.length > 0.0 else 0.0
        self.next: Leg | None = None

    def copy(self) -> "Leg":
        twin = Leg(self.x, self.y, self.x, self.y)
        twin.length, twin.dx, twin.dy = self.length, self.dx, self.dy
        return twin


@mypyc_attr(free_list_len=1)
class Stretch:
    """The part of a route that lies in hindering ground, as distances along the route."""

    def __init__(self, ground: Ground, start: float, end: float) -> None:
        self.ground = ground
        self.start = start
        self.end = end

    def toll(self) -> float:
        """What entering costs beyond the distance. One who starts inside has paid already."""
        return max(self.ground.crossing - (self.end - self.start), 0.0) if self.start > 0.0 else 0.0

    def drag(self) -> float:
        """What each inch costs beyond itself."""
        return 1.0 / self.ground.speed - 1.0


ALL_DRY: Final[list[Stretch]] = []
"""Shared by most routes, so a route's stretches are replaced and never added to."""


@mypyc_attr(free_list_len=1)
class Route:
    """The legs from the `first` on. `stretches` are filled in by the table that it was found on."""

    def __init__(self, first: Leg) -> None:
        self.first = first
        self.stretches = ALL_DRY
        self._legs: list[Leg] | None = None
        length, leg = first.length, first.next
        while leg is not None:
            length, leg = length + leg.length, leg.next
        self.length = length

    @property
    def legs(self) -> list[Leg]:
        if self._legs is None:
            self._legs = [self.first]
            while (leg := self._legs[-1].next) is not None:
                self._legs.append(leg)
        return self._legs

    def at(self, travelled: float) -> tuple[float, float, Leg]:
        """The point so far along the route, and the leg that it is on."""
        leg = self.first
        while leg.next is not None and travelled > leg.length:
            travelled -= leg.length
            leg = leg.next
        return leg.x + leg.dx * travelled, leg.y + leg.dy * travelled, leg

    def bends(self, start: float, end: float) -> list[Point]:
        """The corners passed between two distances along the route."""
        found: list[Point] = []
        travelled = 0.0
        for leg in self.legs:
            if start < travelled < end:
                found.append((leg.x, leg.y))
            travelled += leg.length
        return found

    def dry_length(self) -> float:
        """How far the route runs before any hindering ground."""
        first = NEVER
        for stretch in self.stretches:
            first = min(first, stretch.start)
        return first

    def climbs(self, start: float, end: float) -> bool:
        """Does it go uphill between two distances along it?"""
        return any(
            each.ground.downhill is not None and each.start < end and each.end > start
            for each in self.stretches
        )

    def longer_by(self, more: float) -> "Route":
        """With its last leg run on, and its ground yet to be surveyed."""
        first = last = self.first.copy()
        for leg in self.legs[1:]:
            last.next = leg.copy()
            last = last.next
        last.length += more
        return Route(first)

    def cost(self, travelled: float) -> float:
        """How much of a move it takes to get so far."""
        cost = travelled
        for stretch in self.stretches:
            if stretch.start < travelled:
                cost += stretch.toll() + stretch.drag() * (
                    min(travelled, stretch.end) - stretch.start
                )
        return cost

    def reach(self, allowance: float, bank: float) -> float:
        """How far a move of `allowance` gets. One who cannot pay for a crossing stops at its bank.

        A crossing that begins within `bank` of the route's start is made whatever it costs. One
        that takes a whole turn is made from nowhere else, and ends the move.
        """
        if not self.stretches:
            return min(allowance, self.length)
        farthest, limit = self._affordable(allowance), self.length
        for stretch in self.stretches:
            if stretch.ground.crossing > 0.0 and stretch.start > 0.0:
                on_the_bank = within(stretch.start, bank)
                if on_the_bank:
                    farthest = max(farthest, min(stretch.end + BANK, stretch.start + allowance))
                elif stretch.start - BANK < farthest and short_of(farthest, stretch.end):
                    farthest = max(stretch.start - BANK, 0.0)
                if stretch.ground.whole_turn:
                    stop = stretch.end + BANK if on_the_bank else max(stretch.start - BANK, 0.0)
                    limit = min(limit, stop)
        return min(farthest, limit)

    def _affordable(self, allowance: float) -> float:
        """Walk from each change of ground to the next until the allowance is spent."""
        travelled = 0.0
        while travelled < self.length:
            until, rate = self.length, 1.0
            for stretch in self.stretches:
                if stretch.start > travelled:
                    until = min(until, stretch.start)
                elif stretch.end > travelled:
                    until = min(until, stretch.end)
                    rate += stretch.drag()
            over = self.cost(until) - allowance
            if over > HAIR:
                return max(until - over / rate, travelled)
            travelled = until
        return travelled
