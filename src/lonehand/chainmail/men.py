"""A man in the arena, the arms that lie about, and the deeds that his story is told from."""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.chainmail.arms import Arm, Missile, Weapon
from lonehand.chainmail.kit import Kit, is_shield
from lonehand.chainmail.rulebook import Troop

NOBODY: Final = -1

# How much of his normal move a man has used this turn (4.6).
STILL: Final = 0
UP_TO_HALF: Final = 1
OVER_HALF: Final = 2


@mypyc_attr(free_list_len=1)
class Man:
    """Other men are named by id. The player at a real table moves a man who `reports` as he likes."""

    def __init__(
        self, number: int, name: str, troop: Troop, kit: Kit, reports: bool = False
    ) -> None:
        self.id = number
        self.name = name
        self.troop = troop
        self.kit = kit
        self.reports = reports
        self.alive = True
        self.loaded = True
        self.drawn_to = NOBODY
        self.charged_last_turn = False
        # In melee. `foes` counts the enemies in melee range; `fighting` is set once one has begun.
        self.foes = 0
        self.fighting = False
        self.blows = 0
        self.laid_down: tuple[Arm, ...] = ()
        # This turn.
        self.has_moved = False
        self.moved = STILL
        self.closed_on = NOBODY
        self.charged = False
        self.charge_left = 0.0
        self.sworn_to_shoot = False
        self.shots = 0
        self.bow_in_hand = False
        self.fought = False

    def new_turn(self) -> None:
        self.charged_last_turn = self.charged
        self.forget_move()
        self.shots = 0
        self.bow_in_hand = False
        self.fought = False

    def forget_move(self) -> None:
        self.has_moved = False
        self.moved = STILL
        self.closed_on = NOBODY
        self.charged = False
        self.charge_left = 0.0
        self.sworn_to_shoot = False

    def is_free(self) -> bool:
        return self.alive and self.foes == 0

    def join_melee(self, begun: bool) -> None:
        self.foes += 1
        self.fighting = self.fighting or begun

    def leave_melee(self, begun: bool) -> None:
        self.foes -= 1
        self.fighting = self.fighting and not begun

    def belongings(self) -> list[Arm]:
        """What he carries, and what he has thrown or dropped in this melee."""
        return [*self.kit.arms, *self.laid_down] if self.laid_down else self.kit.arms

    def charge_move(self) -> float:
        """2.4: whoever charged last turn moves at the normal rate."""
        return self.troop.move if self.charged_last_turn else self.troop.charge

    def can_fight(self, other: "Man") -> bool:
        """A5: two men with no weapon between them are never in melee."""
        return self.kit.armed or other.kit.armed

    def clone(self) -> "Man":
        twin = Man(self.id, self.name, self.troop, self.kit, self.reports)
        twin.alive = self.alive
        twin.loaded = self.loaded
        twin.drawn_to = self.drawn_to
        twin.charged_last_turn = self.charged_last_turn
        twin.foes = self.foes
        twin.fighting = self.fighting
        twin.blows = self.blows
        twin.laid_down = self.laid_down
        twin.has_moved = self.has_moved
        twin.moved = self.moved
        twin.closed_on = self.closed_on
        twin.charged = self.charged
        twin.charge_left = self.charge_left
        twin.sworn_to_shoot = self.sworn_to_shoot
        twin.shots = self.shots
        twin.bow_in_hand = self.bow_in_hand
        twin.fought = self.fought
        return twin


@mypyc_attr(free_list_len=1)
class Heap:
    """Arms on the ground, where the man `beside` stood when they fell. It never changes."""

    def __init__(self, number: int, beside: int, arms: list[Arm]) -> None:
        self.id = number
        self.beside = beside
        self.arms = arms

    def has_weapon(self) -> bool:
        return any(not is_shield(arm) for arm in self.arms)

    def has_melee_weapon(self) -> bool:
        return any(isinstance(arm, Weapon) for arm in self.arms)

    def has_missile(self) -> bool:
        return any(isinstance(arm, Missile) for arm in self.arms)


class Deed:
    """A man killed `other` with the one thing in `arms`, or, if `other` is NOBODY, took `arms`."""

    def __init__(self, turn: int, man: int, other: int, arms: list[Arm]) -> None:
        self.turn = turn
        self.man = man
        self.other = other
        self.arms = arms
