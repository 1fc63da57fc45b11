"""The things to lay out on a table, each with its size and the points that fix it."""

from dataclasses import dataclass

from lonehand.core.places import EDGES, Area
from lonehand.core.shapes import Point, Shape
from lonehand.core.terrain import Feature, Table
from lonehand.core.tolerance import within
from lonehand.core.umpire import Zone
from lonehand.core.wording import capital
from lonehand.render.art.patches import points_of
from lonehand.render.art.svg import between
from lonehand.render.art.terrain import caption

MOST_LISTED = 10
"""Of the points of one piece."""


@dataclass
class Item:
    """`mark` stands for it on the map, at the `anchor`. `fixed_by` says what its `points` are.

    The `size` is a circle's diameter, a line's length and width, or an area's overall width and depth.
    """

    mark: str
    name: str
    anchor: Point
    size: tuple[float, ...]
    fixed_by: str
    points: list[Point]
    kind: str = ""


def piece(number: int, feature: Feature) -> Item:
    shape, points = feature.shape, points_of(feature.shape)
    item = circle(str(number), capital(caption(feature)), points[0], shape.capsules[0].radius)
    item.kind = feature.ground.name
    if shape.filled:
        item.size = (shape.right - shape.left, shape.bottom - shape.top)
        item.fixed_by, item.anchor = "Corners", well_inside(shape)
    elif len(set(points)) > 1:
        item.size = (sum(c.length for c in shape.capsules), *item.size)
        item.fixed_by, item.anchor = "Middle line", halfway(points)
    else:
        return item
    item.points = thinned(points)
    if len(item.points) < len(points):
        item.fixed_by += f" ({len(item.points)} of {len(points)} points)"
    return item


def circle(mark: str, name: str, centre: Point, radius: float) -> Item:
    return Item(mark, name, centre, (2 * radius,), "Centre", [centre])


def objective(number: int, area: Area) -> Item:
    """They are lettered A to Z, and then A2 to Z2."""
    lap, letter = divmod(number, 26)
    mark = chr(ord("A") + letter) + (str(lap + 1) if lap else "")
    return circle(mark, f"Objective: {area.name}", (area.x, area.y), area.radius)


def edge_of(zone: Zone, table: Table) -> str:
    """The one that it lies along, if any. A zone in a corner has the edge that it shares more of."""
    wide, deep = zone.right - zone.left, zone.bottom - zone.top
    gaps = [zone.top, table.depth - zone.bottom, zone.left, table.width - zone.right]
    shared = zip(EDGES, gaps, (wide, wide, deep, deep), strict=True)
    return max(((long, edge) for edge, gap, long in shared if within(gap, 0.0)), default=(0, ""))[1]


def thinned(points: list[Point]) -> list[Point]:
    if len(points) <= MOST_LISTED:
        return points
    step = (len(points) - 1) / (MOST_LISTED - 1)
    return [points[round(at * step)] for at in range(MOST_LISTED)]


def halfway(line: list[Point]) -> Point:
    return between(line[(len(line) - 1) // 2], line[len(line) // 2])


def well_inside(area: Shape) -> Point:
    """The middle of its bounds can lie outside a crescent."""
    y = (area.top + area.bottom) / 2
    spans = area.spans(area.left, y, 1.0, 0.0, area.right - area.left)
    enter, leave = max(spans, key=lambda span: span[1] - span[0], default=(0.0, 0.0))
    return area.left + (enter + leave) / 2, y
