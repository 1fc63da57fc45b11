"""The starting places on the scenario's own table, shaded by how often a man there survives."""

import math
from collections.abc import Sequence

from lonehand.analysis.results import Group
from lonehand.core.shapes import Point
from lonehand.files.scenarios import Prepared
from lonehand.game.scene import Scene, markers_of
from lonehand.render.art.svg import disc, group, placed, tag, title, words
from lonehand.render.charts.intervals import ruler
from lonehand.render.charts.scales import CARD, INK, Scale, across, frame, from_zero
from lonehand.render.svg_map import picture

SHADES = ["#fffbe6", "#cfe3e6", "#8fbbdb", "#3f7fb8", "#0f3566"]
"""Each is darker than the last, so their order shows without colour."""
STEPS = 20
LARGEST, SMALLEST, LEAST_LETTERED = 1 / 38, 1 / 130, 1 / 90
"""A disc's radius, as a part of the table's longer side."""


def scale_of(places: Sequence[Group]) -> Scale:
    """It starts at nothing, so that noise does not pass for a contrast."""
    return from_zero(each.survived.value for each in places)


def on_the_table(places: Sequence[Group], prepared: Prepared) -> str:
    """The page that it is inlined in must hold `ground_defs` of the table."""
    table, zoom, scale = prepared.table, prepared.plan.zoom, scale_of(places)
    assert table is not None
    spots = [(each, (each.at[0] * zoom, each.at[1] * zoom)) for each in places if each.at]
    span = max(table.width, table.depth)
    radius = min(max(room([at for _, at in spots]), span * SMALLEST), span * LARGEST)
    veil = tag("rect", width=table.width, height=table.depth, fill=CARD, opacity=0.3)
    discs = [
        group(
            spot(each, scale, radius >= span * LEAST_LETTERED),
            transform=placed(*at, 0, radius / 10),
        )
        for each, at in spots
    ]
    scene = Scene([], [], [], markers_of(prepared, prepared.scenario.start(0)))
    return picture(table, scene, shared_ground=True, on_top=veil + "".join(discs))


def room(points: list[Point]) -> float:
    """Half the way from a place to the next, for the more crowded of them."""
    gaps = sorted(
        min((math.dist(a, b) for b in points if b != a), default=math.inf) for a in points[:60]
    )
    return gaps[len(gaps) // 4] / 2 if gaps else math.inf


def spot(place: Group, scale: Scale, lettered: bool) -> str:
    share = place.survived
    part = scale.part(share.value)
    says = f"{place.name}: {share.value:.1%} survive ({share.low:.1%} to {share.high:.1%})"
    figure = tag(
        "text",
        words(f"{share.value * 100:.0f}"),
        y=4,
        font_size=11.5 if share.value < 0.995 else 9.5,
        font_weight=700,
        text_anchor="middle",
        fill="#fff" if part > 0.72 else "#000",
    )
    base = disc(0, 0, 10, shade(part), stroke=INK, stroke_width=0.8)
    return title(says) + base + (figure if lettered else "")


def shade(part: float) -> str:
    place = part * (len(SHADES) - 1)
    below = min(int(place), len(SHADES) - 2)
    light, dark = (bytes.fromhex(each[1:]) for each in SHADES[below : below + 2])
    mixed = (round(a + (b - a) * (place - below)) for a, b in zip(light, dark, strict=True))
    return "#" + bytes(mixed).hex()


def key(places: Sequence[Group]) -> str:
    steps = [
        tag(
            "rect",
            x=across(n / STEPS),
            width=across(1 / STEPS),
            height=12,
            fill=shade((n + 0.5) / STEPS),
        )
        for n in range(STEPS)
    ]
    edge = tag("rect", width="100%", height=12, fill="none", stroke=INK, stroke_width=0.5)
    return frame(group(*steps, shape_rendering="crispEdges") + edge, 12) + ruler(scale_of(places))
