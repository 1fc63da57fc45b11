"""A roster as it was read. The text is the truth: a question is answered by changing its line."""

from dataclasses import dataclass, field
from typing import Any, Literal

Kind = Literal["men", "title", "columns", "total", "note", "question"]


@dataclass
class Fix:
    """One answer to a question: the `text` that takes the place of the line."""

    label: str
    text: str


@dataclass
class Line:
    """Any line that is not empty, counted from 1. `echo` says what was made of it, or asks."""

    number: int
    text: str
    kind: Kind
    echo: str
    fixes: list[Fix] = field(default_factory=list)


@dataclass
class Man:
    """No two have one `name`. `profile` is as the companion takes it, and `entry` as a scenario
    lists him, with no place. `facts` are his game's own columns, such as quality.
    """

    name: str
    profile: str
    points: int | None
    facts: dict[str, Any]
    entry: dict[str, Any]
    line: int


@dataclass
class Squad:
    """`points` is None if nobody has a price. `echo` gives its heads and points."""

    name: str
    men: list[Man]
    points: int | None
    echo: str


@dataclass
class Roster:
    """Most lists are one squad. `text` is what was read: a workbook's cells have tabs between them."""

    ruleset: str
    text: str
    lines: list[Line]
    squads: list[Squad]
    warnings: list[str]

    def men(self) -> list[Man]:
        return [man for squad in self.squads for man in squad.men]

    def questions(self) -> list[Line]:
        return [line for line in self.lines if line.kind == "question"]
