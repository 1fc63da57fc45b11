"""What the enemy's turns cost the player, over the games that equal the measured ones."""

from statistics import mean

import pytest

from support.squad_evenings import GAMES, counts


@pytest.fixture(scope="module")
def counted():
    return counts(GAMES)


def test_a_plain_move_is_one_tap(counted):
    assert set(counted["taps for a Move order"]) == {1}


def test_an_activation_that_only_moves_takes_three_taps_at_most_on_average(counted):
    """With its second and third moves, the orders that he could not carry out, and the zone."""
    assert mean(counted["taps for an activation that only moves"]) <= 3


def test_an_activation_that_shoots_or_charges_asks_three_questions_at_most_on_average(counted):
    questions = counted["questions for an activation that shoots or charges"]
    assert len(questions) > 100 and mean(questions) <= 3


def test_a_shot_with_typed_dice_is_six_taps_at_most(counted):
    taps = counted["taps for a shot"]
    assert len(taps) > 50 and max(taps) <= 6
