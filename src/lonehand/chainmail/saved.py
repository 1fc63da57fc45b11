"""A game between two steps, in the form that saves hold. Change it only with a new version."""

from dataclasses import dataclass, field

from lonehand.chainmail.men import NOBODY

VERSION = 2
"""Version 1 lacks the fields that have defaults, which are right for it."""
Pair = tuple[float, float]


@dataclass
class SavedSpot:
    at: Pair
    facing: Pair
    heading: Pair
    radius: float


@dataclass
class SavedHorse:
    name: str
    barded: bool


@dataclass
class SavedWear:
    marched: int
    marching: int
    charged: bool
    rounds: int


@dataclass
class SavedBearing:
    counts_as: str
    horse: SavedHorse | None
    leader: bool
    berserker: bool
    tired: bool


@dataclass
class SavedMan:
    name: str
    troop: str
    armor: str
    arms: list[str]
    in_hand: str | None
    laid_down: list[str]
    spot: SavedSpot | None
    reports: bool
    alive: bool
    loaded: bool
    drawn_to: int
    charged_last_turn: bool
    has_moved: bool
    moved: int
    closed_on: int
    charged: bool
    charge_left: float
    sworn_to_shoot: bool
    shots: int
    bow_in_hand: bool
    fought: bool
    left: str = ""
    stunned: int = 0
    busy: bool = False
    share: float = 1.0
    at_gate: int = NOBODY
    side: int | None = None
    bearing: SavedBearing | None = None
    wear: SavedWear | None = None


@dataclass
class SavedBout:
    attacker: int
    defender: int
    caught: int | None
    gap: float
    dice_for_attacker: bool
    waited: bool
    round: int
    fought_on_turn: int
    from_left: bool
    charge: bool
    attacker_led: bool
    caught_for: int
    may_draw: bool
    paired: bool = False
    above: int | None = None


@dataclass
class SavedHeap:
    beside: int
    arms: list[str]
    at: Pair | None
    horse: SavedHorse | None = None


@dataclass
class SavedGate:
    hits: int
    open: bool


@dataclass
class SavedDeed:
    turn: int
    man: int
    other: int
    arms: list[str]


@dataclass
class Snapshot:
    version: int
    men: list[SavedMan]
    bouts: list[SavedBout]
    heaps: list[SavedHeap]
    deeds: list[SavedDeed]
    turn: int
    steps: int
    over: bool
    winner: int | None
    reason: str
    phase: str
    to_move: list[int]
    last_threat: int
    sides_to_move: list[int] = field(default_factory=list)
    tested: list[int] = field(default_factory=list)
    gates: list[SavedGate] = field(default_factory=list)


# The fields that have the same name and value in the game and in the save.
MAN = tuple(SavedMan.__annotations__)[7:-3]
BOUT = tuple(SavedBout.__annotations__)[3:-1]
ARENA = tuple(Snapshot.__annotations__)[5:-3]
