"""What can be seen from where. A line that only grazes a screen is blocked by it."""

from math import sqrt

from lonehand.core.geometry import distance, tangents, through_circle
from lonehand.core.shapes import Capsule, crosses
from lonehand.core.tolerance import HAIR, within


def clear_line(screens: list[Capsule], x0: float, y0: float, x1: float, y1: float) -> bool:
    return not crosses(screens, x0, y0, x1, y1, HAIR)


def hidden_share(
    screens: list[Capsule], x: float, y: float, cx: float, cy: float, radius: float
) -> float:
    """How much of a base's width is hidden from an eye at (x, y): from 0 to 1.

    Sight lines are named by their slope from the line to the base's centre. What is hidden can
    change only at a line that touches a screen's corner, so one line between each two is enough.
    """
    away = distance(x, y, cx, cy)
    if within(away, radius) or not crosses(screens, x, y, cx, cy, radius):
        return 0.0
    near = [screen for screen in screens if screen.gap_to_segment(x, y, cx, cy) < radius]
    dx, dy = (cx - x) / away, (cy - y) / away
    edge = radius / sqrt(away * away - radius * radius)
    slopes = [-edge, edge]
    for screen in near:
        add_slopes(slopes, edge, x, y, dx, dy, screen.ax, screen.ay, screen.radius)
        add_slopes(slopes, edge, x, y, dx, dy, screen.bx, screen.by, screen.radius)
    hidden = 0.0
    for at in range(1, len(slopes)):
        low, high = slopes[at - 1], slopes[at]
        slope = (low + high) / 2.0
        scale = sqrt(1.0 + slope * slope)
        ux, uy = (dx - dy * slope) / scale, (dy + dx * slope) / scale
        rim = min(through_circle(x, y, ux, uy, cx, cy, radius)[0], away)
        if not clear_line(near, x, y, x + ux * rim, y + uy * rim):
            hidden += high - low
    return hidden / (2.0 * edge)


def add_slopes(
    slopes: list[float],
    edge: float,
    x: float,
    y: float,
    dx: float,
    dy: float,
    cx: float,
    cy: float,
    radius: float,
) -> None:
    """Those of the lines from the eye that touch a corner of this radius."""
    if radius == 0.0:
        add_slope(slopes, edge, cx - x, cy - y, dx, dy)
    else:
        ax, ay, bx, by = tangents(x, y, cx, cy, radius)
        add_slope(slopes, edge, cx + ax * radius - x, cy + ay * radius - y, dx, dy)
        add_slope(slopes, edge, cx + bx * radius - x, cy + by * radius - y, dx, dy)


def add_slope(slopes: list[float], edge: float, px: float, py: float, dx: float, dy: float) -> None:
    """That of the line along (px, py), if it falls on the base. They are kept in order, each once."""
    ahead, aside = px * dx + py * dy, py * dx - px * dy
    if abs(aside) < edge * ahead:
        slope, at = aside / ahead, 0
        while at < len(slopes) and slopes[at] < slope:
            at += 1
        if at == len(slopes) or slopes[at] != slope:
            slopes.insert(at, slope)
