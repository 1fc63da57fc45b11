"""A game on a real table is the game on the screen, if the player measures as the screen does."""

import pytest

from lonehand.players.lone_shako.tables import BEHAVIOURS

from support.squad_evenings import GAMES, at_the_table, course_of, on_the_screen


@pytest.mark.parametrize(("name", "seed"), GAMES)
def test_every_roll_order_and_result_is_that_of_the_measured_game(name, seed):
    assert course_of(at_the_table(name, seed).events) == course_of(on_the_screen(name, seed))


def test_they_agree_under_lone_shako_s_other_options():
    options = {"spare_actions": "repeat", "charge_target": "seen_or_near", "tie_order": "nearest"}
    asked = at_the_table("oddities", 1, **options).events
    assert course_of(asked) == course_of(on_the_screen("oddities", 1, **options))


def test_these_games_hold_every_behaviour_order_and_question():
    evenings = [at_the_table(*game) for game in GAMES]
    events = [event for each in evenings for event in each.events]
    assert {name for event in events for name in event.get("played", [])} == set(BEHAVIOURS)
    assert len({event["order"] for event in events if event["event"] == "order"}) == 4
    assert {exchange.name for each in evenings for exchange in each.exchanges} >= {
        "near", "enemy near", "group", "move", "march", "regroup", "cover", "charge", "footing",
        "shot", "recoil", "flee", "at objective",
    }  # fmt: skip


def test_no_place_or_distance_is_in_the_record():
    for event in at_the_table(*GAMES[0]).events:
        assert event["event"] != "move" and " mm" not in event["text"]
