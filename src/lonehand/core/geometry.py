"""Points, lines and circles, in bare floats.

Only + - * / and sqrt are used: they are fast when compiled, and give the same bits everywhere.
x runs to the right and y down the table, from its top left corner.
"""

from math import sqrt
from typing import Final

NEVER: Final = 1e18
"""The distance to something that is never reached."""


def distance(ax: float, ay: float, bx: float, by: float) -> float:
    return sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay))


def point_to_segment(x: float, y: float, ax: float, ay: float, bx: float, by: float) -> float:
    dx, dy = bx - ax, by - ay
    along = (x - ax) * dx + (y - ay) * dy
    if along <= 0.0:
        return distance(x, y, ax, ay)
    square = dx * dx + dy * dy
    if along >= square:
        return distance(x, y, bx, by)
    return abs((x - ax) * dy - (y - ay) * dx) / sqrt(square)


def turn(ax: float, ay: float, bx: float, by: float, x: float, y: float) -> float:
    """Positive if (x, y) is to the right of the line from a to b, negative if to its left."""
    return (bx - ax) * (y - ay) - (by - ay) * (x - ax)


def through_circle(
    x: float, y: float, dx: float, dy: float, cx: float, cy: float, radius: float
) -> tuple[float, float]:
    """How far along the unit heading (dx, dy) a line enters and leaves a circle.

    Distances behind (x, y) are negative. A line that misses gives (NEVER, -NEVER).
    """
    ahead = (cx - x) * dx + (cy - y) * dy
    aside = (cx - x) * dy - (cy - y) * dx
    square = radius * radius - aside * aside
    if square < 0.0:
        return NEVER, -NEVER
    half = sqrt(square)
    return ahead - half, ahead + half


def through_band(start: float, rate: float, low: float, high: float) -> tuple[float, float]:
    """The same for a value that changes at a steady rate and a range that it passes through."""
    if rate == 0.0:
        return (-NEVER, NEVER) if low <= start <= high else (NEVER, -NEVER)
    first, second = (low - start) / rate, (high - start) / rate
    return (first, second) if first < second else (second, first)


def tangents(
    x: float, y: float, cx: float, cy: float, radius: float
) -> tuple[float, float, float, float]:
    """Where the two lines from (x, y) touch a circle, as unit vectors from its centre.

    A point inside the circle is treated as lying on it.
    """
    away = distance(cx, cy, x, y)
    if away == 0.0:
        return 0.0, 1.0, 0.0, -1.0
    ux, uy = (x - cx) / away, (y - cy) / away
    cos = min(radius / away, 1.0)
    sin = sqrt(1.0 - cos * cos)
    return ux * cos - uy * sin, uy * cos + ux * sin, ux * cos + uy * sin, uy * cos - ux * sin
