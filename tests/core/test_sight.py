"""Sight and cover, checked against shapely."""

import math
import random

import pytest
from shapely import LineString, Point, unary_union

from lonehand.core.shapes import Capsule, Shape
from lonehand.core.sight import clear_line, hidden_share


def random_screens(chance):
    screens = []
    for _ in range(5):
        x, y = chance.uniform(5, 25), chance.uniform(5, 25)
        reach = chance.choice([0, 5])
        to = x + chance.uniform(-reach, reach), y + chance.uniform(-reach, reach)
        screens.append(Capsule(x, y, *to, chance.uniform(0.1, 1.5)))
    return screens


def in_shapely(screens):
    lines = [(LineString([(s.ax, s.ay), (s.bx, s.by)]), s.radius) for s in screens]
    return unary_union([line.buffer(radius, quad_segs=128) for line, radius in lines])


def random_point(chance):
    return chance.uniform(0, 30), chance.uniform(0, 30)


def test_clear_lines_match_shapely():
    chance, seen = random.Random(1), set()
    for _ in range(40):
        screens = random_screens(chance)
        solid = in_shapely(screens)
        for _ in range(40):
            a, b = random_point(chance), random_point(chance)
            clear = clear_line(screens, *a, *b)
            assert clear == (not LineString([a, b]).intersects(solid))
            seen.add(clear)
    assert seen == {True, False}


def test_the_hidden_share_of_a_base_matches_rays_cast_in_shapely():
    chance, partly, rays = random.Random(2), 0, 100
    while partly < 25:
        screens = random_screens(chance)
        solid, eye, centre = in_shapely(screens), random_point(chance), random_point(chance)
        base, away = Point(centre).buffer(0.5, quad_segs=64), math.dist(eye, centre)
        if away < 2 or base.intersects(solid) or Point(eye).intersects(solid):
            continue
        bearing = math.atan2(centre[1] - eye[1], centre[0] - eye[0])
        hidden = 0
        for ray in range(rays):
            angle = bearing + math.atan(
                math.tan(math.asin(0.5 / away)) * ((2 * ray + 1) / rays - 1)
            )
            line = LineString(
                [eye, (eye[0] + away * math.cos(angle), eye[1] + away * math.sin(angle))]
            )
            hidden += line.difference(base).intersects(solid)
        assert hidden_share(screens, *eye, *centre, 0.5) == pytest.approx(hidden / rays, abs=0.025)
        partly += 0 < hidden < rays


@pytest.mark.parametrize("miss", [-1e-3, 0.0, 1e-9, 1e-3])
def test_swapping_ends_or_mirroring_the_map_changes_no_tangent(miss):
    for degrees in range(0, 360, 7):
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        x, y = 10.1 + (1.3 + miss) * cos, 9.7 + (1.3 + miss) * sin
        a, b = (x - 7 * sin, y + 7 * cos), (x + 3 * sin, y - 3 * cos)
        column, mirrored = (
            [Capsule(10.1, 9.7, 10.1, 9.7, 1.3)],
            [Capsule(29.9, 9.7, 29.9, 9.7, 1.3)],
        )
        verdicts = {
            clear_line(column, *a, *b),
            clear_line(column, *b, *a),
            clear_line(mirrored, 40 - a[0], a[1], 40 - b[0], b[1]),
        }
        assert verdicts == {miss == 1e-3}


def test_a_line_through_every_joint_of_a_wall_is_blocked():
    joints = [(5, 5), (10.3, 7.1), (10.3, 12.9), (4.7, 15), (9, 20)]
    screens = Shape(joints, 0.025, filled=False).capsules
    for x, y in joints:
        for degrees in range(180):
            dx, dy = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            assert not clear_line(screens, x - dx, y - dy, x + dx, y + dy)


def test_no_line_passes_between_columns_that_touch():
    assert not clear_line([Capsule(4, 5, 4, 5, 1), Capsule(6, 5, 6, 5, 1)], 5, 0, 5, 10)


@pytest.mark.parametrize("away", [0.0, 0.3, 1.0])
def test_a_place_that_takes_in_the_eye_is_not_hidden(away):
    """Bots weigh places where nobody yet stands, and such a place may overlap the archer."""
    assert (
        hidden_share([Capsule(10.0, 11.0, 10.0, 11.0, 0.5)], 10.0 + away, 10.0, 10.0, 10.0, 1.0)
        == 0
    )
