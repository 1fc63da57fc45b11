"""The referee of a game that people play or watch: it records, narrates and pauses.

It lives for one run of one step. A pause throws the run away; the step is later run again from
its checkpoint, with the answers so far and one more.
"""

import re
from collections.abc import Callable
from typing import Any, Final, TypeVar, cast

from lonehand.core.dice import Dice, Luck, Roll
from lonehand.core.errors import Refused
from lonehand.core.events import Event, Reason
from lonehand.core.questions import TABLE, Player, Question
from lonehand.core.referee import Referee, showing

A = TypeVar("A")

HUMAN: Final = "human"
SEED: Final = "seed"
ROLL_FOR_ME: Final = "roll"


class Answer:
    """One choice or roll in the record. `by` is HUMAN, SEED, or a bot's kind."""

    def __init__(self, question: str, figure: int, text: str, by: str, reason: str = "") -> None:
        self.question = question
        self.figure = figure
        self.text = text
        self.by = by
        self.reason = reason


class Pause(Exception):  # noqa: N818 (not an error)
    """Only a human can answer what comes next."""


class Misfit(Exception):  # noqa: N818
    """A recorded answer does not fit the question that the rules now ask."""


class RollQuestion(Question[list[int]]):
    """What did the real dice show? An empty list leaves the roll to the seed."""

    def __init__(self, roll: Roll, figure: int, needs: str, again: bool) -> None:
        super().__init__(f"roll {roll.name}", figure, TABLE)
        self.roll = roll
        self.needs = needs
        self.again = again

    def options(self) -> list[list[int]]:
        return [[]]

    def write(self, answer: list[int]) -> str:
        return " ".join([str(face) for face in answer]) or ROLL_FOR_ME

    def understand(self, text: str) -> list[int]:
        dice, sides = self.roll.dice, self.roll.sides
        if text.strip().lower() == ROLL_FOR_ME:
            return []
        words = [word for word in re.split(r"[\s,+]+", text) if word]
        faces = [int(word) for word in words if re.fullmatch("[0-9]{1,3}", word)]
        if len(words) != dice or len(faces) != dice or min(faces) < 1 or max(faces) > sides:
            wanted = "one number" if dice == 1 else f"{dice} numbers, one for each die,"
            example = " ".join(["3", "1", "2"][:dice])
            raise Refused(f"type {wanted} from 1 to {sides}, such as: {example}.")
        return faces


class RecordingReferee(Referee):
    """Gives the recorded answers first, then fresh ones, until it needs a human.

    `bot_for` is None for a question that a human answers; `typed` says which dice are real.
    """

    def __init__(
        self,
        dice: Dice,
        luck: Luck,
        answers: list[Answer],
        bot_for: Callable[[Question[Any]], Player | None],
        typed: Callable[[Roll, int], bool],
        listener: Callable[[Event], None],
    ) -> None:
        super().__init__(listening=True)
        self.answers = list(answers)
        self.used = 0
        self.waiting: Question[Any] | None = None
        self._dice = dice
        self._luck = luck
        self._bot_for = bot_for
        self._typed = typed
        self._listener = listener
        self._secrets: list[Event] = []
        self._rolled: set[tuple[int, int]] = set()
        self._step = 0
        self._asked = 0

    def start_step(self, turn: int, step: int) -> None:
        self._dice.start_step(turn)
        self._step = step

    def roll(self, roll: Roll, figure: int, thresholds: tuple[int, ...] = ()) -> int:
        needs = f"needing {thresholds[-1]} on the dice" if thresholds else ""
        return sum(self._throw(roll, figure, needs))

    def successes(self, roll: Roll, figure: int, least: int, most: int) -> int:
        needs = f"{least} or more" if most == roll.sides else f"{most} or less"
        faces = self._throw(roll, figure, f"{'each ' if roll.dice > 1 else ''}needing {needs}")
        return showing(faces, least, most)

    def _throw(self, roll: Roll, figure: int, needs: str) -> list[int]:
        seeded: list[int] = []
        self._dice.throw(roll, figure, seeded)
        again = (roll.number, figure) in self._rolled
        self._rolled.add((roll.number, figure))
        question = RollQuestion(roll, figure, needs, again)
        if self.used == len(self.answers):
            if self._typed(roll, figure):
                self.waiting = question
                raise Pause
            self.answers.append(Answer(question.name, figure, ROLL_FOR_ME, SEED))
        self.faces = self._recorded(question)
        if not self.faces:
            self.faces = seeded
            self.answers[self.used - 1] = Answer(
                question.name, figure, question.write(seeded), SEED
            )
        return self.faces

    def ask(self, question: Question[A]) -> A:
        self._luck.seek(self._step, self._asked)
        self._asked += 1
        if self.used == len(self.answers):
            self.answers.append(self._from_bot(question))
        answer = self._recorded(question)
        record = self.answers[self.used - 1]
        if record.reason:
            reason = Reason(question.figure, record.by, question.name, record.reason)
            if question.secret:
                self._secrets.append(reason)
            else:
                self.tell(reason)
        return answer

    def tell(self, event: Event) -> None:
        self._listener(event)

    def reveal(self) -> None:
        for event in self._secrets:
            self.tell(event)
        self._secrets = []

    def _from_bot(self, question: Question[A]) -> Answer:
        bot = self._bot_for(question)
        if bot is None:
            self.waiting = question
            raise Pause
        question.explain = True
        text = question.write(cast(A, bot.decide(question, self._luck)))
        return Answer(question.name, question.figure, text, bot.kind, question.reason)

    def _recorded(self, question: Question[A]) -> A:
        record = self.answers[self.used]
        if record.question != question.name or record.figure != question.figure:
            raise Misfit(f'"{record.question}" was answered, but "{question.name}" is asked')
        try:
            answer = question.read(record.text)
        except Refused as refusal:
            raise Misfit(f'"{record.text}" does not answer "{question.name}": {refusal}') from None
        self.used += 1
        return answer
