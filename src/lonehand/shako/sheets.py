"""The ruleset's tables, laid out for people, each number with its evidence."""

from collections.abc import Callable
from typing import Any

from lonehand.core.changes import is_changed
from lonehand.core.options import HOUSE_RULE
from lonehand.core.ruleset import Sheet, Tables

ROLLS = ("activation", "morale", "hand_to_hand", "shooting")
TRAITS = {
    "broken": "broken ground",
    "obstacle": "an obstacle",
    "trees": "hides (5.9)",
    "hill": "higher ground (R3)",
    "solid": "impassable",
    "opaque": "blocks sight",
}
Rows = dict[str, dict[str, Any]]


def sheets(tables: Tables) -> list[Sheet]:
    solo = tables["lone_shako"]
    sizes = ("short", "medium", "long", "table", "foot", "horse")
    return [
        sheet(
            "Scales, in mm (1.3; the bases are ours)",
            ["Figures", "S", "M", "L", "Table", "Foot base", "Horse base"],
            tables["scales"],
            lambda row: [row[size] for size in sizes],
        ),
        distances("Distances", tables["distances"]),
        numbers("Costs, in actions", tables["costs"]),
        numbers("Other numbers", tables["numbers"]),
        sheet(
            "Modifiers",
            ["", "", "To", "Rule"],
            tables["modifiers"],
            lambda row: [f"{row['value']:+}", row["to"], row["rule"]],
        ),
        sheet(
            "Special rules that are modifiers",
            ["", ""],
            {name: row for name, row in tables["special"].items() if "evidence" in row},
            lambda row: [bonuses(row)],
        ),
        sheet(
            "Weapons (7.2, 7.3, 7.8; the ranks of 6.9 are ours)",
            ["", "Rank", "Band", "Modifiers", "Reload"],
            tables["weapons"],
            weapon,
        ),
        sheet("Terrain", ["", "Effects"], tables["terrain"], lambda row: [effects(row)]),
        sheet("Profiles", ["", ""], tables["profiles"]["figures"], lambda row: [row["is"]]),
        distances("Lone Shako's distances", solo["distances"]),
        numbers("Lone Shako's numbers", solo["numbers"]),
        dice(tables),
        *behaviours(tables),
    ]


def words(key: str) -> str:
    return key.replace("_", " ")


def sheet(
    title: str, heads: list[str], rows: Rows, cells: Callable[[dict[str, Any]], list[Any]]
) -> Sheet:
    body = [
        [words(key), *map(str, cells(row)), f"[{row['evidence']}]"] for key, row in rows.items()
    ]
    return Sheet(title, [[*heads, "Evidence"], *body])


def distances(title: str, rows: Rows) -> Sheet:
    return sheet(
        title,
        ["", "", "Rule"],
        rows,
        lambda row: [f"{row['sticks']} {row['of'][0].upper()}", row["rule"]],
    )


def numbers(title: str, rows: Rows) -> Sheet:
    return sheet(title, ["", "", "Rule"], rows, lambda row: [row["value"], row["rule"]])


def weapon(row: dict[str, Any]) -> list[object]:
    rank = f"{row['rank']}, {row['on_foot']} on foot" if "on_foot" in row else row["rank"]
    if "bands" not in row:
        return [rank, "", "", ""]
    bands = " ".join(f"{each:+}" for each in row["bands"])
    return [rank, f"1 {row['stick'][0].upper()}", bands, row["reload"]]


def bonuses(row: dict[str, Any]) -> str:
    return ", ".join(f"{row[roll]:+} {words(roll)}" for roll in ROLLS if roll in row)


def effects(row: dict[str, Any]) -> str:
    cover = [f"{row['cover']} cover"] if "cover" in row else []
    return ", ".join([text for trait, text in TRAITS.items() if row.get(trait)] + cover)


def dice(tables: Tables) -> Sheet:
    rows = dict(tables["lone_shako"]["dice"])
    evidence, body = rows.pop("evidence"), []
    for key, row in rows.items():
        tag = f" [{HOUSE_RULE}]" * is_changed(tables, "lone_shako", "dice", key)
        body.append([words(key) + tag, *map(str, row)])
    but = f", or {HOUSE_RULE} where marked" * is_changed(tables, "lone_shako", "dice")
    title = f"Lone Shako: how many dice count (L2) [{evidence}{but}]"
    return Sheet(title, [["d4", "1", "2", "3", "4"], *body])


def behaviours(tables: Tables) -> list[Sheet]:
    his, found = tables["lone_shako"]["behaviours"]["authors_cell"], []
    for name, rows in tables["lone_shako"]["behaviours"].items():
        if name == "authors_cell":
            continue
        body = [[str(q), *row] for q, row in enumerate(rows, start=1)]
        kept = name == his["table"] and rows[his["q"] - 1][his["c"]] == his["is"]
        if kept:
            body[his["q"] - 1][his["c"] + 1] += " *"
        but = ", but for the author's cell, marked *" if kept else ""
        changed = is_changed(tables, "lone_shako", "behaviours", name)
        whose = HOUSE_RULE if changed else "our reconstruction"
        title = f"Lone Shako's behaviours: {words(name)} (L3) [{whose}{but}]"
        found.append(Sheet(title, [["Q", "C 0", "C 1", "C 2", "C 3"], *body]))
    return found
