"""The one door to the table. Nothing else in the rules knows where anybody stands.

Each call is a whole intention with an outcome. The measured field works it out by geometry; the
asked field puts it to the player at a real table, so any call that takes a referee may pause.
"""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.chainmail.arms import BARDED_HORSE, CANNOT_KILL, HORSE, Missile
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.men import Heap, Man
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.memory import Memory
from lonehand.core.places import Place
from lonehand.core.referee import Referee
from lonehand.core.sides import Piece

FRONT: Final = "front"
LEFT: Final = "left"
RIGHT: Final = "right"
REAR: Final = "rear"
QUARTERS: Final = (FRONT, LEFT, RIGHT, REAR)

CHARGE: Final = "charge"
ADVANCE: Final = "advance"
GO: Final = "go"
FETCH: Final = "fetch"
STAND: Final = "stand"
SEEK: Final = "seek"
TOWARD: Final = "toward"
GATE: Final = "gate"
JOIN: Final = "join"
RUN_ON: Final = "run-on"
FULL_MOVE: Final = 1e9

# What a man can do after half a move (4.9, 8.4).
DISMOUNT: Final = "dismount"
MOUNT: Final = "mount"
SPLIT: Final = "split"


class Gate:
    """It has had so many `hits` (R27). It never changes."""

    def __init__(self, number: int, name: str, hits: int, open: bool) -> None:
        self.id = number
        self.name = name
        self.hits = hits
        self.open = open


@mypyc_attr(free_list_len=1)
class Order:
    """What a man means to do with his move.

    He will CHARGE, ADVANCE on or JOIN a `foe`, GO to a `place` or as far as he can TOWARD it, FETCH
    a `heap`, go to a GATE, or STAND. `most` is how much of his move an advance may use. He may
    also swear that he `shoots`, and `face` a man. With only half a move, he may `then` DISMOUNT,
    MOUNT the heap's horse, or SPLIT his move round a shot.

    An order is `drawn` if a shooter left him no choice (10.7). To SEEK is to follow his standing
    order (R14), charging the `preferred` men first. A side may give `others` in the same breath,
    and friends who were ordered before him are `vacating` their places.
    """

    def __init__(
        self, man: Man, kind: str, foe: Man | None = None, most: float = FULL_MOVE
    ) -> None:
        self.man = man
        self.kind = kind
        self.foe = foe
        self.most = most
        self.place = (0.0, 0.0)
        self.heap: Heap | None = None
        self.shoots = False
        self.drawn = False
        self.face: Man | None = None
        self.preferred: list[Man] | None = None
        self.then = ""
        self.gate: Gate | None = None
        self.others: list[Order] | None = None
        self.vacating: list[Man] | None = None

    def with_the_others(self) -> list["Order"]:
        return [self, *(self.others or [])]

    def share(self) -> float:
        """How much of his move it may use."""
        return 0.5 if self.then else self.man.share

    def whole_move(self) -> float:
        """2.1: the charge replaces the normal move."""
        man = self.man
        return man.charge_move() if self.kind == CHARGE else man.troop.move * self.share()


def in_one_breath(orders: list[Order]) -> Order:
    """The first, which now carries the others."""
    orders[0].others = orders[1:] or None
    return orders[0]


class Mark:
    """A man to shoot at, as far as the end of this range `band`."""

    def __init__(self, target: Man, band: int) -> None:
        self.target = target
        self.band = band


class StandingOrder:
    """He does the first of these that the table allows, and otherwise stands.

    He stays to shoot if he sees one of the `marks`; charges the first of `charges` whom he can
    reach; goes for the nearest of the `heaps`; `advances` on his `quarry`, or the nearest enemy.

    The men of an `army` have their orders together: the first, and the `others`. They charge the
    nearest. One who advances `holds` the wall, or makes for one of the `gates` or of his `goals`.
    """

    def __init__(self, man: Man) -> None:
        self.man = man
        self.marks: list[Mark] = []
        self.charges: list[Man] = []
        self.heaps: list[Heap] = []
        self.advances = True
        self.quarry: Man | None = None
        self.army = ""
        self.others: list[StandingOrder] = []
        self.holds = False
        self.gates: list[Gate] = []
        self.goals: list[Place] = []


@mypyc_attr(free_list_len=1)
class Way:
    """A foe who can be got at: how far it is to melee range, and on which quarter of him.

    `height` is 1 if the foe would be below, and -1 if above.
    """

    def __init__(self, foe: Man, length: float, quarter: str) -> None:
        self.foe = foe
        self.length = length
        self.quarter = quarter
        self.height = 0


@mypyc_attr(free_list_len=1)
class Shot:
    """A shot lined up. `cover` is its modifier; `distance` is negative if nobody measured it.

    It is aimed `at_horse` or at the man, and may be `indirect` (4.12). `bonus` is a leader's.
    """

    def __init__(
        self,
        shooter: Man,
        missile: Missile,
        target: Man,
        band: int,
        cover: int,
        distance: float,
        bonus: int = 0,
        at_horse: bool = False,
        indirect: bool = False,
    ) -> None:
        self.shooter = shooter
        self.missile = missile
        self.target = target
        self.band = band
        self.cover = cover
        self.distance = distance
        self.bonus = bonus
        self.at_horse = at_horse
        self.indirect = indirect
        horse = target.kit.bearing.horse
        column = horse.column if at_horse and horse is not None else target.kit.column
        self.number = missile.kills_on(column, band)
        if indirect:  # A12: one column further on, and the last is proof.
            is_last = column in (HORSE - 1, BARDED_HORSE)
            self.number = CANNOT_KILL if is_last else missile.kills_on(column + 1, band)
        self.kills_on = self.number - cover - bonus

    def at_the_horse(self) -> "Shot":
        return Shot(
            self.shooter, self.missile, self.target, self.band, self.cover, self.distance,
            self.bonus, True, self.indirect,
        )  # fmt: skip


def bonus_to_shots(book: Rulebook, man: Man) -> int:
    """8.6: a leader adds 1."""
    return book.leader.value if man.kit.bearing.leader else 0


@mypyc_attr(free_list_len=1)
class Moved:
    """How a move ended. `spent` is in inches of his move; `foes` are those now in melee range."""

    def __init__(self, order: Order, spent: float, foes: list[Way], arrived: bool) -> None:
        self.order = order
        self.spent = spent
        self.foes = foes
        self.arrived = arrived
        self.uphill = False


class Movement:
    """Moves under way. They pause as each man gets halfway, for pass-through shots (4.8)."""

    def go_on(self) -> bool:
        """Move on until some man is halfway. False if no more will be."""
        raise NotImplementedError

    def halfway(self) -> list[Man]:
        """The living men who have just got halfway."""
        raise NotImplementedError

    def pausing(self, referee: Referee) -> list[Moved]:
        """Where all move at once, the first halves that have just ended in a `then` (1.5)."""
        return []

    def take_up(self, order: Order, referee: Referee) -> None:
        """The second half of such a move."""

    def may_pass_by(self, man: Man) -> bool:
        """False only if none of them is within his missile's range."""
        return True

    def held_up(self, man: Man) -> bool:
        """Has somebody already come within melee range of him?"""
        return False

    def will_engage(self, man: Man) -> bool:
        """Has the player already said that the move ends in melee with him, and him alone?"""
        return False

    def show(self, referee: Referee) -> None:
        """A shot is in question: report how far they have come."""

    def finish(self, referee: Referee) -> list[Moved]:
        """Complete the moves of those who still live."""
        raise NotImplementedError


class Field:
    def clone(self, men: list[Man]) -> "Field":
        """The same field, holding these copies of its men."""
        raise NotImplementedError

    def place(self, pieces: list[Piece]) -> None:
        """Say where each stands, if that is known."""

    def memory(self) -> Memory | None:
        """What the player has said of the table, if it is a real one."""
        return None

    def new_turn(self) -> None:
        """What was said for one turn holds no longer."""

    def starting_foes(self, man: Man) -> list[Way]:
        """The enemies known to be in melee range of a man who has not just moved."""
        return []

    def charges(self, man: Man) -> list[Way]:
        """The enemies known to be within reach of his charge, nearest first (2.3, 2.4)."""
        return []

    def charge_on(self, man: Man, foe: Man) -> Way | None:
        """In a crowd, `charges` has only the nearest. This is for any other."""
        return None

    def nearest_few(self, man: Man, most: int) -> list[Man]:
        """The enemies known to be nearest, as the crow flies."""
        return []

    def approaches(self, man: Man, most: int) -> list[Way]:
        """The nearest few that he has a way to, as far as is known without asking."""
        return []

    def has_way(self, man: Man, foe: Man) -> bool:
        return True

    def in_range(self, man: Man, men: list[Man]) -> list[Man]:
        """Of all the `men`, at least the living who are within his missile's range."""
        return men

    def heaps_by_distance(self, man: Man, heaps: list[Heap]) -> list[Heap]:
        """Those that he has a way to, nearest first."""
        return heaps

    def objection(self, order: Order, must_close: bool) -> str:
        """Why the table does not allow this order, or nothing if it does."""
        raise NotImplementedError

    def within_half_move(self, order: Order) -> bool:
        return True

    def shots_after(self, order: Order) -> list[Shot] | None:
        """The shots that he would have after this move, or None if that cannot be known yet."""
        return None

    def follow(self, order: StandingOrder, at_once: bool, referee: Referee) -> Order:
        """What it comes to. If all move `at_once`, nobody moves yet."""
        raise NotImplementedError

    def own_move(self, man: Man, heaps: list[Heap], at_once: bool, referee: Referee) -> Order:
        """What the player does with a man who `reports`."""
        raise NotImplementedError

    def set_off(self, orders: list[Order], together: bool, referee: Referee) -> Movement:
        raise NotImplementedError

    def run_on(self, man: Man, referee: Referee) -> Moved:
        """2.5: carry him straight on for what is left of his charge."""
        raise NotImplementedError

    def near_melees(self, men: list[Man], referee: Referee) -> list[Man]:
        """Those of these men who are within 3 inches of a melee (2.8)."""
        raise NotImplementedError

    def ways_to_join(self, man: Man, bouts: list[Bout], referee: Referee) -> list[Way]:
        """The enemies in those melees whom he can step up to, nearest first (R22)."""
        raise NotImplementedError

    def step_up(self, man: Man, foe: Man, referee: Referee) -> Moved:
        raise NotImplementedError

    def line_up(self, man: Man, targets: list[Man], passing: bool, referee: Referee) -> list[Shot]:
        """The shots that he has at these men: in range, in sight, and in his arc if that binds.

        It binds if he or they are `passing`, in the middle of a move.
        """
        raise NotImplementedError

    def closest_in_range(self, shot: Shot, count: int, referee: Referee) -> list[Man]:
        """The few who are closest to the shooter, within his missile's range (10.7)."""
        raise NotImplementedError

    def has_closed(self, foe: Man, man: Man, referee: Referee) -> bool:
        """Had the foe whom this man has just reached closed on him too (R2)?"""
        return foe.closed_on == man.id

    def quarter(self, attacker: Man, defender: Man, referee: Referee) -> str:
        """From which side the defender is attacked (A8)."""
        raise NotImplementedError

    def above(self, one: Man, other: Man, referee: Referee) -> Man | None:
        """Which of two men in melee stands above the other, if either does (6.1)."""
        raise NotImplementedError

    def face(self, man: Man, other: Man) -> None:
        """He turns to one whom he fights."""

    def aim_at(self, man: Man, other: Man) -> None:
        """He turns to one whom he shoots at."""
        self.face(man, other)

    def remount(self, man: Man) -> None:
        """He has got on a horse, or is off it."""

    def open_gate(self, gate: Gate, referee: Referee) -> None:
        """It bars nobody from now on."""

    def recount(self, man: Man) -> None:
        """He has fallen, or been brought back."""

    def mark(self, heap: Heap) -> None:
        """A new heap lies where its man stands."""
