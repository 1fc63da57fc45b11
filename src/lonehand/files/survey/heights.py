"""Ramparts that nobody can stand on, and ladders that lead nowhere."""

from collections.abc import Iterator

from lonehand.core.ramparts import as_polygons, heading_of
from lonehand.core.shapes import Point, Shape, crosses
from lonehand.core.surveyor import Finding
from lonehand.core.tolerance import HAIR
from lonehand.core.wording import capital
from lonehand.files.survey.links import along
from lonehand.files.survey.reading import Layout
from lonehand.files.survey.runs import Clock
from lonehand.files.survey.words import name_of, place_of, with_unit

SHARES = (0.5, 0.3, 0.7, 0.1, 0.9)
"""How far along each edge a base is tried."""


def footholds(layout: Layout, width: float, clock: Clock) -> dict[int, Point | None]:
    """By its number, a place on each rampart that has room for such a base, if there is one."""
    edges, radius = layout.table.edges(0.0, mounted=True), width / 2

    def is_clear(point: Point) -> bool:
        clock.check()
        return not crosses(edges, *point, *point, radius - HAIR)

    return {
        number: next(filter(is_clear, places_on(feature.shape, radius)), None)
        for number, feature in enumerate(layout.table.features)
        if feature.ground.sheer
    }


def places_on(rampart: Shape, radius: float) -> Iterator[Point]:
    """Along a line's middle, just inside the edges, and on them, where another may join it."""
    sides = [(top, edge) for top in as_polygons(rampart) for edge in top.capsules]
    if not rampart.filled:
        yield from (along(part, share) for part in rampart.capsules for share in SHARES)
    for inset in (radius, -radius, 0.0):
        for top, edge in sides:
            dx, dy = heading_of(edge)
            for x, y in (along(edge, share) for share in SHARES):
                if top.comes_within(x - dy * inset, y + dx * inset, HAIR):
                    yield x - dy * inset, y + dx * inset


def useless(layout: Layout, width: float, holds: dict[int, Point | None]) -> Iterator[Finding]:
    edges = layout.table.edges(0.0, mounted=True)
    for number, feature in enumerate(layout.table.features):
        parts, fault = feature.shape.capsules, ""
        if feature.ground.sheer and holds[number] is None:
            fault = f"A base of {with_unit(layout, f'{width:g}')} has no room to stand on"
            fault = f"{fault} {name_of(layout, number)}. Widen it, or make it a wall."
        elif feature.ground.ladder and not any(
            crosses(parts, edge.ax, edge.ay, edge.bx, edge.by, HAIR) for edge in edges
        ):
            fault = (
                f"{capital(name_of(layout, number))} cannot be climbed. A way up must lie "
                "across the edge of a rampart."
            )
        if fault:
            yield Finding("warning", fault, place_of(layout, number), along(parts[0], 0.5))
