"""The `lonehand` command."""

import contextlib
import io
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from lonehand import __version__, catalog
from lonehand.cli.balance.command import balance
from lonehand.cli.briefing import briefing
from lonehand.cli.check import check_scenario
from lonehand.cli.flags import HouseRulesFlag, Settings, pairs
from lonehand.cli.house_rules import house_rules_command
from lonehand.cli.muster import muster
from lonehand.cli.odds import odds
from lonehand.cli.playing import companion, play, resume
from lonehand.cli.replay import replay
from lonehand.cli.roster import roster
from lonehand.cli.rules import rules
from lonehand.cli.scenarios import scenarios
from lonehand.cli.screen import notice
from lonehand.cli.simulation.command import simulate
from lonehand.core.errors import BadInput

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(odds, name="odds")


@app.callback(invoke_without_command=True)
def lonehand(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Miniature skirmish wargames for one player. With no command, open the table."""
    if version:
        print(f"lonehand {__version__} ({'compiled' if catalog.is_compiled() else 'interpreted'})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


def serve(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Left out: the next free one from 8750.")
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
    lan: Annotated[
        bool, typer.Option("--lan", help="Serve a phone on your network, and print its QR code.")
    ] = False,
    address: Annotated[
        str | None, typer.Option(metavar="IP", help="With --lan: this computer's address to use.")
    ] = None,
    new_token: Annotated[
        bool, typer.Option("--new-token", help="With --lan: make every earlier link useless.")
    ] = False,
) -> None:
    """Open the table in the browser. Without --lan, it is served to this computer alone."""
    from lonehand.web import server  # No other command waits for the server's libraries.

    if not lan and (new_token or address is not None):
        raise BadInput("it needs --lan.", source="--new-token" if new_token else "--address")
    with contextlib.suppress(KeyboardInterrupt):
        if lan:
            server.serve_lan(port, not no_browser, address, new_token)
        else:
            server.serve(port, browser=not no_browser)


def report(
    file: Annotated[Path, typer.Argument(help="A save.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", help="Its suffix picks the form: .html, .md or .zip.")
    ],
) -> None:
    """Write a game's battle report: maps, story, casualties and luck."""
    from lonehand.cli.report import write_report  # No other command waits for the templates.

    write_report(file, output)


def sheet(
    what: Annotated[str, typer.Argument(help="A ruleset, a scenario's name or file, or a save.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="An .html file.")],
    settings: Settings = None,
    house_rules: HouseRulesFlag = None,
) -> None:
    """Write a sheet to print: the turn, the tables, the enemy's behaviours and figure cards."""
    from lonehand.cli.sheet import write_sheet

    write_sheet(what, output, pairs(settings, "--set", "OPTION=VALUE"), house_rules)


COMMANDS: dict[str, Callable[..., None]] = {
    "serve": serve,
    "play": play,
    "companion": companion,
    "resume": resume,
    "replay": replay,
    "report": report,
    "scenarios": scenarios,
    "check": check_scenario,
    "briefing": briefing,
    "sheet": sheet,
    "roster": roster,
    "muster": muster,
    "simulate": simulate,
    "balance": balance,
    "rules": rules,
    "house-rules": house_rules_command,
}
for name, command in COMMANDS.items():
    app.command(name, short_help=command.__doc__)(command)  # Left to itself, Typer cuts it short.


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="lonehand")
    except BadInput as error:
        notice(f"lonehand: {error}".replace("\n", "\\n"))
        sys.exit(2)
