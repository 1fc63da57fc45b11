"""All that a blow reads of a man besides his arms: his armor, his horse, his rank and his state."""

from typing import Any, Final

from lonehand.chainmail.arms import BARDED_HORSE, COLUMNS, HORSE, WEAPON_NUMBERS, Armor, Weapon

LEADER: Final = 1
BERSERKER: Final = 2
TIRED: Final = 4
PRONE: Final = 8
TRAITS: Final = 16
HORSES: Final = 8
BERSERKERS_COLUMN: Final = COLUMNS.index("leather_shield")


class Horse:
    """A kind of horse, which strikes its `blows` as with that `weapon` (8.2). Numbers begin at 1."""

    def __init__(self, number: int, name: str, blows: int, weapon: Weapon, barded: bool) -> None:
        self.number = number
        self.name = name
        self.blows = blows
        self.weapon = weapon
        self.barded = barded
        self.column = BARDED_HORSE if barded else HORSE

    def described(self) -> str:
        return f"barded {self.name}" if self.barded else self.name

    def protection(self) -> str:
        return "a barded horse" if self.barded else "a horse"


class Bearing:
    """It never changes, and there is one of each: get them from `bearing_of`.

    A leader's armor `counts_as` the best that is open to him (8.6). It is `plain` if there is
    nothing to it but armor. `plain_kits` are kept here by `wielding`.
    """

    def __init__(self, armor: Armor, counts_as: Armor, horse: Horse | None, traits: int) -> None:
        self.armor = armor
        self.counts_as = counts_as
        self.horse = horse
        self.traits = traits
        self.leader = traits & LEADER != 0
        self.berserker = traits & BERSERKER != 0
        self.tired = traits & TIRED != 0
        self.prone = traits & PRONE != 0
        self.plain = horse is None and traits == 0
        self.number = (0 if horse is None else horse.number) * TRAITS + traits
        self.column = counts_as.column
        self.shield_column = counts_as.shield_column
        if self.berserker:  # 8.7
            self.column = max(self.column, BERSERKERS_COLUMN)
            self.shield_column = max(self.shield_column, BERSERKERS_COLUMN)
        self.plain_kits: list[Any] = [None] * (2 * WEAPON_NUMBERS)

    def having(self, trait: int, has: bool) -> "Bearing":
        traits = self.traits | trait if has else self.traits & ~trait
        return bearing_of(self.armor, self.horse, traits, self.counts_as)

    def wearing(self, armor: Armor) -> "Bearing":
        """A leader counts as no worse armored than before."""
        kept = self.leader and self.counts_as.column > armor.column
        return bearing_of(armor, self.horse, self.traits, self.counts_as if kept else None)

    def riding(self, horse: Horse | None) -> "Bearing":
        return bearing_of(self.armor, horse, self.traits, self.counts_as)


def bearing_of(
    armor: Armor, horse: Horse | None = None, traits: int = 0, counts_as: Armor | None = None
) -> Bearing:
    counted = armor if counts_as is None else counts_as
    key = (counted.column * HORSES + (0 if horse is None else horse.number)) * TRAITS + traits
    found: Bearing | None = armor.bearings.get(key)
    if found is None:
        found = armor.bearings[key] = Bearing(armor, counted, horse, traits)
    return found
