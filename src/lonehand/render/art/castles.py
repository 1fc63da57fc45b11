"""Ramparts, and the ways up and in."""

import math

from lonehand.core.shapes import Capsule, Point
from lonehand.render.art.patches import Patch
from lonehand.render.art.svg import (
    GOLD,
    INK,
    PAPER,
    cased,
    group,
    heading,
    line,
    placed,
    shape,
    star,
    tag,
    through,
)
from lonehand.render.art.works import TIMBER, turned

OAK = "#8a5a2b"
PALE_OAK = "#e0b068"
STONE = "#e3dece"
JOINT = "#3f3c35"
BUTT = {"stroke_linecap": "butt"}
Run = tuple[str, float, float]
"""A transform that lays the x axis along a piece, from its end; its length; and half its width."""


def runs(patch: Patch) -> list[Run]:
    """Those of a line. Any other shape has one, along its longest side."""
    if patch.thin:
        return [
            (placed(*a, heading(a, b)), math.dist(a, b), patch.radius) for a, b in patch.edges()
        ]
    if patch.round:
        x, y = patch.points[0]
        return [(placed(x - patch.radius, y), 2 * patch.radius, patch.radius / 2)]
    way = heading(*max(patch.edges(), key=lambda edge: math.dist(*edge)))
    xs, ys = zip(*(turned(point, -way) for point in patch.points), strict=True)
    start: Point = turned((min(xs), (min(ys) + max(ys)) / 2), way)
    return [(placed(*start, way), max(xs) - min(xs), (max(ys) - min(ys)) / 2)]


def footing(patch: Patch) -> str:
    """It goes under all ramparts, so that two that meet are one top."""
    return patch.shadow(10)


def rampart(patch: Patch) -> str:
    return patch.paint("#b9b3a2") + patch.texture("stones", opacity=0.4)


def battlements(edges: list[Capsule], zoom: float) -> str:
    d = "".join(through([(e.ax * zoom, e.ay * zoom), (e.bx * zoom, e.by * zoom)]) for e in edges)
    return group(
        line(d, JOINT, 4),
        line(d, "#7d786b", 2.4),
        line(d, JOINT, 7.5, stroke_dasharray="10 5"),
        line(d, STONE, 5.5, stroke_dasharray="0 1 8 6"),
        pointer_events="none",
        **BUTT,
    )


def ladder(patch: Patch) -> str:
    parts = [patch.paint(INK, opacity=0.14)]
    for place, length, half in runs(patch):
        rail, over = round(half * 0.7, 1), half * 0.6 if patch.thin else 0.0
        span = f"M{-over:.1f} {{}}H{length + over:.1f}".format
        rungs = [
            line(span(0), TIMBER, 2 * rail, stroke_dasharray="0 2 3.4 1.6", **BUTT),
            line(span(0), PALE_OAK, 2 * rail, stroke_dasharray="0 2.7 2 2.3", **BUTT),
        ]
        rails = cased(span(-rail) + span(rail), PALE_OAK, 2.2, 0.9, TIMBER)
        parts.append(group(*rungs, rails, transform=place))
    return "".join(parts)


def stairs(patch: Patch) -> str:
    parts = [patch.paint(INK, opacity=0.14)]
    for place, length, half in runs(patch):
        over = half * 0.7 if patch.thin else 0.0
        d = f"M{-over:.1f} 0H{length + over:.1f}"
        flight = [
            line(d, JOINT, 2 * half + 1.6),
            line(d, "#969082", 1.85 * half, stroke_dasharray="0 1 5.5 0"),
            line(d, STONE, 1.85 * half, stroke_dasharray="0 1 4 1.5"),
        ]
        parts.append(group(*flight, transform=place, **BUTT))
    return "".join(parts)


def gate(patch: Patch) -> str:
    """It casts no shadow, since `passage` must hide all of it."""
    parts = [patch.edged(OAK, TIMBER)]
    for place, length, half in runs(patch):
        d = f"M0 0H{length:.1f}"
        planks = line(d, TIMBER, 2 * half, stroke_dasharray="0.7 5.3", **BUTT)
        band = line(d, "#2b2b30", min(half * 0.6, 3)) + line(d, GOLD, 1.5, stroke_dasharray="0 6")
        meeting = line(f"M{length / 2:.1f} {-half:.1f}V{half:.1f}", INK, 2, **BUTT)
        parts.append(group(planks, band, meeting, posts(length, half), transform=place))
    return "".join(parts)


def posts(length: float, half: float) -> str:
    side = min(half, 8) + 2
    box = {"y": -side, "width": 2 * side, "height": 2 * side}
    return "".join(
        tag("rect", x=round(x, 1), fill=STONE, stroke=JOINT, stroke_width=1.2, **box)
        for x in (-1.5 * side, length - side / 2)
    )


def passage(patch: Patch, broken: bool) -> str:
    """Laid over a gate: its leaves swung back, or in splinters."""
    parts = [patch.paint("#cbb88a", 1.5)]
    for place, length, half in runs(patch):
        leaf = min(length * 0.42, 45)
        timbers = f"M7 0l3 {-leaf:.1f}M{length - 7:.1f} 0l-3 {-leaf:.1f}"
        if broken:
            timbers = f"M6 0l9 -5M{length - 6:.1f} 0l-8 7M{length * 0.25:.1f} -13l13 -9"
            timbers += f"M{length * 0.6:.1f} -20l12 8M{length * 0.4:.1f} 15l12 4"
        leaves = group(cased(timbers, OAK, 4.5, 1, TIMBER), stroke_linecap="square")
        parts.append(group(leaves, posts(length, half), transform=place))
    return "".join(parts)


def dents(patch: Patch, hits: int, strength: int) -> str:
    """A burst for each hit, and a ring for each that the gate can still take."""
    place, length, _ = max(runs(patch), key=lambda run: run[1])
    step = min(length / strength, 22)
    hit = shape(star(7, 11, 5.5), "#f2641e", stroke=INK, stroke_width=1.2)
    sound = tag("circle", r=4, fill=PAPER, stroke=INK, stroke_width=1.2)
    first = length / 2 - step * (strength - 1) / 2
    signs = (
        group(hit if at < hits else sound, transform=placed(first + at * step, 0, scale=step / 22))
        for at in range(strength)
    )
    return group(*signs, transform=place)
