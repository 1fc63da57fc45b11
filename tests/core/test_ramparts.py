"""No way leads on to a rampart or off it, but by a ladder."""

import math
import random

import pytest

from support.small_battles import CASTLE, area, battle, figure, line

STEP = 0.05
SLACK = 0.15
"""How far from a ladder the last step before the edge may be."""

WORKS = {
    "a castle": CASTLE,
    "a thin wall": [area("rampart", 0, 18, 40, 19.5), line("ladder", (8, 18.75), (8, 22))],
    "a ladder that lies short": [
        area("rampart", 5, 15, 30, 20),
        line("ladder", (8, 20.8), (20, 20.8)),
    ],
    "a round tower on a slanting wall": [
        line("rampart", (2, 10), (20, 20), (38, 12), width=3),
        {"kind": "tower", "at": [20, 20], "radius": 3.5},
        line("ladder", (20, 23), (20, 26)),
        line("stairs", (11, 14), (13, 10.5)),
    ],
    "two walls that touch": [
        area("rampart", 5, 18, 20, 22),
        area("rampart", 20, 10, 24, 22),
        line("ladder", (8, 21.5), (8, 24)),
    ],
}


def table_of(terrain):
    return battle(
        [figure("Ann", 1, 1)], [figure("Bob", 39, 39)], terrain=terrain, size=(40, 40)
    ).table


def routes(table, radius, mounted, count):
    chance, places = random.Random(radius), []
    while len(places) < 2 * count:
        x, y = chance.uniform(1, 39), chance.uniform(8, 28)
        wanted = mounted or len(places) % 4 or table.height_at(x, y)
        if wanted and table.holds(x, y, radius) and not table.obstacle_at(x, y, radius, mounted):
            places.append((x, y))
    ways = table.ways(radius, mounted)
    found = (
        ways.quickest(*one, *other, 0.0)
        for one, other in zip(places[::2], places[1::2], strict=True)
    )
    return [route for route in found if route is not None]


def crossings(table, route):
    """Where it passes between the top and the ground."""
    places = [route.at(step * STEP)[:2] for step in range(math.ceil(route.length / STEP))]
    high = [table.height_at(*place) is not None for place in places]
    return [places[at] for at in range(1, len(places)) if high[at] != high[at - 1]]


@pytest.mark.parametrize("works", WORKS)
def test_a_man_on_foot_crosses_an_edge_only_at_a_ladder(works):
    table = table_of(WORKS[works])
    ladders = [each.shape for each in table.features if each.ground.ladder]
    found = routes(table, 0.5, False, 12) + routes(table, 0.7, False, 4)
    assert found
    for route in found:
        for x, y in crossings(table, route):
            assert min(ladder.gap_to_point(x, y) for ladder in ladders) <= SLACK


@pytest.mark.parametrize("works", WORKS)
def test_a_horse_never_crosses_one(works):
    table = table_of(WORKS[works])
    found = routes(table, 0.5, True, 8)
    assert found
    assert [place for route in found for place in crossings(table, route)] == []


def test_a_ladder_leads_to_the_top_of_every_rampart_that_touches_its_own():
    table = table_of(WORKS["two walls that touch"])
    assert len(crossings(table, table.ways(0.5).quickest(8, 27, 22, 12, 0.0))) == 1
