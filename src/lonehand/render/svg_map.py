"""The table as an SVG picture."""

from collections.abc import Sequence
from dataclasses import dataclass

from lonehand.core.shapes import Point
from lonehand.core.terrain import Table
from lonehand.game.scene import Scene


@dataclass
class Trace:
    """Something that happened: a "move", "flight", "shot", "hit" or "fight", or a "loss" at a point.

    `side` is the number of the side that did it, or that suffered the loss.
    """

    kind: str
    side: int
    points: list[Point]
    label: str = ""


def picture(table: Table, scene: Scene, traces: Sequence[Trace] = (), names: bool = True) -> str:
    """A whole SVG document."""
    raise NotImplementedError
