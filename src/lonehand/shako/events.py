"""What the squad game tells the referee, beyond the events that every ruleset has."""

from dataclasses import dataclass, field
from typing import ClassVar

from lonehand.core.events import Event, Modifier, Removed, TurnBegins


@dataclass
class Initiative(Event):
    """`dice` has each side's die."""

    event = "initiative"
    dice: list[int]
    first: str | None


@dataclass
class SidesTurn(TurnBegins):
    side: str


@dataclass
class Joins(Event):
    event = "joins"
    figure: int


@dataclass
class Activates(Event):
    """An activation roll, for one figure or for a `group` under an `order`.

    A script adds the rest as it goes: its `step` in the order, the cell at row `q` and column
    `column` of its `table`, and `notes` on what was refused and done.
    """

    event = "activation"
    figure: int
    group: list[int]
    order: str | None
    dice: list[int]
    needs: int
    bonuses: list[Modifier]
    actions: int
    turnover: bool
    step: int | None = None
    d4: int | None = None
    last: bool = False
    table: str | None = None
    q: int | None = None
    c: int | None = None
    c_dice: list[int] = field(default_factory=list)
    column: int | None = None
    rolled: list[str] = field(default_factory=list)
    played: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unfinished: bool = False

    def name(self) -> str:
        return "behaviour" if self.rolled else self.event


@dataclass
class Throw:
    """One figure's part of an opposed roll."""

    figure: int
    dice: list[int]
    modifiers: list[Modifier]
    total: int


@dataclass
class Fight(Event):
    """`twist` is the rule, if any, that changed what the totals alone would give."""

    event = "fight"
    figure: int
    target: int
    manner: str
    throws: list[Throw]
    loser: int | None
    result: str
    twist: str


@dataclass
class Fires(Fight):
    event = "shot"
    shooters: list[int]
    distance: float | None


@dataclass
class NoRoom(Event):
    """He cannot recoil, and falls."""

    event = "falls"
    figure: int


@dataclass
class StandsUp(Event):
    event = "stands"
    figure: int


@dataclass
class Reloads(Event):
    event = "reload"
    figure: int
    actions: int
    owed: int


@dataclass
class Orders(Event):
    event = "order"
    figure: int
    order: str
    group: list[int]


@dataclass
class ComesToNothing(Event):
    """An "order" has too few men left, a "shot" has no target, or he is too far to "regroup"."""

    event = "nothing"
    figure: int
    what: str


@dataclass
class Lost(Removed):
    fate: str


@dataclass
class Shaken(Event):
    """Morale tests are due, because of `figure`."""

    event = "shock"
    cause: str
    side: str
    figure: int


@dataclass
class MoraleTest(Event):
    event = "morale"
    figure: int
    dice: list[int]
    needs: int
    bonuses: list[Modifier]
    failures: int


@dataclass
class TakesOver(Event):
    event = "takes_over"
    figure: int


@dataclass
class Went(Event):
    """The `men` have moved on a real table, where no more is known than the `manner`."""

    ON: ClassVar = "on"
    UP: ClassVar = "up to friends"
    BACK: ClassVar = "back"
    TO_COVER: ClassVar = "to cover"
    INTO_RANK: ClassVar = "into rank"

    event = "went"
    figure: int
    men: list[int]
    manner: str
    foes: list[int]


@dataclass
class Reported(Event):
    """What the player has seen on a real table."""

    FELL: ClassVar = "fell"
    STOOD_UP: ClassVar = "stood up"
    ENGAGED: ClassVar = "engaged"
    PARTED: ClassVar = "parted"

    event = "report"
    figure: int
    what: str
    foes: list[int]


@dataclass
class Tally(Event):
    """The losses of each side, at the end."""

    event = "tally"
