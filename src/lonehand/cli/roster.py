"""`lonehand roster`: what a list is read as."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from lonehand import catalog
from lonehand.cli.flags import HouseRulesFlag, Json
from lonehand.cli.outputs import write_all
from lonehand.cli.screen import Screen, notice
from lonehand.core.errors import BadInput
from lonehand.files.rosters.account import as_a_warning
from lonehand.files.rosters.reading import check_for_men, read_roster, text_in, text_of
from lonehand.files.rosters.roster import Line, Roster
from lonehand.files.rosters.writing import as_csv, as_text
from lonehand.files.text import MOST_BINARY, in_file

WRITERS = {".txt": as_text, ".csv": as_csv}
MOST_FIXES = 3


def roster(
    file: Annotated[str, typer.Argument(help="Text, CSV or xlsx; or - for standard input.")],
    as_json: Json = False,
    ruleset: Annotated[
        str | None, typer.Option(help="chainmail or shako. Left out: as the list looks.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Write the men to a .txt or .csv file."
        ),
    ] = None,
    house_rules: HouseRulesFlag = None,
) -> None:
    """Read a list of figures, and show what each line is taken for."""
    if output is not None and output.suffix.lower() not in WRITERS:
        raise BadInput("end its name with .txt or .csv.", source=str(output))
    with in_file("--ruleset"):
        game = None if ruleset is None else catalog.ruleset(ruleset).name
    piped = file == "-"
    source = "standard input" if piped else file
    with in_file(source):
        text = (
            text_of(sys.stdin.buffer.read(MOST_BINARY + 1), source)
            if piped
            else text_in(Path(file))
        )
        read = read_roster(text, game, choice=house_rules)
        check_for_men(read)
    if output is not None:
        export(read, output, Path(file))
    if as_json:
        print(json.dumps(as_data(read)))
    else:
        show(read, Screen())


def export(read: Roster, output: Path, original: Path) -> None:
    if read.questions() and output.exists() and original.exists() and output.samefile(original):
        raise BadInput(
            "is the list itself, and would lose the lines in question.", source=str(output)
        )
    write_all({output: WRITERS[output.suffix.lower()](read).encode()})
    less = ", less the lines in question" if read.questions() else ""
    notice(f"The roster is in {output}{less}.")


def as_data(read: Roster) -> dict[str, Any]:
    return {
        "ruleset": read.ruleset,
        "figures": [
            {"name": man.name, **man.facts, "points": man.points}
            | {"profile": man.profile, "squad": squad.name, "line": man.line}
            for squad in read.squads
            for man in squad.men
        ],
        "points": sum(squad.points or 0 for squad in read.squads),
        "squads": [
            {"name": squad.name, "men": len(squad.men), "points": squad.points}
            for squad in read.squads
        ],
        "warnings": [*map(as_a_warning, read.questions()), *read.warnings],
        "questions": [asdict(line) for line in read.questions()],
        "lines": [asdict(line) for line in read.lines],
    }


def show(read: Roster, screen: Screen) -> None:
    screen.say(catalog.TITLES[read.ruleset], "bold")
    for line in read.lines:
        show_line(line, screen)
    screen.say()
    for squad in read.squads:
        screen.say(f"{squad.name}: {squad.echo}." if squad.name else f"{squad.echo}.", "bold")
    for warning in read.warnings:
        screen.say(f"Warning: {warning}", "yellow")
    if numbers := [str(line.number) for line in read.questions()]:
        screen.say(
            f"Not counted, until its question is answered: line {', '.join(numbers)}.", "red"
        )


def show_line(line: Line, screen: Screen) -> None:
    text = " ".join(line.text.split())[:200]
    if line.kind != "question":
        said = line.echo if line.kind in ("men", "total", "columns") else f"{text}  [{line.kind}]"
        screen.say(f"{line.number:>3}  {said}", "" if line.kind == "men" else "dim", hang=7)
        return
    screen.say(f"{line.number:>3}? {text}", "red", hang=7)
    screen.say(line.echo, "red", indent=5)
    for fix in line.fixes[:MOST_FIXES]:
        screen.say(f"{fix.label}: {fix.text[:200]}", "dim", indent=7)
