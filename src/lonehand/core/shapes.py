"""The shapes of terrain. All are built from capsules, so that joints can never leak."""

from itertools import pairwise

from lonehand.core.geometry import (
    NEVER,
    distance,
    point_to_segment,
    through_band,
    through_circle,
    turn,
)
from lonehand.core.tolerance import HAIR

Point = tuple[float, float]


class Capsule:
    """Everything within `radius` of the segment from a to b. A circle has a = b."""

    def __init__(self, ax: float, ay: float, bx: float, by: float, radius: float) -> None:
        self.ax = ax
        self.ay = ay
        self.bx = bx
        self.by = by
        self.radius = radius
        self.length = distance(ax, ay, bx, by)
        self.left = min(ax, bx) - radius
        self.right = max(ax, bx) + radius
        self.top = min(ay, by) - radius
        self.bottom = max(ay, by) + radius

    def grown(self, by: float) -> "Capsule":
        return Capsule(self.ax, self.ay, self.bx, self.by, self.radius + by)

    def gap_to_point(self, x: float, y: float) -> float:
        """Negative inside."""
        return point_to_segment(x, y, self.ax, self.ay, self.bx, self.by) - self.radius

    def near_box(self, left: float, top: float, right: float, bottom: float) -> bool:
        across = max(left - self.right, self.left - right)  # One test is quicker than four.
        return max(across, max(top - self.bottom, self.top - bottom)) <= 0.0

    def is_aside(self, x: float, y: float, dx: float, dy: float, margin: float) -> bool:
        """Is it all to one side of the line through a point along (dx, dy), by over `margin`?"""
        a = (self.ax - x) * dy - (self.ay - y) * dx
        b = (self.bx - x) * dy - (self.by - y) * dx
        reach = max(self.radius + margin, 0.0) + HAIR
        return a * b > 0.0 and min(a * a, b * b) > reach * reach * (dx * dx + dy * dy)

    def lies_on(self, x: float, y: float, dx: float, dy: float) -> bool:
        """Are both its ends on the line through a point along a unit heading?"""
        return (
            abs((self.ax - x) * dy - (self.ay - y) * dx) <= HAIR
            and abs((self.bx - x) * dy - (self.by - y) * dx) <= HAIR
        )

    def gap_to_segment(self, x0: float, y0: float, x1: float, y1: float) -> float:
        ax, ay, bx, by = self.ax, self.ay, self.bx, self.by
        gap = point_to_segment(ax, ay, x0, y0, x1, y1)
        if self.length == 0.0:
            return gap - self.radius
        if (
            turn(ax, ay, bx, by, x0, y0) * turn(ax, ay, bx, by, x1, y1) < 0.0
            and turn(x0, y0, x1, y1, ax, ay) * turn(x0, y0, x1, y1, bx, by) < 0.0
        ):
            return -self.radius
        gap = min(gap, point_to_segment(bx, by, x0, y0, x1, y1))
        gap = min(gap, point_to_segment(x0, y0, ax, ay, bx, by))
        return min(gap, point_to_segment(x1, y1, ax, ay, bx, by)) - self.radius

    def span(self, x: float, y: float, dx: float, dy: float) -> tuple[float, float]:
        """How far along the unit heading a line enters and leaves. See `through_circle`."""
        enter, leave = through_circle(x, y, dx, dy, self.ax, self.ay, self.radius)
        if self.length == 0.0:
            return enter, leave
        enter_b, leave_b = through_circle(x, y, dx, dy, self.bx, self.by, self.radius)
        enter, leave = min(enter, enter_b), max(leave, leave_b)
        ux, uy = (self.bx - self.ax) / self.length, (self.by - self.ay) / self.length
        px, py = x - self.ax, y - self.ay
        in_along, out_along = through_band(px * ux + py * uy, dx * ux + dy * uy, 0.0, self.length)
        in_across, out_across = through_band(
            px * uy - py * ux, dx * uy - dy * ux, -self.radius, self.radius
        )
        enter_side, leave_side = max(in_along, in_across), min(out_along, out_across)
        if enter_side <= leave_side:
            return min(enter, enter_side), max(leave, leave_side)
        return enter, leave


def crosses(
    capsules: list[Capsule], x0: float, y0: float, x1: float, y1: float, gap: float
) -> bool:
    """Does the segment come within `gap` of any of them? A negative gap lets it graze."""
    margin = max(gap, 0.0)
    left, right = min(x0, x1) - margin, max(x0, x1) + margin
    top, bottom = min(y0, y1) - margin, max(y0, y1) + margin
    for capsule in capsules:
        if (
            capsule.near_box(left, top, right, bottom)
            and not capsule.is_aside(x0, y0, x1 - x0, y1 - y0, margin)
            and capsule.gap_to_segment(x0, y0, x1, y1) < gap
        ):
            return True
    return False


def first_touch(
    capsules: list[Capsule], x: float, y: float, dx: float, dy: float, graze: float
) -> float:
    """How far a point can go along a unit heading before it enters one of them."""
    first = NEVER
    for capsule in capsules:
        if capsule.is_aside(x, y, dx, dy, 0.0):
            continue
        enter, leave = capsule.span(x, y, dx, dy)
        if leave > graze and leave - enter > graze:
            first = min(first, max(enter, 0.0))
    return first


class Shape:
    """A circle or a thick line (a chain of capsules), or a `filled` polygon (a ring of them)."""

    def __init__(self, points: list[Point], radius: float, filled: bool) -> None:
        self.filled = filled
        chain = [*points, points[0]] if filled or len(points) == 1 else points
        self.capsules = [Capsule(a[0], a[1], b[0], b[1], radius) for a, b in pairwise(chain)]
        self.left: float = min([capsule.left for capsule in self.capsules])
        self.right: float = max([capsule.right for capsule in self.capsules])
        self.top: float = min([capsule.top for capsule in self.capsules])
        self.bottom: float = max([capsule.bottom for capsule in self.capsules])

    def gap_to_point(self, x: float, y: float) -> float:
        """Negative inside."""
        gap = NEVER
        for capsule in self.capsules:
            gap = min(gap, capsule.gap_to_point(x, y))
        return -gap if self.filled and self.encloses(x, y) else gap

    def comes_within(self, x: float, y: float, gap: float) -> bool:
        """Is `gap_to_point` less than a gap of 0 or more? Its box settles most cases quickly."""
        left, top, right, bottom = x - gap, y - gap, x + gap, y + gap
        if right < self.left or left > self.right or bottom < self.top or top > self.bottom:
            return False
        for capsule in self.capsules:
            if capsule.near_box(left, top, right, bottom) and capsule.gap_to_point(x, y) < gap:
                return True
        return self.filled and self.encloses(x, y) and (gap > 0.0 or self.gap_to_point(x, y) < gap)

    def may_meet(self, x0: float, y0: float, x1: float, y1: float) -> bool:
        """False only if the segment is clear of it. Far quicker than `spans`."""
        if min(x0, x1) - HAIR > self.right or max(x0, x1) + HAIR < self.left:
            return False
        if min(y0, y1) - HAIR > self.bottom or max(y0, y1) + HAIR < self.top:
            return False
        return not all(each.is_aside(x0, y0, x1 - x0, y1 - y0, HAIR) for each in self.capsules)

    def encloses(self, x: float, y: float) -> bool:
        inside = False
        for edge in self.capsules:
            if (edge.ay > y) != (edge.by > y):
                crossing = edge.ax + (y - edge.ay) * (edge.bx - edge.ax) / (edge.by - edge.ay)
                inside = inside != (crossing > x)
        return inside

    def spans(self, x: float, y: float, dx: float, dy: float, length: float) -> list[Point]:
        """The parts of a segment that lie inside, as distances along it. They may overlap."""
        left, right = min(x, x + dx * length), max(x, x + dx * length)
        top, bottom = min(y, y + dy * length), max(y, y + dy * length)
        found: list[Point] = []
        if left > self.right or right < self.left or top > self.bottom or bottom < self.top:
            return found
        if self.filled:
            crossings = self._crossings(x, y, dx, dy)
            for index in range(0, len(crossings), 2):
                keep_part(found, crossings[index], crossings[index + 1], length)
            for edge in self.capsules:  # A line along the outline is inside, whichever way it runs.
                if edge.lies_on(x, y, dx, dy):
                    a = (edge.ax - x) * dx + (edge.ay - y) * dy
                    b = (edge.bx - x) * dx + (edge.by - y) * dy
                    keep_part(found, min(a, b), max(a, b), length)
        else:
            for capsule in self.capsules:
                if capsule.near_box(left, top, right, bottom):
                    enter, leave = capsule.span(x, y, dx, dy)
                    keep_part(found, enter, leave, length)
        return found

    def _crossings(self, x: float, y: float, dx: float, dy: float) -> list[float]:
        crossings: list[float] = []
        for edge in self.capsules:
            a = (edge.ax - x) * dy - (edge.ay - y) * dx
            b = (edge.bx - x) * dy - (edge.by - y) * dx
            if (a > 0.0) != (b > 0.0):
                share = a / (a - b)
                cx, cy = (
                    edge.ax + share * (edge.bx - edge.ax),
                    edge.ay + share * (edge.by - edge.ay),
                )
                crossings.append((cx - x) * dx + (cy - y) * dy)
        crossings.sort()
        return crossings


def keep_part(found: list[Point], enter: float, leave: float, length: float) -> None:
    if enter < length and leave > 0.0:
        found.append((max(enter, 0.0), min(leave, length)))
