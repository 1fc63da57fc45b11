"""What the companion needs of a ruleset, beyond the questions of its asked field."""

from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from lonehand.core import names
from lonehand.core.cards import Card, Pick
from lonehand.core.dice import Roll
from lonehand.core.errors import BadInput, at
from lonehand.core.events import Briefing
from lonehand.core.objectives import Verdict
from lonehand.core.questions import Question
from lonehand.core.referee import Referee
from lonehand.core.squads import MOST_SQUADS


@dataclass
class Entrant:
    """A figure as the player enters him. Where each man is his own side, `side` is left empty.

    `profile` is as he might type it, which is also his picks with commas between them.
    """

    label: str
    profile: str
    side: str = ""


def squads_of(entrants: list[Entrant], figures: list[dict[str, str]]) -> list[dict[str, Any]]:
    """A scenario's [[squads]], given what each entrant is written as."""
    squads: dict[str, dict[str, Any]] = {}
    for number, (entrant, figure) in enumerate(zip(entrants, figures, strict=True)):
        with at(number):
            if not entrant.side.strip():
                raise BadInput("he needs a side.")
            names.check_new_side(entrant.side, [])
        new = {"name": entrant.side.strip(), "figures": []}
        squads.setdefault(names.plain(entrant.side), new)["figures"].append(figure)
    if not 2 <= len(squads) <= MOST_SQUADS:
        raise BadInput(f"a game needs figures on 2 to {MOST_SQUADS} sides.")
    return list(squads.values())


@dataclass
class RollKind:
    """Rolls that are either all the player's or all the app's. `name` is stable: saves hold it.

    `whose` says for which men. One that is `by_hand` is the player's unless he says otherwise.
    """

    name: str
    label: str
    purposes: tuple[Roll, ...]
    whose: Literal["own", "enemy", "all"]
    by_hand: bool

    def covers(self, roll: Roll, own: bool) -> bool:
        his = self.whose in ("all", "own" if own else "enemy")
        return his and any(each.number == roll.number for each in self.purposes)


@dataclass
class Mode:
    """How much the app does, in words for the player."""

    label: str
    detail: str


@dataclass
class FigureCard:
    """For the printed sheet: what to look up about a figure, and the `boxes` to tick for him."""

    label: str
    side: str
    lines: list[str]
    boxes: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)


@dataclass
class Trait:
    """A special rule on a figure's card, and any `numbers` that the tables in force give it."""

    name: str
    numbers: str
    enforced: bool


@dataclass
class Orders:
    """For a side's printed briefing. `victory` is how it wins with no objective."""

    strength: str
    victory: Briefing
    first_turn: Briefing
    traits: list[Trait] = field(default_factory=list)


class Aide(Protocol):
    """In a game that is always `in_squads` each entrant has a side. In another, all or none have."""

    in_squads: bool
    rolls: tuple[RollKind, ...]
    full: Mode
    light: Mode

    def picks(self, tables: dict[str, Any]) -> list[Pick]:
        """The built-in choices that make a profile."""

    def entrants(self, state: Any) -> list[Entrant]:
        """The figures at the start of a scenario, for the player to label and change."""

    def forces(self, tables: dict[str, Any], entrants: list[Entrant]) -> dict[str, Any]:
        """The scenario keys that field them. They replace all that name figures.

        Raises BadInput, with the entrant's number as its place.
        """

    def hand_out(self, state: Any, own: list[str], light: bool) -> None:
        """Between two steps: the player runs these sides from now on, in the full or `light` mode.

        Raises BadInput if the game cannot be played so.
        """

    def is_light(self, state: Any) -> bool: ...

    def join(self, state: Any, entrant: Entrant, referee: Referee) -> None:
        """Between two steps: he comes onto the table. Raises BadInput if he cannot."""

    def call_off(self, state: Any, verdict: Verdict, referee: Referee) -> None:
        """Between two steps: the player ends the game (U1)."""

    def card(self, question: Question[Any], state: Any) -> Card:
        """For a question that the rules put to a side, and for a roll."""

    def news(self, events: list[dict[str, Any]], state: Any) -> list[dict[str, Any]]:
        """The log's lines since the last question. Several that say the same may become one."""

    def figure_cards(self, state: Any) -> list[FigureCard]: ...

    def orders(self, state: Any, side: int) -> Orders:
        """Before the first step."""
