"""The tactician knows no more than a player would. Each test also catches a bot that peeks."""

from functools import partial

import pytest

from lonehand import catalog
from lonehand.chainmail.rolls import BLOW
from lonehand.core.dice import BOTS, Dice, Luck
from lonehand.core.questions import Player
from lonehand.core.recording import RecordingReferee

from support.arenas import column, man, scenario

BOT = catalog.bots(catalog.ruleset("chainmail"))
TOM = 2
"""He is asked last, so the others' secret answers have been given."""
ARCHERS = scenario(
    man("Ann", 13, 5, "longbow, dagger, leather", "armored foot"),
    man("Bob", 46, 12, "sword, chain", "armored foot"),
    man("Tom", 25, 5, "longbow, sword, plate", "armored foot"),
    terrain=[column(20, 20)],
    size=(50, 30),
)


class Told(Player):
    """He gives these answers in turn, and `then` a bot takes over."""

    def __init__(self, *answers, then=BOT["fighter"]):
        super().__init__("told")
        self.answers = list(answers)
        self.then = then

    def decide(self, question, luck):
        if self.answers:
            return question.read(self.answers.pop(0))
        return self.then.decide(question, luck)


class Peeker(Player):
    """His reason is what he can `see`."""

    def __init__(self, see):
        super().__init__("peeker")
        self.see = see

    def decide(self, question, luck):
        answer = BOT["fighter"].decide(question, luck)
        question.reason = str(self.see())
        return answer


class Table:
    """A game whose dice can be changed while the bots' own luck stays as it is."""

    def __init__(self, *answers, dice=1):
        self.state = ARCHERS.scenario.start(1)
        self.dice = Dice(dice)
        self.players = [Told(*answers), BOT["fighter"], BOT["fighter"]]
        self.referee = None

    def step(self):
        self.referee = RecordingReferee(
            self.dice, Luck(1, BOTS), [], lambda question: self.players[question.side],
            lambda *_: False, lambda _: None,
        )  # fmt: skip
        ARCHERS.ruleset.sequence.step(self.state, self.referee)

    def decision(self, bot, name):
        """Tom's next answer to such a question. Its reason holds the results of his trials."""
        self.players[TOM] = bot if name == "move" else Told("stand shoot", then=bot)
        while True:
            assert not self.state.over
            self.step()
            for answer in self.referee.answers:
                if (answer.figure, answer.question) == (TOM, name):
                    return answer.text, answer.reason


def the_dice(table):
    return [table.dice.throw(BLOW, TOM) for _ in range(4)]


def the_answers(table):
    return [answer.text for answer in table.referee.answers]


def decisions(tables, name, see=None):
    return {
        table.decision(Peeker(partial(see, table)) if see else BOT["tactician"], name)
        for table in tables
    }


def with_other_dice():
    return [Table("advance Tom by 1", dice=seed) for seed in (1, 2, 3)]


@pytest.mark.parametrize("name", ["move", "shot"])
def test_other_dice_to_come_leave_his_decision_as_it_was(name):
    ((_, reason),) = decisions(with_other_dice(), name)
    assert "trials" in reason
    assert len(decisions(with_other_dice(), name, the_dice)) == 3


@pytest.mark.parametrize(
    ("name", "secrets"),
    [
        ("move", [["advance Tom"], ["advance Tom by 1"], ["stand shoot"]]),
        ("shot", [["advance Tom by 1", "longbow at #2"], ["advance Tom by 1", "hold"]]),
    ],
)
def test_a_rival_s_secret_answer_leaves_his_decision_as_it_was(name, secrets):
    ((_, reason),) = decisions([Table(*each) for each in secrets], name)
    assert "trials" in reason
    assert len(decisions([Table(*each) for each in secrets], name, the_answers)) == len(secrets)


def test_he_does_not_know_that_a_rival_has_moved_in_order_to_shoot():
    """Her only shot is so poor that a `fighter` takes it only if sworn to."""

    def tables():
        return [Table("advance Tom by 1 shoot"), Table("advance Tom by 1")]

    ((_, reason),) = decisions(tables(), "shot")
    assert "trials" in reason
    assert len(decisions(tables(), "shot", lambda at: at.state.men[0].sworn_to_shoot)) == 2
