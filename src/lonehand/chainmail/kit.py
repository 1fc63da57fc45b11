"""What a man wears and carries (10.5, A14)."""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.chainmail.arms import THROWN, WEAPON_NUMBERS, Arm, Armor, Missile, Weapon
from lonehand.core.sides import Outfit

UNNUMBERED: Final = -1


@mypyc_attr(free_list_len=1)
class Kit:
    """A kit never changes: a man who takes or loses something gets a new one.

    `weapon` is the melee weapon in hand, and is one of `arms`. `spare` is a short weapon in a free
    other hand, which needs no drawing. `guard` is those two and his armor column, as one number.
    A kit that is `like` another has the same arms. `Odds` gives it its `number`.
    """

    def __init__(
        self, armor: Armor, arms: list[Arm], weapon: Weapon | None, like: "Kit | None" = None
    ) -> None:
        self.number = UNNUMBERED
        self.weapon = weapon
        self.armor = armor
        self.arms = arms
        self.weapons: list[Weapon] = [] if like is None else like.weapons
        self.shield: Arm | None = None
        self.missile: Missile | None = None
        self.spare: Weapon | None = None
        self.can_throw = False
        self._stances: list[Kit] | None = None
        self._outfit: Outfit | None = None
        self._last_lost: Arm | None = None
        self._after_loss: Kit | None = None
        if like is not None:
            self.shield, self.missile, self.can_throw = like.shield, like.missile, like.can_throw
        else:
            for arm in arms:
                if isinstance(arm, Weapon):
                    self.weapons.append(arm)
                elif not isinstance(arm, Missile):
                    self.shield = arm
                elif self.missile is None or arm.rate != THROWN:
                    self.missile = arm
                self.can_throw = self.can_throw or as_thrown(arm) is not None
        self.armed = len(self.weapons) > 0
        self._has_no_choice = weapon is not None and len(self.weapons) == 1
        self.column = armor.column if self.shield is None else armor.shield_column
        if weapon is not None and self.shield is None and not weapon.two_handed:
            self.spare = short_weapon_besides(self.weapons, weapon)
        self.guard = (number_of(self.spare) * 8 + self.column) * WEAPON_NUMBERS + number_of(weapon)

    def protection(self, joint: str = " and ") -> str:
        return self.armor.name + ("" if self.shield is None else f"{joint}shield")

    def outfit(self) -> Outfit:
        if self._outfit is None:
            weapons = sorted({arm.name for arm in self.arms if not is_shield(arm)})
            self._outfit = Outfit(weapons, self.protection(), leader=False)
        return self._outfit

    def holding(self, weapon: Weapon | None) -> "Kit":
        return self if weapon is self.weapon else Kit(self.armor, self.arms, weapon, like=self)

    def without(self, arm: Arm) -> "Kit":
        """If it was the weapon in hand, and he has no other like it, the hand is left empty."""
        if self._after_loss is None or self._last_lost is not arm:
            self._last_lost, self._after_loss = arm, self._less(arm, self.weapon)
        return self._after_loss

    def _less(self, arm: Arm, held: Weapon | None) -> "Kit":
        arms = list(self.arms)
        place = place_of(arms, arm)
        assert place >= 0
        arms.pop(place)
        return Kit(self.armor, arms, None if arm is held and place_of(arms, arm) < 0 else held)

    def is_same_as(self, other: "Kit") -> bool:
        return self.arms is other.arms and self.weapon is other.weapon

    def has_no_choice(self) -> bool:
        """His one melee weapon is in his hand, so this is his only stance."""
        return self._has_no_choice

    def stances(self) -> list["Kit"]:
        """Each way that he can stand ready to fight, those with the weapon in hand first.

        None of them is this very object, since the garbage collector is slow to free a cycle.
        """
        if self._stances is None:
            self._stances = [] if self.weapon is None else self.stances_with(self.weapon)
            for index, arm in enumerate(self.arms):
                if (
                    isinstance(arm, Weapon)
                    and arm is not self.weapon
                    and place_of(self.arms, arm) == index
                ):
                    self._add_stances(arm, self._stances)
        return self._stances

    def stances_with(self, weapon: Weapon) -> list["Kit"]:
        stances: list[Kit] = []
        self._add_stances(weapon, stances)
        return stances

    def _add_stances(self, weapon: Weapon, stances: list["Kit"]) -> None:
        """10.5: with both shield and spear, he must drop one to fight with another weapon."""
        if self.shield is not None:
            for spear in self.weapons:
                if spear.long and spear is not weapon:
                    stances.append(self._less(spear, weapon))
                    stances.append(self._less(self.shield, weapon))
                    return
        stances.append(Kit(self.armor, self.arms, weapon, like=self))


def wielding(armor: Armor, weapon: Weapon, shield: Arm | None) -> Kit:
    """The weapon and nothing else, but for the shield if he has a hand for it."""
    key = weapon.number * 2 + int(shield is not None)
    kit: Kit | None = armor.plain_kits[key]
    if kit is None:
        kit = packed(armor, [weapon] if shield is None else [weapon, shield])
        armor.plain_kits[key] = kit
    return kit


def number_of(weapon: Weapon | None) -> int:
    return 0 if weapon is None else weapon.number


def short_weapon_besides(weapons: list[Weapon], in_hand: Weapon) -> Weapon | None:
    passed = False
    for weapon in weapons:
        if weapon is in_hand and not passed:
            passed = True
        elif weapon.short:
            return weapon
    return None


def as_thrown(arm: Arm) -> Missile | None:
    if isinstance(arm, Weapon):
        return arm.thrown
    return arm if isinstance(arm, Missile) and arm.rate == THROWN else None


def in_the_way(arms: list[Arm], another: Arm) -> Arm | None:
    """What stops a man who carries these from carrying another as well."""
    alike = 0
    for arm in arms:
        if arm.load is another.load:
            alike += 1
            if alike >= another.load.most:
                return arm
        elif (arm.two_handed and is_shield(another)) or (another.two_handed and is_shield(arm)):
            return arm
    return None


def is_shield(arm: Arm) -> bool:
    return not isinstance(arm, Weapon) and not isinstance(arm, Missile)


def packed(armor: Armor, wanted: list[Arm]) -> Kit:
    """As much as can be carried, in order of preference. The first melee weapon is in hand."""
    arms: list[Arm] = []
    weapon: Weapon | None = None
    for arm in wanted:
        if in_the_way(arms, arm) is None:
            arms.append(arm)
            if weapon is None and isinstance(arm, Weapon):
                weapon = arm
    return Kit(armor, arms, weapon)


def left_over(arms: list[Arm], taken: list[Arm]) -> list[Arm]:
    """Of several alike, the first are taken."""
    gone = 0  # A bit for each place in `arms`.
    for arm in taken:
        bit = 1
        for other in arms:
            if other is arm and not gone & bit:
                gone |= bit
                break
            bit *= 2
    left: list[Arm] = []
    for arm in arms:
        if not gone & 1:
            left.append(arm)
        gone >>= 1
    return left


def place_of(arms: list[Arm], arm: Arm) -> int:
    """Where it first comes, or -1."""
    for place, other in enumerate(arms):
        if other is arm:
            return place
    return -1
