"""The tables as cells that can be changed, for the exported file and the Rules page."""

from dataclasses import dataclass, field
from typing import Any, Literal

Kind = Literal["whole", "number", "switch", "text", "choice", "wholes", "texts", "grid"]


@dataclass
class Cell:
    """`path` leads to it in the tables. `ours` is None in a row that the player has added.

    "wholes" and "texts" are lists, and a "grid" is a list of lists of text. `columns` and `rows`
    head their places, where those are fixed. `choices` are the values, or the words in a text.
    """

    path: list[str]
    label: str
    kind: Kind
    value: Any
    ours: Any
    choices: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    rows: list[str] = field(default_factory=list)


@dataclass
class Row:
    """`evidence` is that of our values."""

    path: list[str]
    label: str
    cells: list[Cell]
    rule: str = ""
    evidence: str = ""
    added: bool = False


@dataclass
class Section:
    """One table. If the player may add a row to it, `adds` says what one is: "weapon"."""

    path: list[str]
    title: str
    about: str
    rows: list[Row]
    adds: str = ""
