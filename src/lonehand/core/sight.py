"""What can be seen from where. A line that only grazes a screen is blocked by it."""

from itertools import pairwise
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
        for corner_x, corner_y in ((screen.ax, screen.ay), (screen.bx, screen.by)):
            ax, ay, bx, by = tangents(x, y, corner_x, corner_y, screen.radius)
            for ux, uy in ((ax, ay), (bx, by)):
                px, py = corner_x + ux * screen.radius - x, corner_y + uy * screen.radius - y
                ahead, aside = px * dx + py * dy, py * dx - px * dy
                if abs(aside) < edge * ahead:
                    slopes.append(aside / ahead)
    slopes.sort()
    hidden = 0.0
    for low, high in pairwise(slopes):
        slope = (low + high) / 2.0
        scale = sqrt(1.0 + slope * slope)
        ux, uy = (dx - dy * slope) / scale, (dy + dx * slope) / scale
        rim = min(through_circle(x, y, ux, uy, cx, cy, radius)[0], away)
        if not clear_line(near, x, y, x + ux * rim, y + uy * rim):
            hidden += high - low
    return hidden / (2.0 * edge)
