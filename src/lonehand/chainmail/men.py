"""A man on the field, the arms that lie about, and the deeds that his story is told from."""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.chainmail.arms import Arm, Missile, Weapon
from lonehand.chainmail.bearing import PRONE, Horse
from lonehand.chainmail.kit import Kit, can_use, in_the_way, is_shield
from lonehand.chainmail.troops import Troop

NOBODY: Final = -1

# How much of his normal move a man has used this turn (4.6).
STILL: Final = 0
UP_TO_HALF: Final = 1
OVER_HALF: Final = 2

# How a man has left the field alive.
FLED: Final = "fled"
MARCHED_OFF: Final = "marched off"


class Wear:
    """What a man has done since he last rested (3.1). `marching` is this turn's. It never changes."""

    def __init__(self, marched: int, marching: int, charged: bool, rounds: int) -> None:
        self.marched = marched
        self.marching = marching
        self.charged = charged
        self.rounds = rounds


FRESH: Final = Wear(0, 0, False, 0)


@mypyc_attr(free_list_len=1)
class Man:
    """Other men are named by id. The player at a real table moves a man who `reports` as he likes.

    He is of one `kind`, but his `troop` type changes as he gets on or off a horse (R23). He is
    `alive` while he is on the field: one who has `left` it is not.
    """

    def __init__(
        self, number: int, name: str, troop: Troop, kit: Kit, reports: bool = False
    ) -> None:
        self.id = number
        self.name = name
        self.side = number
        self.kind = troop
        self.troop = troop
        self.endurance = troop.endurance
        self.kit = kit
        self.reports = reports
        self.alive = True
        self.left = ""
        self.stunned = 0
        self.wear = FRESH
        self.loaded = True
        self.drawn_to = NOBODY
        self.charged_last_turn = False
        # In melee. `foes` counts his enemies in it, and `fights` those with whom he has begun.
        # He is `busy` to men who come up after he was engaged (R21).
        self.foes = 0
        self.fights = 0
        self.busy = False
        self.blows = 0
        self.laid_down: tuple[Arm, ...] = ()
        # This turn. `share` is what is left of his move, if he takes it in two halves.
        self.has_moved = False
        self.share = 1.0
        self.at_gate = NOBODY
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
        self.share = 1.0
        self.at_gate = NOBODY
        self.moved = STILL
        self.closed_on = NOBODY
        self.charged = False
        self.charge_left = 0.0
        self.sworn_to_shoot = False

    def is_free(self) -> bool:
        return self.alive and self.foes == 0

    def is_to_move(self) -> bool:
        """A man who has been reached, or who stayed put to shoot, has lost his move."""
        return self.is_free() and not self.has_moved and self.stunned == 0

    @property
    def fighting(self) -> bool:
        return self.fights > 0

    def join_melee(self, begun: bool) -> None:
        self.foes += 1
        self.fights += int(begun)

    def leave_melee(self, begun: bool) -> None:
        self.foes -= 1
        self.fights -= int(begun)
        self.busy = self.busy and self.foes > 0

    def mount(self, horse: Horse, troop: Troop) -> None:
        self.kit, self.troop = self.kit.borne(self.kit.bearing.riding(horse)), troop

    def dismount(self) -> list[Arm]:
        """Returns his lance, which he cannot keep (A14)."""
        lances = [arm for arm in self.kit.arms if arm.mounted]
        for lance in lances:
            self.kit = self.kit.without(lance)
        self.kit = self.kit.borne(self.kit.bearing.riding(None))
        self.troop = self.kind.on_foot or self.kind
        return lances

    def take_up(self, arms: list[Arm]) -> list[Arm]:
        """Returns those that he has no room for, or no horse."""
        left: list[Arm] = []
        for arm in arms:
            kit = self.kit
            if in_the_way(kit.arms, arm) is None and can_use(kit.bearing, arm):
                held = arm if kit.weapon is None and isinstance(arm, Weapon) else kit.weapon
                self.kit = Kit(kit.bearing, [*kit.arms, arm], held)
            else:
                left.append(arm)
        return left

    def rise(self) -> None:
        self.stunned = 0
        self.kit = self.kit.borne(self.kit.bearing.having(PRONE, False))

    def belongings(self) -> list[Arm]:
        """What he carries, and what he has thrown or dropped in this melee."""
        return [*self.kit.arms, *self.laid_down] if self.laid_down else self.kit.arms

    def charge_move(self) -> float:
        """2.4: whoever charged last turn moves at the normal rate."""
        return self.troop.move if self.charged_last_turn else self.troop.charge

    def can_fight(self, other: "Man") -> bool:
        """A5: two men with no weapon between them are never in melee."""
        return self.kit.fit or other.kit.fit

    def clone(self) -> "Man":
        twin = Man(self.id, self.name, self.troop, self.kit, self.reports)
        twin.side = self.side
        twin.kind = self.kind
        twin.endurance = self.endurance
        twin.alive = self.alive
        twin.left = self.left
        twin.stunned = self.stunned
        twin.wear = self.wear
        twin.loaded = self.loaded
        twin.drawn_to = self.drawn_to
        twin.charged_last_turn = self.charged_last_turn
        twin.foes = self.foes
        twin.fights = self.fights
        twin.busy = self.busy
        twin.blows = self.blows
        twin.laid_down = self.laid_down
        twin.has_moved = self.has_moved
        twin.share = self.share
        twin.at_gate = self.at_gate
        twin.moved = self.moved
        twin.closed_on = self.closed_on
        twin.charged = self.charged
        twin.charge_left = self.charge_left
        twin.sworn_to_shoot = self.sworn_to_shoot
        twin.shots = self.shots
        twin.bow_in_hand = self.bow_in_hand
        twin.fought = self.fought
        return twin


def fate_of(man: Man) -> str:
    return f"has {man.left}" if man.left else "is dead"


@mypyc_attr(free_list_len=1)
class Heap:
    """Arms on the ground, where the man `beside` stood when they fell. It never changes.

    A `horse` stands there if he got off it.
    """

    def __init__(
        self, number: int, beside: int, arms: list[Arm], horse: Horse | None = None
    ) -> None:
        self.id = number
        self.beside = beside
        self.arms = arms
        self.horse = horse

    def holding(self, arms: list[Arm]) -> "Heap":
        return Heap(self.id, self.beside, arms, self.horse)

    def has_weapon(self) -> bool:
        return any(not is_shield(arm) and not arm.mounted for arm in self.arms)

    def has_melee_weapon(self) -> bool:
        return any(isinstance(arm, Weapon) and not arm.mounted for arm in self.arms)

    def has_missile(self) -> bool:
        return any(isinstance(arm, Missile) for arm in self.arms)


class Deed:
    """A man killed `other` with the one thing in `arms`, or, if `other` is NOBODY, took `arms`."""

    def __init__(self, turn: int, man: int, other: int, arms: list[Arm]) -> None:
        self.turn = turn
        self.man = man
        self.other = other
        self.arms = arms
