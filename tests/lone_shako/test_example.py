"""The author's example: the dragoon who will not charge into the wood (L4)."""

import copy
import math

import pytest

from lonehand.files.scenarios import load, prepare

from support.battles import LONG, TABLES
from support.solo import Solo

DRAGOON = "Light dragoon"
VOLTIGEURS = ["Marchand", "Roux"]
EXAMPLE = load("dragoon-at-the-wood", {})


def three_and_two(prepared):
    """He is his side's only figure, so that all three dice count."""
    return Solo(prepared, British="lone-shako").say("4 5 6", "1 2 3")


def test_the_dragoon_starts_within_charging_distance_of_the_voltigeurs_alone():
    play = Solo(EXAMPLE)
    french = [man.name for man in play.battle.squads[1].men]
    assert [name for name in french if play.gap(DRAGOON, name) <= 2 * LONG] == VOLTIGEURS
    assert not any(man.foes for man in play.battle.men)


def test_three_q_and_two_c_successes_give_a_rider_charge_infantry():
    event = three_and_two(EXAMPLE).last("behaviour")
    assert (event["table"], event["q"], event["c"]) == ("mounted", 3, 2)
    assert (event["rolled"], event["rule"]) == (["charge infantry"], "L4")


def test_he_refuses_the_men_in_the_wood_and_the_result_drops_to_move():
    play = three_and_two(EXAMPLE)
    assert play.played == ["move"]
    assert all(name in play.last("behaviour")["text"] for name in VOLTIGEURS)
    assert play.events("fight", "shot") == []


def test_he_rides_one_long_toward_the_middle_and_the_closest_man_in_the_open():
    start, play = Solo(EXAMPLE).place(DRAGOON), three_and_two(EXAMPLE)
    (move,) = play.moves(DRAGOON)
    assert (move["distance"], play.name(move["toward"])) == (pytest.approx(LONG), "Fabre")
    gained = math.dist(start, (450, 450)) - math.dist(play.place(DRAGOON), (450, 450))
    assert gained > 0.9 * LONG


def test_his_two_spare_successes_are_lost_and_the_french_are_next():
    play = three_and_two(EXAMPLE)
    assert len(play.events("move")) == 1
    assert (play.asked, play.battle.sides()[play.battle.side]) == ("who acts", "French")


def test_without_the_wood_he_charges():
    data = copy.deepcopy(EXAMPLE.data)
    data["terrain"] = [each for each in data["terrain"] if each["kind"] != "wood"]
    play = three_and_two(prepare("no wood", data, TABLES, {}, False))
    assert play.played == ["charge infantry"]
    assert play.name(play.moves(DRAGOON)[0]["toward"]) in VOLTIGEURS


def test_the_example_holds_when_the_refusals_bind_only_charge_infantry():
    play = three_and_two(load("dragoon-at-the-wood", {"refusals": "charge_infantry"}))
    assert play.place(DRAGOON) == three_and_two(EXAMPLE).place(DRAGOON)


def test_a_cell_of_our_own_is_not_credited_to_the_author():
    play = Solo(EXAMPLE, British="lone-shako").say("4 5 6", "1 3 3")
    assert (play.last("behaviour")["c"], play.last("behaviour")["rule"]) == (1, "L3")
