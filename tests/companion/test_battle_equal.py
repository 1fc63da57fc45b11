"""Whole battles at a real table: they keep to the measured ones, and cost few taps."""

import pytest

from support.arena_games import measured, results
from support.battle_stand_in import played


@pytest.mark.parametrize(
    ("scenario", "turn", "seed"),
    [("raid", "alternating", 2), ("gatehouse", "simultaneous", 4)],
)
def test_the_results_are_those_of_the_measured_game(scenario, turn, seed):
    """Not so for every seed: docs/measurements.md has the share, and the causes."""
    settings = (("turn_sequence", turn),)
    game, _ = played(scenario, seed, settings)
    assert results(game.events()) == results(measured(scenario, seed, settings).events())


def test_the_players_own_moves_take_a_card_for_each_contact_and_one_for_all_the_rest():
    game, exchanges = played("raid", 0, own=["Manor"])
    own = [man.id for man in game.view.men if man.reports]
    met = [each for each in game.events() if each["event"] == "contact" and each["figure"] in own]
    cards = [each for each in exchanges if each.name == "own moves"]
    assert 0 < len(cards) <= len(met) + game.view.turn
