"""The tables that a save holds, put through the checks that house rules get."""

from collections.abc import Iterator
from typing import Any

from lonehand.core.changes import CHANGES
from lonehand.core.errors import BadInput
from lonehand.core.ruleset import Tables
from lonehand.files.house_rules.description import Form, Keys, dug, forms_of, put
from lonehand.files.house_rules.reading import from_data
from lonehand.files.house_rules.rows import NEW


def tables_in_a_save(ruleset: str, saved: Tables) -> Tables:
    """Ours, with every cell as it was saved. Only those that were house rules then count as such.

    An old save so gains the rows that have been added since.
    """
    differing: dict[str, Any] = {}
    for form, key, row in rows_in(ruleset, saved):
        path, ours = (*form.path, key), form.ours.get(key)
        if ours is None and form.adds:
            put(differing, (*path, NEW), True)
        for slot in form.slots(key) if row != ours else []:
            if slot.within(row) is not None and (not slot.goes_with or row.get(slot.goes_with)):
                put(differing, path + slot.keys, slot.within(row))
    tables = from_data(ruleset, differing).tables()
    tables.pop(CHANGES, None)
    for form, key, row in rows_in(ruleset, saved):
        played = dug(tables, (*form.path, key))
        if not form.keys and "evidence" in played:
            played["evidence"] = str(row.get("evidence", played["evidence"]))
        note_house_rules(tables, form, key, dug(saved, (CHANGES, *form.path, key)))
    return tables


def rows_in(ruleset: str, saved: Tables) -> Iterator[tuple[Form, str, Any]]:
    for form in forms_of(ruleset):
        table = table_at(saved, form.path)
        for key in table:
            if key in form.offered() or (form.adds and key not in form.ours):
                yield form, key, table[key] if form.keys else table_at(saved, (*form.path, key))


def table_at(saved: Tables, path: Keys) -> Tables:
    table = saved
    for key in path:
        table = table.get(key, {})
        if not isinstance(table, dict):
            raise BadInput("should be a table.", path)
    return table


def note_house_rules(tables: Tables, form: Form, key: str, changed: Any) -> None:
    path = (*form.path, key)
    if changed == {} and not form.keys:
        put(tables, (CHANGES, *path), {})
    for slot in form.slots(key):
        if dug(changed, slot.keys) is not None:
            put(tables, (CHANGES, *path, *slot.keys), slot.within(dug(tables, path)))
