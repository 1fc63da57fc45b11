"""Which cells of a ruleset's tables may be changed, and to what, as its cells.toml has it."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from lonehand.core.ruleset import Tables
from lonehand.files.rulebooks import read_data, tables_of

Kind = Literal["whole", "number", "switch", "text", "choice", "wholes", "texts", "grid"]
Keys = tuple[str, ...]
ALSO = "also"
"""The cell that holds a row's other names."""


@dataclass
class Slot:
    """One cell of a row. A row may lack it if it has a `default`, or is the `same_as` another.

    `range` bounds a number, and `count` the length of a list. It has no effect without the cell
    that it `goes_with`. Its number is also `said_in` those rules' sentences. A row that has it
    gets the keys that it `sets`. A line of such cells names `each`, and some are `called` otherwise.
    """

    keys: Keys
    kind: Kind
    label: str = ""
    means: str = ""
    range: list[float] = field(default_factory=list)
    count: list[int] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    rows: list[str] = field(default_factory=list)
    default: Any = None
    same_as: str = ""
    goes_with: str = ""
    rule: str = ""
    said_in: list[str] = field(default_factory=list)
    evidence: str = ""
    called: dict[str, str] = field(default_factory=dict)
    sets: dict[str, Any] = field(default_factory=dict)

    def within(self, row: Any) -> Any:
        """Its value in a row, or None if the row must have it and does not."""
        value = dug(row, self.keys)
        if value is None:
            return dug(row, (self.same_as,)) if self.same_as else self.default
        return value


@dataclass
class Form:
    """One table. Its rows have `cells`; or else each of its `keys` is one bare value, like `each`.

    `rows` amends those for single rows. A row may be written as just the values of its `short`
    cells, and the table under a shorter `heading`. None in a `rising` list may exceed the next.
    A player `adds` a row to a `blank` one. `whose` is put before a row's name where that is vague.
    """

    path: Keys
    ours: Tables
    title: str
    about: str
    cells: dict[str, dict[str, Any]] = field(default_factory=dict)
    keys: list[str] = field(default_factory=list)
    each: dict[str, Any] = field(default_factory=dict)
    rows: dict[str, dict[str, Any]] = field(default_factory=dict)
    short: list[str] = field(default_factory=list)
    heading: str = ""
    rising: list[list[str]] = field(default_factory=list)
    adds: str = ""
    most_added: int = 40
    blank: dict[str, Any] = field(default_factory=dict)
    whose: str = ""
    rule: str = ""
    rows_are_rules: bool = False

    def offered(self) -> list[str]:
        return self.keys or list(self.ours)

    def slots(self, row: str) -> list[Slot]:
        if self.keys:
            return [self.whole(row)]
        slots = []
        for key, cell in self.cells.items():
            given: dict[str, Any] = {"label": in_words(key)} | cell | self.rows.get(row, {})
            for part in given.pop("each", []):
                given["label"] = f"{key} {dug(given, ('called', part)) or in_words(part)}"
                slots.append(Slot((key, part), **given))
            if "each" not in cell:
                slots.append(Slot((key,), **given))
        return slots

    def whole(self, row: str) -> Slot:
        """The row taken as one cell."""
        given: dict[str, Any] = {"kind": "text"} | self.each | self.rows.get(row, {})
        return Slot((), **given)

    def label(self, row: str) -> str:
        return str(dug(self.ours, (row, "name")) or in_words(row))

    def names(self, row: str, also: list[str]) -> list[str]:
        return [row, self.label(row), *also]


@cache
def forms_of(ruleset: str) -> list[Form]:
    ours = tables_of(ruleset)
    return [
        Form(path, dug(ours, path), **entry)
        for key, entry in read_data(ruleset, "cells.toml")["tables"].items()
        for path in [tuple(key.split("."))]
    ]


@cache
def rests_on(ruleset: str) -> dict[str, list[str]]:
    """For the rule that an event cites, the others whose numbers settle that event."""
    return dict(read_data(ruleset, "cells.toml")["rests_on"])


def in_words(key: str) -> str:
    return key.replace("_", " ")


def dug(data: Any, keys: Keys) -> Any:
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def put(data: dict[str, Any], keys: Keys, value: Any) -> None:
    for key in keys[:-1]:
        data = data.setdefault(key, {})
    data[keys[-1]] = value
