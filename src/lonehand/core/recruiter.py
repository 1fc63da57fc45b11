"""Where a player with no list gets his men: from the tables, by hand or at random."""

from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from lonehand.core.cards import Pick
from lonehand.core.dice import Luck

T = TypeVar("T")


@dataclass
class ReadyMade:
    """His `name` is all that a roster need say of him. `profile` leaves out his `points`."""

    name: str
    heading: str
    profile: str
    points: int | None
    evidence: str


@dataclass
class Depot:
    """What a roster can be built from. A man is ready-made, or is one key of each of the `picks`.

    `usual` has, for each answer to the first pick, the usual answers to the others. `how` says how
    a random list is made. Its size is in points if there are `usual_points`, and otherwise in men.
    """

    how: str
    ready_made: list[ReadyMade] = field(default_factory=list)
    picks: list[Pick] = field(default_factory=list)
    usual: dict[str, list[str]] = field(default_factory=dict)
    nations: list[str] = field(default_factory=list)
    usual_points: int | None = None


@dataclass
class Levy:
    """A call for a random list. What is left out is the usual, or is left to the seed."""

    seed: int
    points: int | None = None
    men: int | None = None
    nation: str | None = None


class Recruiter(Protocol):
    def depot(self, tables: dict[str, Any]) -> Depot: ...

    def prices(self, tables: dict[str, Any], profiles: list[str]) -> list[int | None]:
        """Of men as the companion takes them. One who cannot be read has none."""

    def raised(self, tables: dict[str, Any], levy: Levy) -> str:
        """A roster's text. Raises BadInput, with the levy's key as its place."""


def shuffled(things: list[T], luck: Luck) -> list[T]:
    """The same on every platform, which `random.shuffle` does not promise."""
    left = list(things)
    return [left.pop(luck.below(len(left))) for _ in things]
