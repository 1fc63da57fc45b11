"""The referee: where the rules get every die and every choice, and report what happened."""

from typing import Any, TypeVar, cast

from lonehand.core.dice import BOTS, Dice, Luck, Roll
from lonehand.core.events import Event
from lonehand.core.questions import Player, Question

A = TypeVar("A")


def showing(faces: list[int], least: int, most: int) -> int:
    count = 0
    for face in faces:
        count += least <= face <= most
    return count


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

    def successes(self, roll: Roll, figure: int, least: int, most: int) -> int:
        """How many of the dice show from `least` to `most`."""
        count = 0
        for _ in range(roll.dice):
            count += least <= self.roll(roll.of(1), figure, (least, most + 1)) <= most
        return count

    def pick(self, purpose: Roll, figure: int, choices: int) -> int:
        """One of so many, counting from 0, on a die with that many sides."""
        if choices == 1:
            return 0
        return self.roll(Roll(purpose.number, purpose.name, 1, choices), figure) - 1

    def ask(self, question: Question[A]) -> A:
        raise NotImplementedError

    def choose(self, question: Question[A]) -> A:
        """Ask, unless there is only one answer."""
        options = question.options()
        return options[0] if len(options) == 1 else self.ask(question)

    def tell(self, event: Event) -> None:
        """Something happened. Telling the same event again amends it, in its first place."""

    def reveal(self) -> None:
        """The secret answers so far may now be known."""

    # What a simulation keeps score of, with no event to build.

    def moves_first(self, side: int, among: list[int]) -> None:
        """The game's first move falls to this side. Those that it could have fallen to are `among`."""

    def acts(self, figure: int) -> None:
        """He does something of his own will, other than fight."""

    def fights(self, figure: int) -> None:
        """He shoots, or takes part in a blow."""

    def falls(self, figure: int, by: int | None) -> None:
        """He is lost to his side, by this figure's hand or by nobody's."""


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

    def successes(self, roll: Roll, figure: int, least: int, most: int) -> int:
        faces: list[int] = []
        self._dice.throw(roll, figure, faces)
        return showing(faces, least, most)

    def ask(self, question: Question[A]) -> A:
        self._luck.seek(self._step, self._asked)
        self._asked += 1
        player = self._players[question.side]
        return cast(A, player.decide(cast(Question[Any], question), self._luck))
