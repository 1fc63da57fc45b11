"""Putting the figures on the table (3.3)."""

from lonehand.core.errors import BadInput
from lonehand.core.places import edge_point
from lonehand.core.shapes import Point
from lonehand.core.terrain import Table
from lonehand.core.tolerance import HAIR, fits, short_of, within
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.soldiers import Soldier

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


class Deployment:
    def __init__(self, book: Rulebook, table: Table, zoom: float) -> None:
        self.book = book
        self.table = table
        self.zoom = zoom
        self.spots: dict[int, Spot] = {}
        self._untried: dict[tuple[int, float], list[Point]] = {}

    def in_a_rank(
        self, men: list[Soldier], x: float, y: float, gap: float, edge: str
    ) -> list[tuple[str, Point]]:
        """Side by side and centred on a point, in a line that runs along their own edge.

        It gives each objection, with where the man stands.
        """
        apart = 2.0 * men[0].profile.radius + gap * self.zoom
        dx, dy = (1.0, 0.0) if edge in ("top", "bottom") else (0.0, 1.0)
        objections: list[tuple[str, Point]] = []
        for number, man in enumerate(men):
            along = (number - (len(men) - 1) / 2.0) * apart
            spot = Spot(man, x * self.zoom + dx * along, y * self.zoom + dy * along)
            if why := self._objection(spot):
                place = f"[{spot.x / self.zoom:g}, {spot.y / self.zoom:g}]"
                cause = f"{man.name}'s base, at {place}, would be {why}."
                objections.append((cause, (spot.x, spot.y)))
            self.spots[man.id] = spot
        return objections

    def strip(self, edge: str) -> Box:
        """The zone that 3.3 gives."""
        table, deep = self.table, self.book.deployment.mm
        return {
            "top": (0.0, 0.0, table.width, deep),
            "bottom": (0.0, table.depth - deep, table.width, table.depth),
            "left": (0.0, 0.0, deep, table.depth),
            "right": (table.width - deep, 0.0, table.width, table.depth),
        }[edge]

    def zone(self, corners: list[Point]) -> Box:
        """A scenario's own, from two opposite corners."""
        if len(corners) != 2:
            raise BadInput("should be two corners, such as [[0, 750], [400, 900]].")
        width, depth = self.table.width / self.zoom, self.table.depth / self.zoom
        for x, y in corners:
            if not (fits(x, 0.0, width) and fits(y, 0.0, depth)):
                raise BadInput(
                    f"[{x:g}, {y:g}] is off the table, which is {width:g} by {depth:g} mm."
                )
        left, right = sorted([x * self.zoom for x, _ in corners])
        top, bottom = sorted([y * self.zoom for _, y in corners])
        if left == right or top == bottom:
            raise BadInput("has no area. Give two opposite corners.")
        return left, top, right, bottom

    def by_their_edge(self, man: Soldier, edge: str) -> bool:
        """The free place nearest the middle of the front line that 3.3 allows, if there is one."""
        whole = (0.0, 0.0, self.table.width, self.table.depth)
        return self._in_ranks(man, whole, edge, self.book.deployment.mm, 0.0)

    def in_a_zone(self, man: Soldier, zone: Box, rear: str) -> bool:
        left, top, right, bottom = zone
        across, base = rear in ("top", "bottom"), 2.0 * man.profile.radius
        frontage = right - left if across else bottom - top
        files = int((frontage + HAIR) / base)
        shift = 0.0 if files % 2 else base / 2.0  # An even rank has nobody at its very middle.
        return self._in_ranks(man, zone, rear, bottom - top if across else right - left, shift)

    def _in_ranks(self, man: Soldier, box: Box, rear: str, deep: float, shift: float) -> bool:
        key = (man.side, man.profile.radius)
        if key not in self._untried:
            self._untried[key] = ranks(box, rear, deep, man.profile.radius, shift)[::-1]
        untried = self._untried[key]
        while untried:
            x, y = untried.pop()
            spot = Spot(man, x, y)
            if not self._objection(spot):
                self.spots[man.id] = spot
                return True
        return False

    def _objection(self, spot: Spot) -> str:
        if not self.table.holds(spot.x, spot.y, spot.radius):
            return "off the table"
        solid = self.table.obstacle_at(spot.x, spot.y, spot.radius)
        if solid is not None:
            return f"in impassable ground ({solid.name})"
        for other in self.spots.values():
            if short_of(spot.gap_to(other), 0.0):
                return f"on that of {other.man.name}"
        return ""


def ranks(box: Box, rear: str, deep: float, radius: float, shift: float) -> list[Point]:
    """Places within `deep` of one side of a box: the front rank first, from its middle outward."""
    left, top, right, bottom = box
    width, depth = right - left, bottom - top
    across = rear in ("top", "bottom")
    frontage = width if across else depth
    places: list[Point] = []
    inset = deep - radius
    while within(radius, inset):
        x, y = edge_point(rear, width / 2.0, depth / 2.0, inset, width, depth)
        for number in range(int(frontage / radius / 2.0) + 1):
            along = (number + 1) // 2 * (2.0 * radius if number % 2 else -2.0 * radius) - shift
            if fits(frontage / 2.0 + along, radius, frontage):
                places.append(
                    (left + x + along, top + y) if across else (left + x, top + y + along)
                )
        inset -= 2.0 * radius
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


def holds(zone: Box, spot: Spot) -> bool:
    left, top, right, bottom = zone
    radius = spot.radius
    return fits(spot.x - left, radius, right - left) and fits(spot.y - top, radius, bottom - top)
