"""The sheer edges of ramparts, and the gaps that ladders make in them.

An edge is a capsule of no thickness. It keeps a base wholly on the top or wholly off it.
"""

from math import sqrt
from typing import Final

from lonehand.core.shapes import Capsule, Point, Shape

OUTSIDE: Final = 0.01
"""An edge is judged by what lies this far outside it."""
OVERLAP: Final = 0.03
"""Where two ramparts meet, their edges run on this far, so that no line slips between them."""
COS_30: Final = sqrt(3.0) / 2.0


def outer_edges(ramparts: list[Shape]) -> list[Capsule]:
    """Ramparts that touch are one top, with no edge between them."""
    tops = [top for shape in ramparts for top in as_polygons(shape)]
    edges: list[Capsule] = []
    for top in tops:
        for edge in top.capsules:
            if edge.length > 0.0:
                edges += less(edge, inner_parts(edge, top, tops), OVERLAP)
    return edges


def as_polygons(shape: Shape) -> list[Shape]:
    if shape.filled:
        return [shape]
    return [Shape(outline_of(capsule), 0.0, filled=True) for capsule in shape.capsules]


def outline_of(capsule: Capsule) -> list[Point]:
    """Each round end becomes six straight edges."""
    dx, dy = heading_of(capsule)
    dx, dy = dy * capsule.radius, -dx * capsule.radius
    points: list[Point] = []
    for x, y in ((capsule.bx, capsule.by), (capsule.ax, capsule.ay)):
        points.append((x + dx, y + dy))
        for _ in range(6):
            dx, dy = dx * COS_30 - dy * 0.5, dy * COS_30 + dx * 0.5
            points.append((x + dx, y + dy))
    return points if capsule.length > 0.0 else points[:6] + points[7:13]


def heading_of(capsule: Capsule) -> Point:
    if capsule.length == 0.0:
        return 1.0, 0.0
    return (capsule.bx - capsule.ax) / capsule.length, (capsule.by - capsule.ay) / capsule.length


def inner_parts(edge: Capsule, own: Shape, tops: list[Shape]) -> list[Point]:
    """The parts of an edge that have another top just outside them."""
    dx, dy = heading_of(edge)
    out_x, out_y = dy * OUTSIDE, -dx * OUTSIDE
    if own.encloses((edge.ax + edge.bx) / 2.0 + out_x, (edge.ay + edge.by) / 2.0 + out_y):
        out_x, out_y = -out_x, -out_y
    parts: list[Point] = []
    for top in tops:
        if top is not own:
            parts += top.spans(edge.ax + out_x, edge.ay + out_y, dx, dy, edge.length)
    return parts


def with_gaps(edges: list[Capsule], ladders: list[Shape], margin: float) -> list[Capsule]:
    """What is left of them further than `margin` from every ladder that crosses any of them there."""
    left: list[Capsule] = []
    for edge in edges:
        dx, dy = heading_of(edge)
        gaps: list[Point] = []
        for ladder in ladders:
            gaps += ladder.spans(edge.ax, edge.ay, dx, dy, edge.length)
            for capsule in (
                ladder.capsules if margin > 0.0 and leads_over(ladder, edge, edges) else []
            ):
                enter, leave = capsule.grown(margin).span(edge.ax, edge.ay, dx, dy)
                if enter < edge.length and leave > 0.0:
                    gaps.append((enter, leave))
        left += less(edge, gaps, 0.0)
    return left


def leads_over(ladder: Shape, edge: Capsule, edges: list[Capsule]) -> bool:
    """Over this edge, or over the next one along. Not over the far side of a thin rampart."""
    for other in edges:
        if other is edge or runs_on_from(edge, other):
            dx, dy = heading_of(other)
            if ladder.spans(other.ax, other.ay, dx, dy, other.length):
                return True
    return False


def runs_on_from(edge: Capsule, other: Capsule) -> bool:
    ends = min(other.gap_to_point(edge.ax, edge.ay), other.gap_to_point(edge.bx, edge.by))
    return ends <= other.radius + 2.0 * OVERLAP


def edges_for(edges: list[Capsule], ladders: list[Shape], radius: float) -> list[Capsule]:
    """Any base on foot gets up any ladder, so long as its centre is on it."""
    return with_gaps(edges, ladders, radius - OUTSIDE)


def less(edge: Capsule, parts: list[Point], overlap: float) -> list[Capsule]:
    """The pieces of an edge that lie outside these parts of it."""
    dx, dy = heading_of(edge)
    pieces: list[Capsule] = []
    start = 0.0
    for enter, leave in [*sorted(parts), (edge.length, edge.length)]:
        if enter > start + OUTSIDE:
            a, b = max(start - overlap, 0.0), min(enter + overlap, edge.length)
            end = (edge.bx, edge.by) if b == edge.length else (edge.ax + dx * b, edge.ay + dy * b)
            pieces.append(Capsule(edge.ax + dx * a, edge.ay + dy * a, end[0], end[1], 0.0))
        start = max(start, leave)
    return pieces
