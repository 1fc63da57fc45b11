"""What is typed on the Rules page, made into house rules. They are checked as a file's would be."""

import copy
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from lonehand.core import names
from lonehand.core.errors import BadInput, spell
from lonehand.files.house_rules.changes import OPTIONS
from lonehand.files.house_rules.description import Keys, dug, forms_of, in_words, put
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.house_rules.outline import Cell, Section, sections
from lonehand.files.house_rules.reading import from_data
from lonehand.files.house_rules.rows import LIKE, NEW, is_among
from lonehand.files.house_rules.writing import as_data
from lonehand.web.house_sheets import Path, joint_of

BLANKS = ("", "-", "\u2013", "\u2014")
FILE_TALK = re.compile(r" in (quotes|square brackets)")


def with_cells(house: HouseRules, typed: Sequence[tuple[Path, str | None]]) -> HouseRules:
    """No text takes a cell back to ours, or removes a row that the player has added."""
    data, outline = as_data(house), sections(house)
    rows = [(row, section) for section in outline for row in section.rows]
    cells = {tuple(cell.path): (cell, section) for row, section in rows for cell in row.cells}
    added = {tuple(row.path) for row, _ in rows if row.added}
    for path, text in typed:
        keys = tuple(part for part in path if isinstance(part, str))
        place = [part for part in path if isinstance(part, int)]
        is_option = len(keys) == 2 and keys[0] == OPTIONS
        if place and keys in cells:
            put_within(data, cells[keys][0], place, text)
        elif text is None and (is_option or keys in cells or keys in added):
            take_out(data, keys)
        elif text is not None and keys in cells:
            put(data, keys, value_of(text, *cells[keys]))
        elif is_option:
            put(data, keys, text)
        else:
            raise BadInput(f"there is no cell {names.clipped(spell(tuple(path)))}, or no longer.")
        drop_idle(data, house.ruleset, keys)
    with as_on_the_page():
        return from_data(house.ruleset, data)


def with_row(house: HouseRules, table: list[str], name: str, like: str) -> HouseRules:
    section = next((each for each in sections(house) if each.path == table and each.adds), None)
    if section is None:
        raise BadInput("nothing can be added to that table.")
    if is_among(name, [each for row in section.rows for each in (row.label, row.path[-1])]):
        raise BadInput(f'"{names.clipped(name)}" is in the table already. Type over its cells.')
    data = as_data(house)
    put(data, (*table, name), {NEW: True, LIKE: like})
    with as_on_the_page():
        return from_data(house.ruleset, data)


def value_of(text: str, cell: Cell, section: Section) -> object:
    if cell.kind == "wholes":
        numbers = re.split(r"[\s,;/]+", text.strip())
        while numbers and numbers[-1] in BLANKS:
            numbers.pop()
        return numbers
    if cell.kind == "texts":
        return [each for each in re.split(f"[;{joint_of(cell, section)}]", text) if each.strip()]
    return text


def put_within(data: dict[str, Any], cell: Cell, place: list[int], text: str | None) -> None:
    """The rest of the list or the grid stays as it is."""
    sizes = [len(heads) for heads in (cell.rows, cell.columns) if heads]
    fits = len(place) == len(sizes) and all(0 <= a < b for a, b in zip(place, sizes, strict=True))
    if not fits or cell.ours is None or len(cell.ours) != sizes[0]:
        raise BadInput(f"{cell.label} has no such place.")
    whole = dug(data, tuple(cell.path))
    if not isinstance(whole, list) or len(whole) != sizes[0]:
        whole = copy.deepcopy(cell.ours)
    put(data, tuple(cell.path), whole)
    ours = cell.ours
    for index in place[:-1]:
        whole, ours = whole[index], ours[index]
    whole[place[-1]] = ours[place[-1]] if text is None else text


def take_out(data: dict[str, Any], keys: Keys) -> None:
    (dug(data, keys[:-1]) or {}).pop(keys[-1], None)


def drop_idle(data: dict[str, Any], ruleset: str, keys: Keys) -> None:
    """A weapon that no longer shoots loses its reload too."""
    for form in (each for each in forms_of(ruleset) if each.path == keys[:-2]):
        given = dug(data, keys)
        if not (dug(form.ours, keys[-2:]) if given is None else given):
            for slot in form.slots(keys[-2]):
                if slot.goes_with == keys[-1]:
                    take_out(data, keys[:-1] + slot.keys)


@contextmanager
def as_on_the_page() -> Iterator[None]:
    """There the table is plain to see, and nothing is written in quotes or brackets."""
    try:
        yield
    except BadInput as error:
        place = () if error.place[:1] == (OPTIONS,) else error.place[1:]
        cause = FILE_TALK.sub("", error.cause).replace("not ''", "not empty")
        raise BadInput(cause, source=names.clipped(in_words(spell(place[-3:])))) from None
