"""Morale between sides (1.7, 8.8, A17). Ann shoots a man dead in each missile step."""

import pytest

from support.side_scripts import SideScript
from support.small_battles import battle, figure, side

ANN = figure("Ann", 20, 20, "longbow", "longbowman")


def under_fire(*others, marks=1, morale_dice=(), castle=False, orders=(), **options):
    """Blue has so many `marks`, all of whom die, and the `others`, given as troop and kit."""
    blue = [figure(f"Mark {n}", 26, 18 + 4 * n) for n in range(marks)]
    blue += [figure(f"Far {n}", 55, 3 + 3 * n, kit, troop) for n, (troop, kit) in enumerate(others)]
    answers = {"Ann shot": ["longbow at #1"], "Ann second shot": ["longbow at #2"][: marks - 1]}
    dice = {"shot": ["6 6"] * marks, "morale": morale_dice}
    sides = battle([ANN], side("Blue", *blue, castle=castle), **options)
    return SideScript(sides, (), orders, answers, dice)


FOOT = ("heavy foot", "sword")


@pytest.mark.parametrize(
    ("men", "dead", "tests"), [(3, 1, 1), (4, 1, 0), (4, 2, 1), (6, 2, 1), (7, 2, 0)]
)
def test_a_side_tests_when_a_third_of_it_is_dead(men, dead, tests):
    script = under_fire(*[FOOT] * (men - dead), marks=dead).through(1)
    assert len(script.events("morale")) == tests


def test_each_troop_type_rolls_once_against_its_own_score():
    scores = {
        "light foot": 8, "peasant": 8, "archer": 8, "light horse": 8, "heavy foot": 7,
        "medium horse": 7, "armored foot": 6, "heavy horse": 6, "swiss": 5, "knight": 4,
    }  # fmt: skip
    for troop, score in scores.items():
        script = under_fire(*[(troop, "sword")] * 2).through(1)
        assert [(each["needs"], each["figures"]) for each in script.events("morale")] == [
            (score, [2, 3])
        ]


@pytest.mark.parametrize(("dice", "stay"), [("3 4", True), ("3 3", False)])
def test_a_type_that_rolls_below_its_score_leaves_the_field_and_the_others_stay(dice, stay):
    script = under_fire(FOOT, ("armored foot", "sword"), morale_dice=[dice, "3 3"]).through(1)
    assert (script.man("Far 0").alive, script.man("Far 1").alive) == (stay, True)
    assert not script.game.over


def test_a_side_that_all_flees_has_lost_and_is_nobodys_kill():
    script = under_fire(FOOT, FOOT, morale_dice=["1 1"]).through(1)
    assert script.events("end")[0]["winner"] == "Red"
    assert [list(kill) for kill in script.events("halt")[0]["kills"]] == [[0, 1]]


def test_a_side_tests_as_soon_as_the_men_fall_and_never_again():
    script = under_fire(FOOT, marks=2).through(2)
    told = [each["event"] for each in script.game.events()]
    assert [name for name in told if name in ("shot", "morale")] == ["shot", "morale", "shot"]


def test_a_castles_defenders_never_test():
    assert under_fire(FOOT, FOOT, castle=True).through(1).events("shaken") == []


def test_nobody_tests_with_morale_switched_off():
    assert under_fire(FOOT, FOOT, morale=False).through(1).events("shaken") == []


def test_a_berserker_stays_when_the_rest_of_his_type_flee():
    script = under_fire(FOOT, ("heavy foot", "sword, berserker"), morale_dice=["1 1"]).through(1)
    assert (script.man("Far 0").alive, script.man("Far 1").alive) == (False, True)


def test_a_knight_on_foot_tests_as_armored_foot():
    script = under_fire(*[("knight", "sword")] * 2, orders=["Far 0: dismount"]).through(1)
    assert [each["needs"] for each in script.events("morale")] == [6, 4]


def test_a_leader_adds_nothing_to_morale():
    script = under_fire(*[("heavy foot", "sword, leader")] * 2, morale_dice=["3 3"]).through(1)
    assert not script.events("morale")[0]["stays"]


def test_a_man_who_flees_from_a_melee_leaves_his_foe_free():
    red = [ANN, figure("Bea", 40, 20)]
    blue = [figure("Mark", 26, 20), figure("Bob", 43, 20), figure("Cy", 55, 5, troop="swiss")]
    answers, dice = {"Ann shot": ["longbow at #2"]}, {"shot": ["6 6"], "morale": ["1 1"]}
    script = SideScript(battle(red, blue), (), (), answers, dice).through(1)
    assert script.man("Bea").is_free()
    assert script.events("blow") == []
