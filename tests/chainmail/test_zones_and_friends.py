"""Moving among enemies and friends (2.7, R21). Bases are 1" wide."""

import pytest

from support.side_scripts import SideScript
from support.small_battles import battle, figure

ANN = figure("Ann", 10, 20, facing=90)
BOB = figure("Bob", 20, 20, facing=270)


@pytest.mark.parametrize(("y", "x"), [(23.2, 17.6), (24.1, 22)])
def test_a_free_enemy_halts_a_passer_at_3_inches(y, x):
    script = SideScript(battle([figure("Ann", 14, y)], [BOB])).at("Red move")
    assert script.order(f"go 22 {y}").place("Ann") == (x, y)


@pytest.mark.parametrize(("x", "y"), [(14.4, 21.2), (13.9, 18)])
def test_an_enemy_who_is_in_a_melee_halts_a_passer_only_at_1_inch(x, y):
    script = SideScript(battle([ANN], [BOB, figure("Cy", x, 26)]), ["charge Bob"]).at("Blue move")
    assert script.place("Ann") == (16, 20)
    assert script.order(f"go {x} 18").place("Cy") == (x, y)


def test_an_enemy_engaged_by_a_friend_in_this_move_still_halts_a_passer_at_3_inches():
    script = SideScript(battle([ANN, figure("Bea", 14, 23.2)], [BOB])).at("Red move")
    assert script.order("Ann: charge Bob; Bea: go 22 23.2").place("Bea") == (17.6, 23.2)


def test_a_man_passes_straight_through_his_friend():
    script = SideScript(battle([ANN, figure("Bea", 10, 16)], [BOB])).at("Red move")
    assert script.order("Ann: go 10 11").events("move")[0]["distance"] == pytest.approx(9)


def test_a_man_whose_move_would_end_on_a_friend_stops_short():
    script = SideScript(battle([ANN, figure("Bea", 10, 11)], [BOB])).at("Red move")
    assert 12 <= script.order("Ann: toward 10 2").events("move")[0]["y"] < 12.1


def test_a_charger_whose_place_is_taken_presses_on_past_his_friend():
    script = SideScript(battle([ANN, figure("Bea", 8, 20)], [BOB])).at("Red move")
    script.order("Ann: charge Bob").order("Bea: charge Bob")
    assert script.place("Ann") == (16, 20)
    assert 17 <= script.x("Bea") < 17.2
    assert script.names(script.events("contact"), "figure", "foe") == ["Ann Bob", "Bea Bob"]


def test_he_cannot_charge_a_man_behind_another_enemy():
    script = SideScript(battle([ANN], [BOB, figure("Cy", 23, 20)])).at("Red move")
    assert script.can_charge() == ["Bob"]
    assert "another man first" in script.refusal("charge Cy")


def test_a_charger_who_wins_in_round_1_runs_on_and_fights_the_next_at_the_charge():
    sides = battle([ANN], [BOB, figure("Cy", 25, 20, facing=270)])
    script = SideScript(sides, ["charge Bob"], dice={"blow": ["6 6"]})
    assert [melee["charge"] for melee in script.until("melee", 2)] == [True, True]
    assert (script.arena.turn, script.place("Ann")) == (1, (21, 20))


def test_a_charger_who_wins_in_round_2_stays_where_he_is():
    sides = battle([ANN], [BOB, figure("Cy", 25, 20)])
    script = SideScript(sides, ["charge Bob"], dice={"blow": ["1 1", "1 1", "6 6"]})
    assert script.through(1).place("Ann") == (16, 20)


@pytest.mark.parametrize("sequence", ["alternating", "simultaneous"])
def test_men_in_file_all_make_their_whole_move(sequence):
    file = [ANN, figure("Bea", 11, 20), figure("Dot", 12, 20)]
    sides = battle(file, [figure("Bob", 58, 2)], turn_sequence=sequence)
    script = SideScript(sides, ["all: toward 50 20"]).through(1)
    assert [script.x(name) for name in ("Ann", "Bea", "Dot")] == pytest.approx(
        [19, 20, 21], abs=0.1
    )


@pytest.mark.parametrize("x", [14.3, 14.7, 15, 15.4, 15.8])
def test_a_man_who_was_halted_by_a_zone_of_control_can_walk_away(x):
    red = [figure("Ann", 14, 6, "dagger, plate"), figure("Cal", x, 17)]
    sides = battle(red, [figure("Bob", 14, 10, "dagger, plate")], melee_length="one_round")
    script = SideScript(sides, [f"Cal: toward {x} 1", f"Cal: go {x} 16"]).through(1)
    halted = script.arena.field.spot(script.man("Cal"))
    assert halted.gap_to(script.arena.field.spot(script.man("Bob"))) == pytest.approx(1)
    assert script.through(2).place("Cal") == (x, 16)
