"""The flags of `lonehand balance`."""

from pathlib import Path
from typing import Annotated

import typer

from lonehand.cli.flags import HouseRulesFlag, Json, Settings, pairs
from lonehand.cli.house_rules import say_whose
from lonehand.core.errors import BadInput


def balance(
    scenario: Annotated[str, typer.Argument(help="A scenario's name, or a TOML file.")],
    bots: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KIND,KIND",
            help="Left out: the three quick tacticians, the game's own bot, and rush.",
        ),
    ] = None,
    games: Annotated[
        int, typer.Option(help="For each bot, as written. The checks and the search scale with it.")
    ] = 200,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same result.")] = None,
    workers: Annotated[int | None, typer.Option(help="Left out: one for each core.")] = None,
    settings: Settings = None,
    house_rules: HouseRulesFlag = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Where the changed scenario goes. Left out: into the data folder.",
        ),
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="With --output: replace a file that is there.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Is the scenario fair, whoever plays it? If not, find the smallest change that makes it so."""
    from lonehand.analysis.balance.ordering import balancing_of  # No other command waits for these.
    from lonehand.cli.balance import outcomes
    from lonehand.files import scenarios

    if overwrite and output is None:
        raise BadInput("it needs --output.", source="--overwrite")
    kinds = [kind.strip() for each in bots or [] for kind in each.split(",") if kind.strip()]
    options = pairs(settings, "--set", "OPTION=VALUE")
    balancing = balancing_of(
        scenario, kinds if bots else None, games, seed, workers, options, house_rules, scheduler
    )
    if output is not None:
        outcomes.check_output(output, scenarios.locate(scenario), overwrite)
    say_whose(balancing.panel.written.prepared.ruleset.name, house_rules)
    same = [scenario, *(f"--set={each}" for each in settings or [])]
    same += [f"--house-rules={house_rules}"] if house_rules else []
    raise typer.Exit(outcomes.play_and_report(balancing, same, output, as_json))
