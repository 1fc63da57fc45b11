"""Lone Shako's tables and options, as read from data/shako/lone_shako.toml."""

from typing import Any, Final

from lonehand.core import names
from lonehand.core.errors import BadInput, at
from lonehand.shako.intentions import Refuge
from lonehand.shako.rolls import COMBAT_DICE, HOW_MANY_DICE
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
WORST_ROW: Final = 4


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

        self._dice: dict[str, list[int]] = {}
        for key, row in data["dice"].items():
            if key != "evidence":
                with at("lone_shako", "dice", key):
                    self._dice[key] = read_dice(book, row)
        self._cells: dict[str, list[list[list[str]]]] = {}
        for table in TABLES:
            with at("lone_shako", "behaviours", table):
                self._cells[table] = read_table(book, data["behaviours"][table])
        self._authors: dict[str, Any] = data["behaviours"]["authors_cell"]

    def dice(self, needs: int, marksman: bool, last: bool) -> list[int]:
        """L2: how many dice count, for each face of the d4."""
        if last:
            return self._dice["last_figure"]
        if marksman and needs <= WORST_ROW:
            return self._dice[f"marksman_quality_{needs}"]
        return self._dice[f"quality_{min(needs, WORST_ROW)}"]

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


def read_dice(book: Rulebook, row: list[int]) -> list[int]:
    most = book.most_activation_dice
    if len(row) != HOW_MANY_DICE.sides or not all(1 <= dice <= most for dice in row):
        raise BadInput(f"should be {HOW_MANY_DICE.sides} numbers, each from 1 to {most}.")
    return row


def read_table(book: Rulebook, rows: list[list[str]]) -> list[list[list[str]]]:
    columns = COMBAT_DICE.dice + 1
    if len(rows) != book.most_activation_dice or any(len(row) != columns for row in rows):
        raise BadInput(f"should have {book.most_activation_dice} rows of {columns} cells.")
    return [[read_cell(cell) for cell in row] for row in rows]


def read_cell(cell: str) -> list[str]:
    return [names.pick(name, BEHAVIOURS, "behaviour") for name in cell.split(",")]
