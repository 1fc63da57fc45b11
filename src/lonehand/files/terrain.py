"""The table and its terrain, as a scenario file gives them."""

from dataclasses import dataclass
from typing import Any

from lonehand.core import names
from lonehand.core.errors import BadInput, at
from lonehand.core.routes import Ground
from lonehand.core.ruleset import Measure
from lonehand.core.shapes import Point, Shape
from lonehand.core.surveyor import STRICT, Faults
from lonehand.core.terrain import Feature, Table
from lonehand.core.wording import the

MOST_POINTS = 5000
TRAITS = (
    "no_charge",
    "whole_turn",
    "road",
    "over_water",
    "overhead",
    "raised",
    "sheer",
    "ladder",
    "gate",
)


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


class Plan:
    """Checks the points and lengths that a scenario writes, and gives them as they are played."""

    def __init__(self, size: TableSize, measure: Measure) -> None:
        self._size = size
        self._measure = measure
        self.unit = measure.unit
        self.zoom = measure.zoom
        with at("table"):
            self.width = self._between(size.width, measure.least_side, "width")
            self.depth = self._between(size.depth, measure.least_side, "depth")

    def length(self, length: float, key: str) -> float:
        return self._between(length, self._measure.thinnest, key)

    def _between(self, length: float, least: float, key: str) -> float:
        most, unit = self._measure.most_side, self._measure.unit
        if not least <= length <= most:
            raise BadInput(f"should be from {least:g} to {most:g} {unit}, not {length:g}.", (key,))
        return length * self._measure.zoom

    def points(self, points: list[Point], fewest: int, key: str) -> list[Point]:
        size, zoom = self._size, self._measure.zoom
        if len(set(points)) < fewest:
            raise BadInput(f"needs at least {fewest} different points.", (key,))
        for x, y in points:
            if not (0 <= x <= size.width and 0 <= y <= size.depth):
                raise BadInput(
                    f"[{x:g}, {y:g}] is off the table, which is {size.width:g} by "
                    f"{size.depth:g} {self._measure.unit}.",
                    (key,),
                )
        return [(x * zoom, y * zoom) for x, y in points]


def check_points(pieces: list[Piece]) -> None:
    if sum(len(piece.line or piece.outline or [piece.at]) for piece in pieces) > MOST_POINTS:
        raise BadInput(f"has more than the limit of {MOST_POINTS:,} points.", ("terrain",))


def build_table(
    plan: Plan, pieces: list[Piece], kinds: dict[str, Any], faults: Faults = STRICT
) -> Table:
    check_points(pieces)
    grounds: dict[str, Ground] = {}
    for kind, row in kinds.items():
        grounds |= dict.fromkeys([kind, *row.get("also", [])], ground_of(kind, row))
    features: dict[int, Feature] = {}
    for number, piece in enumerate(pieces):
        with faults.at("terrain", number):
            with at("kind"):
                ground = names.find(piece.kind, grounds, "terrain")
            features[number] = Feature(ground, shape_of(piece, plan), piece.name or ground.name)
    fitting: list[Feature] = []
    for number, feature in features.items():
        with faults.at("terrain", number):
            check_fit(feature, list(features.values()))
            fitting.append(feature)
    return Table(plan.width, plan.depth, fitting)


def ground_of(kind: str, row: dict[str, Any]) -> Ground:
    solid, opaque = bool(row.get("solid")), bool(row.get("opaque"))
    ground = Ground(kind, solid, opaque, float(row.get("speed", 1)), float(row.get("crossing", 0)))
    for trait in TRAITS:
        setattr(ground, trait, bool(row.get(trait)))
    if row.get("uphill_only"):
        ground.downhill = Ground(kind, solid, opaque, 1.0, 0.0)
    return ground


def check_fit(feature: Feature, features: list[Feature]) -> None:
    """A gate laid over a wall would open on the wall. Only a line of water can be bridged."""
    shape = feature.shape
    x, y = (shape.left + shape.right) / 2, (shape.top + shape.bottom) / 2
    for other in features if feature.ground.gate else []:
        bars = (other.ground.solid and not other.ground.gate) or other.ground.sheer
        if bars and other.shape.comes_within(x, y, 0.0):
            raise BadInput(f"a gate fills a gap. Leave one for it in {the(other.name)}.")
    for other in features if feature.ground.over_water else []:
        if other.ground.crossing > 0.0 and other.shape.filled and other.shape.encloses(x, y):
            raise BadInput(f"leave a gap for it in {the(other.name)}, or draw that as a line.")


def shape_of(piece: Piece, plan: Plan) -> Shape:
    given = {
        key
        for key in ("at", "radius", "line", "width", "outline")
        if getattr(piece, key) is not None
    }
    if given == {"at", "radius"} and piece.at and piece.radius is not None:
        centre = plan.points([piece.at], 1, "at")
        return Shape(centre, plan.length(piece.radius, "radius"), filled=False)
    if given == {"line", "width"} and piece.line is not None and piece.width is not None:
        line = plan.points(piece.line, 2, "line")
        return Shape(line, plan.length(piece.width, "width") / 2, filled=False)
    if given == {"outline"} and piece.outline is not None:
        return Shape(plan.points(piece.outline, 3, "outline"), 0.0, filled=True)
    raise BadInput(
        'give its shape in one of three ways: "at" and "radius", "line" and "width", or "outline".'
    )
