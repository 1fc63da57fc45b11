"""The table and what stands on it."""

from typing import Final

from lonehand.core.geometry import NEVER, through_band
from lonehand.core.paths import Wayfinder
from lonehand.core.routes import Ground, Leg, Route, Stretch
from lonehand.core.shapes import Capsule, Point, Shape, crosses, first_touch
from lonehand.core.tolerance import HAIR, fits, within

DRY_MARGIN: Final = 0.02
"""How far a dry way keeps from hindering ground. A man is in the ground under his base's centre."""
GRAZE: Final = 0.01
"""A straight run that would clip an obstacle for less than this length brushes past it."""


class Feature:
    def __init__(self, ground: Ground, shape: Shape, name: str) -> None:
        self.ground = ground
        self.shape = shape
        self.name = name


class Table:
    """It never changes during a game, so all clones of a state share one."""

    def __init__(self, width: float, depth: float, features: list[Feature]) -> None:
        self.width = width
        self.depth = depth
        self.features = features
        self.hindering = [
            each for each in features if each.ground.speed < 1.0 or each.ground.crossing > 0.0
        ]
        self.screens = capsules_of([each for each in features if each.ground.opaque], 0.0)
        self._ways: list[Ways] = []

    def ways(self, radius: float) -> "Ways":
        for ways in self._ways:
            if ways.radius == radius:
                return ways
        self._ways.append(Ways(self, radius))
        return self._ways[-1]

    def holds(self, x: float, y: float, radius: float) -> bool:
        """Is the whole base on the table?"""
        return fits(x, radius, self.width) and fits(y, radius, self.depth)

    def nearest_on(self, x: float, y: float, radius: float) -> Point:
        """The nearest place that holds the whole base."""
        return min(max(x, radius), self.width - radius), min(max(y, radius), self.depth - radius)

    def to_edge(self, x: float, y: float, dx: float, dy: float, radius: float) -> float:
        """How far a base can go along a unit heading, and stay on the table."""
        side = through_band(x, dx, radius, self.width - radius)[1]
        end = through_band(y, dy, radius, self.depth - radius)[1]
        return max(min(side, end), 0.0)

    def obstacle_at(self, x: float, y: float, radius: float) -> Feature | None:
        for feature in self.features:
            if feature.ground.solid and feature.shape.comes_within(x, y, radius - HAIR):
                return feature
        return None

    def hindrance_at(self, x: float, y: float) -> Feature | None:
        for feature in self.hindering:
            if feature.shape.comes_within(x, y, 0.0):
                return feature
        return None

    def survey(self, route: Route) -> Route:
        """Fill in the stretches of hindering ground along a route."""
        for feature in self.hindering:
            travelled = 0.0
            leg: Leg | None = route.first
            while leg is not None:
                x, y, dx, dy, length = leg.x, leg.y, leg.dx, leg.dy, leg.length
                if feature.shape.may_meet(x, y, x + dx * length, y + dy * length):
                    for enter, leave in feature.shape.spans(x, y, dx, dy, length):
                        stretch = Stretch(feature.ground, travelled + enter, travelled + leave)
                        add_stretch(route, stretch)
                travelled, leg = travelled + length, leg.next
        return route


def add_stretch(route: Route, new: Stretch) -> None:
    """Stretches of one kind of ground that touch are one stretch, and cost as one."""
    apart: list[Stretch] = []
    for old in route.stretches:
        if old.ground is new.ground and within(old.start, new.end) and within(new.start, old.end):
            new.start, new.end = min(new.start, old.start), max(new.end, old.end)
        else:
            apart.append(old)
    apart.append(new)
    route.stretches = apart


def capsules_of(features: list[Feature], grown_by: float) -> list[Capsule]:
    return [capsule.grown(grown_by) for each in features for capsule in each.shape.capsules]


class Ways:
    """How bases of one size get about a table. For `short` and `longest` see `Wayfinder.way`."""

    def __init__(self, table: Table, radius: float) -> None:
        self.table = table
        self.radius = radius
        solid = capsules_of([each for each in table.features if each.ground.solid], radius)
        wet = capsules_of(table.hindering, DRY_MARGIN)
        self._in_the_way = solid + capsules_of(
            [each for each in table.features if each.ground.opaque and not each.ground.solid], 0.0
        )
        self._any = Wayfinder(solid, table.screens, table.width, table.depth, radius)
        self._dry = Wayfinder(solid + wet, table.screens, table.width, table.depth, radius)

    def is_clear(self, x: float, y: float, to_x: float, to_y: float) -> bool:
        return self._any.clear(x, y, to_x, to_y)

    def has_way(self, x: float, y: float, to_x: float, to_y: float, short: float) -> bool:
        return self._any.way(x, y, to_x, to_y, short, NEVER) is not None

    def plain(self, x: float, y: float, to_x: float, to_y: float, short: float) -> Route | None:
        """The straight way, if nothing at all is near it. None is shorter, quicker or drier."""
        if crosses(self._in_the_way, x, y, to_x, to_y, 2.0 * HAIR):
            return None
        for feature in self.table.hindering:
            if feature.shape.may_meet(x, y, to_x, to_y):
                return None
        return self._any.unhindered(x, y, to_x, to_y, short)

    def shortest(
        self, x: float, y: float, to_x: float, to_y: float, short: float, longest: float = NEVER
    ) -> Route | None:
        route = self._any.way(x, y, to_x, to_y, short, longest)
        return None if route is None else self.table.survey(route)

    def dry(
        self, x: float, y: float, to_x: float, to_y: float, short: float, longest: float = NEVER
    ) -> Route | None:
        """The shortest way that touches no hindering ground."""
        route = self.shortest(x, y, to_x, to_y, short, longest)
        if route is None or not route.stretches:
            return route
        if route.dry_length() == 0.0:
            return None
        return self._dry.way(x, y, to_x, to_y, short, longest)

    def quickest(self, x: float, y: float, to_x: float, to_y: float, short: float) -> Route | None:
        """The shortest way, or the dry one if that takes less of a move."""
        route = self.shortest(x, y, to_x, to_y, short)
        if route is None or not route.stretches or route.dry_length() == 0.0:
            return route
        dry = self._dry.way(x, y, to_x, to_y, short, route.cost(route.length) - HAIR)
        return route if dry is None else dry

    def room(self, x: float, y: float, dx: float, dy: float, longest: float) -> float:
        """How far a run goes along a unit heading, up to the first obstacle, hindrance or edge."""
        edge = self.table.to_edge(x, y, dx, dy, self.radius)
        length = min(first_touch(self._dry.obstacles, x, y, dx, dy, GRAZE), edge)
        return max(min(length, longest), 0.0)

    def straight(self, x: float, y: float, dx: float, dy: float, longest: float) -> Route:
        """The run that there is `room` for."""
        leg = Leg(x, y, x + dx, y + dy)
        leg.length = self.room(x, y, dx, dy, longest)
        return Route(leg)
