"""The record of a game: what its entries come to.

Entries are only ever added: an undo is an entry too, so that it leaves a mark.
"""

import copy
from dataclasses import dataclass

from lonehand.core.errors import BadInput
from lonehand.game.entries import Entry, EventData, Header, Memo, OpenStep, Seats, Stretch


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
        self.put_back: list[str] = []
        self.just_undone = False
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
            self.put_back, self.just_undone = entry.put_back or [], entry.undo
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
        self.open, self.put_back, self.just_undone = entry.pause, [], False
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
