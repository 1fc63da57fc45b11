"""The rulers round the printed map, and its grid. Lengths on paper are in millimetres."""

from dataclasses import dataclass

from lonehand.core.places import EDGES
from lonehand.core.terrain import Table
from lonehand.render.art.svg import group, line, number, placed, tag, words
from lonehand.render.briefing.tapes import Tape

LEAST_SQUARE = 11
LEAST_TICK = 1.4
LONGEST_TITLE = 60


@dataclass
class Rulers:
    """`scale` is the paper to one of the table's units. All count from its top left corner."""

    table: Table
    scale: float
    tapes: list[Tape]

    def square(self, tape: Tape) -> int:
        roomy = [each for each in tape.squares if each * tape.unit * self.scale >= LEAST_SQUARE]
        return min(roomy, default=tape.squares[-1])

    def grid(self) -> str:
        table, tape = self.table, self.tapes[0]
        step, every = tape.unit * self.scale, self.square(tape)
        width, depth = number(table.width * self.scale), number(table.depth * self.scale)
        down = [f"M{number(at * step)} 0V{depth}" for at in tape.marks(every, table.width)]
        across = [f"M0 {number(at * step)}H{width}" for at in tape.marks(every, table.depth)]
        return line("".join(down + across), "#000", 0.12, stroke_opacity=0.4)

    def drawn(self, owners: dict[str, str]) -> str:
        """`owners` says whose some of the edges are."""
        return "".join(self._edge(edge, owners.get(edge, "")) for edge in EDGES)

    def _edge(self, edge: str, owner: str) -> str:
        far, upright = edge in ("bottom", "right"), edge in ("left", "right")
        tape, out = (self.tapes[-1], 1) if far else (self.tapes[0], -1)
        width, depth = self.table.width, self.table.depth
        length, across = (depth, width) if upright else (width, depth)

        def at(along: float, away: float) -> tuple[float, float]:
            x, y = along * self.scale, far * across * self.scale + out * away
            return (y, x) if upright else (x, y)

        square = self.square(tape)
        fine = [n for n in tape.squares if n * tape.unit * self.scale >= LEAST_TICK]
        tick = min((n for n in fine if square % n == 0), default=square)
        ticks, figures = "", ""
        for mark in tape.marks(tick, length):
            along, long = mark * tape.unit, 1.0 if mark % square else 2.2
            ticks += "M{:.2f} {:.2f}L{:.2f} {:.2f}".format(*at(along, 0), *at(along, long))
            figures += "" if mark % square else text(str(mark), at(along, 4.2), upright, 2.6)
        title = f"{edge.capitalize()} edge{owner and ': '}{owner[:LONGEST_TITLE]} · {tape.name}"
        heading = group(
            text(title, at(length / 2, 8.2), upright, 3), font_weight=700 if owner else 400
        )
        return line(ticks, "#000", 0.2) + figures + heading


def text(content: str, middle: tuple[float, float], upright: bool, size: float) -> str:
    place = placed(*middle, turn=-90 * upright)
    return tag("text", words(content), y=0.35 * size, font_size=size, transform=place)
