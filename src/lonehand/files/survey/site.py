"""A random table as it is laid: what is down already, and what must be left clear."""

from typing import Any

from lonehand.core.objectives import Progress
from lonehand.core.shapes import Point, Shape, crosses
from lonehand.files.survey.palette import rounded
from lonehand.files.survey.reading import Layout

Entry = dict[str, Any]
"""A piece of terrain, as a scenario writes it."""


class Site:
    """`scale` is a length of which a usual table has 36 to a side. `lane` is left beside an
    impassable piece, and between it and the edge: the largest base passes with room to spare.
    """

    def __init__(self, draft: Layout) -> None:
        palette, width, depth = draft.palette, draft.table.width, draft.table.depth
        self.width = width
        self.depth = depth
        self.kinds = palette.effects
        self.base = palette.bases[0].width
        men = draft.roll.men
        self.lane = 1.3 * max([palette.bases[-1].width, *(2 * man.radius for man in men)])
        self.entries: list[Entry] = []
        self._solid: list[Shape] = []
        self._open: list[Shape] = []
        self._impassable = draft.impassable
        self.zones = zones_of(draft) or strips(width, depth, palette.depth_to_deploy)
        self._men = [Shape([(man.x, man.y)], man.radius, False) for man in men if man.place]
        for objective in draft.objectives.values():
            areas = objective.places(Progress())
            self._men += [Shape([(area.x, area.y)], area.radius, False) for area in areas]
        usual = min(palette.span, max(width, depth), 1.5 * min(width, depth)) / 36
        self.scale = max(usual, min(width, depth) / 72, max(width, depth) / 144)

    def entry(self, kind: str, key: str, points: list[Point], size: float = 0.0) -> Entry:
        """`key` is that of its shape, and `size` a circle's radius or a line's width."""
        tidy = [[self._on(x, self.width), self._on(y, self.depth)] for x, y in points]
        size = max(rounded(size, self.base), rounded(self.base / 5, self.base))
        if key == "at":
            return {"kind": kind, "at": tidy[0], "radius": size}
        return {"kind": kind, key: tidy} | ({"width": size} if key == "line" else {})

    def holds(self, kind: str, points: list[Point], size: float) -> bool:
        margin = size + (self.lane if kind in self._impassable else self.base / 2)
        return all(
            margin <= x <= self.width - margin and margin <= y <= self.depth - margin
            for x, y in points
        )

    def lay(self, entries: list[Entry]) -> bool:
        """All of them, if all are clear of what is down."""
        shapes = [shape_of(entry) for entry in entries]
        solid = any(entry["kind"] in self._impassable for entry in entries)
        clear = [
            (self._solid, self.lane if solid else self.base),
            (self._open, self.base),
            (self._men, self.base / 2),
            (self.zones, self.base / 5),
        ]
        if any(near(new, old, gap) for new in shapes for olds, gap in clear for old in olds):
            return False
        self.entries += entries
        (self._solid if solid else self._open).extend(shapes)
        return True

    def _on(self, length: float, most: float) -> float:
        return min(max(rounded(length, self.base), 0), most)


def zones_of(draft: Layout) -> list[Shape]:
    zones = [party.zone for party in draft.roll.sides if party.zone]
    return [box(zone.left, zone.top, zone.right, zone.bottom) for zone in zones]


def strips(width: float, depth: float, deep: float) -> list[Shape]:
    return [box(0.0, 0.0, width, deep), box(0.0, depth - deep, width, depth)] if deep else []


def box(left: float, top: float, right: float, bottom: float) -> Shape:
    return Shape([(left, top), (right, top), (right, bottom), (left, bottom)], 0.0, True)


def shape_of(entry: Entry) -> Shape:
    points = entry.get("outline") or entry.get("line") or [entry["at"]]
    radius = entry.get("radius", entry.get("width", 0) / 2)
    return Shape([(float(x), float(y)) for x, y in points], float(radius), "outline" in entry)


def near(one: Shape, other: Shape, gap: float) -> bool:
    across = max(one.left - other.right, other.left - one.right)
    if max(across, one.top - other.bottom, other.top - one.bottom) >= gap:
        return False
    for outer, inner in ((one, other), (other, one)):
        if outer.filled and outer.encloses(inner.capsules[0].ax, inner.capsules[0].ay):
            return True
    return any(
        crosses(other.capsules, e.ax, e.ay, e.bx, e.by, gap + e.radius) for e in one.capsules
    )
