"""Putting the figures of a squad on the table."""

from dataclasses import dataclass, replace

from lonehand.core.errors import BadInput
from lonehand.core.geometry import distance
from lonehand.core.places import edge_point
from lonehand.core.shapes import Point
from lonehand.core.terrain import Table
from lonehand.core.tolerance import HAIR, fits, short_of, within

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


@dataclass
class Footprint:
    """A figure's base, and where it has been set down."""

    id: int
    name: str
    side: int
    radius: float = 0.0
    mounted: bool = False
    x: float = 0.0
    y: float = 0.0

    def at(self, x: float, y: float) -> "Footprint":
        return replace(self, x=x, y=y)


@dataclass
class Drill:
    """A game's way of deploying: within `depth` of a side's edge by `rule`, in ranks with a `gap`
    between bases. A squad that is placed elsewhere has a zone by the `loose_rule`.
    """

    unit: str
    depth: float
    depth_in_words: str
    gap: float
    rule: str
    loose_rule: str


class Deployment:
    def __init__(self, drill: Drill, table: Table, zoom: float) -> None:
        self.drill = drill
        self.table = table
        self.zoom = zoom
        self.spots: dict[int, Footprint] = {}
        self._untried: dict[tuple[int, float], list[Point]] = {}

    def in_a_rank(
        self, men: list[Footprint], x: float, y: float, gap: float, edge: str
    ) -> list[tuple[str, Point]]:
        """Side by side and centred on a point, in a line that runs along their own edge.

        It gives each objection, with where the man stands.
        """
        apart = 2.0 * men[0].radius + gap * self.zoom
        dx, dy = (1.0, 0.0) if edge in ("top", "bottom") else (0.0, 1.0)
        objections: list[tuple[str, Point]] = []
        for number, man in enumerate(men):
            along = (number - (len(men) - 1) / 2.0) * apart
            spot = man.at(x * self.zoom + dx * along, y * self.zoom + dy * along)
            if why := self._objection(spot):
                place = f"[{spot.x / self.zoom:g}, {spot.y / self.zoom:g}]"
                cause = f"{man.name}'s base, at {place}, would be {why}."
                objections.append((cause, (spot.x, spot.y)))
            self.spots[man.id] = spot
        return objections

    def strip(self, edge: str) -> Box:
        """The zone that the rules give."""
        table, deep = self.table, self.drill.depth
        return {
            "top": (0.0, 0.0, table.width, deep),
            "bottom": (0.0, table.depth - deep, table.width, table.depth),
            "left": (0.0, 0.0, deep, table.depth),
            "right": (table.width - deep, 0.0, table.width, table.depth),
        }[edge]

    def zone(self, corners: list[Point]) -> Box:
        """A scenario's own, from two opposite corners."""
        width, depth = self.table.width / self.zoom, self.table.depth / self.zoom
        if len(corners) != 2:
            example = f"[[0, {depth * 5 / 6:.0f}], [{width / 2:.0f}, {depth:.0f}]]"
            raise BadInput(f"should be two corners, such as {example}.")
        for x, y in corners:
            if not (fits(x, 0.0, width) and fits(y, 0.0, depth)):
                size = f"{width:g} by {depth:g} {self.drill.unit}"
                raise BadInput(f"[{x:g}, {y:g}] is off the table, which is {size}.")
        left, right = sorted([x * self.zoom for x, _ in corners])
        top, bottom = sorted([y * self.zoom for _, y in corners])
        if left == right or top == bottom:
            raise BadInput("has no area. Give two opposite corners.")
        return left, top, right, bottom

    def by_their_edge(self, man: Footprint, edge: str) -> bool:
        """The free place nearest the middle of the front line that is allowed, if there is one."""
        whole = (0.0, 0.0, self.table.width, self.table.depth)
        return self._in_ranks(man, whole, edge, self.drill.depth, 0.0)

    def in_a_zone(self, man: Footprint, zone: Box, rear: str) -> bool:
        left, top, right, bottom = zone
        across, base = rear in ("top", "bottom"), 2.0 * man.radius + self.drill.gap
        frontage = right - left if across else bottom - top
        files = int((frontage + self.drill.gap + HAIR) / base)
        shift = 0.0 if files % 2 else base / 2.0  # An even rank has nobody at its very middle.
        return self._in_ranks(man, zone, rear, bottom - top if across else right - left, shift)

    def _in_ranks(self, man: Footprint, box: Box, rear: str, deep: float, shift: float) -> bool:
        key = (man.side, man.radius)
        if key not in self._untried:
            self._untried[key] = ranks(box, rear, deep, man.radius, self.drill.gap, shift)[::-1]
        untried = self._untried[key]
        while untried:
            spot = man.at(*untried.pop())
            if not self._objection(spot):
                self.spots[man.id] = spot
                return True
        return False

    def _objection(self, spot: Footprint) -> str:
        if not self.table.holds(spot.x, spot.y, spot.radius):
            return "off the table"
        solid = self.table.obstacle_at(spot.x, spot.y, spot.radius, spot.mounted)
        if solid is not None:
            return f"in impassable ground ({solid.name})"
        for other in self.spots.values():
            if short_of(distance(spot.x, spot.y, other.x, other.y), spot.radius + other.radius):
                return f"on that of {other.name}"
        return ""


def ranks(box: Box, rear: str, deep: float, radius: float, gap: float, shift: float) -> list[Point]:
    """Places within `deep` of one side of a box: the front rank first, from its middle outward."""
    left, top, right, bottom = box
    width, depth = right - left, bottom - top
    across = rear in ("top", "bottom")
    frontage = width if across else depth
    places: list[Point] = []
    inset, apart = deep - radius, 2.0 * radius + gap
    while within(radius, inset):
        x, y = edge_point(rear, width / 2.0, depth / 2.0, inset, width, depth)
        for number in range(int(frontage / apart) + 1):
            along = (number + 1) // 2 * (apart if number % 2 else -apart) - shift
            if fits(frontage / 2.0 + along, radius, frontage):
                places.append(
                    (left + x + along, top + y) if across else (left + x, top + y + along)
                )
        inset -= apart
    return places


def rear_of(zone: Box, enemies: list[Box]) -> str:
    """The side of a zone that is turned away from the enemy."""
    left, top, right, bottom = zone
    dx, dy = 0.0, 0.0
    for enemy in enemies:
        dx += (enemy[0] + enemy[2] - left - right) / len(enemies)
        dy += (enemy[1] + enemy[3] - top - bottom) / len(enemies)
    if abs(dx) - (right - left) > abs(dy) - (bottom - top) and dx != 0.0:
        return "left" if dx > 0.0 else "right"
    return "top" if dy > 0.0 else "bottom"


def holds(zone: Box, spot: Footprint) -> bool:
    left, top, right, bottom = zone
    radius = spot.radius
    return fits(spot.x - left, radius, right - left) and fits(spot.y - top, radius, bottom - top)
