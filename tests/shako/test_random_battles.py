import pytest

from support import conformance
from support.random_battles import random_battle


@pytest.mark.parametrize("seed", range(15))
def test_random_play_on_a_random_table_keeps_the_invariants_and_ends(seed):
    conformance.random_play_keeps_the_invariants_and_ends(random_battle(seed), seed)


@pytest.mark.parametrize("seed", range(15, 40))
def test_lone_shako_plays_a_random_table_alike_with_and_without_a_record(seed):
    conformance.a_recorded_game_is_the_batch_game(random_battle(seed), seed, "lone-shako")
