"""A table laid out by a seed. Pieces keep a lane apart and a river has crossings, so none seals."""

from math import sqrt
from typing import Any

from lonehand.core.errors import BadInput
from lonehand.core.ruleset import Ruleset
from lonehand.core.shapes import Point
from lonehand.files.survey.palette import CIRCLES, LINES
from lonehand.files.survey.reading import read
from lonehand.files.survey.scatter import STEPS, Whim, oblong, plank, set_at
from lonehand.files.survey.site import Entry, Site

DENSITIES = {"open": 6, "usual": 10, "close": 16}
"""Pieces on a usual table."""
MOST_PIECES = 120
TRIES = 40
PATCHES = {
    "wood": (2.6, 4.0),
    "hill": (3.4, 4.8),
    "brush": (1.8, 2.6),
    "rocks": (1.3, 1.9),
    "marsh": (2.0, 3.0),
    "bog": (2.0, 3.0),
    "pond": (1.5, 2.3),
}
"""Their least and greatest radius, in a site's scale."""
FIRST = ("hill", "wood", "building", "wall", "hedge", "wood")
LATER = (*FIRST, *PATCHES, "building", "wall", "fence", "column")


def random_table(
    ruleset: Ruleset,
    width: float,
    depth: float,
    seed: int,
    density: str = "usual",
    draft: dict[str, Any] | None = None,
) -> list[Entry]:
    """It keeps off the men, zones and objectives of a `draft`, whose own terrain it replaces."""
    bare = {"ruleset": ruleset.name, "table": {"width": width, "depth": depth}, "terrain": []}
    layout, findings = read((draft or {}) | bare, None)
    if layout is None:
        raise BadInput(findings[-1].text, findings[-1].place)
    site, whim = Site(layout), Whim(seed)
    wet = whim.chance(0.5) and min(width, depth) >= 11 * site.lane
    for _ in range(TRIES // 4 if wet else 0):
        if site.lay(water(site, whim)):
            break
    share = width * depth / (36 * site.scale * 36 * site.scale)
    count = min(max(round(DENSITIES[density] * share), 2), MOST_PIECES)
    first, later = ([kind for kind in kinds if kind in site.kinds] for kinds in (FIRST, LATER))
    for number in range(count):
        kind = (
            first[number] if number < min(len(first), count - 2) else later[whim.below(len(later))]
        )
        for attempt in range(TRIES):
            entries = piece(kind, site, whim, site.scale * (1 - 0.4 * attempt / TRIES))
            if entries and site.lay(entries):
                break
    return site.entries


def piece(kind: str, site: Site, whim: Whim, scale: float) -> list[Entry]:
    """Nothing, if it falls too near the edge."""
    centre = whim.between(0, site.width), whim.between(0, site.depth)
    square = whim.below(4) * STEPS // 4 + whim.below(3) - 1
    if kind in PATCHES:
        blob = whim.blob(whim.between(*PATCHES[kind]) * scale)
        key, size, points = "outline", 0.0, set_at(blob, centre, whim.below(STEPS))
    elif kind in LINES:
        line = whim.boundary(whim.between(5, 8) * scale)
        key, size, points = "line", LINES[kind] * site.base, set_at(line, centre, square)
    elif kind in CIRCLES:
        return columns(kind, site, whim, centre, square)
    else:
        house = oblong(whim.between(3.6, 5) * scale, whim.between(2.5, 3.2) * scale)
        key, size, points = "outline", 0.0, set_at(house, centre, square)
    return [site.entry(kind, key, points, size)] if site.holds(kind, points, size) else []


def columns(kind: str, site: Site, whim: Whim, centre: Point, turn: int) -> list[Entry]:
    """What is left of a colonnade."""
    radius = CIRCLES[kind] * site.base * whim.between(0.7, 1.0)
    apart = 2 * radius + 1.2 * site.lane
    points = set_at([(at * apart, 0) for at in range(2 + whim.below(2))], centre, turn)
    fits = site.holds(kind, points, radius)
    return [site.entry(kind, "at", [point], radius) for point in points] if fits else []


def water(site: Site, whim: Whim) -> list[Entry]:
    """A stream or a river, from one edge to the other."""
    across = whim.chance(0.6)
    length, breadth = (site.width, site.depth) if across else (site.depth, site.width)
    middle = breadth * whim.between(0.4, 0.6)
    bends = min(max(round(length / site.scale / 7), 4), 12)
    swing = min(breadth / 9, length / bends * 0.6)
    course = [
        (along, middle + aside) if across else (middle + aside, along)
        for along, aside in whim.meander(length, bends, swing)
    ]
    if whim.chance(0.4):
        return [site.entry("stream", "line", course, LINES["stream"] * site.base)]
    return river(site, whim, course)


def river(site: Site, whim: Whim, course: list[Point]) -> list[Entry]:
    """It is broken twice: for a bridge, and for a ford or another bridge."""
    width = LINES["river"] * site.base * whim.between(0.7, 0.9)
    kinds = ["bridge", "ford" if "ford" in site.kinds else "bridge"][:: 1 - 2 * whim.below(2)]
    entries, rest, count = [], course, len(course)
    for kind, share in zip(kinds, (whim.between(0.15, 0.3), whim.between(0.6, 0.75)), strict=True):
        cut = max(round(count * share) - (count - len(rest)), 1)
        bank, opening = rest[cut], site.lane * (1.25 if kind == "bridge" else 1.9)
        far, beyond = onward(rest[cut:], opening + width)
        entries.append(site.entry("river", "line", rest[: cut + 1], width))
        deck = (
            (max(width * 1.6, opening * 1.4), -width * 0.42)
            if kind == "bridge"
            else (width, -width * 0.1)
        )
        entries.append(site.entry(kind, "outline", plank(bank, far, *deck)))
        rest = [far, *beyond]
    return [*entries, site.entry("river", "line", rest, width)]


def onward(course: list[Point], gap: float) -> tuple[Point, list[Point]]:
    """The point so far from the start of a course, and what is left beyond it."""
    x, y = course[0]
    for at, (to_x, to_y) in enumerate(course):
        away = sqrt((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y))
        if away > gap * 1.1 or at == len(course) - 1:
            break
    return (x + (to_x - x) * gap / away, y + (to_y - y) * gap / away), course[at:]
