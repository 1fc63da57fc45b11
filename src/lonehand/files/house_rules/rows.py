"""One row of a table as a file gives it: which row is meant, and which of its cells."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import Any

from lonehand.core import names
from lonehand.core.errors import BadInput, Place, at
from lonehand.files.house_rules.description import ALSO, Form, Keys, Slot, dug
from lonehand.files.house_rules.values import quoted

NEW, LIKE = "new", "like"
REMARKS = ("evidence",)
"""A row that was copied from our tables brings this along."""
NAME = re.compile(r"[^\W_][\w '\u2019.-]*")


def spellings_in(form: Form, rows: dict[str, Any], aliases: bool = True) -> dict[str, str]:
    """Each row's key, by each of its names. Its own name comes before another's other name."""
    keys = list(dict.fromkeys([*form.offered(), *(key for key in rows if key not in form.ours)]))
    found = {name: key for key in keys for name in (key, form.label(key))}
    for key in keys if aliases else []:
        for name in dug(rows, (key, ALSO)) or []:
            found.setdefault(name, key)
    return found


def row_meant(form: Form, rows: dict[str, Any], name: str, is_new: bool) -> str:
    """A row that is not among the `rows` is added under its own name."""
    known = spellings_in(form, rows, aliases=not is_new)
    if is_among(name, known) or not form.adds:
        return names.find(name, known, form.adds or "key")
    check_name(name)
    if near := [each for each in known if not is_new and is_near(name, each)]:
        nearest = max(near, key=lambda each: SequenceMatcher(None, name, each).ratio())
        raise BadInput(f"{names.unknown(name, [nearest], form.adds)} {how_to_add(form)}")
    return " ".join(name.split())


def is_among(name: str, known: Iterable[str]) -> bool:
    return names.plain(name) in map(names.plain, known)


def how_to_add(form: Form) -> str:
    if form.short:
        return f'If it is a new {form.adds}, write: {{ {form.short[0]} = "...", {NEW} = true }}'
    return f"If it is a new {form.adds}, give it {NEW} = true."


def check_name(name: str) -> None:
    names.check_new(name, [])
    if not NAME.fullmatch(name.strip()):
        raise BadInput(f'"{name}" cannot be a name. Use letters, digits, spaces and hyphens.')


def is_near(name: str, known: str) -> bool:
    """A slip of a letter or two, a name cut short, or only some of its words."""
    one, other = names.plain(name), names.plain(known)
    longest = max(len(one), len(other))
    edits = SequenceMatcher(None, one, other).get_opcodes()
    wrong = sum(max(b - a, d - c) for edit, a, b, c, d in edits if edit != "equal")
    slips = 1 if longest < 5 else 2 if longest < 12 else 3
    words, its_words = (
        set(map(names.plain, re.split(r"[\s_-]+", each.strip()))) for each in (name, known)
    )
    misspelt = wrong <= slips or sorted(one) == sorted(other)
    return misspelt or words <= its_words or (len(one) > 3 and one in other)


def spelt_out(form: Form, given: object) -> object:
    """A row in its short form, such as "2 long", as its cells."""
    if form.keys or isinstance(given, dict):
        return given
    if len(form.short) == 1:
        return {form.short[0]: given}
    if form.short:
        parts = re.fullmatch(r"([0-9]{0,9})\s*[x\u00d7]?\s*([^\W\d]+)", str(given)[:60].strip())
        if parts is None:
            raise BadInput(f'should be a length such as "2 long", not {quoted(given)}.')
        return dict(zip(form.short, (parts[1] or 1, parts[2]), strict=True))
    example = next(iter(form.cells))
    raise BadInput(f"should name its cells, as in {{ {example} = ... }}, not {quoted(given)}.")


def cells_in(
    slots: list[Slot], given: Any, ours: Any, keys: Keys = (), place: Place = ()
) -> Iterator[tuple[Slot, object, Place]]:
    """Each cell that is given, with its place in the row as the file spells it."""
    under = [slot for slot in slots if slot.keys[: len(keys)] == keys]
    if under[0].keys == keys:
        yield under[0], given, place
        return
    known = list(dict.fromkeys(slot.keys[len(keys)] for slot in under))
    labels = {slot.label: slot.keys[0] for slot in under if len(slot.keys) == 1}
    labels |= {label: key for key, label in under[0].called.items() if keys}
    for key, value in (in_order(given, known, place) if keys else given).items():
        with at(*place, key):
            if is_among(key, labels):
                proper = names.find(key, labels, "key")
            elif not is_among(key, known) and is_left_alone(key, value, dug(ours, keys)):
                continue
            else:
                proper = names.pick(key, known, "key")
        yield from cells_in(slots, value, ours, (*keys, proper), (*place, key))


def in_order(given: object, heads: list[str], place: Place) -> dict[str, object]:
    """A line of a table may be typed as the book prints it."""
    if isinstance(given, list) and len(given) == len(heads):
        return dict(zip(heads, given, strict=True))
    if not isinstance(given, dict):
        raise BadInput(f"should name or list these {len(heads)}: {', '.join(heads)}.", place)
    return given


def is_left_alone(key: str, value: object, ours: Any) -> bool:
    """A key of ours that is not offered may be repeated, but not changed."""
    if is_among(key, REMARKS):
        return True
    if not isinstance(ours, dict) or not is_among(key, ours):
        return False
    if names.find(key, ours, "key") != value:
        raise BadInput("house rules cannot change this.")
    return True
