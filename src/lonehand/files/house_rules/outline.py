"""The tables as cells that can be changed, for the exported file and the Rules page."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from lonehand.files.house_rules.description import ALSO, Form, Kind, Slot, dug, forms_of
from lonehand.files.house_rules.values import said
from lonehand.files.rulebooks import laid_over, notes_of

if TYPE_CHECKING:
    from lonehand.files.house_rules.house import HouseRules


@dataclass
class Cell:
    """`path` leads to it in the tables. `ours` is None in a row that the player has added.

    "wholes" and "texts" are lists, and a "grid" is a list of lists of text. `columns` and `rows`
    head their places, where those are fixed. `choices` are the values, or the words in a text.
    `range` has the least and the most that a number may be. `evidence` is that of our value.
    A cell is `idle` if its row has no use for it as it stands, like a sword's reload.
    """

    path: list[str]
    label: str
    kind: Kind
    value: Any
    ours: Any
    choices: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    rows: list[str] = field(default_factory=list)
    range: list[float] = field(default_factory=list)
    means: str = ""
    rule: str = ""
    evidence: str = ""
    changed: bool = False
    idle: bool = False


@dataclass
class Row:
    """`evidence` is that of our values."""

    path: list[str]
    label: str
    cells: list[Cell]
    rule: str = ""
    evidence: str = ""
    added: bool = False


@dataclass
class Section:
    """One table. If the player may add a row to it, `adds` says what one is: "weapon".

    `{"new": true, "like": ROW}` adds a copy of one of its rows.
    """

    path: list[str]
    title: str
    about: str
    rows: list[Row]
    adds: str = ""


@dataclass
class Change:
    """In a player's words, and with the rules that it amends."""

    words: str
    rules: list[str]


def sections(house: "HouseRules") -> list[Section]:
    return [
        Section(list(form.path), form.title, form.about, rows_of(house, form), form.adds)
        for form in forms_of(house.ruleset)
    ]


def rows_of(house: "HouseRules", form: Form) -> list[Row]:
    changes = dug(house.changes, form.path) or {}
    table = laid_over(form.ours, changes)
    rows = []
    for key in dict.fromkeys([*form.offered(), *changes]):
        cells = [cell_of(house, form, key, slot, table[key]) for slot in form.slots(key)]
        rule, evidence = source_of(house, form, key, form.whole(key))
        added = key not in form.ours
        rows.append(Row([*form.path, key], form.label(key), cells, rule, evidence, added))
    return rows


def source_of(house: "HouseRules", form: Form, key: str, slot: Slot) -> tuple[str, str]:
    """Its rule, and the nearest tag: its own, its row's, its table's or its rule's."""
    ours = form.ours.get(key)
    if slot.keys == (ALSO,):
        return "", "" if ours is None else "ours"
    rule = slot.rule or (key if form.rows_are_rules else dug(ours, ("rule",)) or form.rule)
    tags = {each.id: each.evidence for each in notes_of(house.ruleset).rules}
    evidence = (
        slot.evidence
        or dug(ours, ("evidence",))
        or form.ours.get("evidence")
        or tags.get(rule)
        or tags.get(form.rule, "")
    )
    return rule, "" if ours is None else evidence


def cell_of(house: "HouseRules", form: Form, key: str, slot: Slot, row: Any) -> Cell:
    path, ours = (*form.path, key, *slot.keys), form.ours.get(key)
    idle = slot.within(row) == slot.within(without(row, slot)) if slot.keys else False
    return Cell(
        list(path),
        slot.label or form.label(key),
        slot.kind,
        slot.within(row),
        None if ours is None else slot.within(ours),
        slot.choices,
        slot.columns,
        slot.rows,
        slot.range,
        slot.means or (f"to {to}" if (to := dug(ours, ("to",))) else ""),
        *source_of(house, form, key, slot),
        changed=dug(house.changes, path) is not None,
        idle=not row.get(slot.goes_with) if slot.goes_with else idle,
    )


def without(row: dict[str, Any], slot: Slot) -> dict[str, Any]:
    return {key: value for key, value in row.items() if key != slot.keys[0]}


def changes_in(house: "HouseRules") -> list[Change]:
    found: list[Change] = []
    for form in forms_of(house.ruleset) if house.changes else []:
        changed = dug(house.changes, form.path)
        for row in rows_of(house, form) if changed else []:
            if row.path[-1] in changed:
                found += [addition(form, row)] if row.added else amendments(form, row)
    return found


def addition(form: Form, row: Row) -> Change:
    cells = [cell for cell in row.cells if not cell.idle]
    values = "; ".join(
        said(cell.value) if form.short else f"{cell.label} {said(cell.value)}" for cell in cells
    )
    rules = [row.rule] if form.rows_are_rules else [each.rule for each in cells]
    words = f"{row.label}, a new {form.adds}: {values or 'no effect'}"
    return Change(words, list(dict.fromkeys(rules)))


def amendments(form: Form, row: Row) -> list[Change]:
    name, slots = ", ".join(filter(None, [form.whose, row.label])), form.slots(row.path[-1])
    if form.short or form.keys:
        rules = [row.rule, *slots[0].said_in]
        return [Change(words, rules) for words in whole_row(name, row.cells)]
    return [
        Change(
            f"{name}, {cell.label}: {said(cell.value)} (ours: {said(cell.ours)})",
            [cell.rule, *slot.said_in],
        )
        for cell, slot in zip(row.cells, slots, strict=True)
        if cell.changed
    ]


def whole_row(name: str, cells: list[Cell]) -> list[str]:
    """A grid has a line for each of its cells that differs."""
    if cells[0].kind == "grid":
        grid = cells[0]
        return [
            f"{name}, {head} {column}: {now} (ours: {ours})"
            for head, row, our_row in zip(grid.rows, grid.value, grid.ours, strict=True)
            for column, now, ours in zip(grid.columns, row, our_row, strict=True)
            if now != ours
        ]
    now, ours = (" ".join(said(getattr(c, side)) for c in cells) for side in ("value", "ours"))
    return [f"{name}: {now} (ours: {ours})"]
