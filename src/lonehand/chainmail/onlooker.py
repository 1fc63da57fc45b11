"""A referee for trying a move out."""

from typing import TypeVar

from lonehand.chainmail.field import Shot
from lonehand.chainmail.missiles import ShotQuestion
from lonehand.core.events import Event, Move
from lonehand.core.questions import Question
from lonehand.core.referee import Referee

A = TypeVar("A")


class Onlooker(Referee):
    """All hold their fire, and nothing is picked up. `passing` are the shots that they had (4.8)."""

    def __init__(self) -> None:
        super().__init__(listening=True)
        self.moves: list[Move] = []
        self.passing: list[Shot] = []
        self.reaches_arms = False

    def ask(self, question: Question[A]) -> A:
        self._note(question)
        return question.idlest()

    def _note(self, question: object) -> None:
        if isinstance(question, ShotQuestion):
            self.passing += question.shots
        else:
            self.reaches_arms = True

    def tell(self, event: Event) -> None:
        if isinstance(event, Move):
            self.moves.append(event)
