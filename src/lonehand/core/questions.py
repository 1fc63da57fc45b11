"""Questions, which the rules ask, and players, who answer them."""

from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from lonehand.core import names
from lonehand.core.dice import Luck
from lonehand.core.errors import BadInput, Refused

A = TypeVar("A")

TABLE: Final = -1
"""The owner of a question that only the person at the table can answer."""


class Question(Generic[A]):
    """One decision. `name` is stable, because saves hold it.

    `figure` is whom it concerns, and `side` is who answers. A bot that finds `explain` set leaves
    one line in `reason`. The answer to a `secret` question is hidden until the rules reveal it.
    """

    def __init__(self, name: str, figure: int, side: int) -> None:
        self.name = name
        self.figure = figure
        self.side = side
        self.secret = False
        self.explain = False
        self.reason = ""

    def options(self) -> list[A]:
        """Legal answers, the plainest first. `read` may accept more than these."""
        raise NotImplementedError

    def write(self, answer: A) -> str:
        """The answer as a save holds it, and as a person may type it."""
        raise NotImplementedError

    def read(self, text: str) -> A:
        """The validator: the answer that `text` stands for, or `Refused`."""
        try:
            return self.understand(text)
        except BadInput as error:
            raise Refused(error.cause) from None

    def understand(self, text: str) -> A:
        return names.find(text, {self.write(each): each for each in self.options()}, "answer")

    def boldest(self) -> A:
        """What a man would answer who only wants to get at the enemy."""
        return self.options()[0]

    def idlest(self) -> A:
        """What a man would answer who does as little as the rules allow."""
        return self.options()[0]

    def episode(self) -> str:
        """Questions that share an episode, such as one melee, can be handed to a bot together."""
        return ""

    def situation(self) -> int:
        """Tells apart the places where exact odds can meet this question."""
        return 0


class YesOrNo(Question[bool]):
    def options(self) -> list[bool]:
        return [False, True]

    def write(self, answer: bool) -> str:
        return "yes" if answer else "no"


@mypyc_attr(allow_interpreted_subclasses=True)
class Player:
    """A bot. It keeps nothing between questions, so a reloaded game goes on as it would have.

    One that `searches` plays its moves out beforehand, and is far slower than one that does not.
    """

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.plays_for_objectives = False
        self.searches = False

    def heeds_objectives(self, in_squads: bool) -> bool:
        """Does it play for them in such a game?"""
        return self.plays_for_objectives

    def decide(self, question: Question[Any], luck: Luck) -> object:
        """One legal answer to the question."""
        raise NotImplementedError
