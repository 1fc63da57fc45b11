"""A feature's shape as the painters need it, in units of which a base is about 25 across."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from random import Random

from lonehand.core.shapes import Point, Shape
from lonehand.render.art.plants import SHADOW
from lonehand.render.art.svg import (
    around,
    between,
    heading,
    line,
    number,
    pair,
    placed,
    polar,
    shape,
    smooth,
    tag,
    through,
)
from lonehand.render.art.textures import Textures

MOST_MEASURES = 20_000
"""An outline of very many points is sampled more thinly."""


def points_of(true: Shape) -> list[Point]:
    """An area's corners, or a line's ends and bends. A circle has its centre twice."""
    last = true.capsules[-1]
    starts = [(each.ax, each.ay) for each in true.capsules]
    return starts if true.filled else [*starts, (last.bx, last.by)]


class Patch:
    """`most` is how many trees, bushes or stones it may hold."""

    def __init__(self, true: Shape, zoom: float, textures: Textures, seed: int, most: int) -> None:
        self.points = [(x * zoom, y * zoom) for x, y in points_of(true)]
        self.radius = true.capsules[-1].radius * zoom
        self.filled = true.filled
        self.shape = Shape(self.points, self.radius, self.filled)
        self.round = not self.filled and len(set(self.points)) == 1
        self.thin = not self.filled and not self.round
        self.textures = textures
        self.random = Random(seed)
        self.most = most

    def edges(self) -> list[tuple[Point, Point]]:
        """Of an area, clockwise, so that the inside is on the right. Of a line, its runs."""
        if not self.filled:
            return [(a, b) for a, b in pairwise(self.points) if a != b]
        ring = [*self.points, self.points[0]]
        clockwise = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise(ring)) > 0
        return [(a, b) for a, b in pairwise(ring if clockwise else ring[::-1]) if a != b]

    def paint(self, paint: str, grow: float = 0.0, /, **attributes: str | float) -> str:
        """The true shape, or one that is `grow` larger all round."""
        if self.filled:
            edge: dict[str, str | float] = {"stroke": paint, "stroke_width": 2 * grow}
            return shape(around(self.points), paint, **(edge if grow > 0 else {}), **attributes)
        width = round(2 * max(self.radius + grow, 0.1), 2)
        if self.round:
            x, y = self.points[0]
            return tag("circle", cx=x, cy=y, r=width / 2, fill=paint, **attributes)
        return shape(through(self.points), "none", stroke=paint, stroke_width=width, **attributes)

    def edged(self, paint: str, edge: str, width: float = 1.2) -> str:
        """With a line that runs along the true outline."""
        if self.filled:
            return shape(around(self.points), paint, stroke=edge, stroke_width=width)
        return self.paint(edge, width / 2) + self.paint(paint, -width / 2)

    def texture(self, name: str, **attributes: str | float) -> str:
        return self.paint(self.textures.fill(name), **attributes)

    def shadow(self, height: float) -> str:
        """The light is from the top left."""
        return "".join(
            self.paint(SHADOW, opacity=0.17, transform=placed(height * far, height * far))
            for far in (0.5, 1.0)
        )

    def fringe(self, paint: str, size: float) -> str:
        """Crumbs of flock along the outline. The shape itself is painted over their inner half."""
        dots = " ".join(f"0 {size * self.random.uniform(0.7, 2.4):.1f}" for _ in range(7))
        return line(self.outline(), paint, size, stroke_dasharray=dots)

    def outline(self) -> str:
        """Of a line, that of each run."""
        if self.filled:
            return around(self.points)
        runs = self.edges() or [(self.points[0], self.points[0])]
        return "".join(capsule(a, b, self.radius) for a, b in runs)

    def clip(self) -> str:
        """A value for clip-path."""
        return self.textures.clip(self.outline())

    def inside(self, point: Point) -> float:
        return -self.shape.gap_to_point(*point)

    def samples(self, count: int) -> Iterator[Point]:
        box, runs = self.shape, self.edges()
        for _ in range(min(count, MOST_MEASURES // len(box.capsules) + 20)):
            if self.thin:
                on_line = between(*self.random.choice(runs), self.random.random())
                yield polar(
                    self.random.uniform(0, 360), self.radius * self.random.random(), on_line
                )
            else:
                yield (
                    self.random.uniform(box.left, box.right),
                    self.random.uniform(box.top, box.bottom),
                )

    @cached_property
    def depth(self) -> float:
        """About how far the middle is from the edge."""
        return max(1.0, *map(self.inside, self.samples(200))) if self.filled else self.radius

    def scatter(self, apart: float, margin: float) -> list[Point]:
        """Points at least `apart`, and `margin` inside the outline, from the top down."""
        margin = min(margin, self.depth * 0.6)
        found: list[Point] = []
        for point in self.samples(self.most * 12):
            clear = all(math.dist(point, other) >= apart for other in found)
            if clear and len(found) < self.most and self.inside(point) >= margin:
                found.append(point)
        return sorted(found, key=lambda point: point[1])

    def along(self, apart: float) -> Iterator[tuple[Point, float]]:
        """Points at even steps along the edges, each with its edge's heading."""
        edges = self.edges()
        apart = max(apart, sum(math.dist(a, b) for a, b in edges) / self.most)
        ahead = apart / 2
        for a, b in edges:
            length = math.dist(a, b)
            while ahead < length:
                yield between(a, b, ahead / length), heading(a, b)
                ahead += apart
            ahead -= length

    def core(self, inset: float, paint: str, **attributes: str | float) -> str:
        """The part that lies more than `inset` inside, with its corners rounded."""
        if not self.filled:
            return self.paint(paint, -inset, **attributes)
        kept = self.contour(inset)
        return shape(smooth(kept), paint, **attributes) if len(kept) > 2 else ""

    def contour(self, inset: float) -> list[Point]:
        """A wandering ring about `inset` inside an area or a circle, clockwise. It may be empty."""
        if self.round:
            rim = [
                (polar(way, self.radius, self.points[0]), way + 90.0) for way in range(0, 360, 24)
            ]
        else:
            rim = list(self.along(max(self.depth / 2, 6)))
        moved = [
            polar(way + 90, inset + self.depth * self.random.uniform(-0.05, 0.05), at)
            for at, way in rim
        ]
        return [point for point in moved if self.inside(point) > inset - self.depth * 0.06]

    def plant(self, name: str, points: list[Point], size: float) -> str:
        """The named drawing at each point, in one of its variants and at about `size` in radius."""
        return "".join(
            tag(
                "use",
                href=self.textures.variant(name, self.random),
                transform=f"translate({pair(at)})scale({size * self.random.uniform(0.08, 0.115):.2f})",
            )
            for at in points
        )


def capsule(a: Point, b: Point, radius: float) -> str:
    way, r = heading(a, b), number(round(radius, 1))
    corners = [
        polar(way + turn, radius, end) for end, turn in ((a, -90), (b, -90), (b, 90), (a, 90))
    ]
    start, ahead, across, back = map(pair, corners)
    return f"M{start}L{ahead}A{r} {r} 0 0 1 {across}L{back}A{r} {r} 0 0 1 {start}Z"
