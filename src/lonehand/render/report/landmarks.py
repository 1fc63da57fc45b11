"""Places in words, by the terrain and the objectives that are near them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

from lonehand.core.ruleset import Marker
from lonehand.core.shapes import Point, Shape
from lonehand.core.terrain import Feature, Table
from lonehand.core.wording import a

STAYING = ("at", "by", "in", "on")
GOING = ("toward", "as far as", "to", "into", "onto", "through", "across", "along", "from")
NEAR = 0.05
AHEAD = 0.25
"""Shares of the table's longer side: how close a landmark is "by", and how far off "toward"."""
FRESH = 60
"""For so many letters after a place is named, "it" still means that place."""


@dataclass(eq=False)
class Landmark:
    """`words` are for being in it, entering it and crossing it. One that is only passed has none."""

    name: str
    shape: Shape
    words: tuple[str, str, str] | None

    def gap(self, place: Point) -> float:
        return self.shape.gap_to_point(float(place[0]), float(place[1]))

    def gained(self, start: Point, end: Point) -> float:
        """The share of a move that brought him nearer to it."""
        return (self.gap(start) - self.gap(end)) / (dist(start, end) or 1.0)

    def holds(self, place: Point) -> bool:
        return self.words is not None and self.gap(place) <= 0.0


class Landmarks:
    def __init__(self, table: Table | None, markers: Sequence[Marker]) -> None:
        features = table.features if table else []
        self._table = table
        self.size = max(table.width, table.depth) if table else 0.0
        counts = Counter(each.name for each in features)
        self.marks = [
            Landmark(each.label, Shape([(each.x, each.y)], each.radius, False), ("at", "to", "at"))
            for each in markers
            if each.kind == "objective" and table
        ]
        self.marks += [landmark(each, counts[each.name] > 1) for each in features]

    def thinned(self, paragraph: str) -> str:
        """A place that has just been named becomes "it", or is left out."""
        names = sorted({each.name for each in self.marks if each.name}, key=len, reverse=True)
        last, named = "", 0

        def shortened(found: re.Match[str]) -> str:
            nonlocal last, named
            again, last = found[2] == last and not last.startswith("a "), found[2]
            if again and found[1] in STAYING:
                return ""
            if not again or found.start() - named > FRESH:
                named = found.end()
                return found[0]
            return " to its edge" if found[1] == "as far as" else f" {found[1]} it"

        words, places = "|".join(STAYING + GOING), "|".join(map(re.escape, names))
        return re.sub(rf" ({words}) ({places})(?!\w)", shortened, paragraph) if names else paragraph

    def nearest(self, place: Point) -> Landmark | None:
        near = [each for each in self.marks if each.gap(place) <= NEAR * self.size]
        return min(near, key=lambda each: max(each.gap(place), 0.0), default=None)

    def at(self, place: Point | None) -> str:
        mark = None if place is None else self.nearest(place)
        if place is None or mark is None:
            return ""
        return f" {mark.words[0] if mark.words and mark.holds(place) else 'by'} {mark.name}"

    def is_raised(self, place: Point) -> bool:
        return self._table is not None and bool(self._table.height_at(*map(float, place)))

    def to(self, journeys: Sequence[tuple[Point, Point]]) -> str:
        ways = Counter(self.way(*each) for each in journeys)
        for (word, mark), _ in ways.most_common():
            if mark is not None and len(ways) == 1:
                return f" {word} {mark.name}"
            if mark is not None and all(mark.gained(*each) > 0.5 for each in journeys):
                return f" toward {mark.name}"
        return ""

    def way(self, start: Point, end: Point) -> tuple[str, Landmark | None]:
        mark = self.nearest(end)
        if mark is not None and mark.words and mark.holds(end):
            return mark.words[2 if mark.holds(start) else 1], mark
        if mark is not None and mark.gap(start) > NEAR * self.size:
            return "to" if mark.words is None else "as far as", mark
        if mark is not None:
            return ("toward", mark) if mark.gained(start, end) > 0.5 else ("", None)
        if ahead := self.ahead(start, end):
            return "toward", ahead
        return "from", self.nearest(start)

    def ahead(self, start: Point, end: Point) -> Landmark | None:
        """The nearest that he went almost straight at."""
        marks = [each for each in self.marks if each.gained(start, end) > 0.85]
        marks = [each for each in marks if each.gap(end) <= AHEAD * self.size]
        return min(marks, key=lambda each: each.gap(end), default=None)


def landmark(feature: Feature, one_of_several: bool) -> Landmark:
    name, kind = feature.name, feature.ground.name
    if one_of_several and name == kind and kind not in ("river", "stream", "ditch"):
        name = a(name)
    elif name[:1].islower() and not name.startswith(("the ", "a ", "an ")):
        name = f"the {name}"
    if feature.ground.solid or kind in ("wall", "hedge", "fence"):
        return Landmark(name, feature.shape, None)
    words = ("in", "into", "through")
    if kind == "hill" or feature.ground.raised or feature.ground.ladder or feature.ground.road:
        words = (
            "on",
            "onto",
            "across" if kind == "hill" else "on" if feature.ground.ladder else "along",
        )
    return Landmark(name, feature.shape, words)
