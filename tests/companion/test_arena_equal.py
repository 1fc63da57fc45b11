"""With the same seed and options, a real table plays the measured game."""

import pytest

from support.arena_games import GAMES, asked, measured, orders, results

OTHER_READINGS = (("melee_length", "one_round"), ("shooter_draws_charge", False))


def compare(scenario, seed, settings=()):
    real, screen = asked(scenario, seed, settings).game, measured(scenario, seed, settings)
    assert results(real.events()) == results(screen.events())
    assert orders(real.events()) == orders(screen.events())


@pytest.mark.parametrize(("scenario", "seed"), GAMES)
def test_the_orders_and_results_are_those_of_the_measured_game(scenario, seed):
    compare(scenario, seed)


def test_they_are_so_under_other_readings_too():
    compare("arena", 5, OTHER_READINGS)


def test_these_games_put_every_usual_question_to_the_player():
    put = {each.name for game in GAMES for each in asked(*game).exchanges}
    assert put >= {"can charge", "all move", "pair", "order", "line up", "closest"}
    assert put >= {"closed", "quarter", "run on"}
