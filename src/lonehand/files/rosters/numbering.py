"""Telling a list's own numbers from counts of men."""

import itertools

from lonehand.core.phrases import is_plural, phrases
from lonehand.core.quartermaster import Doubt, Swap
from lonehand.files.rosters.entries import Entry

SHORTEST_RUN = 3


def settle_numbers(entries: list[Entry]) -> None:
    """A line's first number may be in doubt only where the numbers run 1, 2, 3, or nearly so."""
    run: list[Entry] = []
    for entry in entries:
        take_number_column(entry)
    check_for_gaps([entry for entry in entries if entry.row.cells.number and entry.amounts.bare])
    for entry in entries:
        number = first_number(entry)
        if number is None:
            continue
        if number != len(run) + 1:
            settle_run(run, whole=number == 1)
            run = []
            if (
                entry.row.place not in (None, 1)
                and entry.amounts.count is None
                and names_several(entry)
            ):
                ask(entry, number)
        if number == len(run) + 1:
            run.append(entry)
    settle_run(run, whole=True)


def take_number_column(entry: Entry) -> None:
    cell, amounts = entry.row.cells.number.lower(), entry.amounts
    digits = cell.strip("x.) ")
    if digits.isdecimal() and len(digits) < 10 and amounts.count is None:
        if cell.endswith((".", ")")):
            entry.row.place = int(digits)
        else:
            amounts.count, amounts.bare = int(digits), "x" not in cell


def check_for_gaps(column: list[Entry]) -> None:
    """Numbers such as 1, 2, 4, 5 may be those of a list from which a man was struck."""
    numbers = [entry.amounts.count or 0 for entry in column]
    steps = {after - before for before, after in itertools.pairwise(numbers)}
    rising = len(numbers) > SHORTEST_RUN and steps <= {1, 2, 3}
    if rising and numbers[-1] > len(numbers) and 2 * sum(map(names_several, column)) < len(column):
        for entry, number in zip(column, numbers, strict=True):
            if number > 1:
                ask(entry, number)


def first_number(entry: Entry) -> int | None:
    if entry.row.place is not None:
        return entry.row.place
    return entry.amounts.count if entry.amounts.bare else None


def names_several(entry: Entry) -> bool:
    parts = phrases(entry.row.cells.name or entry.amounts.text)
    return bool(parts) and is_plural(parts[0].text.split(" Q")[0].strip())


def settle_run(run: list[Entry], whole: bool) -> None:
    """It is not `whole` if it ended with a number out of turn."""
    bare = [entry for entry in run if entry.row.place is None]
    several = [entry for entry in bare[1:] if names_several(entry)]
    in_a_column = any(entry.row.cells.number for entry in bare)
    if len(bare) < len(run) or (in_a_column and whole and len(run) >= SHORTEST_RUN and not several):
        for entry in bare:
            entry.amounts.count = None
        if len(bare) == len(run) == SHORTEST_RUN:
            run[0].row.warnings.append(
                '1, 2, 3 are taken as the numbers of the lines. If they count men, head them "Qty".'
            )
    elif whole and len(run) >= SHORTEST_RUN - in_a_column and 2 * len(several) < len(run) - 1:
        for number, entry in enumerate(run[1:], start=2):
            ask(entry, number)


def ask(entry: Entry, number: int) -> None:
    written = str(number) + ("" if entry.row.place is None else ".")
    if entry.row.place is not None and f"{number})" in entry.row.lines[entry.row.number]:
        written = f"{number})"
    swaps = [Swap(f"{number} men", written, f"{number}x")]
    if entry.row.place is None:
        swaps.append(Swap("The line's number", written, f"{number}."))
    else:
        swaps.append(Swap("One man", written, "1x"))
    entry.row.doubt = Doubt(f"is {number} the number of men, or only of the line?", swaps)
