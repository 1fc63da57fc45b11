"""What a ruleset offers the odds page: forms to fill in, and what their values come to."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal, Protocol

from lonehand.core.events import Modifier
from lonehand.core.options import Notes, Value

Values = Mapping[str, str]
"""By each field's name. A switch is ON or OFF."""

ON, OFF = "yes", "no"
LEAST_SHOWN = Fraction(1, 1000)


@dataclass
class Pick:
    value: str
    label: str


@dataclass
class Part:
    """A picker for some of a figure's text. The values picked, joined by commas, are that text."""

    label: str
    kind: Literal["one", "many", "switch"]
    choices: list[Pick]


@dataclass
class Field:
    """A figure is typed, or put together from `parts`. Its `choices` are the ready-made ones."""

    name: str
    label: str
    kind: Literal["figure", "choice", "switch"]
    default: str = OFF
    choices: list[Pick] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)


@dataclass
class Calculator:
    name: str
    title: str
    about: str
    fields: list[Field]


@dataclass
class Remark:
    text: str
    rule: str = ""
    evidence: str = ""


@dataclass
class Reading:
    """A figure's text as it was understood. `picked` has the values of each part."""

    text: str
    picked: list[list[str]]
    remarks: list[Remark] = field(default_factory=list)


@dataclass
class Odds:
    """`tone` says whom the result favors, and `weight`, up to 1, how much."""

    name: str
    label: str
    fraction: str
    value: float
    percent: str
    tone: str
    weight: float


@dataclass
class Term:
    value: int
    reason: str
    rule: str
    evidence: str


@dataclass
class Throw:
    """One man's dice. `number` is what he needs, or what he adds, with the `terms` counted."""

    who: str
    label: str
    number: int
    text: str
    terms: list[Term]


@dataclass
class Panel:
    """`odds` add up to 1. The first row of `table` is its heading."""

    title: str
    odds: list[Odds] = field(default_factory=list)
    throws: list[Throw] = field(default_factory=list)
    table: list[list[str]] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    wide: bool = False


@dataclass
class Cell:
    """`values` are what to change in the form to see this case alone."""

    odds: Odds
    note: str = ""
    values: dict[str, str] = field(default_factory=dict)


@dataclass
class Chart:
    """The cells run row by row. Some are slow, so each is worked out only when it is called.

    `opens` names the calculator that shows one cell. `ends` are the words for 0% and 100%.
    """

    title: str
    down: str
    across: str
    rows: list[str]
    columns: list[str]
    cells: Sequence[Callable[[], Cell | None]]
    scale: Literal["contest", "risk"]
    ends: tuple[str, str]
    remarks: list[Remark]
    opens: str = ""
    marks_best: bool = False


@dataclass
class Reckoning:
    panels: list[Panel]
    chart: Chart | None = None
    warning: str = ""


class Reckoner(Protocol):
    def open(self, tables: dict[str, Any], notes: Notes, options: dict[str, Value]) -> "Slate":
        """`options` holds every option's value."""


class Slate(Protocol):
    """The odds under one set of options."""

    def calculators(self) -> list[Calculator]: ...

    def read(self, figure: str) -> Reading: ...

    def reckon(self, calculator: str, values: Values) -> Reckoning:
        """The place of any BadInput is the name of a field."""


def picks(values: Sequence[str]) -> list[Pick]:
    return [Pick(value, value) for value in values]


def odds(name: str, label: str, chance: Fraction, tone: str, weight: float = 1.0) -> Odds:
    return Odds(name, label, str(chance), float(chance), in_tenths(chance), tone, weight)


def in_tenths(chance: Fraction) -> str:
    """Never 0.0% for what can happen, nor 100.0% for what can fail."""
    if 0 < chance < LEAST_SHOWN:
        return "<0.1%"
    return ">99.9%" if 0 < 1 - chance < LEAST_SHOWN else f"{float(chance):.1%}"


def cited(notes: Notes, text: str, rule: str) -> Remark:
    return Remark(text, rule, notes.evidence(rule))


def term(modifier: Modifier, evidence: str) -> Term:
    return Term(modifier.value, modifier.reason, modifier.rule, evidence)
