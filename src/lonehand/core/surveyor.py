"""What a ruleset tells the scenario editor: what may be drawn, and who stands on a draft."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from lonehand.core.desk import Look
from lonehand.core.errors import BadInput, Place, at
from lonehand.core.options import Value
from lonehand.core.shapes import Point
from lonehand.core.terrain import Table
from lonehand.core.umpire import Zone

Level = Literal["error", "warning", "note"]


@dataclass
class Finding:
    """Only an error keeps a scenario from being played. `at` is a point on the table."""

    level: Level
    text: str
    place: Place = ()
    at: Point | None = None


class Faults:
    """Where faults go as a scenario is read. Loading stops at the first, and a survey does not."""

    def __init__(self, tolerant: bool = False) -> None:
        self.tolerant = tolerant
        self.found: list[Finding] = []

    def add(self, cause: str, place: Place, point: Point | None = None) -> None:
        if not self.tolerant:
            raise BadInput(cause, place)
        self.found.append(Finding("error", cause, place, point))

    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        """As `errors.at`, but the place is a whole path. A survey goes on after the block."""
        try:
            with at(*place):
                yield
        except BadInput as error:
            if not self.tolerant:
                raise
            elsewhere = bool(error.source)
            self.add(str(error) if elsewhere else error.cause, place if elsewhere else error.place)


STRICT = Faults()


@dataclass
class Size:
    """A usual table, and the options that go with it."""

    label: str
    width: float
    depth: float
    options: dict[str, Value] = field(default_factory=dict)


@dataclass
class Base:
    """One of a game's usual bases. `words` are such as "a foot base"."""

    words: str
    width: float


@dataclass
class Palette:
    """`forces` is the key that lists them, and `blank` those of a new scenario.

    `effects` has each kind of terrain. `bases` has the smallest first. `span` is a usual table's
    side, and `depth_to_deploy` how far in from two facing edges a random table is left open.
    `leavers` are units that send no man, and are not among the `troops`.
    """

    forces: str
    blank: dict[str, Any]
    step: float
    sizes: list[Size]
    effects: dict[str, str]
    bases: list[Base]
    span: float
    depth_to_deploy: float
    troops: list[str] = field(default_factory=list)
    leavers: list[str] = field(default_factory=list)


@dataclass
class Standing:
    """A man on a draft. `place` is that of his entry, or None if the muster added him.

    `entry` has his troop type and kit as a scenario would write them, in a game that has those.
    """

    place: Place | None
    name: str
    profile: str
    side: int
    x: float
    y: float
    radius: float
    look: Look
    facing: Point | None = None
    entry: dict[str, str] = field(default_factory=dict)


@dataclass
class Party:
    """`heads` counts those too who have found no place. `entry` is its place in the draft.

    It has `points` if every man has a price.
    """

    name: str
    heads: int
    points: int | None = None
    zone: Zone | None = None
    entry: Place = ()


@dataclass
class Roll:
    """The sides, the men who can be drawn, and the muster's notes."""

    sides: list[Party] = field(default_factory=list)
    men: list[Standing] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class Surveyor(Protocol):
    def palette(self, tables: dict[str, Any], options: dict[str, Value]) -> Palette: ...

    def roll(
        self,
        tables: dict[str, Any],
        options: dict[str, Value],
        table: Table,
        forces: Any,
        faults: Faults,
    ) -> Roll:
        """Muster whoever can be. It adds to `faults` all that loading would refuse, and warnings."""
