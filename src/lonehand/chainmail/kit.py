"""What a man wears and carries (10.5, A14)."""

from lonehand.chainmail.arms import THROWN, Arm, Armor, Missile, Weapon
from lonehand.core.sides import Outfit


class Kit:
    """A kit never changes: a man who takes or loses something gets a new one.

    `weapon` is the melee weapon in hand, and is one of `arms`. `spare` is a short weapon in a free
    other hand, which needs no drawing.
    """

    def __init__(self, armor: Armor, arms: list[Arm], weapon: Weapon | None) -> None:
        self.armor = armor
        self.arms = arms
        self.weapon = weapon
        self.weapons: list[Weapon] = []
        self.shield: Arm | None = None
        self.missile: Missile | None = None
        self.spare: Weapon | None = None
        self._stances: list[Kit] | None = None
        self._outfit: Outfit | None = None
        for arm in arms:
            if isinstance(arm, Weapon):
                self.weapons.append(arm)
            elif not isinstance(arm, Missile):
                self.shield = arm
            elif self.missile is None or arm.rate != THROWN:
                self.missile = arm
        self.armed = len(self.weapons) > 0
        self.column = armor.column if self.shield is None else armor.shield_column
        if weapon is not None and self.shield is None and not weapon.two_handed:
            self.spare = short_weapon_besides(self.weapons, weapon)

    def protection(self, joint: str = " and ") -> str:
        return self.armor.name + ("" if self.shield is None else f"{joint}shield")

    def outfit(self) -> Outfit:
        if self._outfit is None:
            weapons = sorted({arm.name for arm in self.arms if not is_shield(arm)})
            self._outfit = Outfit(weapons, self.protection(), leader=False)
        return self._outfit

    def holding(self, weapon: Weapon | None) -> "Kit":
        return self if weapon is self.weapon else Kit(self.armor, self.arms, weapon)

    def without(self, arm: Arm) -> "Kit":
        """If it was the weapon in hand, and he has no other like it, the hand is left empty."""
        arms = list(self.arms)
        arms.remove(arm)
        return Kit(self.armor, arms, self.weapon if self.weapon in arms else None)

    def stances(self) -> list["Kit"]:
        """Each way that he can stand ready to fight, those with the weapon in hand first."""
        if self._stances is None:
            self._stances = [] if self.weapon is None else self.stances_with(self.weapon)
            for index, weapon in enumerate(self.weapons):
                if weapon is not self.weapon and self.weapons.index(weapon) == index:
                    self._stances += self.stances_with(weapon)
        return self._stances

    def stances_with(self, weapon: Weapon) -> list["Kit"]:
        """10.5: with both shield and spear, he must drop one to fight with another weapon."""
        kit = self.holding(weapon)
        if self.shield is not None:
            for spear in self.weapons:
                if spear.long and spear is not weapon:
                    return [kit.without(spear), kit.without(self.shield)]
        return [kit]


def short_weapon_besides(weapons: list[Weapon], in_hand: Weapon) -> Weapon | None:
    held = weapons.index(in_hand)
    for index, weapon in enumerate(weapons):
        if weapon.short and index != held:
            return weapon
    return None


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
    left = list(arms)
    for arm in taken:
        if arm in left:
            left.remove(arm)
    return left
