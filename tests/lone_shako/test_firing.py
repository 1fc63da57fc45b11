"""Shoot, Aim shot and Reload, and the charge on a Marksman that replaces them (L8, L9)."""

import pytest

from support.battles import FOOT, LONG, MEDIUM, area, figure
from support.solo import (
    EAST,
    HAIR,
    MUSKET,
    RIDER,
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

both_shots = pytest.mark.parametrize("cell", ["Shoot", "Aim shot"])
all_three = pytest.mark.parametrize("cell", ["Shoot", "Aim shot", "Reload"])
MARKSMAN = "Q4 C2 rifle, Marksman"
REX = off("Rex", 200)


def is_aimed(play):
    return "7.4" in [each["rule"] for each in play.last("shot")["throws"][1]["modifiers"]]


@both_shots
@pytest.mark.parametrize(("gap", "target"), [(200 - HAIR, "Tom"), (200 + HAIR, "Rex")])
def test_he_fires_once_at_the_closest_enemy_and_stays_put(cell, gap, target):
    play = behave(cell, [ann()], [REX, off("Tom", gap, WEST)])
    assert (play.played, play.shot_at, play.moves()) == ([cell.lower()], [target], [])
    assert not play.man("Ann").is_loaded()


@pytest.mark.parametrize(("cell", "aimed"), [("Shoot", False), ("Aim shot", True)])
def test_only_aim_shot_is_aimed(cell, aimed):
    assert is_aimed(behave(cell, [ann()], [REX])) == aimed


@pytest.mark.parametrize(("actions", "played"), [(2, "aim shot"), (1, "shoot")])
def test_with_too_few_actions_to_aim_he_shoots(actions, played):
    play = behave("Aim shot", [ann()], [REX], actions=actions)
    assert (play.played, is_aimed(play)) == ([played], actions == 2)


@both_shots
@pytest.mark.parametrize(("die", "target"), [(1, "Rex"), (2, "Tom")])
def test_a_die_picks_between_targets_equally_close(cell, die, target):
    play = behave(cell, [ann()], [REX, off("Tom", 200, WEST)])
    assert play.asked == "roll tie"
    assert play.say(die).settle().shot_at == [target]


@both_shots
def test_the_closest_is_shot_even_if_he_is_in_cover_or_fallen(cell):
    red = [REX, off("Tom", 300, WEST)]
    assert behave(cell, [ann()], red, [under(REX, "brush")]).shot_at == ["Rex"]
    assert behave(cell, [ann()], red, fallen=["Rex"]).shot_at == ["Rex"]


@both_shots
@pytest.mark.parametrize(("gap", "target"), [(0, "Tom"), (HAIR, "Rex")])
def test_an_enemy_in_a_fight_is_passed_over(cell, gap, target):
    play = behave(cell, [ann(), beside("Bob", REX, EAST, gap)], [REX, off("Tom", 300, WEST)])
    assert play.shot_at == [target]


@both_shots
@pytest.mark.parametrize(("top", "target"), [(Y - 30, "Tom"), (Y + 30, "Rex")])
def test_an_enemy_out_of_sight_is_passed_over(cell, top, target):
    house = area("building", X + 80, top, X + 120, Y + 80)
    assert behave(cell, [ann()], [REX, off("Tom", 300, WEST)], [house]).shot_at == [target]


@both_shots
def test_a_loaded_man_with_nobody_in_range_moves(cell):
    assert behave(cell, [ann()], [off("Rex", 3 * LONG)]).shot_at == ["Rex"]
    play = behave(cell, [ann()], [off("Rex", 3 * LONG + HAIR)])
    assert (play.played, play.shot_at) == (["move"], [])
    assert play.place("Ann") == at(X + MEDIUM, Y)


@both_shots
def test_a_man_with_no_firearm_moves(cell):
    assert behave(cell, [ann(SWORD)], [REX]).played == ["move"]


@both_shots
@pytest.mark.parametrize("gap", [200, 800])
def test_a_man_with_an_empty_weapon_reloads_whether_or_not_he_has_a_target(cell, gap):
    play = behave(cell, [ann()], [off("Rex", gap)], empty=["Ann"])
    assert (play.played, play.shot_at, play.moves()) == (["reload"], [], [])
    assert play.man("Ann").is_loaded()


@pytest.mark.parametrize(
    ("weapon", "actions", "spent", "owed"),
    [("musket", 1, 1, 1), ("musket", 2, 2, 0), ("musket", 3, 2, 0), ("rifle", 2, 2, 1)],
)
def test_reload_spends_his_actions_up_to_those_owed(weapon, actions, spent, owed):
    play = behave("Reload", [ann(f"Q4 C2 {weapon}")], [REX], actions=actions, empty=["Ann"])
    assert (play.last("reload")["actions"], play.man("Ann").owed) == (spent, owed)


def test_a_reload_begun_in_one_turn_is_finished_in_the_next():
    play = behave("Reload, Shoot", [ann()], [REX], actions=1, empty=["Ann"]).say("end turn")
    play.activate("Ann", 2).say("lone-shako").settle()
    assert [each["actions"] for each in play.events("reload")] == [1, 1]
    assert play.shot_at == ["Rex"]


@pytest.mark.parametrize("profile", [MUSKET, SWORD])
def test_reload_is_skipped_at_no_cost_by_a_man_with_nothing_to_load(profile):
    play = behave("Reload, Move", [ann(profile)], [off("Rex", 600)], actions=1)
    assert (play.played, play.events("reload")) == (["move"], [])


def facing(cell, red, terrain=(), blue=(), profile=MUSKET, **more):
    empty = ["Ann"] if cell == "Reload" else []
    return behave(cell, [ann(profile), *blue], red, terrain, empty=empty, **more)


def stood_and_played(play, cell):
    return play.played == [cell.lower()] and not play.moves()


@all_three
def test_a_marksman_within_one_medium_is_charged_instead(cell):
    play = facing(cell, [off("Rex", MEDIUM, profile=MARKSMAN)])
    assert (play.played, play.blows) == (["charge"], [("Rex", "powerful attack")])
    assert play.events("shot", "reload") == []


@all_three
def test_a_marksman_a_hair_further_off_is_not(cell):
    assert stood_and_played(facing(cell, [off("Rex", MEDIUM + HAIR, profile=MARKSMAN)]), cell)


@all_three
def test_an_ordinary_rifleman_is_not_charged(cell):
    assert stood_and_played(facing(cell, [off("Rex", 100, profile="Q4 C2 rifle")]), cell)


@all_three
def test_one_marksman_does_not_charge_another(cell):
    play = facing(cell, [off("Rex", 100, profile=MARKSMAN)], profile=MARKSMAN)
    assert stood_and_played(play, cell)


@all_three
@pytest.mark.parametrize("cover", [under(ann(), "brush"), across("wall", X + 16)])
def test_a_man_in_cover_does_not_charge_the_marksman(cell, cover):
    assert stood_and_played(facing(cell, [off("Rex", 60, profile=MARKSMAN)], [cover]), cell)


@all_three
@pytest.mark.parametrize("ground", [under(ann(), "marsh"), across("wall", X - 16)])
def test_a_marsh_or_a_wall_at_his_back_leaves_him_in_the_open(cell, ground):
    assert facing(cell, [off("Rex", 60, profile=MARKSMAN)], [ground]).played == ["charge"]


@all_three
@pytest.mark.parametrize(("gap", "charges"), [(0, False), (HAIR, True)])
def test_a_marksman_who_is_in_a_fight_is_not_charged(cell, gap, charges):
    rex = off("Rex", 100, profile=MARKSMAN)
    play = facing(cell, [rex, off("Tom", 300, WEST)], blue=[beside("Bob", rex, EAST, gap)])
    assert play.played == ["charge" if charges else cell.lower()]


@all_three
def test_the_marksman_is_charged_though_another_enemy_is_closer(cell):
    play = facing(cell, [off("Tom", 40, WEST), off("Rex", 100, profile=MARKSMAN)])
    assert play.went_for == ["Rex"]


def test_of_two_marksmen_the_closer_is_charged():
    red = [off("Rex", 100, profile=MARKSMAN), off("Tom", 100 - HAIR, WEST, MARKSMAN)]
    assert facing("Shoot", red).went_for == ["Tom"]


def test_a_loaded_man_who_rolls_reload_charges_the_marksman_too():
    assert behave("Reload", [ann()], [off("Rex", 100, profile=MARKSMAN)]).played == ["charge"]


@pytest.mark.parametrize("cell", ["Move", "Move to cover"])
def test_no_other_behaviour_gives_way_to_the_marksman(cell):
    play = facing(cell, [off("Rex", 100, profile=MARKSMAN)])
    assert (play.played, play.blows) == ([cell.lower()], [])


def test_a_move_that_brings_him_near_the_marksman_turns_his_shot_into_a_charge():
    play = facing("Move, Shoot", [off("Rex", 150, profile=MARKSMAN)])
    assert (play.played, play.blows) == (["move", "charge"], [("Rex", "attack")])


SNIPER = figure("Rex", X + 90, Y, "Q4 C2 musket, Marksman")


@pytest.mark.parametrize(
    ("profile", "terrain"),
    [
        (RIDER + ", carbine", [under(SNIPER, "brush")]),
        (MUSKET, [across("wall", X + 90 - FOOT / 2 - 3)]),
        (MUSKET, [area("hill", X + 70, Y - 100, X + 300, Y + 100)]),
        ("Q4 C2 rifle", []),
    ],
    ids=["rough ground", "obstacle", "higher ground", "better weapon"],
)
def test_no_refusal_binds_the_charge_on_a_marksman(profile, terrain):
    assert facing("Shoot", [SNIPER], terrain, profile=profile).blows == [("Rex", "powerful attack")]
