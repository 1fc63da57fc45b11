"""From a list's lines to its rows, each in the same form whether it was typed or was a table's."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from lonehand.core.errors import BadInput
from lonehand.core.phrases import DASHES, QUOTED, WORD, blanked, unquoted
from lonehand.core.quartermaster import Doubt
from lonehand.files.rosters import markup
from lonehand.files.rosters.columns import Cells, Headings, Layout, without_a_header
from lonehand.files.rosters.totals import is_total

LONGEST_LINE = 1000
MOST_ROWS = 4000
MOST_CHARACTERS = 150_000
MOST_LINES = 20_000
OPEN_CELL = re.compile(r'(?:^|[,;\t|])"(?:[^"]|"")*$')
CELL_CLOSED = re.compile(r'(?:[^"]|"")*"(?:[,;\t|]|$)')
LIST_NUMBER = re.compile(rf"(?:#(\d{{1,3}})[.):]?|(\d{{1,3}})(?:\.?\)|\.(?!\d)))[\s{DASHES}]*")
SHEET = re.compile(r"Sheet: (.*)")


@dataclass
class Row:
    """`lines` are as they were written, by their numbers. With an `aside`, it holds no men.

    `spaced` is after an empty line. `place` is its number in a numbered list.
    """

    lines: dict[int, str]
    cells: Cells
    aside: Literal["", "note", "columns", "sheet"] = ""
    spaced: bool = False
    heading: bool = False
    bulleted: bool = False
    indent: int = 0
    place: int | None = None
    in_table: bool = False
    doubt: Doubt | None = None
    warnings: list[str] = field(default_factory=list)

    @property
    def number(self) -> int:
        return next(iter(self.lines))


def records(text: str) -> Iterator[dict[int, str]]:
    """Lines that are not empty. Those of a quoted cell come together."""
    lines, place = text.rstrip("\n").split("\n"), 0
    if len(lines) > MOST_LINES:
        raise BadInput(
            f"a roster may have {MOST_LINES:,} lines at most, with notes and empty rows."
        )
    while place < len(lines):
        end = place + 1
        if '"' in lines[place] and len(lines[place]) <= LONGEST_LINE:
            end = end_of_record(lines, place)
        if record := {n + 1: lines[n] for n in range(place, end) if lines[n].strip()}:
            yield record
        place = end


def end_of_record(lines: list[str], start: int) -> int:
    end, whole = start + 1, lines[start]
    while whole.count('"') % 2 and OPEN_CELL.search(whole):
        closing = next((n for n in range(end, min(end + 12, len(lines))) if '"' in lines[n]), None)
        if closing is None or len(whole) > LONGEST_LINE or not CELL_CLOSED.match(lines[closing]):
            break
        whole, end = whole + "".join(lines[end : closing + 1]), closing + 1
    return end


def is_aside(line: str) -> bool:
    return markup.is_note(line) or not WORD.search(line)


def check_length(lines: list[str]) -> None:
    """Before any is read, so that a file that is no roster is refused at once."""
    lengths = [min(len(line), LONGEST_LINE) for line in lines if not is_aside(line)]
    if len(lengths) > MOST_ROWS or sum(lengths) > MOST_CHARACTERS:
        raise BadInput(
            f"a roster may have {MOST_ROWS:,} lines of men and titles at most, "
            f"with {MOST_CHARACTERS:,} characters in all."
        )


def rows_of(text: str, headings: Headings) -> Iterator[Row]:
    layout: Layout | None = None
    last, spaced, found = 0, False, list(records(text))
    check_length([", ".join(lines.values()) for lines in found])
    for lines in found:
        row = Row(lines, Cells(""), spaced=spaced or min(lines) > last + 1)
        last, line, spaced = max(lines), ", ".join(lines.values()), False
        if is_aside(line):
            row.aside, spaced = "note", row.spaced or not WORD.search(line)
        elif len(line) > LONGEST_LINE:
            row.doubt = Doubt(f"it has over {LONGEST_LINE:,} characters. Give each entry a line.")
        else:
            layout = fill(row, line, layout, headings)
        yield row


def fill(row: Row, line: str, layout: Layout | None, headings: Headings) -> Layout | None:
    """Gives the layout of the rows that follow."""
    text = markup.unmarked(line)
    if sheet := SHEET.fullmatch(text):
        row.aside, row.cells = "sheet", Cells(sheet[1])
        return None
    if not WORD.search(text):
        row.aside = "note"
    elif header := headings.layout(text):
        row.aside, row.cells = "columns", Cells(header.echo())
        row.warnings = [f'the column "{heading}" is not read.' for heading in header.unread()]
        return header
    elif layout is None or not fill_from_table(row, text, layout):
        fill_from_words(row, line, without_a_header(text.strip(" ")))
    return layout


def fill_from_table(row: Row, text: str, layout: Layout) -> bool:
    try:
        cells = layout.read(text)
    except Doubt as doubt:
        if is_total(without_a_header(text)):
            return False
        cells, row.doubt = Cells(text), doubt
    if cells is not None:
        row.cells, row.in_table = cells, True
    return cells is not None


def fill_from_words(row: Row, line: str, text: str) -> None:
    text = text.strip().rstrip(";")
    text = re.sub(r"(?:\.\.|\. \. |\u2026|___)[. _\u2026]*", " \t", unquoted(text) or text).strip()
    row.heading = markup.is_heading(line.rstrip(",;\t"))
    row.indent = len(line) - len(line.lstrip())
    words = markup.without_bullet(re.sub(r"^#+ |^={2,}|^-{2,}|[=#-]{2,40}$", "", text))
    row.bulleted = words != text and not row.heading
    if numbered := LIST_NUMBER.match(words):
        row.place, words = int(numbered[1] or numbered[2]), words[numbered.end() :]
    row.cells = Cells(words.strip())
    if remark := markup.REMARK.search(blanked(words)):
        row.cells = Cells(words[: remark.start()].strip(), left_out=[words[remark.start(1) :]])


def take_name(cells: Cells) -> None:
    """A name in quotes, first in its line, is taken as it stands. So is one after "named"."""
    start = re.match(r"(?i)(?:\d{1,9} ?[x\u00d7]?,? )?", cells.text)
    assert start is not None
    quote = QUOTED.match(cells.text, start.end())
    if quote and re.match(r"\s*(?:[^\w\s]|\t|Q\d)|\s*$", cells.text[quote.end() :]):
        cells.name, cells.text = unquoted(quote[0]) or "", start[0] + cells.text[quote.end() :]
    elif named := re.search(
        r"(?i)(?:\b(?:named|called) |^name\s*[:=\t]\s*)([^,;:()\t]+)", cells.text
    ):
        cells.name = unquoted(named[1].strip()) or named[1].strip()
        cells.text = f"{cells.text[: named.start()]},{cells.text[named.end() :]}"
