"""Headings in steps of 15 degrees, with no trigonometry, whose last digits differ by platform."""

from math import sqrt
from typing import Final

from lonehand.core.geometry import distance
from lonehand.core.paths import COS_15, POSTS, SIN_15


def all_round() -> list[tuple[float, float]]:
    headings = [(1.0, 0.0)]
    while len(headings) < POSTS:
        dx, dy = headings[-1]
        headings.append((dx * COS_15 - dy * SIN_15, dy * COS_15 + dx * SIN_15))
    return headings


HEADINGS: Final = all_round()
SLANT: Final = sqrt(0.5)
EIGHT_WINDS: Final = [
    (1.0, 0.0), (SLANT, SLANT), (0.0, 1.0), (-SLANT, SLANT),
    (-1.0, 0.0), (-SLANT, -SLANT), (0.0, -1.0), (SLANT, -SLANT),
]  # fmt: skip


def turned(dx: float, dy: float, steps: int) -> tuple[float, float]:
    cos, sin = HEADINGS[steps % POSTS]
    return dx * cos - dy * sin, dy * cos + dx * sin


def fan(widest: int) -> list[int]:
    """Turns to try, the least first: 0, 1, -1, 2, -2 and so on."""
    return [0, *[sign * steps for steps in range(1, widest + 1) for sign in (1, -1)]]


def heading(x: float, y: float, to_x: float, to_y: float) -> tuple[float, float]:
    away = distance(x, y, to_x, to_y)
    return (1.0, 0.0) if away == 0.0 else ((to_x - x) / away, (to_y - y) / away)
