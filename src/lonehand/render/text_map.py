"""A small map in plain characters, for the terminal."""

import math
import string
from collections.abc import Sequence

from lonehand.core.ruleset import Figure, Marker
from lonehand.core.terrain import Feature, Table

MOST_COLUMNS = 60
MOST_ROWS = 20
SYMBOLS = {"wall": "#", "column": "@", "stream": "~", "bog": '"'}
MARKER = "+"


def letters(figures: Sequence[Figure]) -> dict[int, str]:
    """Each figure's initial, or another free character if that is taken."""
    given: dict[int, str] = {}
    for figure in figures:
        initial = figure.name[0].upper()
        if (
            initial in string.ascii_uppercase
            and len(initial) == 1
            and initial not in given.values()
        ):
            given[figure.id] = initial
    free = (
        each
        for each in string.ascii_uppercase + string.digits + "abcdefghijklmnopqrstuwxyz"
        if each not in set(given.values())
    )
    return {figure.id: given.get(figure.id) or next(free, "?") for figure in figures}


class Grid:
    """A character is about twice as tall as it is wide, so a row covers twice a column's inches."""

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

    def paint(self, feature: Feature) -> None:
        shape, symbol = feature.shape, SYMBOLS.get(feature.ground.name, "?")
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
        if beside in free:
            self.cells[row][beside] = arrow

    def framed(self) -> list[str]:
        ruler = "".join(f"{column * self.scale:<10g}" for column in range(0, self.columns, 10))
        edge = f"    +{'-' * self.columns}+"
        rows = [
            f"{f'{row * self.scale * 2:g}' if row % 2 == 0 else '':>3} |{''.join(cells)}|"
            for row, cells in enumerate(self.cells)
        ]
        return [f"     {ruler.rstrip()}", edge, *rows, edge]


def arrow(facing: tuple[float, float]) -> str:
    dx, dy = facing
    if abs(dx) >= abs(dy):
        return ">" if dx > 0 else "<"
    return "v" if dy > 0 else "^"


def text_map(
    table: Table, figures: Sequence[Figure], markers: Sequence[Marker], own_sides: Sequence[str]
) -> list[str]:
    grid = Grid(table)
    for feature in sorted(table.features, key=lambda feature: feature.ground.solid):
        grid.paint(feature)
    for marker in markers:
        grid.put(marker.x, marker.y, MARKER)
    letter = letters(figures)
    standing = [figure for figure in figures if figure.in_play]
    for figure in standing:
        if figure.x is not None and figure.y is not None:
            grid.put_man(
                figure.x,
                figure.y,
                letter[figure.id],
                arrow(figure.facing) if figure.facing else " ",
            )
    lines = grid.framed()
    beside = [
        f"{letter[figure.id]} {figure.name}{' (you)' if figure.side in own_sides else ''}"
        for figure in standing
    ]
    if len(beside) > len(lines) - 1:
        lines.append(", ".join(beside))
    else:
        for row, name in enumerate(beside, start=1):
            lines[row] += f"  {name}"
    kinds = dict.fromkeys(feature.ground.name for feature in table.features)
    key = [f"{SYMBOLS.get(kind, '?')} {kind}" for kind in kinds] + (
        [f"{MARKER} arms"] if markers else []
    )
    return [*lines, "     " + "   ".join([*key, "<>^v facing"])]
