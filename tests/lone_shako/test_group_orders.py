"""The orders that Lone Shako's Leaders give, and how a group carries them out (L14).

Ann is the Leader. Every cell is Reload, which she skips, so that she stays where she is.
"""

import pytest

from support.battles import FOOT, LONG, MEDIUM, area, figure
from support.solo import (
    HAIR,
    LEADER,
    MUSKET,
    NORTH,
    SOUTH,
    SWORD,
    WEST,
    Solo,
    X,
    Y,
    ann,
    behave,
    beside,
    off,
    position,
    under,
    whole_turn,
)

NAMES = ["Bob", "Cal", "Dan", "Eli", "Fay", "Gus", "Hal"]
PAIR = NAMES[:2]
REX, FAR_REX = off("Rex", 400), off("Rex", 900)
STRAGGLER = figure("Zed", 50, 50, "Q6 C2")
"""He has yet to act, so that the group is not the last of the turn."""


def rank(*profiles, count=2):
    """Shoulder to shoulder, in front of Ann."""
    profiles = profiles or [MUSKET] * count
    top = Y - FOOT * (len(profiles) - 1) / 2
    return [figure(NAMES[n], X + 50, top + FOOT * n, each) for n, each in enumerate(profiles)]


def scattered():
    return [off("Bob", 40, NORTH), off("Cal", 40, WEST), off("Dan", 40, SOUTH)]


def led(men, red=(REX,), terrain=(), **more):
    return whole_turn("Reload", [ann(LEADER), *men], red, terrain, tie_order="roster", **more)


def group_roll(play):
    (event,) = [each for each in play.activations if each["group"]]
    return event


def test_loaded_men_with_a_target_are_ordered_to_fire_one_volley():
    play = led(rank(count=3))
    (shot,) = play.events("shot")
    assert play.orders == [("volley fire", NAMES[:3])]
    assert [play.name(man) for man in shot["shooters"]] == NAMES[:3]
    assert not any(play.man(name).is_loaded() for name in NAMES[:3])


def test_the_volley_goes_at_the_closest_enemy():
    assert led(rank(), [figure("Sam", X + 450, Y + 200), REX]).shot_at == ["Rex"]


@pytest.mark.parametrize(("gap", "order"), [(3 * LONG, "volley fire"), (3 * LONG + HAIR, "move")])
def test_a_volley_needs_the_target_in_range_of_all(gap, order):
    bob = off("Bob", 30)
    rex = figure("Rex", bob["at"][0] + FOOT + gap, Y)
    cal = beside("Cal", bob, (0.6, 0.8))
    assert led([bob, cal], [rex]).orders == [(order, PAIR)]


def test_loaded_men_who_see_no_target_are_ordered_to_move():
    hill = area("hill", X + 250, Y - 100, X + 300, Y + 100)
    assert led(rank(), terrain=[hill]).orders == [("move", PAIR)]


@pytest.mark.parametrize("empty", [["Cal"], PAIR])
def test_if_any_is_empty_the_order_is_shoot_and_reload(empty):
    assert led(rank(), empty=empty).orders == [("shoot and reload", PAIR)]


def test_under_shoot_and_reload_the_loaded_fire_first_and_the_empty_load_first():
    play = led(rank(), empty=["Cal"])
    done = [(play.name(each["figure"]), each["event"]) for each in play.events("shot", "reload")]
    assert done == [("Bob", "shot"), ("Bob", "reload"), ("Cal", "reload"), ("Cal", "shot")]


def test_men_with_no_firearms_are_ordered_to_move():
    assert led(rank(SWORD, SWORD)).orders == [("move", PAIR)]


@pytest.mark.parametrize(("gap", "orders"), [(0, [("volley fire", PAIR)]), (HAIR, [])])
def test_the_men_must_touch(gap, orders):
    bob = off("Bob", 30)
    assert led([bob, beside("Cal", bob, gap=gap)]).orders == orders


@pytest.mark.parametrize(("gap", "orders"), [(LONG, [("move", PAIR)]), (LONG + HAIR, [])])
def test_two_of_them_must_be_in_the_zone(gap, orders):
    cal = off("Cal", gap, NORTH)
    assert led([beside("Bob", cal, SOUTH), cal], [FAR_REX]).orders == orders


def test_a_man_who_has_acted_is_left_out():
    play = Solo(position("Reload", [ann(LEADER), *rank(count=3)], [REX]))
    play.activate("Dan", 1).say("done", "lone-shako").settle()
    assert play.orders == [("volley fire", PAIR)]


def test_a_fallen_or_individualistic_man_is_left_out():
    assert led(rank(count=3), fallen=["Dan"]).orders == [("volley fire", PAIR)]
    assert led(rank(MUSKET, MUSKET, MUSKET + ", Individualistic")).orders == [("volley fire", PAIR)]


def test_an_nco_gives_no_order_while_the_officer_lives():
    blue = [ann("Q4 C2 sword, NCO"), *rank(), figure("Zed", 50, 50, LEADER)]
    assert whole_turn("Reload", blue, [REX], tie_order="roster").orders == []


@pytest.mark.parametrize(("count", "left_out"), [(6, []), (7, ["Hal"])])
def test_a_group_has_six_men_at_most(count, left_out):
    play = led(rank(count=count), [FAR_REX])
    assert play.orders == [("move", NAMES[:6])]
    assert [name for name, _ in play.steps] == ["Ann", *left_out]


def test_a_move_order_costs_the_leader_one_action_and_he_reads_the_row_for_the_rest():
    event = led(rank(), [off("Rex", 900)]).last("behaviour")
    assert (event["actions"], event["q"]) == (3, 2)


def test_a_leader_who_orders_a_volley_stays_by_his_men():
    play = led(rank())
    assert play.orders == [("volley fire", PAIR)] and not play.events("behaviour")


@pytest.mark.parametrize(("dice", "orders"), [("6 6 1", [("volley fire", PAIR)]), ("6 1 1", [])])
def test_a_leader_who_rolls_a_turnover_gives_no_order(dice, orders):
    play = Solo(position("Reload", [ann(LEADER), *rank()], [REX]), Blue="lone-shako")
    assert play.say(4, dice).settle().orders == orders


@pytest.mark.parametrize(
    ("worst", "needs", "row"), [(3, 2, [2, 2, 3, 3]), (4, 3, [1, 2, 2, 3]), (5, 4, [1, 1, 2, 3])]
)
def test_a_group_takes_its_dice_by_its_worst_quality_after_the_leaders_bonus(worst, needs, row):
    men = [*rank("Q3 C2 musket", f"Q{worst} C2 musket"), STRAGGLER]
    rolls = [group_roll(led(men, d4=face)) for face in (1, 2, 3, 4)]
    assert [len(each["dice"]) for each in rolls] == row
    assert rolls[0]["needs"] == needs


def test_a_group_that_ends_the_turn_rolls_three_dice():
    assert len(group_roll(led(rank(), d4=1))["dice"]) == 3


def test_a_groups_two_failures_pass_the_turn():
    play = Solo(position("Reload", [ann(LEADER), *rank(), STRAGGLER], [REX]), Blue="lone-shako")
    play.say(1, 6, 2, "1 1")
    assert (play.asked_of, play.steps, play.shot_at) == ("Rex", [("Ann", 3)], [])


def test_a_group_moves_in_step_toward_the_closest_enemy_in_the_open():
    sam = off("Sam", 700, WEST)
    play = led(
        [*rank(), STRAGGLER], [sam, figure("Rex", 1900, Y - 12.5)], [under(sam, "brush")], d4=1
    )
    assert [play.place(name)[0] for name in PAIR] == pytest.approx([X + 50 + MEDIUM] * 2)
    assert play.gap(*PAIR) == pytest.approx(0, abs=1e-6)


def test_a_moving_group_stops_short_of_contact():
    play = led(rank(SWORD, SWORD), [off("Rex", 2 * LONG + 10)])
    assert 0 < min(play.gap(name, "Rex") for name in PAIR) < FOOT
    assert play.man("Rex").foes == []


def test_three_scattered_men_are_ordered_to_regroup_and_end_in_contact():
    play = led(scattered(), [FAR_REX])
    assert play.orders == [("regroup", NAMES[:3])]
    for name in NAMES[:3]:
        gaps = [play.gap(name, other) for other in NAMES[:3] if other != name]
        assert min(gaps) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize(("gap", "regroups"), [(LONG, True), (LONG + HAIR, False)])
def test_two_scattered_men_in_the_zone_are_too_few(gap, regroups):
    play = led([*scattered()[:2], off("Dan", gap, SOUTH)], [FAR_REX])
    assert bool(play.orders) == regroups


@pytest.mark.parametrize(("gap", "regroups"), [(2 * LONG, False), (2 * LONG + HAIR, True)])
def test_nobody_regroups_with_an_enemy_within_two_long(gap, regroups):
    assert bool(led(scattered(), [off("Rex", gap)]).orders) == regroups


def test_men_who_touch_get_their_order_before_the_scattered_are_regrouped():
    others = [off("Dan", 60, NORTH), off("Eli", 60, WEST), off("Fay", 60, SOUTH)]
    assert led([*others, *rank()]).orders == [("volley fire", PAIR)]


def test_six_at_most_are_regrouped():
    men = [figure(name, X - 50, Y - 120 + 40 * n) for n, name in enumerate(NAMES)]
    ((order, members),) = led(men, [FAR_REX]).orders
    assert (order, len(members)) == ("regroup", 6)


def test_a_leader_handed_over_after_his_roll_orders_his_group():
    assert behave("Reload", [ann(LEADER), *rank()], [REX]).orders
