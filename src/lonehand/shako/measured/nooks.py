"""The places where a figure could take cover, worked out once for each size of base."""

from typing import Final

from lonehand.core.compass import HEADINGS, heading
from lonehand.core.shapes import Capsule
from lonehand.shako.measured.landscape import Landscape, Patch

INSIDE: Final = 1.2
"""How far inside a wood's edge a nook lies, in base radii."""
CLEAR_OF_A_WALL: Final = 1.1
APART: Final = 1.05
"""How far apart nooks lie, in base radii. Every other one can be taken at once."""


class Nook:
    def __init__(self, patch: Patch, x: float, y: float) -> None:
        self.patch = patch
        self.x = x
        self.y = y


class Nooks:
    def __init__(self, land: Landscape) -> None:
        self._land = land
        self._found: dict[float, list[tuple[Patch, list[Nook]]]] = {}

    def by_patch(self, radius: float) -> list[tuple[Patch, list[Nook]]]:
        if radius not in self._found:
            self._found[radius] = [
                (each, self._round(each, radius)) for each in self._land.covering
            ]
        return self._found[radius]

    def _round(self, patch: Patch, radius: float) -> list[Nook]:
        """Just inside the edge of an area, or against the face of an obstacle or a building."""
        table, nooks = self._land.table, []
        outside = patch.obstacle or patch.solid
        for capsule in patch.shape.capsules:
            if outside:
                offset = capsule.radius + radius * (CLEAR_OF_A_WALL if patch.solid else 1.0)
            elif patch.shape.filled:
                offset = INSIDE * radius
            else:
                offset = max(capsule.radius - INSIDE * radius, 0.0)
            for x, y in beside(capsule, offset, APART * radius):
                in_place = outside != (patch.depth(x, y) > 0.0)
                if in_place and table.holds(x, y, radius) and not table.obstacle_at(x, y, radius):
                    nooks.append(Nook(patch, x, y))
        return nooks


def beside(capsule: Capsule, offset: float, apart: float) -> list[tuple[float, float]]:
    if capsule.length == 0.0:
        return [(capsule.ax + dx * offset, capsule.ay + dy * offset) for dx, dy in HEADINGS]
    dx, dy = heading(capsule.ax, capsule.ay, capsule.bx, capsule.by)
    count = max(int(capsule.length / apart), 1)
    points: list[tuple[float, float]] = []
    for number in range(count):
        along = (number + 0.5) * capsule.length / count
        x, y = capsule.ax + dx * along, capsule.ay + dy * along
        points += [(x - dy * offset, y + dx * offset), (x + dy * offset, y - dx * offset)]
    return points
