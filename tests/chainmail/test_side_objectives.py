"""Objectives in a battle between sides (O2 to O5)."""

import pytest

from support.side_scripts import SideScript
from support.small_battles import battle, figure

BOB = figure("Bob", 50, 20)
HOLD = {"kind": "hold", "name": "the well", "at": [10, 20], "radius": 6, "turns": 2}
EXIT = {"kind": "exit", "side": "Red", "edge": "top", "figures": 2}
SEARCH = {
    "kind": "search",
    "name": "the relic",
    "radius": 1,
    "sites": [{"name": "the shrine", "at": [10, 8]}],
    "edges": {"Red": "top", "Blue": "right"},
}


def mission(objective, red, blue=(BOB,), orders=(), blues=(), dice=None, **keys):
    sides = battle(list(red), list(blue), keys={"objectives": [objective], **keys})
    return SideScript(sides, orders, blues, dice=dice)


def ending(script, turns):
    """The winner and the turn, if the game ends by then."""
    ends = script.through(turns).events("end")
    return (ends[0]["winner"], script.arena.turn) if ends else None


def test_a_side_holds_a_place_with_any_number_of_men_and_they_may_take_turns():
    red = [figure("Ann", 10, 20), figure("Bea", 12, 20), figure("Dot", 10, 30)]
    orders = ["", "Ann: go 10 12; Bea: go 12 12; Dot: go 10 22"]
    assert ending(mission(HOLD, red, orders=orders), 3) == ("Red", 2)


def test_an_enemy_in_the_place_starts_the_count_again():
    blues = ["", "go 15 20", "go 20 20"]
    script = mission(HOLD, [figure("Ann", 6, 20)], [figure("Bob", 20, 20)], blues=blues)
    assert ending(script, 5) == ("Red", 4)


def test_a_side_wins_when_enough_of_its_men_have_left_by_the_edge():
    red = [figure("Ann", 10, 5), figure("Bea", 20, 5)]
    script = mission(EXIT, red, orders=["Ann: go 10 0.5", "Bea: go 20 0.5"])
    assert ending(script, 1) is None
    assert not script.man("Ann").alive
    assert ending(script, 2) == ("Red", 2)


def test_men_who_march_off_are_not_dead_for_morale():
    red = [figure("Ann", 10, 5), figure("Bea", 20, 5)]
    assert mission(EXIT, red, orders=["Ann: go 10 0.5"]).through(2).events("shaken") == []


def test_the_other_sides_men_do_not_leave_by_that_edge():
    script = mission(EXIT, [figure("Ann", 10, 9), figure("Bea", 20, 9)], [figure("Bob", 50, 0.5)])
    assert script.through(1).man("Bob").alive


def test_the_find_wins_when_it_is_carried_off_the_sides_own_edge():
    script = mission(SEARCH, [figure("Ann", 10, 15)], orders=["go 10 8", "go 10 0.5"])
    assert ending(script, 3) == ("Red", 2)


def test_a_friend_at_the_edge_cannot_carry_it_off_for_him():
    script = mission(SEARCH, [figure("Ann", 10, 8), figure("Bea", 20, 0.5)])
    assert ending(script, 2) is None


def test_the_find_lies_where_its_carrier_fell_and_the_enemy_may_take_it_up():
    red, blue = [figure("Ann", 10, 8), figure("Bea", 5, 35)], [figure("Bob", 22, 8)]
    blues, dice = ["", "advance Ann", "go 10 8"], {"blow": ["6 6"]}
    script = mission(SEARCH, red, blue, blues=blues, dice=dice).through(3)
    assert script.arena.mission.carried_by(2) == ["the relic"]


@pytest.mark.parametrize(("keys", "winner"), [({"wins_at_limit": "Blue"}, "Blue"), ({}, None)])
def test_at_the_turn_limit_the_side_named_for_it_wins(keys, winner):
    script = mission(HOLD, [figure("Ann", 30, 5)], turn_limit=2, **keys)
    assert ending(script, 3) == (winner, 2)
