"""What the arena's cards say at a real table."""

from lonehand.core.aide import Entrant
from lonehand.game.companion.sight import card_of

from support.arena_games import GAMES, asked
from support.arena_table import ANN, BOB, CAL, DAN, HIT, MISS, Table

EVE = Entrant("Eve", "light foot, dagger")


def cards(name):
    return [each.card for game in GAMES for each in asked(*game).exchanges if each.name == name]


def test_a_bowmans_order_and_main_key_are_the_shot_and_no_charge_key_looks_like_one():
    card = card_of(Table(BOB, CAL, EVE, DAN).to_turn_two([0, 1, 2, 3]).game)
    assert card.order == "Stay to shoot"
    assert [key.answer for key in card.keys if key.weight == "main"] == ["shoots"]
    assert card.details[0] == 'Stay if he sees a man within 21" (Dan: within 7").'
    assert card.picks[0].prompt == "No shot: he charged"
    assert not any(key.detail for key in card.picks[0].keys)


def test_in_turn_one_a_declared_charge_starts_ticked_and_others_can_be_named():
    table = Table(CAL, DAN, EVE, ANN).say("Cal", "Dan")
    card = card_of(table.game)
    assert card.picks[0].ticked == [card.picks[0].keys[0].answer]
    assert 'Dan 6"; Eve and 3, bandaged head 9"' in card.details[-1]
    table.say("Cal and Dan; Others", "#2; #3", "done")
    assert [each["figure"] for each in table.events("contact")] == [0, 2]


def test_a_missed_shot_at_a_charger_who_then_engages_him_draws_nobody():
    table = Table(BOB, CAL, DAN, own=[BOB]).to_turn_two([0, 1, 2])
    table.say("Stood", "Bob", "short, open", MISS)
    assert table.asks() == ("order", 2) and not table.events("draws_charge")


def test_one_that_kills_him_still_draws_a_charge():
    table = Table(BOB, CAL, DAN, own=[BOB]).to_turn_two([0, 1, 2])
    assert table.say("Stood", "Bob", "short, open", HIT).asks() == ("closest", 0)


def test_no_more_men_can_be_ticked_than_a_shot_draws():
    several = [card for card in cards("closest") if card.takes_several()]
    assert {(card.order[:5], card.picks[0].most) for card in several} == {
        ("The 2", 2),
        ("The 3", 3),
    }


def test_a_blows_card_names_the_bonus_for_the_rear():
    card = card_of(Table(ANN, CAL, light=True).say("#1; #0; rear").game)
    assert card.details[0].endswith("on the table, +1 from the rear.")


def test_it_names_the_parry_and_the_roll_that_breaks_the_weapon():
    table = Table(DAN, EVE, own=[EVE], light=True).say("#0; #1; front")
    assert [key.answer for key in card_of(table.game).picks[0].keys] == ["no", "yes"]
    assert card_of(table.say("yes").game).details == [
        "Flail against no armor: 7 on the table, -2 parried. The dagger breaks on 7.",
        "Needing 9 on the dice.",
    ]


def test_the_last_man_is_given_no_odds_against_the_dead():
    card = card_of(Table(ANN, CAL, own=[CAL], light=True).say("#1; #0; rear", HIT).game)
    assert card.order == "What does he take?"
    assert not card.why and not any(key.detail for key in card.keys)
