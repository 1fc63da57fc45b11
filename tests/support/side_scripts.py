"""A small battle, played with chosen orders, dice and answers."""

import pytest

from lonehand.chainmail.battle.orders import SideMoveQuestion
from lonehand.core.errors import Refused

from support.arenas import Script
from support.invariants import check_state

MOST_QUESTIONS = 300


class SideScript(Script):
    """`red` and `blue` are those sides' orders, one text for each turn. The rest stand.

    A side's move is labelled "Red move", and the second half of a man's "Ann move". Unless the dice
    say otherwise, the side listed earlier wins the first move and takes it, and morale holds.
    """

    def __init__(self, prepared, red=(), blue=(), answers=None, dice=None):
        super().__init__(prepared, answers, dice)
        self.orders = {
            (f"{side} move", turn): text
            for side, texts in (("Red", red), ("Blue", blue))
            for turn, text in enumerate(texts, 1)
        }

    def label(self):
        question = self.game.question
        if isinstance(question, SideMoveQuestion) and question.man.share == 1.0:
            return f"{self.arena.sides()[question.side]} move"
        return super().label()

    def answer(self):
        assert len(self.asked) < MOST_QUESTIONS, self.asked[-6:]
        question, label = self.game.question, self.label()
        name = getattr(question, "roll", question).name
        if name == "first move" and not self.dice.get(name):
            self.dice[name] = [str(6 - self.arena.men[question.figure].side)]
        elif name == "morale" and not self.dice.get(name):
            self.dice[name] = ["6 6"]
        elif name == "move first" and not self.answers.get(label):
            self.answers[label] = ["first"]
        elif name == "move" and not self.answers.get(label):
            usual = "rest: stand" if isinstance(question, SideMoveQuestion) else "stand"
            self.answers[label] = [self.orders.pop((label, self.arena.turn), "") or usual]
        super().answer()

    def at(self, label, turn=1):
        self.to(label, turn)
        return self

    def until(self, name, count=1):
        """Play until there have been so many such events. Returns them."""
        while len(self.events(name)) < count:
            assert not self.game.over, f"no {name}"
            self.answer()
        return self.events(name)[:count]

    def through(self, turn):
        super().through(turn)
        check_state(self.game.prepared, self.arena)
        return self

    def order(self, text):
        self.game.answer(text)
        self.game.run()
        return self

    def refusal(self, text):
        with pytest.raises(Refused) as refused:
            self.game.answer(text)
        return str(refused.value)

    def man(self, name):
        return next(man for man in self.arena.men if man.name == name)

    def place(self, name):
        spot = self.arena.field.spot(self.man(name))
        return pytest.approx((spot.x, spot.y), abs=0.01)

    def x(self, name):
        return self.arena.field.spot(self.man(name)).x

    def names(self, events, *keys):
        """For each event, the men under these keys: "Ann Bob"."""
        men = self.arena.men
        return [" ".join(men[event[key]].name for key in keys or ["figure"]) for event in events]

    def melees(self):
        """Each that has opened, as attacker and defender."""
        return self.names(self.events("melee"), "attacker", "defender")

    def blows(self, count):
        """The first so many, as striker and target."""
        return self.names(self.until("blow", count), "figure", "target")

    def can_charge(self):
        return [way.foe.name for way in self.game.question.charges]

    def shots(self):
        """Those on offer."""
        return self.game.question.shots


def added(event):
    return sum(modifier["value"] for modifier in event["modifiers"])
