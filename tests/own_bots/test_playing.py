"""A user's bot in its seat: what it is shown, and that a seed gives it the same game everywhere."""

import dataclasses
from pathlib import Path

import pytest

import lonehand
from lonehand.files.scenarios import load
from lonehand.game.own_bots.entering import entered
from lonehand.game.session import Game

from support.simulations import games_of, rows_in

EXAMPLE = Path(__file__).parents[2] / "examples" / "mybot.py"
SMALL_CASES = pytest.mark.parametrize("name", ["duel", "dragoon-at-the-wood"])


class Moody:
    """It remembers how often it has been asked, and tosses a coin."""

    def __init__(self):
        self.asked = 0

    def decide(self, situation):
        self.asked += 1
        if self.asked % 3 == 0 and situation.random.random() < 0.7:
            return situation.random.choice(situation.choices)
        return situation.ask("rush")


def situations(name, bot=lambda situation: situation.ask("rush"), steps=1, seed=1, **players):
    seen = []

    def watched(situation):
        seen.append(situation)
        return bot(situation)

    game = Game.new(load(name, {}), seed, {"all": entered(watched), **players})
    while not game.over and (game.view.steps < steps or not seen):
        game.advance("step")
    return seen


def test_the_example_is_short_and_makes_for_the_objective_and_beats_men_who_stand_still():
    assert len(EXAMPLE.read_text().splitlines()) <= 30
    side = load("ford", {}).scenario.start(0).sides()[0]
    game = Game.new(load("ford", {}), 1, {"all": "idle", side: entered(EXAMPLE)})
    game.run()
    answers = [each.answer for stretch in game.record.stretches for each in stretch.answers]
    assert f"go {game.markers()[0].label}" in answers
    assert game.events()[-1]["winner"] == side


@SMALL_CASES
@pytest.mark.parametrize("kind", ["random", "tactician-quick", None])
def test_a_bot_that_repeats_a_built_in_one_plays_its_games(name, kind):
    kind = kind or load(name, {}).ruleset.default_bot

    def parrot(situation):
        situation.random.random()
        situation.ask("random")
        return situation.ask(kind)

    his, ours = (
        lonehand.simulate(name, 2, seed=1, workers=1, players={"all": bot})
        for bot in (parrot, kind)
    )
    assert (his.digest, his.errors) == (ours.digest, 0)
    assert set(his.players.values()) == {"parrot()"}


@SMALL_CASES
def test_a_bot_with_a_memory_plays_each_seed_as_it_did_in_the_simulation(name, tmp_path):
    players = {"all": Moody()}
    lonehand.simulate(name, 4, seed=1, workers=1, players=players, csv=tmp_path / "games.csv")
    for row in rows_in(tmp_path / "games.csv"):
        game = Game.new(load(name, {}), int(row["seed"]), {"all": entered(players["all"])})
        game.run()
        assert (game.view.steps, game.view.reason) == (int(row["steps"]), row["reason"])
    assert players["all"].asked == 0


def test_several_workers_play_the_same_games_with_an_object_and_with_a_file(tmp_path):
    (tmp_path / "his_kinds.py").write_text("KINDS = ['rush', 'random']")
    (tmp_path / "bot.py").write_text(
        "from his_kinds import KINDS\nseen = []\n"
        "def fickle(s):\n    seen.append(s.turn)\n    return s.ask(KINDS[len(seen) % 3 == 0])"
    )
    order = {"players": {"all": Moody()}, "compare": [f"player all={tmp_path}/bot.py:fickle"]}
    one, two = (lonehand.simulate("duel", 8, seed=1, workers=n, **order) for n in (1, 2))
    assert games_of(one) == games_of(two)
    assert one.variants[0].changed


def test_the_situation_is_plain_read_only_data():
    first = situations("ford")[0]
    prepared = load("ford", {})
    assert (first.ruleset, first.question, first.turn) == ("shako", "who acts", 1)
    assert (first.width, first.depth) == (prepared.table.width, prepared.table.depth)
    assert first.figure.side == first.side not in {each.side for each in first.enemies}
    pieces = prepared.scenario.start(1).pieces()
    assert [(man.x, man.y) for man in first.figures] == [(man.x, man.y) for man in pieces]
    assert first.goals == first.objectives != ()
    for thing in (first, first.figure, first.choices[0], first.goals[0]):
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(thing, dataclasses.fields(thing)[0].name, 0)
    with pytest.raises(RuntimeError, match="has been answered"):
        first.ask("rush")


@SMALL_CASES
def test_the_choices_have_the_words_of_the_menu(name):
    worded = []

    def reader(situation):
        worded.append((situation.prompt, {each.answer: each.label for each in situation.choices}))
        return situation.ask("rush")

    seen = situations(name, reader, steps=8)
    game = Game.new(load(name, {}), 1, {"all": "human"})
    game.run()
    assert worded[0][0] == game.menu().prompt
    assert worded[0][1].items() <= {each.answer: each.label for each in game.menu().choices}.items()
    assert len(seen) > 1
    assert all(all(labels.values()) for _, labels in worded)


def test_it_is_not_shown_an_order_that_is_still_secret():
    first = load("duel", {}).scenario.start(1).sides()[0]
    bold, idle = (situations("duel", **{first: kind})[0] for kind in ("rush", "idle"))
    assert (bold.question, bold.turn, bold.figure.id) == ("move", 1, 1)
    assert bold == idle


def test_it_may_answer_as_a_person_types():
    def edging(situation):
        return f"advance {situation.enemies[0].name.lower()} by 2"

    game = Game.new(load("duel", {}), 1, {"all": entered(edging)})
    while game.view.turn < 2:
        game.advance("step")
    moves = [each["distance"] for each in game.events() if each["event"] == "move"]
    assert moves[:2] == pytest.approx([2, 2])
