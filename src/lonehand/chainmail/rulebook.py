"""The tables and options of one game, in the form that the rules read."""

from typing import Any

from lonehand.chainmail.arms import COLUMNS, THROWN, Arm, Armor, Load, Missile, Weapon
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.events import Modifier
from lonehand.core.options import Value


class Troop:
    """A troop type sets a man's move (A18). `armor` and `arms` are its usual kit."""

    def __init__(self, key: str, row: dict[str, Any]) -> None:
        self.name = title(key, row)
        self.move = float(row["move"])
        self.charge = float(row["charge"])
        self.turning = float(row.get("turning", 1))
        self.armor: list[str] = row["armor"]
        self.arms: list[str] = row["arms"]


def title(key: str, row: dict[str, Any]) -> str:
    return str(row.get("name", key.replace("_", " ")))


def spellings(key: str, row: dict[str, Any]) -> list[str]:
    return [title(key, row), key, *row.get("also", [])]


class Armory:
    """The troops, arms and armors that the tables list."""

    def __init__(self, tables: dict[str, Any]) -> None:
        self.items: dict[str, Arm | Armor] = {}
        """Every arm and armor, by the plain form of each of its names."""
        self.armors: list[Armor] = []
        self.weapons: list[Weapon] = []
        self.mounted_weapons: list[str] = []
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
        for key, row in tables["troop"].items():
            troop = Troop(key, row)
            self.troops.update(dict.fromkeys(spellings(key, row), troop))
        self.found: list[Arm] = [self.arm(name) for name in tables["found"]["weapons"]]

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
            if row.get("mounted"):
                self.mounted_weapons += [names.plain(name) for name in spellings(key, row)]
                continue
            weapon_class = int(row["class"])
            load = (
                long
                if weapon_class >= long_from
                else medium
                if weapon_class >= medium_from
                else short
            )
            kills = [int(row["kills"][column]) for column in COLUMNS]
            two_handed = bool(row.get("two_handed"))
            weapon = Weapon(title(key, row), load, two_handed, weapon_class, kills)
            weapon.long = bool(row.get("long"))
            weapon.short = load is short
            if "thrown" in row:
                weapon.thrown = thrown(tables, weapon.name, load, row["thrown"])
            self.weapons.append(weapon)
            self._enter(weapon, key, row)

    def _read_missiles(self, tables: dict[str, Any]) -> None:
        load = Load("bows, crossbows and arquebuses", tables["carry"]["missile"])
        for key, row in tables["missile"].items():
            missile = Missile(title(key, row), load, float(row["range"]), row["rate"], bands(row))
            self._enter(missile, key, row)
        load = Load("javelins", tables["carry"]["javelin"])
        self.items["javelin"] = thrown(tables, "javelin", load, tables["thrown"]["javelin_range"])


class Rulebook(Armory):
    def __init__(self, tables: dict[str, Any], options: dict[str, Value]) -> None:
        super().__init__(tables)
        self.odds: object = None
        self.to_the_death = options["melee_length"] == "to_the_death"
        self.light_weapon_leads = bool(options["light_weapon_leads"])
        self.rear_bonus = Modifier(int(options["rear_bonus"]), "from the rear", "6.5")
        self.alternate_blows = options["blow_order"] == "alternate"
        self.any_saved_breaks = options["weapon_breaks"] == "any_saved"
        self.turning_costs = bool(options["turning_costs"])
        self.found_weapons = bool(options["found_weapons"])
        self.must_charge = bool(options["must_charge"])
        self.shooter_draws_charge = bool(options["shooter_draws_charge"])
        self.standing_orders = options["fighter_orders"] == "standing"
        self.places_by_lot = bool(options["places_by_lot"])
        self.stalemate_turns = int(options["stalemate_turns"])

        numbers = tables["numbers"]
        self.melee_range = float(numbers["melee_range"])
        self.last_parry_round = int(numbers["last_parry_round"])
        self.first_blow_gap = int(numbers["first_blow_gap"])
        self.two_blows_gap = int(numbers["two_blows_gap"])
        self.three_blows_gap = int(numbers["three_blows_gap"])
        self.no_parry_gap = int(numbers["no_parry_gap"])
        self.parry = int(numbers["parry"])
        self.weak_parry = int(numbers["weak_parry"])
        self.partial_cover = int(numbers["partial_cover"])
        self.good_cover = int(numbers["good_cover"])
        self.oblique_turn = float(numbers["oblique_turn"])
        self.quarter_turn = float(numbers["quarter_turn"])
        self.about_turn = float(numbers["about_turn"])
        self.simultaneous_steps = int(numbers["simultaneous_steps"])
        self.base = float(numbers["base"])
        self.fewest_men = int(numbers["fewest_men"])
        self.most_men = int(numbers["most_men"])


def bands(row: dict[str, Any]) -> list[list[int]]:
    return [[int(number) for number in row["kills"][column]] for column in COLUMNS]


def thrown(tables: dict[str, Any], name: str, load: Load, reach: Any) -> Missile:
    """4.4: the short bow's numbers, and its own reach."""
    return Missile(
        name, load, float(reach), THROWN, bands(tables["missile"][tables["thrown"]["row"]])
    )
