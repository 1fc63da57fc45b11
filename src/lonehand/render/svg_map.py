"""The table as an SVG picture."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from lonehand.core.shapes import Point
from lonehand.core.terrain import Table
from lonehand.game.scene import Scene
from lonehand.render.art.captions import SIZE, Spot, captions, scale_bar
from lonehand.render.art.legend import key, trace_key
from lonehand.render.art.markers import marker, way_out
from lonehand.render.art.svg import INK, disc, document, group, number, placed, tag, title
from lonehand.render.art.terrain import ground, ground_id, zoom_of
from lonehand.render.art.tokens import bearings, short_names, token
from lonehand.render.art.traces import drawn, head_of

__all__ = ["Trace", "View", "ground_defs", "key", "picture", "trace_key"]

FRAME = 10
FOOT = 26
"""The table's wooden edge, and its lower edge when that holds the scale, in the painters' units."""
View = tuple[float, float, float, float]
"""A part of the table: its left, top, width and height."""


@dataclass
class Trace:
    """Something that happened: a "move", "flight", "shot", "hit" or "fight", or a "loss" at a point.

    A move that the umpire made is "ruled".
    `side` is the number of the side that did it, or that suffered the loss. `label` shows on
    pointing at it, and a loss's is printed if it is a figure's name.
    """

    kind: str
    side: int
    points: list[Point]
    label: str = ""


def picture(
    table: Table,
    scene: Scene,
    traces: Sequence[Trace] = (),
    names: bool = True,
    unit: str = "",
    shared_ground: bool = False,
    view: View | None = None,
    lettering: float = 0.0,
    on_top: str = "",
) -> str:
    """A whole SVG document, in the table's units. With a `unit` it has a scale bar.

    With `shared_ground`, the page that it is inlined in must hold `ground_defs(table)`.
    A `view` crops it. `lettering` is the height of names, if not the usual one.
    `on_top` is markup, in the table's units.
    """
    zoom = zoom_of(table)
    edge, foot = FRAME / zoom, (FOOT if unit else FRAME) / zoom
    x, y, width, height = -edge, -edge, table.width + 2 * edge, table.depth + edge + foot
    men = spots(scene, zoom) + losses(scene, traces, zoom)
    under, over, arrowheads = drawn_traces(traces, men, zoom)
    if names:
        left, top, wide, deep = (each * zoom for each in view or (0, 0, table.width, table.depth))
        shown = left, top, left + wide, top + deep
        over += captions(men, arrowheads, shown, lettering * zoom or SIZE)
    if unit:
        over += group(
            scale_bar(table.width, zoom, unit), transform=placed(0, table.depth * zoom + 10)
        )
    base = min((each.radius for each in scene.figures if each.radius), default=12.5 / zoom)
    parts = [
        tag("rect", x=x, y=y, width=width, height=height, rx=edge / 2, fill="#4b3320"),
        tag("use", href=f"#{ground_id(table)}") if shared_ground else ground(table),
        *(way_out(*ends, (table.width / 2, table.depth / 2), base) for ends in scene.exits),
        *(marker(each, base, lettering) for each in scene.markers),
        group(under, transform=f"scale({number(1 / zoom)})"),
        figures(scene),
        group(over, transform=f"scale({number(1 / zoom)})"),
        on_top,
    ]
    return document(
        "".join(parts), view or (x, y, width, height), role="img", aria_label="The table"
    )


def ground_defs(table: Table) -> str:
    """An <svg> of no size. It must not be hidden with `display: none`, which loses its patterns."""
    shared = tag("defs", group(ground(table), id=ground_id(table)))
    return document(shared, (0, 0, 1, 1), width=0, height=0, aria_hidden="true")


def figures(scene: Scene) -> str:
    """All the badges come last, so that no neighbour's weapon hides one."""
    men, badges = [], []
    for man, look, way in zip(scene.figures, scene.looks, bearings(scene), strict=True):
        if man.in_play and man.x is not None and man.y is not None and man.radius:
            art = token(look, scene.sides.index(man.side))
            place = placed(man.x, man.y, scale=man.radius)
            shadow = disc(0.1, 0.13, 1.02, INK, opacity=0.35)
            turned = group(art.turning, transform=f"rotate({number(way)})")
            men.append(group(title(man.name), shadow, turned, transform=place))
            badges.append(group(art.upright, transform=place) if art.upright else "")
    return "".join(men + badges)


def spots(scene: Scene, zoom: float) -> list[Spot]:
    return [
        (name, man.x * zoom, man.y * zoom, man.radius * zoom)
        for man, name in zip(scene.figures, short_names(scene), strict=True)
        if man.in_play and man.x is not None and man.y is not None and man.radius
    ]


def losses(scene: Scene, traces: Sequence[Trace], zoom: float) -> list[Spot]:
    """A cross before his name tells it from that of a man who now stands where he fell."""
    named = zip(scene.figures, short_names(scene), strict=True)
    crossed = {man.name: f"\N{MULTIPLICATION SIGN}{short}" for man, short in named}
    return [
        (crossed.get(each.label, ""), x * zoom, y * zoom, 11)
        for each in traces
        if each.kind == "loss"
        for x, y in each.points[-1:]
    ]


def drawn_traces(
    traces: Sequence[Trace], men: list[Spot], zoom: float
) -> tuple[str, str, list[Point]]:
    """What goes under the figures, what over them, and where the arrowheads are.

    A line stops at the rim of the base that it ends on.
    """
    under, over, arrowheads = "", "", []
    for trace in sorted(traces, key=lambda each: each.kind == "loss"):
        if points := [(x * zoom, y * zoom) for x, y in trace.points]:
            clear = max([0.0, *(r - math.dist((x, y), points[-1]) for _, x, y, r in men)])
            below, above = drawn(trace.kind, trace.side, points, clear)
            under += group(title(trace.label), below) if trace.label else below
            over += above
            arrowheads.append(head_of(points, clear))
    return under, over, arrowheads
