import itertools
import math
import random

import pytest
from shapely import LineString, Point, Polygon, prepare, unary_union

from lonehand.core.routes import Ground
from lonehand.core.shapes import Shape
from lonehand.core.terrain import Feature, Table
from lonehand.core.tolerance import told_apart

STONE = Ground("wall", True, True, 1.0, 0.0)
BOG = Ground("bog", False, False, 0.5, 0.0)


def table(*shapes, ground=STONE):
    return Table(30.0, 30.0, [Feature(ground, shape, ground.name) for shape in shapes])


def test_the_way_round_a_column_is_two_tangents_and_an_arc():
    route = table(Shape([(15.0, 15.0)], 1.5, False)).ways(0.5).shortest(10.0, 15.0, 20.0, 15.0, 0.0)
    exact = 2 * math.sqrt(25 - 4) + 2 * 2 * math.asin(2 / 5)
    assert exact <= route.length <= exact + 0.02


@pytest.mark.parametrize("goal", [(20.0, 0.1), (29.9, 29.9), (0.1, 25.0)])
@pytest.mark.parametrize("start", [(2.0, 2.0), (28.0, 2.0), (2.0, 28.0)])
def test_a_large_base_stays_on_the_table_as_it_nears_a_point_at_the_edge(start, goal):
    bare = table()
    route = bare.ways(2.0).shortest(*start, *goal, 5.0)
    x, y, _ = route.at(route.length)
    assert bare.holds(x, y, 2.0)
    assert math.dist((x, y), goal) == pytest.approx(min(5.0, math.dist(start, goal)))


def shortest_by_brute_force(solid, start, goal):
    outlines = getattr(solid, "geoms", [solid])
    corners = [start, goal] + [
        point
        for outline in outlines
        for ring in (outline.exterior, *outline.interiors)
        for point in ring.coords[:-1]
        if min(point) >= 0.5 and max(point) <= 29.5
    ]
    core = solid.buffer(-1e-6)
    prepare(core)
    best, done = {start: 0.0}, set()
    while waiting := [point for point in best if point not in done]:
        here = min(waiting, key=lambda point: best[point] + math.dist(point, goal))
        if here == goal:
            return best[here]
        done.add(here)
        for there in corners:
            length = best[here] + math.dist(here, there)
            if length < best.get(there, math.inf) and not core.intersects(
                LineString([here, there])
            ):
                best[there] = length
    return None


@pytest.mark.parametrize("seed", range(12))
def test_ways_are_as_short_as_a_brute_force_search_finds_and_touch_nothing(seed):
    chance = random.Random(seed)

    def point():
        return chance.uniform(1, 29), chance.uniform(1, 29)

    walls = [[point(), point()] for _ in range(2)] + [[point()] for _ in range(3)]
    ways = table(*[Shape(points, 0.75, False) for points in walls]).ways(0.5)
    lines = [LineString(points) if len(points) > 1 else Point(points[0]) for points in walls]
    solid = unary_union([line.buffer(1.25, quad_segs=5) for line in lines])
    free = (each for each in iter(point, None) if Point(each).distance(solid) > 0.1)
    for start, goal in itertools.pairwise(itertools.islice(free, 4)):
        route, expected = (
            ways.shortest(*start, *goal, 0.0),
            shortest_by_brute_force(solid, start, goal),
        )
        assert (route is None) == (expected is None)
        if route is not None:
            assert route.length == pytest.approx(expected, abs=0.15)
            way = LineString([*[(leg.x, leg.y) for leg in route.legs], goal])
            assert min(way.distance(line) for line in lines) >= 1.25 - 1e-5


def test_the_length_of_a_route_inside_an_area_matches_shapely():
    outline = [(5.0, 5.0), (25.0, 6.0), (14.0, 13.0), (24.0, 25.0), (6.0, 22.0)]
    ways, chance = table(Shape(outline, 0.0, True), ground=BOG).ways(0.5), random.Random(3)
    for _ in range(200):
        ends = [chance.uniform(1, 29) for _ in range(4)]
        route = ways.shortest(*ends, 0.0)
        inside = LineString([ends[:2], ends[2:]]).intersection(Polygon(outline)).length
        assert route.cost(route.length) == pytest.approx(route.length + inside)
        assert route.cost(route.reach(5.0, 0.5)) == pytest.approx(min(5.0, route.length + inside))


@pytest.mark.parametrize("over", [2e-6, 1e-4, 0.04, 3])
def test_a_refusal_never_shows_two_equal_numbers(over):
    needed, allowed = told_apart(9 + over, 9.0)
    assert float(needed) > float(allowed)
