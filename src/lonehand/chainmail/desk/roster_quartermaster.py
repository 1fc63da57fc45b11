"""This game's part of the roster reader."""

from collections.abc import Mapping, Sequence
from typing import Any

from lonehand.chainmail.desk.roster_stores import ARMOR, ArenaStores
from lonehand.core.quartermaster import KIND, WEAPONS, Description

COLUMNS = {
    KIND: ("Troop type", "troop", "type", "class", "unit type", "profile"),
    WEAPONS: (
        "Kit", "weapon", "arms", "equipment", "gear", "melee", "missile", "ranged", "sidearm",
        "melee weapon", "missile weapon", "main weapon", "second weapon", "primary", "secondary",
    ),
    ARMOR: ("Armor", "protection", "armor type", "body armor"),
}  # fmt: skip


class ArenaQuartermaster:
    columns: Mapping[str, Sequence[str]] = COLUMNS
    numeric: Sequence[str] = ()
    telling: Sequence[str] = (KIND,)
    example = "2 heavy foot: sword, chain, shield"

    def open(self, tables: dict[str, Any]) -> ArenaStores:
        return ArenaStores(tables)

    def worded(self, cells: Mapping[str, str]) -> str:
        return ", ".join(cells[key] for key in COLUMNS if cells.get(key))

    def cells(self, facts: Mapping[str, Any]) -> dict[str, str]:
        return {KIND: facts["troop"], WEAPONS: facts["kit"]}

    def listed(self, man: Description, name: str, points: int | None) -> tuple[str, dict[str, Any]]:
        return man.profile, {"name": name, "troop": man.facts["troop"], "kit": man.facts["kit"]}
