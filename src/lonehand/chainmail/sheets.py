"""The ruleset's tables, laid out for people. Each title names its rule, which has the evidence."""

from collections.abc import Callable
from typing import Any

from lonehand.chainmail.armory import HORSE_CELLS, title
from lonehand.chainmail.arms import COLUMNS
from lonehand.chainmail.troops import Troop
from lonehand.core.ruleset import Sheet, Tables

Row = dict[str, Any]

ARMORS = [column.replace("none", "no armor").replace("_", " + ") for column in COLUMNS]
HORSES = [cell.replace("_", " ") for cell in HORSE_CELLS]
EFFECTS = {
    "uphill_only": "uphill only",
    "whole_turn": "stops a man at its bank",
    "opaque": "blocks sight",
    "road": "road bonus",
    "overhead": "overhead cover",
    "raised": "above",
    "sheer": "by ladder only",
    "ladder": "leads up",
    "gate": "until it is down",
}


def sheets(tables: Tables) -> list[Sheet]:
    def sheet(name: str, table: str, head: list[str], cells: Callable[[Row], list[str]]) -> Sheet:
        rows = [[title(key, row), *cells(row)] for key, row in tables[table].items()]
        return Sheet(name, tagged(tables, table, [head, *rows]))

    return [
        sheet(
            "Melee: the least 2d6 that kills (5.2)",
            "melee", ["Weapon", "Class", *ARMORS],
            lambda row: [str(row["class"]), *(str(row["kills"][each]) for each in COLUMNS)],
        ),
        sheet(
            "Blows at a horse, or at a prone man in plate (8.5)",
            "melee", ["Weapon", *HORSES, "prone (5.4)"],
            lambda row: [str(row.get(cell, "-")) for cell in HORSE_CELLS] + [str(row.get("prone", "as usual"))],
        ),
        sheet(
            "Missiles: the least 2d6 that kills at short, medium and long range (4.1)",
            "missile", ["Weapon", "Range", *ARMORS],
            lambda row: [f'{row["range"]}"', *(bands(row["kills"][each]) for each in COLUMNS)],
        ),
        sheet(
            "Shots at a horse, at short, medium and long range (8.5)",
            "missile", ["Weapon", *HORSES],
            lambda row: [bands(row.get(cell, [])) for cell in HORSE_CELLS],
        ),
        sheet(
            "Horses: their own blows (8.2)",
            "horse", ["Horse", "Blows", "As with"],
            lambda row: [str(row["blows"]), row["weapon"].replace("_", " ")],
        ),
        sheet("Moves (2.1)", "troop", ["Troop", "Move", "Charge", "Road"], moves),
        sheet(
            "Morale: the least 2d6 to stay (A17)",
            "troop", ["Troop", "Score"],
            lambda row: [str(Troop("", row).morale)],
        ),
        sheet(
            "Terrain (2.3) [2+ sources; in part ours: R16, R26, R27]",
            "terrain", ["Ground", "Move", "Charge", "Also"], effects,
        ),
    ]  # fmt: skip


def moves(row: Row) -> list[str]:
    return [f'{row["move"]}"', f'{row["charge"]}"', f'+{row["road"]}"' if row.get("road") else "-"]


def effects(row: Row) -> list[str]:
    speed, crossing = row.get("speed", 1), row.get("crossing", 0)
    costs = [f"{speed:.0%}"] if speed < 1 else []
    if crossing:
        costs.append("a turn" if row.get("whole_turn") else f'costs {crossing}"')
    barred = costs or row.get("solid") or row.get("no_charge")
    return [
        "none" if row.get("solid") else ", ".join(costs) or "full",
        "no" if barred else "yes",
        ", ".join(words for cell, words in EFFECTS.items() if row.get(cell)),
    ]


def tagged(tables: Tables, table: str, rows: list[list[str]]) -> list[list[str]]:
    """Only a row that house rules have changed has a tag of its own."""
    tags = [f"[{row['evidence']}]" if "evidence" in row else "" for row in tables[table].values()]
    return [[*row, tag] for row, tag in zip(rows, ["", *tags], strict=True)] if any(tags) else rows


def bands(kills: list[int]) -> str:
    return "/".join([*map(str, kills), "-", "-", "-"][:3])
