"""Whatever the umpire changes between two steps, the game can be saved and goes on to its end."""

import random

import pytest

from lonehand import catalog
from lonehand.core.referee import BatchReferee
from lonehand.files import scenarios
from lonehand.files.objectives import restore_progress, save_progress
from lonehand.game.telling import as_json

from support.conformance import MOST_STEPS
from support.invariants import check_state
from support.random_battles import random_battle

RULINGS = 40


def has_room(prepared, state, piece, x, y):
    others = [each for each in state.pieces() if each.in_play and each.id != piece.id]
    return (
        prepared.table.holds(x, y, piece.radius)
        and prepared.table.obstacle_at(x, y, piece.radius) is None
        and all(abs(complex(x - o.x, y - o.y)) >= o.radius + piece.radius for o in others)
    )


def rule_at_random(prepared, state, referee, chance):
    """As often as not on a man who is acting, or who waits under an order."""
    umpire, pieces = prepared.ruleset.umpire, state.pieces()
    busy = [act.man for act in state.acting] + (state.order.members if state.order else [])
    piece, other = (
        pieces[chance.choice(chance.choice([busy or state.men, state.men])).id],
        chance.choice(pieces),
    )
    if not piece.in_play or chance.random() < 0.3:
        x, y = other.x + other.radius + piece.radius + chance.choice([0, 0, 40]), other.y
        if not has_room(prepared, state, piece, x, y):
            return
        umpire.put(state, piece.id, x, y, referee)
        if piece.in_play:
            return
    before = prepared.ruleset.snapshot(state)
    umpire.impose(state, piece.id, chance.choice(umpire.conditions(state, piece.id)).name, referee)
    assert prepared.ruleset.snapshot(state) != before


def restored(prepared, state):
    snapshot = prepared.ruleset.snapshot(state)
    twin = prepared.scenario.restore(snapshot)
    if state.mission is not None:
        progress = as_json(save_progress(state.mission))
        restore_progress(twin.mission, progress, len(twin.sides()), twin.pieces())
    assert prepared.ruleset.snapshot(twin) == snapshot
    return twin


def play_with_rulings(prepared, seed, kind):
    chance, ruleset, state = random.Random(seed), prepared.ruleset, prepared.scenario.start(seed)
    referee = BatchReferee(seed, [catalog.bots(ruleset)[kind]] * len(state.sides()))
    left = RULINGS
    while not state.over:
        if left and chance.random() < (0.6 if state.order or len(state.acting) > 1 else 0.25):
            left -= 1
            rule_at_random(prepared, state, referee, chance)
            check_state(prepared, state)
            state = restored(prepared, state)
        else:
            ruleset.sequence.step(state, referee)
        assert state.steps < MOST_STEPS
    check_state(prepared, state)
    assert state.winner is None or state.in_play(state.winner)


@pytest.mark.parametrize("kind", ["random", "lone-shako"])
@pytest.mark.parametrize("seed", range(6))
def test_a_random_table_goes_on_from_any_ruling(seed, kind):
    play_with_rulings(random_battle(seed), seed, kind)


def test_the_dispatches_go_on_from_any_ruling():
    play_with_rulings(scenarios.load("dispatches", {}), 1, "lone-shako")
