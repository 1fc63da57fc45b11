"""The places where a base cannot pass between two impassable things."""

from dataclasses import dataclass
from math import dist

from lonehand.core.geometry import turn
from lonehand.core.shapes import Capsule, Point
from lonehand.core.terrain import Table
from lonehand.core.tolerance import short_of
from lonehand.files.survey.runs import Clock


@dataclass
class Bar:
    """A straight part of a `piece` that bars the way, by its number on the table, or else an edge."""

    capsule: Capsule
    piece: int | str


@dataclass
class Link:
    """Two bars, by their numbers, and the nearest points of their middle lines."""

    gap: float
    one: int
    other: int
    start: Point
    end: Point

    def middle(self, bars: list[Bar]) -> Point:
        """Of the gap."""
        whole = dist(self.start, self.end)
        share = (bars[self.one].capsule.radius + self.gap / 2) / whole if whole else 0.0
        (x0, y0), (x1, y1) = self.start, self.end
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share


def bars_of(table: Table, ledges: list[Capsule]) -> list[Bar]:
    """`ledges` are the edges of ramparts."""
    width, depth = table.width, table.depth
    edges = {
        "top": Capsule(0.0, 0.0, width, 0.0, 0.0),
        "bottom": Capsule(0.0, depth, width, depth, 0.0),
        "left": Capsule(0.0, 0.0, 0.0, depth, 0.0),
        "right": Capsule(width, 0.0, width, depth, 0.0),
    }
    ramparts = {at: each.shape for at, each in enumerate(table.features) if each.ground.sheer}

    def owner(ledge: Capsule) -> int:
        return min(ramparts, key=lambda at: abs(ramparts[at].gap_to_point(*along(ledge, 0.5))))

    return (
        [Bar(ledge, owner(ledge)) for ledge in ledges]
        + [
            Bar(capsule, number)
            for number, feature in enumerate(table.features)
            for capsule in (feature.shape.capsules if feature.ground.solid else [])
        ]
        + [Bar(capsule, name) for name, capsule in edges.items()]
    )


def links_of(bars: list[Bar], width: float, clock: Clock) -> list[Link]:
    """Each pair that is closer than a base is wide, the closest first."""
    links: list[Link] = []
    in_reach: list[tuple[int, Capsule]] = []
    for number, bar in sorted(enumerate(bars), key=lambda each: each[1].capsule.left):
        clock.check()
        this = bar.capsule
        left, top, bottom = this.left - width, this.top - width, this.bottom + width
        in_reach = [each for each in in_reach if each[1].right > left]
        for other, that in in_reach:
            if that.bottom > top and that.top < bottom:
                apart, start, end = closest(this, that)
                gap = apart - this.radius - that.radius
                if short_of(gap, width):
                    links.append(Link(gap, number, other, start, end))
        in_reach.append((number, this))
    return sorted(links, key=lambda link: link.gap)


def closest(one: Capsule, other: Capsule) -> tuple[float, Point, Point]:
    """How far apart their middle lines are, and where on each."""
    a, b, c, d = (one.ax, one.ay), (one.bx, one.by), (other.ax, other.ay), (other.bx, other.by)
    at_a, at_b = turn(*c, *d, *a), turn(*c, *d, *b)
    if at_a * at_b < 0.0 and turn(*a, *b, *c) * turn(*a, *b, *d) < 0.0:
        crossing = along(one, at_a / (at_a - at_b))
        return 0.0, crossing, crossing
    pairs = (a, foot(other, a)), (b, foot(other, b)), (foot(one, c), c), (foot(one, d), d)
    return min((dist(start, end), start, end) for start, end in pairs)


def foot(line: Capsule, point: Point) -> Point:
    ahead = (point[0] - line.ax) * (line.bx - line.ax) + (point[1] - line.ay) * (line.by - line.ay)
    if ahead <= 0.0:
        return line.ax, line.ay
    square = line.length * line.length
    return (line.bx, line.by) if ahead >= square else along(line, ahead / square)


def along(line: Capsule, share: float) -> Point:
    return line.ax + (line.bx - line.ax) * share, line.ay + (line.by - line.ay) * share
