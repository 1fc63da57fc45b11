"""Lengths as a tape measure shows them."""

from dataclasses import dataclass

from lonehand.core.shapes import Point


@dataclass
class Tape:
    """`unit` is how many of the table's make one of its own. `squares` suit a grid, finest first."""

    name: str
    unit: float
    squares: tuple[int, ...]

    def read(self, length: float) -> str:
        reading = length / self.unit
        return f"{reading:.1f}".removesuffix(".0") if reading >= 0.05 else f"{round(reading, 2):g}"

    def size(self, *lengths: float) -> str:
        return " \N{MULTIPLICATION SIGN} ".join(map(self.read, lengths))

    def points(self, points: list[Point]) -> list[str]:
        return [f"({self.read(x)}, {self.read(y)})" for x, y in points]

    def marks(self, every: int, length: float) -> range:
        return range(0, int(round(length / self.unit, 3)) + 1, every)


def span(tapes: list[Tape], *lengths: float) -> str:
    """Such as "12 to 30 cm (4.7 to 11.8 inches)"."""
    first, *others = (f"{' to '.join(map(tape.read, lengths))} {tape.name}" for tape in tapes)
    return first + "".join(f" ({each})" for each in others)


CM = (1, 2, 5, 10, 20, 50)
INCHES = (1, 2, 3, 6, 12, 24, 60, 120)
TAPES = {
    "mm": [Tape("cm", 10, CM), Tape("inches", 25.4, INCHES)],
    "inches": [Tape("inches", 1, INCHES)],
}
"""By the table's unit. The grid follows the first."""
