"""Tiring and resting (3.1, 3.2, A9)."""

import pytest

from support.side_scripts import SideScript, added
from support.small_battles import battle, figure

BOB = figure("Bob", 20, 20, facing=270)
HILL = {"kind": "hill", "at": [10, 20], "radius": 8}


def marches(count):
    """To and fro, ending 10" from Bob."""
    return [f"go 10 {20.5 if left % 2 else 20}" for left in reversed(range(count))]


def ann(orders, troop="heavy foot", y=21, fatigue=True, **options):
    sides = battle([figure("Ann", 10, y, troop=troop)], [BOB], fatigue=fatigue, **options)
    return SideScript(sides, orders)


def is_tired(script, turn):
    return script.through(turn).man("Ann").kit.bearing.tired


def anns_modifiers(script, rounds):
    return [added(blow) for blow in script.until("blow", 2 * rounds) if blow["figure"] == 0]


@pytest.mark.parametrize(("troop", "turns"), [("heavy foot", 5), ("swiss", 10)])
def test_five_turns_of_movement_tire_a_man_and_ten_a_swiss(troop, turns):
    script = ann(marches(turns), troop)
    assert not is_tired(script, turns - 1)
    assert is_tired(script, turns)


def test_the_turns_of_movement_must_be_in_a_row():
    assert not is_tired(ann([*marches(4), "stand", *marches(2)]), 7)


def test_a_turn_without_moving_cures_it():
    script = ann(marches(5))
    assert is_tired(script, 5)
    assert not is_tired(script, 6)


@pytest.mark.parametrize(
    ("marched", "modifiers"), [(0, [0, 0, 0, -1]), (1, [0, 0, -1, -1]), (2, [0, -1, -1, -1])]
)
def test_the_further_he_marched_before_a_charge_the_sooner_he_strikes_at_minus_1(
    marched, modifiers
):
    assert anns_modifiers(ann([*marches(marched), "charge Bob"]), 4) == modifiers


def test_with_no_charge_it_takes_three_rounds():
    script = ann([*marches(2), "advance Bob"])
    assert anns_modifiers(script, 4) == [0, 0, 0, -1]


def test_a_swiss_lasts_six_rounds():
    assert anns_modifiers(ann(["charge Bob"], "swiss"), 7) == [0] * 6 + [-1]


@pytest.mark.parametrize(("ys", "tired"), [((26, 25, 24), True), ((27.2, 27.4, 27.6), False)])
def test_a_move_uphill_counts_as_two_and_one_downhill_as_one(ys, tired):
    assert is_tired(ann([f"go 10 {y}" for y in ys], y=27, terrain=[HILL]), 3) == tired


def test_standing_in_a_melee_is_no_rest():
    script = ann(["charge Bob"], melee_length="one_round")
    assert not is_tired(script, 2)
    assert is_tired(script, 4)


def test_nobody_tires_unless_fatigue_is_switched_on():
    assert anns_modifiers(ann([*marches(2), "charge Bob"], fatigue=False), 4) == [0] * 4


@pytest.mark.parametrize(("marchers", "stays"), [("Bob, Cy", False), ("Bob", True)])
def test_a_type_loses_1_from_its_morale_roll_if_most_of_its_men_are_tired(marchers, stays):
    archer = figure("Ann", 5, 5, "longbow")
    blue = [figure("Mark", 10, 5), figure("Bob", 50, 30), figure("Cy", 55, 30)]
    orders = [
        "; ".join(f"{name}: go {50 + 5 * at} {y}" for at, name in enumerate(marchers.split(", ")))
        for y in range(31, 36)
    ]
    answers = {"Ann shot": ["hold"] * 4 + ["longbow at #1"]}
    dice = {"shot": ["6 6"], "morale": ["3 4"]}
    script = SideScript(battle([archer], blue, fatigue=True), (), orders, answers, dice)
    assert script.until("morale")[0]["stays"] == stays
