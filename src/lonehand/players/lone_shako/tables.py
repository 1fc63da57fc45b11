"""Lone Shako's tables and options, as read from data/shako/lone_shako.toml."""

from typing import Any, Final

from lonehand.core import names
from lonehand.core.changes import is_changed
from lonehand.shako.intentions import Refuge
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.soldiers import Soldier

CHARGE: Final = "charge"
CHARGE_INFANTRY: Final = "charge infantry"
JOIN_COMBAT: Final = "join combat"
SHOOT: Final = "shoot"
AIM_SHOT: Final = "aim shot"
RELOAD: Final = "reload"
MOVE: Final = "move"
MOVE_TO_COVER: Final = "move to cover"
BEHAVIOURS: Final = (
    CHARGE, CHARGE_INFANTRY, JOIN_COMBAT, SHOOT, AIM_SHOT, RELOAD, MOVE, MOVE_TO_COVER,
)  # fmt: skip

TABLES: Final = ("foot_loaded", "foot_empty", "foot_no_firearm", "mounted")
LAST_ROW: Final = 3
"""House rules can give more actions than the tables have rows for."""
WORST_ROW: Final = 4
QUALITY_ROWS: Final = range(2, WORST_ROW + 1)
DICE_ROWS: Final = (
    "last_figure",
    *[f"{who}quality_{q}" for who in ("", "marksman_") for q in QUALITY_ROWS],
)


class Tables:
    def __init__(self, book: Rulebook) -> None:
        self.tie_order = str(book.options["tie_order"])
        self.repeats = book.options["spare_actions"] == "repeat"
        self.seen_or_near = book.options["charge_target"] == "seen_or_near"
        self.every_charge_refuses = book.options["refusals"] == "every_charge"

        data: dict[str, Any] = book.tables["lone_shako"]
        distances = data["distances"]
        self.charge = book.length(distances["charge"])
        self.charge_a_marksman = book.length(distances["charge_a_marksman"])
        self.skirmishing_group = book.length(distances["skirmishing_group"])
        self.zone = book.length(distances["zone_of_an_nco_or_flag"])
        self.too_near_to_regroup = book.length(distances["too_near_to_regroup"])
        self.refuge = Refuge(
            book.length(distances["look_for_cover"]),
            book.length(distances["safe_from_foot"]),
            book.length(distances["safe_from_riders"]),
            self.skirmishing_group,
        )
        self.fewest_to_regroup = int(data["numbers"]["fewest_to_regroup"]["value"])

        most = book.most_activation_dice
        dice = {key: [min(int(each), most) for each in data["dice"][key]] for key in DICE_ROWS}
        self._last_figure = dice["last_figure"]
        self._by_quality = {q: dice[f"quality_{q}"] for q in QUALITY_ROWS}
        self._marksmen = {q: dice[f"marksman_quality_{q}"] for q in QUALITY_ROWS}
        self._cells: dict[str, list[list[list[str]]]] = {
            table: [[read_cell(cell) for cell in row] for row in data["behaviours"][table]]
            for table in TABLES
        }
        self.typed_in = [
            table for table in TABLES if is_changed(book.tables, "lone_shako", "behaviours", table)
        ]
        self._authors: dict[str, Any] = data["behaviours"]["authors_cell"]

    def dice(self, needs: int, marksman: bool, last: bool) -> list[int]:
        """L2: how many dice count, for each face of the d4."""
        if last:
            return self._last_figure
        if marksman and needs <= WORST_ROW:
            return self._marksmen[needs]
        return self._by_quality[min(needs, WORST_ROW)]

    def cell(self, table: str, q: int, column: int) -> list[str]:
        return self._cells[table][q - 1][column]

    def is_the_authors(self, table: str, q: int, column: int) -> bool:
        his = self._authors
        in_place = (table, q, column) == (his["table"], his["q"], his["c"])
        return in_place and self.cell(table, q, column) == read_cell(his["is"])


def table_for(man: Soldier) -> str:
    if man.profile.mounted:
        return "mounted"
    if man.profile.firearm is None:
        return "foot_no_firearm"
    return "foot_loaded" if man.is_loaded() else "foot_empty"


def read_cell(cell: str) -> list[str]:
    return [names.pick(name, BEHAVIOURS, "behaviour") for name in cell.split(",")]
