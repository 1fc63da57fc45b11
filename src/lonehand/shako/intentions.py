"""What a script means a figure to do, as the field is told it, and what came of it."""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.shako.rulebook import Length
from lonehand.shako.soldiers import Soldier


@mypyc_attr(free_list_len=1)
class Quarry:
    """Whom a figure will charge: the closest of `men` who meets each condition that is set.

    With a `reach`, he must be within it; if `seen` too, in sight as well or, if `either`, instead.
    A `wary` figure makes the refusals of L6: the `better_armed` are known to be refused already.
    """

    def __init__(self, name: str, men: list[Soldier], reach: Length | None) -> None:
        self.name = name
        self.men = men
        self.reach = reach
        self.seen = False
        self.either = False
        self.in_the_open = False
        self.only_from_the_open = False
        self.wary = False
        self.better_armed: list[Soldier] = []


# Why an enemy is not charged.
ROUGH_GROUND: Final = "in rough ground"
OBSTACLE: Final = "defending an obstacle"
HIGHER: Final = "on higher ground"
BETTER_WEAPON: Final = "better armed"
IN_COVER: Final = "in cover"
NO_WAY: Final = "not to be reached"


@mypyc_attr(free_list_len=1)
class Charged:
    """If he `went`, his `target` may be unknown unless he reached him."""

    def __init__(self) -> None:
        self.went = False
        self.target: Soldier | None = None
        self.refused: list[tuple[Soldier, str]] = []


# The goals of a move.
ENEMY_IN_THE_OPEN: Final = "the closest enemy in the open"
SKIRMISHERS: Final = "a skirmishing group"
COMMAND_ZONE: Final = "the zone of an officer, NCO or flag"
FRIEND: Final = "the nearest friend"
ENEMY: Final = "the closest enemy"


@mypyc_attr(free_list_len=1)
class Goal:
    """It is met within `reach` of one of `men`; with no reach, only by touching a friend."""

    def __init__(self, kind: str, men: list[Soldier], reach: Length | None) -> None:
        self.kind = kind
        self.men = men
        self.reach = reach
        self.wider: dict[Soldier, Length] = {}
        """Those of the men who have a reach of their own."""

    def reach_of(self, man: Soldier) -> float:
        if self.reach is None:
            return 0.0
        return self.wider.get(man, self.reach).mm if self.wider else self.reach.mm


class Advanced:
    """At a real table, the man that he went `toward` is not known."""

    def __init__(self, went: bool, goal: str = "", toward: Soldier | None = None) -> None:
        self.went = went
        self.goal = goal
        self.toward = toward


class Refuge:
    """The distances of L11 and L12. Enemies within `huddle` of each other are a group."""

    def __init__(
        self, search: Length, from_foot: Length, from_riders: Length, huddle: Length
    ) -> None:
        self.search = search
        self.from_foot = from_foot
        self.from_riders = from_riders
        self.huddle = huddle


# What a figure does to take cover.
MAKES_FOR_COVER: Final = "makes for cover"
SHIFTS: Final = "shifts"
STAYS: Final = "stays"
RETREATS: Final = "retreats"
CORNERED: Final = "cornered"


class TookCover:
    """`where` names the terrain or the enemy concerned. `in_the_open` is for open ground as cover."""

    def __init__(self, what: str, where: str = "", in_the_open: bool = False) -> None:
        self.what = what
        self.where = where
        self.in_the_open = in_the_open
