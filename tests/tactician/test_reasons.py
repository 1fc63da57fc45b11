"""How the tactician sets its choice beside the next best."""

import pytest

from lonehand.players.tactician.arena.choices import Choice
from lonehand.players.tactician.arena.reasons import beside


def choice(worth, peril):
    made = Choice("", None)
    made.worth, made.peril = worth, peril
    return made


@pytest.mark.parametrize(
    ("second", "ending"),
    [
        (choice(0.3, 0.5), ", against 30% for a shot."),
        (choice(0.401, 0.5), ", and much the same for a shot."),
        (choice(0.5, 0.1), "; it is 50% for a shot, but he is keener on a fight."),
        (choice(0.5, 0.9), "; it is 50% for a shot, but he is too wary for that."),
    ],
)
def test_he_owns_up_to_a_better_chance_that_he_passed_over(second, ending):
    assert beside(choice(0.4, 0.5), second, "for a shot") == ending
