"""The record of a game, which is also the schema of a save (docs/saves.md).

A record is a header and a list of entries, each one a line of the file. Entries are only ever
added: an undo is an entry too, so that it leaves a mark.
"""

from dataclasses import dataclass, field
from typing import Any, Literal

from lonehand.core.errors import BadInput
from lonehand.core.recording import Answer

FORMAT = "lonehand-save"
VERSION = 1

EventData = dict[str, Any]
DiceMode = Literal["auto", "typed", "mine"]


@dataclass
class SavedAnswer:
    question: str
    figure: int
    answer: str
    by: str
    reason: str = ""

    @classmethod
    def of(cls, answer: Answer) -> "SavedAnswer":
        return cls(answer.question, answer.figure, answer.text, answer.by, answer.reason)

    def given(self) -> Answer:
        return Answer(self.question, self.figure, self.answer, self.by, self.reason)


@dataclass
class Seats:
    """Who plays each side. `to_pick` means that a human has yet to choose his."""

    default: str
    players: dict[str, str] = field(default_factory=dict)
    to_pick: bool = False

    def kind(self, side: str) -> str:
        return self.players.get(side, self.default)


@dataclass
class Header:
    format: str
    version: int
    name: str
    seed: int
    dice: DiceMode
    asked: bool
    seats: Seats
    options: dict[str, Any]
    scenario: dict[str, Any]
    tables: dict[str, Any]


@dataclass
class Stretch:
    """Whole steps, and the checkpoint that they end at. `tally` counts the dice of `tally_turn`."""

    answers: list[SavedAnswer]
    events: list[EventData]
    snapshot: dict[str, Any]
    tally_turn: int
    tally: list[tuple[int, int]]


@dataclass
class OpenStep:
    """A step that waits for a human: its answers so far, and the events that they showed."""

    answers: list[SavedAnswer]
    events: list[EventData]


@dataclass
class Entry:
    seats: Seats
    stretch: Stretch | None = None
    pause: OpenStep | None = None
    undo: bool = False


@dataclass
class Mark:
    """A question that was put to a human, and so a place that undo can return to."""

    stretches: int
    step: OpenStep
    seats: Seats


class Record:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.seats = header.seats
        self.stretches: list[Stretch] = []
        self.open: OpenStep | None = None
        self.undos = 0
        self._marks: list[Mark] = []

    def can_undo(self) -> bool:
        return len(self._marks) > (self.open is not None)

    def add(self, entry: Entry) -> None:
        if entry.undo:
            self._undo()
            return
        self.seats = entry.seats
        self.open = entry.pause
        if entry.stretch is not None:
            self.stretches.append(entry.stretch)
        if entry.pause is not None:
            self._marks.append(Mark(len(self.stretches), entry.pause, entry.seats))

    def _undo(self) -> None:
        if not self.can_undo():
            raise BadInput("there is nothing to undo.")
        if self.open is not None:
            self._marks.pop()
        mark = self._marks[-1]
        del self.stretches[mark.stretches :]
        self.open, self.seats = mark.step, mark.seats
        self.undos += 1

    def events(self) -> list[EventData]:
        events = [event for stretch in self.stretches for event in stretch.events]
        return events + (self.open.events if self.open else [])
