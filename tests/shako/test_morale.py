"""Who tests, and what becomes of those who fail (section 10)."""

import pytest

from support.battles import FOOT, LONG, MEDIUM, SHORT, Play, area, figure, scenario
from support.skirmishes import (
    HAIR,
    LEADER,
    causes,
    morale_needs,
    names,
    near,
    result,
    skirmish,
    whose_turn,
)

STRONG_MAN = "Q4 C3 musket"
WOUNDS, KILLS = (5, 2), (6, 1)
"""The dice of an attack by a STRONG_MAN on an ordinary one."""


def blow(play, dice):
    return play.activate("Abe", 1).say("attack Rex", *dice)


def loss(dice, red=(), rex="Q4 C2 musket"):
    """Abe strikes Rex down in the middle of the table."""
    abe = figure("Abe", 975, 1000, STRONG_MAN)
    return blow(skirmish([abe], [figure("Rex", 1000, 1000, rex), *red]), dice)


def shaken(x=400, y=1000, profile="Q4 C2 musket", blue=(), red=(), terrain=()):
    """Red's Leader is lost, far from Sam, whose test is the first that waits."""
    blue = [figure("Abe", 1475, 1500, STRONG_MAN), *blue]
    red = [figure("Sam", x, y, profile), figure("Rex", 1500, 1500, LEADER), *red]
    play = blow(skirmish(blue, red, terrain), WOUNDS)
    assert (play.asked, play.asked_of) == ("roll morale", "Sam")
    return play


def test_a_wounded_private_brings_no_test():
    play = loss(WOUNDS, [figure("Sam", 1100, 1000)])
    assert (result(play), play.asked) == ("Rex wounded", "who acts")


def test_friends_within_exactly_one_long_stick_of_a_killed_man_test():
    red = [figure("Sam", 1000 + FOOT + LONG, 1000), figure("Tom", 1000, 1000 + FOOT + LONG + HAIR)]
    play = loss(KILLS, red).stand_firm()
    assert (causes(play), list(morale_needs(play))) == (["10.1c"], ["Sam"])


def test_a_man_killed_by_a_shot_shakes_his_friends_too():
    play = skirmish(
        [figure("Abe", 900, 1000)], [figure("Rex", 1000, 1000), figure("Sam", 1100, 1000)]
    )
    play.activate("Abe", 1).say("shoot Rex", 6, 1).stand_firm()
    assert list(morale_needs(play)) == ["Sam"]


def test_when_an_officer_is_doubled_his_whole_squad_tests_at_once():
    abe, rex = figure("Abe", 975, 1000, STRONG_MAN), figure("Rex", 1000, 1000, LEADER)
    play = skirmish([abe], [rex, figure("Sam", 50, 1000)]).activate("Abe", 3)
    play.say("attack Rex", *WOUNDS, "6 6 1").stand_firm()
    assert (causes(play), len(morale_needs(play))) == (["10.1a"], 5)
    assert (play.man("Rex").fate, play.man("Sam").fate) == ("wounded", "fled")
    assert (play.asked, play.asked_of) == ("action", "Abe")


@pytest.mark.parametrize(("size", "at_loss"), [(10, 5), (7, 4)])
def test_a_squad_tests_once_when_it_is_down_to_half_or_fewer(size, at_loss):
    blue = [figure(f"Blue {n}", 100 + 180 * n, 1000, STRONG_MAN) for n in range(at_loss + 1)]
    red = [figure(f"Red {n}", 100 + 180 * n, 1025) for n in range(size)]
    play, tests = Play(scenario(blue, red)), []
    for n in range(at_loss + 1):
        play.activate(f"Blue {n}", 1).say(f"attack Red {n}", *WOUNDS).stand_firm()
        tests.append(len(play.events("morale")))
    assert tests == [0] * (at_loss - 1) + [size - at_loss] * 2


def test_one_loss_brings_a_test_for_the_killing_then_the_leader_then_half_strength():
    red = [figure("Rex", 1000, 1000, LEADER), figure("Sam", 1100, 1000)]
    play = blow(Play(scenario([figure("Abe", 975, 1000, STRONG_MAN)], red)), KILLS).stand_firm()
    assert causes(play) == ["10.1c", "10.1a", "10.1b"]
    assert len(play.events("morale")) == 3


def test_men_who_run_away_count_toward_half_strength():
    play = shaken().say("1 1 1", "1 1 1").stand_firm()
    assert causes(play) == ["10.1a", "10.1b"]


def test_a_leader_who_runs_away_is_a_leader_lost():
    play = loss(KILLS, [figure("Lee", 1100, 1000, LEADER)]).say("1 1 1").stand_firm()
    assert causes(play) == ["10.1c", "10.1a"]


@pytest.mark.parametrize(("faces", "moves"), [("4 4 4", 0), ("4 3 4", 1), ("3 4 3", 2)])
def test_each_failure_is_one_fleeing_move(faces, moves):
    play = shaken().say(faces).stand_firm()
    assert (play.place("Sam"), play.man("Sam").in_play) == (near(400 - moves * MEDIUM, 1000), True)


def test_three_failures_remove_him():
    assert not shaken().say("3 3 3").stand_firm().man("Sam").in_play


def test_a_test_is_no_activation_and_no_turnover():
    blue = [figure("Abe", 1000, 1000, "Q4 C0 musket"), figure("Ben", 900, 1000)]
    play = blow(skirmish(blue, [figure("Rex", 1025, 1000)]), (1, 6)).say("1 1 6")
    assert names(play, [play.last("morale")["figure"]]) == ["Ben"]
    assert whose_turn(play) == "Blue"
    assert "activate Ben" in play.offered()


@pytest.mark.parametrize(
    ("start", "end"),
    [((1700, 900), (1820, 900)), ((900, 300), (900, 180)), ((900, 1700), (900, 1820))],
)
def test_he_flees_toward_the_nearest_edge(start, end):
    assert shaken(*start).say("1 6 6").stand_firm().place("Sam") == near(*end)


def test_a_rider_flees_by_his_own_stick():
    play = shaken(profile="Q4 C2 sword, Mounted").say("1 6 6").stand_firm()
    assert play.place("Sam") == near(400 - LONG, 1000)


def test_broken_ground_slows_his_flight():
    play = shaken(terrain=[area("marsh", 200, 800, 600, 1200)]).say("1 6 6").stand_firm()
    assert play.place("Sam") == near(400 - SHORT, 1000)


@pytest.mark.parametrize(("room", "stays"), [(MEDIUM, True), (MEDIUM - HAIR, False)])
def test_he_is_lost_if_his_flight_takes_him_over_the_edge(room, stays):
    assert shaken(FOOT / 2 + room).say("1 6 6").stand_firm().man("Sam").in_play == stays


def test_he_flees_round_a_building_and_not_through_it():
    play = shaken(terrain=[area("building", 300, 960, 360, 1040)]).say("1 1 6").stand_firm()
    x, y = play.place("Sam")
    assert play.man("Sam").in_play
    assert x < 300
    assert abs(y - 1000) > 40


def test_a_river_that_bars_his_way_stops_him_on_its_bank():
    play = shaken(terrain=[area("river", 300, 0, 350, 2000)]).say("1 1 6").stand_firm()
    assert (play.man("Sam").in_play, play.place("Sam")) == (True, near(350 + FOOT / 2, 1000))


def test_he_flees_through_a_friend_but_does_not_stop_on_him():
    through = shaken(red=[figure("Tom", 350, 1000)]).say("1 6 6").stand_firm()
    assert through.place("Sam") == near(280, 1000)
    short = shaken(red=[figure("Tom", 280, 1000)]).say("1 6 6").stand_firm()
    assert short.place("Sam") == near(305, 1000)


@pytest.mark.parametrize(
    ("dice", "fate"), [((1, 6), ""), ((3, 2), ""), ((4, 3), "caught"), ((6, 2), "wounded")]
)
def test_fleeing_from_contact_draws_a_free_hack(dice, fate):
    play = shaken(blue=[figure("Ben", 425, 1000)]).say("1 6 6", *dice).stand_firm()
    assert play.last("fight")["manner"] == "free hack"
    assert play.man("Sam").fate == fate
    assert fate or play.place("Sam") == near(400 - MEDIUM, 1000)


@pytest.mark.parametrize(("aside", "straight"), [(SHORT + HAIR, True), (SHORT, False)])
def test_he_keeps_more_than_a_short_stick_from_an_enemy_beside_his_way(aside, straight):
    play = shaken(blue=[figure("Ben", 320, 1000 + FOOT + aside)]).say("1 6 6").stand_firm()
    assert play.man("Sam").in_play
    assert (play.place("Sam") == near(280, 1000)) == straight
    assert play.place("Sam")[1] <= 1000


def test_a_man_who_cannot_keep_clear_of_the_enemy_is_removed():
    places = [(280, 880), (280, 1000), (280, 1120), (400, 800), (400, 1200)]
    cordon = [figure(f"Guard {n}", x, y) for n, (x, y) in enumerate(places)]
    assert shaken(blue=cordon).say("1 6 6").stand_firm().man("Sam").fate == "caught"


@pytest.mark.parametrize(("faces", "stays"), [("6 6 6", True), ("1 6 6", False)])
def test_a_fallen_man_who_has_to_flee_is_removed(faces, stays):
    blue = [figure("Abe", 975, 1000, STRONG_MAN), figure("Ben", 1200, 1000)]
    play = skirmish(blue, [figure("Rex", 1000, 1000), figure("Sam", 1100, 1000)])
    play.activate("Ben", 1).say("shoot Sam", 2, 3)
    assert blow(play, KILLS).say(faces).man("Sam").in_play == stays


def test_the_leaders_bonus_and_steadfast_add_to_morale_and_elan_does_not():
    red = [
        figure("Lee", 1100, 1000, LEADER),
        figure("Sam", 1100, 1050),
        figure("Tom", 1100, 950, "Q4 C2 Steadfast"),
        figure("Uri", 1150, 1000, "Q4 C2 Elan"),
    ]
    assert morale_needs(loss(KILLS, red).stand_firm()) == {"Lee": 4, "Sam": 3, "Tom": 2, "Uri": 3}


def test_on_morale_dice_too_a_one_fails_and_a_six_succeeds():
    assert shaken(profile="Q2 C2 Steadfast").say("1 2 2").last("morale")["failures"] == 1
    assert shaken(profile="Q6 C2 Green").say("5 6 6").last("morale")["failures"] == 1


def test_the_enemy_he_flees_from_is_not_one_of_the_others_who_catch_him():
    play = shaken(blue=[figure("Ben", 375, 1000)]).say("1 6 6", 1, 6).stand_firm()
    assert play.man("Sam").fate == ""


def test_a_friend_at_the_edge_does_not_keep_a_fleeing_man_on_the_table():
    play = shaken(80, red=[figure("Tom", 20, 1000)]).say("1 6 6").stand_firm()
    assert not play.man("Sam").in_play, play.place("Sam")
