"""`lonehand replay`."""

from pathlib import Path
from typing import Annotated

import typer

from lonehand import catalog
from lonehand.cli.flags import Brief, Json
from lonehand.cli.screen import Screen, notice
from lonehand.core.chronicle import times
from lonehand.files.text import in_file
from lonehand.game.replay import DifferenceError, check
from lonehand.game.saves import read_save


def replay(
    file: Annotated[Path, typer.Argument(help="A save.")],
    verify: Annotated[
        bool, typer.Option("--check", help="Play it again, and name the first difference.")
    ] = False,
    brief: Brief = False,
    as_json: Json = False,
) -> None:
    """Show a saved game as it was played."""
    record, save = read_save(file)
    for text in save.notices:
        notice(text)
    events = record.events()
    named = str(events[0].get("ruleset")) if events else ""
    screen = Screen(as_json, brief, catalog.ruleset(named) if named in catalog.RULESETS else None)
    if verify:
        try:
            with in_file(f"{file}: the save is damaged"):
                check(record)
        except DifferenceError as difference:
            notice(f"{file}: the first difference is {difference}")
            raise typer.Exit(1) from None
        screen.say(f"{file}: all {len(events)} events replay alike.")
    for event in events if as_json or not verify else []:
        screen.event(event)
    if record.undos:
        screen.say(f"Undo was used {times(record.undos)} in this game.")
