"""What the rules tell the referee. These are the events that every ruleset has.

Events hold figures' ids and plain values. Each ruleset's narration turns them into sentences.
"""

from dataclasses import dataclass, field
from typing import ClassVar


@dataclass
class Event:
    event: ClassVar[str]
    rule: str = field(default="", kw_only=True)

    def name(self) -> str:
        return self.event


@dataclass
class Modifier:
    value: int
    reason: str
    rule: str


@dataclass
class TurnBegins(Event):
    event = "turn"
    turn: int


@dataclass
class Reason(Event):
    """Why a bot chose as it did."""

    event = "reason"
    figure: int
    player: str
    question: str
    reason: str


@dataclass
class Move(Event):
    """Any change of place on a measured table. `way` lists the bends and the end."""

    event = "move"
    figure: int
    x: float
    y: float
    way: list[tuple[float, float]]
    distance: float
    manner: str
    toward: int | None
    through: list[str]
    stopped_by: str | None


@dataclass
class Placed(Move):
    """The player sets a figure down by hand: the `manner` is "deploy" or "umpire"."""

    note: str


@dataclass
class Ruled(Event):
    """The umpire overrules the game (U1)."""

    event = "ruling"
    figure: int | None
    note: str


@dataclass
class Aside(Event):
    """News of the game and not of the fight: its `kind` is "seats", "fork" or "mode"."""

    kind: str
    note: str

    def name(self) -> str:
        return self.kind


@dataclass
class Briefing(Event):
    """Something that the player should know before the first turn."""

    event = "briefing"
    note: str


@dataclass
class ObjectiveNews(Event):
    event = "objective"
    objective: str
    figure: int | None
    note: str


@dataclass
class Removed(Event):
    event = "removed"
    figure: int
    by: int | None


@dataclass
class End(Event):
    event = "end"
    winner: str | None
    reason: str
