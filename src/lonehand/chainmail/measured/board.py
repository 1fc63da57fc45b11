"""Where everybody stands and faces, and who is in melee range of whom."""

from math import sqrt
from typing import Final

from lonehand.chainmail.field import FRONT, LEFT, REAR, RIGHT, Way
from lonehand.chainmail.men import Man
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.geometry import distance, through_circle
from lonehand.core.routes import Leg, Route
from lonehand.core.shapes import Point
from lonehand.core.sight import clear_line
from lonehand.core.terrain import Table, Ways
from lonehand.core.tolerance import HAIR, within

COS_45: Final = sqrt(0.5)
PEEK: Final = 0.125
"""A man who is near enough but out of sight looks again after each such length of his move."""


class Spot:
    """A man's base. (dx, dy) is the way he faces, and (run_x, run_y) the way he last moved."""

    def __init__(self, man: Man, ways: Ways, x: float, y: float, dx: float, dy: float) -> None:
        self.man = man
        self.ways = ways
        self.radius = ways.radius
        self.x = x
        self.y = y
        self.dx = dx
        self.dy = dy
        self.run_x = dx
        self.run_y = dy

    def clone(self, man: Man) -> "Spot":
        twin = Spot(man, self.ways, self.x, self.y, self.dx, self.dy)
        twin.run_x, twin.run_y = self.run_x, self.run_y
        return twin

    def gap_to(self, other: "Spot") -> float:
        """Distances are measured between base edges."""
        return distance(self.x, self.y, other.x, other.y) - self.radius - other.radius

    def face(self, x: float, y: float) -> None:
        away = distance(self.x, self.y, x, y)
        if away > 0.0:
            self.dx, self.dy = (x - self.x) / away, (y - self.y) / away

    def go(self, route: Route, travelled: float) -> None:
        """A8: he faces the way he last moved."""
        self.x, self.y, leg = route.at(travelled)
        if leg.dx != 0.0 or leg.dy != 0.0:
            self.dx = self.run_x = leg.dx
            self.dy = self.run_y = leg.dy

    def quarter_toward(self, x: float, y: float) -> str:
        """A8: four quarters of 90 degrees. A boundary favours him."""
        ahead = (x - self.x) * self.dx + (y - self.y) * self.dy
        right = (y - self.y) * self.dx - (x - self.x) * self.dy
        if within(abs(right), ahead):
            return FRONT
        if within(-ahead, abs(right)):
            return RIGHT if right > 0.0 else LEFT
        return REAR


class Board:
    """`spots` are in the order of the men's ids, and `heaps` in the order of theirs."""

    def __init__(self, book: Rulebook, table: Table, spots: list[Spot], heaps: list[Point]) -> None:
        self.book = book
        self.table = table
        self.spots = spots
        self.heaps = heaps

    def reach(self, spot: Spot, other: Spot) -> float:
        """How far apart their centres are at the edge of melee range."""
        return self.book.melee_range + spot.radius + other.radius

    def nearest(self, spot: Spot, limit: float) -> list[Way]:
        """The living men within `limit` as the crow flies, nearest first."""
        found: list[Way] = []
        for other in self.spots:
            if other.man.alive and other is not spot:
                gap = spot.gap_to(other)
                if within(gap, limit):
                    insert_by_length(found, Way(other.man, gap, FRONT))
        return found

    def meets(self, spot: Spot, x: float, y: float, other: Spot) -> bool:
        """5.1 and A8: from (x, y), would he be within 3 inches of that base, with a clear line?"""
        return (
            within(distance(x, y, other.x, other.y), self.reach(spot, other))
            and spot.man.can_fight(other.man)
            and clear_line(self.table.screens, x, y, other.x, other.y)
        )

    def in_melee_range(self, spot: Spot, x: float, y: float) -> list[Way]:
        found: list[Way] = []
        for other in self.spots:
            if other.man.alive and other is not spot and self.meets(spot, x, y, other):
                gap = distance(x, y, other.x, other.y) - spot.radius - other.radius
                insert_by_length(found, Way(other.man, gap, FRONT))
        return found

    def first_meeting(self, spot: Spot, route: Route, limit: float) -> float:
        """How far he gets, up to `limit`, before he is in melee range of somebody (R1)."""
        for other in self.spots:
            if not other.man.alive or other is spot:
                continue
            near = limit + self.reach(spot, other)
            dx, dy = other.x - spot.x, other.y - spot.y
            if dx * dx + dy * dy > near * near:
                continue
            travelled = 0.0
            for leg in route.legs:
                if travelled >= limit:
                    break
                limit = min(limit, travelled + self._meeting(spot, other, leg, limit - travelled))
                travelled += leg.length
        return limit

    def _meeting(self, spot: Spot, other: Spot, leg: Leg, limit: float) -> float:
        """Where on this leg he meets that man, or `limit` if he does not."""
        along, leave = through_circle(
            leg.x, leg.y, leg.dx, leg.dy, other.x, other.y, self.reach(spot, other)
        )
        if along >= leg.length or along >= limit or leave <= 0.0:
            return limit
        bump, past = through_circle(
            leg.x, leg.y, leg.dx, leg.dy, other.x, other.y, spot.radius + other.radius
        )
        if bump <= leg.length and bump + past > HAIR:
            limit = min(limit, max(bump, 0.0))
        if spot.man.can_fight(other.man):
            along = max(along, 0.0)
            last = min(min(leave, leg.length), limit)
            while along <= last:
                x, y = leg.x + leg.dx * along, leg.y + leg.dy * along
                if clear_line(self.table.screens, x, y, other.x, other.y):
                    return along
                along += PEEK
        return limit


def insert_by_length(ways: list[Way], way: Way) -> None:
    index = len(ways)
    ways.append(way)
    while index > 0 and ways[index - 1].length > way.length + HAIR:
        ways[index] = ways[index - 1]
        index -= 1
    ways[index] = way
