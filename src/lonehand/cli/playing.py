"""The commands that begin a game, or go on with one."""

import typing
from pathlib import Path
from typing import Annotated

import typer

from lonehand.cli.companion.command import accompany
from lonehand.cli.companion.sitting import TableSitting
from lonehand.cli.deploying import has_own_zones
from lonehand.cli.flags import (
    Brief,
    HouseRulesFlag,
    Json,
    Players,
    Rosters,
    Settings,
    pairs,
    rosters_in,
)
from lonehand.cli.house_rules import say_whose
from lonehand.cli.screen import Screen
from lonehand.cli.table import Sitting
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.files import scenarios
from lonehand.files.text import in_file
from lonehand.game.companion.companion import Companion
from lonehand.game.companion.setting_up import SetUp
from lonehand.game.entries import DiceMode
from lonehand.game.own_bots.entering import OwnBot, all_entered, entered
from lonehand.game.saves import latest_save
from lonehand.game.session import Game


def play(
    scenario: Annotated[str, typer.Argument(help="A scenario's name, or a TOML file.")],
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same dice.")] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Bots play every side.")] = False,
    player: Players = None,
    roster: Rosters = None,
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
    prepared = scenarios.load(scenario, options, False, house_rules, rosters_in(roster))
    with in_file("--dice"):
        mode = typing.cast(DiceMode, names.pick(dice, typing.get_args(DiceMode), "way to roll"))
    players = all_entered(pairs(player, "--player", "SIDE=KIND"))
    game = Game.new(prepared, seed, players, auto, mode, save or True, has_own_zones(prepared))
    say_whose(prepared.ruleset.name, house_rules)
    raise typer.Exit(Sitting(game, Screen(as_json, brief, prepared.ruleset)).play())


def companion(
    game: Annotated[
        str, typer.Argument(help="A scenario; or chainmail or shako, to list your own figures.")
    ],
    side: Annotated[
        list[str] | None, typer.Option(help="A side or man that you play. Left out: it asks.")
    ] = None,
    roster: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A list of men. Two or more are sides."),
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


def own_bot(text: str) -> OwnBot:
    kind = entered(text)
    if not isinstance(kind, OwnBot):
        raise BadInput("name a Python file, such as mybot.py.", source="--bot")
    return kind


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
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE.py", help="A bot of your own that plays in this game."),
    ] = None,
    brief: Brief = False,
    as_json: Json = False,
) -> None:
    """Go on with a saved game, at the same question."""
    game = Game.resume(file or latest_save(), [own_bot(each) for each in bot or []])
    for own in game.roles.entered:
        if not any(game.roles.kind(side) is own for side in game.roles.sides):
            raise BadInput(f"{own} plays no side in this game.", source="--bot")
    real_table = game.prepared.table is None
    if undo:
        with in_file("--undo"):
            (Companion(game) if real_table else game).undo()
    screen = Screen(as_json, brief, game.prepared.ruleset)
    sitting = TableSitting(game, screen) if real_table else Sitting(game, screen, resumed=True)
    raise typer.Exit(sitting.play())
