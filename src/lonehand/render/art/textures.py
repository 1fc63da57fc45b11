"""The patterns and small drawings that a table repeats. Each is defined once, if it is used."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

from lonehand.core.shapes import Point
from lonehand.render.art.svg import (
    ROUND,
    around,
    disc,
    group,
    line,
    oval,
    pair,
    polar,
    shape,
    tag,
    through,
)

VARIANTS = 3
SHADE = "#16200e"
LEAVES = [
    ("#24451f", "#386429", "#528435", "#7aa648"),
    ("#2b4a1c", "#456f26", "#648f33", "#93b34d"),
    ("#1f4226", "#2f5d33", "#467a40", "#6b9c55"),
]
SCRUB = [
    ("#4c5a22", "#6b7c2e", "#8a9a3e", "#b1b95c"),
    ("#3f5622", "#5b7a30", "#7a963f", "#a0b458"),
    ("#5c5524", "#7f7833", "#a19845", "#cdbf62"),
]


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


def strewn(points: list[Point], stroke: str, colour: str, width: float, opacity: float = 1) -> str:
    return line("".join(f"M{pair(at)}{stroke}" for at in points), colour, width, opacity=opacity)


def flock(random: Random) -> str:
    return "".join(
        [
            strewn(spots(random, 190, 96, 1), "l.6 -1", "#3d5420", 1.1, 0.2),
            strewn(spots(random, 190, 96, 1), "l-.8 -.6", "#eef0b4", 1.1, 0.24),
            strewn(
                spots(random, 5, 96, 4), "l-1.4 -2m1.4 2v-2.8m0 2.8l1.5 -2", "#47612a", 0.5, 0.4
            ),
        ]
    )


def ripples(random: Random) -> str:
    rows: list[Point] = [(random.randrange(1, 50), y) for y in range(4, 64, 7)]
    return strewn(rows, "q3 -2.2 6 0t6 0", "#e9f6f7", 0.8, 0.5)


def pebbles(random: Random) -> str:
    tones = [("#efe6c8", 2.6), ("#7d7661", 1.9), ("#b7ad8e", 3.2)]
    return "".join(strewn(spots(random, 11, 44, 3), "l.8 .3", *tone, 0.7) for tone in tones)


def stones(random: Random) -> str:
    """Courses 4 high."""
    greys = ["#c9c4b6", "#b3ae9f", "#d8d3c4", "#a39f93"]
    joints = [[0, 7, 13, 22, 28, 36], [-4, 4, 10, 18, 25, 32, 40]]
    blocks = [
        tag("rect", x=x + 0.3, y=4 * row + 0.3, width=end - x - 0.6, height=3.4, rx=1, fill=grey)
        for row, xs in enumerate(joints)
        for x, end in pairwise(xs)
        for grey in [random.choice(greys) if 0 <= x < 32 else greys[0]]
    ]
    return "".join(blocks)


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


def clumps(random: Random, count: int, reach: float, size: float, shift: float) -> str:
    """Overlapping rounds of foliage, `shift` towards the light."""
    d = ""
    for at in range(count):
        way = 360 * (at + random.uniform(-0.3, 0.3)) / count
        centre = polar(way, reach * random.uniform(0.8, 1.08), (-shift, -shift))
        radius = round(size * random.uniform(0.8, 1.15), 1)
        arc = f"a{radius} {radius} 0 1 1"
        d += f"M{pair((centre[0], centre[1] - radius))}{arc} 0 {2 * radius}{arc} 0 {-2 * radius}"
    return d


def foliage(random: Random, tones: tuple[str, ...], lobes: int, height: float) -> str:
    dark, middle, light, lit = tones
    return "".join(
        [
            disc(height, height, 9.6, SHADE, opacity=0.3),
            shape(clumps(random, lobes, 7, 3.3, 0), dark),
            shape(clumps(random, lobes - 1, 5.6, 3, 0.8), middle),
            disc(-0.5, -0.5, 4.5, middle),
            shape(clumps(random, 6, 3.8, 2.2, 1.8), light),
            shape(clumps(random, 5, 3, 1.1, 2.8), lit),
        ]
    )


def boulder(random: Random, which: int) -> str:
    corners = [
        polar(at + random.uniform(-18, 18), random.uniform(7.5, 11)) for at in range(0, 360, 60)
    ]
    top = [(x * 0.58 - 1.4, y * 0.58 - 1.6) for x, y in corners]
    return "".join(
        [
            shape(around((x + 2.4, y + 2.4) for x, y in corners), SHADE, opacity=0.32),
            shape(around(corners), "#7f7d77", stroke="#45433f", stroke_width=0.8),
            shape(around([*corners[2:], *top[:1:-1]]), "#a9a69d"),
            shape(around(top), ["#cfccc1", "#c2bfb6", "#d6d0bf"][which]),
        ]
    )


def reeds(random: Random, which: int) -> str:
    tips = [
        polar(at + random.uniform(-8, 8), random.uniform(9, 15), (0, 5))
        for at in range(-140, -30, 20)
    ]
    blades = "".join(through([(x / 4, 5), (x, y)]) for x, y in tips)
    heads = strewn(tips[1 + which % 2 : 5 : 2], "v-2.4", "#5a3517", 2)
    return (
        line("M-7 6H7", "#2f4630", 1.2)
        + line(blades, "#2c4a1e", 1.9)
        + line(blades, "#c2c96c", 0.8)
        + heads
    )


def pool(random: Random, which: int) -> str:
    water = shape(clumps(random, 5, 4.6, 5, 0), "#6a9a9a", transform="scale(1.15 .62)")
    mud = oval(0, 0.4, 12, 6.8, "#48583a", opacity=0.55)
    return mud + water + line("M-5 -1h5M1 2h4", "#d8ecea", 0.6)


PATTERNS: dict[str, tuple[int, int, Callable[[Random], str]]] = {
    "flock": (96, 96, flock),
    "ripples": (64, 64, ripples),
    "pebbles": (44, 44, pebbles),
    "stones": (36, 8, stones),
    "tiles": (30, 20, tiles),
    "hatching": (8, 8, hatching),
}
DRAWINGS: dict[str, Callable[[Random, int], str]] = {
    "tree": lambda random, which: foliage(random, LEAVES[which], 10, 2.6),
    "bush": lambda random, which: foliage(random, SCRUB[which], 7, 1.6),
    "boulder": boulder,
    "reeds": reeds,
    "pool": pool,
}
