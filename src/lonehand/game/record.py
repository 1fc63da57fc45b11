"""The record of a game, which is also the schema of a save (docs/saves.md).

A record is a header and a list of entries, each one a line of the file. Entries are only ever
added: an undo is an entry too, so that it leaves a mark.
"""

import copy
from dataclasses import dataclass, field
from typing import Any, Literal

from lonehand.core.aide import Entrant
from lonehand.core.errors import BadInput
from lonehand.core.recording import HUMAN, Answer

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

    def is_roll(self) -> bool:
        return self.question.startswith("roll ")

    def given(self) -> Answer:
        return Answer(self.question, self.figure, self.answer, self.by, self.reason)


@dataclass
class Place:
    figure: int
    x: float
    y: float


@dataclass
class Ruling:
    """What the player did by hand between two steps.

    To "deploy" or "move" men takes their `places`. A "state" takes the `figure`, the name of a
    `condition`, and a place if he returns to play. "seats" and "fork" leave only their `note`.
    At a real table, "mode" gives the player's `sides` and whether he plays them `light`; so does
    "join", after it has brought on the `entrant`.
    """

    kind: Literal["deploy", "move", "state", "seats", "fork", "mode", "join"]
    places: list[Place] = field(default_factory=list)
    figure: int | None = None
    condition: str = ""
    note: str = ""
    sides: list[str] = field(default_factory=list)
    light: bool = False
    entrant: Entrant | None = None


@dataclass
class Seats:
    """Who plays each side. A human may have yet `to_pick` his, or `to_deploy` it.

    The umpire will give the next order of the `umpired` side, or has begun to. The default bot
    is the `stand_in` for one side, by its number, in one episode, such as a melee. Rulings that
    are `waiting` will be made once the present step is over.
    """

    default: str
    players: dict[str, str] = field(default_factory=dict)
    to_pick: bool = False
    to_deploy: bool = False
    umpired: str = ""
    order_begun: bool = False
    stand_in: tuple[int, str] | None = None
    waiting: list[Ruling] = field(default_factory=list)

    def kind(self, side: str) -> str:
        return self.players.get(side, self.default)

    def humans(self, sides: list[str]) -> list[str]:
        return [side for side in sides if self.kind(side) == HUMAN]


@dataclass
class Header:
    """A `forked` game went on from some point of another.

    At a real table, the kinds of `rolls` that are the player's take the place of `dice`.
    """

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
    forked: bool = False
    rolls: list[str] | None = None


@dataclass
class Stretch:
    """Any `ruling`, then whole steps, and the checkpoint that they end at.

    `tally` counts the dice of `tally_turn`.
    """

    answers: list[SavedAnswer]
    events: list[EventData]
    snapshot: dict[str, Any]
    tally_turn: int
    tally: list[tuple[int, int]]
    ruling: Ruling | None = None


@dataclass
class OpenStep:
    """A step that waits for a human: its answers so far, and the events that they showed."""

    answers: list[SavedAnswer]
    events: list[EventData]


@dataclass
class Memo:
    """The player's own `note` on a turn, or his `photo` of it: a JPEG, in base64."""

    turn: int
    note: str
    photo: str = ""


@dataclass
class Entry:
    """An `undo` has a line to itself. So has a change of the `dice` or the `rolls`, and a `memo`.

    After an undo, or a step that starts again, a real table has figures to `put_back`.
    """

    seats: Seats
    stretch: Stretch | None = None
    pause: OpenStep | None = None
    undo: bool = False
    dice: DiceMode | None = None
    rolls: list[str] | None = None
    memo: Memo | None = None
    put_back: list[str] | None = None


@dataclass
class Mark:
    """A question that was put to a human, and so a place that undo can return to."""

    stretches: int
    step: OpenStep
    seats: Seats


class Record:
    """`settled` counts the events of whole steps. `entries` counts every line, so it only grows."""

    def __init__(self, header: Header) -> None:
        self.header = header
        self.seats = header.seats
        self.stretches: list[Stretch] = []
        self.seats_by_stretch: list[Seats] = []
        self.open: OpenStep | None = None
        self.dice = header.dice
        self.rolls = header.rolls
        self.memos: list[Memo] = []
        self.put_back: list[str] | None = None
        self.entries = 0
        self.settled = 0
        self.undos = 0
        self.undos_past_a_roll = 0
        self._marks: list[Mark] = []

    def can_undo(self) -> bool:
        return len(self._marks) > (self.open is not None)

    def after_undo(self) -> Stretch:
        """The one that would then be the last."""
        return self.stretches[self._last_mark().stretches - 1]

    def _last_mark(self) -> Mark:
        return self._marks[-1 - (self.open is not None)]

    def undone(self) -> "Record":
        """A copy, as an undo would leave it."""
        twin = copy.copy(self)
        twin.stretches, twin.seats_by_stretch = list(self.stretches), list(self.seats_by_stretch)
        twin._marks = list(self._marks)
        twin._undo()
        return twin

    def last_answer(self) -> str | None:
        """The one that an undo would take back, unless that is a ruling."""
        mark = self._last_mark()
        since = self.stretches[mark.stretches :]
        answers = [each for part in (*since, self.open) if part for each in part.answers]
        given = answers[len(mark.step.answers) :]
        return given[0].answer if given and not (since and since[0].ruling) else None

    def events_since_the_last_question(self) -> list[EventData]:
        """Before any was put, those since the opening."""
        if not self.can_undo():
            return self.events_from(len(self.stretches[0].events))
        mark = self._last_mark()
        later = sum(len(stretch.events) for stretch in self.stretches[mark.stretches :])
        events = self.events_from(self.settled - later)
        for seen in mark.step.events:
            if seen in events:
                events.remove(seen)
        return events

    def add(self, entry: Entry) -> None:
        self.entries += 1
        if entry.undo:
            self._undo()
        if entry.undo or entry.put_back is not None:
            self.put_back = entry.put_back
        elif entry.dice is not None:
            self.dice = entry.dice
        elif entry.rolls is not None:
            self.rolls = entry.rolls
        elif entry.memo is not None:
            self.memos.append(entry.memo)
        else:
            self._go_on(entry)

    def _go_on(self, entry: Entry) -> None:
        self.seats = entry.seats
        self.open, self.put_back = entry.pause, None
        if entry.stretch is not None:
            self.stretches.append(entry.stretch)
            self.seats_by_stretch.append(entry.seats)
            self.settled += len(entry.stretch.events)
        if entry.pause is not None:
            self._marks.append(Mark(len(self.stretches), entry.pause, entry.seats))

    def _undo(self) -> None:
        if not self.can_undo():
            raise BadInput("there is nothing to undo.")
        if self.open is not None:
            self._marks.pop()
        mark = self._marks[-1]
        undone = self.stretches[mark.stretches :]
        rolled = sum(rolls_in(part) for part in (*undone, self.open) if part is not None)
        self.undos_past_a_roll += rolled > rolls_in(mark.step)
        self.settled -= sum(len(stretch.events) for stretch in undone)
        del self.stretches[mark.stretches :], self.seats_by_stretch[mark.stretches :]
        self.open, self.seats = mark.step, mark.seats
        self.undos += 1

    def events(self) -> list[EventData]:
        events = [event for stretch in self.stretches for event in stretch.events]
        return events + (self.open.events if self.open else [])

    def events_from(self, first: int) -> list[EventData]:
        """From one of the `settled` events on. It takes no longer as the game goes on."""
        parts = [self.open.events if self.open else []]
        start, stretches = self.settled, reversed(self.stretches)
        while start > first:
            parts.append(next(stretches).events)
            start -= len(parts[-1])
        return [event for part in reversed(parts) for event in part][first - start :]


def rolls_in(part: Stretch | OpenStep) -> int:
    return sum(answer.is_roll() for answer in part.answers)
