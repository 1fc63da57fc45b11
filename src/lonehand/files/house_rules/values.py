"""One cell's value: read as a player writes it, and put back into words."""

import math
import re
from typing import Any

from lonehand.core import names
from lonehand.core.errors import BadInput, at
from lonehand.core.options import TRUTHS
from lonehand.files.house_rules.description import Slot, in_words

LONGEST_TEXT = 200
MOST_IN_A_CELL = 6
NUMERAL = re.compile(r"[-+]?[0-9]{1,9}(\.[0-9]{1,9})?")


def read_value(slot: Slot, given: object, before: Any) -> Any:
    """`before` is what the cell held. Text that is only spelt otherwise is no change to it."""
    match slot.kind:
        case "whole" | "number":
            return number(slot, given)
        case "switch":
            return names.find(str(given), TRUTHS, "value")
        case "choice":
            return names.begun(text(given), {each: each for each in slot.choices}, "value")
        case "wholes":
            return [number(slot, each) for each in items(given, slot.count, "numbers")]
        case "grid":
            return grid(slot, given, before)
        case "text":
            return before if alike([text(given)], [before or ""]) else text(given)
    texts = [text(each) for each in items(given, slot.count, "names")]
    return before if before and alike(texts, before) else texts


def alike(texts: list[str], others: list[str]) -> bool:
    return list(map(names.plain, texts)) == list(map(names.plain, others))


def quoted(given: object) -> str:
    return str(given).lower() if isinstance(given, bool) else names.clipped(repr(given))


def number(slot: Slot, given: object) -> float:
    value, (least, most) = given, slot.range
    if isinstance(given, str) and (
        found := NUMERAL.fullmatch(given.strip().replace("\u2212", "-"))
    ):
        value = float(found[0])
    if isinstance(value, int | float) and not isinstance(value, bool) and least <= value <= most:
        if value == math.floor(value):
            return int(value)
        if slot.kind == "number":
            return value
    what = "a number" if slot.kind == "number" else "a whole number"
    raise BadInput(f"should be {what} from {least:g} to {most:g}, not {quoted(given)}.")


def text(given: object) -> str:
    if not isinstance(given, str) or not names.plain(given[:LONGEST_TEXT]):
        raise BadInput(f"should be words in quotes, not {quoted(given)}.")
    words = " ".join(given.split())
    if len(words) > LONGEST_TEXT or any(map(names.steers_terminal, words)):
        raise BadInput(f"may have {LONGEST_TEXT} characters at most, and no control characters.")
    return words


def items(given: object, count: list[int], what: str) -> list[object]:
    least, most = count
    if isinstance(given, list) and least <= len(given) <= most:
        return given
    so_many = most if least == most else f"{least} to {most}" if least else f"up to {most}"
    if isinstance(given, list):
        raise BadInput(f"should list {so_many} {what}, not {len(given)}.")
    raise BadInput(f"should list {so_many} {what} in square brackets, not {quoted(given)}.")


def grid(slot: Slot, given: object, before: list[list[str]]) -> list[list[str]]:
    rows = []
    for head, row, old in zip(
        slot.rows, headed(given, slot.rows, before, "row"), before, strict=True
    ):
        with at(head):
            cells = []
            for column, cell in zip(
                slot.columns, headed(row, slot.columns, old, "cell"), strict=True
            ):
                with at(column):
                    cells.append(grid_cell(slot, cell))
            rows.append(cells)
    return rows


def headed(given: object, heads: list[str], before: list[Any], what: str) -> list[object]:
    """All of them in order, or some by their headings."""
    if not isinstance(given, dict):
        return items(given, [len(heads)] * 2, f"{what}s")
    named = {names.pick(key, heads, what): value for key, value in given.items()}
    if len(named) < len(given):
        raise BadInput(f"a {what} is given twice.")
    return [named.get(head, old) for head, old in zip(heads, before, strict=True)]


def grid_cell(slot: Slot, given: object) -> str:
    words = [word.strip() for word in re.split(r"[,;/+]", text(given)) if word.strip()]
    if len(words) > MOST_IN_A_CELL:
        raise BadInput(f"may list {MOST_IN_A_CELL} at most.")
    return ", ".join(names.pick(word, slot.choices, "name") for word in words)


def said(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        joint = "; " if any("," in str(each) for each in value) else ", "
        return joint.join(map(said, value)) or "none"
    return in_words(str(value))
