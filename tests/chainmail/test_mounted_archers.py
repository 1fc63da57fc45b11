"""The split move and the rider's arc (4.9, 4.10, R5, R23). Ann faces right, so up is her left."""

import math

import pytest

from support.side_scripts import SideScript
from support.small_battles import battle, figure


def archer(bob, kit="horse bow", troop="light horse", answers=None, dice=None, **options):
    red = [figure("Ann", 20, 20, kit, troop, facing=90)]
    sides = battle(red, [bob, figure("Cy", 58, 38)], morale=False, **options)
    return SideScript(sides, (), (), answers, dice).at("Red move")


def to_her_right(degrees):
    turned = math.radians(degrees)
    return figure("Bob", 20 + 10 * math.cos(turned), 20 + 10 * math.sin(turned))


BOB = figure("Bob", 32, 10)
SHOOTS = {"Ann split-move shot": ["horse bow at #1"]}


@pytest.mark.parametrize("sequence", ["alternating", "simultaneous"])
def test_he_moves_half_shoots_and_moves_half_again(sequence):
    script = archer(BOB, answers=SHOOTS, dice={"shot": ["6 6"]}, turn_sequence=sequence)
    script.order("go 32 20 split").to("Ann move")
    assert (script.place("Ann"), script.man("Bob").alive) == ((32, 20), False)
    assert script.order("toward 1 20").through(1).place("Ann") == (20, 20)


def test_neither_half_may_be_more_than_half_his_move():
    script = archer(BOB, answers=SHOOTS)
    assert "he has 12" in script.refusal("go 32.1 20 split")
    script.order("go 22 20 split").to("Ann move")
    assert "he has 12" in script.refusal("go 34.1 20")


def test_it_is_his_one_shot_of_the_turn_and_needs_no_better_die():
    script = archer(BOB, answers=SHOOTS, dice={}).order("go 32 20 split").at("Ann move")
    script.order("go 40 20").through(1)
    assert len(script.events("shot")) == 1
    assert not {"Ann shot", "Ann second shot", "Ann roll hasty shot"} & set(script.asked)


def test_he_cannot_split_twice_or_end_with_a_charge():
    script = archer(BOB, answers=SHOOTS).order("go 32 20 split").at("Ann move")
    assert "only half a move" in script.refusal("split")
    assert "only half a move" in script.refusal("charge Bob")


@pytest.mark.parametrize("sequence", ["alternating", "simultaneous"])
def test_he_can_be_shot_at_in_the_pause(sequence):
    bob = figure("Bob", 32, 10, "short bow", facing=180)
    answers = {"Bob pass-through shot": ["short bow at #0"]}
    script = archer(bob, answers=answers, dice={"shot": ["6 6"]}, turn_sequence=sequence)
    script.order("go 32 20 split").through(1)
    assert (script.man("Ann").alive, script.place("Ann")) == (False, (32, 20))


@pytest.mark.parametrize("sequence", ["alternating", "simultaneous"])
def test_he_can_be_shot_at_in_the_pause_though_he_has_not_yet_moved(sequence):
    bob = figure("Bob", 32, 20, "short bow", facing=270)
    answers = {"Bob pass-through shot": ["short bow at #0"]}
    script = archer(bob, answers=answers, dice={"shot": ["6 6"]}, turn_sequence=sequence)
    script.order("stand split").through(1)
    assert script.names(script.events("shot")) == ["Bob"]
    assert not script.man("Ann").alive


@pytest.mark.parametrize(
    ("kit", "troop"),
    [("short bow", "archer"), ("light crossbow", "light horse"), ("sword, javelin", "light horse")],
)
def test_only_a_rider_with_a_bow_can_split_his_move(kit, troop):
    assert "only a rider with a bow" in archer(BOB, kit, troop).refusal("split")


@pytest.mark.parametrize("degrees", [0, 45, -90, -179])
def test_a_rider_shoots_180_degrees_to_his_left_and_45_to_his_right(degrees):
    assert archer(to_her_right(degrees)).order("split").label() == "Ann split-move shot"


@pytest.mark.parametrize("degrees", [46, 90, 179])
def test_a_split_move_shot_needs_its_target_in_that_arc(degrees):
    assert "no shot" in archer(to_her_right(degrees)).refusal("split")


def test_he_turns_freely_for_a_shot_in_the_missile_step():
    assert "Ann shot" in archer(to_her_right(120)).through(1).asked


@pytest.mark.parametrize(
    ("troop", "y", "has_shot"),
    [("light horse", 10, True), ("light horse", 30, False), ("archer", 10, False)],
)
def test_a_rider_has_a_pass_through_shot_to_his_left_where_a_footman_has_none(troop, y, has_shot):
    script = archer(figure("Bob", 18, y), troop=troop).at("Blue move").order(f"Bob: go 22 {y}")
    assert (script.label() == "Ann pass-through shot") == has_shot
