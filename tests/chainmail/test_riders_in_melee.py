"""A rider's blows, his horse's, and those at either (5.4, 6.4, 8.1 to 8.5, A16, R24)."""

import pytest

from support.side_scripts import SideScript, added
from support.small_battles import battle, figure

MISSES = ["1 1"]


def fight(
    ann="sword", horse="light horse", bob="sword", bobs_troop="heavy foot", order="charge Bob",
    answers=None, dice=None, **options,
):  # fmt: skip
    """Ann rides at Bob. Cy keeps out of it."""
    red = [figure("Ann", 10, 20, ann, horse), figure("Cy", 55, 35)]
    blue = [figure("Bob", 20, 20, bob, bobs_troop, facing=270)]
    return SideScript(battle(red, blue, morale=False, **options), [order], (), answers, dice)


def thrown(die, ann="sword", bob="sword", then=(), **options):
    """Bob unhorses her with his first blow."""
    dice = {"blow": ["1 1", "6 6", *then], "stunning": [str(die)]}
    return fight(ann, bob=bob, answers={"Bob aim": ["unhorse"]}, dice=dice, **options)


def test_a_rider_strikes_at_plus_2_and_then_plus_1_and_is_struck_at_minus_1():
    script = fight()
    assert script.blows(4) == ["Ann Bob", "Bob Ann"] * 2
    assert [added(blow) for blow in script.until("blow", 4)] == [2, -1, 1, -1]


def test_between_riders_there_is_no_modifier_and_the_horses_do_not_fight():
    script = fight(bobs_troop="heavy horse")
    assert [added(blow) for blow in script.until("blow", 6)] == [0] * 6
    assert script.events("horse_blow") == []


@pytest.mark.parametrize(
    ("order", "bob", "leader"),
    [
        ("charge Bob", "dagger", "Ann"),
        ("advance Bob", "dagger", "Bob"),
        ("charge Bob", "pike", "Ann"),
    ],
)
def test_a_charging_lance_strikes_before_a_dagger_that_would_otherwise_lead(order, bob, leader):
    script = fight("lance", bob=bob, order=order)
    assert script.names(script.until("blow")) == [leader]


@pytest.mark.parametrize(("dice", "result"), [("3 4", "kill"), ("3 3", "miss")])
def test_a_lance_needs_9_against_plate_and_shield_and_so_7_in_round_1(dice, result):
    blow = fight("lance", bob="sword, plate, shield", dice={"blow": [dice]}).until("blow")[0]
    assert (blow["needs"], blow["result"]) == (9, result)


@pytest.mark.parametrize(
    ("horse", "blows"),
    [
        ("light horse", [("mace", 8)]),
        ("medium horse", [("mace", 8)] * 2),
        ("heavy horse", [("flail", 7)] * 2),
    ],
)
def test_from_round_2_the_horse_strikes_after_the_men(horse, blows):
    script = fight(horse=horse)
    script.until("round", 3)
    told = [each for each in script.game.events() if each["event"] in ("blow", "horse_blow")]
    assert [each["event"] for each in told] == ["blow"] * 4 + ["horse_blow"] * len(blows)
    assert [(each["weapon"], each["needs"]) for each in told[4:]] == blows


@pytest.mark.parametrize(("dice", "lives"), [("4 4", False), ("3 4", True)])
def test_a_horses_blow_has_no_modifier_even_under_a_leader(dice, lives):
    script = fight("sword, leader", dice={"horse's blow": [dice]})
    script.until("horse_blow")
    assert script.man("Bob").alive == lives


@pytest.mark.parametrize(
    ("ann", "aim", "dice", "result"),
    [
        ("sword", "rider", "4 4", "kill"),
        ("sword", "rider", "3 4", "miss"),
        ("sword", "unhorse", "3 4", "throws"),
        ("sword", "unhorse", "3 3", "miss"),
        ("sword, plate", "horse", "4 4", "throws"),
        ("sword", "horse", "3 4", "miss"),
        ("sword, barded", "horse", "5 5", "throws"),
        ("sword, barded", "horse", "4 5", "miss"),
    ],
)
def test_he_aims_at_the_rider_at_minus_1_or_at_the_horse_or_to_unhorse(ann, aim, dice, result):
    script = fight(ann, answers={"Bob aim": [aim]}, dice={"blow": ["1 1", dice]})
    script.until("blow", 2)
    assert script.events("blow")[1]["result"] == result


def test_only_a_man_on_foot_may_try_to_unhorse():
    assert fight(bobs_troop="light horse").to("Ann aim").options() == ["rider", "horse"]


@pytest.mark.parametrize(
    ("aim", "may_parry"), [("rider", True), ("unhorse", True), ("horse", False)]
)
def test_a_blow_at_the_horse_cannot_be_parried(aim, may_parry):
    script = fight(bob="morning star", answers={"Bob aim": [aim]})
    assert script.blows(1) == ["Bob Ann"]
    assert ("Ann parry" in script.asked) == may_parry


@pytest.mark.parametrize(("die", "turns"), [(1, 0), (2, 0), (3, 1), (5, 1), (6, 3)])
def test_a_thrown_rider_is_prone_for_the_rest_of_the_turn_and_the_turns_rolled(die, turns):
    script = thrown(die, melee_length="one_round")
    assert script.until("thrown")[0]["turns"] == turns
    assert script.man("Ann").kit.bearing.horse is None
    script.through(1 + turns)
    assert script.names(script.events("blow")).count("Ann") == 1
    assert script.names(script.through(2 + turns).events("blow")).count("Ann") == 2


def test_once_on_foot_she_has_no_bonus_and_no_horse_to_fight_for_her():
    script = thrown(1)
    assert [added(blow) for blow in script.until("blow", 6)[2:]] == [0] * 4
    assert script.events("horse_blow") == []


def test_a_thrown_rider_loses_her_blow_for_the_round():
    answers, dice = {"Bob aim": ["unhorse"]}, {"blow": ["6 6"], "stunning": ["1"]}
    script = fight(bob="morning star", answers=answers, dice=dice)
    script.until("round", 2)
    assert script.names(script.events("blow")) == ["Bob"]


def test_a_thrown_rider_drops_her_lance_and_draws_as_if_attacked_from_the_rear():
    script = thrown(1, "lance, sword", "pike")
    assert script.until("thrown")[0]["dropped"] == ["lance"]
    assert script.blows(3)[2] == "Bob Ann"
    assert added(script.events("blow")[2]) == 1
    assert script.man("Ann").kit.weapon.name == "sword"


@pytest.mark.parametrize(
    ("armor", "weapon", "die", "needs"),
    [
        ("plate", "sword", 3, 7),
        ("plate, shield", "sword", 3, 7),
        ("plate, shield", "sword", 1, 11),
        ("plate, shield", "battle axe", 3, 10),
        ("chain, shield", "sword", 3, 9),
    ],
)
def test_a_sword_kills_a_prone_man_in_plate_on_7(armor, weapon, die, needs):
    blows = thrown(die, f"sword, {armor}", weapon).until("blow", 4)
    assert [blow["needs"] for blow in blows if blow["figure"] == 2][1] == needs


def test_a_melee_to_the_death_is_the_end_of_a_stunned_man():
    script = thrown(3, then=["1 1"] * 3 + ["3 4"]).through(1)
    assert script.names(script.events("blow")) == ["Ann"] + ["Bob"] * 5
    assert not script.man("Ann").alive
    assert "Ann parry" not in script.asked


def test_a_horse_whose_rider_is_thrown_or_killed_bolts():
    script = thrown(3, then=["6 6"]).through(1)
    assert [marker.label for marker in script.game.markers()] == ["heap 1: sword"]


def shot_down(die):
    red = [figure("Ann", 10, 20, "lance, sword", "light horse", facing=90)]
    blue = [figure("Bob", 20, 20, "longbow", facing=270)]
    answers = {"Bob pass-through shot": ["longbow at #0 horse"]}
    dice = {"shot": ["3 4"], "stunning": [die]}
    return SideScript(battle(red, blue), ["charge Bob"], (), answers, dice).through(1)


def test_a_horse_shot_halfway_through_a_charge_throws_its_rider_there():
    script = shot_down("1")
    assert script.place("Ann") == (13, 20)
    assert script.melees() == []
    assert [marker.label for marker in script.game.markers()] == ["heap 1: lance"]


def test_a_stunned_man_has_no_move_until_he_gets_up():
    script = shot_down("4")
    script.to("Red move", turn=2)
    assert script.arena.turn == 3
    assert script.names(script.events("rises")) == ["Ann"]


def test_a_spear_thrown_at_a_charging_horse_brings_its_rider_down_and_ends_the_charge():
    answers, dice = {"Bob throw": ["spear at #0 horse"]}, {"shot": ["5 5"], "stunning": ["1"]}
    script = fight("spear", bob="dagger, spear", answers=answers, dice=dice)
    assert script.until("thrown")[0]["horse_killed"]
    assert script.until("round")[0]["why"] != "charge"
