"""This game's part of the roster reader."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from lonehand.core import names
from lonehand.core.phrases import quoted
from lonehand.core.quartermaster import KIND, WEAPONS, Description, Doubt
from lonehand.shako.desk.aide_roster import any_rulebook
from lonehand.shako.desk.roster_gear import SPECIAL
from lonehand.shako.desk.roster_stores import STATISTICS, SquadStores

COLUMNS = {
    KIND: ("Profile", "type", "troop type", "troop", "unit type", "class", "role", "rank"),
    "quality": ("Quality", "Q", "qual", "qua", "qualité", "Qualität", "qualità", "calidad"),
    "combat": ("Combat", "C", "com", "comb", "cbt", "Kampf", "combattimento", "combate"),
    WEAPONS: (
        "Weapons", "weapon", "arms", "armament", "equipment", "kit", "gear", "armes", "Waffen",
        "armi", "armas",
    ),
    SPECIAL: (
        "Special rules", "special", "rule", "SR", "trait", "ability", "skill", "special ability",
        "stat", "statistic", "règles", "règles spéciales", "Sonderregeln", "regole speciali",
        "reglas especiales",
    ),
}  # fmt: skip


class SquadQuartermaster:
    columns: Mapping[str, Sequence[str]] = COLUMNS
    numeric: Sequence[str] = tuple(STATISTICS)
    telling: Sequence[str] = (KIND, "quality")
    example = "4 Fusiliers: Q4 C2 musket, 26 points each"

    def open(self, tables: dict[str, Any]) -> SquadStores:
        return SquadStores(any_rulebook(tables))

    def worded(self, cells: Mapping[str, str]) -> str:
        numbers = []
        for key, letter in STATISTICS.items():
            if cell := cells.get(key):
                number = re.fullmatch(rf"(?i){letter}?\s*\+?(\d{{1,9}})(?:[.,]0+)?\s*\+?", cell)
                if number is None:
                    raise Doubt(
                        f'his {key.capitalize()} should be a number, not "{names.clipped(cell)}".'
                    )
                numbers.append(letter + number[1])
        parts = [cells.get(KIND), " ".join(numbers), cells.get(WEAPONS), cells.get(SPECIAL)]
        return ", ".join(filter(None, parts))

    def cells(self, facts: Mapping[str, Any]) -> dict[str, str]:
        rules = [quoted(rule) if rule in facts["unknown"] else rule for rule in facts[SPECIAL]]
        return {
            "quality": str(facts["quality"]),
            "combat": str(facts["combat"]),
            WEAPONS: ", ".join(facts[WEAPONS]) or "unarmed",
            SPECIAL: ", ".join(rules),
        }

    def listed(self, man: Description, name: str, points: int | None) -> tuple[str, dict[str, Any]]:
        profile = man.profile + ("" if points is None else f", {points} points")
        return profile, {"name": name, "profile": profile}
