"""What can happen in the arena. Men are ids, and arms are names."""

from dataclasses import dataclass

from lonehand.core.events import Event, Modifier


@dataclass
class Mustered(Event):
    event = "muster"
    note: str


@dataclass
class Joins(Event):
    event = "joins"
    figure: int


@dataclass
class FirstMove(Event):
    """The men in order of moving, and each one's dice: more than one after a tie."""

    event = "first_move"
    order: list[int]
    dice: list[list[int]]


@dataclass
class Stands(Event):
    event = "stands"
    figure: int
    no_way: bool


@dataclass
class Goes(Event):
    """A move on a real table, of which no place or distance is known."""

    event = "goes"
    figure: int
    manner: str
    toward: int | None


@dataclass
class Turns(Event):
    event = "turns"
    figure: int
    toward: int | None
    cost: float


@dataclass
class Contact(Event):
    event = "contact"
    figure: int
    foe: int


@dataclass
class HastyShot(Event):
    event = "hasty_shot"
    figure: int
    target: int
    dice: list[int]
    shoots: bool


@dataclass
class Shoots(Event):
    event = "shot"
    figure: int
    target: int
    weapon: str
    occasion: str
    distance: float | None
    band: str
    armor: str
    needs: int
    dice: list[int]
    modifiers: list[Modifier]
    total: int
    kills: bool


@dataclass
class Reloads(Event):
    event = "reload"
    figure: int
    weapon: str


@dataclass
class DrawsCharge(Event):
    event = "draws_charge"
    figure: int
    dice: list[int]
    chargers: list[int]


@dataclass
class MeleeOpens(Event):
    """`dice` holds the attacker's and the defender's d6, throw by throw, if they diced."""

    event = "melee"
    attacker: int
    defender: int
    quarter: str
    charge: bool
    dice: list[tuple[int, int]]


@dataclass
class Readies(Event):
    """`how` is "ready" before contact, "draw" in melee, or "spare" for the other hand's."""

    event = "ready"
    figure: int
    weapon: str
    dropped: list[str]
    how: str


@dataclass
class RoundBegins(Event):
    event = "round"
    round: int
    leader: int
    why: str
    other: int
    blows: tuple[int, int]


@dataclass
class Blow(Event):
    """`result` is "kill", "miss", "parried" or "break"."""

    event = "blow"
    figure: int
    target: int
    weapon: str
    armor: str
    needs: int
    parried_with: str | None
    dice: list[int]
    modifiers: list[Modifier]
    total: int
    result: str


@dataclass
class BreakOff(Event):
    event = "break_off"
    figure: int
    foe: int


@dataclass
class Finds(Event):
    event = "find"
    figure: int
    dice: list[int]
    weapon: str | None


@dataclass
class Takes(Event):
    event = "takes"
    figure: int
    taken: list[str]
    taken_back: list[str]
    dropped: list[str]
    kit: str


@dataclass
class Halt(Event):
    """`kit` is the champion's, in the form that a roster takes. `kills` pairs killer and killed."""

    event = "halt"
    champion: int | None
    troop: str | None
    kit: str | None
    kills: list[tuple[int, int]]
