"""All that a user's bot is shown. Each name here without an underscore is kept for good."""

from dataclasses import dataclass, field
from random import Random
from typing import Protocol


class Asking(Protocol):
    """What is worked out only if he wants it, and only while the question waits."""

    def label(self, answer: str) -> str: ...

    def prompt(self) -> str: ...

    def random(self) -> Random: ...

    def ask(self, kind: str) -> str: ...


@dataclass(frozen=True, slots=True)
class Choice:
    answer: str
    _asking: Asking = field(repr=False, compare=False)

    @property
    def label(self) -> str:
        return self._asking.label(self.answer)


@dataclass(frozen=True, slots=True)
class Figure:
    id: int
    name: str
    side: str
    profile: str
    status: str
    in_play: bool
    x: float
    y: float
    radius: float


@dataclass(frozen=True, slots=True)
class Place:
    name: str
    x: float
    y: float
    radius: float


@dataclass(frozen=True, slots=True)
class Situation:
    ruleset: str
    question: str
    turn: int
    side: str
    figure: Figure
    choices: tuple[Choice, ...]
    figures: tuple[Figure, ...]
    objectives: tuple[Place, ...]
    goals: tuple[Place, ...]
    width: float
    depth: float
    _asking: Asking = field(repr=False, compare=False)

    @property
    def enemies(self) -> tuple[Figure, ...]:
        return tuple(each for each in self.figures if each.in_play and each.side != self.side)

    @property
    def prompt(self) -> str:
        return self._asking.prompt()

    @property
    def random(self) -> Random:
        return self._asking.random()

    def ask(self, kind: str) -> str:
        """What that built-in bot would answer."""
        return self._asking.ask(kind)
