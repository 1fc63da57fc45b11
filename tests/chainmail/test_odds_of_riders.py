"""Odds with horses, leaders, berserkers, height and fatigue, against sums made from the rules' text."""

import json
from fractions import Fraction
from itertools import product

import pytest
from typer.testing import CliRunner

from lonehand.cli.main import app
from lonehand.core.errors import BadInput

from support.servers import page_client

STUNNED = Fraction(4, 6)


def hits(least):
    return Fraction(sum(a + b >= least for a, b in product(range(1, 7), repeat=2)), 36)


def then(blows, after):
    """The attacker's chance. A blow is the dice that it needs, and his chance if it tells."""
    for least, if_it_tells in reversed(blows):
        after = hits(least) * if_it_tells + (1 - hits(least)) * after
    return after


def for_ever(blows):
    return then(blows, 0) / (1 - then(blows, 1) + then(blows, 0))


def printed(attacker, defender, *flags):
    kits = ["--attacker", attacker, *(["--defender", defender] if defender else [])]
    command = ["odds", "chainmail", *kits, *flags]
    return CliRunner().invoke(app, command, catch_exceptions=False).output


def wins(attacker, defender, *flags, parry="never"):
    result = json.loads(printed(attacker, defender, "--json", "--parry", parry, *flags))
    assert Fraction(result["attacker"]) + Fraction(result["defender"]) == 1
    return Fraction(result["attacker"])


@pytest.mark.parametrize(
    ("horse", "hooves"), [("light", [8]), ("medium", [8, 8]), ("heavy", [6, 6])]
)
def test_a_rider_against_a_man_on_foot(horse, hooves):
    """Sword against chain is 8, mace 8 and flail 6."""
    later = for_ever([(8 - 1, 1), (8 + 1, 0), *((least, 1) for least in hooves)])
    expected = then([(8 - 2, 1), (8 + 1, 0)], later)
    assert wins(f"sword, chain, {horse} horse", "sword, chain", "--aim", "rider") == expected


@pytest.mark.parametrize(
    ("aim", "horse", "least"),
    [("unhorse", "light horse", 9), ("horse", "light horse", 8), ("horse", "barded light horse", 10)],
)  # fmt: skip
def test_a_thrown_rider_is_lost_if_stunned_and_otherwise_fights_on_foot(aim, horse, least):
    """The man on foot attacks, so he leads every round, and a rider who falls has no blow in it."""
    thrown = STUNNED + (1 - STUNNED) * for_ever([(9, 1), (8, 0)])
    later = for_ever([(least, thrown), (8 - 1, 0), (8, 0)])
    expected = then([(least, thrown), (8 - 2, 0)], later)
    assert wins("sword, chain", f"sword, chain, shield, {horse}", "--aim", aim) == expected


def test_a_thrown_knight_has_to_draw_his_sword():
    """The lance is a class below the pike, which leads throughout until the knight falls."""
    settled = for_ever([(8, 0), (8, 1), (8, 0), (8, 0)])
    drawing = then([(8 - 1, 1), (8, 1), (8, 0), (8, 0), (8, 0)], settled)
    thrown = STUNNED + (1 - STUNNED) * drawing
    later = for_ever([(5, thrown), (6 - 1, 0), (6, 0), (6, 0)])
    expected = then([(5, thrown), (6 - 2, 0)], later)
    assert wins("pike, chain", "lance, sword, chain, heavy horse", "--aim", "horse") == expected


def test_the_best_aim_is_the_best_of_the_three():
    kits = "morning star, chain", "flail, plate, shield, barded light horse"
    each = {aim: wins(*kits, "--aim", aim) for aim in ("rider", "horse", "unhorse")}
    assert len(set(each.values())) > 1
    assert wins(*kits) == max(each.values())


def test_riders_have_no_bonus_against_each_other():
    rider = "sword, chain, heavy horse"
    assert wins(rider, rider, "--aim", "rider") == for_ever([(8, 1), (8, 0)])


def test_a_leader_and_a_berserker():
    """A leader of light foot counts as in leather: 8 to a sword, and 9 with a shield."""
    assert wins("sword, leader", "sword") == for_ever([(7 - 1, 1), (8, 0)])
    assert wins("sword, berserker", "sword, chain") == for_ever([(8 - 2, 1), (9, 0)])


def test_a_parry_comes_off_a_leader_s_blow():
    """The morning star leads only round 1, and cannot parry a sword."""
    expected = then([(7 - 1 + 2, 0)], for_ever([(8 - 2, 1), (7 - 1, 0)]))
    assert wins("sword, berserker", "morning star, leader", parry="always") == expected


def test_the_man_above_leads():
    assert wins("sword", "sword", "--above", "defender") == for_ever([(7, 0), (7, 1)])
    # The flail's length takes round 1, and the sword would lead the rest but for the height.
    assert wins("sword", "flail", "--above", "defender") == for_ever([(7, 0), (7, 1)])
    expected = then([(7, 0), (7, 1)], for_ever([(7, 1), (7, 0)]))
    assert wins("flail", "sword", "--above", "attacker") == for_ever([(7, 1), (7, 0)])
    assert wins("sword", "flail", "--above", "attacker") == expected


def test_a_horse_does_not_strike_a_man_above():
    expected = then([(8, 0), (7 - 2, 1)], for_ever([(8, 0), (7 - 1, 1)]))
    assert wins("sword, heavy horse", "sword", "--above", "defender", "--aim", "rider") == expected


def test_three_rounds_tire_both_men():
    fresh, tired = [(7, 1), (7, 0)], [(8, 1), (8, 0)]
    assert wins("sword", "sword", "--set", "fatigue=true") == then(3 * fresh, for_ever(tired))
    assert wins("sword, tired", "sword") == for_ever([(8, 1), (7, 0)])


def test_the_duel_is_explained():
    knight = "lance, sword, plate, shield, barded heavy horse, leader"
    text = " ".join(printed(knight, "dagger, plate").split())
    assert "attacker's lance: 5+ (8 against plate, +2 mounted, +1 leader)" in text
    assert "attacker's horse: 6+ (6 against plate), twice" in text
    assert "defender's dagger, at the horse: 10+" in text
    assert "2/3 of being stunned." in text
    assert "Stunned, he cannot fight, and the dagger's number is 7." in text
    assert "dagger: 7+ (7 against plate)" in printed("dagger", "sword, plate, prone")


@pytest.mark.parametrize(
    ("kit", "flags", "cause"),
    [
        ("lance, plate", [], "--attacker: the lance needs a horse"),
        ("sword, horse, prone", [], "--attacker: a prone man is off his horse"),
        ("sword", ["--above", "both"], "--above: "),
        ("sword", ["--aim", "head"], "--aim: "),
    ],
)
def test_what_cannot_be_is_named(kit, flags, cause):
    with pytest.raises(BadInput, match=cause):
        printed(kit, "sword", *flags)


def reckoned(calculator, **values):
    return page_client().post(f"/odds/chainmail/{calculator}", json={"values": values}).json()


def test_the_page_gives_the_command_s_odds_and_its_pickers_write_the_same_man():
    rider = "mace, chain, barded medium horse, leader, tired"
    answer = reckoned("duel", attacker=rider, defender="spear", above="defender", aim="unhorse")
    expected = wins(rider, "spear", "--above", "defender", "--aim", "unhorse", parry="best")
    assert Fraction(answer["result"]["panels"][0]["odds"][0]["fraction"]) == expected
    picked = answer["figures"]["attacker"]["picked"]
    assert ", ".join(value for part in picked for value in part) == rider


@pytest.mark.parametrize(
    ("calculator", "values"),
    [("chart", {"attacker": "dagger, chain, light horse"}), ("weapons", {"horse": "light horse"})],
)
def test_a_chart_keeps_a_rider_on_his_horse(calculator, values):
    cell = reckoned(calculator, **values)["result"]["chart"]["cells"][0]
    assert cell["values"]["attacker"] == "dagger, chain, light horse"
    assert Fraction(cell["odds"]["fraction"]) == wins(*cell["values"].values(), parry="best")


def test_a_kit_may_follow_a_troop_type_as_in_a_roster():
    assert wins("knight: lance, plate", "mace") == wins("lance, plate, heavy horse", "mace")
