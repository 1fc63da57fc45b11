"""Where a man stands and faces."""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.chainmail.field import FRONT, LEFT, REAR, RIGHT
from lonehand.chainmail.men import Man
from lonehand.core.geometry import distance
from lonehand.core.terrain import Ways
from lonehand.core.tolerance import within

SLACK: Final = 1e-5
"""A rough test is this much, ten hairs, wider than the exact one that follows it."""


@mypyc_attr(free_list_len=1)
class Spot:
    """A man's base. (dx, dy) is the way he faces, and (run_x, run_y) the way he last moved."""

    def __init__(self, man: Man, ways: Ways, x: float, y: float, dx: float, dy: float) -> None:
        self.man = man
        self.side = man.side
        self.ways = ways
        self.radius = ways.radius
        self.x = x
        self.y = y
        self.dx = dx
        self.dy = dy
        self.run_x = dx
        self.run_y = dy

    def clone(self, man: Man) -> "Spot":
        twin = Spot(man, self.ways, self.x, self.y, self.dx, self.dy)
        twin.run_x, twin.run_y = self.run_x, self.run_y
        return twin

    def gap_to(self, other: "Spot") -> float:
        """Distances are measured between base edges."""
        return distance(self.x, self.y, other.x, other.y) - self.radius - other.radius

    def is_beyond(self, x: float, y: float, reach: float) -> bool:
        """Is his base well over `reach` from a point? It takes no square root."""
        dx, dy, apart = self.x - x, self.y - y, reach + self.radius + SLACK
        return dx * dx + dy * dy > apart * apart

    def face(self, x: float, y: float) -> None:
        away = distance(self.x, self.y, x, y)
        if away > 0.0:
            self.dx, self.dy = (x - self.x) / away, (y - self.y) / away

    def has_in_arc(self, x: float, y: float) -> bool:
        """4.10: on foot, his front quarter. A rider has all of his left as well."""
        if self.quarter_toward(x, y) == FRONT:
            return True
        right = (y - self.y) * self.dx - (x - self.x) * self.dy
        return self.man.kit.bearing.horse is not None and within(right, 0.0)

    def quarter_toward(self, x: float, y: float) -> str:
        """A8: four quarters of 90 degrees. A boundary favours him."""
        ahead = (x - self.x) * self.dx + (y - self.y) * self.dy
        right = (y - self.y) * self.dx - (x - self.x) * self.dy
        if within(abs(right), ahead):
            return FRONT
        if within(-ahead, abs(right)):
            return RIGHT if right > 0.0 else LEFT
        return REAR
