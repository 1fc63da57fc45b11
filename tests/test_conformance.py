import random

import pytest

from lonehand import catalog
from lonehand.files import scenarios
from lonehand.players.tactician.styles import KIND, QUICK, SOUND, STEADY, kind_of, styles

from support import conformance

BOTS = [
    (name, kind)
    for name, data in scenarios.built_in().items()
    for kind in catalog.bots(catalog.ruleset(data["ruleset"]))
    if not kind.startswith(KIND)
]
SMALL_CASES = ("duel", "dragoon-at-the-wood")
TACTICIANS = [
    kind_of(strength, temperament)
    for strength, temperament in styles()
    if catalog.is_compiled() or strength == QUICK or (strength, temperament) == (SOUND, STEADY)
]
"""Interpreted, one search can take many seconds."""
every_scenario = pytest.mark.parametrize("name", scenarios.built_in_names())


def prepared(name, seed):
    """Seed 0 has the default options, and any other seed a random set."""
    plain = scenarios.load(name, {})
    return (
        scenarios.load(name, conformance.random_options(plain.notes, random.Random(seed)))
        if seed
        else plain
    )


@every_scenario
@pytest.mark.parametrize("seed", range(3))
def test_random_play_keeps_the_invariants_and_ends(name, seed):
    conformance.random_play_keeps_the_invariants_and_ends(prepared(name, seed), seed)


@pytest.mark.parametrize(("name", "kind"), BOTS)
@pytest.mark.parametrize("seed", range(2))
def test_a_recorded_game_is_the_batch_game(name, kind, seed):
    conformance.a_recorded_game_is_the_batch_game(prepared(name, seed), seed, kind)


@every_scenario
def test_the_quick_tactician_s_recorded_game_is_its_batch_game(name):
    seed = scenarios.built_in_names().index(name) % 2
    steps = None if name in SMALL_CASES else 200 if catalog.is_compiled() else 10
    kind = kind_of(QUICK, STEADY)
    conformance.a_recorded_game_is_the_batch_game(prepared(name, seed), seed, kind, steps)


@pytest.mark.parametrize("name", SMALL_CASES)
@pytest.mark.parametrize("kind", TACTICIANS)
def test_each_tactician_opens_a_recorded_game_as_it_does_a_batch_game(name, kind):
    conformance.a_recorded_game_is_the_batch_game(prepared(name, 0), 0, kind, steps=3)


@every_scenario
def test_reloading_at_every_question_equals_a_straight_run(name, tmp_path):
    seed = scenarios.built_in_names().index(name) % 2
    conformance.reloading_at_every_question_equals_a_straight_run(
        prepared(name, seed), seed, tmp_path / "game.jsonl"
    )


@every_scenario
def test_undo_restores_everything_and_rolls_the_same_dice(name):
    conformance.undo_restores_everything_and_rolls_the_same_dice(prepared(name, 0), 0)
