"""Setting figures down by hand: where a base may stand, and where a dragged one comes to rest."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import cos, dist, sin, tau
from typing import TypeVar

from lonehand.core.errors import Refused
from lonehand.core.ruleset import Figure
from lonehand.core.terrain import Feature, Table
from lonehand.core.tolerance import short_of, within
from lonehand.core.umpire import Zone
from lonehand.game.entries import Place

RINGS = 60
"""How far a free place is looked for, in half radii."""

T = TypeVar("T")


def one_figure(by_id: Sequence[T], figure: int | None) -> T:
    if figure is None or not 0 <= figure < len(by_id):
        raise Refused(f"there is no figure {figure}.")
    return by_id[figure]


@dataclass
class Base:
    figure: Figure
    x: float
    y: float
    radius: float


class Placing:
    """With `zones`, by the name of their side, it is deployment. Without, men may go anywhere."""

    def __init__(
        self,
        table: Table | None,
        obstacle_at: Callable[[int, float, float], Feature | None],
        figures: Sequence[Figure],
        zones: dict[str, Zone] | None = None,
    ) -> None:
        if table is None:
            raise Refused("this game is played on a real table.")
        self.table = table
        self.obstacle_at = obstacle_at
        self.zones = zones
        self.bases = [
            Base(each, each.x or 0.0, each.y or 0.0, each.radius or 0.0) for each in figures
        ]

    def base(self, figure: int | None) -> Base:
        return one_figure(self.bases, figure)

    def lifted(self, figures: Sequence[int]) -> list[Figure]:
        men = [self.base(figure).figure for figure in figures]
        for man in men:
            if not man.in_play:
                raise Refused(f"{man.name} is out of play.")
        return men

    def objection(self, places: Sequence[Place]) -> str:
        moved = [self._at(place) for place in places]
        if len({place.figure for place in places}) < len(places):
            return "a man cannot stand in two places."
        others = self._others(places)
        for number, base in enumerate(moved):
            if why := self._in_the_way(base, others + moved[:number]):
                return f"{base.figure.name} would be {why}."
        return ""

    def shifted(self, figures: Sequence[int], held: int, x: float, y: float) -> list[Place]:
        """They keep their order, while the one who is held goes as near to (x, y) as all can."""
        if len(figures) == 1:
            return [self.near(held, x, y, rings=6)]
        dx, dy = x - self.base(held).x, y - self.base(held).y
        bases = [self.base(figure) for figure in figures]
        return self._inside([Place(each.figure.id, each.x + dx, each.y + dy) for each in bases])

    def in_a_rank(
        self, figures: Sequence[int], x: float, y: float, to_x: float, to_y: float
    ) -> list[Place]:
        """Evenly spaced along a line, which is drawn out if it is too short to hold them."""
        length = dist((x, y), (to_x, to_y))
        dx, dy = ((to_x - x) / length, (to_y - y) / length) if length else (1.0, 0.0)
        bases = sorted(map(self.base, figures), key=lambda base: base.x * dx + base.y * dy)
        places, along = [], 0.0
        for base, following in zip(bases, [*bases[1:], bases[-1]], strict=True):
            places.append(Place(base.figure.id, x + dx * along, y + dy * along))
            along += max(length / max(len(bases) - 1, 1), base.radius + following.radius)
        return self._inside(places)

    def near(self, figure: int, x: float, y: float, rings: int = RINGS) -> Place:
        """The free place nearest to a point, or the point itself if there is none close by."""
        (wanted,) = self._inside([Place(figure, x, y)])
        base, others = self._at(wanted), self._others([wanted])
        close = base.radius * (rings / 2 + 1)
        others = [each for each in others if gap(base, each) < close]
        for x_tried, y_tried in round_about(base, others, rings):
            place = Place(figure, x_tried, y_tried)
            if not self._in_the_way(self._at(place), others):
                return place
        return wanted

    def _at(self, place: Place) -> Base:
        base = self.base(place.figure)
        return Base(base.figure, place.x, place.y, base.radius)

    def _others(self, places: Sequence[Place]) -> list[Base]:
        lifted = {place.figure for place in places}
        return [each for each in self.bases if each.figure.in_play and each.figure.id not in lifted]

    def _bounds(self, base: Base) -> tuple[float, float, float, float]:
        """Of his centre: left, top, right and bottom."""
        zone = Zone(0, 0.0, 0.0, self.table.width, self.table.depth, "")
        if self.zones is not None:
            if base.figure.side not in self.zones:
                raise Refused(f"{base.figure.name} is not yours to deploy.")
            zone = self.zones[base.figure.side]
        edge = base.radius
        return zone.left + edge, zone.top + edge, zone.right - edge, zone.bottom - edge

    def _inside(self, places: list[Place]) -> list[Place]:
        for place in places:
            left, top, right, bottom = self._bounds(self._at(place))
            dx = min(max(place.x, left), right) - place.x
            dy = min(max(place.y, top), bottom) - place.y
            for each in places:
                each.x, each.y = each.x + dx, each.y + dy
        return places

    def _in_the_way(self, base: Base, others: Sequence[Base]) -> str:
        left, top, right, bottom = self._bounds(base)
        limits = ((left, base.x), (top, base.y), (base.x, right), (base.y, bottom))
        if not all(within(low, high) for low, high in limits):
            return "off the table" if self.zones is None else "outside the deployment zone"
        if solid := self.obstacle_at(base.figure.id, base.x, base.y):
            return f"in impassable ground ({solid.name})"
        for other in others:
            if short_of(gap(base, other), 0.0):
                return f"on the base of {other.figure.name}"
        return ""


def gap(one: Base, other: Base) -> float:
    return dist((one.x, one.y), (other.x, other.y)) - one.radius - other.radius


def round_about(base: Base, others: Sequence[Base], rings: int) -> Iterator[tuple[float, float]]:
    """Where he is; in contact with anyone that he overlaps; then further and further off."""
    yield base.x, base.y
    for other in others:
        apart = dist((base.x, base.y), (other.x, other.y))
        if apart > 0.0 and gap(base, other) < 0.0:
            share = (base.radius + other.radius) / apart
            yield other.x + (base.x - other.x) * share, other.y + (base.y - other.y) * share
    for ring in range(1, rings + 1):
        for spoke in range(16):
            away, angle = ring * base.radius / 2, spoke * tau / 16
            yield base.x + away * cos(angle), base.y + away * sin(angle)
