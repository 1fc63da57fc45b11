"""`lonehand house-rules`, and how other commands say that they follow house rules."""

import os
from pathlib import Path
from typing import Annotated

import typer

from lonehand import catalog
from lonehand.cli.outputs import write_all
from lonehand.cli.screen import Screen, notice
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.wording import counted
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.house_rules.reading import from_text, in_force, path_in_force
from lonehand.files.text import read_text

SET_ASIDE = "The house rules that were in force are set aside in {}."


def house_rules_command(
    what: Annotated[
        str,
        typer.Argument(
            metavar="RULESET|FILE", help="chainmail or shako, to export; or a file, to check."
        ),
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Export to this file.")
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace the output file.")
    ] = False,
    use: Annotated[bool, typer.Option("--use", help="Put the file's rules in force.")] = False,
    clear: Annotated[bool, typer.Option("--clear", help="Go back to our values.")] = False,
) -> None:
    """Export a game's tables to change, or check a file of house rules."""
    flags = {
        "--output": output is not None,
        "--overwrite": overwrite,
        "--use": use,
        "--clear": clear,
    }
    if is_a_file(what):
        refuse_others(flags, ["--use"], "needs a ruleset's name, not a file.")
        check(Path(what), use)
        return
    try:
        ruleset = names.pick(what, catalog.RULESETS, "ruleset")
    except BadInput as error:
        raise BadInput(f"{error} Or name a .toml file.") from None
    if clear:
        refuse_others(flags, ["--clear"], "does not go with --clear.")
        clear_away(ruleset)
    else:
        refuse_others(flags, ["--output", "--overwrite"], "needs a file, not a ruleset's name.")
        export(ruleset, output, overwrite)


def is_a_file(what: str) -> bool:
    named = names.plain(what) in catalog.RULESETS
    return any(mark in what for mark in "./\\") or (not named and os.path.lexists(what))


def refuse_others(flags: dict[str, bool], allowed: list[str], why: str) -> None:
    for flag, given in flags.items():
        if given and flag not in allowed:
            raise BadInput(f"it {why}", source=flag)


def export(ruleset: str, output: Path | None, overwrite: bool) -> None:
    from lonehand.files.house_rules.writing import exported

    text = exported(in_force(ruleset))
    if output is None:
        print(text, end="")
        return
    if os.path.lexists(output) and not overwrite:
        cause = "is there already. Choose another name, or add --overwrite to replace it."
        raise BadInput(cause, source=str(output))
    write_all({output: text.encode()})
    notice(f"The tables are in {output}. Change them, then: lonehand house-rules {output} --use")


def check(path: Path, use: bool) -> None:
    from lonehand.files.house_rules.writing import put_in_force

    text, screen = read_text(path), Screen()
    house = from_text(text, str(path))
    aside = put_in_force(house, text) if use else None  # First, as a pipe may close on the list.
    lines, game = house.lines(), catalog.TITLES[house.ruleset]
    screen.say(f"{counted(len(lines), 'change')} to {game}:" if lines else f"No change to {game}.")
    for line in lines:
        screen.say(line, indent=2)
    if aside:
        notice(SET_ASIDE.format(aside))
    if use:
        kept = f"They are now in force, and kept in {path_in_force(house.ruleset)}."
        notice(kept if lines else "No house rules are in force.")
    elif lines and path.resolve() != path_in_force(house.ruleset).resolve():
        notice("To play by them from now on, add --use.")


def clear_away(ruleset: str) -> None:
    from lonehand.files.house_rules.writing import set_aside

    aside = set_aside(ruleset)
    notice(SET_ASIDE.format(aside) if aside else "No house rules were in force.")


def list_house_rules(screen: Screen, house: HouseRules) -> None:
    """With --json, a screen's words go to standard error."""
    if lines := house.lines():
        screen.say("House rules:", "bold")
        for line in lines:
            screen.say(line, indent=2)
        screen.say()


def say_whose(ruleset: str, choice: str | None) -> None:
    """For house rules that nobody has named on the command line."""
    if choice is None and in_force(ruleset).lines():
        path = path_in_force(ruleset)
        notice(f"Your house rules apply, from {path}. --house-rules none leaves them out.")
