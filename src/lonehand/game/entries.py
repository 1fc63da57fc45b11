"""The lines of a save, which are a header and then entries (docs/saves.md)."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from lonehand.core.aide import Entrant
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
    "join", after it has brought on the `entrant`. An "end" has the winner, if any, in `sides`.
    """

    kind: Literal["deploy", "move", "state", "seats", "fork", "mode", "join", "end"]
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
    is the `stand_in` for one side, by its number, in one episode, such as a melee, and still has
    the episodes `handed_over` before that. Rulings that are `waiting` will be made once the
    present step is over.
    """

    default: str
    players: dict[str, str] = field(default_factory=dict)
    to_pick: bool = False
    to_deploy: bool = False
    umpired: str = ""
    order_begun: bool = False
    stand_in: tuple[int, str] | None = None
    waiting: list[Ruling] = field(default_factory=list)
    handed_over: list[tuple[int, str]] = field(default_factory=list)

    def kind(self, side: str) -> str:
        return self.players.get(side, self.default)

    def humans(self, sides: list[str]) -> list[str]:
        return [side for side in sides if self.kind(side) == HUMAN]

    def handing_over(self, side: int, episode: str) -> "Seats":
        """It takes the place of that side's last episode of the kind, which the first word names."""
        earlier = [*self.handed_over, self.stand_in] if self.stand_in else self.handed_over
        like = (side, episode.partition(" ")[0])
        kept = [(who, what) for who, what in earlier if what and (who, what.split()[0]) != like]
        return replace(self, stand_in=(side, episode), handed_over=kept)

    def taken_back(self) -> "Seats":
        return replace(self, stand_in=None, handed_over=[])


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
