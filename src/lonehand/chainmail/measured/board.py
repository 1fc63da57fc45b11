"""Where everybody stands, and who is in melee range of whom."""

from math import sqrt
from typing import Final

from lonehand.chainmail.field import FRONT, Way
from lonehand.chainmail.measured.atlas import Atlas
from lonehand.chainmail.measured.crowd import Crowd
from lonehand.chainmail.measured.spots import SLACK, Spot
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.geometry import distance, through_circle
from lonehand.core.routes import Leg, Route
from lonehand.core.shapes import Point
from lonehand.core.sight import clear_line
from lonehand.core.terrain import Table
from lonehand.core.tolerance import HAIR, within

COS_45: Final = sqrt(0.5)
PEEK: Final = 0.125
"""A man who is near enough but out of sight looks again after each such length of his move."""
A_CROWD: Final = 48
"""With fewer men it is quickest to look at them all."""
NO_WAYS: Final[list[Way]] = []
NO_SPOTS: Final[list[Spot]] = []
FIRST_LOOK: Final = 12.0
"""How far round him a man in a crowd first looks for the nearest."""


class Board:
    """`spots` and those `living` are in the order of the men's ids, and `heaps` in that of theirs."""

    def __init__(
        self, book: Rulebook, table: Table, atlas: Atlas, spots: list[Spot], heaps: list[Point]
    ) -> None:
        self.book = book
        self.table = table
        self.atlas = self.usual_atlas = atlas
        self.spots = spots
        self.heaps = heaps
        self._crowd: Crowd | None = None
        self.living = [spot for spot in spots if spot.man.alive]

    def recount(self, spot: Spot) -> None:
        """His man has fallen, or been brought back."""
        if spot.man.alive:
            self.living = [spot for spot in self.spots if spot.man.alive]
            return
        for place, other in enumerate(self.living):
            if other is spot:
                self.living.pop(place)
                break

    def put(self, spot: Spot, x: float, y: float) -> None:
        """The one way to move a base that is on the board."""
        spot.x, spot.y = x, y
        if self._crowd is not None:
            self._crowd.moved(spot)

    def go(self, spot: Spot, route: Route, travelled: float) -> None:
        """A8: he faces the way he last moved."""
        x, y, leg = route.at(travelled)
        self.put(spot, x, y)
        if leg.dx != 0.0 or leg.dy != 0.0:
            spot.dx = spot.run_x = leg.dx
            spot.dy = spot.run_y = leg.dy

    def refit(self, spot: Spot) -> None:
        """The table has changed, or whether he rides."""
        spot.ways = self.table.ways(spot.radius, spot.man.kit.bearing.horse is not None)

    def is_raised(self, spot: Spot) -> bool:
        return self.table.height_at(spot.x, spot.y) is not None

    def height_over(self, x: float, y: float, other: Spot) -> int:
        """1 if a man there would stand above that one, and -1 if below."""
        if not self.table.heights:
            return 0
        return int(self.table.height_at(x, y) is not None) - int(self.is_raised(other))

    def is_crowded(self) -> bool:
        return len(self.living) >= A_CROWD

    def in_box(self, left: float, top: float, right: float, bottom: float) -> list[Spot]:
        """Every living man whose base touches a box, and perhaps others, in order of id."""
        if not self.is_crowded():
            return self.living
        if self._crowd is None:
            self._crowd = Crowd(self.spots)
        return self._crowd.within(left, top, right, bottom)

    def around(self, x: float, y: float, reach: float) -> list[Spot]:
        """The same, for those whose bases come within `reach` of a point."""
        if not self.is_crowded():
            return self.living
        return self.in_box(x - reach, y - reach, x + reach, y + reach)

    def reach(self, spot: Spot, other: Spot) -> float:
        """How far apart their centres are at the edge of melee range."""
        return self.book.melee_range + spot.radius + other.radius

    def quickest_route(self, spot: Spot, foe: Spot) -> Route | None:
        """To the edge of melee range."""
        ways, x, y, short = spot.ways, spot.x, spot.y, self.reach(spot, foe)
        route = ways.plain(x, y, foe.x, foe.y, short)
        if route is None:
            route = self.atlas.journey(ways, x, y, foe.x, foe.y, short).quickest()
        return route

    def dry_route(self, spot: Spot, foe: Spot, longest: float) -> Route | None:
        """The same over dry ground. The search gives up at `longest`."""
        ways, x, y, short = spot.ways, spot.x, spot.y, self.reach(spot, foe)
        route = ways.plain(x, y, foe.x, foe.y, short)
        if route is None:
            route = self.atlas.journey(ways, x, y, foe.x, foe.y, short).dry(longest)
        return route

    def nearest(self, spot: Spot, limit: float, most: int) -> list[Spot]:
        """So many of his living enemies within `limit` as the crow flies, nearest first."""
        look = FIRST_LOOK
        while self.is_crowded() and most < A_CROWD and look < min(limit, self._across()):
            found = self._nearest(spot, look, most)
            if len(found) == most and spot.gap_to(found[-1]) < look - 1.0:
                return found
            look *= 2.0
        return self._nearest(spot, limit, most)

    def _across(self) -> float:
        return self.table.width + self.table.depth

    def _nearest(self, spot: Spot, limit: float, most: int) -> list[Spot]:
        """Of two within a hair of each other, the one with the lower id comes first."""
        found = NO_SPOTS
        x, y, farthest = spot.x, spot.y, limit + HAIR
        for other in self.around(x, y, limit + spot.radius):
            if other.is_beyond(x, y, farthest + spot.radius) or other.side == spot.side:
                continue
            gap = spot.gap_to(other)
            if gap > farthest:
                continue
            place = len(found)
            while place > 0 and spot.gap_to(found[place - 1]) > gap + HAIR:
                place -= 1
            if not found:
                found = [other]
            elif len(found) < most:
                found.insert(place, other)
            elif place < most:
                for later in range(most - 1, place, -1):
                    found[later] = found[later - 1]
                found[place] = other
            if len(found) == most:
                farthest = spot.gap_to(found[-1])
        return found

    def meets(self, spot: Spot, x: float, y: float, other: Spot) -> bool:
        """5.1 and A8: from (x, y), would he be within 3 inches of that base, with a clear line?"""
        return (
            within(distance(x, y, other.x, other.y), self.reach(spot, other))
            and spot.man.can_fight(other.man)
            and clear_line(self.table.partitions, x, y, other.x, other.y)
        )

    def in_melee_range(self, spot: Spot, x: float, y: float) -> list[Way]:
        found = NO_WAYS
        reach = self.book.melee_range + spot.radius
        for other in self.around(x, y, reach):
            if (
                not other.is_beyond(x, y, reach)
                and other.side != spot.side
                and self.meets(spot, x, y, other)
            ):
                gap = distance(x, y, other.x, other.y) - spot.radius - other.radius
                way = Way(other.man, gap, FRONT)
                way.height = self.height_over(x, y, other)
                found = with_way(found, way)
        return found

    def has_room(self, spot: Spot, move: float) -> bool:
        """Could he move so far in any direction, and be in melee range of nobody?"""
        x, y, reach = spot.x, spot.y, move + self.book.melee_range + spot.radius
        return all(
            other is spot or other.is_beyond(x, y, reach) for other in self.around(x, y, reach)
        )

    def first_meeting(
        self, spot: Spot, route: Route, limit: float, pressing: bool = False
    ) -> float:
        """How far he gets, up to `limit`, before he is in melee range of an enemy (R1).

        One who is busy stops him only with his zone of control (2.7). So do all, if he is `pressing`.
        """
        x, y, reach = spot.x, spot.y, self.book.melee_range + spot.radius
        first = route.first
        for other in self.around(x, y, limit + reach):
            dx, dy, apart = other.x - x, other.y - y, reach + other.radius
            if dx * dx + dy * dy > (limit + apart) * (limit + apart) or other.side == spot.side:
                continue
            if first.next is None and abs(dx * first.dy - dy * first.dx) > apart + SLACK:
                continue  # He is well to one side of a straight run.
            apart = self.reach(spot, other)
            if pressing or other.man.busy:
                apart = self.book.zone_of_control + spot.radius + other.radius
            travelled = 0.0
            leg: Leg | None = first
            while leg is not None and travelled < limit:
                along = self._meeting(spot, other, apart, leg, limit - travelled)
                limit = min(limit, travelled + along)
                travelled, leg = travelled + leg.length, leg.next
        return limit

    def _meeting(self, spot: Spot, other: Spot, apart: float, leg: Leg, limit: float) -> float:
        """Where on this leg he comes so near to that man, or `limit` if he does not."""
        along, leave = through_circle(leg.x, leg.y, leg.dx, leg.dy, other.x, other.y, apart)
        is_leaving = leave <= (HAIR if other.man.busy else 0.0)  # He may stand at a zone's edge.
        if along >= leg.length or along >= limit or is_leaving:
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
                if clear_line(self.table.partitions, x, y, other.x, other.y):
                    return along
                along += PEEK
        return limit


def with_way(ways: list[Way], way: Way) -> list[Way]:
    """Put it in its place by length. The list is a new one if there was none before."""
    if not ways:
        return [way]
    index = len(ways)
    while index > 0 and ways[index - 1].length > way.length + HAIR:
        index -= 1
    ways.insert(index, way)
    return ways
