"""Flags that several commands share."""

from typing import Annotated

import typer

from lonehand.core.errors import BadInput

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
