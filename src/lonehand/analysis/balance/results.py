"""What balancing found. These are the keys of `balance --json`, and the attributes in Python."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from lonehand.analysis.findings import Standing
from lonehand.analysis.results import Estimate, Example

Part = Literal["written", "swapped", "mixed", "silly", "changed"]


@dataclass
class Row:
    """The games of one line-up. `simulate` plays them again, from the `variant` and the `seed`.

    `shares` are of the games that anybody won. So many ended `by_objective`, and `at_limit`.
    """

    part: Part
    label: str
    variant: str
    players: dict[str, str]
    seed: int
    games: int
    wins: dict[str, int]
    draws: int
    capped: int
    errors: int
    shares: dict[str, Estimate]
    by_objective: int
    at_limit: int
    typical: Example | None


@dataclass
class Edge:
    """The share that the first side's `forces` win from both ends, and its `ground` with both."""

    forces: Estimate
    ground: Estimate


@dataclass
class Trial:
    """A `change` of forces is a variant. The search picks by these `shares`, so they flatter."""

    change: str
    games: int
    shares: dict[str, Estimate]


@dataclass
class Proposal:
    """The search's pick, with its `shares` on fresh seeds. Only if `confirmed` has it a `file`."""

    change: str
    words: str
    men: int
    points: int | None
    games: int
    shares: dict[str, Estimate]
    confirmed: bool
    file: str | None


@dataclass
class Balance:
    """The `verdict` and the `shares` are those of the `judges`, with the scenario as written."""

    scenario: str
    verdict: Standing
    shares: dict[str, Estimate]
    judges: list[str]
    ignore_objectives: list[str]
    depends_on_bot: bool
    edge: Edge | None
    findings: list[str]
    advice: list[str]
    proposal: Proposal | None
    rows: list[Row]
    trials: list[Trial]
    seed: int
    games: int
    seconds: float
    stopped: str | None
    options: dict[str, bool | int | str]
    house_rules: list[str]
    warnings: list[str]

    def as_dict(self) -> dict[str, Any]:
        """What `lonehand balance --json` prints."""
        return asdict(self)
