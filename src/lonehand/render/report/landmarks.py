"""Places in words, by the terrain and the objectives that are near them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

from lonehand.core.ruleset import Marker
from lonehand.core.shapes import Point, Shape
from lonehand.core.terrain import Feature, Table
from lonehand.core.wording import a

NEAR = 0.05
AHEAD = 0.25
"""Shares of the table's longer side: how close a landmark is "by", and how far off "toward"."""


@dataclass
class Landmark:
    """`words` are for being in it, entering it and crossing it. One that is only passed has none."""

    name: str
    shape: Shape
    words: tuple[str, str, str] | None

    def gap(self, place: Point) -> float:
        return self.shape.gap_to_point(float(place[0]), float(place[1]))

    def holds(self, place: Point) -> bool:
        return self.words is not None and self.gap(place) <= 0.0


class Landmarks:
    def __init__(self, table: Table | None, markers: Sequence[Marker]) -> None:
        features = table.features if table else []
        self.size = max(table.width, table.depth) if table else 0.0
        counts = Counter(each.name for each in features)
        self.marks = [
            Landmark(
                each.label, Shape([(each.x, each.y)], each.radius, False), ("at", "to", "about")
            )
            for each in markers
            if each.kind == "objective" and table
        ]
        self.marks += [landmark(each, counts[each.name] > 1) for each in features]

    def nearest(self, place: Point) -> Landmark | None:
        near = [each for each in self.marks if each.gap(place) <= NEAR * self.size]
        return min(near, key=lambda each: max(each.gap(place), 0.0), default=None)

    def at(self, place: Point | None) -> str:
        mark = None if place is None else self.nearest(place)
        if place is None or mark is None:
            return ""
        return f" {mark.words[0] if mark.words and mark.holds(place) else 'by'} {mark.name}"

    def to(self, start: Point, end: Point) -> str:
        mark = self.nearest(end)
        if mark is not None and mark.words and mark.holds(end):
            return f" {mark.words[2 if mark.holds(start) else 1]} {mark.name}"
        if mark is not None and mark.gap(end) < mark.gap(start):
            return f" {'to' if mark.gap(start) > NEAR * self.size else 'close by'} {mark.name}"
        if ahead := self.ahead(start, end):
            return f" toward {ahead.name}"
        left = self.nearest(start)
        if left is not None and left is not mark:
            return f" from {left.name}"
        return ""

    def ahead(self, start: Point, end: Point) -> Landmark | None:
        """The nearest that he went almost straight at."""
        far = dist(start, end)
        marks = [each for each in self.marks if each.gap(start) - each.gap(end) > 0.85 * far]
        marks = [each for each in marks if each.gap(end) <= AHEAD * self.size]
        return min(marks, key=lambda each: each.gap(end), default=None)


def landmark(feature: Feature, one_of_several: bool) -> Landmark:
    name, kind = feature.name, feature.ground.name
    if one_of_several and name == kind and kind not in ("river", "stream"):
        name = a(name)
    elif name[:1].islower() and not name.startswith(("the ", "a ", "an ")):
        name = f"the {name}"
    if feature.ground.solid or kind in ("wall", "hedge", "fence"):
        return Landmark(name, feature.shape, None)
    words = ("on", "onto", "across") if kind == "hill" else ("in", "into", "through")
    return Landmark(name, feature.shape, words)
