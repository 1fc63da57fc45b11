"""The table and what stands on it."""

from typing import Final

from lonehand.core.geometry import NEVER, through_band
from lonehand.core.paths import Wayfinder
from lonehand.core.ramparts import edges_for, outer_edges, with_gaps
from lonehand.core.routes import Ground, Leg, Route, Stretch
from lonehand.core.shapes import Capsule, Point, Shape, crosses, first_touch
from lonehand.core.stretches import add_slopes, add_stretch
from lonehand.core.tolerance import HAIR, fits, within
from lonehand.core.wording import the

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
    """It never changes, so all clones of a state share one. A gate that opens gives another.

    `screens` hide a man from another on the ground, and `high_screens` when either stands above.
    `partitions` come between men who would fight: at a rampart's edge, all but the ladders.
    """

    def __init__(self, width: float, depth: float, features: list[Feature]) -> None:
        self.width = width
        self.depth = depth
        self.features = features
        crossings = [each.shape for each in features if each.ground.over_water]
        self.hindering = [
            part for each in features if each.ground.hinders() for part in bridged(each, crossings)
        ]
        self.roads = [each for each in features if each.ground.road]
        self.heights = [each for each in features if each.ground.raised]
        self.gates = [each for each in features if each.ground.gate]
        self._ladders = [each.shape for each in features if each.ground.ladder]
        self._edges = outer_edges([each.shape for each in self.heights if each.ground.sheer])
        opaque = [each for each in features if each.ground.opaque]
        self.screens = capsules_of(opaque, 0.0) + self._edges
        self.high_screens = capsules_of([each for each in opaque if not each.ground.gate], 0.0)
        self.partitions = capsules_of(opaque, 0.0) + with_gaps(self._edges, self._ladders, 0.0)
        self._ways: list[Ways] = []
        self._opened: dict[int, Table] = {}

    def ways(self, radius: float, mounted: bool = False) -> "Ways":
        mounted = mounted and len(self._ladders) > 0
        for ways in self._ways:
            if ways.radius == radius and ways.mounted == mounted:
                return ways
        self._ways.append(Ways(self, radius, mounted))
        return self._ways[-1]

    def opened(self, gate: int) -> "Table":
        """The same table with one of its `gates` open. They keep their numbers."""
        if gate not in self._opened:
            features = [each for each in self.features if each is not self.gates[gate]]
            self._opened[gate] = Table(self.width, self.depth, features)
            self._opened[gate].gates = self.gates
        return self._opened[gate]

    def edges(self, radius: float, mounted: bool) -> list[Capsule]:
        """The edges of ramparts that such a base cannot cross. No horse climbs a ladder."""
        return self._edges if mounted else edges_for(self._edges, self._ladders, radius)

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

    def obstacle_at(
        self, x: float, y: float, radius: float, mounted: bool = False
    ) -> Feature | None:
        """A rampart is one to a base across its edge, and to any horse."""
        for feature in self.features:
            if feature.ground.solid and feature.shape.comes_within(x, y, radius - HAIR):
                return feature
        for feature in self.heights:
            if feature.ground.sheer and feature.shape.comes_within(x, y, radius):
                if mounted and feature.shape.comes_within(x, y, 0.0):
                    return feature
                if crosses(self.edges(radius, mounted), x, y, x, y, radius - HAIR):
                    return Feature(feature.ground, feature.shape, f"edge of {the(feature.name)}")
        return None

    def height_at(self, x: float, y: float) -> Feature | None:
        """The raised ground that a man there stands on."""
        for feature in self.heights:
            if feature.shape.comes_within(x, y, 0.0):
                return feature
        return None

    def has_overhead_cover(self, x: float, y: float) -> bool:
        return any(
            each.ground.overhead and each.shape.comes_within(x, y, 0.0) for each in self.features
        )

    def along_roads(self, route: Route) -> float:
        """How far a route keeps to roads from its start."""
        parts: list[Point] = []
        travelled = 0.0
        for leg in route.legs:
            for road in self.roads:
                for enter, leave in road.shape.spans(leg.x, leg.y, leg.dx, leg.dy, leg.length):
                    parts.append((travelled + enter, travelled + leave))
            travelled += leg.length
        kept = 0.0
        for enter, leave in sorted(parts):
            if within(enter, kept):
                kept = max(kept, leave)
        return kept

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
                        downhill = feature.ground.downhill
                        if downhill is None:
                            add_stretch(route, stretch)
                        else:
                            add_slopes(route, stretch, feature.shape, downhill)
                travelled, leg = travelled + length, leg.next
        return route


def bridged(feature: Feature, crossings: list[Shape]) -> list[Feature]:
    """What is left of a river or stream, drawn as a line, beside the bridges and fords laid over it."""
    if feature.ground.crossing == 0.0 or feature.shape.filled or not crossings:
        return [feature]
    radius = feature.shape.capsules[0].radius
    line = [capsule.grown(-radius) for capsule in feature.shape.capsules if capsule.length > 0.0]
    parts = with_gaps(line, crossings, radius)
    shapes = [Shape([(part.ax, part.ay), (part.bx, part.by)], radius, False) for part in parts]
    return [Feature(feature.ground, shape, feature.name) for shape in shapes] if line else [feature]


def capsules_of(features: list[Feature], grown_by: float) -> list[Capsule]:
    return [capsule.grown(grown_by) for each in features for capsule in each.shape.capsules]


class Ways:
    """How bases of one size get about a table. For `short` and `longest` see `Wayfinder.way`."""

    def __init__(self, table: Table, radius: float, mounted: bool) -> None:
        self.table = table
        self.radius = radius
        self.mounted = mounted
        solid = capsules_of([each for each in table.features if each.ground.solid], radius)
        solid += [edge.grown(radius) for edge in table.edges(radius, mounted)]
        wet = capsules_of(table.hindering, DRY_MARGIN)
        self._in_the_way = solid + capsules_of(
            [each for each in table.features if each.ground.opaque and not each.ground.solid], 0.0
        )
        self._in_the_way += capsules_of([each for each in table.heights if each.ground.sheer], 0.0)
        self._any = Wayfinder(solid, table.partitions, table.width, table.depth, radius)
        self._dry = Wayfinder(solid + wet, table.partitions, table.width, table.depth, radius)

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
