"""What the roster reader needs of a ruleset. It finds counts, prices and titles by itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from lonehand.core.errors import BadInput

KIND = "kind"
"""The key of what a man is: a ready-made profile, or a troop type."""
WEAPONS = "weapons"


@dataclass
class Swap:
    """An answer that puts `new` in the place of `old`, which the player wrote."""

    label: str
    old: str
    new: str


class Doubt(BadInput):
    """Words that must not be guessed at."""

    def __init__(self, question: str, swaps: Sequence[Swap] = ()) -> None:
        super().__init__(question)
        self.swaps = list(swaps)


@dataclass
class Gist:
    """What some words hold of a game, by its columns' keys. They are `bare` if that is all."""

    keys: set[str]
    bare: bool

    @property
    def all_known(self) -> bool:
        """They hold something of the game, and nothing else."""
        return self.bare and bool(self.keys)


@dataclass
class Description:
    """One man. `name` and `kind` are the player's own words, and either may be empty.

    `points` is his built-in price. `source` says what he was given unasked,
    and `swaps` are what he might be given instead.
    """

    name: str
    kind: str
    profile: str
    facts: dict[str, Any]
    points: int | None = None
    source: str = ""
    warnings: list[str] = field(default_factory=list)
    swaps: list[Swap] = field(default_factory=list)


class Stores(Protocol):
    """A game's words for men and their kit, under one set of tables."""

    def labelled(self, text: str) -> str:
        """With each of the game's own numbers joined to its label, so that none is left bare."""

    def gist(self, text: str) -> Gist: ...

    def is_nearly_a_man(self, text: str) -> bool:
        """Might it be a kind of man, misspelt?"""

    def read(self, text: str, name: str, title: str) -> Description:
        """`name` is his, if it is known and so is not in the text. Raises Doubt."""

    def objections(self, men: Sequence[Mapping[str, Any]], points: int | None) -> list[str]:
        """What the rules have against a squad, given each man's facts."""


class Quartermaster(Protocol):
    """`columns` are the usual headings of each of the game's own columns, by its key.

    Those that are `numeric` hold a number. Words with one of the `telling` keys are a man.
    """

    columns: Mapping[str, Sequence[str]]
    numeric: Sequence[str]
    telling: Sequence[str]
    example: str

    def open(self, tables: dict[str, Any]) -> Stores: ...

    def worded(self, cells: Mapping[str, str]) -> str:
        """A row's cells, by their keys, as `read` takes them. Raises Doubt."""

    def cells(self, facts: Mapping[str, Any]) -> dict[str, str]:
        """The row that reads back as this man."""

    def listed(self, man: Description, name: str, points: int | None) -> tuple[str, dict[str, Any]]:
        """His profile as the companion takes it, and his entry in a scenario."""
