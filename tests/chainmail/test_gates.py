"""Opening a gate and battering it down (R27). Its outer face is at y 20.25."""

import pytest

from support.side_scripts import SideScript
from support.small_battles import area, battle, figure, line, side

CASTLE = [
    area("rampart", 0, 18, 18, 22),
    area("rampart", 22, 18, 60, 22),
    line("gate", (18, 20), (22, 20), width=0.5),
]
ANN = figure("Ann", 20, 26)
BOB = figure("Bob", 20, 10)


def siege(red=(ANN,), blue=(BOB,), orders=(), blues=(), blows=(), **options):
    sides = battle(list(red), side("Blue", *blue, castle=True), terrain=CASTLE, **options)
    return SideScript(sides, orders, blues, dice={"blow at a gate": blows})


def test_a_shut_gate_bars_the_way_the_shot_and_the_blow():
    script = siege([figure("Ann", 20, 21, "longbow")], [figure("Bob", 20, 19)]).at("Red move")
    assert "no way there" in script.refusal("go 20 16")
    script.through(1)
    assert "Ann shot" not in script.asked
    assert script.melees() == []


@pytest.mark.parametrize("sequence", ["alternating", "simultaneous"])
def test_three_rolls_of_9_or_more_bring_it_down(sequence):
    blows = ["4 5", "4 4", "6 6", "5 5"]
    script = siege(orders=["gate"] * 4 + ["go 20 15"], blows=blows, turn_sequence=sequence)
    assert script.through(3).events("gate_opens") == []
    assert [each["hit"] for each in script.through(4).events("batters")] == [
        True,
        False,
        True,
        True,
    ]
    assert script.through(5).place("Ann") == (20, 15)


def test_several_men_batter_it_in_one_turn():
    red = [figure(name, x, 26) for name, x in (("Ann", 19), ("Bea", 20.2), ("Dot", 21.4))]
    script = siege(red, orders=["all: gate"], blows=["6 6"] * 3).through(1)
    assert [each["broken"] for each in script.events("gate_opens")] == [True]


@pytest.mark.parametrize(("y", "blows"), [(30.7, 1), (30.8, 0)])
def test_he_must_get_within_1_inch_of_it(y, blows):
    script = siege([figure("Ann", 20, y)], orders=["gate"]).through(1)
    assert len(script.events("batters")) == blows


def test_a_man_who_only_stands_by_it_does_not_batter():
    assert siege([figure("Ann", 20, 21)]).through(1).events("batters") == []


def test_he_needs_a_melee_weapon():
    script = siege([figure("Ann", 20, 26, "longbow, no dagger")]).at("Red move")
    assert "no weapon to batter it with" in script.refusal("gate")


def test_a_man_who_is_attacked_at_the_gate_does_not_batter():
    script = siege(blue=[figure("Bob", 20, 32)], orders=["gate"], blues=["charge Ann"])
    script.until("blow")
    assert script.events("batters") == []


def test_a_bowman_who_batters_does_not_shoot():
    script = siege([figure("Ann", 20, 21, "longbow")], [figure("Bob", 20, 32)], ["gate"]).through(1)
    assert len(script.events("batters")) == 1
    assert not {"Ann shot", "Ann second shot"} & set(script.asked)


def test_a_defender_opens_it_without_a_roll_and_it_is_never_shut_again():
    script = siege([figure("Ann", 20, 35)], [figure("Bob", 20, 14, "unarmed")], blues=["gate"])
    assert [each["broken"] for each in script.through(1).events("gate_opens")] == [False]
    assert "no gate is shut" in script.at("Blue move").refusal("gate")


def test_men_whom_it_kept_apart_fight_in_the_turn_that_it_falls():
    script = siege(blue=[figure("Bob", 20, 19)], orders=["gate"] * 3, blows=["6 6"] * 3)
    script.until("blow")
    assert script.arena.turn == 3


def test_a_man_on_the_rampart_sees_over_it():
    script = siege([figure("Ann", 21, 21.5)], [figure("Bob", 17, 18.6, "crossbow")])
    assert [shot.cover for shot in script.at("Bob shot").shots()] == [0]
