"""A report's pictures. The HTML holds the ground once, and each file of Markdown's has its own."""

from dataclasses import replace

from markupsafe import Markup

from lonehand.render.art.legend import WORDING
from lonehand.render.art.liveries import swatch
from lonehand.render.art.svg import FONT, INK, PAPER, document, group, placed, tag, words
from lonehand.render.report.annals import PASSING_MARKS
from lonehand.render.report.contents import Report, Section
from lonehand.render.svg_map import ground_defs, key, picture, trace_key

COLUMNS, CELL, ROW = 4, 210, 38


class Maps:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.table = report.table

    def ground(self) -> Markup:
        return Markup(ground_defs(self.table) if self.table else "")

    def of(self, section: Section, shared: bool = True) -> Markup:
        assert self.table is not None
        unit = "" if section.turn else self.report.unit
        return Markup(picture(self.table, section.scene, section.traces, True, unit, shared))

    def key(self) -> list[tuple[str, Markup]]:
        """Of all that the maps show, in any turn."""
        assert self.table is not None
        scenes = [section.scene for section in self.report.sections]
        looks = [look for scene in scenes for look in scene.looks]
        markers = [marker for scene in scenes for marker in scene.markers]
        entries = trace_key() + key(self.table, replace(scenes[0], looks=looks, markers=markers))
        unshown = [WORDING.get(mark, mark) for mark in PASSING_MARKS]
        return [(label, Markup(art)) for label, art in entries if label not in unshown]

    def badge(self, side: int) -> Markup:
        """Without a map, a side has no colour to be known by."""
        art = document(swatch(side), (-1, -1, 2, 2), width=24, height=24, aria_hidden="true")
        return Markup(f'<span class="badge">{art}</span>' if self.table else "")

    def files(self) -> dict[str, str]:
        if self.table is None:
            return {}
        files: dict[str, str] = {each.file: self.of(each, False) for each in self.report.sections}
        return files | {"key.svg": self._key_sheet()}

    def _key_sheet(self) -> str:
        entries: list[tuple[str, str]] = [
            (side.name, document(swatch(side.number), (-1, -1, 2, 2), width=30, height=30))
            for side in self.report.sides
        ]
        entries += self.key()
        width, height = COLUMNS * CELL + 10, -(-len(entries) // COLUMNS) * ROW + 10
        cells = [tag("rect", width=width, height=height, fill=PAPER)]
        for number, (label, art) in enumerate(entries):
            row, column = divmod(number, COLUMNS)
            text = tag("text", words(label), x=70, y=20, fill=INK, font_size=13, font_family=FONT)
            cells.append(group(art, text, transform=placed(10 + column * CELL, 8 + row * ROW)))
        return document("".join(cells), (0, 0, width, height))
