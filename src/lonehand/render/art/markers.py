"""What lies on the table and is neither a figure nor terrain."""

from lonehand.core.ruleset import GateMarker, Marker
from lonehand.core.shapes import Point, Shape
from lonehand.render.art.castles import dents, passage
from lonehand.render.art.miniatures import horse
from lonehand.render.art.patches import Patch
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
    label,
    line,
    oval,
    placed,
    polar,
    shape,
    through,
    title,
)
from lonehand.render.art.textures import Textures
from lonehand.render.art.weapons import WOOD, weapon

HEAP = "".join(
    [
        oval(6, 10, 74, 58, INK, opacity=0.25, stroke="none"),
        disc(0, 6, 42, WOOD),
        disc(0, 6, 31, "#c9a263", stroke_width=2),
        group(weapon("axe").art, transform=placed(30, 34, -42, 1.1)),
        group(weapon("sword").art, transform=placed(-36, 38, 44, 1.15)),
    ]
)
PENNANT = "".join(
    [
        disc(0, 0, 34, PAPER),
        disc(0, 0, 19, GOLD),
        shape("M0 -128H84L60 -100L84 -72H0Z", GOLD),
        cased("M0 0V-132", PAPER, 6, 4),
    ]
)
COUNTER = shape("M0 -56L48 -28V28L0 56L-48 28V-28Z", PAPER) + disc(0, 0, 16, INK)
HORSE = oval(8, 10, 125, 50, INK, opacity=0.25, stroke="none") + group(
    horse(PAPER), oval(0, 14, 17, 24, WOOD), transform="rotate(80)scale(1.3)"
)
LITTER = group(weapon("sword").art, opacity=0.75, transform=placed(-36, 22, 58, 0.95))
SIGNS = {"arms": HEAP, "litter": LITTER, "horse": HORSE, "objective": PENNANT}
BASE = 10
"""About the radius of a base, in the painters' units."""
LETTERING = 160
"""The least height of an objective's name, where a base's radius is 100."""


def marker(marker: Marker, base: float, lettering: float = 0.0) -> str:
    """In table coordinates. `base` is the radius of a typical base. `lettering` enlarges its name."""
    if isinstance(marker, GateMarker) and marker.shape is not None:
        return over_a_gate(marker, marker.shape, BASE / base)
    reach, size = marker.radius / base * 100, max(LETTERING, lettering / base * 100)
    sign = group(SIGNS.get(marker.kind, COUNTER), stroke=INK, stroke_width=5, **ROUND)
    name = label(marker.label, 0, max(reach, 40) + size, size, font_style="italic")
    return group(
        title(marker.label or marker.kind),
        ring(reach) if reach else "",
        sign,
        name if marker.kind == "objective" else "",
        transform=placed(marker.x, marker.y, scale=base / 100),
    )


def way_out(start: Point, end: Point, middle: Point, base: float) -> str:
    """A strip along an edge to leave by, on the side of the table's `middle`."""
    ends = [(x * 100 / base, y * 100 / base) for x, y in (start, end, middle)]
    foot = between(ends[0], ends[1])
    inward = heading(foot, ends[2])
    strip = through([polar(inward, 100, each) for each in ends[:2]])
    rim = through([polar(inward, 200, each) for each in ends[:2]])
    name = label("the way out", 0, LETTERING / 3, LETTERING, font_style="italic")
    return group(
        line(strip, GOLD, 200, stroke_opacity=0.3),
        line(rim, GOLD, 11, stroke_dasharray="36 22"),
        group(name, transform=placed(*polar(inward, 100, foot), 0 if start[1] == end[1] else -90)),
        transform=placed(0, 0, scale=base / 100),
    )


def over_a_gate(marker: GateMarker, gate: Shape, zoom: float) -> str:
    patch = Patch(gate, zoom, Textures(""), 0, 0)
    if marker.kind == "battered gate":
        art = dents(patch, marker.hits, marker.strength)
    else:
        art = passage(patch, broken=marker.kind == "broken gate")
    return group(title(marker.label), art, transform=placed(0, 0, scale=1 / zoom), **ROUND)


def ring(radius: float) -> str:
    wash = disc(
        0, 0, radius, GOLD, fill_opacity=0.16, stroke=INK, stroke_width=16, stroke_opacity=0.6
    )
    return wash + disc(0, 0, radius, "none", stroke=GOLD, stroke_width=11, stroke_dasharray="36 22")
