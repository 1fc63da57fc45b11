"""The nine steps in which Lone Shako activates its figures (L1).

Most positions fill every cell with Reload, which a loaded man skips, so that nobody moves. They list
the later figure first and nearer the enemy, so that only his step can put him behind.
"""

import pytest

from support.battles import LONG, area, figure, scenario
from support.solo import (
    EAST,
    HAIR,
    LEADER,
    NORTH,
    SOUTH,
    WEST,
    Solo,
    X,
    Y,
    ann,
    beside,
    off,
    position,
    whole_turn,
)

REX = figure("Rex", 1950, Y)
Q2, Q3, Q5 = "Q2 C2 musket", "Q3 C2 musket", "Q5 C2 musket"


def steps(*blue, cell="Reload", terrain=(), **more):
    return whole_turn(cell, blue, [REX], terrain, **more).steps


def officer_with_a_pair(name, y, quality=4):
    first = figure(f"{name} one", 200, y + 50)
    officer = figure(name, 200, y, f"Q{quality} C2 sword, Leader")
    return [officer, first, beside(f"{name} two", first)]


@pytest.mark.parametrize("tie_order", ["nearest", "roster", "random"])
def test_the_steps_come_in_their_order_however_ties_are_settled(tie_order):
    loner = ", Individualistic"
    blue = [
        figure("Nine", 1700, 1500),
        figure("Seven", 1600, 1700, "Q4 C2 musket, NCO"),
        figure("Six", 300, 200, Q5 + loner),
        figure("Five", 280, 140, "Q4 C2" + loner),
        figure("Four", 500, 1800, Q3),
        *officer_with_a_pair("Three", 200),
        figure("Two", 100, 200, Q3 + loner),
        figure("One", 50, 1500, Q2),
    ]
    assert steps(*blue, tie_order=tie_order) == [
        ("One", 1), ("Two", 2), ("Three", 3), ("Four", 4),
        ("Five", 5), ("Six", 6), ("Seven", 7), ("Nine", 9),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("profile", "inside", "outside"),
    [(Q2, 2, 1), (Q3, 2, 4), ("Q4 C2 musket", 5, 9), (Q5, 6, 9)],
)
def test_a_mans_step_turns_on_whether_he_is_within_one_long_of_his_leader(profile, inside, outside):
    for gap, step in ((LONG, inside), (LONG + HAIR, outside)):
        assert dict(steps(ann(LEADER), off("Bob", gap, WEST, profile)))["Bob"] == step


@pytest.mark.parametrize(
    ("profile", "gap", "step"),
    [
        ("Q3 C2 Elan", 400, 1),
        ("Q4 C2 Elan", 400, 4),
        ("Q4 C2 Elan", 100, 2),
        ("Q2 C2 Reluctant", 400, 4),
        ("Q3 C2 Reluctant", 400, 9),
        ("Q4 C2 Reluctant", 100, 6),
    ],
)
def test_quality_is_taken_after_modifiers(profile, gap, step):
    assert dict(steps(ann(LEADER), off("Bob", gap, WEST, profile)))["Bob"] == step


def test_a_man_whom_his_leader_cannot_see_is_outside_the_zone():
    house = area("building", X - 80, Y - 40, X - 40, Y + 40)
    assert steps(off("Bob", 100, WEST), ann(LEADER), terrain=[house]) == [("Ann", 7), ("Bob", 9)]


@pytest.mark.parametrize("quality", [2, 3, 4])
def test_a_leader_with_no_group_waits_for_the_men_in_his_zone_whatever_his_quality(quality):
    leader = ann(f"Q{quality} C2 sword, Leader")
    assert steps(leader, off("Bob", 100, WEST, Q5)) == [("Bob", 6), ("Ann", 7)]


def test_an_nco_outside_the_zone_goes_with_the_commanders_and_a_private_after_them():
    blue = [off("Bob", 400), off("Cal", 400, WEST, "Q4 C2 musket, NCO"), ann(LEADER)]
    assert steps(*blue) == [("Ann", 7), ("Cal", 7), ("Bob", 9)]


def test_men_who_will_be_in_a_group_do_not_go_early():
    bob = off("Bob", 50, WEST, Q3)
    together = steps(bob, beside("Cal", bob, profile=Q3), ann(LEADER))
    apart = steps(bob, beside("Cal", bob, gap=HAIR, profile=Q3), ann(LEADER), tie_order="roster")
    assert together == [("Ann", 3)]
    assert apart == [("Bob", 2), ("Cal", 2), ("Ann", 7)]


@pytest.mark.parametrize(
    ("qualities", "names"), [((4, 3), ["Low", "Top"]), ((3, 4), ["Top", "Low"])]
)
def test_leaders_with_groups_go_by_quality_each_followed_by_his_own(qualities, names):
    top, low = qualities
    blue = [*officer_with_a_pair("Top", 900, top), *officer_with_a_pair("Low", 1600, low)]
    play = whole_turn("Reload", blue, [REX])
    acted = [[play.name(man) for man in e["group"] or [e["figure"]]] for e in play.activations]
    first, second = names
    assert acted == [
        [first], [f"{first} one", f"{first} two"], [second], [f"{second} one", f"{second} two"],
    ]  # fmt: skip


def test_men_whose_leader_fails_to_give_his_order_act_singly():
    bob = off("Bob", 50, WEST)
    blue = [ann(LEADER), bob, beside("Cal", bob)]
    play = Solo(position("Reload", blue, [REX], tie_order="roster"), Blue="lone-shako")
    play.say(1, 1).settle()
    assert play.orders == []
    assert play.steps == [("Ann", 3), ("Bob", 5), ("Cal", 5)]


@pytest.mark.parametrize(("gap", "step"), [(LONG + 120, 8), (LONG + 120 + HAIR, 9)])
def test_a_man_whom_the_leaders_move_brings_into_the_zone_goes_before_the_rest(gap, step):
    blue = [figure("Cal", 1800, 1300), off("Bob", gap), ann(LEADER)]
    rest = [("Bob", 8), ("Cal", 9)] if step == 8 else [("Cal", 9), ("Bob", 9)]
    assert steps(*blue, cell="Move") == [("Ann", 7), *rest]


def test_the_order_is_worked_out_again_after_each_activation():
    """Ann orders a pair and marches on, which leaves Dan behind, outside her zone."""
    bob = off("Bob", 50, NORTH)
    blue = [ann(LEADER), bob, beside("Cal", bob, NORTH), off("Dan", 150, WEST)]
    assert steps(*blue, cell="Reload") == [("Ann", 3), ("Dan", 5)]
    assert steps(*blue, cell="Move") == [("Ann", 3), ("Dan", 9)]


def three_privates():
    return [off("Bob", 300, WEST), off("Cal", 300, EAST), ann()]


def test_within_a_step_the_man_nearest_an_enemy_goes_first():
    assert [name for name, _ in steps(*three_privates())] == ["Cal", "Ann", "Bob"]


def test_within_a_step_the_roster_may_decide_instead():
    order = steps(*three_privates(), tie_order="roster")
    assert [name for name, _ in order] == ["Bob", "Cal", "Ann"]


@pytest.mark.parametrize(("die", "first"), [(1, "Bob"), (2, "Cal"), (3, "Ann")])
def test_within_a_step_a_die_may_decide_instead(die, first):
    play = whole_turn("Reload", three_privates(), [REX], tie_order="random")
    assert (play.asked, play.game.question.roll.sides) == ("roll tie", 3)
    assert play.say(die).settle().steps == [(first, 9)]


@pytest.mark.parametrize(("die", "first"), [(1, "Bob"), (2, "Cal")])
def test_men_equally_near_the_enemy_dice_for_their_place(die, first):
    play = whole_turn("Reload", [off("Bob", 100, NORTH), off("Cal", 100, SOUTH)], [REX])
    assert play.asked == "roll tie"
    assert play.say(die).settle().steps[0] == (first, 9)


def test_a_hairs_difference_needs_no_die():
    assert steps(off("Bob", 100 + HAIR, NORTH), off("Cal", 100, SOUTH)) == [("Cal", 9), ("Bob", 9)]


@pytest.mark.parametrize(("asked", "default"), [(False, "nearest"), (True, "roster")])
def test_the_roster_is_the_default_only_at_a_real_table(asked, default):
    assert scenario([ann()], [REX], asked=asked).options["tie_order"] == default
