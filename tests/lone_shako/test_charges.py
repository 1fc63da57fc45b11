"""Charge, Charge infantry and Join combat (L5 to L7)."""

import pytest

from support.battles import FOOT, LONG, MEDIUM, area, figure
from support.solo import (
    EAST,
    HAIR,
    MUSKET,
    NORTH,
    RIDER,
    SOUTH,
    SWORD,
    WEST,
    X,
    Y,
    across,
    ann,
    at,
    behave,
    beside,
    off,
    under,
)

both_charges = pytest.mark.parametrize("cell", ["Charge", "Charge infantry"])
CHARGES = ["Charge", "Charge infantry", "Join combat"]
BOB = figure("Bob", X, 1800)
SAM = beside("Sam", BOB, NORTH)
"""Bob and Sam are fighting, far to the south."""


def with_a_fight(cell, red, terrain=(), profile=MUSKET, **more):
    return behave(cell, [ann(profile), BOB], [*red, SAM], terrain, **more)


def charged(play):
    """Whom Ann went at with the behaviour that she rolled; None if she joined the fight instead."""
    (target,) = play.went_for
    if play.played == play.last("behaviour")["rolled"]:
        return target
    assert (play.played, target) == (["join combat"], "Sam")
    return None


def at_rex(cell, gap, actions=3):
    rex = off("Rex", gap)
    helpers = [beside("Bob", rex, EAST)] if cell == "Join combat" else []
    return behave(cell, [ann(), *helpers], [rex], actions=actions)


@pytest.mark.parametrize("cell", CHARGES)
@pytest.mark.parametrize(
    ("actions", "blows"), [(1, []), (2, [("Rex", "attack")]), (3, [("Rex", "powerful attack")])]
)
def test_on_contact_the_actions_left_go_on_an_attack_powerful_if_they_allow(cell, actions, blows):
    play = at_rex(cell, MEDIUM, actions)
    assert play.place("Ann") == at(X + MEDIUM, Y)
    assert play.moves()[0]["stopped_by"] == "Rex"
    assert (play.played, play.blows) == ([cell.lower()], blows)


@pytest.mark.parametrize("cell", CHARGES)
def test_a_charge_that_is_a_hair_too_long_makes_no_contact(cell):
    play = at_rex(cell, MEDIUM + HAIR)
    assert (play.went_for, play.blows, play.man("Ann").foes) == (["Rex"], [], [])


@pytest.mark.parametrize("cell", CHARGES)
def test_a_charge_is_one_move_however_many_actions_are_left(cell):
    assert at_rex(cell, 2 * MEDIUM).place("Ann") == at(X + MEDIUM, Y)


@pytest.mark.parametrize(("gap", "blows"), [(LONG, 1), (LONG + HAIR, 0)])
def test_a_rider_charges_one_long(gap, blows):
    play = behave("Charge", [ann(RIDER)], [off("Rex", gap, of=RIDER)])
    assert (play.went_for, len(play.blows)) == (["Rex"], blows)


@both_charges
@pytest.mark.parametrize(("gap", "target"), [(100 - HAIR, "Tom"), (100 + HAIR, "Rex")])
def test_the_closest_enemy_is_charged(cell, gap, target):
    assert charged(with_a_fight(cell, [off("Rex", 100), off("Tom", gap, WEST)])) == target


def test_closest_is_measured_between_the_edges_of_the_bases():
    """The rider's centre is the further off."""
    assert charged(with_a_fight("Charge", [off("Rex", 100), off("Tom", 99, WEST, RIDER)])) == "Tom"


@both_charges
@pytest.mark.parametrize(("die", "target"), [(1, "Rex"), (2, "Tom")])
def test_a_die_picks_between_enemies_equally_close(cell, die, target):
    play = with_a_fight(cell, [off("Rex", 100), off("Tom", 100, WEST)])
    assert play.asked == "roll tie"
    assert charged(play.say(die).settle()) == target


@both_charges
@pytest.mark.parametrize(("gap", "target"), [(0, "Tom"), (HAIR, "Rex")])
def test_an_enemy_who_is_in_a_fight_is_passed_over(cell, gap, target):
    rex = off("Rex", 50)
    play = behave(cell, [ann(), beside("Bob", rex, EAST, gap)], [rex, off("Tom", 100, WEST)])
    assert charged(play) == target


@both_charges
@pytest.mark.parametrize(("gap", "target"), [(2 * LONG, "Rex"), (2 * LONG + HAIR, None)])
def test_with_no_free_enemy_within_two_long_he_joins_a_fight(cell, gap, target):
    assert charged(with_a_fight(cell, [off("Rex", gap)])) == target


@both_charges
@pytest.mark.parametrize(
    ("charge_target", "gap", "seen", "target"),
    [
        ("seen_and_near", 2 * LONG, True, "Rex"),
        ("seen_and_near", 2 * LONG, False, None),
        ("seen_or_near", 2 * LONG, False, "Rex"),
        ("seen_or_near", 2 * LONG + HAIR, False, None),
        ("seen_or_near", 4 * LONG, True, "Rex"),
    ],
)
def test_a_target_must_be_seen_and_near_or_by_option_only_one(
    cell, charge_target, gap, seen, target
):
    top = Y - 50 if not seen else Y + 5
    hill = area("hill", X + 150, top, X + 200, Y + 50)
    play = with_a_fight(cell, [off("Rex", gap)], [hill], charge_target=charge_target)
    assert charged(play) == target


@pytest.mark.parametrize(("cell", "target"), [("Charge", "Rex"), ("Charge infantry", "Tom")])
def test_charge_infantry_passes_over_riders(cell, target):
    red = [off("Rex", 50, profile=RIDER), off("Tom", 100, WEST)]
    assert charged(with_a_fight(cell, red)) == target


@pytest.mark.parametrize(("cell", "target"), [("Charge", "Rex"), ("Charge infantry", "Tom")])
def test_charge_infantry_passes_over_a_man_in_cover(cell, target):
    rex = off("Rex", 50)
    assert (
        charged(with_a_fight(cell, [rex, off("Tom", 100, WEST)], [under(rex, "brush")])) == target
    )


def test_with_only_riders_to_charge_charge_infantry_joins_a_fight():
    assert charged(with_a_fight("Charge infantry", [off("Rex", 50, profile=RIDER)])) is None


REX = figure("Rex", X + 90, Y)
REFUSED = {
    "rough ground": (RIDER, [under(REX, "marsh")]),
    "obstacle": (MUSKET, [across("wall", X + 90 - FOOT / 2 - 3)]),
    "higher ground": (MUSKET, [area("hill", X + 70, Y - 100, X + 300, Y + 100)]),
    "better weapon": ("Q4 C2 rifle", []),
}
NOT_REFUSED = {
    "a man on foot, into rough ground": (MUSKET, [under(REX, "marsh")]),
    "a rider, just short of rough ground": (
        RIDER,
        [area("marsh", X + 91, Y - 50, X + 200, Y + 50)],
    ),
    "a wall behind the enemy": (MUSKET, [across("wall", X + 90 + FOOT / 2 + 3)]),
    "a wall that only the charger is at": (MUSKET, [across("wall", X + FOOT / 2 + 3)]),
    "a hill behind the enemy": (MUSKET, [area("hill", X + 91, Y - 100, X + 300, Y + 100)]),
    "down a hill": (MUSKET, [area("hill", X - 300, Y - 200, X + 100, Y + 200)]),
    "along a hillside": (MUSKET, [area("hill", X - 300, Y - 30, X + 300, Y + 300)]),
    "an equal weapon": (SWORD, []),
    "a worse weapon": ("Q4 C2 lance, Mounted", []),
}


@both_charges
@pytest.mark.parametrize("why", REFUSED)
def test_each_refusal_stops_a_charge(cell, why):
    profile, terrain = REFUSED[why]
    play = with_a_fight(cell, [REX], terrain, profile)
    assert charged(play) is None
    assert "Rex" in play.last("behaviour")["text"]


@both_charges
@pytest.mark.parametrize("case", NOT_REFUSED)
def test_a_near_miss_of_a_refusal_does_not(cell, case):
    profile, terrain = NOT_REFUSED[case]
    assert charged(with_a_fight(cell, [REX], terrain, profile)) == "Rex"


@pytest.mark.parametrize(("rise", "target"), [(FOOT / 2, None), (FOOT / 2 - HAIR, "Rex")])
def test_higher_ground_is_half_a_base_further_up_the_hill(rise, target):
    hill = area("hill", X + 90 - rise, Y - 100, X + 300, Y + 100)
    assert charged(with_a_fight("Charge", [REX], [hill])) == target


def test_a_rider_will_charge_another_rider_in_rough_ground():
    rex = off("Rex", 50, profile=RIDER, of=RIDER)
    assert charged(with_a_fight("Charge", [rex], [under(rex, "marsh")], RIDER)) == "Rex"


def test_a_swordsman_will_not_charge_a_lancer():
    lancer = off("Rex", 50, profile="Q4 C2 lance, Mounted")
    assert charged(with_a_fight("Charge", [lancer], profile=SWORD)) is None


@pytest.mark.parametrize("why", REFUSED)
def test_he_takes_the_closest_enemy_whom_he_does_not_refuse(why):
    profile, terrain = REFUSED[why]
    red = [REX, off("Tom", 200, WEST, "Q4 C2 pistol")]
    assert charged(with_a_fight("Charge", red, terrain, profile)) == "Tom"


@pytest.mark.parametrize("why", REFUSED)
@pytest.mark.parametrize(("cell", "target"), [("Charge", "Rex"), ("Charge infantry", None)])
def test_an_option_confines_the_refusals_to_charge_infantry(why, cell, target):
    profile, terrain = REFUSED[why]
    assert (
        charged(with_a_fight(cell, [REX], terrain, profile, refusals="charge_infantry")) == target
    )


@pytest.mark.parametrize("why", REFUSED)
def test_no_refusal_binds_join_combat(why):
    profile, terrain = REFUSED[why]
    play = behave("Join combat", [ann(profile), beside("Bob", REX, EAST)], [REX], terrain)
    assert (play.played, play.blows) == (["join combat"], [("Rex", "powerful attack")])


@pytest.mark.parametrize(("gap", "target"), [(500 - HAIR, "Tom"), (500 + HAIR, "Rex")])
def test_join_combat_makes_for_the_nearest_fight_past_any_free_enemy(gap, target):
    rex, tom = off("Rex", 500), off("Tom", gap, WEST)
    blue = [ann(), beside("Bob", rex, EAST), beside("Cal", tom, WEST)]
    play = behave("Join combat", blue, [rex, tom, off("Vic", 50, SOUTH)])
    assert (play.played, play.went_for) == (["join combat"], [target])


def test_join_combat_goes_round_the_friend_who_is_fighting():
    rex = off("Rex", 80)
    play = behave("Join combat", [ann(), beside("Bob", rex, WEST)], [rex], actions=1)
    assert [man.name for man in play.man("Rex").foes] == ["Ann", "Bob"]
    assert play.gap("Ann", "Bob") > -HAIR


@pytest.mark.parametrize(("gap", "played"), [(0, "join combat"), (HAIR, "move")])
@pytest.mark.parametrize("cell", CHARGES)
def test_with_no_fight_to_join_he_moves(cell, gap, played):
    rex = off("Rex", 600)
    play = behave(cell, [ann(), beside("Bob", rex, EAST, gap)], [rex])
    assert play.played == [played]
    assert play.place("Ann") == at(X + MEDIUM, Y)


def test_a_fight_across_an_endless_river_cannot_be_joined():
    river = area("river", 0, 1300, 2000, 1350)
    play = with_a_fight("Join combat", [off("Rex", 600)], [river])
    assert (play.played, play.went_for) == (["move"], ["Rex"])


def test_a_charge_steers_round_a_pond_by_its_shorter_side():
    pond = area("pond", X + 80, Y - 40, X + 160, Y + 200)
    play = with_a_fight("Charge", [off("Rex", 300)], [pond])
    x, y = play.place("Ann")
    assert charged(play) == "Rex"
    assert x > X
    assert y < Y - 30


def test_he_goes_round_a_refused_enemy_who_stands_in_his_way():
    lancer = figure("Lex", X + 46, Y, "Q4 C2 lance, Mounted")
    play = behave("Charge, Charge, Charge", [ann()], [lancer, figure("Rex", X + 150, Y)])
    assert [foe.name for foe in play.man("Ann").foes] == ["Rex"]
