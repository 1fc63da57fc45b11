import pytest

from support.golden import FOLDER, GAMES, narration


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_plays_the_golden_game(name):
    assert narration(name) == (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
