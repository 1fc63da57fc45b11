"""From rows to entries: a stat block's lines are joined, and a line of several entries is parted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from lonehand.core.phrases import NUMBER_WORDS, WORD, blanked
from lonehand.core.quartermaster import KIND, WEAPONS, Doubt, Gist, Quartermaster, Stores
from lonehand.files.rosters.amounts import Amounts, amounts_of
from lonehand.files.rosters.columns import Cells, Headings
from lonehand.files.rosters.rows import Row, take_name
from lonehand.files.rosters.totals import is_total

LABEL = re.compile(r"([^\W\d][\w ]{0,24}?)\s*[:=\t]\s*")
COUNT = rf"(?:\d+(?: ?[x\u00d7])?|an?|{NUMBER_WORDS.replace(' ', '|')}) "
JOINT = re.compile(rf"(?i)(?:[,;+&/.:]|\band\b|\bplus\b|\bwith\b|\bled by\b)(?: and)? ?(?={COUNT})")
MOST_LINES = 12


@dataclass
class Entry:
    """A row, or the rows of a stat block, with its count and price taken out."""

    row: Row
    amounts: Amounts
    gist: Gist

    @property
    def words(self) -> str:
        return self.row.cells.text


class Clerk:
    def __init__(self, headings: Headings) -> None:
        self.headings = headings
        self.stores: Stores = headings.stores
        self.quartermaster: Quartermaster = headings.quartermaster

    def is_a_man(self, gist: Gist) -> bool:
        return bool(gist.keys.intersection(self.quartermaster.telling))

    def entries(self, rows: Iterator[Row]) -> Iterator[Entry]:
        held: Entry | None = None
        for row in rows:
            entry = self._entry(row)
            if held is not None and self._continues(held, entry):
                held = self._joined(held, entry)
                continue
            if held is not None:
                yield from self._parted(held)
            held = entry
        if held is not None:
            yield from self._parted(held)

    def _entry(self, row: Row) -> Entry:
        cells = row.cells
        if row.aside or row.doubt:
            return Entry(row, Amounts(""), Gist(set(), False))
        if not row.in_table and not cells.name:
            take_name(cells)
        text = self.stores.labelled(cells.text)
        if cells.name and not self.is_a_man(self.stores.gist(text)):
            text = self.stores.labelled(self._with_name(row))
        elif row.in_table and not re.match(r"\d+ x", text):
            text = self._count_from_name(row) + text
        try:
            amounts = amounts_of(text, self.stores)
        except Doubt as doubt:
            return Entry(replace(row, doubt=doubt), Amounts(text), self.stores.gist(text))
        return Entry(row, amounts, self.stores.gist(amounts.text))

    def _with_name(self, row: Row) -> str:
        """The name column may hold all that says what he is."""
        cells = row.cells
        if row.in_table or self.is_a_man(self.stores.gist(cells.name)):
            count = re.match(r"(?:\d+ x,? ?)?", cells.text)
            assert count is not None
            cells.text, cells.name = f"{count[0]}{cells.name}, {cells.text[count.end() :]}", ""
        return cells.text

    def _count_from_name(self, row: Row) -> str:
        name = row.cells.name
        count = re.search(
            r"(?i)^(\d+) ?[x\u00d7]? (?=\w)| \(?[x\u00d7] ?(\d+)\)?$| \((\d+)\)$", name
        )
        if count is None:
            return ""
        row.cells.name = name[: count.start()] + name[count.end() :]
        return f"{count[1] or count[2] or count[3]} x, "

    def _label(self, entry: Entry) -> str:
        """The key of a line such as "Special rules: Elan"."""
        label = LABEL.match(entry.words + (":" if self.headings.key(entry.words) else ""))
        key = self.headings.key(label[1]) if label else ""
        return "" if key in ("name", "squad", "nation", "notes", "whole") else key

    def _continues(self, held: Entry, entry: Entry) -> bool:
        above, row = held.row, entry.row
        if above.aside or row.aside or above.in_table or row.in_table or row.cells.name:
            return False
        if len(above.lines) >= MOST_LINES or is_total(held.words) or is_total(entry.words):
            return False
        keys, block = entry.gist.keys, len(above.lines) > 1
        single = {*self.quartermaster.numeric, KIND}
        if keys & held.gist.keys & single or (held.amounts.priced and entry.amounts.priced):
            return False
        label = self._label(entry)
        if label:
            return label != KIND or bool(above.cells.name) or block or not held.gist.keys
        if row.place is not None or (entry.amounts.count is not None and self.is_a_man(entry.gist)):
            return False
        under = row.indent > above.indent or (row.bulleted and not above.bulleted)
        if not entry.gist.bare:
            nameless = not WORD.search(re.split(r"\b[A-Z]\d", entry.amounts.text)[0])
            runs_on = held.words.endswith(",") or (under and self.is_a_man(held.gist) and block)
            return bool(nameless and keys) or (runs_on and not self.is_a_man(entry.gist))
        if keys & set(self.quartermaster.numeric):
            return True
        if row.spaced or KIND in keys:
            return False
        if not keys:
            return block or under or not self.is_a_man(held.gist) or entry.amounts.each is not None
        fresh = WEAPONS in keys and WEAPONS not in held.gist.keys
        return block or under or fresh or held.words.endswith(",")

    def _joined(self, held: Entry, entry: Entry) -> Entry:
        words, label = entry.words, LABEL.match(entry.words)
        if label and self._label(entry) in self.quartermaster.columns.keys() - set(
            self.quartermaster.numeric
        ):
            words = words[label.end() :]
        cells = replace(held.row.cells, text=f"{held.words}, {words}")
        lines = held.row.lines | entry.row.lines
        return self._entry(replace(held.row, lines=lines, cells=cells, heading=False, doubt=None))

    def _parted(self, entry: Entry) -> list[Entry]:
        """Such as "an officer, 6 line infantry and 2 chasseurs"."""
        row, text = entry.row, entry.words
        if row.aside or row.in_table or row.cells.name or not self.is_a_man(entry.gist):
            return [entry]
        blank = re.sub(r"\([^()]*\)", lambda inside: "_" * len(inside[0]), blanked(text))
        joints = list(JOINT.finditer(blank))
        pieces, start = [], 0
        for joint, following in zip(joints, [*joints[1:], None], strict=False):
            before, after = (
                text[start : joint.start()],
                text[joint.end() : following and following.start()],
            )
            if self._stands_alone(after) and (self._holds_men(before) or joint[0][0] == ":"):
                pieces.append(before + ":" * (not self._holds_men(before)))
                start = joint.end()
        if not pieces:
            return [entry]
        rows = [
            replace(
                row, cells=replace(row.cells, text=piece), doubt=None, heading=piece.endswith(":")
            )
            for piece in [*pieces, text[start:]]
        ]
        return [self._entry(each) for each in rows]

    def _holds_men(self, text: str) -> bool:
        entry = self._entry(Row({}, Cells(text)))
        return self.is_a_man(entry.gist) or entry.amounts.count is not None

    def _stands_alone(self, text: str) -> bool:
        if re.match(r"(?i)\d+ (?:points|pts|\W)", text):
            return False
        return self.is_a_man(self._entry(Row({}, Cells(text))).gist)
