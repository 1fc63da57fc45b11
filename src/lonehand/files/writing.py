"""A scenario's data as a TOML file that a person can read and change."""

from collections.abc import Sequence
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.items import AoT, Item, Table

WIDTH = 100
FIRST = ["version", "ruleset", "title", "description", "table", "options", "objectives", "terrain"]
LAST = ["house_rules"]
"""The forces come between."""
FIRST_IN_AN_ENTRY = ["kind", "name", "names"]


def as_toml(data: dict[str, Any], remark: Sequence[str]) -> str:
    document = tomlkit.document()
    for line in remark:
        document.add(tomlkit.comment(line))
    keys = sorted(in_order(data, FIRST), key=lambda key: key in LAST)
    headed = {key: section(data[key]) for key in keys if has_a_heading(data[key])}
    fill(document, {key: data[key] for key in keys if key not in headed})
    for key, item in headed.items():
        document.add(key, item)
    return tomlkit.dumps(document)


def in_order(data: dict[str, Any], first: list[str]) -> list[str]:
    return [key for key in first if key in data] + [key for key in data if key not in first]


def has_a_heading(value: object) -> bool:
    return isinstance(value, dict) or (
        isinstance(value, list) and bool(value) and all(isinstance(each, dict) for each in value)
    )


def section(value: dict[str, Any] | list[dict[str, Any]]) -> Table | AoT:
    if isinstance(value, list):
        entries = tomlkit.aot()
        for each in value:
            entry = tomlkit.table()
            keys = sorted(in_order(each, FIRST_IN_AN_ENTRY), key=lambda k: has_a_heading(each[k]))
            fill(entry, {key: each[key] for key in keys})
            entries.append(entry)
        return entries
    table = tomlkit.table()
    fill(table, {key: each for key, each in value.items() if not isinstance(each, dict)})
    for key, each in value.items():
        if isinstance(each, dict):
            table.add(key, section(each))
    return table


def fill(table: Container | Table, values: dict[str, Any]) -> None:
    for key, value in values.items():
        table.add(key, spread(value, room=WIDTH - len(key)))


def spread(value: object, room: int) -> Item:
    """On one line if it fits. A list of entries always has a line for each."""
    if isinstance(value, str) and "\n" in value and value.replace("\n", "").isprintable():
        return tomlkit.string(value, multiline=True)
    item = on_one_line(value)
    if isinstance(value, list) and (has_a_heading(value) or len(item.as_string()) > room):
        rows = tomlkit.array()
        parts = [on_one_line(each) for each in value]
        to_a_line = max(1, WIDTH // (max(len(part.as_string()) for part in parts) + 3))
        to_a_line = 1 if has_a_heading(value) else to_a_line
        for start in range(0, len(parts), to_a_line):
            rows.add_line(*parts[start : start + to_a_line], indent="  ")
        rows.add_line(indent="")
        return rows
    return item


def on_one_line(value: Any) -> Item:
    if isinstance(value, dict):
        entry = tomlkit.inline_table()
        entry.update({key: on_one_line(value[key]) for key in in_order(value, FIRST_IN_AN_ENTRY)})
        return entry
    if isinstance(value, list):
        items = tomlkit.array()
        items.extend(on_one_line(each) for each in value)
        return items
    item: Item = tomlkit.item(value)
    return item
