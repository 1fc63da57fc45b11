"""What can happen in a game. Men are ids, and arms are names."""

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
class SidesDice(Event):
    """The sides from the highest die down, and each one's dice: more than one after a tie."""

    event = "sides_dice"
    sides: list[int]
    dice: list[list[int]]


@dataclass
class SideMoves(Event):
    event = "side_moves"
    side: int


@dataclass
class OrderOfMoves(Event):
    """The side that won the dice has chosen."""

    event = "order_of_moves"
    side: int
    first: bool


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
class JoinsMelee(Event):
    event = "joins_melee"
    figure: int
    foe: int


@dataclass
class Mounts(Event):
    """He gets `on` the horse, or off it."""

    event = "mounts"
    figure: int
    horse: str
    on: bool
    dropped: list[str]


@dataclass
class Thrown(Event):
    """He is stunned for so many `turns`, which may be none."""

    event = "thrown"
    figure: int
    horse_killed: bool
    dice: list[int]
    turns: int
    dropped: list[str]


@dataclass
class Rises(Event):
    event = "rises"
    figure: int


@dataclass
class Tires(Event):
    event = "tires"
    figure: int
    marched: int
    charged: bool
    rounds: int


@dataclass
class Rests(Event):
    event = "rests"
    figure: int


@dataclass
class Batters(Event):
    event = "batters"
    figure: int
    gate: str
    needs: int
    dice: list[int]
    hit: bool
    hits: int
    strength: int


@dataclass
class GateOpens(Event):
    event = "gate_opens"
    figure: int
    gate: str
    broken: bool


@dataclass
class Shaken(Event):
    """A third of a side is dead."""

    event = "shaken"
    side: int
    dead: int
    men: int


@dataclass
class MoraleTest(Event):
    event = "morale"
    side: int
    troop: str
    figures: list[int]
    needs: int
    dice: list[int]
    modifiers: list[Modifier]
    total: int
    stays: bool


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
class AimedShot(Shoots):
    """One that is `at_horse`, where `kills` is of the horse, or `indirect`, or both."""

    at_horse: bool
    indirect: bool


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
class Above(Event):
    event = "above"
    figure: int
    foe: int


@dataclass
class SeveralRound(Event):
    """A round of one man against several (A15).

    He has so many `blows` for choosing that `target`. Each of the `foes` has his own blows, and
    `leads` against him or not, for the reason in `why`.
    """

    event = "several"
    round: int
    figure: int
    target: int | None
    blows: int
    foes: list[int]
    foes_blows: list[int]
    leads: list[bool]
    why: list[str]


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
class AimedBlow(Blow):
    """Its `aim` is "horse" or "unhorse", and a killing score has the result "throws"."""

    aim: str


@dataclass
class HorseBlow(Blow):
    """`figure` is the rider, and `weapon` the one whose numbers his horse uses."""

    event = "horse_blow"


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
