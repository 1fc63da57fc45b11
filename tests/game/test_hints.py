"""Hints, and how a game with a tactician in it is told."""

import pytest

from lonehand import catalog
from lonehand.core.errors import Refused
from lonehand.core.questions import Player
from lonehand.core.wording import capital
from lonehand.files.scenarios import load
from lonehand.game.hints import hint_for
from lonehand.game.replay import check
from lonehand.game.session import Game

from support.commands import lonehand

SMALL_CASES = pytest.mark.parametrize("name", ["duel", "dragoon-at-the-wood"])


def begun(name, kind="human", **more):
    game = Game.new(load(name, {}), 1, {"all": kind}, **more)
    game.advance("step")
    return game


def choices_made(game):
    answers = [each for stretch in game.record.stretches for each in stretch.answers]
    return [(each.answer, each.reason) for each in answers if not each.is_roll()]


@SMALL_CASES
@pytest.mark.parametrize("kind", ["tactician-quick", "random"])
def test_a_hint_is_what_the_bot_does_in_that_seat_and_changes_nothing(
    name, kind, tmp_path, monkeypatch
):
    """These are quicker than the real adviser, and `random` shows that the luck is the same."""
    monkeypatch.setattr(catalog, "TACTICIAN", kind)
    game, hints = begun(name, save=tmp_path / "game.jsonl"), []
    for _ in range(3):
        game.run()
        before = game.save.path.read_bytes(), game.menu(), game.question
        hints.append(hint_for(game))
        assert (game.save.path.read_bytes(), game.menu(), game.question) == before
        assert hints[-1].label
        game.answer(hints[-1].answer)
    bots = begun(name, kind)
    while len(choices_made(bots)) < len(hints):
        bots.advance("step")
    made = [(answer, capital(reason)) for answer, reason in choices_made(bots)[:3]]
    assert made == [(each.answer, each.reason) for each in hints]


def test_a_hint_is_the_same_twice_and_whatever_was_ordered_in_secret(monkeypatch):
    monkeypatch.setattr(catalog, "TACTICIAN", "tactician-quick")
    hints = []
    for choice in (0, -1):
        game = begun("duel")
        game.run()
        game.answer(game.menu().choices[choice].answer)
        game.run()
        assert game.question.secret
        hints += [hint_for(game), hint_for(game)]
    assert hints == [hints[0]] * 4


@SMALL_CASES
def test_advice_that_the_menu_lacks_is_put_into_words_and_drawn(name, monkeypatch):
    game = begun(name)
    game.run()
    while game.question.name not in ("move", "action"):
        game.answer(game.question.write(game.question.boldest()))
        game.run()
    ruleset = game.prepared.ruleset
    man = ruleset.figures(game.view)[game.question.figure]
    foe = next(each for each in ruleset.figures(game.view) if each.side != man.side)
    point = (man.x + (foe.x - man.x) / 10, man.y + (foe.y - man.y) / 10)

    class Stepper(Player):
        def decide(self, question, luck):
            return question.read(f"go {point[0]:.3f} {point[1]:.3f}")

    monkeypatch.setattr(catalog, "bots", lambda _: {"tactician": Stepper("tactician")})
    hint = hint_for(game)
    assert hint.answer not in [each.answer for each in game.menu().choices]
    assert hint.label.startswith(("Move ", f"Make for ({point[0]:.0f}, {point[1]:.0f}). "))
    ghost = ruleset.desk.offer(game.question, game.view, hint.answer).ghosts[0]
    assert ghost.way[-1] == pytest.approx(point, abs=0.01)


@pytest.mark.parametrize(
    ("name", "more", "why"),
    [
        ("dragoon-at-the-wood", {"dice": "typed"}, "a roll of the dice"),
        ("ford", {"deploy": True}, "deploying"),
    ],
)
def test_there_is_no_hint_where_there_is_nothing_to_decide(name, more, why):
    game = begun(name, **more)
    game.run()
    while game.can_hand_over():
        game.answer(game.menu().choices[0].answer)
        game.run()
    with pytest.raises(Refused, match=why):
        hint_for(game)


def test_there_is_none_at_a_real_table():
    game = Game.new(load("duel", {}, asked=True), 1, {"all": "human"})
    with pytest.raises(Refused, match="real table"):
        hint_for(game)


def test_at_the_prompt_enter_takes_the_advice(tmp_path):
    path, game = tmp_path / "game.jsonl", begun("dragoon-at-the-wood")
    game.run()
    hint = hint_for(game)
    arguments = [
        "play",
        "dragoon-at-the-wood",
        "--seed",
        1,
        "--player",
        "all=human",
        "--save",
        path,
    ]
    shown = lonehand(*arguments, typed="\nhint\n\n\n").stdout
    assert f"{hint.label}\n" in shown.partition("The tactician's advice: ")[2]
    assert hint.reason in shown
    assert shown.count("No: the choices are") == 2
    game.answer(hint.answer)
    game.run()
    assert Game.resume(path).record.last_answer() == game.record.last_answer() == hint.answer


@SMALL_CASES
def test_a_bot_that_searches_thinks_once_though_it_is_watched_step_by_step(name, monkeypatch):
    class Thinker(Player):
        asked = 0

        def decide(self, question, luck):
            self.asked += 1
            question.reason = "Forward."
            return question.boldest()

    thinker = Thinker("tactician")
    thinker.searches = True
    monkeypatch.setattr(catalog, "bots", lambda _: {"tactician": thinker})
    game = begun(name, "tactician")
    while not game.over and thinker.asked < 10:
        game.advance("step")
    assert thinker.asked == len(choices_made(game)) > 2


@pytest.mark.parametrize(
    ("kinds", "said"),
    [
        (["human", "lone-shako"], ["The bot lone-shako does not play for objectives."]),
        (["rush", "idle"], ["The bots rush and idle do not play for objectives."]),
        (["tactician", "rush"], ["The bot rush does not play for objectives."]),
        (["human", "tactician-quick"], []),
        ([None, "tactician"], []),
    ],
)
def test_the_briefing_names_only_the_seated_bots_that_ignore_objectives(kinds, said):
    prepared = load("ford", {})
    seats = zip(prepared.scenario.start(1).sides(), kinds, strict=True)
    game = Game.new(prepared, 1, {side: kind for side, kind in seats if kind}, auto=False)
    lines = [each["text"] for each in game.events() if "for objectives" in each["text"]]
    assert lines == [f"{each} The tactician does." for each in said]
    check(game.record)
