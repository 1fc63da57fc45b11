"""Flags that several commands share."""

import os
from pathlib import Path
from typing import Annotated

import typer

from lonehand.core.errors import BadInput
from lonehand.files.rosters.reading import text_in

Json = Annotated[bool, typer.Option("--json", help="Print JSON alone on standard output.")]
Brief = Annotated[
    bool, typer.Option("--brief", help="Leave out the bots' reasons and the rule tags.")
]
HouseRulesFlag = Annotated[
    str | None,
    typer.Option(
        "--house-rules", metavar="FILE|none", help="In place of the house rules in force."
    ),
]
Players = Annotated[
    list[str] | None,
    typer.Option(
        "--player",
        metavar="SIDE=KIND",
        help="SIDE may be all. KIND is tactician, lone-shako (squads), fighter (Chainmail), "
        "random, rush, idle, a bot of your own as FILE.py, or in play human. The tactician may "
        "be quick or deep, and cautious or bold: tactician-quick, tactician-deep-bold.",
    ),
]
Rosters = Annotated[
    list[str] | None,
    typer.Option("--roster", metavar="[SIDE=]FILE", help="Your own men, in place of a side's."),
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=VALUE", help="Change an option; see `lonehand rules`."),
]


def pairs(given: list[str] | None, flag: str, form: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for text in given or []:
        key, equals, value = text.rpartition("=")
        if not equals:
            raise BadInput(f'"{text}" should have the form {form}.', source=flag)
        found[key] = value
    return found


def rosters_in(given: list[str] | None) -> list[tuple[str, str]]:
    """Each one's side, if it names one, and its text."""
    split = [
        ("", "", text) if os.path.lexists(text) else text.rpartition("=") for text in given or []
    ]
    return [(side, text_in(Path(file))) for side, _, file in split]
