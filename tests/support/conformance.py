"""What every ruleset must do. tests/test_conformance.py puts each built-in scenario through it."""

import math
import random

from lonehand import catalog
from lonehand.core.referee import BatchReferee
from lonehand.game.replay import check
from lonehand.game.saves import read_save
from lonehand.game.session import Game

from support.arenas import answer_at_random
from support.invariants import SLACK, check_state

MOST_STEPS = 20_000
MOST_QUESTIONS = 45
"""Each question reads the whole game again, so a long game is followed only so far."""


def random_options(notes, chance):
    return {
        option.name: chance.choice(option.choices or [True, False])
        for option in notes.options
        if option.choices or isinstance(option.default, bool)
    }


def random_play_keeps_the_invariants_and_ends(prepared, seed):
    ruleset, state = prepared.ruleset, prepared.scenario.start(seed)
    referee = BatchReferee(seed, [catalog.bots(ruleset)["random"]] * len(state.sides()))
    while not state.over:
        before, snapshot = state, ruleset.snapshot(state)
        state = state.clone()
        assert ruleset.snapshot(state) == snapshot
        ruleset.sequence.step(state, referee)
        assert ruleset.snapshot(before) == snapshot, "a step changed the state it was cloned from"
        check_state(prepared, state)
        assert state.steps < MOST_STEPS
    assert state.reason
    assert state.winner is None or state.in_play(state.winner)


def a_recorded_game_is_the_batch_game(prepared, seed, kind, steps=None):
    """A recorded game also puts each of the bot's answers through its question's validator.

    A slow bot is followed for only so many `steps`, or as many more as it takes to be asked.
    """
    ruleset, game = prepared.ruleset, Game.new(prepared, seed, {"all": kind})
    while not game.over and not (steps and game.view.steps >= steps and has_answered(game, kind)):
        game.advance("step" if steps else "turn")
    state = prepared.scenario.start(seed)
    referee = BatchReferee(seed, [catalog.bots(ruleset)[kind]] * len(state.sides()))
    ruleset.sequence.play_out(state, referee, game.view.steps)
    assert ruleset.snapshot(state) == ruleset.snapshot(game.view)
    the_events_tell_the_whole_game(game)


def has_answered(game, kind):
    return any(each.by == kind for stretch in game.record.stretches for each in stretch.answers)


def the_events_tell_the_whole_game(game):
    events = game.events()
    assert (events[0]["event"], events[-1]["event"] == "end") == ("start", game.over)
    places = {each["id"]: (each["x"], each["y"], each["radius"]) for each in events[0]["figures"]}
    for event in events:
        assert event["text"].strip()
        assert ("rule" in event) == ("evidence" in event)
        assert not event.get("unfinished")
        for roll in event.get("throws", [event] if "modifiers" in event else []):
            added = sum(each["value"] for each in roll["modifiers"])
            assert roll["total"] == sum(roll["dice"]) + added
        if event["event"] == "removed":
            del places[event["figure"]]
        elif event["event"] == "move":
            radius = places.pop(event["figure"])[2]
            for x, y, other in places.values():
                assert math.dist((x, y), (event["x"], event["y"])) >= radius + other - SLACK
            places[event["figure"]] = (event["x"], event["y"], radius)
    standing = [each for each in game.prepared.ruleset.figures(game.view) if each.in_play]
    assert places == {each.id: (each.x, each.y, each.radius) for each in standing}


def reloading_at_every_question_equals_a_straight_run(prepared, seed, path):
    def begin(save):
        sides = prepared.scenario.start(seed).sides()
        game = Game.new(
            prepared, seed, {"all": "random", sides[0]: "human"}, dice="mine", save=save
        )
        game.run()
        return game

    straight, reloaded = begin(False), begin(path)
    chances, questions = (random.Random(seed), random.Random(seed)), 0
    while not straight.over and questions < MOST_QUESTIONS:
        reloaded = Game.resume(path)
        reloaded.run()
        assert reloaded.menu() == straight.menu()
        assert reloaded.notices == []
        answer_at_random(straight, chances[0])
        answer_at_random(reloaded, chances[1])
        questions += 1
    assert questions > 0
    assert Game.resume(path).events() == straight.events()
    assert reloaded.record.stretches[-1] == straight.record.stretches[-1]
    check(read_save(path)[0])


def undo_restores_everything_and_rolls_the_same_dice(prepared, seed):
    game, chance = Game.new(prepared, seed, {"all": "human"}), random.Random(seed)
    game.run()

    def seen():
        return game.events(), prepared.ruleset.snapshot(game.view), game.over or game.menu()

    while not game.over and game.record.undos < MOST_QUESTIONS:
        before, answer = seen(), chance.choice(game.menu().choices).answer
        game.answer(answer)
        game.run()
        after = seen()
        game.undo()
        game.run()
        assert seen() == before
        game.answer(answer)
        game.run()
        assert seen() == after
    check(game.record)
