"""Small positions, played with chosen dice and chosen answers."""

import random

from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.recording import ROLL_FOR_ME, RollQuestion
from lonehand.files.rulebooks import notes_of, tables_of
from lonehand.files.scenarios import prepare
from lonehand.game.session import Game

TABLES = tables_of("chainmail")


def rulebook(**options):
    return Rulebook(TABLES, notes_of("chainmail").defaults() | options)


def man(name, x, y, kit="sword", troop="heavy foot", **more):
    return {"name": name, "at": [x, y], "kit": kit, "troop": troop, **more}


def column(x, y, radius=1.5):
    return {"kind": "column", "at": [x, y], "radius": radius}


def wall(*points, width=0.5):
    return {"kind": "wall", "line": [list(point) for point in points], "width": width}


def scenario(*men, terrain=(), units=(), size=(60, 40), tables=TABLES, asked=False, **options):
    data = {
        "ruleset": "chainmail",
        "table": {"width": size[0], "depth": size[1]},
        "men": list(men),
        "units": list(units),
        "terrain": list(terrain),
    }
    return prepare("test", data, tables, options, asked)


def bots_play(prepared, kind="fighter", seed=1, **players):
    game = Game.new(prepared, seed, {"all": kind, **players})
    game.run()
    return game


def of(events, name):
    return [event for event in events if event["event"] == name]


class Script:
    """A game in which the test plays every man and rolls every die.

    A roll that `dice` does not give, as {"blow": ["3 4", ...]}, shows its lowest faces; but for
    first move and attacker, the man listed earlier wins. A question that `answers` does not give,
    as {"Ann move": ["charge Bob"]}, gets its idlest answer.
    """

    def __init__(self, prepared, answers=None, dice=None):
        self.game = Game.new(prepared, 1, {"all": "human"}, dice="typed")
        self.answers = {key: list(texts) for key, texts in (answers or {}).items()}
        self.dice = {key: list(texts) for key, texts in (dice or {}).items()}
        self.asked = []
        self.game.run()

    @property
    def arena(self):
        return self.game.view

    def events(self, name):
        return of(self.game.events(), name)

    def label(self):
        question = self.game.question
        return f"{self.arena.men[question.figure].name} {question.name}"

    def to(self, label, turn=1):
        """Play until that question is asked, in that turn or later. Returns the question."""
        while not (self.arena.turn >= turn and self.label() == label):
            self.answer()
            assert not self.game.over, f"never asked: {label}"
        return self.game.question

    def through(self, turn):
        while not self.game.over and self.arena.turn <= turn:
            self.answer()
        return self

    def answer(self):
        question, label = self.game.question, self.label()
        self.asked.append(label)
        if isinstance(question, RollQuestion):
            roll, given = question.roll, self.dice.get(question.roll.name)
            usual = " ".join("1" * roll.dice)
            if roll.name in ("first move", "attacker"):
                usual = str(6 - question.figure)
            elif roll.name == "found weapon":
                usual = "12"
            elif roll.name == "blow" and len(self.asked) > 400:
                usual = ROLL_FOR_ME
            self.game.answer(given.pop(0) if given else usual)
        else:
            given = self.answers.get(label)
            self.game.answer(given.pop(0) if given else question.write(question.idlest()))
        self.game.run()


def answer_at_random(game, chooser: random.Random):
    """One of the choices that the menu offers."""
    game.answer(chooser.choice(game.menu().choices).answer)
    game.run()
