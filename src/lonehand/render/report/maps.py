"""A report's pictures. The HTML holds the ground once, and each file of Markdown's has its own."""

import re
from dataclasses import replace

from markupsafe import Markup

from lonehand.core.shapes import Point
from lonehand.core.terrain import Table
from lonehand.render.art.legend import WORDING
from lonehand.render.art.liveries import colour, swatch
from lonehand.render.art.svg import (
    FONT,
    INK,
    PAPER,
    disc,
    document,
    group,
    label,
    number,
    placed,
    tag,
    words,
)
from lonehand.render.report.annals import PASSING_MARKS, places_in
from lonehand.render.report.contents import Report, Section
from lonehand.render.svg_map import ground_defs, key, picture, trace_key

MARGIN, CLOSEST, ASPECT = 0.07, 0.55, 4 / 3
"""A turn's map: its margin and least width, as shares of the table's longer side, and its shape."""
COLUMNS, CELL, ROW = 4, 210, 38


class Maps:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.table = report.table

    def ground(self) -> Markup:
        return Markup(ground_defs(self.table) if self.table else "")

    def of(self, section: Section, shared: bool = True) -> Markup:
        """The set-up shows the whole table with its names, and a turn shows where it happened."""
        table, unit = self.table, "" if section.turn else self.report.unit
        assert table is not None
        svg = picture(table, section.scene, section.traces, True, unit, shared)
        if not section.turn:
            return Markup(svg.removesuffix("</svg>") + place_names(table) + "</svg>")
        points = [point for trace in section.traces for point in trace.points]
        view = " ".join(
            map(number, framed(points or list(places_in(section.scene).values()), table))
        )
        return Markup(re.sub('viewBox="[^"]*"', f'viewBox="{view}"', svg, count=1))

    def key(self) -> list[tuple[str, Markup]]:
        """Of all that the maps show, in any turn."""
        assert self.table is not None
        scenes = [section.scene for section in self.report.sections]
        looks = [look for scene in scenes for look in scene.looks]
        markers = [marker for scene in scenes for marker in scene.markers]
        entries = trace_key() + key(self.table, replace(scenes[0], looks=looks, markers=markers))
        unshown = [WORDING.get(mark, mark) for mark in PASSING_MARKS]
        return [(name, Markup(art)) for name, art in entries if name not in unshown]

    def badge(self, side: int) -> Markup:
        """Without a map, a side has no colour to be known by."""
        return Markup(f'<span class="badge">{badge(side)}</span>' if self.table else "")

    def files(self) -> dict[str, str]:
        if self.table is None:
            return {}
        files: dict[str, str] = {each.file: self.of(each, False) for each in self.report.sections}
        return files | {"key.svg": self._key_sheet()}

    def _key_sheet(self) -> str:
        entries: list[tuple[str, str]] = [
            (side.name, badge(side.number)) for side in self.report.sides
        ]
        entries += self.key()
        width, height = COLUMNS * CELL + 10, -(-len(entries) // COLUMNS) * ROW + 10
        cells = [tag("rect", width=width, height=height, fill=PAPER)]
        for at, (name, art) in enumerate(entries):
            row, column = divmod(at, COLUMNS)
            text = tag("text", words(name), x=70, y=20, fill=INK, font_size=13, font_family=FONT)
            cells.append(group(art, text, transform=placed(10 + column * CELL, 8 + row * ROW)))
        return document("".join(cells), (0, 0, width, height))


def badge(side: int) -> str:
    art = swatch(side) + disc(0, 0, 0.66, colour(side))
    return document(art, (-1, -1, 2, 2), width=28, height=28, aria_hidden="true")


def framed(points: list[Point], table: Table) -> tuple[float, float, float, float]:
    """The left, top, width and height of a view that holds these points."""
    size = max(table.width, table.depth)
    xs, ys = zip(*points or [(0.0, 0.0), (table.width, table.depth)], strict=True)
    wide, deep = (max(each) - min(each) + 2 * MARGIN * size for each in (xs, ys))
    width = min(max(wide, deep * ASPECT, CLOSEST * size), table.width)
    height = min(max(deep, width / ASPECT), table.depth)
    left = min(max((min(xs) + max(xs) - width) / 2, 0.0), table.width - width)
    top = min(max((min(ys) + max(ys) - height) / 2, 0.0), table.depth - height)
    return left, top, width, height


def place_names(table: Table) -> str:
    """The story names places, so the first map says which is which."""
    size, names = max(table.width, table.depth) / 60, []
    for feature in table.features:
        if feature.name != feature.ground.name:
            shape, half = feature.shape, min(len(feature.name) * size * 0.3, table.width / 2)
            x = min(max((shape.left + shape.right) / 2, half), table.width - half)
            y = max((shape.top + shape.bottom) / 2 + size / 3, size)
            names.append(label(feature.name, x, y, size, font_style="italic"))
    return "".join(names)
