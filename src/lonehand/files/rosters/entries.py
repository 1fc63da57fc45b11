"""A row with its name, count and price taken out."""

import re
from dataclasses import dataclass, replace

from lonehand.core.quartermaster import Doubt, Gist, Quartermaster, Stores
from lonehand.files.rosters.amounts import Amounts, amounts_of
from lonehand.files.rosters.columns import Headings
from lonehand.files.rosters.rows import Row, take_name


@dataclass
class Entry:
    """A row, or the rows of a stat block. `gist` is that of what its amounts leave."""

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

    def entry(self, row: Row) -> Entry:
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
