"""The troops, horses, arms and armors that the tables list."""

from typing import Any, Final

from lonehand.chainmail.arms import CANNOT_KILL, COLUMNS, THROWN, Arm, Armor, Load, Missile, Weapon
from lonehand.chainmail.bearing import Horse
from lonehand.chainmail.troops import Troop
from lonehand.core import names
from lonehand.core.errors import BadInput

HORSE_CELLS: Final = ("horse", "barded_horse")


def title(key: str, row: dict[str, Any]) -> str:
    return str(row.get("name", key.replace("_", " ")))


def spellings(key: str, row: dict[str, Any]) -> list[str]:
    return [title(key, row), key, *row.get("also", [])]


class Armory:
    """`weapons` are the melee weapons that a man on foot can use."""

    def __init__(self, tables: dict[str, Any]) -> None:
        self.items: dict[str, Arm | Armor] = {}
        """Every arm and armor, by the plain form of each of its names."""
        self.armors: list[Armor] = []
        self.weapons: list[Weapon] = []
        self.mounted_weapons: list[Weapon] = []
        self.horses: list[Horse] = []
        self.troops: dict[str, Troop] = {}
        self.leavers: list[str] = tables["muster"]["leave"]
        self.spare_names: list[str] = tables["muster"]["names"]
        self._read_armor(tables)
        self._read_weapons(tables)
        self._read_missiles(tables)
        self.items["shield"] = Arm("shield", Load("shields", tables["carry"]["shield"]), False)
        self.arms = [item for item in dict.fromkeys(self.items.values()) if isinstance(item, Arm)]
        for number, arm in enumerate(self.arms, start=1):
            arm.number = number
        self._read_horses(tables)
        self._read_troops(tables)
        try:
            self.found: list[Arm] = [self.arm(name) for name in tables["found"]["weapons"]]
        except BadInput as error:
            raise BadInput(error.cause, ("found", "weapons")) from None

    def arm(self, name: str) -> Arm:
        item = self.items.get(names.plain(name))
        if not isinstance(item, Arm):
            raise BadInput(
                names.unknown(name, [each.name for each in self.items.values()], "weapon")
            )
        return item

    def troop(self, name: str) -> Troop:
        for spelling, troop in self.troops.items():
            if names.plain(spelling) == names.plain(name):
                return troop
        raise BadInput(
            names.unknown(name, [troop.name for troop in self.troops.values()], "troop type")
        )

    def horse(self, name: str, barded: bool = False) -> Horse:
        fitting = {horse.name: horse for horse in self.horses if horse.barded == barded}
        return names.find(name, fitting, "horse")

    def riding(self, troop: Troop, horse: Horse | None) -> Troop:
        """The type that sets the move of a man of that type, on this horse or on foot (R23)."""
        if horse is None:
            return troop.on_foot or troop
        return troop if troop.rides(horse) else self.troop(horse.name)

    def _read_horses(self, tables: dict[str, Any]) -> None:
        weapons = {name: item for name, item in self.items.items() if isinstance(item, Weapon)}
        for key, row in tables["horse"].items():
            try:
                weapon = names.find(row["weapon"], weapons, "melee weapon")
            except BadInput as error:
                raise BadInput(error.cause, ("horse", key, "weapon")) from None
            for barded in (False, True):
                number = len(self.horses) + 1
                self.horses.append(
                    Horse(number, title(key, row), int(row["blows"]), weapon, barded)
                )

    def _read_troops(self, tables: dict[str, Any]) -> None:
        for key, row in tables["troop"].items():
            troop = Troop(title(key, row), row)
            troop.horse = self.horse(row["horse"]) if "horse" in row else None
            self.troops.update(dict.fromkeys(spellings(key, row), troop))
        foot = {name: troop for name, troop in self.troops.items() if troop.horse is None}
        for key, row in tables["troop"].items():
            if "horse" in row:
                try:
                    on_foot = names.find(row.get("on_foot", "light foot"), foot, "type of foot")
                except BadInput as error:
                    raise BadInput(error.cause, ("troop", key, "on_foot")) from None
                self.troops[key].on_foot = on_foot

    def _enter(self, item: Arm | Armor, key: str, row: dict[str, Any]) -> None:
        for name in spellings(key, row):
            self.items[names.plain(name)] = item

    def _read_armor(self, tables: dict[str, Any]) -> None:
        for key, row in tables["armor"].items():
            self.armors.append(Armor(key, title(key, row)))
            self._enter(self.armors[-1], key, row)

    def _read_weapons(self, tables: dict[str, Any]) -> None:
        carry = tables["carry"]
        medium_from, long_from = carry["medium_from_class"], carry["long_from_class"]
        short = Load(f"weapons below class {medium_from}", carry["short"])
        medium = Load(f"weapons of class {medium_from} to {long_from - 1}", carry["medium"])
        long = Load(f"weapons of class {long_from} or more", carry["long"])
        for key, row in tables["melee"].items():
            weapon_class = int(row["class"])
            load = (
                long
                if weapon_class >= long_from
                else medium
                if weapon_class >= medium_from
                else short
            )
            kills = [int(row["kills"][column]) for column in COLUMNS]
            kills += [int(row.get(cell, CANNOT_KILL)) for cell in HORSE_CELLS]
            two_handed = bool(row.get("two_handed"))
            weapon = Weapon(title(key, row), load, two_handed, weapon_class, kills)
            weapon.long = bool(row.get("long"))
            weapon.short = load is short
            weapon.mounted = bool(row.get("mounted"))
            weapon.kills_prone = int(row.get("prone", CANNOT_KILL))
            if "thrown" in row:
                weapon.thrown = thrown(tables, weapon.name, load, row["thrown"])
            (self.mounted_weapons if weapon.mounted else self.weapons).append(weapon)
            self._enter(weapon, key, row)

    def _read_missiles(self, tables: dict[str, Any]) -> None:
        load = Load("bows, crossbows and arquebuses", tables["carry"]["missile"])
        for key, row in tables["missile"].items():
            missile = Missile(title(key, row), load, float(row["range"]), row["rate"], bands(row))
            self._enter(missile, key, row)
        load = Load("javelins", tables["carry"]["javelin"])
        self.items["javelin"] = thrown(tables, "javelin", load, tables["thrown"]["javelin_range"])


def bands(row: dict[str, Any]) -> list[list[int]]:
    cells = [row["kills"][column] for column in COLUMNS] + [row.get(c, []) for c in HORSE_CELLS]
    return [[int(number) for number in cell] for cell in cells]


def thrown(tables: dict[str, Any], name: str, load: Load, reach: Any) -> Missile:
    """4.4: the short bow's numbers, and its own reach."""
    return Missile(
        name, load, float(reach), THROWN, bands(tables["missile"][tables["thrown"]["row"]])
    )
