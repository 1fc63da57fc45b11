"""What the terrain does: to moves (5.3, R1), sight (5.9, R2, R3), cover (7.5, R4) and height."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from lonehand.core.compass import heading
from lonehand.core.geometry import NEVER, distance
from lonehand.core.shapes import Capsule, Point
from lonehand.core.sight import clear_line, hidden_share
from lonehand.core.terrain import GRAZE, Feature, Table
from lonehand.core.tolerance import HAIR, within
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.soldiers import Soldier

HIDDEN_ENOUGH: Final = 0.25


@mypyc_attr(free_list_len=1)
class Spot:
    """Where a figure stands, or might stand, and where he `began` the turn.

    `to_the_enemy` is the board's note of the gap to the closest: NEVER until it is measured.
    """

    def __init__(self, man: Soldier, x: float, y: float) -> None:
        self.man = man
        self.x = x
        self.y = y
        self.radius = man.profile.radius
        self.began_x = x
        self.began_y = y
        self.to_the_enemy = NEVER

    def gap_to(self, other: "Spot") -> float:
        """1.7: from base edge to base edge."""
        return distance(self.x, self.y, other.x, other.y) - self.radius - other.radius


class Patch:
    """A piece of terrain. `hindrance` is how much its cover takes off a shot."""

    def __init__(self, book: Rulebook, feature: Feature) -> None:
        row: dict[str, Any] = book.tables["terrain"][feature.ground.name]
        self.name = feature.name if feature.name != feature.ground.name else f"the {feature.name}"
        self.shape = feature.shape
        self.solid = feature.ground.solid
        self.opaque = feature.ground.opaque
        self.broken = bool(row.get("broken"))
        self.obstacle = bool(row.get("obstacle"))
        self.trees = bool(row.get("trees"))
        self.hill = bool(row.get("hill"))
        self.cover = str(row.get("cover", ""))
        self.hindrance = -book.covers[self.cover].value if self.cover else 0

    def is_near(self, x: float, y: float, margin: float) -> bool:
        shape = self.shape
        return (
            shape.left - margin <= x <= shape.right + margin
            and shape.top - margin <= y <= shape.bottom + margin
        )

    def depth(self, x: float, y: float) -> float:
        """How far inside it a point is, or 0."""
        return max(-self.shape.gap_to_point(x, y), 0.0) if self.is_near(x, y, 0.0) else 0.0

    def holds(self, spot: Spot) -> bool:
        """R1: is his centre in it, or on its outline?"""
        return self.is_within(spot, 0.0)

    def is_within(self, spot: Spot, reach: float) -> bool:
        """Of his centre."""
        return self.shape.comes_within(spot.x, spot.y, reach + HAIR)

    def may_lie_between(self, a: Spot, b: Spot) -> bool:
        """If not, it has no `crossings`."""
        return self.shape.may_meet(a.x, a.y, b.x, b.y)

    def crossings(self, a: Spot, b: Spot) -> list[Point]:
        """The separate stretches of it between two centres, as distances from the first."""
        dx, dy = heading(a.x, a.y, b.x, b.y)
        spans = self.shape.spans(a.x, a.y, dx, dy, distance(a.x, a.y, b.x, b.y))
        if not spans or (len(spans) == 1 and spans[0][1] - spans[0][0] > GRAZE):
            return spans
        merged: list[Point] = []
        for enter, leave in sorted(spans):
            if merged and within(enter, merged[-1][1]):
                merged[-1] = (merged[-1][0], max(leave, merged[-1][1]))
            else:
                merged.append((enter, leave))
        return [(enter, leave) for enter, leave in merged if leave - enter > GRAZE]


class Landscape:
    """It never changes, so all games of a scenario share one."""

    def __init__(self, book: Rulebook, table: Table) -> None:
        self.book = book
        self.table = table
        patches = [Patch(book, feature) for feature in table.features]
        self.solid = [each for each in patches if each.solid]
        self.opaque = [each for each in patches if each.opaque]
        self.broken = [each for each in patches if each.broken]
        self.woods = [each for each in patches if each.trees]
        self.hills = [each for each in patches if each.hill]
        self.covering = [each for each in patches if each.cover]

    def is_rough(self, spot: Spot) -> bool:
        return any(not each.obstacle and each.holds(spot) for each in self.broken)

    def first_broken(
        self, x: float, y: float, dx: float, dy: float, length: float
    ) -> tuple[float, Patch | None]:
        """How far a move runs before broken ground, and what that is."""
        first, found = NEVER, None
        for patch in self.broken:
            if not patch.shape.may_meet(x, y, x + dx * length, y + dy * length):
                continue
            for enter, leave in patch.shape.spans(x, y, dx, dy, length):
                if enter < first and leave - enter > GRAZE:
                    first, found = enter, patch
        return first, found

    def sees(self, a: Spot, b: Spot) -> bool:
        """As far as terrain goes. It is the same both ways."""
        return self._sees(a, b, self.table.screens, self.hills, self.woods)

    def in_the_way(self, a: Spot, b: Spot) -> list[Patch]:
        """Each piece that would by itself keep one from seeing the other."""
        return [
            *[each for each in self.opaque if not self._sees(a, b, each.shape.capsules, [], [])],
            *[each for each in self.hills if not self._sees(a, b, [], [each], [])],
            *[each for each in self.woods if not self._sees(a, b, [], [], [each])],
        ]

    def is_hidden(self, spot: Spot, from_him: Spot) -> bool:
        """6.8, R5: a wood that only the other man is in hides nobody from him."""
        woods = [each for each in self.woods if each.holds(spot) or not each.holds(from_him)]
        return not self._sees(spot, from_him, self.table.screens, self.hills, woods)

    def _sees(
        self, a: Spot, b: Spot, screens: list[Capsule], hills: list[Patch], woods: list[Patch]
    ) -> bool:
        if not clear_line(screens, a.x, a.y, b.x, b.y):
            return False
        for hill in hills:
            both_below = hill.may_lie_between(a, b) and not hill.holds(a) and not hill.holds(b)
            if both_below and hill.crossings(a, b):
                return False
        if within(a.gap_to(b), self.book.sight_in_a_wood.mm):
            return True
        for wood in woods:
            if not wood.may_lie_between(a, b):
                continue
            for enter, leave in wood.crossings(a, b):
                if not self._sees_out(wood, a, b, enter, leave):
                    return False
        return True

    def _sees_out(self, wood: Patch, a: Spot, b: Spot, enter: float, leave: float) -> bool:
        """One of the two must stand in this stretch of trees, at the wood's edge."""
        from_a, from_b = enter <= HAIR, within(distance(a.x, a.y, b.x, b.y), leave)
        if from_a == from_b or not within(leave - enter, self.book.sight_in_a_wood.mm):
            return False
        inside = a if from_a else b
        return within(wood.depth(inside.x, inside.y) - inside.radius, 2.0 * inside.radius)

    def cover(self, spot: Spot, against: Spot) -> Patch | None:
        """The best that he has."""
        best: Patch | None = None
        for patch in self.covering:
            if (best is None or patch.hindrance > best.hindrance) and self.covers(
                patch, spot, against
            ):
                best = patch
        return best

    def covers(self, patch: Patch, spot: Spot, against: Spot) -> bool:
        if not patch.obstacle and not patch.solid:
            return patch.holds(spot)
        if not patch.is_within(spot, 3.0 * spot.radius):
            return False
        if patch.obstacle:
            return patch.may_lie_between(spot, against) and bool(patch.crossings(spot, against))
        walls = patch.shape.capsules
        hidden = hidden_share(walls, against.x, against.y, spot.x, spot.y, spot.radius)
        return within(HIDDEN_ENOUGH, hidden)

    def defends_an_obstacle(self, spot: Spot, against: Spot) -> bool:
        return any(each.obstacle and self.covers(each, spot, against) for each in self.broken)

    def is_higher(self, spot: Spot, other: Spot) -> bool:
        rise = 0.0
        for hill in self.hills:
            rise += hill.depth(spot.x, spot.y) - hill.depth(other.x, other.y)
        return within(self.book.foot_base / 2.0, rise)
