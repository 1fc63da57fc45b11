"""What a simulation found. These are the keys of `simulate --json`, and the attributes in Python."""

from dataclasses import asdict, dataclass
from typing import Any, Literal


@dataclass
class Estimate:
    """A figure and its 95% interval. A share runs from 0 to 1."""

    value: float
    low: float
    high: float


@dataclass
class Shares:
    """Of all the games."""

    wins: dict[str, Estimate]
    draws: Estimate
    capped: Estimate
    errors: Estimate


@dataclass
class Length:
    """In turns. Eight games in ten last from `short` to `long`. `by_turn[n]` ended in turn n."""

    mean: Estimate
    median: int
    short: int
    long: int
    by_turn: list[int]


@dataclass
class FirstMove:
    """Of the `games` in which a side moved first, and which were won.

    `even` is the share that it would win if the first move were worth nothing. If one side `always`
    has it, its worth cannot be told from that side's, and there is no `advantage`.
    """

    games: int
    wins: Estimate
    even: float
    advantage: Estimate | None
    always: str | None


@dataclass
class EarlyLosses:
    """The shares of the games in which, by the end of `turn`, a side had suffered these.

    `still_won` is of the games in which it was so routed, and None if there were none.
    """

    side: str
    routed: Estimate
    leader_lost: Estimate
    routed_after_leader: Estimate
    still_won: Estimate | None


@dataclass
class EarlyRouts:
    """A squad is routed once it has lost half its men. `any_routed` is a share of the games."""

    turn: int
    any_routed: Estimate
    sides: list[EarlyLosses]


@dataclass
class Group:
    """The men who began as one figure, or with one weapon, armor or place. `men` counts them in all games.

    `won` is the share whose side won, and `kills` are for each man. A figure has a `side`. A place
    is `at` a point in the scenario's units, and so is a figure who always begins there. A figure's
    `profile` leaves out a kit that the seed picks.
    """

    name: str
    men: int
    survived: Estimate
    won: Estimate
    kills: Estimate
    never_acted: Estimate
    never_fought: Estimate
    side: str | None = None
    at: tuple[float, float] | None = None
    profile: str | None = None


@dataclass
class Example:
    seed: int
    winner: str | None
    reason: str
    turns: int


@dataclass
class Examples:
    typical: Example | None
    shortest: Example | None
    longest: Example | None
    stalled: Example | None


@dataclass
class Crash:
    """`lonehand resume FILE` plays the game again, up to the crash."""

    seed: int
    error: str
    file: str | None


@dataclass
class Summary:
    """The games of one set-up. `wins`, `draws`, `capped` and `errors` add up to `games`.

    `endings` counts the reasons for which games ended. `findings` puts the whole into a few sentences.
    """

    label: str
    scenario: str
    games: int
    wins: dict[str, int]
    draws: int
    capped: int
    errors: int
    digest: str
    findings: list[str]
    shares: Shares
    endings: dict[str, int]
    length: Length | None
    steps: int
    first_move: FirstMove | None
    early_routs: EarlyRouts | None
    figures: list[Group]
    weapons: list[Group]
    armor: list[Group]
    places: list[Group]
    examples: Examples
    crashes: list[Crash]
    players: dict[str, str]
    options: dict[str, bool | int | str]
    house_rules: list[str]
    warnings: list[str]


@dataclass
class Difference:
    """`change` has its own 95% interval. `more_than_noise` allows for all the differences that were tried."""

    kind: Literal["wins", "draws", "capped", "errors", "length", "weapon", "armor"]
    name: str
    before: float
    after: float
    change: Estimate
    more_than_noise: bool


@dataclass
class Variant(Summary):
    """Against the same seeds as written: so many games `changed` at all, and so many `ended_otherwise`."""

    changed: int
    ended_otherwise: int
    differences: list[Difference]
    more_than_noise: bool
    verdict: str


@dataclass
class Simulation(Summary):
    """The first game has the `seed`, and each next one a million more. So `seed + 1` gives fresh games.

    If there are fewer than were `wanted`, `stopped` says why.
    """

    seed: int
    wanted: int
    stopped: str | None
    seconds: float
    workers: int
    variants: list[Variant]

    def as_dict(self) -> dict[str, Any]:
        """What `lonehand simulate --json` prints."""
        return asdict(self)
