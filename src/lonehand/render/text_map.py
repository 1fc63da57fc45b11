"""A small map in plain characters, for the terminal."""

import math
import string
from collections.abc import Sequence

from lonehand.core.ruleset import Figure, GateMarker, Marker, in_squads
from lonehand.core.shapes import Shape
from lonehand.core.terrain import Feature, Table

MOST_COLUMNS = 60
MOST_ROWS = 20
SYMBOLS = {
    "wall": "#",
    "hedge": "&",
    "fence": "=",
    "column": "@",
    "building": "@",
    "stream": "~",
    "river": "~",
    "pond": "~",
    "bog": '"',
    "marsh": '"',
    "ford": ":",
    "bridge": "-",
    "brush": ",",
    "rocks": "%",
    "wood": "*",
    "hill": ".",
    "rough": ";",
    "road": "_",
    "ditch": ")",
    "earthwork": "(",
    "rampart": "]",
    "ladder": "/",
    "stairs": "\\",
    "gate": "|",
}
MARKERS = {
    "arms": "+",
    "objective": "!",
    "horse": "$",
    "battered gate": "}",
    "open gate": "'",
    "broken gate": "`",
}
"""A battle's litter is left out."""
KEY_WIDTH = 74


def letters(figures: Sequence[Figure]) -> dict[int, str]:
    """Each figure's initial, or another free character. Only the first squad has capitals."""
    given: dict[int, str] = {}
    by_side = in_squads(figures)
    small = {figure.id for figure in figures if by_side and figure.side != figures[0].side}
    for figure in figures:
        initial = figure.name[0].lower() if figure.id in small else figure.name[0].upper()
        if initial in string.ascii_letters and len(initial) == 1 and initial not in given.values():
            given[figure.id] = initial
    for figure in figures:
        own, other = string.ascii_uppercase, "abcdefghijklmnopqrstuwxyz"
        spare = other + string.digits + own if figure.id in small else own + string.digits + other
        if figure.id not in given:
            given[figure.id] = next((each for each in spare if each not in given.values()), "?")
    return given


class Grid:
    """A character is about twice as tall as it is wide, so a row covers twice a column's length."""

    def __init__(self, table: Table) -> None:
        self.scale = math.ceil(max(table.width / MOST_COLUMNS, table.depth / MOST_ROWS / 2) * 2) / 2
        self.columns = math.ceil(table.width / self.scale)
        self.rows = math.ceil(table.depth / self.scale / 2)
        self.cells = [[" "] * self.columns for _ in range(self.rows)]
        self._men: set[tuple[int, int]] = set()

    def cell(self, x: float, y: float) -> tuple[int, int]:
        return min(max(int(y / self.scale / 2), 0), self.rows - 1), min(
            max(int(x / self.scale), 0), self.columns - 1
        )

    def paint(self, shape: Shape, symbol: str) -> None:
        (top, left), (bottom, right) = (
            self.cell(shape.left, shape.top),
            self.cell(shape.right, shape.bottom),
        )
        for row in range(top, bottom + 1):
            for column in range(left, right + 1):
                if (
                    shape.gap_to_point((column + 0.5) * self.scale, (row + 0.5) * self.scale * 2)
                    <= 0
                ):
                    self.cells[row][column] = symbol
        for capsule in (
            [] if shape.filled else shape.capsules
        ):  # However thin, a line leaves no gap.
            steps = int(capsule.length / self.scale * 2) + 1
            for step in range(steps + 1):
                share = step / steps
                self.put(
                    capsule.ax + (capsule.bx - capsule.ax) * share,
                    capsule.ay + (capsule.by - capsule.ay) * share,
                    symbol,
                )

    def put(self, x: float, y: float, symbol: str) -> None:
        row, column = self.cell(x, y)
        self.cells[row][column] = symbol

    def put_man(self, x: float, y: float, letter: str, arrow: str) -> None:
        """He takes the nearest cell of his row that no other man has."""
        row, wanted = self.cell(x, y)
        free = [column for column in range(self.columns) if (row, column) not in self._men]
        column = min(free, key=lambda column: abs(column - wanted), default=wanted)
        self.cells[row][column] = letter
        self._men.add((row, column))
        beside = column - 1 if arrow == "<" else column + 1
        if arrow and beside in free:
            self.cells[row][beside] = arrow

    def framed(self) -> list[str]:
        ruler = "".join(f"{column * self.scale:<10g}" for column in range(0, self.columns, 10))
        depths = [f"{row * self.scale * 2:g}" if row % 2 == 0 else "" for row in range(self.rows)]
        margin = max(3, *map(len, depths))
        edge = f"{'':{margin}} +{'-' * self.columns}+"
        rows = [
            f"{depth:>{margin}} |{''.join(cells)}|"
            for depth, cells in zip(depths, self.cells, strict=True)
        ]
        return [f"{'':{margin}}  {ruler.rstrip()}", edge, *rows, edge]


def arrow(facing: tuple[float, float]) -> str:
    dx, dy = facing
    if abs(dx) >= abs(dy):
        return ">" if dx > 0 else "<"
    return "v" if dy > 0 else "^"


def text_map(
    table: Table, figures: Sequence[Figure], markers: Sequence[Marker], own_sides: Sequence[str]
) -> list[str]:
    grid = Grid(table)
    markers = [marker for marker in markers if marker.kind in MARKERS]
    for feature in sorted(table.features, key=layer):
        grid.paint(feature.shape, SYMBOLS.get(feature.ground.name, "?"))
    for marker in markers:
        if isinstance(marker, GateMarker) and marker.shape is not None:
            grid.paint(marker.shape, MARKERS[marker.kind])
        else:
            grid.put(marker.x, marker.y, MARKERS[marker.kind])
    letter = letters(figures)
    standing = [figure for figure in figures if figure.in_play]
    for figure in standing:
        if figure.x is not None and figure.y is not None:
            facing = arrow(figure.facing) if figure.facing else ""
            grid.put_man(figure.x, figure.y, letter[figure.id], facing)
    lines = grid.framed()
    columns = name_columns(standing, letter, own_sides, in_squads(figures))
    if len(columns) > 2 or any(len(column) >= len(lines) for column in columns):
        lines += [", ".join(column) for column in columns]
    else:
        for column in columns:
            margin = max(len(line) for line in lines[1:])
            for row, name in enumerate(column, start=1):
                lines[row] = f"{lines[row]:<{margin}}  {name}"
    kinds = dict.fromkeys(feature.ground.name for feature in table.features)
    key = [f"{SYMBOLS.get(kind, '?')} {kind}" for kind in kinds]
    key += dict.fromkeys(f"{MARKERS[marker.kind]} {meaning(marker)}" for marker in markers)
    key += ["<>^v facing"] if any(figure.facing for figure in figures) else []
    return lines + in_rows(key)


def meaning(marker: Marker) -> str:
    return marker.label if isinstance(marker, GateMarker) else marker.kind


def in_rows(key: list[str]) -> list[str]:
    rows: list[list[str]] = [[]]
    for entry in key:
        if rows[-1] and len("   ".join([*rows[-1], entry])) > KEY_WIDTH:
            rows.append([])
        rows[-1].append(entry)
    return ["     " + "   ".join(row) for row in rows]


def layer(feature: Feature) -> tuple[bool, bool, bool]:
    """The ways up, in and across lie over all that bars the way, and lines over areas."""
    ground, shape = feature.ground, feature.shape
    is_line = not shape.filled and shape.capsules[0].length > 0
    way = ground.ladder or ground.gate or ground.over_water
    return way, ground.solid or ground.sheer, is_line


def name_columns(
    figures: Sequence[Figure], letter: dict[int, str], own_sides: Sequence[str], by_side: bool
) -> list[list[str]]:
    def you(side: str) -> str:
        return " (you)" if side in own_sides else ""

    if not by_side:
        return [[f"{letter[each.id]} {each.name}{you(each.side)}" for each in figures]]
    return [
        [side + you(side)]
        + [f"{letter[each.id]} {each.name}" for each in figures if each.side == side]
        for side in dict.fromkeys(figure.side for figure in figures)
    ]
