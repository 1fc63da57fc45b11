"""`lonehand briefing`: a scenario's measured map and each side's briefing, to print."""

from pathlib import Path
from typing import Annotated

import typer

from lonehand.cli.flags import HouseRulesFlag, Settings, pairs
from lonehand.cli.outputs import write_to_print
from lonehand.files import scenarios
from lonehand.files.text import in_file


def briefing(
    scenario: Annotated[str, typer.Argument(help="A scenario's name or file.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="An .html file.")],
    side: Annotated[str | None, typer.Option(metavar="NAME", help="Brief this side alone.")] = None,
    settings: Settings = None,
    house_rules: HouseRulesFlag = None,
) -> None:
    """Write a measured map and a briefing for each side, to print."""
    from lonehand.render.briefing import as_html

    options = pairs(settings, "--set", "OPTION=VALUE")
    prepared = scenarios.load(scenario, options, house_rules=house_rules)
    with in_file("--side"):
        page = as_html(prepared, side)
    write_to_print("briefing", page, Path(scenario), output)
