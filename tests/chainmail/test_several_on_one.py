"""One man against several (A15), with the example that MINARIA published."""

import pytest

from support.side_scripts import SideScript, added
from support.small_battles import battle, figure

ARMOR = "leather, shield"


def minaria(target="Spear", answers=None, dice=None, **options):
    """A mace in chain and shield charges a spear, a sword and a flail, and reaches all three."""
    foes = [
        figure("Spear", 19.2, 17.6, f"spear, {ARMOR}", facing=270),
        figure("Sword", 20, 20, f"sword, {ARMOR}", facing=270),
        figure("Flail", 19.2, 22.4, f"flail, {ARMOR}", facing=270),
    ]
    sides = battle([figure("Mace", 10, 20, "mace, chain, shield")], foes, **options)
    answers = {"Mace target": [target], **(answers or {})}
    return SideScript(sides, ["charge Sword"], (), answers, dice)


def two_on_bob(anns="sword", beas="sword", bobs="sword", bea_at=(10, 22), **more):
    red = [figure("Ann", 10, 20, anns), figure("Bea", *bea_at, beas)]
    sides = battle(red, [figure("Bob", 20, 20, bobs, facing=270)])
    return SideScript(sides, ["all: charge Bob"], **more)


def test_minaria_he_needs_9_and_they_need_10_9_and_7():
    script = minaria()
    blows = script.until("blow", 5)
    needs = dict(zip(script.names(blows), [blow["needs"] for blow in blows], strict=True))
    assert needs == {"Mace": 9, "Spear": 10, "Sword": 9, "Flail": 7}
    assert [added(blow) for blow in blows] == [0] * 5


def test_minaria_spear_and_flail_strike_before_him_and_the_sword_after():
    script = minaria()
    strikers = script.names(script.until("blow", 5))
    assert sorted(strikers[:2]) == ["Flail", "Spear"]
    assert strikers[2:] == ["Mace", "Sword", "Mace"]


@pytest.mark.parametrize(("target", "blows"), [("Spear", 2), ("Flail", 2), ("Sword", 1)])
def test_minaria_he_has_an_extra_blow_against_spear_and_flail_only(target, blows):
    assert minaria(target).until("several")[0]["blows"] == blows


def test_a_further_blow_may_go_only_at_a_foe_against_whom_he_earns_it():
    script = minaria().at("Mace next blow")
    assert "Sword" in script.refusal("Sword")
    assert script.order("Flail").blows(5)[2::2] == ["Mace Spear", "Mace Flail"]


def test_all_at_once_he_strikes_both_his_blows_before_the_sword():
    script = minaria(blow_order="all_at_once")
    assert script.names(script.until("blow", 5))[2:] == ["Mace", "Mace", "Sword"]


def test_in_round_2_the_lighter_weapon_leads_pair_by_pair():
    script = minaria()
    second = script.until("several", 2)[1]
    assert second["leads"] == [False] * 3


def test_a_foe_who_is_killed_before_his_turn_does_not_strike():
    script = minaria("Sword", dice={"blow": ["1 1", "1 1", "4 5"]})
    script.until("several", 2)
    assert not script.man("Sword").alive
    assert "Sword" not in script.names(script.events("blow"))


def test_the_melee_ends_with_the_blow_that_kills_the_lone_man():
    script = two_on_bob(dice={"blow": ["3 4"]}).through(1)
    assert script.names(script.events("blow")) == ["Ann"]


def test_numbers_give_no_bonus():
    script = two_on_bob()
    assert script.blows(3) == ["Ann Bob", "Bea Bob", "Bob Ann"]
    assert [added(blow) for blow in script.events("blow")[:3]] == [0, 0, 0]


def test_he_may_parry_anybody_and_it_spends_the_blow_that_he_had_for_his_target():
    answers = {"Bob target": ["Ann"], "Bob parry": ["no", "yes"]}
    script = two_on_bob(answers=answers, dice={"blow": ["1 1", "4 4"]})
    assert script.blows(3) == ["Ann Bob", "Bea Bob", "Ann Bob"]
    assert script.events("blow")[1]["result"] == "parried"


def test_with_one_blow_he_cannot_parry_twice():
    script = two_on_bob(answers={"Bob parry": ["yes", "yes"]})
    assert [added(blow) for blow in script.until("blow", 2)] == [-2, 0]


def test_only_the_foe_at_his_back_has_the_bonus_and_cannot_be_struck_in_round_1():
    script = two_on_bob(bea_at=(30, 20))
    assert script.blows(3) == ["Ann Bob", "Bea Bob", "Bob Ann"]
    assert [added(blow) for blow in script.events("blow")[:2]] == [0, 1]
    assert "Bob target" not in script.asked[: script.asked.index("Ann roll blow")]


def test_a_lone_man_whose_weapon_breaks_strikes_nobody_that_round():
    answers = {"Bob parry or lead": ["yes"], "Bob target": ["Ann"]}
    script = two_on_bob("flail", bobs="mace", answers=answers, dice={"blow": ["3 4"]})
    assert script.blows(4) == ["Ann Bob", "Bea Bob"] * 2
    assert script.events("blow")[0]["result"] == "break"


def test_a_horse_need_not_share_its_riders_target():
    red = [figure("Ann", 10, 20), figure("Bea", 10, 22)]
    sides = battle(red, [figure("Bob", 20, 20, "sword", "light horse", facing=270)])
    answers = {"Bob target": ["Ann", "Ann"], "Bob horse's target": ["Bea"]}
    script = SideScript(sides, ["all: charge Bob"], (), answers)
    assert script.names(script.until("horse_blow"), "target") == ["Bea"]
    assert script.blows(6)[-1] == "Bob Ann"


def test_a_spear_thrown_at_one_of_several_chargers_kills_him_before_any_blow():
    answers, dice = {"Bob throw": ["spear at #0"]}, {"shot": ["3 3"]}
    script = two_on_bob(bobs="sword, spear", answers=answers, dice=dice)
    assert script.blows(2) == ["Bea Bob", "Bob Bea"]
    assert script.asked.count("Bob throw") == 1


def test_an_archer_who_has_shot_must_draw_and_is_struck_by_all_as_from_the_rear():
    script = two_on_bob(bobs="short bow", answers={"Bob pass-through shot": ["short bow at #0"]})
    assert script.blows(2) == ["Ann Bob", "Bea Bob"]
    assert [added(blow) for blow in script.events("blow")[:2]] == [1, 1]


def test_a_parry_against_one_does_not_put_him_ahead_of_a_charging_lance():
    lancer = figure("Cal", 20, 8, "lance, chain", "medium horse")
    sides = battle(
        [figure("Ann", 10, 20, "spear, chain"), lancer],
        [figure("Bob", 20, 20, "sword, chain", facing=270)],
    )
    answers = {"Bob target": ["#1"], "Bob parry": ["yes", "no"], "Bob aim": ["rider"]}
    script = SideScript(sides, ["all: charge Bob"], answers=answers)
    assert script.blows(3) == ["Ann Bob", "Cal Bob", "Bob Cal"]


def test_only_the_first_to_reach_him_may_throw():
    red = [figure("Ann", 14, 20, "spear, sword"), figure("Bea", 14, 22, "spear, sword")]
    sides = battle(red, [figure("Bob", 20, 20, "sword", facing=270)])
    script = SideScript(sides, ["all: advance Bob"])
    script.until("blow")
    assert script.melees() == ["Ann Bob", "Bea Bob"]
    assert [label for label in script.asked if label.endswith("throw")] == ["Ann throw"]


def test_nobody_throws_at_a_man_who_is_already_fighting():
    red = [figure("Ann", 10, 10, "sword, plate"), figure("Cal", 14, 18, "spear, dagger")]
    sides = battle(red, [figure("Bob", 14, 10, "sword")], melee_length="one_round")
    script = SideScript(sides, ["", "Cal: advance Bob"]).through(2)
    assert "Cal Bob" in script.melees()
    assert "Cal throw" not in script.asked
