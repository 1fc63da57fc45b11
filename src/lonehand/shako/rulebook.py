"""The tables and options of one game, in the form that the rules read."""

from typing import Any, Final

from lonehand.core import names
from lonehand.core.events import Modifier
from lonehand.core.options import Value

STICKS: Final = ("short", "medium", "long")


class Length:
    """So many of one stick (1.2)."""

    def __init__(self, sticks: int, stick: str, mm: float) -> None:
        self.sticks = sticks
        self.stick = stick
        self.mm = mm
        self.words = f"{sticks} {stick.capitalize()}"


class Weapon:
    """One with `bands` shoots: each is a range band's modifier, and is `band` deep."""

    def __init__(self, name: str, row: dict[str, Any], band: Length) -> None:
        self.name = name
        self.rank = int(row["rank"])
        self.rank_on_foot = int(row.get("on_foot", self.rank))
        self.band = band
        self.bands = [
            Modifier(int(value), f"{name} in band {number}", "7.3")
            for number, value in enumerate(row.get("bands", []), start=1)
        ]
        self.range = band.mm * len(self.bands)
        self.reload = int(row.get("reload", 0))


class Rulebook:
    def __init__(self, tables: dict[str, Any], options: dict[str, Value]) -> None:
        self.tables = tables
        self.options = options
        self.move_adds_base = bool(options["move_adds_base"])
        self.stalemate_turns = int(options["stalemate_turns"])

        self._scale: dict[str, Any] = tables["scales"][options["scale"]]
        self.foot_base = self._size("foot")
        self.horse_base = self._size("horse")
        self.one_short = self.sticks(1, "short")

        distances = tables["distances"]
        self.foot_move = self.length(distances["foot_move"])
        self.mounted_move = self.length(distances["mounted_move"])
        self.short_move = self.length(distances["short_move"])
        self.deployment = self.length(distances["deployment"])
        self.sight_in_a_wood = self.length(distances["sight_in_a_wood"])
        self.command = self.length(distances["command"])
        self.command_with_a_musician = self.length(distances["command_with_a_musician"])
        self.musician_to_leader = self.length(distances["musician_to_leader"])
        self.flag_range = self.length(distances["flag"])
        self.seeing_a_friend_killed = self.length(distances["seeing_a_friend_killed"])
        self.fleeing_past_an_enemy = self.length(distances["fleeing_past_an_enemy"])

        numbers = values_of(tables, "numbers")
        self.most_activation_dice = numbers["most_activation_dice"]
        self.failures_for_a_turnover = numbers["failures_for_a_turnover"]
        self.times_to_wound = numbers["times_the_total_to_wound"]
        self.times_to_kill = numbers["times_the_total_to_kill"]
        self.cuirass_margin = numbers["cuirass_margin"]
        self.fewest_in_a_group = numbers["fewest_in_a_group"]
        self.most_in_a_group = numbers["most_in_a_group"]
        self.morale_dice = numbers["morale_dice"]

        costs = values_of(tables, "costs")
        self.move_cost = costs["move"]
        self.crawl_cost = costs["move_below_short"]
        self.shoot_cost = costs["shoot"]
        self.aim_cost = costs["aimed_shot"]
        self.attack_cost = costs["attack"]
        self.powerful_cost = costs["powerful_attack"]
        self.stand_cost = costs["stand_up"]
        self.leave_cost = costs["leave_hand_to_hand"]
        self.order_cost = costs["group_order"]

        modifiers = {
            key: Modifier(int(row["value"]), str(row["reason"]), str(row["rule"]))
            for key, row in tables["modifiers"].items()
        }
        self.leader = modifiers["leader"]
        self.flag = modifiers["flag"]
        self.outnumbered = modifiers["outnumbered"]
        self.powerful = modifiers["powerful"]
        self.fallen = modifiers["fallen"]
        self.mounted = modifiers["mounted"]
        self.obstacle = modifiers["obstacle"]
        self.higher = modifiers["higher"]
        self.ambush = modifiers["ambush"]
        self.aimed = modifiers["aimed"]
        self.volley = modifiers["volley"]
        self.covers = {"light": modifiers["light_cover"], "heavy": modifiers["heavy_cover"]}

        self.weapons: dict[str, Weapon] = {}
        """Each weapon, by each of its names."""
        for name, row in tables["weapons"].items():
            weapon = Weapon(name, row, self.sticks(1, row.get("stick", "short")))
            self.weapons.update(dict.fromkeys([name, *row.get("also", [])], weapon))
        self.special: dict[str, str] = {}
        """The proper name of each special rule, by each of its names."""
        for name, row in tables["special"].items():
            self.special.update(dict.fromkeys([name, *row.get("also", [])], name))

    def _size(self, key: str) -> float:
        return float(self._scale[key])

    def sticks(self, count: int, stick: str) -> Length:
        stick = names.pick(stick, STICKS, "stick")
        return Length(count, stick, count * self._size(stick))

    def length(self, row: dict[str, Any]) -> Length:
        return self.sticks(int(row["sticks"]), str(row["of"]))

    def next_shorter(self, move: Length) -> Length | None:
        """5.3: the stick that broken ground leaves him."""
        place = STICKS.index(move.stick)
        return self.sticks(move.sticks, STICKS[place - 1]) if place > 0 else None


def values_of(tables: dict[str, Any], table: str) -> dict[str, int]:
    return {key: int(row["value"]) for key, row in tables[table].items()}


def total_of(modifiers: list[Modifier]) -> int:
    total = 0
    for modifier in modifiers:
        total += modifier.value
    return total


def times(modifier: Modifier, count: int) -> Modifier:
    return Modifier(modifier.value * count, modifier.reason, modifier.rule)
