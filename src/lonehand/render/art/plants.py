"""Trees, bushes, reeds, boulders and pools, each of radius 10 and in three variants."""

import math
from collections.abc import Callable
from itertools import pairwise
from random import Random

from lonehand.core.shapes import Point
from lonehand.render.art.svg import (
    around,
    disc,
    line,
    oval,
    pair,
    polar,
    shape,
    through,
)

SHADOW = "#16200e"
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


def strewn(points: list[Point], stroke: str, colour: str, width: float, opacity: float = 1) -> str:
    return line("".join(f"M{pair(at)}{stroke}" for at in points), colour, width, opacity=opacity)


def clumps(random: Random, lobes: int, reach: float, shift: float) -> str:
    """A scalloped round, `shift` towards the light. One outline paints faster than many circles."""
    centre, step = (-shift, -shift), 360 / lobes
    ways = [step * (at + random.uniform(-0.22, 0.22)) for at in range(lobes)]
    nicks = [polar(way, reach * random.uniform(0.72, 0.9), centre) for way in ways]
    arcs = (
        f"A{math.dist(a, b) * 0.56:.1f} {math.dist(a, b) * 0.56:.1f} 0 0 1 {pair(b)}"
        for a, b in pairwise([*nicks, nicks[0]])
    )
    return f"M{pair(nicks[0])}{''.join(arcs)}"


def foliage(random: Random, tones: tuple[str, ...], lobes: int, height: float) -> str:
    dark, middle, light, lit = tones
    return "".join(
        [
            disc(height, height, 9.6, SHADOW, fill_opacity=0.3),
            shape(clumps(random, lobes, 10.2, 0), dark),
            shape(clumps(random, lobes - 1, 8.4, 0.8), middle),
            shape(clumps(random, lobes - 3, 5.4, 1.9), light),
            shape(
                "M-5.6-3l1.4-2.2 2 .6-.8 2.2ZM-1.4-5.6l2-.4.6 1.8-2 .6ZM-2.4-1l1.6-1 1 1.4-1.6 1Z",
                lit,
            ),
        ]
    )


def boulder(random: Random, which: int) -> str:
    corners = [
        polar(at + random.uniform(-18, 18), random.uniform(7.5, 11)) for at in range(0, 360, 60)
    ]
    top = [(x * 0.58 - 1.4, y * 0.58 - 1.6) for x, y in corners]
    return "".join(
        [
            shape(around((x + 2.4, y + 2.4) for x, y in corners), SHADOW, opacity=0.32),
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
    water = shape(clumps(random, 7, 9.4, 0), "#6a9a9a", transform="scale(1.15 .62)")
    mud = oval(0, 0.4, 12, 6.8, "#48583a", opacity=0.55)
    return mud + water + line("M-5 -1h5M1 2h4", "#d8ecea", 0.6)


DRAWINGS: dict[str, Callable[[Random, int], str]] = {
    "tree": lambda random, which: foliage(random, LEAVES[which], 10, 2.6),
    "bush": lambda random, which: foliage(random, SCRUB[which], 8, 1.6),
    "boulder": boulder,
    "reeds": reeds,
    "pool": pool,
}
