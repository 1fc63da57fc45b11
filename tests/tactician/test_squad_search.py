"""The squad tactician's search is fair and repeatable, and its answers are legal on any table."""

import copy

import pytest

from lonehand import catalog
from lonehand.core.dice import BOTS, Dice, Luck
from lonehand.core.recording import RecordingReferee
from lonehand.files.scenarios import load
from lonehand.game.session import Game

from support import conformance
from support.battles import TABLES, Play, figure, scenario
from support.random_battles import random_battle
from support.squad_tactician import (
    BOTS_BY_KIND,
    DEEP,
    MUSKET,
    QUICK,
    SOUND,
    SWORD,
    advice,
    position,
    share_won,
)

compiled_only = pytest.mark.skipif(not catalog.is_compiled(), reason="minutes, interpreted")


def a_close_call():
    blue = [figure("Abe", 1000, 1000, MUSKET)]
    red = [figure("Rex", 1100, 1000, SWORD), figure("Roy", 1000, 850, MUSKET)]
    return position(blue, red).activate("Abe", 1)


def test_the_dice_to_come_change_what_happens_but_not_what_he_decides():
    play, decided, rolled = a_close_call(), set(), set()
    for seed in range(3):
        referee = RecordingReferee(
            Dice(seed),
            Luck(1, BOTS),
            [],
            lambda _: BOTS_BY_KIND[SOUND],
            lambda *_: False,
            lambda _: None,
        )
        play.game.prepared.ruleset.sequence.step(play.game.checkpoint.state.clone(), referee)
        choice, *dice = referee.answers
        decided.add((choice.text, choice.reason))
        rolled.add(tuple(each.text for each in dice))
    ((_, reason),) = decided
    assert "played out" in reason
    assert len(rolled) > 1


def test_trials_leave_the_game_as_it_was_and_a_reason_changes_no_choice():
    play = a_close_call()
    ruleset, battle = play.game.prepared.ruleset, play.game.question.battle
    before = ruleset.snapshot(battle)
    answer, reason = advice(play, SOUND)
    assert "played out" in reason
    assert advice(play, SOUND, explain=False) == (answer, "")
    assert ruleset.snapshot(battle) == before


@compiled_only
def test_each_strength_plays_a_close_call_out_more_often_than_the_one_below():
    reasons = [advice(a_close_call(), kind)[1] for kind in (QUICK, SOUND, DEEP)]
    trials = [int(each.partition("played out ")[2].partition(" ")[0] or 0) for each in reasons]
    assert 0 == trials[0] < trials[1] < trials[2]


@pytest.mark.parametrize("seed", range(40, 70 if catalog.is_compiled() else 44))
def test_he_plays_a_random_table_alike_with_and_without_a_record(seed):
    steps = 150 if catalog.is_compiled() else 30
    conformance.a_recorded_game_is_the_batch_game(random_battle(seed), seed, QUICK, steps)


@compiled_only
@pytest.mark.parametrize("seed", range(70, 78))
def test_he_searches_a_random_table_alike_with_and_without_a_record(seed):
    conformance.a_recorded_game_is_the_batch_game(random_battle(seed), seed, SOUND, 40)


@pytest.mark.parametrize("dice", [1, 2, 5])
def test_he_plays_by_house_rules_that_change_the_dice(dice):
    tables = copy.deepcopy(TABLES)
    tables["numbers"]["most_activation_dice"]["value"] = dice
    blue, red = figure("Abe", 200, 300, SWORD, count=2), figure("Rex", 200, 100, MUSKET)
    prepared = scenario([blue], [red], size=(400, 400), tables=tables)
    game = Game.new(prepared, 1, {"Blue": QUICK, "Red": "idle"})
    game.run()
    assert game.events()[-1]["winner"] == "Blue"


def test_at_a_real_table_he_leaves_the_turn_to_lone_shako_and_says_so():
    blue, red = figure("Abe", 200, 300, SWORD), figure("Rex", 200, 100, MUSKET)
    hold = {"kind": "hold", "name": "the mill", "at": [500, 500], "radius": 40, "turns": 3}
    play = Play(scenario([blue], [red], asked=True, more={"objectives": [hold]}), Blue=SOUND)
    assert play.last("briefing")["text"] == "The bot tactician does not play for objectives."
    assert "Lone Shako plays this turn" in play.last("reason")["text"]


def test_every_choice_has_its_reason():
    game = Game.new(load("dispatches", {}), 1, {"all": QUICK})
    while game.view.turn < 3:
        game.advance()
    answers = [each for stretch in game.record.stretches for each in stretch.answers]
    choices = [each for each in answers if each.by == QUICK]
    assert len(choices) > 20
    assert all(each.reason.endswith(".") for each in choices)


@compiled_only
@pytest.mark.parametrize("name", ["patrol", "ford", "dispatches"])
def test_even_the_quick_strength_beats_lone_shako(name):
    assert share_won(load(name, {}), QUICK, "lone-shako", pairs=10) >= 0.7
