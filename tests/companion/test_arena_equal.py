"""With the same seed and options, a real table plays the measured game."""

import pytest

from support.arena_games import GAMES, asked, measured

RESULTS = ("turn", "first_move", "shot", "reload", "melee", "ready", "round", "blow", "break_off")
ENDINGS = ("find", "takes", "removed", "halt", "end")
MEASURED_ONLY = ("text", "distance")
OTHER_READINGS = (("melee_length", "one_round"), ("shooter_draws_charge", False))


def results(events):
    return [
        {key: value for key, value in event.items() if key not in MEASURED_ONLY}
        for event in events
        if event["event"] in (*RESULTS, *ENDINGS)
    ]


def orders(events):
    """Each man's in each turn. Nobody is asked whom a man advances on, unless he is drawn to him."""
    turn, found = 0, {}
    for event in events:
        turn = event.get("turn", turn)
        if event["event"] == "stands" and not event["no_way"]:
            found[turn, event["figure"]] = "stand"
        elif event["event"] in ("move", "goes") and event["manner"] != "run-on":
            named = event["manner"] == "charge" or event["rule"] == "10.7"
            found[turn, event["figure"]] = event["manner"], event["toward"] if named else None
    return found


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
