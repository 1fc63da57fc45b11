"""Moves, broken ground, other figures and impassable ground (1.6 and section 5)."""

import itertools
import math

import pytest

from support.battles import FOOT, HORSE, LONG, MEDIUM, SHORT, Play, area, figure, line, scenario
from support.skirmishes import (
    HAIR,
    actions_left,
    at_bearing,
    duel,
    foes,
    gap,
    near,
    refuses,
    skirmish,
)

WALKER, RIDER = "Q4 C2 sword", "Q4 C2 sword, Mounted"
ALL_ROUND = area("marsh", 700, 700, 1300, 1300)


def heading_down(profile, terrain=(), actions=3, **options):
    """One move straight down the table, as far as it goes."""
    play = skirmish([figure("Abe", 1000, 1000, profile)], [], terrain, **options)
    return play.activate("Abe", actions).say("go 1000 1500")


def gone(play):
    return pytest.approx(math.dist(play.place("Abe"), (1000, 1000)), abs=0.1)


@pytest.mark.parametrize(("profile", "stick"), [(WALKER, MEDIUM), (RIDER, LONG)])
def test_foot_move_a_medium_stick_and_riders_a_long_one(profile, stick):
    assert gone(heading_down(profile)) == stick


@pytest.mark.parametrize(("profile", "far"), [(WALKER, MEDIUM + FOOT), (RIDER, LONG + HORSE)])
def test_by_option_a_move_gains_the_base_as_well(profile, far):
    assert gone(heading_down(profile, move_adds_base=True)) == far


def test_a_move_may_be_shorter_than_the_stick_and_still_costs_an_action():
    play = duel(gap=400).activate("Abe", 3).say("go 1003 1004")
    assert (play.place("Abe"), actions_left(play)) == ((1003, 1004), 2)


@pytest.mark.parametrize(("profile", "stick"), [(WALKER, MEDIUM), (RIDER, LONG)])
def test_a_charge_reaches_exactly_one_stick_between_the_bases(profile, stick):
    assert foes(duel(profile, gap=stick).activate("Abe", 1).say("charge Rex"), "Abe") == ["Rex"]
    too_far = duel(profile, gap=stick + HAIR).activate("Abe", 1)
    assert "charge Rex" not in too_far.offered()
    assert refuses(too_far, "charge Rex")


@pytest.mark.parametrize(("profile", "stick"), [(WALKER, SHORT), (RIDER, MEDIUM)])
def test_broken_ground_leaves_the_next_shorter_stick(profile, stick):
    play = heading_down(profile, [ALL_ROUND])
    assert (gone(play), actions_left(play)) == (stick, 2)


@pytest.mark.parametrize(("top", "bottom"), [(900, 1005), (1030, 1035), (1070, 1300)])
def test_broken_ground_at_the_start_middle_or_end_of_a_move_slows_it(top, bottom):
    assert gone(heading_down(WALKER, [area("marsh", 900, top, 1100, bottom)])) == SHORT


def test_a_move_along_the_joint_of_two_marshes_is_slowed():
    terrain = [area("marsh", 800, 800, 1000, 1400), area("marsh", 1000, 800, 1200, 1400)]
    assert gone(heading_down(WALKER, terrain)) == SHORT


def test_a_move_that_stays_out_of_broken_ground_is_not_slowed():
    assert gone(heading_down(WALKER, [area("marsh", 900, 1121, 1100, 1300)])) == MEDIUM
    assert gone(heading_down(WALKER, [area("marsh", 900, 1100, 1100, 1300)])) == 100


def test_a_charge_in_broken_ground_reaches_exactly_the_shorter_stick():
    assert not refuses(duel(gap=SHORT, terrain=[ALL_ROUND]).activate("Abe", 1), "charge Rex")
    assert refuses(duel(gap=SHORT + HAIR, terrain=[ALL_ROUND]).activate("Abe", 1), "charge Rex")


def test_a_figure_with_no_shorter_stick_pays_two_actions_for_a_short_one():
    play = heading_down("Q4 C2 Short Move", [ALL_ROUND])
    assert (gone(play), actions_left(play)) == (SHORT, 1)
    assert refuses(play, "go 1000 1500")


@pytest.mark.parametrize("kind", ["wall", "hedge", "fence"])
def test_crossing_an_obstacle_is_a_move_in_broken_ground(kind):
    assert gone(heading_down(WALKER, [line(kind, (900, 1040), (1100, 1040))])) == SHORT


def test_walking_beside_a_wall_is_not_crossing_it():
    assert gone(heading_down(WALKER, [line("wall", (1020, 900), (1020, 1300))])) == MEDIUM


def test_a_hill_does_not_slow_a_move():
    assert gone(heading_down(WALKER, [area("hill", 900, 1020, 1100, 1300)])) == MEDIUM


def test_contact_starts_no_fight_until_somebody_pays_for_one():
    play = duel(gap=50).activate("Abe", 2).say("charge Rex")
    assert "attack Rex" in play.offered()
    play.say("done", "end turn")
    assert (foes(play, "Rex"), play.events("fight")) == (["Abe"], [])


def test_nobody_moves_through_an_enemy():
    """A lane one man wide, with Rex in it."""
    lane = [area("building", 0, 900, 2000, 985), area("building", 0, 1015, 2000, 1100)]
    play = Play(scenario([figure("Abe", 1000, 1000)], [figure("Rex", 1060, 1000)], lane))
    play.activate("Abe", 1).say("go 1110 1000")
    assert 1000 < play.place("Abe")[0] <= 1060 - FOOT


def test_a_move_that_ends_against_an_enemy_is_contact_however_it_was_typed():
    assert foes(duel(gap=50).activate("Abe", 1).say("go 1050 1000"), "Rex") == ["Abe"]
    assert foes(duel(gap=50).activate("Abe", 1).say("go 1049.99 1000"), "Rex") == []


def test_a_figure_passes_through_a_friend():
    play = skirmish([figure("Abe", 1000, 1000), figure("Ben", 1050, 1000)], [])
    assert play.activate("Abe", 1).say("go 1100 1000").place("Abe") == (1100, 1000)


@pytest.mark.parametrize("x", [1076, 1100, 1119])
def test_a_figure_never_ends_on_a_friend(x):
    play = skirmish([figure("Abe", 1000, 1000), figure("Ben", 1100, 1000)], [])
    play.activate("Abe", 1).say(f"go {x} 1000")
    assert play.place("Abe")[0] > 1050
    assert gap(play, "Abe", "Ben") > -1e-6


def test_a_chosen_move_keeps_the_whole_base_on_the_table():
    play = skirmish([figure("Abe", 50, 1000)], []).activate("Abe", 1).say("go 0 1000")
    assert play.place("Abe") == near(FOOT / 2, 1000)
    assert play.man("Abe").in_play


@pytest.mark.parametrize(
    ("first", "bases"), list(enumerate(itertools.product([FOOT, HORSE], repeat=2)))
)
def test_a_full_charge_from_any_bearing_ends_in_mutual_contact_with_no_overlap(first, bases):
    mine, his = (WALKER if base == FOOT else RIDER for base in bases)
    away = sum(bases) / 2 + (MEDIUM if mine == WALKER else LONG)
    for bearing in range(7 * first, 360, 29):
        abe = figure("Abe", *at_bearing(1000, 1000, bearing, away), mine)
        play = Play(scenario([abe], [figure("Rex", 1000, 1000, his)]))
        play.activate("Abe", 1).say("charge Rex")
        assert gap(play, "Abe", "Rex") == pytest.approx(0, abs=1e-6), bearing
        play.say("activate Rex").game.undo()  # The state now comes from its saved form.
        assert (foes(play, "Abe"), foes(play, "Rex")) == (["Rex"], ["Abe"]), bearing


def test_a_charger_finds_a_free_place_beside_a_friend_who_is_there_first():
    blue = [figure("Abe", 910, 1000, RIDER), figure("Ben", 975, 1000)]
    play = skirmish(blue, [figure("Rex", 1000, 1000)]).activate("Abe", 1)
    play.say("go 930 1060", "end turn", "end turn").activate("Abe", 1).say("charge Rex")
    assert foes(play, "Rex") == ["Abe", "Ben"]
    assert gap(play, "Abe", "Ben") > -1e-6


@pytest.mark.parametrize("kind", ["building", "river"])
def test_no_charge_goes_through_impassable_ground(kind):
    play = duel(gap=80, terrain=[area(kind, 1040, 900, 1060, 1100)]).activate("Abe", 3)
    assert refuses(play, "charge Rex")


def test_going_round_a_corner_takes_two_moves():
    house = area("building", 1015, 1015, 1200, 1200)
    play = skirmish([figure("Abe", 1000, 1050)], [], [house]).activate("Abe", 3)
    assert play.say("go 1050 1000").place("Abe") != near(1050, 1000)
    assert play.say("go 1050 1000").place("Abe") == near(1050, 1000)


def clearance(boxes, start, end):
    """The least distance from any of the boxes to a point of a straight move."""
    points = [
        [a + (b - a) * step / 60 for a, b in zip(start, end, strict=True)] for step in range(61)
    ]
    return min(
        math.hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom))
        for left, top, right, bottom in boxes
        for x, y in points
    )


def pursuit(profile, boxes):
    terrain = [area("building", *box) for box in boxes]
    abe, rex = figure("Abe", 1000, 1000, profile), figure("Rex", 1300, 1000)
    return Play(scenario([abe], [rex], terrain))


def doorway(width):
    return [(1140, 0, 1160, 1100), (1140, 1100 + width, 1160, 2000)]


COLUMN = [(1100, 940, 1200, 1060)]
U_SHAPE = [(1060, 900, 1080, 1100), (920, 880, 1080, 900), (920, 1100, 1080, 1120)]


@pytest.mark.parametrize(
    ("profile", "base", "boxes", "most_moves"),
    [
        (WALKER, FOOT, COLUMN, 4),
        (WALKER, FOOT, U_SHAPE, 8),
        (WALKER, FOOT, doorway(FOOT + 2), 6),
        (RIDER, HORSE, U_SHAPE, 6),
        (RIDER, HORSE, doorway(HORSE + 2), 5),
    ],
)
def test_a_figure_gets_round_buildings_in_straight_moves_that_clear_them(
    profile, base, boxes, most_moves
):
    play = pursuit(profile, boxes)
    for _ in range(most_moves):
        start = play.place("Abe")
        play.activate("Abe", 1)
        play.say("charge Rex" if "charge Rex" in play.offered() else "advance Rex", "end turn")
        assert clearance(boxes, start, play.place("Abe")) > base / 2 - 1e-3
        assert math.dist(start, play.place("Abe")) < (MEDIUM if base == FOOT else LONG) + 1e-3
        if foes(play, "Abe"):
            break
    assert foes(play, "Abe") == ["Rex"]


@pytest.mark.parametrize(("profile", "base"), [(WALKER, FOOT), (RIDER, HORSE)])
def test_a_doorway_narrower_than_the_base_is_no_way_through(profile, base):
    assert refuses(pursuit(profile, doorway(base - 1)).activate("Abe", 3), "advance Rex")


def test_a_move_along_the_edge_of_a_marsh_is_as_long_in_either_direction():
    def gone(y):
        play = duel(gap=400, terrain=[area("marsh", 800, 700, 1000, 1300)])
        return play.activate("Abe", 1).say(f"go 1000 {y}").last("move")["distance"]

    assert gone(500) == gone(1500)


def test_a_man_who_has_an_enemy_right_in_his_way_steps_aside():
    play = duel(gap=12.5).activate("Abe", 2).say("go 1400 1000", "go 1400 1000")
    assert play.place("Abe")[0] > 1100 and not play.man("Abe").foes
