"""Arrows and signs for what happened, in units of which a base is about 25 across.

Each kind has its own line and its own sign, so that they differ in black and white too.
"""

import math
from itertools import pairwise

from lonehand.core.shapes import Point
from lonehand.render.art.badges import badge
from lonehand.render.art.liveries import colour, trim
from lonehand.render.art.svg import (
    GOLD,
    INK,
    PAPER,
    ROUND,
    between,
    cased,
    disc,
    group,
    heading,
    line,
    placed,
    shape,
    star,
    through,
)

KINDS = {
    "move": "move",
    "flight": "flight",
    "shot": "shot that missed",
    "hit": "shot that hit",
    "fight": "fight",
    "loss": "man lost",
    "ruled": "moved by the umpire",
}


def drawn(kind: str, side: int, points: list[Point], clear: float) -> tuple[str, str]:
    """What goes under the figures, and what over them. A line stops `clear` short of its end."""
    points = [a for a, b in pairwise(points) if a != b] + points[-1:]
    if kind == "loss":
        return at(points[-1], loss(side)), ""
    if kind == "fight":
        link = cased(through(points), PAPER, 1.6, 0.9) if len(points) > 1 else ""
        swords = group(badge("engaged"), transform="scale(.2)")
        return group(link, **ROUND), at(between(points[0], points[-1]), swords)
    points = shortened(points, clear)
    if len(points) < 2:
        return "", ""
    way = heading(points[-2], points[-1])
    if kind in ("shot", "hit"):
        under, sign = fire(through(points), side, kind == "hit")
        return group(under, **ROUND), at(points[-1], sign, way)
    under, sign = lifted(points, side) if kind == "ruled" else march(points, side, kind == "flight")
    return group(under, **ROUND) + at(points[-1], sign, way), ""


def head_of(points: list[Point], clear: float) -> Point:
    """About the middle of the sign at a line's end."""
    return shortened(points, clear + 6)[-1]


def at(point: Point, sign: str, way: float = 0.0) -> str:
    return group(sign, transform=placed(round(point[0], 1), round(point[1], 1), way), **ROUND)


def shortened(points: list[Point], by: float) -> list[Point]:
    """It keeps at least a third of its length."""
    by = min(by, sum(math.dist(a, b) for a, b in pairwise(points)) * 2 / 3)
    kept = list(points)
    while len(kept) > 1 and (last := math.dist(kept[-2], kept[-1])) <= by:
        by -= last
        kept.pop()
    return kept if len(kept) < 2 else [*kept[:-1], between(kept[-1], kept[-2], by / last)]


def march(points: list[Point], side: int, fleeing: bool) -> tuple[str, str]:
    paint, edge = colour(side), trim(side)
    d = through(shortened(points, 7))
    start = disc(*points[0], 3.4, paint, stroke=edge, stroke_width=1.2)
    if not fleeing:
        head = shape("M0 0L-13 6.5L-10 0L-13 -6.5Z", paint, stroke=edge, stroke_width=1.1)
        return cased(d, paint, 3, 1.1, edge) + start, head
    dashes = group(cased(d, paint, 3, 1.1, edge), stroke_dasharray="6 8")
    return dashes + start, cased("M-7 -6L-1 0L-7 6M-14 -6L-8 0L-14 6", paint, 2.4, 1.1, edge)


def lifted(points: list[Point], side: int) -> tuple[str, str]:
    """A ring where he stood, and a pale line: he did not walk it."""
    dashes = group(cased(through(shortened(points, 7)), PAPER, 3, 0.9), stroke_dasharray="16 10")
    ring = disc(*points[0], 6, PAPER, stroke=INK, stroke_width=1.1)
    ring += disc(*points[0], 3.6, "none", stroke=colour(side), stroke_width=1.8)
    return dashes + ring, shape("M0 0L-13 7V-7Z", PAPER, stroke=INK, stroke_width=1.1)


def fire(d: str, side: int, hit: bool) -> tuple[str, str]:
    if hit:
        burst = shape(star(8, 9, 4), GOLD, stroke=INK, stroke_width=1.1)
        return cased(d, GOLD, 1.3, 0.8), burst + disc(0, 0, 2.4, colour(side))
    dots = group(line(d, INK, 3.2), line(d, PAPER, 1.8), stroke_dasharray="0 6")
    return dots, disc(0, 0, 4, PAPER, stroke=INK, stroke_width=1.1) + disc(0, 0, 1.8, colour(side))


def loss(side: int) -> str:
    cross = "M-7 -7L7 7M7 -7L-7 7"
    return line(cross, INK, 8) + cased(cross, colour(side), 3.6, 1.3, PAPER)
