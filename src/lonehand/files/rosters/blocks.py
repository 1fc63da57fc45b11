"""From rows to entries: a stat block's lines are joined, and a line of several entries is parted."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lonehand.core.phrases import NUMBER_WORDS, WORD, blanked, is_plural, phrases
from lonehand.core.quartermaster import KIND, WEAPONS
from lonehand.files.rosters.amounts import HEADS, UNIT
from lonehand.files.rosters.columns import Cells
from lonehand.files.rosters.entries import Clerk, Entry
from lonehand.files.rosters.rows import Row
from lonehand.files.rosters.titles import LEAST_FOR_A_SQUAD, declared, names_a_body
from lonehand.files.rosters.totals import is_total

LABEL = re.compile(r"([^\W\d][\w ]{0,24}?)\s*(?:[:=\t]\s*|$)")
COUNT = rf"(?:\d+(?: ?[x\u00d7])?|an?|{NUMBER_WORDS.replace(' ', '|')}) (?!{HEADS}|{UNIT}|[QC]\d)[^\W\d]"
JOINT = re.compile(
    rf"(?i)(?:[,;+&/.:]|\b(?:and|plus|with|led by)\b)(?: and)? ?(?<![\d+]\+ )(?={COUNT})|; "
)
MOST_LINES = 12
MOST_JOINTS = 30


def entries_in(rows: Iterator[Row], clerk: Clerk) -> Iterator[Entry]:
    held: Entry | None = None
    for row in rows:
        entry = clerk.entry(row)
        if held is not None and may_join(held, entry, clerk) and continues(held, entry, clerk):
            held = joined(held, entry, clerk)
            continue
        if held is not None:
            yield from parted(held, clerk)
        held = entry
    if held is not None:
        yield from parted(held, clerk)


def label_of(entry: Entry, clerk: Clerk) -> tuple[str, str]:
    """The key of a line such as "Special rules: Elan", and its value."""
    label = LABEL.match(entry.words)
    key = clerk.headings.key(label[1]) if label else ""
    if label is None or key in ("", "name", "squad", "nation", "notes", "whole"):
        return "", entry.words
    return key, entry.words[label.end() :]


def may_join(held: Entry, entry: Entry, clerk: Clerk) -> bool:
    for each in (held, entry):
        if each.row.aside or each.row.in_table or is_total(each.words) or declared(each):
            return False
    twice = entry.gist.keys & held.gist.keys & set(clerk.quartermaster.numeric)
    priced_twice = held.amounts.priced and entry.amounts.priced
    too_long = len(held.row.lines) >= MOST_LINES or not WORD.search(
        held.words + held.row.cells.name
    )
    return not (twice or priced_twice or too_long or entry.row.cells.name)


def continues(held: Entry, entry: Entry, clerk: Clerk) -> bool:
    above, row, amounts, keys = held.row, entry.row, entry.amounts, entry.gist.keys
    block = len(above.lines) > 1
    under = row.indent > above.indent or (row.bulleted and not above.bulleted)
    if amounts.priced and amounts.count is None and not WORD.search(amounts.text):
        return (amounts.price or 0) < LEAST_FOR_A_SQUAD or (block and not row.spaced)
    label, value = label_of(entry, clerk)
    if label == KIND:
        return bool(value) and amounts.count is None and KIND not in held.gist.keys
    if label:
        return bool(value) or clerk.is_a_man(held.gist)
    if row.place is not None or (amounts.count is not None and not (under and entry.gist.bare)):
        return False
    if keys & set(clerk.quartermaster.numeric):
        return not WORD.search(re.split(r"\b[A-Z]\d", amounts.text)[0])
    if row.spaced or not WORD.search(amounts.text):
        return False
    has_numbers = held.gist.keys & set(clerk.quartermaster.numeric)
    if KIND in keys and not (has_numbers and block and len(phrases(amounts.text)) > 1):
        return entry.gist.bare and not held.gist.keys and bool(above.cells.name)
    if KIND not in keys and (held.words.endswith(",") or (under and block)):
        return True
    unarmed = WEAPONS in keys - held.gist.keys and (len(keys) > 1 or not is_plural(amounts.text))
    return entry.gist.bare and (block or under or unarmed)


def joined(held: Entry, entry: Entry, clerk: Clerk) -> Entry:
    label, value = label_of(entry, clerk)
    wordy = label in clerk.quartermaster.columns and label not in clerk.quartermaster.numeric
    cells = replace(held.row.cells, text=f"{held.words}, {value if wordy else entry.words}")
    cells.left_out = [*cells.left_out, *entry.row.cells.left_out]
    lines = held.row.lines | entry.row.lines
    return clerk.entry(replace(held.row, lines=lines, cells=cells, heading=False, doubt=None))


def parted(entry: Entry, clerk: Clerk) -> list[Entry]:
    """Such as "British: an officer, 6 line infantry and 2 riflemen"."""
    row, text = entry.row, entry.words
    if row.aside or row.in_table or row.cells.name or is_total(text):
        return [entry]
    blank = re.sub(r"\([^()]*\)", lambda inside: "_" * len(inside[0]), blanked(text))
    joints = list(JOINT.finditer(blank))[:MOST_JOINTS]
    ends = [*(joint.start() for joint in joints[1:]), len(text)]
    pieces, start = [], 0
    for joint, end in zip(joints, ends, strict=False):
        before = piece(text[start : joint.start()], clerk)
        after = piece(text[joint.end() : end], clerk)
        titled = joint[0][0] == ":" and not start and names_a_body(before.words)
        if (
            is_counted_men(after, clerk)
            if titled
            else joint[0][0] != ":" and are_two(before, after, clerk)
        ):
            pieces.append(before.words + ":" * (titled and before.amounts.count is None))
            start = joint.end()
    rows = [
        replace(row, cells=Cells(words), doubt=None, heading=words.endswith(":"))
        for words in [*pieces, text[start:]]
    ]
    return [clerk.entry(each) for each in rows] if pieces else [entry]


def piece(text: str, clerk: Clerk) -> Entry:
    return clerk.entry(Row({}, Cells(text)))


def is_counted_men(entry: Entry, clerk: Clerk) -> bool:
    return entry.amounts.count is not None and clerk.is_a_man(entry.gist)


def are_two(before: Entry, after: Entry, clerk: Clerk) -> bool:
    if before.gist.keys & after.gist.keys & set(clerk.quartermaster.telling):
        return True
    parts = phrases(after.amounts.text)
    strangers = after.amounts.count and parts and is_plural(parts[0].text) and not after.gist.keys
    if clerk.is_a_man(before.gist):
        return is_counted_men(after, clerk) or bool(strangers)
    return before.amounts.count is not None and is_counted_men(after, clerk)
