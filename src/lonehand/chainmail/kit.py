"""What a man wears and carries (10.5, A14)."""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.chainmail.arms import THROWN, WEAPON_NUMBERS, Arm, Missile, Weapon
from lonehand.chainmail.bearing import BERSERKERS_COLUMN, Bearing
from lonehand.core.sides import Outfit

UNNUMBERED: Final = -1


@mypyc_attr(free_list_len=1)
class Kit:
    """A kit never changes: a man who takes or loses something gets a new one.

    `weapon` is the melee weapon in hand, and is one of `arms`. `spare` is a short weapon in a free
    other hand, which needs no drawing. `guard` is those two and his armor column, as one number.
    A kit that is `like` another has the same arms. `Odds` gives it its `number`. He is `fit` if he
    is armed and on his feet.
    """

    def __init__(
        self, bearing: Bearing, arms: list[Arm], weapon: Weapon | None, like: "Kit | None" = None
    ) -> None:
        self.number = UNNUMBERED
        self.weapon = weapon
        self.bearing = bearing
        self.armor = bearing.armor
        self.plain = bearing.plain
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
        self.fit = self.armed and not bearing.prone
        self._has_no_choice = weapon is not None and len(self.weapons) == 1
        self.column = bearing.column if self.shield is None else bearing.shield_column
        if weapon is not None and self.shield is None and not weapon.two_handed:
            self.spare = short_weapon_besides(self.weapons, weapon)
        self.guard = (number_of(self.spare) * 8 + self.column) * WEAPON_NUMBERS + number_of(weapon)

    def protection(self, joint: str = " and ") -> str:
        """As the tables count it."""
        if self.bearing.berserker and self.column == BERSERKERS_COLUMN:
            return f"leather{joint}shield"
        return self.bearing.counts_as.name + ("" if self.shield is None else f"{joint}shield")

    def borne(self, bearing: Bearing) -> "Kit":
        """The same arms, for the same man in another state."""
        return self if bearing is self.bearing else Kit(bearing, self.arms, self.weapon, like=self)

    def reserve(self) -> Weapon | None:
        """What he will draw, if his hand is empty or holds a lance that he may lose."""
        if self.weapon is None or self.weapon.mounted:
            for weapon in self.weapons:
                if not weapon.mounted:
                    return weapon
        return None

    def outfit(self) -> Outfit:
        if self._outfit is None:
            weapons = sorted({arm.name for arm in self.arms if not is_shield(arm)})
            self._outfit = Outfit(weapons, self.protection(), self.bearing.leader)
        return self._outfit

    def holding(self, weapon: Weapon | None) -> "Kit":
        return self if weapon is self.weapon else Kit(self.bearing, self.arms, weapon, like=self)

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
        return Kit(self.bearing, arms, None if arm is held and place_of(arms, arm) < 0 else held)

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
        stances.append(Kit(self.bearing, self.arms, weapon, like=self))


def wielding(bearing: Bearing, weapon: Weapon, shield: Arm | None) -> Kit:
    """The weapon and nothing else, but for the shield if he has a hand for it."""
    key = weapon.number * 2 + int(shield is not None)
    kit: Kit | None = bearing.plain_kits[key]
    if kit is None:
        kit = packed(bearing, [weapon] if shield is None else [weapon, shield])
        bearing.plain_kits[key] = kit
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


def packed(bearing: Bearing, wanted: list[Arm]) -> Kit:
    """As much as can be carried, in order of preference. The first melee weapon is in hand."""
    arms: list[Arm] = []
    weapon: Weapon | None = None
    for arm in wanted:
        if in_the_way(arms, arm) is None and can_use(bearing, arm):
            arms.append(arm)
            if weapon is None and isinstance(arm, Weapon):
                weapon = arm
    return Kit(bearing, arms, weapon)


def can_use(bearing: Bearing, arm: Arm) -> bool:
    """A14: the lance needs a horse."""
    return not arm.mounted or bearing.horse is not None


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
