"""Putting the figures on the table (3.3)."""

from lonehand.core.errors import BadInput
from lonehand.core.places import edge_point
from lonehand.core.terrain import Table
from lonehand.core.tolerance import short_of, within
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.soldiers import Soldier


class Deployment:
    def __init__(self, book: Rulebook, table: Table, zoom: float) -> None:
        self.book = book
        self.table = table
        self.zoom = zoom
        self.spots: dict[int, Spot] = {}

    def in_a_rank(self, men: list[Soldier], x: float, y: float, gap: float, edge: str) -> None:
        """Side by side and centred on a point, in a line that runs along their own edge."""
        apart = 2.0 * men[0].profile.radius + gap * self.zoom
        dx, dy = (1.0, 0.0) if edge in ("top", "bottom") else (0.0, 1.0)
        for number, man in enumerate(men):
            along = (number - (len(men) - 1) / 2.0) * apart
            spot = Spot(man, x * self.zoom + dx * along, y * self.zoom + dy * along)
            if why := self._objection(spot):
                place = f"[{spot.x / self.zoom:g}, {spot.y / self.zoom:g}]"
                raise BadInput(f"{man.name}'s base, at {place}, would be {why}.")
            self.spots[man.id] = spot

    def by_their_edge(self, man: Soldier, edge: str) -> None:
        """The free place nearest the middle of the front line that 3.3 allows."""
        table, radius = self.table, man.profile.radius
        across = edge in ("top", "bottom")
        places = int((table.width if across else table.depth) / radius / 2.0) + 1
        inset = self.book.deployment.mm - radius
        while within(radius, inset):
            x, y = edge_point(
                edge, table.width / 2.0, table.depth / 2.0, inset, table.width, table.depth
            )
            for number in range(places):
                along = (number + 1) // 2 * (2.0 * radius if number % 2 else -2.0 * radius)
                spot = Spot(man, x + along, y) if across else Spot(man, x, y + along)
                if not self._objection(spot):
                    self.spots[man.id] = spot
                    return
            inset -= 2.0 * radius
        raise BadInput(
            f"there is no room for {man.name} within {self.book.deployment.words} of the {edge} "
            'edge. Give him a place with "at".'
        )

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
