"""The shapes of a random table. Only + - * / and sqrt are used, so a seed gives one table."""

from itertools import pairwise
from math import sqrt

from lonehand.core.compass import HEADINGS
from lonehand.core.dice import SET_UP, Luck
from lonehand.core.shapes import Point

STEPS = len(HEADINGS)
"""Of 15 degrees, in a full turn."""


def set_at(points: list[Point], centre: Point, turn: int) -> list[Point]:
    dx, dy = HEADINGS[turn % STEPS]
    return [(centre[0] + x * dx - y * dy, centre[1] + x * dy + y * dx) for x, y in points]


def oblong(length: float, width: float) -> list[Point]:
    x, y = length / 2, width / 2
    return [(-x, -y), (x, -y), (x, y), (-x, y)]


def plank(start: Point, end: Point, width: float, overhang: float) -> list[Point]:
    """An oblong from one point to another, and so far past each."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = sqrt(dx * dx + dy * dy)
    dx, dy = dx / length, dy / length
    mid_x, mid_y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    corners = oblong(length + 2 * overhang, width)
    return [(mid_x + x * dx - y * dy, mid_y + x * dy + y * dx) for x, y in corners]


class Whim:
    def __init__(self, seed: int) -> None:
        self.below = Luck(seed, SET_UP).below

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self.below(1001) / 1000

    def chance(self, share: float) -> bool:
        return self.between(0, 1) < share

    def blob(self, radius: float) -> list[Point]:
        """An uneven oval about (0, 0)."""
        stretch = self.between(1.0, 1.35)
        raw = [self.between(0.62, 1.38) for _ in range(STEPS // 2)]
        sizes = [
            (raw[at - 1] + 2 * raw[at] + raw[(at + 1) % len(raw)]) / 4 for at in range(len(raw))
        ]
        return [
            (dx * size * radius * stretch, dy * size * radius / stretch)
            for (dx, dy), size in zip(HEADINGS[::2], sizes, strict=True)
        ]

    def boundary(self, length: float) -> list[Point]:
        """A field's side, a little crooked, or its corner."""
        half = length / 2
        if self.chance(0.4):
            return [(-half, 0), (half, 0), (half, length * self.between(0.45, 0.7))]
        return [
            (-half, 0),
            (half * self.between(-0.3, 0.3), half * self.between(-0.14, 0.14)),
            (half, 0),
        ]

    def meander(self, length: float, bends: int, swing: float) -> list[Point]:
        """From (0, 0) or near it to x = `length`, with the corners cut off."""
        slope = self.between(-0.8, 0.8) * swing
        points = [
            (length * at / bends, swing * self.between(-0.7, 0.7) + slope * (2 * at / bends - 1))
            for at in range(bends + 1)
        ]
        for _ in range(2):
            cut = [
                (ax + (bx - ax) * share, ay + (by - ay) * share)
                for (ax, ay), (bx, by) in pairwise(points)
                for share in (0.25, 0.75)
            ]
            points = [points[0], *cut[1:-1], points[-1]]
        return points
