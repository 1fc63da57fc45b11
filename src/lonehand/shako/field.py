"""The field: the one door through which the rules and Lone Shako reach the table.

Each call is a whole intention with its outcome. The measured field answers by geometry. The asked
field puts the call to the player at a real table, so any call may pause.
"""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.core.errors import Refused
from lonehand.core.memory import Memory
from lonehand.core.places import Place
from lonehand.core.referee import Referee
from lonehand.core.sides import Piece
from lonehand.shako.intentions import Advanced, Charged, Goal, Quarry, Refuge, TookCover
from lonehand.shako.rulebook import Length
from lonehand.shako.soldiers import Activation, Soldier

UNASKED: Final = Referee(listening=False)
"""Enough of a referee for the queries of a field that `knows_places`."""

# How a recoil or a fleeing move ends.
DONE: Final = "done"
NO_ROOM: Final = "no room"
OFF_THE_TABLE: Final = "off the table"
CUT_OFF: Final = "cut off"


@mypyc_attr(free_list_len=1)
class Shot:
    """`band` counts from 0. `cover` is "light", "heavy" or "", and `distance` may be unknown."""

    def __init__(
        self, shooter: Soldier, target: Soldier, band: int, cover: str, distance: float | None
    ) -> None:
        self.shooter = shooter
        self.target = target
        self.band = band
        self.cover = cover
        self.distance = distance


class Footing:
    """What the ground does for an attack in hand-to-hand (6.4, 6.8)."""

    def __init__(self) -> None:
        self.attacker_higher = False
        self.defender_higher = False
        self.obstacle = False
        self.broken = False
        self.ambush = False


class Pace:
    """One move that a player may choose. `text` is how it is typed."""

    def __init__(self, text: str, cost: int) -> None:
        self.text = text
        self.cost = cost


class March:
    """A move for each of several men, in the order that they are made. `text` is how it is typed."""

    def __init__(self, text: str, moves: list[tuple[Activation, Pace]]) -> None:
        self.text = text
        self.moves = moves


class Field:
    def __init__(self, knows_places: bool) -> None:
        self.knows_places = knows_places

    def clone(self, men: list[Soldier]) -> "Field":
        """The same field, holding these copies of its men."""
        raise NotImplementedError

    def place(self, pieces: list[Piece]) -> None:
        """Say where each stands, if that is known."""

    def memory(self) -> Memory | None:
        """What the player has said of the table, if it is a real one."""
        return None

    def new_turn(self) -> None:
        """For ambushes: this is where everybody began the turn."""

    def recount(self) -> None:
        """Somebody has left the table, or come back."""

    def new_step(self, side: int) -> None:
        """In this side's turn. At a real table, its player may have moved men without a word."""

    # Who is where.

    def near(
        self, man: Soldier, others: list[Soldier], reach: Length, in_sight: bool, referee: Referee
    ) -> list[Soldier]:
        raise NotImplementedError

    def enemy_within(self, man: Soldier, reach: Length, referee: Referee) -> bool:
        raise NotImplementedError

    def nearest_the_enemy(self, men: list[Soldier], referee: Referee) -> Soldier:
        raise NotImplementedError

    def touching(self, men: list[Soldier], referee: Referee) -> list[list[Soldier]]:
        """The groups of two or more in base contact, largest first. Each man touches an earlier one."""
        raise NotImplementedError

    # Fights and shots.

    def footing(
        self, attacker: Soldier, defender: Soldier, free_hack: bool, referee: Referee
    ) -> Footing:
        raise NotImplementedError

    def shots(self, shooter: Soldier, referee: Referee) -> list[Shot]:
        """Those that 7.7 allows him, closest first."""
        raise NotImplementedError

    def volleys(self, shooters: list[Soldier], referee: Referee) -> list[list[Shot]]:
        """For each target that R9 allows, closest first, every man's shot at him."""
        raise NotImplementedError

    def closest_shot(self, shooter: Soldier, referee: Referee) -> list[Shot]:
        """L8: the one at the closest of his targets, if he has any."""
        raise NotImplementedError

    def closest_volley(self, shooters: list[Soldier], referee: Referee) -> list[Shot]:
        raise NotImplementedError

    # Moves. Each leaves every man's `foes` right, and pays for itself out of the activation.

    def recoil(self, loser: Soldier, winner: Soldier, referee: Referee) -> str:
        """6.5: DONE, NO_ROOM or OFF_THE_TABLE."""
        raise NotImplementedError

    def flee(self, man: Soldier, so_many: int, referee: Referee) -> str:
        """So many fleeing moves (10.3, 10.4): DONE, CUT_OFF or OFF_THE_TABLE."""
        raise NotImplementedError

    def paces(self, act: Activation, goals: list[Place]) -> list[Pace]:
        """Moves worth offering to a player, the boldest first."""
        raise NotImplementedError

    def read_pace(self, act: Activation, verb: str, rest: str, goals: list[Place]) -> Pace:
        """A move as a player types it. Raises Refused if he cannot make it."""
        raise NotImplementedError

    def read_march(self, acts: list[Activation], rest: str) -> March:
        """One move in step, toward a point that is typed for the first of them."""
        raise Refused('at a real table, type "move" for each man in his turn.')

    def go(self, act: Activation, pace: Pace, referee: Referee) -> None:
        raise NotImplementedError

    def regroup(self, acts: list[Activation], referee: Referee) -> None:
        """8.3, R8."""
        raise NotImplementedError

    def charge(self, act: Activation, quarry: Quarry, referee: Referee) -> Charged:
        """One move at the closest such enemy."""
        raise NotImplementedError

    def advance(self, act: Activation, goals: list[Goal], referee: Referee) -> Advanced:
        """One move toward the first goal that is not met."""
        raise NotImplementedError

    def march(self, acts: list[Activation], goals: list[Goal], referee: Referee) -> Advanced:
        """L14: all their moves, in step, toward the first goal that is not met and until it is."""
        raise NotImplementedError

    def take_cover(
        self, act: Activation, refuge: Refuge, more_to_do: bool, referee: Referee
    ) -> TookCover:
        """L11 and L12. Unless he has `more_to_do`, the actions that it takes need not be counted."""
        raise NotImplementedError
