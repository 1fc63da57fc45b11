"""What a ruleset works out for a player at a screen, so that the page need hold no rule.

Lengths and points are in the table's own unit. Nothing here changes a game.
"""

from dataclasses import dataclass, field
from typing import Any, Protocol

from lonehand.core.events import Modifier
from lonehand.core.questions import Question
from lonehand.core.shapes import Point


@dataclass(frozen=True)
class Look:
    """How a figure is drawn. `weapon` is what he holds, and `slung` a second arm that shows.

    `marks` are among: leader, nco, flag, musician, fallen, empty, acted, in command, engaged,
    carrying, berserker, stunned, tired.
    """

    weapon: str = ""
    slung: str = ""
    armor: str = ""
    shield: bool = False
    mounted: bool = False
    marks: tuple[str, ...] = ()
    barded: bool = False


@dataclass
class Chance:
    """`exact` is the fraction, where it is short enough to read. `tone` is good, bad or plain."""

    label: str
    chance: float
    percent: str
    exact: str = ""
    tone: str = "plain"


@dataclass
class Sum:
    """One man's part in a roll: `roll` is such as "d6 +3", or "2d6, needing 8"."""

    who: str
    roll: str
    modifiers: list[Modifier]


@dataclass
class Ghost:
    """Where a figure would go. `way` lists the bends and the end, without his present place."""

    figure: int
    way: list[Point]


@dataclass
class Offer:
    """One legal answer, with all that a player would know before giving it.

    `label` is a few words for a button, and `heading` gathers like offers. `target` is the figure
    that it is aimed at or picks, and `group` the men that it would order. The first of `rows` is a
    table's heading.
    """

    answer: str
    label: str
    detail: str = ""
    heading: str = ""
    target: int | None = None
    group: list[int] = field(default_factory=list)
    ghosts: list[Ghost] = field(default_factory=list)
    sums: list[Sum] = field(default_factory=list)
    chances: list[Chance] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    warning: str = ""


@dataclass
class Outline:
    """A closed line on the table. `kind` is move, charge, range, command or melee."""

    kind: str
    label: str
    points: list[Point]


@dataclass
class Panel:
    """A question as the page puts it.

    `acting` are the figures that it is about, and `movable` those who can be dragged. If it
    `picks`, a click on an offer's target gives that answer. If it `groups`, several of the side's
    men can be selected at once. If it is `open_to_all`, any of the movable may be ordered next:
    those selected are dragged together, and stay selected while an enemy is picked. `ghosts` are
    of orders that are given, but not yet carried out.
    """

    prompt: str
    offers: list[Offer]
    notes: list[str] = field(default_factory=list)
    acting: list[int] = field(default_factory=list)
    movable: list[int] = field(default_factory=list)
    outlines: list[Outline] = field(default_factory=list)
    picks: bool = False
    groups: bool = False
    handing_over: str = ""
    open_to_all: bool = False
    ghosts: list[Ghost] = field(default_factory=list)

    def offer_of(self, answer: str) -> Offer | None:
        return next((offer for offer in self.offers if offer.answer == answer), None)


@dataclass
class Drag:
    """The centre of a figure's base is held over (x, y). He snaps to what is within `snap`.

    The `others` go with him, where the panel is open to all.
    """

    figure: int
    x: float
    y: float
    snap: float
    others: list[int] = field(default_factory=list)


@dataclass
class Threat:
    """An enemy who could "shoot" or "charge" him where he would stand."""

    figure: int
    kind: str
    detail: str


@dataclass
class Preview:
    """What a drag or a selection would come to.

    A drop gives the answer if there is one offer, and lets the player choose among several. With
    none, `refusal` says why. `ghosts` are drawn even then. `ruler` is such as "74 of 120 mm", and
    `snapped` names what he has snapped to. `blocked` is a line of fire that cannot be used.
    Any `outlines` are drawn in place of the panel's.
    """

    offers: list[Offer] = field(default_factory=list)
    refusal: str = ""
    ghosts: list[Ghost] = field(default_factory=list)
    ruler: str = ""
    snapped: str = ""
    threats: list[Threat] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    blocked: list[Point] = field(default_factory=list)
    outlines: list[Outline] = field(default_factory=list)


class Desk(Protocol):
    """For the ruleset's own questions. `state` is the game as the question finds it."""

    def looks(self, state: Any) -> list[Look]:
        """By figure's id."""

    def panel(self, question: Question[Any], state: Any) -> Panel: ...

    def offer(self, question: Question[Any], state: Any, answer: str) -> Offer:
        """Any legal answer, whether or not the panel has it."""

    def drag(self, question: Question[Any], state: Any, drag: Drag) -> Preview:
        """`drag.figure` is one of the panel's `movable`, but the point may be anywhere."""

    def consider(self, question: Question[Any], state: Any, selected: list[int]) -> Preview:
        """The player points at figures in play: one enemy or friend, or several of his own.

        Where the panel is open to all, an enemy may follow his own.
        """
