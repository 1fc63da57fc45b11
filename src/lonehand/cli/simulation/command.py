"""The flags of `lonehand simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from lonehand.cli.flags import HouseRulesFlag, Json, Players, Rosters, Settings, pairs, rosters_in
from lonehand.cli.house_rules import say_whose
from lonehand.core.errors import BadInput


def simulate(
    scenario: Annotated[str, typer.Argument(help="A scenario's name, or a TOML file.")],
    games: Annotated[int, typer.Option(help="How many to play.")] = 1000,
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same games, and another fresh ones.")
    ] = None,
    workers: Annotated[int | None, typer.Option(help="Left out: one for each core.")] = None,
    player: Players = None,
    roster: Rosters = None,
    settings: Settings = None,
    house_rules: HouseRulesFlag = None,
    compare: Annotated[
        list[str] | None,
        typer.Option(
            metavar="VARIANT",
            help='Play it on the same seeds too: "swap", "add French=2", "remove wall 1", '
            '"set OPTION=VALUE", "rule KEY = VALUE", "house-rules FILE", "player all=rush", '
            '"scenario FILE". Join changes with ";".',
        ),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row for each game.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the results, with charts.")
    ] = None,
    to_open: Annotated[
        int | None,
        typer.Option("--open", metavar="SEED", help="Only open that game in the replay viewer."),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="With --open: only save the game.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Play many games with bots on all sides: is the scenario fair, and is it fun?"""
    from lonehand.analysis.ordering import setups_of  # No other command waits for these.
    from lonehand.analysis.runs import Run
    from lonehand.cli.simulation import outcomes

    if no_browser and to_open is None:
        raise BadInput("it needs --open.", source="--no-browser")
    if to_open is not None and (csv or html or as_json):
        raise BadInput("it does not go with --csv, --html or --json.", source="--open")
    setups = setups_of(
        scenario,
        pairs(player, "--player", "SIDE=KIND"),
        pairs(settings, "--set", "OPTION=VALUE"),
        house_rules,
        rosters_in(roster),
        compare or [],
    )
    if to_open is not None:
        outcomes.open_game(setups, to_open, browser=not no_browser)
        return
    if html is not None:
        outcomes.check_page(html, csv)
    run = Run(setups, games, seed, workers, scheduler, csv)
    say_whose(setups[0].prepared.ruleset.name, house_rules)
    raise typer.Exit(outcomes.play_and_report(run, csv, html, as_json))
