"""The `lonehand` command."""

import contextlib
import io
import json
import sys
import typing
from pathlib import Path
from typing import Annotated

import typer

from lonehand import __version__, catalog
from lonehand.cli.briefing import briefing
from lonehand.cli.check import check_scenario
from lonehand.cli.companion.command import accompany
from lonehand.cli.companion.sitting import TableSitting
from lonehand.cli.deploying import has_own_zones
from lonehand.cli.flags import Brief, HouseRulesFlag, Json, Settings, pairs
from lonehand.cli.house_rules import house_rules_command, say_whose
from lonehand.cli.muster import muster
from lonehand.cli.odds import odds
from lonehand.cli.roster import roster
from lonehand.cli.rules import rules
from lonehand.cli.screen import Screen, notice
from lonehand.cli.table import Sitting
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.wording import counted
from lonehand.files import scenarios as scenario_files
from lonehand.files.text import in_file
from lonehand.game.companion.companion import Companion
from lonehand.game.companion.setting_up import SetUp
from lonehand.game.entries import DiceMode
from lonehand.game.replay import DifferenceError, check
from lonehand.game.saves import latest_save, read_save
from lonehand.game.session import Game

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(odds, name="odds")
app.command()(briefing)
app.command()(muster)
app.command()(roster)
app.command("check")(check_scenario)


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


@app.command()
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


@app.command()
def play(
    scenario: Annotated[str, typer.Argument(help="A built-in name or a TOML file.")],
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same dice.")] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Bots play every side.")] = False,
    player: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SIDE=KIND",
            help="KIND is human, fighter, lone-shako, random, rush or idle. SIDE may be all.",
        ),
    ] = None,
    dice: Annotated[
        str, typer.Option(help="typed: you roll every die. mine: only your own.")
    ] = "auto",
    settings: Settings = None,
    house_rules: HouseRulesFlag = None,
    save: Annotated[
        Path | None, typer.Option(help="Save here, and not in the data folder.")
    ] = None,
    brief: Brief = False,
    as_json: Json = False,
) -> None:
    """Play a scenario."""
    options = pairs(settings, "--set", "OPTION=VALUE")
    prepared = scenario_files.load(scenario, options, house_rules=house_rules)
    with in_file("--dice"):
        mode = typing.cast(DiceMode, names.pick(dice, typing.get_args(DiceMode), "way to roll"))
    players = pairs(player, "--player", "SIDE=KIND")
    game = Game.new(prepared, seed, players, auto, mode, save or True, has_own_zones(prepared))
    say_whose(prepared.ruleset.name, house_rules)
    raise typer.Exit(Sitting(game, Screen(as_json, brief, prepared.ruleset)).play())


@app.command()
def companion(
    game: Annotated[
        str, typer.Argument(help="A scenario; or chainmail or shako, to list your own figures.")
    ],
    side: Annotated[
        list[str] | None, typer.Option(help="A side or man that you play. Left out: it asks.")
    ] = None,
    roster: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A side's list, or the arena's men.")
    ] = None,
    light: Annotated[
        bool, typer.Option("--light", help="You report only casualties and fights.")
    ] = False,
    rolls: Annotated[
        str | None,
        typer.Option(metavar="KIND,...", help="The kinds of roll that are yours; all; or none."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same dice.")] = None,
    settings: Settings = None,
    house_rules: HouseRulesFlag = None,
    save: Annotated[
        Path | None, typer.Option(help="Save here, and not in the data folder.")
    ] = None,
) -> None:
    """Run the enemy and keep the books for a game on a real table."""
    options = pairs(settings, "--set", "OPTION=VALUE")
    kinds = None if rolls is None else rolls.split(",")
    set_up = SetUp(game, None, side or [], light, kinds, options, seed, house_rules)
    raise typer.Exit(accompany(set_up, roster or [], save))


@app.command()
def resume(
    file: Annotated[
        Path | None, typer.Argument(help="A save; left out, the latest unfinished one.")
    ] = None,
    undo: Annotated[
        bool,
        typer.Option(
            "--undo", help="First take back the last answer, even one that ended the game."
        ),
    ] = False,
    brief: Brief = False,
    as_json: Json = False,
) -> None:
    """Go on with a saved game, at the same question."""
    game = Game.resume(file or latest_save())
    real_table = game.prepared.table is None
    if undo:
        with in_file("--undo"):
            (Companion(game) if real_table else game).undo()
    screen = Screen(as_json, brief, game.prepared.ruleset)
    sitting = TableSitting(game, screen) if real_table else Sitting(game, screen, resumed=True)
    raise typer.Exit(sitting.play())


@app.command()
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
        screen.say(f"Undo was used {counted(record.undos, 'time')} in this game.")


@app.command()
def report(
    file: Annotated[Path, typer.Argument(help="A save.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", help="Its suffix picks the form: .html, .md or .zip.")
    ],
) -> None:
    """Write a game's battle report: maps, story, casualties and luck."""
    from lonehand.cli.report import write_report  # No other command waits for the templates.

    write_report(file, output)


@app.command()
def sheet(
    what: Annotated[str, typer.Argument(help="A ruleset, a scenario's name or file, or a save.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="An .html file.")],
    settings: Settings = None,
    house_rules: HouseRulesFlag = None,
) -> None:
    """Write a sheet to print: the turn, the tables, the enemy's behaviours and figure cards."""
    from lonehand.cli.sheet import write_sheet

    write_sheet(what, output, pairs(settings, "--set", "OPTION=VALUE"), house_rules)


@app.command()
def scenarios(as_json: Json = False) -> None:
    """List the built-in scenarios."""
    found = [
        {"name": name, "ruleset": data["ruleset"], "title": data["title"]}
        for name, data in scenario_files.built_in().items()
    ]
    if as_json:
        print(json.dumps(found))
    for each in [] if as_json else found:
        print(f"{each['name']:<22}{each['ruleset']:<12}{each['title']}")


app.command()(rules)
app.command("house-rules")(house_rules_command)


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="lonehand")
    except BadInput as error:
        notice(f"lonehand: {error}".replace("\n", "\\n"))
        sys.exit(2)
