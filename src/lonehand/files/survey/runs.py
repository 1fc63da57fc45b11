"""Where the centre of a base can be, sampled as runs along rows across the table.

A set of runs is a whole number with a bit for each.
"""

import time
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass

from lonehand.core.ramparts import as_polygons
from lonehand.core.shapes import Point, Shape
from lonehand.core.terrain import Table
from lonehand.core.tolerance import HAIR

MOST_ROWS = 150


class OutOfTimeError(Exception):
    pass


class Clock:
    """It counts this thread's own work, so a busy machine leaves no check out."""

    def __init__(self, seconds: float) -> None:
        self._end = time.thread_time() + seconds

    def check(self) -> None:
        if time.thread_time() > self._end:
            raise OutOfTimeError


@dataclass
class Run:
    number: int
    y: float
    left: float
    right: float

    def nearest(self, x: float) -> Point:
        return min(max(x, self.left), self.right), self.y

    def middle(self) -> Point:
        return (self.left + self.right) / 2, self.y


class Rows:
    """They are evenly spaced, with one more at each of the `levels`."""

    def __init__(
        self, table: Table, radius: float, mounted: bool, levels: Iterable[float], clock: Clock
    ) -> None:
        solid = [e.shape for e in table.features if e.ground.solid]
        solid += [
            top for e in table.heights if mounted and e.ground.sheer for top in as_polygons(e.shape)
        ]
        self.ledges = table.edges(radius, mounted)
        reach, deep = radius - HAIR, table.depth - 2 * radius
        count = max(min(round(2 * deep / radius), MOST_ROWS), 1)
        even = [radius + deep * row / count for row in range(count + 1)]
        self._ys = sorted({y for y in [*even, *levels] if reach <= y <= table.depth - reach})
        self.runs: list[Run] = []
        self._firsts = [0]
        """The number of each row's first run."""
        for y, barred in zip(self._ys, self._barred(solid, reach, clock), strict=True):
            left, end = reach, table.width - reach
            for enter, leave in [*sorted(barred), (end, end)]:
                if left < min(enter, end):
                    self.runs.append(Run(len(self.runs), y, left, min(enter, end)))
                left = max(left, leave)
            self._firsts.append(len(self.runs))
        self._lefts = [run.left for run in self.runs]

    def run_at(self, x: float, y: float) -> Run | None:
        """The point must be on one of the levels."""
        return next((run for run in self.within(y, y) if run.left <= x <= run.right), None)

    def within(self, top: float, bottom: float) -> list[Run]:
        first, last = bisect_left(self._ys, top), bisect_right(self._ys, bottom)
        return self.runs[self._firsts[first] : self._firsts[last]]

    def level_with(self, y0: float, y1: float) -> int:
        rows = self._crossed(y0, y1)
        return (1 << self._firsts[rows.stop]) - (1 << self._firsts[rows.start])

    def left_of(self, start: Point, end: Point) -> int:
        """The runs from which a line to the right meets a segment, which no run may touch."""
        (x0, y0), (x1, y1), found = start, end, 0
        for row in self._crossed(y0, y1):
            x, first = x0 + (x1 - x0) * (self._ys[row] - y0) / (y1 - y0), self._firsts[row]
            found |= (1 << bisect_left(self._lefts, x, first, self._firsts[row + 1])) - (1 << first)
        return found

    def _crossed(self, y0: float, y1: float) -> range:
        return range(bisect_left(self._ys, min(y0, y1)), bisect_left(self._ys, max(y0, y1)))

    def _barred(self, solid: list[Shape], reach: float, clock: Clock) -> list[list[Point]]:
        barred: list[list[Point]] = [[] for _ in self._ys]
        parts = [each for shape in solid for each in shape.capsules]
        for capsule in [each.grown(reach) for each in parts + self.ledges]:
            clock.check()
            for row in self._crossed(capsule.top, capsule.bottom):
                enter, leave = capsule.span(0.0, self._ys[row], 1.0, 0.0)
                barred[row] += [(enter, leave)] if enter < leave else []
        for shape in solid:
            for row in self._crossed(shape.top, shape.bottom) if shape.filled else []:
                clock.check()
                barred[row] += shape.spans(0.0, self._ys[row], 1.0, 0.0, shape.right + reach)
        return barred
