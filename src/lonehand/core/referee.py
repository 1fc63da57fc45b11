"""The referee: where the rules get every die and every choice, and report what happened."""

from typing import Any, TypeVar, cast

from lonehand.core.dice import BOTS, Dice, Luck, Roll
from lonehand.core.events import Event
from lonehand.core.questions import Player, Question

A = TypeVar("A")


class Referee:
    """Rules build an event only if the referee is `listening`; `faces` then holds the last roll."""

    def __init__(self, listening: bool) -> None:
        self.listening = listening
        self.faces: list[int] = []

    def start_step(self, turn: int, step: int) -> None:
        """A step begins."""

    def roll(self, roll: Roll, figure: int, thresholds: tuple[int, ...] = ()) -> int:
        """The total of the dice.

        `thresholds` are the totals, in rising order, at which the outcome changes. Exact odds
        branch on those alone; without them, every total is an outcome.
        """
        raise NotImplementedError

    def ask(self, question: Question[A]) -> A:
        raise NotImplementedError

    def choose(self, question: Question[A]) -> A:
        """Ask, unless there is only one answer."""
        options = question.options()
        return options[0] if len(options) == 1 else self.ask(question)

    def tell(self, event: Event) -> None:
        """Something happened."""

    def reveal(self) -> None:
        """The secret answers so far may now be known."""


class BatchReferee(Referee):
    """Bots on all sides, and no record: the referee of mass simulation."""

    def __init__(self, seed: int, players: list[Player]) -> None:
        super().__init__(listening=False)
        self._dice = Dice(seed)
        self._luck = Luck(seed, BOTS)
        self._players = players
        self._step = 0
        self._asked = 0

    def start_step(self, turn: int, step: int) -> None:
        self._dice.start_step(turn)
        self._step = step
        self._asked = 0

    def roll(self, roll: Roll, figure: int, thresholds: tuple[int, ...] = ()) -> int:
        return self._dice.throw(roll, figure)

    def ask(self, question: Question[A]) -> A:
        self._luck.seek(self._step, self._asked)
        self._asked += 1
        player = self._players[question.side]
        return cast(A, player.decide(cast(Question[Any], question), self._luck))
