"""A side's orders as a player types them."""

import pytest

from support.side_scripts import SideScript
from support.small_battles import battle, figure

RED = [figure("Ann", 10, 20), figure("Bea", 10, 26), figure("Dot", 2, 35)]
BLUE = [figure("Bob", 20, 20, facing=270), figure("Cy", 20, 26, facing=270)]


def red_to_move(red=RED, **options):
    return SideScript(battle(red, BLUE, **options)).at("Red move")


def waiting(script):
    return [man.name for man in script.game.question.waiting]


@pytest.mark.parametrize("who", ["Bea", "bea", "#1", "Be"])
def test_any_man_of_the_side_may_move_next(who):
    script = red_to_move().order(f"{who}: go 10 30")
    assert script.place("Bea") == (10, 30)
    assert waiting(script) == ["Ann", "Dot"]


def test_an_order_with_no_name_is_for_the_first_who_waits():
    assert red_to_move().order("go 10 15").place("Ann") == (10, 15)


def test_several_orders_are_carried_out_in_the_order_given():
    script = red_to_move().order("Dot: go 2 30; Ann: go 10 15; rest: stand")
    assert script.names(script.events("move")) == ["Dot", "Ann"]
    assert script.label() == "Blue move"


def test_told_all_to_charge_each_charges_the_nearest_and_one_out_of_reach_advances():
    script = red_to_move().order("all: charge")
    moves = script.events("move")
    assert script.names(moves, "figure", "toward") == ["Ann Bob", "Bea Cy", "Dot Cy"]
    assert [move["manner"] for move in moves] == ["charge", "charge", "advance"]


def test_two_men_may_share_one_order():
    assert waiting(red_to_move().order("Ann and Dot: stand")) == ["Bea"]


def test_toward_goes_as_far_as_his_move_allows():
    assert red_to_move().order("Ann: toward 10 1").place("Ann") == (10, 11)


def test_of_two_men_sent_to_one_place_the_second_stops_short():
    script = red_to_move().order("Ann: go 10 23; Bea: go 10 23")
    assert script.place("Ann") == (10, 23)
    assert script.events("move")[1]["y"] == pytest.approx(24.05, abs=0.06)


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ("Bob: stand", "Bob is on another side"),
        ("Ann: stand; Ann: go 10 15", "Ann is given two orders"),
        ("Ann: charge Bea", "Bea is on his side"),
        ("Dot: charge", "nobody is within reach of his charge"),
        ("Ann: go 10 10.9", 'would take 9.1" of his move, and he has 9'),
        ("Ann: go 10 25.5", "on Bea's"),
        ("Dot: go 0 35", "must stay on the table"),
        ("Ann: go 10", "takes two numbers"),
        ("Ann: dance", "an order begins with"),
        ("Zed: stand", "Zed"),
        ("Ann: dismount", "he is on foot"),
        ("Ann: mount", "no horse stands free"),
        ("Ann: gate", "no gate is shut"),
        ("Ann: split", "only a rider with a bow"),
        ("Ann: shoot", "nothing loaded"),
        ("Ann: fetch 1", "no arms lie"),
        ("all: stand; go 10 15", "nobody is left"),
        ("", "an order begins with"),
    ],
)
def test_an_order_that_cannot_be_followed_is_refused_with_the_reason(order, why):
    assert why in red_to_move().refusal(order)


def test_one_bad_order_among_several_names_its_man_and_nobody_moves():
    script = red_to_move()
    assert script.refusal("Ann: go 10 15; Bea: go 10 39").startswith("Bea: ")
    assert script.place("Ann") == (10, 20)


@pytest.mark.parametrize(
    ("sequence", "why"), [("alternating", "has had his move"), ("simultaneous", "has his order")]
)
def test_a_man_has_one_order_a_turn(sequence, why):
    script = red_to_move(turn_sequence=sequence).order("Bea: stand")
    assert why in script.refusal("Bea: go 10 30")


def test_the_others_wait_for_a_man_who_is_halfway_through_his_turn():
    script = red_to_move([figure("Ann", 10, 20, troop="light horse"), *RED[1:]]).order("dismount")
    assert script.label() == "Ann move"
    assert "has his order" not in script.refusal("Bea: stand")


def test_the_arms_of_the_dead_can_be_fetched():
    sides = battle(RED, [figure("Bob", 20, 20, "mace"), figure("Cy", 50, 5)])
    answers, dice = {"Bea take": ["mace, sword"]}, {"blow": ["6 6"]}
    script = SideScript(
        sides, ["Ann: charge Bob; Bea: go 16 26", "Bea: fetch 1"], (), answers, dice
    )
    assert [arm.name for arm in script.through(2).man("Bea").kit.arms] == ["mace", "sword"]


def test_a_man_may_be_sent_to_the_place_that_a_friend_is_told_to_leave():
    assert red_to_move().order("Bea: go 10 32; Ann: go 10 26").place("Ann") == (10, 26)
