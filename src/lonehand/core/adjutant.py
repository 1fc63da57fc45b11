"""What a variant needs of a ruleset: a scenario's forces with men added, taken out or moved."""

from dataclasses import dataclass
from typing import Any, Protocol

from lonehand.core.options import Value
from lonehand.core.terrain import Table


@dataclass
class Deployed:
    """A sound scenario, as `Ruleset.prepare` takes it."""

    tables: dict[str, Any]
    options: dict[str, Value]
    table: Table
    forces: Any
    zoom: float


class Adjutant(Protocol):
    """It gives new forces, in which all who are not concerned keep their names, order and places.

    Sides and men go by their numbers. Where each man is his own side, `side` means nothing.
    """

    def reinforced(self, game: Deployed, side: int, count: int, like: dict[str, Any] | None) -> Any:
        """`like` is a man's entry, less his name. With none, they are like the commonest man."""

    def profiles(self, game: Deployed) -> list[str]:
        """What each man is, less anything that the seed picks."""

    def to_spare(self, game: Deployed, side: int) -> list[int]:
        """The side's men, beginning with him who would be missed least."""

    def without(self, game: Deployed, men: list[int]) -> Any: ...

    def replaced(self, game: Deployed, man: int, like: dict[str, Any]) -> Any:
        """He keeps his name and his place, and is otherwise `like` that entry."""

    def stand_ins(self, game: Deployed) -> list[list[str]]:
        """For each man, profiles to try in his place. One whom his side cannot spare has none."""

    def swapped(self, game: Deployed) -> Any:
        """The first side and the last change places, and so on. Raises BadInput if they cannot."""
