"""Rounds of melee, with chosen dice and chosen parries."""

import pytest

from lonehand.chainmail.duel_report import at_the_start, order_of_blows
from lonehand.chainmail.kit_text import read_kit

from support.arenas import Script, man, rulebook, scenario


def order(attacker, defender, quarter="front", charge=False, rounds=1, **options):
    """Who strikes when all miss and nobody parries, a round to a word: "DAD ADA"."""
    book = rulebook(**options)
    bout = at_the_start(book, read_kit(book, attacker), read_kit(book, defender), quarter, charge)
    return " ".join(
        "".join("AD"[blow.figure] for blow in blows)
        for _, blows in order_of_blows(book, bout, rounds)
    )


@pytest.mark.parametrize(
    ("attacker", "defender", "blows"),
    [
        ("sword", "sword", "AD AD"),
        ("mace", "sword", "AD AD"),
        ("sword", "mace", "AD AD"),
        ("mace", "battle axe", "DA AD"),
        ("battle axe", "mace", "AD DA"),
        ("dagger", "sword", "DA AD"),
        ("mace", "flail", "DAA ADA"),
        ("flail", "mace", "DAD DAD"),
        ("dagger", "spear", "DAA ADA"),
        ("dagger", "pole arm", "DAAA ADAA"),
        ("two-handed sword", "dagger", "DADD DADD"),
        ("sword", "unarmed", "A A"),
    ],
)
def test_class_decides_who_leads_and_how_many_blows(attacker, defender, blows):
    assert order(attacker, defender, rounds=2) == blows


@pytest.mark.parametrize(
    ("weapon", "blows", "needs"), [("spear", "DAA", 10), ("sword", "AD", 9), ("flail", "DAA", 7)]
)
def test_the_published_example_of_a_mace_charging_three_men(weapon, blows, needs):
    book, kits = rulebook(), ("mace, chain, shield", f"{weapon}, leather, shield")
    assert order(*kits, charge=True) == blows
    bout = at_the_start(book, *[read_kit(book, kit) for kit in kits], "front", True)
    assert {(blow.figure, blow.needs) for blow in order_of_blows(book, bout, 1)[0][1]} == {
        (0, 9),
        (1, needs),
    }


def test_a_charging_spear_or_pike_strikes_first_against_a_lower_class():
    assert order("pike", "dagger", charge=True) == "ADDD"
    assert order("pike", "dagger") == "DADD"
    assert order("two-handed sword", "dagger", charge=True) == "DADD"
    assert order("spear", "pike", charge=True) == "DAA"


def test_a_man_attacked_from_the_rear_has_no_blow_and_then_goes_second():
    assert order("flail", "mace", "rear", rounds=3) == "A ADD DAD"


def test_a_man_attacked_from_his_left_goes_second_but_his_right_is_his_front():
    assert order("mace", "flail", "left") == "ADA"
    assert order("mace", "flail", "right") == "DAA"


def test_the_other_readings_of_the_order_of_blows():
    assert order("two-handed sword", "dagger", blow_order="all_at_once") == "DDDA"
    assert order("two-handed sword", "dagger", light_weapon_leads=False, rounds=2) == "ADDD DADD"


def melee(attacker, defender, answers=None, blows=(), facing=270, **options):
    men = man("Ann", 10, 10, attacker), man("Bob", 13, 10, defender, facing=facing)
    return Script(scenario(*men, **options), answers, {"blow": [*blows, *["6 6"] * 9]}).through(1)


def results(script):
    return [("AD"[blow["figure"]], blow["total"], blow["result"]) for blow in script.events("blow")]


def test_a_blow_kills_on_the_number_and_the_dead_man_does_not_answer():
    assert results(melee("sword", "sword", blows=["3 3", "3 4"])) == [
        ("A", 6, "miss"),
        ("D", 7, "kill"),
    ]


def test_a_weapon_cannot_parry_one_two_classes_lower():
    assert "Bob parry" not in melee("mace", "battle axe", blows=["1 1"]).asked
    assert "Bob parry" in melee("mace", "sword").asked


def test_an_even_parry_takes_two_off_costs_the_blow_and_breaks_nothing():
    script = melee("sword", "sword", {"Bob parry": ["yes"]}, ["3 4"])
    assert results(script) == [("A", 5, "parried"), ("A", 12, "kill")]


def test_a_lighter_defender_who_chooses_the_parry_has_a_counter_blow():
    script = melee("flail", "mace", {"Bob parry or lead": ["yes"]}, ["4 4"])
    assert results(script) == [("A", 6, "parried"), ("D", 12, "kill")]
    assert "Bob parry" not in script.asked


def test_a_lighter_defender_who_chooses_to_lead_parries_nothing_that_round():
    script = melee("flail", "mace", {"Bob parry or lead": ["no"]}, ["1 1"])
    assert results(script) == [("D", 2, "miss"), ("A", 12, "kill")]
    assert "Bob parry" not in script.asked


def test_a_far_lighter_weapon_parries_for_one_only():
    script = melee("two-handed sword", "dagger", {"Bob parry": ["yes"]}, ["1 1", "3 4"])
    assert results(script) == [("D", 2, "miss"), ("A", 6, "kill")]


@pytest.mark.parametrize(
    ("dice", "breaks", "result"),
    [
        ("3 3", "exact", "miss"),
        ("3 4", "exact", "break"),
        ("4 4", "exact", "parried"),
        ("4 4", "any_saved", "break"),
        ("4 5", "any_saved", "kill"),
    ],
)
def test_a_parrying_weapon_breaks_on_the_number_needed(dice, breaks, result):
    script = melee("flail", "mace", {"Bob parry or lead": ["yes"]}, [dice], weapon_breaks=breaks)
    assert results(script)[0][2] == result


def test_after_a_break_he_loses_his_blows_and_draws_as_if_attacked_from_the_rear():
    script = melee(
        "flail", "mace, sword", {"Bob parry or lead": ["yes"]}, ["3 4", "1 1", "1 1", "1 1"]
    )
    assert results(script) == [
        ("A", 5, "break"),
        ("A", 3, "miss"),
        ("A", 2, "miss"),
        ("D", 2, "miss"),
        ("D", 12, "kill"),
    ]
    assert [(each["weapon"], each["how"]) for each in script.events("ready")] == [("sword", "draw")]


def test_a_second_weapon_in_hand_needs_no_drawing():
    script = melee("flail", "two daggers", {"Bob parry or lead": ["yes"]}, ["3 4"])
    assert results(script) == [("A", 5, "break"), ("D", 12, "kill")]
    shielded = melee("flail", "two daggers, shield", {"Bob parry or lead": ["yes"]}, ["3 4"])
    assert results(shielded) == [("A", 5, "break"), ("A", 13, "kill")]


def test_a_man_whose_only_weapon_broke_neither_strikes_nor_parries():
    script = melee("flail", "mace", {"Bob parry or lead": ["yes"]}, ["3 4", "1 1", "1 1"])
    assert [by for by, _, _ in results(script)] == ["A"] * 4
    assert "Bob parry" not in script.asked


@pytest.mark.parametrize("bonus", [0, 1, 3])
def test_the_rear_bonus_holds_for_round_one_only_and_there_is_no_parry(bonus):
    script = melee("sword", "sword", blows=["1 1", "1 1"], facing=90, rear_bonus=bonus)
    assert results(script)[:2] == [("A", 2 + bonus, "miss"), ("A", 2, "miss")]
    assert script.asked.index("Bob parry") > script.asked.index("Ann roll blow")


def test_drawing_by_choice_counts_as_an_attack_on_his_rear():
    script = melee("sword", "mace, flail", {"Bob draw": ["flail"]}, ["1 1", "1 1", "1 1"])
    assert results(script)[2:] == [("A", 3, "miss"), ("A", 12, "kill")]


def test_if_both_draw_neither_counts_as_attacked_from_the_rear():
    answers = {"Ann draw": ["mace"], "Bob draw": ["sword"]}
    script = melee("sword, mace", "mace, sword", answers, ["1 1", "1 1", "1 1"])
    assert results(script)[2:] == [("A", 2, "miss"), ("D", 12, "kill")]


def test_the_defender_readies_first_and_a_man_reached_from_the_rear_not_at_all():
    kits = "sword, mace", "sword, flail"
    assert [label for label in melee(*kits).asked if "ready" in label] == ["Bob ready", "Ann ready"]
    assert [label for label in melee(*kits, facing=90).asked if "ready" in label] == ["Ann ready"]


def test_with_shield_and_spear_he_drops_one_to_use_a_sword_and_may_pick_it_up_again():
    men = man("Ann", 10, 10, "spear, sword, shield"), man("Bob", 13, 10, "sword", facing=270)
    script = Script(
        scenario(*men),
        {"Ann ready": ["sword, dropping the shield"]},
        {"blow": ["1 1", "1 1", "6 6"]},
    )
    question = script.to("Ann ready")
    assert list(map(question.write, question.options())) == [
        "spear",
        "sword, dropping the spear",
        "sword, dropping the shield",
    ]
    script.through(1)
    assert script.events("blow")[1]["armor"] == "no armor"
    assert script.events("halt")[0]["kit"] == "sword, spear, no armor, shield"


def test_after_round_thirty_nobody_may_parry():
    men = man("Ann", 10, 10, "dagger, plate"), man("Bob", 13, 10, "dagger, plate", facing=270)
    script = Script(scenario(*men), {"Bob parry": ["yes"] * 99}, {"blow": ["6 6"] * 99}).through(1)
    assert [result for _, _, result in results(script)] == ["parried"] * 30 + ["kill"]


def test_one_round_a_turn():
    men = man("Ann", 10, 10), man("Bob", 13, 10, facing=270)
    script = Script(scenario(*men, melee_length="one_round")).through(3)
    assert [each["round"] for each in script.events("round")][:3] == [1, 2, 3]
    names = [
        event["event"]
        for event in script.game.events()
        if event["event"] in ("turn", "round", "move")
    ]
    assert names[:6] == ["turn", "round"] * 3
