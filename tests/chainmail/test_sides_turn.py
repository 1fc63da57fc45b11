"""The turn between sides: alternating (1.4), simultaneous (1.5), and of three sides (R19, R20)."""

import pytest

from support.side_scripts import SideScript
from support.small_battles import battle, figure

ANN = figure("Ann", 10, 20, facing=90)
BOB = figure("Bob", 20, 20, facing=270)
CY = figure("Cy", 50, 35)


def order_of_moves(script):
    return [script.arena.sides()[each["side"]] for each in script.through(1).events("side_moves")]


def at_once(red, blue, orders, enemys, **more):
    return SideScript(battle(red, blue, turn_sequence="simultaneous"), orders, enemys, **more)


@pytest.mark.parametrize(
    ("dice", "choice", "order"),
    [
        ("52", {"Ann move first": ["first"]}, ["Red", "Blue"]),
        ("52", {"Ann move first": ["second"]}, ["Blue", "Red"]),
        ("25", {"Bob move first": ["first"]}, ["Blue", "Red"]),
        ("25", {"Bob move first": ["second"]}, ["Red", "Blue"]),
    ],
)
def test_the_higher_die_chooses_to_move_first_or_second(dice, choice, order):
    script = SideScript(battle([ANN], [BOB]), answers=choice, dice={"first move": dice})
    assert order_of_moves(script) == order
    assert [label for label in script.asked if label.endswith(" move first")] == list(choice)


def test_a_tie_for_first_move_is_rolled_again():
    script = SideScript(battle([ANN], [BOB]), dice={"first move": "4412"})
    assert order_of_moves(script) == ["Blue", "Red"]
    assert script.events("sides_dice")[0]["dice"] == [[4, 2], [4, 1]]


@pytest.mark.parametrize(
    ("choice", "order"), [("first", ["Green", "Red", "Blue"]), ("last", ["Red", "Blue", "Green"])]
)
def test_of_three_sides_the_highest_moves_first_or_last_and_the_rest_by_their_dice(choice, order):
    answers, dice = {"Cy move first": [choice]}, {"first move": "426"}
    assert order_of_moves(SideScript(battle([ANN], [BOB], [CY]), (), (), answers, dice)) == order


def test_the_last_of_three_sides_on_the_field_wins():
    sides = battle([ANN], [BOB], [figure("Cy", 16, 30)])
    script = SideScript(sides, ["charge Bob", "charge Cy"], dice={"blow": ["6 6", "6 6"]})
    script.through(1)
    assert not script.game.over
    assert script.through(2).events("end")[0]["winner"] == "Red"
    assert script.events("sides_dice")[1]["sides"] == [0, 2]


def test_moves_come_first_then_missiles_then_melees_then_the_second_shot():
    archer = figure("Bea", 40, 25, "short bow", "archer")
    answers = {"Bea shot": ["short bow at #3"], "Bea second shot": ["short bow at #3"]}
    script = SideScript(
        battle([ANN, archer], [BOB, CY]), ["Ann: charge Bob"], (), answers, {"blow": ["6 6"]}
    )
    told = [each["event"] for each in script.through(1).game.events()]
    steps = [name for name in told if name in ("contact", "shot", "blow")]
    assert steps == ["contact", "shot", "blow", "shot"]


def test_the_man_who_closed_is_the_attacker_even_in_turn_1():
    script = SideScript(battle([ANN], [BOB]), blue=["charge Ann"])
    assert script.until("melee")[0]["dice"] == []
    assert script.melees() == ["Bob Ann"]


def test_a_man_who_has_been_reached_loses_his_move():
    script = SideScript(battle([ANN], [BOB, CY]), ["charge Bob"]).at("Blue move")
    assert "in a melee" in script.refusal("Bob: go 25 20")


def test_nobody_must_charge_a_shot_draws_nobody_and_nothing_is_found():
    archer = figure("Bea", 20, 30, "short bow", "archer")
    script = SideScript(
        battle([ANN, archer], [BOB, CY]),
        ["", "Ann: charge Bob"],
        answers={"Bea shot": ["short bow at #2"]},
        dice={"blow": ["6 6"]},
    ).through(2)
    assert len(script.events("shot")) == 1
    assert not script.man("Bob").alive
    assert script.events("draws_charge") + script.events("find") + script.events("takes") == []


def test_two_archers_who_shoot_each_other_dead_leave_no_winner():
    red, blue = ([{**each, "kit": "short bow"}] for each in (ANN, BOB))
    answers = {"Ann shot": ["short bow at #1"], "Bob shot": ["short bow at #0"]}
    script = SideScript(battle(red, blue), answers=answers, dice={"shot": ["6 6", "6 6"]})
    assert script.through(1).events("end")[0]["winner"] is None


def test_in_a_simultaneous_turn_nobody_dices_or_moves_until_all_have_orders():
    script = at_once([ANN], [BOB], ["go 10 12"], []).at("Blue move")
    assert script.game.question.secret
    assert script.place("Ann") == (10, 20)
    assert script.through(1).place("Ann") == (10, 12)
    assert script.events("sides_dice") == []


def test_men_who_charge_each_other_at_once_meet_in_the_middle_and_dice():
    script = at_once([ANN], [BOB], ["charge Bob"], ["charge Ann"], dice={"attacker": "25"})
    assert script.until("melee")[0]["dice"] == [[5, 2]]
    assert script.melees() == ["Bob Ann"]
    assert (script.place("Ann"), script.place("Bob")) == ((13, 20), (17, 20))


@pytest.mark.parametrize(
    ("red", "blue", "melee"),
    [
        ("go 18 20", "advance Ann", "Bob Ann"),
        ("advance Bob", "go 12 20", "Ann Bob"),
        ("stand", "go 12 20", "Bob Ann"),
    ],
)
def test_at_once_he_who_went_for_an_enemy_attacks_and_else_he_who_moved(red, blue, melee):
    script = at_once([ANN], [BOB], [red], [blue])
    assert script.until("melee")[0]["dice"] == []
    assert script.melees() == [melee]


def test_at_once_a_charge_falls_short_of_a_man_who_runs_away():
    script = at_once([ANN], [BOB], ["charge Bob"], ["go 29 20"]).through(1)
    assert (script.place("Ann"), script.place("Bob")) == ((22, 20), (29, 20))
    assert script.melees() == []


def test_at_once_a_pass_through_shot_kills_halfway():
    answers, dice = {"Bob pass-through shot": ["short bow at #0"]}, {"shot": ["6 6"]}
    archer = {**BOB, "kit": "short bow"}
    script = at_once([ANN], [archer], ["go 10 12"], [], answers=answers, dice=dice).through(1)
    assert script.events("end")[0]["winner"] == "Blue"
    assert script.place("Ann") == (10, 16)


def test_at_once_an_archer_who_moves_has_no_pass_through_shot():
    script = at_once([ANN], [{**BOB, "kit": "short bow"}], ["go 10 12"], ["go 19 20"]).through(1)
    assert "Bob pass-through shot" not in script.asked
