"""Weapons, missiles and shields, as the tables describe them."""

from typing import Any, Final

from lonehand.core.tolerance import within

COLUMNS: Final = (
    "none", "leather", "shield", "leather_shield", "chain", "chain_shield", "plate", "plate_shield"
)  # fmt: skip
PLATE: Final = COLUMNS.index("plate")
HORSE: Final = len(COLUMNS)
BARDED_HORSE: Final = HORSE + 1
"""8.5: the tables' last two columns, after those for men."""
BANDS: Final = ("short", "medium", "long")
HIGHEST_ROLL: Final = 12
CANNOT_KILL: Final = 99
WEAPON_NUMBERS: Final = 64
"""Every melee weapon's number is below this, however many house rules add."""

# The rates of fire of 4.6 that have a rule of their own. A light crossbow just shoots once.
BOW: Final = "bow"
HEAVY_CROSSBOW: Final = "heavy_crossbow"
ARQUEBUS: Final = "arquebus"
THROWN: Final = "thrown"


class Armor:
    """Body armor, and the table's column for it without and with a shield.

    `bearings` are kept here by `bearing_of`.
    """

    def __init__(self, key: str, name: str) -> None:
        self.name = name
        self.column = COLUMNS.index(key)
        self.shield_column = COLUMNS.index("shield" if key == "none" else f"{key}_shield")
        self.bearings: dict[int, Any] = {}


class Load:
    """A sort of thing to carry, and how many of it a man can (10.5)."""

    def __init__(self, name: str, most: int) -> None:
        self.name = name
        self.most = most


class Arm:
    """Anything that can be carried, dropped and picked up. A bare Arm is a shield.

    The rulebook gives each a `number`, counting from 1 with the melee weapons first. One that is
    `mounted` needs a horse (A14).
    """

    def __init__(self, name: str, load: Load, two_handed: bool) -> None:
        self.name = name
        self.load = load
        self.two_handed = two_handed
        self.mounted = False
        self.number = 0


class Missile(Arm):
    """`kills` has a row for each armor column, and in it a number for each band that can kill."""

    def __init__(
        self, name: str, load: Load, reach: float, rate: str, kills: list[list[int]]
    ) -> None:
        super().__init__(name, load, two_handed=rate != THROWN)
        self.reach = reach
        self.rate = rate
        self.kills = kills
        self.slow = rate in (HEAVY_CROSSBOW, ARQUEBUS)
        self.indirect_reach = reach * 2.0 / 3.0 if rate == BOW else -1.0  # 4.12, A12

    def band(self, distance: float) -> int:
        """4.2: three equal bands, and a boundary belongs to the nearer."""
        if within(distance, self.limit(0)):
            return 0
        return 1 if within(distance, self.limit(1)) else 2

    def indirect_band(self, distance: float) -> int:
        """The same, of the shorter range."""
        return self.band(distance * self.reach / self.indirect_reach)

    def limit(self, band: int) -> float:
        return self.reach * (band + 1) / 3.0

    def kills_on(self, column: int, band: int) -> int:
        numbers = self.kills[column]
        return numbers[band] if band < len(numbers) else CANNOT_KILL


class Weapon(Arm):
    """A melee weapon. `long` marks the spear, lance and pike of 6.4."""

    def __init__(
        self,
        name: str,
        load: Load,
        two_handed: bool,
        weapon_class: int,
        kills: list[int],
    ) -> None:
        super().__init__(name, load, two_handed)
        self.weapon_class = weapon_class
        self.kills = kills
        self.kills_prone = CANNOT_KILL
        self.long = False
        self.short = False
        self.thrown: Missile | None = None

    def outreaches(self, other: "Weapon") -> bool:
        """6.4: in a charge, a spear, lance or pike strikes before any weapon of a lower class."""
        return self.long and self.weapon_class > other.weapon_class
