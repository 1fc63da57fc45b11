"""What the player may change by hand between two steps, as umpire (U1) or when he deploys."""

from dataclasses import dataclass
from typing import Any, Protocol

from lonehand.core.questions import Question
from lonehand.core.referee import Referee
from lonehand.core.terrain import Feature


@dataclass
class Zone:
    """Where the bases of one side may be set down before the first turn, and by which rule.

    One that the scenario gives has no rule.
    """

    side: int
    left: float
    top: float
    right: float
    bottom: float
    rule: str


@dataclass
class Condition:
    """A state that a figure can be put in. `name` is stable, because saves hold it.

    `label` is for a button, and `outcome` follows his name in the record: "is loaded".
    `heading` gathers like ones.
    """

    name: str
    label: str
    outcome: str
    returns_to_play: bool = False
    heading: str = ""


class Umpire(Protocol):
    """Each change leaves a state that the rules can go on from. None rolls a die or asks."""

    def obstacle_at(self, state: Any, figure: int, x: float, y: float) -> Feature | None:
        """What keeps his base from standing there, as the table now is."""

    def put(self, state: Any, figure: int, x: float, y: float, referee: Referee) -> None:
        """Set him down, and mend who is fighting whom. The caller has checked the place, and
        tells of the move. One who is out of play may be put, before he returns.
        """

    def conditions(self, state: Any, figure: int) -> list[Condition]:
        """Those that would change something for him now. At a real table they include whom he
        fights and what he carries.
        """

    def impose(self, state: Any, figure: int, condition: str, referee: Referee) -> None:
        """One of his `conditions`. It tells of a removal, and of the end if that follows."""

    def begins_an_order(self, question: Question[Any]) -> bool:
        """Is this the question at which the umpire steps in to give a bot's order?"""

    def continues_an_order(self, question: Question[Any]) -> bool:
        """Having stepped in, does he answer this one too?"""
