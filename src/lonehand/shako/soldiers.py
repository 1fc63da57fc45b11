"""The figures and their squads, and what one figure has left of his activation."""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.core.objectives import NONE
from lonehand.shako.profiles import Profile
from lonehand.shako.rulebook import Rulebook

# How a figure left the table.
WOUNDED: Final = "wounded"
KILLED: Final = "killed"
FLED: Final = "fled"
CAUGHT: Final = "caught"
MARCHED_OFF: Final = "marched off"
FATES: Final = (WOUNDED, KILLED, FLED, CAUGHT, MARCHED_OFF)


class Soldier:
    """`foes` are the enemies that he touches, and `owed` the actions that reloading still needs.

    `lost_to` is the side that has the credit for removing him (13.6).
    `led_early` is false if he was outside every Leader's zone before any of them acted (L1).
    """

    def __init__(self, id: int, name: str, side: int, profile: Profile) -> None:
        self.id = id
        self.name = name
        self.side = side
        self.profile = profile
        self.came_late = False
        self.in_play = True
        self.fate = ""
        self.lost_to = NONE
        self.fallen = False
        self.owed = 0
        self.activated = False
        self.leads = profile.leader
        self.led_early = True
        self.foes: list[Soldier] = []

    def clone(self) -> "Soldier":
        """Without his foes, who have yet to be cloned."""
        twin = Soldier(self.id, self.name, self.side, self.profile)
        twin.came_late = self.came_late
        twin.in_play = self.in_play
        twin.fate = self.fate
        twin.lost_to = self.lost_to
        twin.fallen = self.fallen
        twin.owed = self.owed
        twin.activated = self.activated
        twin.leads = self.leads
        twin.led_early = self.led_early
        return twin

    def is_loaded(self) -> bool:
        return self.profile.firearm is not None and self.owed == 0

    def is_free(self) -> bool:
        """On his feet and out of hand-to-hand."""
        return self.in_play and not self.fallen and not self.foes

    def can_fire(self) -> bool:
        return self.is_loaded() and self.is_free()

    def is_among(self, men: list["Soldier"]) -> bool:
        """Compiled, this is several times quicker than `in`."""
        return any(man is self for man in men)

    def enemies_among(self, men: list["Soldier"]) -> list["Soldier"]:
        return [other for other in men if other.in_play and other.side != self.side]

    def standing_foes(self) -> list["Soldier"]:
        return [foe for foe in self.foes if not foe.fallen]

    def touch(self, foes: list["Soldier"]) -> None:
        """He now touches these enemies, and no others. Each list stays in the order of the roster."""
        if not foes and not self.foes:
            return
        for foe in self.foes:
            foe.foes.remove(self)
        self.foes = []
        for foe in foes:
            self._add_foe(foe)
            foe._add_foe(self)

    def _add_foe(self, foe: "Soldier") -> None:
        self.foes.insert(len([each for each in self.foes if each.id < foe.id]), foe)


@mypyc_attr(free_list_len=1)
class Ticks:
    """Some of a game's figures, ticked off by id, so that a long list need not be searched."""

    def __init__(self, everybody: list[Soldier], men: list[Soldier]) -> None:
        self._ticked = [False] * len(everybody)
        for man in men:
            self._ticked[man.id] = True

    def has(self, man: Soldier) -> bool:
        return self._ticked[man.id]


class Squad:
    """`men` are those still on the table. A squad that only `reports` is run by the player himself."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.men: list[Soldier] = []
        self.halved = False
        self.reports = False


# What an activation may be spent on.
ALONE: Final = "alone"
SCOUTING: Final = "scouting"
GROUP_MOVE: Final = "move"
REGROUP: Final = "regroup"
VOLLEY: Final = "volley fire"
SHOOT_AND_RELOAD: Final = "shoot and reload"
ORDERS: Final = (GROUP_MOVE, REGROUP, VOLLEY, SHOOT_AND_RELOAD)


@mypyc_attr(free_list_len=1)
class Activation:
    """The actions that a figure has left, and what they allow him (4.8 to 4.10)."""

    def __init__(self, book: Rulebook, man: Soldier, actions: int, task: str = ALONE) -> None:
        self.book = book
        self.man = man
        self.actions = actions
        self.task = task
        self.attacked = False
        self.moved = False

    def given_to(self, man: Soldier) -> "Activation":
        twin = Activation(self.book, man, self.actions, self.task)
        twin.attacked = self.attacked
        twin.moved = self.moved
        return twin

    def goes_on(self) -> bool:
        return self.actions > 0 and self.man.in_play

    def can_pay(self, cost: int) -> bool:
        """6.6: a fallen figure can only stand up."""
        return self.actions >= cost and self.man.in_play and not self.man.fallen

    def may_stand_up(self) -> bool:
        return self.man.fallen and self.man.in_play and self.actions >= self.book.stand_cost

    def may_attack(self, cost: int) -> bool:
        allowed = self.task in (ALONE, GROUP_MOVE) and not self.attacked
        return allowed and bool(self.man.foes) and self.can_pay(cost)

    def may_shoot(self, cost: int) -> bool:
        allowed = self.task in (ALONE, VOLLEY, SHOOT_AND_RELOAD) and not self.attacked
        return allowed and self.man.can_fire() and self.can_pay(cost)

    def may_reload(self) -> bool:
        allowed = self.task in (ALONE, SHOOT_AND_RELOAD)
        return allowed and self.man.owed > 0 and self.man.is_free() and self.can_pay(1)

    def reloading_cost(self, at_most: int = 0) -> int:
        """7.8: all the actions that it needs and he has, or `at_most` so many."""
        return min(self.man.owed, min(at_most or self.actions, self.actions))

    def leaving_cost(self) -> int:
        """What leaving hand-to-hand costs beyond the move that it includes."""
        return self.book.leave_cost - self.book.move_cost if self.man.foes else 0

    def may_move(self) -> bool:
        if self.task in (VOLLEY, SHOOT_AND_RELOAD) or (self.moved and self.man.profile.slow):
            return False
        return self.can_pay(self.book.move_cost + self.leaving_cost())

    def pay_for_move(self, cost: int) -> None:
        self.actions -= cost
        self.moved = True


class GroupOrder:
    def __init__(self, kind: str, leader: Soldier, members: list[Soldier]) -> None:
        self.kind = kind
        self.leader = leader
        self.members = members
