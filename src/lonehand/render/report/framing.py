"""Which part of the table each turn's map shows: all of it, or a closer view of the same shape."""

from lonehand.core.shapes import Point
from lonehand.core.terrain import Table
from lonehand.render.report.annals import places_in
from lonehand.render.report.contents import Section
from lonehand.render.svg_map import View

CLOSE, MARGIN = 0.66, 0.04
"""The closer view, and the room that it leaves round what happened, as shares of the table."""
STEADY = 3
"""The fewest turns that are worth a change of view."""


def views_of(sections: list[Section], table: Table) -> dict[int, View]:
    """By turn. A closer view is kept for as long as one can hold all that happens."""
    views: list[View] = []
    while len(views) < len(sections):
        stay = close_views(sections[len(views) :], table)
        views += stay if len(stay) >= STEADY else [(0.0, 0.0, table.width, table.depth)]
    return {section.turn: view for section, view in zip(sections, views, strict=True)}


def close_views(sections: list[Section], table: Table) -> list[View]:
    """One view, once for each of the first turns that it holds. With no traces it holds the men."""
    points: list[Point] = []
    stay: list[View] = []
    for section in sections:
        points += [point for trace in section.traces for point in trace.points]
        points = points or list(places_in(section.scene).values())
        left = start([x for x, _ in points], table.width)
        top = start([y for _, y in points], table.depth)
        if left is None or top is None:
            break
        stay = [(left, top, CLOSE * table.width, CLOSE * table.depth)] * (len(stay) + 1)
    return stay


def start(places: list[float], length: float) -> float | None:
    """Where a closer view begins along one side of the table, if it can hold these."""
    if not places or max(places) - min(places) > (CLOSE - 2 * MARGIN) * length:
        return None
    return min(max((min(places) + max(places) - CLOSE * length) / 2, 0.0), (1 - CLOSE) * length)
