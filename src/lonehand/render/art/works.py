"""What men have built: walls, bridges, fences, columns and roofs."""

import math
from itertools import pairwise

from lonehand.core.geometry import turn
from lonehand.core.shapes import Point
from lonehand.render.art.patches import Patch
from lonehand.render.art.svg import (
    around,
    between,
    disc,
    group,
    heading,
    line,
    pair,
    placed,
    polar,
    shape,
    star,
    tag,
    through,
)
from lonehand.render.art.textures import MORTAR

TIMBER = "#3d2a16"
Face = list[Point]
"""A slope of a roof. Its first two points are the eaves, with the roof on their right."""


def wall(patch: Patch) -> str:
    body = patch.shadow(4) + patch.edged(MORTAR, "#35322c")
    if not patch.thin:
        return body + patch.texture("stones")
    paint, width = patch.textures.fill("stones"), max(2 * patch.radius - 0.8, 0.1)
    return body + "".join(
        line(f"M0 0H{math.dist(a, b):.1f}", paint, width, transform=placed(*a, heading(a, b)))
        for a, b in patch.edges()
    )


def bridge(patch: Patch) -> str:
    paving = group(patch.texture("stones"), opacity=0.55)
    return patch.shadow(5) + patch.edged("#cdbb94", "#4b4336", 4) + paving


def fence(patch: Patch) -> str:
    """A fence that is written as an area hinders all over, so all of it is hatched."""
    body = patch.shadow(2) + patch.edged("#c59a5c", TIMBER, 0.9)
    if not patch.thin or patch.radius > 4:
        body += patch.texture("hatching")
    ends = [patch.points[0], patch.points[-1]]
    posts = "".join(f"M{pair(at)}h.1" for at in [*ends, *(at for at, _ in patch.along(16))])
    square = {"stroke_linecap": "square"}
    return body + line(posts, TIMBER, 6, **square) + line(posts, "#a9793f", 4, **square)


def column(patch: Patch) -> str:
    if not patch.round:
        return wall(patch)
    top = [
        disc(0, 0, 82, "#8d887b"),
        shape(star(20, 80, 70), "#d2cdbd", stroke="#6d685c", stroke_width=2),
        disc(4, 5, 61, "#5a554b", opacity=0.45),
        disc(0, 0, 59, "#ebe6d7", stroke="#8d887b", stroke_width=2),
        line("M-50 -30L-24 -18L-16 2L-2 8M-24 -18L-8 -30M56 18L34 22L24 38", "#9a9484", 2.5),
        shape("M-9 -9H9V9H-9Z", "#8d887b"),
    ]
    place = placed(*patch.points[0], scale=patch.radius / 100)
    plinth = patch.shadow(min(patch.radius * 0.4, 12)) + patch.edged("#bdb8a8", "#3f3c35", 1.4)
    return plinth + group(*top, transform=place)


def building(patch: Patch) -> str:
    faces = roof(patch)
    ridges = "".join(through([*face[1:], face[0]]) for face in faces)
    slopes = group(
        *(slope(face, patch) for face in faces),
        line(ridges, "#5c2412", 3),
        line(ridges, "#dd9468", 1.7),
        chimney(faces) if patch.filled and patch.depth > 15 else "",
        clip_path=patch.clip(),
    )
    return patch.shadow(9) + patch.paint("#3a1d10", 1) + patch.paint("#8f8b83") + slopes


def roof(patch: Patch) -> list[Face]:
    if patch.round:
        centre = patch.points[0]
        eaves = [polar(way, patch.radius * 1.04, centre) for way in range(0, 361, 30)]
        return [[a, b, centre] for a, b in pairwise(eaves)]
    if patch.thin:
        return [face for a, b in patch.edges() for face in hipped(box(a, b, patch.radius))]
    corners = [a for a, _ in patch.edges()]
    bends = zip(corners, corners[1:] + corners[:1], corners[2:] + corners[:2], strict=True)
    if all(turn(*a, *b, *c) >= 0 for a, b, c in bends):
        return hipped(corners)
    return mansard(corners, min(patch.depth * 0.8, *(math.dist(*e) / 2 for e in patch.edges())))


def box(a: Point, b: Point, radius: float) -> list[Point]:
    way, far = heading(a, b), radius * math.sqrt(2)
    return [polar(way + off, far, end) for end, off in ((a, -135), (b, -45), (b, 45), (a, 135))]


def hipped(corners: list[Point]) -> list[Face]:
    """Each side of a convex house slopes up to a ridge that lies along its longest wall."""
    edges = list(pairwise([*corners, corners[0]]))
    way = heading(*max(edges, key=lambda edge: math.dist(*edge)))
    xs, ys = zip(*(turned(corner, -way) for corner in corners), strict=True)
    half = max((max(xs) - min(xs)) - (max(ys) - min(ys)) * 0.8, 0) / 2
    x, y = sum(xs) / len(xs), sum(ys) / len(ys)

    def ridge(corner: Point) -> Point:
        return turned((min(max(turned(corner, -way)[0], x - half), x + half), y), way)

    return [[a, b, ridge(b), ridge(a)] for a, b in edges]


def mansard(corners: list[Point], run: float) -> list[Face]:
    """Each side of any other house slopes up for `run`, and what is left is flat."""
    tops = []
    for before, corner, after in zip(
        corners[-1:] + corners[:-1], corners, corners[1:] + corners[:1], strict=True
    ):
        way = heading(before, corner)
        half = ((heading(corner, after) - way + 180) % 360 - 180) / 2
        tops.append(polar(way + half + 90, run / max(math.cos(math.radians(half)), 0.3), corner))
    ring = list(zip(corners, tops, strict=True))
    return [[a, b, over_b, over_a] for (a, over_a), (b, over_b) in pairwise([*ring, ring[0]])]


def turned(point: Point, degrees: float) -> Point:
    return polar(heading((0, 0), point) + degrees, math.hypot(*point))


def slope(face: Face, patch: Patch) -> str:
    """Its tiles run along the eaves, and it is the brighter the more it faces the light."""
    (x, y), way = face[0], heading(face[0], face[1])
    d = around(turned((px - x, py - y), -way) for px, py in face)
    lit = (1 + math.cos(math.radians(way + 45))) / 2
    red, green, blue = (round(a + (b - a) * lit) for a, b in ((140, 214), (64, 120), (40, 76)))
    clay = shape(d, f"#{red:02x}{green:02x}{blue:02x}")
    return group(clay, shape(d, patch.textures.fill("tiles")), transform=placed(x, y, way))


def chimney(faces: list[Face]) -> str:
    face = max(faces, key=lambda each: math.dist(each[0], each[1]))
    stack = tag("rect", x=-5, y=-4, width=10, height=8, fill="#cfc8b6", stroke=MORTAR)
    place = placed(*between(face[2], face[3], 0.25), heading(face[0], face[1]))
    return group(stack, shape("M-2.5 -1.5h5v3h-5Z", "#26211c"), transform=place)
