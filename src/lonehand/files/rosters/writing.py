"""A roster as text or CSV that reads back the same."""

import csv
import io
import itertools
import re

from lonehand import catalog
from lonehand.core.phrases import is_plural, quoted
from lonehand.files.rosters.naming import personal_names, unique
from lonehand.files.rosters.roster import Man, Roster, Squad

Run = tuple[str, list[Man]]


def as_text(roster: Roster) -> str:
    """Names are in quotes, so that none is taken for a count, a weapon or a total."""
    quartermaster = catalog.ruleset(roster.ruleset).quartermaster
    blocks = []
    for squad, runs in zip(roster.squads, runs_of(roster.squads), strict=True):
        lines = [f"Squad: {quoted(squad.name)}"] if squad.name else []
        for name, men in runs:
            count, each = (f"{len(men)} x ", " each") if len(men) > 1 else ("", "")
            price = "" if men[0].points is None else f", {men[0].points} points{each}"
            profile = quartermaster.worded(quartermaster.cells(men[0].facts))
            lines.append(f"{count}{quoted(name)}: {profile}{price}")
        lines += [] if squad.points is None else [f"Total: {squad.points} points"]
        blocks.append("\n".join(lines) + "\n")
    return "\n".join(blocks)


def runs_of(squads: list[Squad]) -> list[list[Run]]:
    """Men who differ only in their numbers share a line, if they would be numbered so again."""
    runs = [
        [
            run
            for (stem, _, _), alike in itertools.groupby(
                squad.men, lambda m: (stem_of(m), m.profile, m.points)
            )
            for run in as_runs(stem, list(alike))
        ]
        for squad in squads
    ]
    again = unique([name for squad in runs for name, men in squad for _ in men])
    if again == [man.name for squad in squads for man in squad.men]:
        return runs
    return [[(man.name, [man]) for man in squad.men] for squad in squads]


def stem_of(man: Man) -> str:
    return re.sub(r" \d+$", "", man.name)


def as_runs(stem: str, men: list[Man]) -> list[Run]:
    if len(men) > 1 and not is_plural(stem) and len(personal_names(stem)) < 2:
        return [(stem, men)]
    return [(man.name, [man]) for man in men]


def as_csv(roster: Roster) -> str:
    """A man to a row. The mark at its start tells a spreadsheet that it is UTF-8."""
    quartermaster = catalog.ruleset(roster.ruleset).quartermaster
    rows = [
        {"Qty": "1", "Name": man.name}
        | {
            quartermaster.columns[key][0]: cell
            for key, cell in quartermaster.cells(man.facts).items()
        }
        | {"Points each": "" if man.points is None else str(man.points), "Squad": squad.name}
        for squad in roster.squads
        for man in squad.men
    ]
    headings = [key for key in (rows[0] if rows else []) if any(row[key] for row in rows)]
    output = io.StringIO()
    csv.writer(output).writerows(
        [headings, *([guarded(row[key]) for key in headings] for row in rows)]
    )
    return "\ufeff" + output.getvalue()


def guarded(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from taking it for a formula."""
    return "'" + cell if cell.lstrip("'").startswith(("=", "+", "-", "@")) else cell
