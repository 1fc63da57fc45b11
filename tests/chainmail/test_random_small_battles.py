"""Any small battle, with every kind of man and ground, is played to its end by the rules."""

import random

import pytest

from lonehand import catalog
from lonehand.core.referee import BatchReferee

from support.conformance import MOST_STEPS, a_recorded_game_is_the_batch_game
from support.invariants import check_state
from support.small_battles import random_battle


@pytest.mark.parametrize("seed", range(12))
def test_the_invariants_hold_and_a_restored_snapshot_plays_on_as_the_game_does(seed):
    prepared, chance = random_battle(seed), random.Random(seed)
    ruleset, state = prepared.ruleset, prepared.scenario.start(seed)
    bots = [catalog.bots(ruleset)["random"]] * len(state.sides())
    while not state.over:
        saved = ruleset.snapshot(state) if chance.random() < 0.2 else None
        luck = chance.randrange(10**6)
        ruleset.sequence.step(state, BatchReferee(luck, bots))
        if saved is not None:
            twin = prepared.scenario.restore(saved)
            assert ruleset.snapshot(twin) == saved
            ruleset.sequence.step(twin, BatchReferee(luck, bots))
            assert ruleset.snapshot(twin) == ruleset.snapshot(state)
        check_state(prepared, state)
        assert state.steps < MOST_STEPS
    assert state.winner is None or state.sides_in_play() == [state.winner]


@pytest.mark.parametrize("seed", range(12, 18))
def test_a_recorded_battle_is_the_batch_battle(seed):
    a_recorded_game_is_the_batch_game(random_battle(seed), seed, "random")
