"""The table and its terrain, as a scenario file gives them."""

from dataclasses import dataclass
from typing import Any

from lonehand.core import names
from lonehand.core.errors import BadInput, at
from lonehand.core.routes import Ground
from lonehand.core.shapes import Shape
from lonehand.core.terrain import Feature, Table

SIDES = (4.0, 1000.0)
THINNEST = 0.05
MOST_POINTS = 5000
Point = tuple[float, float]


@dataclass
class TableSize:
    width: float
    depth: float


@dataclass
class Piece:
    """A circle (`at`, `radius`), a thick line (`line`, `width`) or an area (`outline`)."""

    kind: str
    name: str | None = None
    at: Point | None = None
    radius: float | None = None
    line: list[Point] | None = None
    width: float | None = None
    outline: list[Point] | None = None


def build_table(size: TableSize, pieces: list[Piece], kinds: dict[str, Any]) -> Table:
    for key, side in (("width", size.width), ("depth", size.depth)):
        if not SIDES[0] <= side <= SIDES[1]:
            raise BadInput(
                f"should be from {SIDES[0]:g} to {SIDES[1]:g} inches, not {side:g}.", ("table", key)
            )
    if sum(len(piece.line or piece.outline or [piece.at]) for piece in pieces) > MOST_POINTS:
        raise BadInput(f"has more than the limit of {MOST_POINTS} points.", ("terrain",))
    grounds: dict[str, Ground] = {}
    for kind, row in kinds.items():
        solid, opaque = bool(row.get("solid")), bool(row.get("opaque"))
        ground = Ground(
            kind, solid, opaque, float(row.get("speed", 1)), float(row.get("crossing", 0))
        )
        grounds |= dict.fromkeys([kind, *row.get("also", [])], ground)
    features = []
    for number, piece in enumerate(pieces):
        with at("terrain", number):
            with at("kind"):
                ground = names.find(piece.kind, grounds, "terrain")
            features.append(Feature(ground, shape_of(piece, size), piece.name or ground.name))
    return Table(size.width, size.depth, features)


def shape_of(piece: Piece, size: TableSize) -> Shape:
    given = {
        key
        for key in ("at", "radius", "line", "width", "outline")
        if getattr(piece, key) is not None
    }
    if given == {"at", "radius"} and piece.at and piece.radius is not None:
        return Shape(
            on_table([piece.at], 1, size, "at"), thick(piece.radius, "radius"), filled=False
        )
    if given == {"line", "width"} and piece.line is not None and piece.width is not None:
        return Shape(
            on_table(piece.line, 2, size, "line"), thick(piece.width, "width") / 2, filled=False
        )
    if given == {"outline"} and piece.outline is not None:
        return Shape(on_table(piece.outline, 3, size, "outline"), 0.0, filled=True)
    raise BadInput(
        'give its shape in one of three ways: "at" and "radius", "line" and "width", or "outline".'
    )


def thick(length: float, key: str) -> float:
    if not THINNEST <= length <= SIDES[1]:
        raise BadInput(
            f"should be from {THINNEST:g} to {SIDES[1]:g} inches, not {length:g}.", (key,)
        )
    return length


def on_table(points: list[Point], fewest: int, size: TableSize, key: str) -> list[Point]:
    if len(set(points)) < fewest:
        raise BadInput(f"needs at least {fewest} different points.", (key,))
    for x, y in points:
        if not (0 <= x <= size.width and 0 <= y <= size.depth):
            raise BadInput(
                f"[{x:g}, {y:g}] is off the table, which is {size.width:g} by {size.depth:g} inches.",
                (key,),
            )
    return points
