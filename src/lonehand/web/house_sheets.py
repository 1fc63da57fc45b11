"""House rules laid out as the Rules page shows them: tables whose every box holds a line of text."""

from dataclasses import dataclass, field, replace
from typing import Any

from lonehand.core.options import Option, Value
from lonehand.files.house_rules.changes import OPTIONS
from lonehand.files.house_rules.description import in_words
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.house_rules.outline import Cell, Row, Section, sections

Path = list[str | int]
KINDS = {
    "whole": "numbers",
    "number": "numbers",
    "wholes": "numbers",
    "texts": "text",
    "grid": "words",
}


@dataclass
class Box:
    """`path` is its cell's, and then its place in that. `ours` is None unless it has been changed."""

    path: Path
    label: str
    kind: str
    text: str
    ours: str | None
    choices: list[str]
    evidence: str
    idle: bool = False


@dataclass
class Line:
    path: list[str]
    label: str
    cells: list[Box]
    rule: str = ""
    evidence: str = ""
    added: bool = False
    means: str = ""


@dataclass
class Sheet:
    id: str
    path: list[str]
    title: str
    about: str
    columns: list[str]
    rows: list[Line]
    adds: str = ""
    legend: list[str] = field(default_factory=list)
    part: str = ""
    """The name of this grid, where one table has several."""


def sheets_of(house: HouseRules) -> list[Sheet]:
    return [sheet for section in sections(house) for sheet in laid_out(section)]


def laid_out(section: Section) -> list[Sheet]:
    name, first = "-".join(["table", *section.path]), section.rows[0].cells
    sheet = Sheet(name, section.path, section.title, section.about, [], [], section.adds)
    if first[0].kind == "grid":
        return [grid_of(row, sheet, row is section.rows[0]) for row in section.rows]
    sheet.rows = [line_of(row, section) for row in section.rows]
    if is_bare(section.rows[0]):
        sheet.columns = first[0].columns or ["value"]
    else:
        sheet.columns = [heading(cell, section.rows[0]) for cell in first]
    if len(first) > 1:
        meanings = {cell.label: meaning(cell, section) for cell in first}
        sheet.legend = [f"{label}: {means}" for label, means in meanings.items() if means]
    return [sheet]


def is_bare(row: Row) -> bool:
    """Is the row itself one value?"""
    return row.cells[0].path == row.path


def heading(cell: Cell, row: Row) -> str:
    """Each of a run of like columns is headed by its own name alone."""
    return in_words(cell.path[-1]) if len(cell.path) > len(row.path) + 1 else cell.label


def meaning(cell: Cell, section: Section) -> str:
    """A column that rests on another rule than its row does cites it."""
    means = cell.means or ("with semicolons between" if joint_of(cell, section) == ";" else "")
    if cell.rule in ("", section.rows[0].rule):
        return means
    tags = {each.evidence for each in column_of(cell, section) if each.evidence}
    cited = f"{cell.rule}, {cell.evidence}" if len(tags) == 1 else cell.rule
    return f"{means} ({cited})" if means else f"see {cited}"


def column_of(cell: Cell, section: Section) -> list[Cell]:
    return [each for row in section.rows for each in row.cells if each.label == cell.label]


def joint_of(cell: Cell, section: Section) -> str:
    """Commas part a list, unless the things in that column have commas of their own."""
    lists = [each.ours or [] for each in column_of(cell, section)] if cell.kind == "texts" else []
    return ";" if any("," in text for texts in lists for text in texts) else ","


def line_of(row: Row, section: Section) -> Line:
    first = row.cells[0]
    if is_bare(row) and first.columns:
        boxes = [box_of(first, f"{row.label}, {c}", (at,)) for at, c in enumerate(first.columns)]
    else:
        labels = [", ".join(dict.fromkeys([row.label, cell.label])) for cell in row.cells]
        boxes = [
            box_of(cell, label, joint=joint_of(cell, section))
            for cell, label in zip(row.cells, labels, strict=True)
        ]
    means = first.means if len(row.cells) == 1 else ""
    return Line(row.path, row.label, boxes, row.rule, row.evidence, row.added, means)


def grid_of(row: Row, sheet: Sheet, is_first: bool) -> Sheet:
    grid, lines = row.cells[0], []
    for down, head in enumerate(grid.rows):
        boxes = [
            box_of(grid, f"{row.label}, {head} {column}", (down, across))
            for across, column in enumerate(grid.columns)
        ]
        lines.append(Line(row.path, head, boxes, row.rule, row.evidence))
    name = sheet.id if is_first else f"{sheet.id}-{row.path[-1]}"
    about = sheet.about if is_first else ""
    return replace(sheet, id=name, about=about, columns=grid.columns, rows=lines, part=row.label)


def box_of(cell: Cell, label: str, place: tuple[int, ...] = (), joint: str = ",") -> Box:
    value, ours = cell.value, cell.ours
    for index in place:
        value, ours = value[index], ours[index]
    changed = cell.changed and ours is not None and (not place or value != ours)
    return Box(
        [*cell.path, *place],
        label,
        KINDS.get(cell.kind, cell.kind),
        as_typed(value, joint),
        in_words(as_typed(ours, joint)) if changed else None,
        cell.choices,
        cell.evidence,
        cell.idle,
    )


def option_box(option: Option, value: Value, usual: Value) -> Box:
    kind = "switch" if isinstance(usual, bool) else "choice" if option.choices else "numbers"
    ours = None if value == usual else in_words(as_typed(usual))
    label, choices = in_words(option.name), list(option.choices)
    return Box([OPTIONS, option.name], label, kind, as_typed(value), ours, choices, option.evidence)


def as_typed(value: Any, joint: str = ",") -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{joint} ".join(map(str, value)) if isinstance(value, list) else str(value)
