"""From a list's entries to its squads."""

from dataclasses import dataclass, field

from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.quartermaster import Doubt
from lonehand.core.sides import MOST_FIGURES
from lonehand.files.rosters import titles
from lonehand.files.rosters.account import Account
from lonehand.files.rosters.amounts import MOST_POINTS
from lonehand.files.rosters.entries import Clerk, Entry
from lonehand.files.rosters.naming import (
    check_a_regiment,
    check_for_a_count,
    check_own_number,
    names_for,
)
from lonehand.files.rosters.prices import Batch
from lonehand.files.rosters.totals import Total, is_only_figures, is_total, read_total


@dataclass
class Party:
    """A squad while it is read. `heading` is its title's entry, and `titles` all the words above it."""

    name: str = ""
    titles: str = ""
    heading: Entry | None = None
    batches: list[Batch] = field(default_factory=list)
    begun: bool = False
    closed: bool = False


@dataclass
class Sum:
    """A total line, and the men whom it may be the total of: the likeliest first."""

    entry: Entry
    total: Total
    spans: list[list[Batch]]


def too_many() -> BadInput:
    return BadInput(f"a roster may have {MOST_FIGURES} figures at most.")


class Muster:
    def __init__(self, clerk: Clerk, account: Account, title: str) -> None:
        self.title = title
        self.clerk = clerk
        self.account = account
        self.parties = [Party()]
        self.batches: list[Batch] = []
        self.sums: list[Sum] = []
        self._since_a_total: list[Batch] = []
        self._heads = 0
        self._double_spaced = False

    def take(self, entry: Entry, last: bool) -> None:
        """It is the `last` if no men follow it."""
        row, party = entry.row, self.parties[-1]
        for warning in row.warnings:
            self.account.warn(row, warning)
        if row.aside == "sheet":
            self.parties.append(Party(entry.words, entry.words))
            self.account.tell(row, "title", "A sheet of the workbook.")
        elif row.aside:
            self.account.tell(row, row.aside, entry.words or "Not read.")
        elif self._is_total(entry):
            self._total(entry)
        elif row.doubt and not entry.amounts.text:
            self.account.ask(row, row.doubt)
        else:
            parallel = row.spaced and bool(party.name) and not self._double_spaced
            sort = titles.sort_of(entry, self.clerk, not party.begun or party.closed, parallel)
            if sort == "men" or (sort == "title" and last and self._may_be_men(entry)):
                self._men(entry)
            elif sort == "title" and not last:
                self._title(entry)
            else:
                self.account.tell(row, "note", "Not read.")

    def _may_be_men(self, entry: Entry) -> bool:
        return not (titles.declared(entry) or entry.row.heading)

    def _is_total(self, entry: Entry) -> bool:
        if self.clerk.is_a_man(entry.gist) and (entry.row.cells.name or len(entry.gist.keys) > 1):
            return False
        words = (
            entry.words.replace(" x,", " men,").replace(" x", " men ", 1)
            if entry.row.in_table
            else entry.words
        )
        if entry.row.in_table:
            words = words.replace(" each", "")
        return is_total(words) or is_total(entry.amounts.text) or is_only_figures(words)

    def _total(self, entry: Entry) -> None:
        party, total = self.parties[-1], read_total(entry.words)
        if party.begun:
            spans = [list(party.batches), self._since_a_total, list(self.batches)]
            self.sums.append(Sum(entry, total, spans[1::-1] if total.partial else spans))
            party.closed = party.closed or not total.partial
        else:
            self.sums.append(Sum(entry, total, [party.batches]))
        self._since_a_total = []

    def _title(self, entry: Entry) -> None:
        name = titles.title_of(entry)
        if self.parties[-1].begun:
            self.parties.append(Party())
        party = self.parties[-1]
        if party.heading is None or titles.outranks(entry, party.heading):
            party.name, party.heading = name, entry
        party.titles = f"{party.titles[-200:]} {name}"
        self.account.tell(entry.row, "title", "A title.")

    def _party_for(self, entry: Entry) -> Party:
        party, squad = self.parties[-1], entry.row.cells.squad
        if squad and names.plain(squad) != names.plain(party.name):
            known = [each for each in self.parties if names.plain(each.name) == names.plain(squad)]
            party = known[0] if known else Party(squad, squad)
            self.parties = [each for each in self.parties if each is not party] + [party]
        elif party.closed and entry.row.spaced and not squad:
            party = Party()
            self.parties.append(party)
        self._double_spaced |= party.begun and entry.row.spaced
        party.begun, party.closed = True, False
        return party

    def _men(self, entry: Entry) -> None:
        row, amounts, party = entry.row, entry.amounts, self._party_for(entry)
        try:
            batch = self._batch(entry, self._nation(entry, party))
        except Doubt as doubt:
            self.account.ask(row, doubt, amounts.count is None and len(entry.gist.keys) < 2)
            return
        if batch is None:
            self.account.tell(row, "note", "None of these.")
            self.account.warn(row, "the count is 0, so nobody is taken.")
            return
        self._heads += len(batch.names)
        if self._heads > MOST_FIGURES:
            raise too_many()
        for batches in (party.batches, self.batches, self._since_a_total):
            batches.append(batch)

    def _nation(self, entry: Entry, party: Party) -> str:
        """Words in which his nation may be named, the surest first."""
        comrades = " ".join(batch.man.kind for batch in party.batches[:3])
        return f"{entry.row.cells.nation} {party.titles} {self.title} {comrades}"

    def _batch(self, entry: Entry, title: str) -> Batch | None:
        amounts, name = entry.amounts, entry.row.cells.name
        if entry.row.doubt:
            raise entry.row.doubt
        if amounts.count == 0:
            return None
        man = self.clerk.stores.read(amounts.text, name, title)
        if not name:
            check_for_a_count(man.name or man.kind)
            check_a_regiment((amounts.count or 0) * amounts.bare, man.name)
        if (amounts.count or 0) > MOST_FIGURES:
            raise too_many()
        if amounts.count is None and not man.name:
            check_own_number(man.kind, [batch.man.kind for batch in self.batches])
        batch = Batch(entry, man, names_for(man, amounts.count, literal=bool(name)))
        if (
            max(amounts.each or 0, amounts.price or 0, (amounts.whole or 0) // len(batch.names))
            > MOST_POINTS
        ):
            raise Doubt(f"a man may cost {MOST_POINTS:,} points at most.")
        batch.warnings += man.warnings
        batch.swaps += man.swaps
        if amounts.count is None and len(batch.names) == 1 and titles.sounds_like_several(man.name):
            batch.warnings.append(f'"{man.name}" has no number, and is taken as one man.')
        return batch
