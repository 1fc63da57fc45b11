"""What the arena asks of a player at a real table, counted over whole games."""

from statistics import mean

from support.arena_games import GAMES, counts


def test_a_plain_move_is_one_tap():
    assert set(counts(GAMES).plain_move_taps) == {1}


def test_a_turn_of_shooting_or_charging_takes_three_questions_at_most_on_average():
    found = counts(GAMES)
    assert found.actions > 100
    assert found.questions_an_action() <= 3


def test_a_shot_with_typed_dice_takes_six_taps_at_most_besides_naming_whom_it_draws():
    assert max(counts(GAMES).shot_taps) <= 6


def test_naming_whom_a_shot_draws_takes_three_taps_at_most_on_average():
    assert mean(counts(GAMES).drawn_taps.elements()) <= 3
