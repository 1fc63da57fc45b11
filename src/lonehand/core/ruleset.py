"""The contract between a ruleset and everything that plays, saves, draws or simulates it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from lonehand.core.adjutant import Adjutant
from lonehand.core.aide import Aide
from lonehand.core.chronicle import Chronicler
from lonehand.core.desk import Desk
from lonehand.core.events import Event
from lonehand.core.options import Value
from lonehand.core.quartermaster import Quartermaster
from lonehand.core.questions import Question
from lonehand.core.reckoner import Reckoner
from lonehand.core.recruiter import Recruiter
from lonehand.core.shapes import Shape
from lonehand.core.state import State, TurnSequence
from lonehand.core.surveyor import Surveyor
from lonehand.core.terrain import Table
from lonehand.core.umpire import Umpire, Zone

Tables = dict[str, Any]
"""A ruleset's numbers, as read from its tables.toml."""


@dataclass
class Figure:
    """A figure as the player sees him. On a real table, where he stands is not known."""

    id: int
    name: str
    side: str
    profile: str
    in_play: bool
    status: str
    x: float | None = None
    y: float | None = None
    radius: float | None = None
    facing: tuple[float, float] | None = None


def in_squads(figures: Sequence[Figure]) -> bool:
    """Has any side more than one figure?"""
    return len({figure.side for figure in figures}) < len(figures)


@dataclass
class Marker:
    """Something on the table that is neither a figure nor terrain.

    It is an "objective", a "horse", "arms", or the "litter" of a battle: arms that seldom matter.
    """

    kind: str
    label: str
    x: float
    y: float
    radius: float = 0.0


@dataclass
class GateMarker(Marker):
    """It lies over the `shape` of an "open gate", a "broken gate" or a "battered gate"."""

    shape: Shape | None = None
    hits: int = 0
    strength: int = 0


@dataclass
class Measure:
    """The unit of a scenario's lengths and their limits. Each is played `zoom` times as long."""

    unit: str
    least_side: float
    most_side: float
    thinnest: float
    zoom: float = 1.0


@dataclass
class Sheet:
    """One of a ruleset's tables, for people. The first row is its heading."""

    title: str
    rows: list[list[str]]


@dataclass
class Choice:
    answer: str
    label: str


@dataclass
class Menu:
    """A question put into words. `hint` says what may be typed beyond the choices, and `help` in full."""

    prompt: str
    choices: list[Choice]
    hint: str = ""
    notes: list[str] = field(default_factory=list)
    help: str = ""
    needs_map: bool = False
    handing_over: str = "let the computer choose"


class Scenario(Protocol):
    """A checked scenario, from which any number of games can start."""

    def briefing(self) -> list[Event]:
        """What happened before the first step, such as a muster."""

    def zones(self) -> list[Zone]:
        """One for each side that a player may deploy."""

    def start(self, seed: int) -> State: ...

    def restore(self, snapshot: Any, /) -> State:
        """The state that a snapshot holds. Raises BadInput if it cannot be one of this game's."""


class Ruleset(Protocol):
    """`forces_schema` and `snapshot_schema` are plain dataclasses that files are checked against.

    The first holds the scenario keys that belong to this ruleset alone.
    """

    name: str
    default_bot: str
    forces_schema: type
    snapshot_schema: type
    snapshot_version: int
    sequence: TurnSequence
    desk: Desk
    aide: Aide
    umpire: Umpire
    quartermaster: Quartermaster
    reckoner: Reckoner
    chronicler: Chronicler
    surveyor: Surveyor
    recruiter: Recruiter
    adjutant: Adjutant

    def measure(
        self, tables: Tables, written: dict[str, Value], options: dict[str, Value]
    ) -> Measure:
        """`written` are the options as the scenario has them, before any are overridden."""

    def prepare(
        self,
        tables: Tables,
        options: dict[str, Value],
        table: Table | None,
        forces: Any,
        zoom: float,
    ) -> Scenario:
        """With no table, the game is played on the asked field."""

    def snapshot(self, state: Any) -> Any: ...

    def figures(self, state: Any) -> Sequence[Figure]: ...

    def markers(self, state: Any) -> Sequence[Marker]: ...

    def narrate(self, event: Event, state: Any) -> str: ...

    def indent(self, event: Mapping[str, Any]) -> int:
        """How far an event is set in, to show what it is part of."""

    def gist(self, event: Mapping[str, Any]) -> str:
        """Its text without the workings, for one who has the table before him."""

    def menu(self, question: Question[Any], state: Any) -> Menu: ...

    def sheets(self, tables: Tables) -> Sequence[Sheet]: ...

    def check_tables(self, tables: Tables) -> None:
        """Raises BadInput, at a cell's path, if house rules have left them unfit for play."""
