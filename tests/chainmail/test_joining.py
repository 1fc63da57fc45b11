"""Joining a melee (2.8, R21, R22). Ann charges Bob, and stands at (16, 20). Half a move is 4.5"."""

import pytest

from support.side_scripts import SideScript
from support.small_battles import battle, figure, line

ANN = figure("Ann", 10, 20, facing=90)
BOB = figure("Bob", 20, 20, facing=270)


def with_cy(x, y, order="", joins="join Ann", dice=None, kit="sword", **more):
    sides = battle([ANN], [BOB, figure("Cy", x, y, kit)], **more)
    return SideScript(sides, ["charge Bob"], [order], {"Cy join": [joins]}, dice)


def is_asked(script):
    script.until("blow")
    return "Cy join" in script.asked


@pytest.mark.parametrize(("x", "asked"), [(24, True), (24.1, False)])
def test_a_man_within_3_inches_of_anybody_in_a_melee_may_join_it(x, asked):
    assert is_asked(with_cy(x, 20)) == asked


@pytest.mark.parametrize(("x", "asked"), [(28.5, True), (28.6, False)])
def test_a_joiner_must_have_used_no_more_than_half_his_move(x, asked):
    assert is_asked(with_cy(x, 20, "go 24 20")) == asked


def test_a_joiner_steps_up_to_the_enemy_and_strikes_in_the_same_melee():
    script = with_cy(23, 22)
    assert script.blows(3) == ["Cy Ann", "Ann Bob", "Bob Ann"]
    assert script.man("Cy").fighting
    assert script.events("move")[-1]["distance"] == pytest.approx(53**0.5 - 4, abs=0.01)


def test_men_join_after_the_missiles():
    sides = battle([ANN, figure("Bea", 24, 32, "short bow")], [BOB, figure("Cy", 24, 20)])
    answers, dice = {"Bea shot": ["short bow at #3"]}, {"shot": ["6 6"]}
    assert not is_asked(SideScript(sides, ["Ann: charge Bob"], (), answers, dice))


def test_a_man_with_no_weapon_or_behind_a_wall_cannot_join():
    assert not is_asked(with_cy(24, 20, kit="unarmed"))
    assert not is_asked(with_cy(24, 20, terrain=[line("wall", (22, 10), (22, 30))]))


def test_a_man_who_stays_out_has_no_part_in_the_melee():
    script = with_cy(16, 27, "go 16 23", joins="stay out")
    assert script.blows(4) == ["Ann Bob", "Bob Ann"] * 2
    assert "Cy join" in script.asked


@pytest.mark.parametrize(("y", "can"), [(28.5, ["Ann"]), (28.6, [])])
def test_an_enemy_in_a_melee_can_be_charged_only_within_half_a_move(y, can):
    script = with_cy(16, y).at("Blue move")
    assert script.can_charge() == can
    assert can or "only within half a move" in script.refusal("charge Ann")


def test_one_who_comes_after_more_than_half_a_move_fights_the_survivor():
    script = with_cy(16, 31, "go 16 23", dice={"blow": ["1 1", "1 1", "6 6"]})
    assert script.blows(4) == ["Ann Bob", "Bob Ann", "Ann Bob", "Ann Cy"]
    assert script.arena.turn == 1


def test_one_who_comes_late_is_not_let_in_by_meeting_a_free_enemy_as_well():
    red = [ANN, figure("Bea", 12, 26)]
    blue = [BOB, figure("Cy", 22, 26), figure("Dan", 12, 35)]
    script = SideScript(
        battle(red, blue), ["Ann: charge Bob"], ["Dan: charge Bea; Cy: go 14.5 23.3"]
    )
    script.until("blow")
    paired = [bout for bout in script.arena.bouts if bout.paired and bout.has(script.man("Cy"))]
    assert [bout.foe_of(script.man("Cy")).name for bout in paired] == ["Bea"]


def test_with_one_round_a_turn_a_newcomer_strikes_in_the_turn_that_he_joins():
    sides = battle([ANN, figure("Bea", 20, 27)], [BOB], melee_length="one_round")
    script = SideScript(sides, ["Ann: charge Bob", "Bea: advance Bob"]).through(2)
    strikers = script.names(script.events("blow"))
    assert strikers[:2] == ["Ann", "Bob"]
    assert sorted(strikers[2:]) == ["Ann", "Bea", "Bob"]
