"""What an offer promises, whom its words are about, and which loads are worth a button."""

import pytest

from lonehand.chainmail.desk.shown import in_percent, to_win

from support.arena_desk import Seat, chances, labels
from support.arenas import man

ANN = man("Ann", 10, 20, "sword, leather")
BOB = man("Bob", 19, 20, "pole arm, chain", facing=0)
FAR = man("Far", 58, 38)


def test_when_all_move_at_once_a_charge_has_odds_for_a_man_who_stands_and_for_one_who_charges():
    (charge,) = Seat(ANN, BOB).panel().offers
    assert charge.detail.startswith("55% to win if Bob stands still")
    assert "from his left. 43% if Bob charges: then it is from the front." in charge.detail
    assert [(row[0], row[3], row[5]) for row in charge.rows] == [
        ("Weapon", "First blow", "To win as attacker"),
        ("Sword", "Ann", "56%"),
        ("Sword, both moving", "Bob, later Ann", "33%"),
    ]
    assert "dice for who attacks (A7); the table of weapons supposes that" in charge.detail


@pytest.mark.parametrize(("order", "quarter"), [("stand", "left"), ("charge Ann", "front")])
def test_the_melee_opens_from_the_quarter_promised_for_the_order_that_the_other_gave(
    order, quarter
):
    answers = {"Ann move": ["charge Bob"], "Bob move": [order]}
    seat = Seat(ANN, BOB, answers=answers, dice={"attacker": ["6", "1"]}, must_charge=False)
    standing, both = seat.panel().offers[0].detail.split("if Bob charges")
    (melee,) = seat.script.through(1).events("melee")
    assert melee["quarter"] == quarter and quarter in (standing if order == "stand" else both)


def test_the_odds_if_both_charge_allow_for_the_others_pike_at_the_charge():
    men = man("Ann", 10, 20, "sword"), man("Bob", 19, 20, "pike", facing=270)
    still, _, both = Seat(*men).panel().offers[0].chances
    assert both.chance < still.chance


def test_a_man_too_slow_to_charge_back_is_supposed_to_advance():
    (charge,) = Seat(ANN, man("Bob", 24, 20, troop="armored foot")).panel().offers
    assert "Ann wins if Bob comes on" in chances(charge)


def test_only_when_all_move_at_once_do_odds_depend_on_the_target_standing_still():
    men = man("Ann", 10, 20, "longbow", "longbowman"), man("Bob", 24, 20)
    for turn in (1, 2):
        offers = Seat(*men, turn=turn, must_charge=False).panel().offers
        hedged = {each.heading: "stands still" in each.detail for each in offers if each.chances}
        assert hedged == {"Charge": turn == 1, "Shoot": turn == 1}


def test_a_parry_gives_the_dice_needed_and_its_bar_is_who_wins():
    _, parry = Seat(ANN, man("Bob", 13, 20, "pole arm, chain"), at="parry").panel().offers
    assert parry.sums[0].roll == "2d6, needing 6, so 8 on the dice"
    assert "Bob needs 8 on the dice: 42% to kill Ann, 14% to break his sword." in parry.detail
    assert list(chances(parry))[:3] == ["Ann wins the melee", "Bob wins it", "This blow kills Ann"]


def test_an_opponents_card_names_the_asked_man_and_repeats_neither_heading_nor_panel():
    seat = Seat(ANN, BOB, FAR)
    far = seat.consider(2)
    assert far.notes[0].startswith("Ann cannot charge Far: ") and not far.refusal
    assert not [note for note in far.notes if note.startswith(("He ", "Far ("))]
    assert not seat.consider(0).refusal
    assert "Bob (pole arm, chain)" in seat.panel().offers[0].detail
    assert "chain" not in seat.consider(1).offers[0].detail


def test_loads_come_best_first_under_the_weapon_held_and_none_is_part_of_a_better_one():
    men = man("Ann", 10, 20, "longbow, sword, dagger"), man("Bob", 13, 20, "flail, shield")
    foe = man("Far", 58, 38, "sword, plate")
    panel = Seat(*men, foe, at="take", dice={"blow": ["6 6"]}, found_weapons=False).panel()
    assert labels(panel) == ["Take flail, shield", "Take flail", "Take nothing"]
    assert [each.heading for each in panel.offers] == ["Holding the flail"] * 2 + [""]
    odds = [int(each.detail.partition("%")[0]) for each in panel.offers]
    assert odds[0] > odds[1] > odds[2]
    assert panel.offers[0].detail.endswith("to win his next melee. He leaves his longbow.")
    assert panel.offers[2].detail.endswith("with the sword.")


def test_an_exact_half_is_rounded_alike_in_a_headline_and_in_the_list_of_chances():
    assert in_percent(0.385 + 1e-16) == to_win(0.385, "Wins").percent == "38%"


def test_one_ring_of_melee_range_is_labelled_for_the_legend():
    outlines = Seat(ANN, BOB, man("Cy", 10, 30)).panel().outlines
    assert [each.label for each in outlines if each.kind == "melee"] == ['melee range 3"', ""]
