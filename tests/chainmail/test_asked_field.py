"""Whole games on a real table, of which the program knows nothing but what it is told."""

import json
import random

import pytest

from lonehand.core.old_questions import TableQuestion
from lonehand.game.replay import check
from lonehand.game.session import Game

from support.arenas import man, of, scenario
from support.invariants import check_state

NEWCOMERS = ["Dan; longbowman; longbow, sword; reports", "Eve; armored foot; mace, plate; reports"]


def table_game(seed, path):
    men = (
        man("Ann", 0, 0, "sword, hand axe"),
        man("Bob", 0, 0, "longbow"),
        man("Cal", 0, 0, "spear, dagger"),
    )
    game = Game.new(scenario(*men, asked=True), seed, {}, save=path)
    game.run()
    chance, waiting, asked = random.Random(seed), list(NEWCOMERS), []
    while not game.over:
        question = game.question
        assert isinstance(question, TableQuestion)
        asked.append(question.name)
        if question.name == "newcomer" and game.view.turn == 2 and waiting:
            game.answer(waiting.pop(0))
        else:
            choices = game.menu().choices
            quiet = game.view.turn == 1 and question.name != "nearest enemy"
            game.answer(choices[0].answer if quiet else chance.choice(choices).answer)
        game.run()
    check_state(game.prepared, game.view)
    return game, asked


@pytest.mark.parametrize("seed", range(8))
def test_a_whole_game_needs_no_coordinate_and_takes_men_in_mid_game(seed, tmp_path):
    game, _ = table_game(seed, tmp_path / "game.jsonl")
    events = game.events()
    assert [each["figure"] for each in of(events, "joins")] == [3, 4]
    assert len(of(events, "removed")) >= 4
    assert of(events, "move") == []
    assert {figure["x"] for figure in events[0]["figures"]} == {None}
    assert '"spot": {' not in json.dumps(game.record.stretches[-1].snapshot)
    check(game.record)
    assert Game.resume(tmp_path / "game.jsonl").events() == events


def test_men_who_only_report_are_never_given_orders_and_every_exchange_comes_up(tmp_path):
    asked = set()
    for seed in range(25):
        game, names = table_game(seed, tmp_path / f"{seed}.jsonl")
        asked |= set(names)
        answers = [each for stretch in game.record.stretches for each in stretch.answers]
        assert not [
            each for each in answers if each.figure >= 3 and each.question in ("move", "shot")
        ]
    assert asked >= {
        "can charge",
        "nearest enemy",
        "reached",
        "quarter",
        "line up",
        "closest",
        "ran on",
        "victor",
        "shot dead",
        "how far",
    }
