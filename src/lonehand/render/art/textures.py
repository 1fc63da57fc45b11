"""The patterns and small drawings that a table repeats. Each is defined once, if it is used."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

from lonehand.core.shapes import Point
from lonehand.render.art.plants import DRAWINGS, strewn
from lonehand.render.art.svg import (
    ROUND,
    group,
    line,
    pair,
    shape,
    tag,
)

VARIANTS = 3
MORTAR = "#57534a"


class Textures:
    """The <defs> of one table. Every id begins with `prefix`."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self._defined: dict[str, str] = {}

    def fill(self, name: str) -> str:
        key = f"{self._prefix}-{name}"
        if key not in self._defined:
            width, height, draw = PATTERNS[name]
            self._defined[key] = tag(
                "pattern",
                group(draw(Random(name)), **ROUND),
                id=key,
                width=width,
                height=height,
                patternUnits="userSpaceOnUse",
            )
        return f"url(#{key})"

    def glow(self, colour: str) -> str:
        """A colour that fades out from the middle."""
        key = f"{self._prefix}-{colour[1:]}"
        stops = (tag("stop", offset=at, stop_color=colour, stop_opacity=1 - at) for at in (0, 1))
        self._defined[key] = tag("radialGradient", "".join(stops), id=key)
        return f"url(#{key})"

    def variant(self, name: str, random: Random) -> str:
        """A drawing of radius 10."""
        which = random.randrange(VARIANTS)
        key = f"{self._prefix}-{name}{which}"
        if key not in self._defined:
            self._defined[key] = group(DRAWINGS[name](Random(f"{name}{which}"), which), id=key)
        return f"#{key}"

    def clip(self, d: str) -> str:
        key = f"{self._prefix}-{len(self._defined)}"
        self._defined[key] = tag("clipPath", tag("path", d=d), id=key)
        return f"url(#{key})"

    def defs(self) -> str:
        return tag("defs", "".join(self._defined.values()))


def spots(random: Random, count: int, size: int, margin: int) -> list[Point]:
    places = range(margin, size - margin + 1)
    return [(random.choice(places), random.choice(places)) for _ in range(count)]


def flock(random: Random) -> str:
    """Plain flecks: the pattern is painted afresh at every zoom."""
    dark = "".join(f"M{x - 1} {y}l1-1.6.7.9Z" for x, y in spots(random, 130, 70, 1))
    light = "".join(f"M{pair(at)}l-1.6-1 .3 1.6Z" for at in spots(random, 130, 70, 1))
    return shape(dark, "#3d5420", fill_opacity=0.28) + shape(light, "#eef0b4", fill_opacity=0.32)


def ripples(random: Random) -> str:
    rows: list[Point] = [(random.randrange(1, 50), y) for y in range(4, 64, 7)]
    return strewn(rows, "q3 -2.2 6 0t6 0", "#e9f6f7", 0.8, 0.5)


def pebbles(random: Random) -> str:
    tones = [("#efe6c8", 2.6), ("#7d7661", 1.9), ("#b7ad8e", 3.2)]
    return "".join(strewn(spots(random, 11, 44, 3), "l.8 .3", *tone, 0.7) for tone in tones)


def stones(random: Random) -> str:
    """Courses 4 high. A stone that crosses the pattern's edge is the same grey on both sides."""
    greys = ["#c9c4b6", "#b3ae9f", "#d8d3c4", "#a39f93"]
    joints = [
        [0, 7, 13, 22, 28, 36],
        [-4, 4, 10, 18, 25, 32, 40],
        [-2, 8, 14, 21, 29, 34, 44],
        [-5, 3, 11, 17, 24, 31, 39],
    ]
    blocks = dict.fromkeys(greys, "")
    for row, xs in enumerate(joints):
        for x, end in pairwise(xs):
            grey = random.choice(greys) if x >= 0 and end <= 36 else greys[row]
            blocks[grey] += f"M{x + 1} {4 * row + 1}h{end - x - 2}v2h{x + 2 - end}Z"
    laid = (shape(d, grey, stroke=grey, stroke_width=1.4) for grey, d in blocks.items())
    return shape("M0 0H36V16H0Z", MORTAR) + "".join(laid)


def tiles(random: Random) -> str:
    odd = [(5 * random.randrange(6), 5 * random.randrange(4)) for _ in range(10)]
    joints = "".join(f"M{x} 0V20" for x in range(0, 31, 5))
    courses = "".join(f"M0 {y + 0.4}H30" for y in range(0, 20, 5))
    return "".join(
        [
            shape("".join(f"M{pair(at)}h5v5h-5Z" for at in odd[:5]), "#ffd9a8", opacity=0.2),
            shape("".join(f"M{pair(at)}h5v5h-5Z" for at in odd[5:]), "#4a1c0e", opacity=0.14),
            line(joints, "#5c2412", 0.5, opacity=0.4),
            line(courses, "#5c2412", 0.8, opacity=0.55),
        ]
    )


def hatching(random: Random) -> str:
    return line("M0 8L8 0M-2 2L2 -2M6 10L10 6", "#3b3122", 1, opacity=0.45)


PATTERNS: dict[str, tuple[int, int, Callable[[Random], str]]] = {
    "flock": (70, 70, flock),
    "ripples": (64, 64, ripples),
    "pebbles": (44, 44, pebbles),
    "stones": (36, 16, stones),
    "tiles": (30, 20, tiles),
    "hatching": (8, 8, hatching),
}
