"""The ruleset's tables, laid out for people. Each title names its rule, which has the evidence."""

from lonehand.chainmail.armory import title
from lonehand.chainmail.arms import COLUMNS
from lonehand.core.ruleset import Sheet, Tables

ARMORS = [column.replace("none", "no armor").replace("_", " + ") for column in COLUMNS]


def sheets(tables: Tables) -> list[Sheet]:
    melee = [
        [title(key, row), str(row["class"]), *(str(row["kills"][each]) for each in COLUMNS)]
        for key, row in tables["melee"].items()
    ]
    missiles = [
        [title(key, row), f'{row["range"]}"', *(bands(row["kills"][each]) for each in COLUMNS)]
        for key, row in tables["missile"].items()
    ]
    troops = [
        [title(key, row), f'{row["move"]}"', f'{row["charge"]}"']
        for key, row in tables["troop"].items()
    ]
    return [
        Sheet(
            "Melee: the least 2d6 that kills (5.2)",
            tagged(tables, "melee", [["Weapon", "Class", *ARMORS], *melee]),
        ),
        Sheet(
            "Missiles: the least 2d6 that kills at short, medium and long range (4.1)",
            tagged(tables, "missile", [["Weapon", "Range", *ARMORS], *missiles]),
        ),
        Sheet("Moves (2.1)", tagged(tables, "troop", [["Troop", "Move", "Charge"], *troops])),
    ]


def tagged(tables: Tables, table: str, rows: list[list[str]]) -> list[list[str]]:
    """Only a row that house rules have changed has a tag of its own."""
    tags = [f"[{row['evidence']}]" if "evidence" in row else "" for row in tables[table].values()]
    return [[*row, tag] for row, tag in zip(rows, ["", *tags], strict=True)] if any(tags) else rows


def bands(kills: list[int]) -> str:
    return "/".join([*map(str, kills), "-", "-", "-"][:3])
