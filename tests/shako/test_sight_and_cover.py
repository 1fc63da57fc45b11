"""Who sees whom (5.8, 5.9, R2, R3), and what covers a man (7.5, R4)."""

import random

import pytest

from support.battles import FOOT, SHORT, Play, area, figure, line, scenario
from support.skirmishes import HAIR, added, duel, skirmish, targets


def sees(a, b, terrain):
    """Can each shoot at the other? The answer has to be the same from both ends."""
    play = Play(scenario([figure("Abe", *a)], [figure("Rex", *b)], terrain))
    one_way = targets(play.activate("Abe", 1)) == ["Rex"]
    other_way = targets(play.say("done").activate("Rex", 1)) == ["Abe"]
    assert one_way == other_way
    return one_way


def cover(terrain, shooter=(1000, 1000)):
    """What the terrain takes off a musket shot, in the first band, at Rex on (1150, 1000)."""
    play = skirmish([figure("Abe", *shooter)], [figure("Rex", 1150, 1000)], terrain)
    return 4 - added(play.activate("Abe", 1).say("shoot Rex", 1, 6))[0]


@pytest.mark.parametrize(
    ("kind", "seen"),
    [
        ("building", False),
        ("wood", False),
        ("hill", False),
        ("river", True),
        ("marsh", True),
        ("brush", True),
    ],
)
def test_buildings_woods_and_hills_hide_what_is_beyond_them(kind, seen):
    assert sees((1000, 1000), (1300, 1000), [area(kind, 1130, 900, 1170, 1100)]) == seen


def test_a_wall_does_not_block_sight():
    assert sees((1000, 1000), (1300, 1000), [line("wall", (1150, 900), (1150, 1100))])


def test_a_line_that_just_clears_a_building_is_open_and_one_that_grazes_it_is_not():
    assert sees((1000, 1000), (1300, 1000), [area("building", 1100, 1000 + HAIR, 1200, 1100)])
    assert not sees((1000, 1000), (1300, 1000), [area("building", 1100, 1000, 1200, 1100)])


def test_no_sight_leaks_where_two_buildings_meet():
    side_by_side = [
        area("building", 1100, 900, 1200, 1000),
        area("building", 1100, 1000, 1200, 1100),
    ]
    assert not sees((1000, 1000), (1300, 1000), side_by_side)
    by_a_corner = [
        area("building", 1100, 1000, 1200, 1100),
        area("building", 1000, 1100, 1100, 1200),
    ]
    assert not sees((1000, 1000), (1200, 1200), by_a_corner)


@pytest.mark.parametrize("kind", ["wood", "hill"])
def test_no_sight_leaks_where_two_woods_or_two_hills_meet(kind):
    terrain = [area(kind, 1100, 900, 1200, 1000), area(kind, 1100, 1000, 1200, 1100)]
    assert not sees((1000, 1000), (1300, 1000), terrain)


def test_a_man_within_a_base_width_of_a_woods_edge_sees_and_is_seen():
    wood, deepest = [area("wood", 1200, 800, 1600, 1200)], 1200 + FOOT + FOOT / 2
    assert sees((1000, 1000), (deepest, 1000), wood)
    assert not sees((1000, 1000), (deepest + HAIR, 1000), wood)


def test_a_man_at_the_far_edge_of_a_wood_is_not_seen_through_it():
    assert not sees((1000, 1000), (1390, 1000), [area("wood", 1200, 800, 1400, 1200)])


def test_men_at_the_edges_of_two_woods_see_each_other():
    woods = [area("wood", 800, 800, 1010, 1200), area("wood", 1290, 800, 1500, 1200)]
    assert sees((1000, 1000), (1300, 1000), woods)


def test_deep_in_a_wood_men_see_each_other_within_one_short_stick():
    wood = [area("wood", 700, 700, 1400, 1300)]
    assert sees((1000, 1000), (1000 + FOOT + SHORT, 1000), wood)
    assert not sees((1000, 1000), (1000 + FOOT + SHORT + HAIR, 1000), wood)


def test_a_man_on_a_hill_sees_and_is_seen_across_it():
    assert sees((1000, 1000), (1290, 1000), [area("hill", 1100, 900, 1300, 1100)])


def test_sight_is_the_same_from_either_end_and_on_a_mirrored_table():
    boxes = [("building", 1080, 1080, 1120, 1120), ("wood", 900, 900, 1060, 1020)]
    boxes.append(("hill", 1140, 920, 1240, 1040))
    terrain = [area(*box) for box in boxes]
    mirrored = [area(kind, 2000 - r, top, 2000 - x, low) for kind, x, top, r, low in boxes]
    rng, answers = random.Random(1), []
    for _ in range(25):
        ax, ay = rng.uniform(880, 1060), rng.uniform(880, 1220)
        bx, by = rng.uniform(1140, 1280), rng.uniform(880, 1220)
        answers.append(sees((ax, ay), (bx, by), terrain))
        assert sees((2000 - ax, ay), (2000 - bx, by), mirrored) == answers[-1]
    assert set(answers) == {True, False}


@pytest.mark.parametrize("side", ["friend", "enemy"])
@pytest.mark.parametrize(("aside", "blocked"), [(FOOT / 2 - HAIR, True), (FOOT / 2 + HAIR, False)])
def test_a_base_on_the_line_blocks_a_shot(side, aside, blocked):
    """Sam stands in brush, so that he could be passed over."""
    blue, red = [figure("Abe", 1000, 1000)], [figure("Rex", 1300, 1000)]
    (blue if side == "friend" else red).append(figure("Sam", 1150, 1000 + aside))
    play = skirmish(blue, red, [area("brush", 1130, 980, 1170, 1040)]).activate("Abe", 1)
    assert ("Rex" not in targets(play)) == blocked


@pytest.mark.parametrize(
    ("kind", "penalty"), [("wood", 1), ("brush", 1), ("rocks", 2), ("marsh", 0)]
)
def test_ground_covers_the_man_who_stands_in_it(kind, penalty):
    assert cover([area(kind, 1140, 900, 1300, 1100)]) == penalty


@pytest.mark.parametrize(("kind", "penalty"), [("fence", 1), ("hedge", 1), ("wall", 2)])
def test_a_fence_or_hedge_is_light_cover_and_a_wall_heavy(kind, penalty):
    assert cover([line(kind, (1130, 900), (1130, 1100))]) == penalty


def test_a_wall_covers_only_a_man_within_a_base_width_of_it():
    x = 1150 - FOOT / 2 - FOOT - 3
    assert cover([line("wall", (x, 900), (x, 1100))]) == 2
    assert cover([line("wall", (x - HAIR, 900), (x - HAIR, 1100))]) == 0


def test_a_wall_covers_the_man_behind_it_from_a_slanting_shot():
    wall = line("wall", (700, 1000), (1400, 1000))
    play = skirmish([figure("Abe", 900, 940)], [figure("Rex", 1200, 1025)], [wall])
    assert added(play.activate("Abe", 1).say("shoot Rex", 1, 6))[0] == 0


def test_a_wall_at_his_back_is_no_cover():
    assert cover([line("wall", (1170, 900), (1170, 1100))]) == 0


def test_the_shooters_own_cover_does_not_hinder_him():
    assert cover([line("wall", (1020, 900), (1020, 1100)), area("wood", 900, 900, 1010, 1100)]) == 0


def test_no_shot_slips_through_the_joint_of_two_walls():
    assert (
        cover([line("wall", (1130, 900), (1130, 1000)), line("wall", (1130, 1000), (1130, 1100))])
        == 2
    )


def test_only_the_best_cover_counts():
    assert (
        cover([area("brush", 1140, 900, 1300, 1100), line("wall", (1130, 900), (1130, 1100))]) == 2
    )


@pytest.mark.parametrize(("top", "penalty"), [(1002, 2), (1009, 0)])
def test_a_building_that_hides_a_quarter_of_the_base_is_heavy_cover(top, penalty):
    assert cover([area("building", 1100, top, 1135, 1100)]) == penalty


def test_cover_does_nothing_in_hand_to_hand():
    play = duel(terrain=[area("rocks", 1015, 900, 1200, 1100)])
    assert added(play.activate("Abe", 1).say("attack Rex", 3, 3)) == (2, 2)


def test_a_man_on_the_joint_of_two_patches_of_brush_has_cover():
    terrain = [area("brush", 1100, 900, 1200, 1000), area("brush", 1100, 1000, 1200, 1100)]
    assert added(duel(gap=125, terrain=terrain).activate("Abe", 1).say("shoot Rex", 1, 6))[0] == 3


@pytest.mark.parametrize(
    ("a", "b", "ground"),
    [
        ((880, 900), (1140, 900), area("wood", 900, 900, 1060, 1020)),
        ((1000, 920), (1300, 920), area("hill", 1140, 920, 1240, 1040)),
        ((920, 1100), (1140, 1000), area("hill", 1140, 920, 1240, 1040)),
    ],
)
def test_sight_along_or_onto_an_outline_is_the_same_from_either_end(a, b, ground):
    play = Play(scenario([figure("Abe", *a)], [figure("Rex", *b)], [ground]))
    one_way = bool(targets(play.activate("Abe", 1)))
    assert bool(targets(play.say("done").activate("Rex", 1))) == one_way
