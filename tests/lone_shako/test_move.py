"""Move, and its goals in their order (L10)."""

import pytest

from support.battles import LONG, MEDIUM, SHORT, area, figure
from support.solo import (
    HAIR,
    LEADER,
    MUSKET,
    NORTH,
    RIDER,
    SOUTH,
    SWORD,
    WEST,
    Solo,
    X,
    Y,
    across,
    ann,
    at,
    behave,
    beside,
    off,
    position,
    under,
)

REX = off("Rex", 600)
THICKET = under(REX, "brush")
NCO, FLAG = "Q4 C2 musket, NCO", "Q4 C2 sword, Flag Bearer"
FAR_OFFICER = figure("Zed", 50, 50, LEADER)
"""While he lives, an NCO is only an NCO."""


def among(*friends, terrain=(THICKET,), red=(REX,), profile=MUSKET):
    """Unless a test says otherwise, the only enemy is in cover."""
    return behave("Move", [ann(profile), *friends], red, terrain)


def pair(gap=300, apart=0):
    bob = off("Bob", gap, NORTH)
    return bob, beside("Cal", bob, NORTH, apart)


def everyone():
    return *pair(), off("Ned", 280, WEST, LEADER), off("Dan", 200, SOUTH)


@pytest.mark.parametrize(("profile", "stick"), [(MUSKET, MEDIUM), (RIDER, LONG)])
def test_move_is_one_stick(profile, stick):
    assert among(terrain=[], profile=profile).place("Ann") == at(X + stick, Y)


def test_an_enemy_in_the_open_comes_before_every_friend():
    assert among(*everyone(), terrain=[]).went_for == ["Rex"]


@pytest.mark.parametrize(
    ("ground", "target"),
    [
        (THICKET, "Tom"),
        (across("hedge", X + 609), "Tom"),
        (under(REX, "marsh"), "Rex"),
        (across("hedge", X + 641), "Rex"),
    ],
    ids=["brush", "hedge before him", "marsh", "hedge behind him"],
)
def test_a_closer_enemy_is_passed_over_only_if_he_has_real_cover(ground, target):
    assert among(terrain=[ground], red=[REX, off("Tom", 700, WEST)]).went_for == [target]


@pytest.mark.parametrize(("gap", "target"), [(600 - HAIR, "Tom"), (600 + HAIR, "Rex")])
def test_of_enemies_in_the_open_he_takes_the_closest(gap, target):
    assert among(terrain=[], red=[REX, off("Tom", gap, WEST)]).went_for == [target]


@pytest.mark.parametrize(("die", "target"), [(1, "Rex"), (2, "Tom")])
def test_a_die_picks_between_enemies_equally_close(die, target):
    play = among(terrain=[], red=[REX, off("Tom", 600, WEST)])
    assert play.asked == "roll tie"
    assert play.say(die).went_for == [target]


@pytest.mark.parametrize(
    ("weapon", "band"), [("musket", LONG), ("carbine", MEDIUM), ("pistol", SHORT)]
)
def test_the_first_goal_is_met_within_the_first_band_of_his_firearm(weapon, band):
    for gap, target in ((band, "Bob"), (band + HAIR, "Rex")):
        play = among(*pair(), terrain=[], red=[off("Rex", gap)], profile=f"Q4 C2 {weapon}")
        assert play.went_for == [target]


def test_the_first_goal_is_not_met_by_an_enemy_whom_he_cannot_see():
    hill = area("hill", X + 50, Y - 50, X + 100, Y + 50)
    assert among(*pair(), terrain=[hill], red=[off("Rex", 150)]).went_for == ["Rex"]


def test_the_first_goal_is_not_met_by_an_enemy_in_cover():
    tom = off("Tom", 100, WEST)
    assert among(*pair(), terrain=[under(tom, "brush")], red=[REX, tom]).went_for == ["Rex"]


@pytest.mark.parametrize("gap", [50, MEDIUM])
def test_a_man_with_no_firearm_closes_in_but_stops_short_of_contact(gap):
    play = among(*pair(), terrain=[], red=[off("Rex", gap)], profile=SWORD)
    assert 0 < play.gap("Ann", "Rex") < 25
    assert (play.man("Ann").foes, play.blows) == ([], [])


def test_he_does_not_blunder_into_an_enemy_on_his_way():
    tom = off("Tom", 60)
    play = among(terrain=[under(tom, "brush", 5)], red=[REX, tom])
    assert (play.went_for, play.man("Ann").foes) == (["Rex"], [])


def test_a_skirmishing_group_comes_before_a_commander_or_a_nearer_friend():
    play = among(*everyone())
    assert play.went_for == ["Bob"]
    assert play.place("Ann") == at(X, Y - MEDIUM)


@pytest.mark.parametrize(("apart", "target"), [(SHORT, "Bob"), (SHORT + HAIR, "Dan")])
def test_a_skirmishing_group_is_two_friends_within_one_short(apart, target):
    assert among(*pair(apart=apart), off("Dan", 200, SOUTH)).went_for == [target]


@pytest.mark.parametrize(("gap", "target"), [(SHORT, "Ned"), (SHORT + HAIR, "Bob")])
def test_he_has_joined_the_group_once_he_is_within_one_short_of_it(gap, target):
    assert among(*pair(gap), off("Ned", 400, WEST, LEADER)).went_for == [target]


def test_a_group_within_reach_is_joined():
    assert among(*pair(150)).gap("Ann", "Bob") <= SHORT


@pytest.mark.parametrize(
    ("profile", "target"),
    [(LEADER, "Ned"), (NCO, "Ned"), (FLAG, "Ned"), ("Q4 C2 Musician", "Dan"), (MUSKET, "Dan")],
)
def test_the_zone_of_an_officer_nco_or_flag_comes_before_a_nearer_friend(profile, target):
    officers = [FAR_OFFICER] if profile == NCO else []
    play = among(off("Ned", 400, WEST, profile), off("Dan", 200, SOUTH), *officers)
    assert play.went_for == [target]


@pytest.mark.parametrize("profile", [LEADER, NCO, FLAG])
@pytest.mark.parametrize(("gap", "target"), [(LONG, "Dan"), (LONG + HAIR, "Ned")])
def test_a_zone_reaches_one_long(profile, gap, target):
    play = among(off("Ned", gap, WEST, profile), off("Dan", 100, SOUTH), FAR_OFFICER)
    assert play.went_for == [target]
    assert target == "Dan" or play.gap("Ann", "Ned") < LONG


def test_of_two_commanders_he_takes_the_closer():
    assert among(off("Ned", 400, WEST, LEADER), off("Flo", 300, NORTH, FLAG)).went_for == ["Flo"]


@pytest.mark.parametrize(("gap", "left"), [(MEDIUM, 0), (MEDIUM + 1, 1), (300, 180)])
def test_with_no_better_goal_he_goes_to_touch_his_nearest_friend(gap, left):
    play = among(off("Bob", 400, NORTH), off("Dan", gap, SOUTH))
    assert play.went_for == ["Dan"]
    assert play.gap("Ann", "Dan") == pytest.approx(left, abs=1e-6)


@pytest.mark.parametrize(("gap", "target"), [(0, "Rex"), (HAIR, "Dan")])
def test_with_every_goal_met_he_heads_for_the_closest_enemy(gap, target):
    assert among(off("Dan", gap, SOUTH, LEADER)).went_for == [target]


def test_a_man_alone_heads_for_the_closest_enemy_even_in_cover():
    tom = off("Tom", 500, WEST)
    play = among(terrain=[THICKET, under(tom, "brush")], red=[REX, tom])
    assert play.place("Ann") == at(X - MEDIUM, Y)


def test_each_move_of_a_cell_takes_its_goal_afresh():
    play = behave("Move, Move", [ann(), *pair()], [off("Rex", 250)])
    assert play.went_for == ["Rex", "Bob"]


@pytest.mark.parametrize(("top", "bottom", "side"), [(-40, 200, -1), (-200, 40, 1)])
def test_he_steers_round_a_building_by_its_shorter_side(top, bottom, side):
    house = area("building", X + 60, Y + top, X + 140, Y + bottom)
    play = behave("Move, Move, Move", [ann(SWORD)], [REX], [house])
    assert all(0 < (move["y"] - Y) * side < 100 for move in play.moves())
    assert all(move["distance"] <= MEDIUM + HAIR for move in play.moves())
    assert play.place("Ann")[0] > X + 200


def test_a_building_that_he_just_clears_does_not_turn_him():
    house = area("building", X + 60, Y + 13, X + 140, Y + 200)
    assert among(terrain=[house], profile=SWORD).place("Ann") == at(X + MEDIUM, Y)


def test_a_man_whose_first_move_leaves_the_zone_goes_back_into_it():
    blue = [ann(), off("Ned", 170, WEST, LEADER), figure("Dan", X + 100, Y + 150)]
    play = Solo(position("Move, Move", blue, [off("Rex", 280)]))
    play.say("activate Ann", "lone-shako").settle()
    assert play.went_for == ["Rex", "Ned"]


def test_a_man_whom_his_leader_cannot_see_has_not_reached_the_zone():
    house, rex = area("building", X - 80, Y - 40, X - 40, Y + 40), off("Rex", 600)
    blue = [ann(), off("Ned", 150, WEST, LEADER), off("Dan", 100, SOUTH)]
    assert behave("Move", blue, [rex], [house, under(rex, "brush")]).went_for == ["Ned"]


def test_a_man_handed_over_knows_that_he_is_in_a_zone_doubled_by_a_musician():
    ned, rex = off("Ned", 300, WEST, LEADER), off("Rex", 600)
    drummer = beside("Mo", ned, WEST, 50, "Q4 C2 Musician")
    blue = [ann(), ned, drummer, off("Dan", 50, SOUTH)]
    assert behave("Move", blue, [rex], [under(rex, "brush")]).went_for == ["Dan"]
