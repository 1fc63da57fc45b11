"""A record cut into turns, with the table as each left it. Nothing is played again."""

from dataclasses import dataclass, replace
from typing import TypeVar

from lonehand.core.chronicle import Chapter, Happening, Loss
from lonehand.core.ruleset import Figure
from lonehand.core.shapes import Point
from lonehand.game.entries import EventData, Seats, Stretch
from lonehand.game.record import Record
from lonehand.game.scene import Scene, scene_of
from lonehand.game.starting import first_checkpoint
from lonehand.render.report.players import Players

T = TypeVar("T")

BY_HAND = ("deploy", "umpire")
MOVED = "moved by hand"
"""The `condition` of a ruling that only moves a man."""
PASSING_MARKS = ("acted", "in command")


@dataclass
class Turn:
    chapter: Chapter
    scene: Scene


class Annals:
    """`turns` begins with the set-up, and ends with what a waiting step has shown so far."""

    def __init__(self, record: Record) -> None:
        self._start = first_checkpoint(record.header)
        self.record = record
        self.prepared = self._start.prepared
        self.chronicler = self.prepared.ruleset.chronicler.fitted_to(self._start.state)
        self.turns: list[Turn] = []
        self.state = self._start.state
        self._chapter = Chapter(0, self.state, self.state)
        scene = scene_of(self.prepared, self.state)
        self._places = places_in(scene)
        self._out: dict[int, int | None] = {}
        self._latest: Stretch | None = None
        self._since: list[Happening] = []
        self.players = Players(scene)
        self.latecomers: list[Figure] = []
        for stretch, seats in zip(record.stretches, record.seats_by_stretch, strict=True):
            if stretch.ruling is not None and stretch.ruling.kind == "join":
                joined = scene_of(self.prepared, self._start.ending(stretch).state)
                self.players.welcome(joined, seats)
                self.latecomers.append(joined.figures[-1])
            self._seat(seats)
            self._read(stretch.events, stretch)
            self._latest, self._since = stretch, []
        self._settle()
        self._seat(record.seats)
        self._read(record.open.events if record.open else [], None)
        self._close()
        self.scene = self.turns[-1].scene

    def _seat(self, seats: Seats) -> None:
        """A take-over leaves no event, so every change of player is read from the seats."""
        if note := self.players.change(seats, self._chapter.turn, self._out):
            event = {"event": "seats", "note": note}
            self._chapter.happenings.append(Happening(event, self._places, self._out))

    def _read(self, events: list[EventData], stretch: Stretch | None) -> None:
        for event in (each for each in events if each["event"] != "seats"):
            if event["event"] == "turn":
                self._close()
                self._chapter = Chapter(event["turn"], self.state, self.state)
            each = Happening(event, self._places, self._out, self._is_ruled(event))
            if each.kind == "ruling" and stretch and stretch.ruling:
                if stretch.ruling.kind == "move":
                    each.condition = MOVED
                elif event is events[0]:
                    each.condition = stretch.ruling.condition
            elif each.kind == "move":
                self._places = self._places | {each["figure"]: (each["x"], each["y"])}
                self._out = without(self._out, each["figure"])
            elif each.kind == "removed":
                self._places = without(self._places, each["figure"])
                self._out = self._out | {each["figure"]: each["by"]}
            self._chapter.happenings.append(each)
            self._since.append(each)

    def _is_ruled(self, event: EventData) -> bool:
        if event["event"] != "removed":
            return event["event"] == "move" and event["manner"] in BY_HAND
        last = self._chapter.happenings[-1:]
        return any(each.kind == "ruling" and each["figure"] == event["figure"] for each in last)

    def _settle(self) -> None:
        if self._latest is not None:
            self.state, self._latest = self._start.ending(self._latest).state, None

    def _close(self) -> None:
        self._settle()
        self._chapter.after = self.state
        scene = brought_up_to_date(scene_of(self.prepared, self.state), self._since)
        self.turns.append(Turn(self._chapter, scene))

    def losses(self) -> list[Loss]:
        """Of those who are out of play now: a ruling may have brought a man back."""
        last: dict[int, Loss] = {}
        for turn in self.turns:
            chapter = turn.chapter
            told = {loss.figure: loss for loss in self.chronicler.losses(chapter)}
            for each in chapter.happenings:
                if each.kind == "removed":
                    man = each["figure"]
                    ruled = Loss(man, chapter.turn, self._by_a_ruling(each), None, ruled=True)
                    last.pop(man, None)
                    last[man] = ruled if each.ruled else told[man]
        return [loss for loss in last.values() if not self.scene.figures[loss.figure].in_play]

    def _by_a_ruling(self, removal: Happening) -> str:
        """At a real table a correction says what befell him there."""
        fate = removal.data.get("fate") if self.record.header.asked else None
        return f"{fate}, as the player told it" if fate else "removed by the umpire"


def without(men: dict[int, T], man: int) -> dict[int, T]:
    """A copy, if it differs: earlier events keep the old one."""
    return {other: value for other, value in men.items() if other != man} if man in men else men


def places_in(scene: Scene) -> dict[int, Point]:
    return {
        each.id: (each.x, each.y)
        for each in scene.figures
        if each.in_play and each.x is not None and each.y is not None
    }


def brought_up_to_date(scene: Scene, since: list[Happening]) -> Scene:
    """A snapshot's scene, with the moves and losses that came after it."""
    for each in since:
        if each.kind == "move":
            figure = scene.figures[each["figure"]]
            figure.x, figure.y, figure.in_play = each["x"], each["y"], True
        elif each.kind == "removed":
            scene.figures[each["figure"]].in_play = False
    scene.looks = [
        replace(look, marks=tuple(mark for mark in look.marks if mark not in PASSING_MARKS))
        for look in scene.looks
    ]
    return scene
