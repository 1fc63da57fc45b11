"""A report's pictures. The HTML holds the ground once, and each file of Markdown's has its own."""

from dataclasses import replace

from markupsafe import Markup

from lonehand.core.terrain import Feature, Table
from lonehand.game.scene import Scene
from lonehand.render.art.captions import LETTER, Box, clearest, inside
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
    placed,
    tag,
    words,
)
from lonehand.render.art.traces import KINDS
from lonehand.render.report.annals import PASSING_MARKS
from lonehand.render.report.contents import Report, Section
from lonehand.render.report.framing import views_of
from lonehand.render.svg_map import ground_defs, key, picture, spots, trace_key

TURN_LINES, FIRST_LINES, TALLEST = 38, 52, 1.6
"""A map is so many times as wide as its names are high, which prints them at 6.5 points on A4.

The first map is printed larger. One that is taller for its width than `TALLEST` is shrunk to fit.
"""
COLUMNS, CELL, ROW = 4, 210, 38


class Maps:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.table = report.table
        self.views = views_of(report.sections[1:], self.table) if self.table else {}

    def ground(self) -> Markup:
        return Markup(ground_defs(self.table) if self.table else "")

    def of(self, section: Section, shared: bool = True) -> Markup:
        """The set-up shows the whole table with its names, and a turn shows where it happened."""
        table, scene, traces = self.table, section.scene, section.traces
        assert table is not None
        if section.turn:
            view = self.views[section.turn]
            size = max(view[2], view[3] / TALLEST) / TURN_LINES
            return Markup(picture(table, scene, traces, True, "", shared, view, size))
        size = max(table.width / FIRST_LINES, table.depth / TALLEST / TURN_LINES)
        svg = picture(table, scene, traces, True, self.report.unit, shared, lettering=size)
        return Markup(svg.removesuffix("</svg>") + place_names(table, scene, size) + "</svg>")

    def key(self) -> list[tuple[str, Markup]]:
        """Of all that the maps show, in any turn."""
        assert self.table is not None
        scenes = [section.scene for section in self.report.sections]
        looks = [look for scene in scenes for look in scene.looks]
        markers = [marker for scene in scenes for marker in scene.markers]
        entries = trace_key() + key(self.table, replace(scenes[0], looks=looks, markers=markers))
        unshown = [WORDING.get(mark, mark) for mark in PASSING_MARKS]
        drawn = {trace.kind for section in self.report.sections for trace in section.traces}
        unshown += [meaning for kind, meaning in KINDS.items() if kind not in drawn]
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


def place_names(table: Table, scene: Scene, size: float) -> str:
    """The story names places, so the first map says which is which."""
    names = []
    taken = room_for_men(scene, size)
    for feature in table.features:
        if feature.name != feature.ground.name:
            boxes = [
                inside(box, (0, 0, table.width, table.depth)) for box in labels_of(feature, size)
            ]
            box = clearest(boxes, taken)
            taken.append(box)
            names.append(
                label(feature.name, (box[0] + box[2]) / 2, box[3], size, font_style="italic")
            )
    return "".join(names)


def room_for_men(scene: Scene, size: float) -> list[Box]:
    """Each with his name, which goes under or over him."""
    return [
        (x - radius - size, y - radius - size, x + radius + size, y + radius + size)
        for _, x, y, radius in spots(scene, 1.0)
    ]


def labels_of(feature: Feature, size: float) -> list[Box]:
    """Where its name may go, the best first: in its middle, farther along it, then beside it."""
    shape, half = feature.shape, len(feature.name) * size * LETTER / 2
    x, y = (shape.left + shape.right) / 2, (shape.top + shape.bottom) / 2 + size / 3
    spare = max((shape.right - shape.left) / 2 - half, 0.0)
    ways = [(along * spare, rows * size * 1.2) for rows in (0, 1, -1, 2) for along in (0, -1, 1)]
    return [(x + dx - half, y + dy - size, x + dx + half, y + dy) for dx, dy in ways]
