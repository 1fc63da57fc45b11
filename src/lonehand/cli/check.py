"""`lonehand check`: all that is amiss with a scenario."""

import json
from typing import Annotated

import typer

from lonehand.cli.flags import Json
from lonehand.core.names import printable
from lonehand.core.surveyor import Finding
from lonehand.files.scenarios import locate
from lonehand.files.text import deepest, lines_of, parse_toml, read_text


def check_scenario(
    scenario: Annotated[str, typer.Argument(help="A scenario's name, or a .toml file.")],
    as_json: Json = False,
) -> None:
    """Check a scenario for sealed ground, narrow gaps, misplaced men and other faults."""
    from lonehand.files.survey.survey import survey  # No other command waits for it.

    path = locate(scenario)
    text = read_text(path)
    found = survey(parse_toml(text, str(path)), path.parent)
    lines = lines_of(text)
    findings = [(each, deepest(lines, each.place)) for each in found.findings]
    if as_json:
        listed = [vars(each) | {"line": line} for each, line in findings]
        print(json.dumps({"playable": found.playable, "findings": listed}))
    else:
        for finding, line in findings:
            print(printable(in_words(finding, line)).replace("\n", "\\n"))
        verdict = "can be played" if found.playable else "cannot be played"
        print(printable(f"{scenario} {verdict}{'.' if findings else ', and nothing is amiss.'}"))
    raise typer.Exit(0 if found.playable else 2)


def in_words(finding: Finding, line: int | None) -> str:
    where = [finding.level, *([f"line {line}"] if line else [])]
    if finding.at is not None:
        where.append("at [{:g}, {:g}]".format(*(round(each, 1) for each in finding.at)))
    return f"{', '.join(where)}: {finding.text}"
