"""A balance, for the terminal."""

import shlex

from lonehand.analysis.balance.results import Balance, Row
from lonehand.analysis.balance.tables import is_judged, parts_of, ranking, watched_side
from lonehand.analysis.phrases import games_in_words, share_of
from lonehand.cli.screen import Screen
from lonehand.core.names import clipped


def show(result: Balance, screen: Screen, same: list[str], has_objectives: bool) -> None:
    """`same` are the arguments that give `simulate` the same scenario and rules."""
    if not result.games:
        return
    screen.say(
        f"{result.scenario}: {games_in_words(result.games)} from seed {result.seed}, "
        f"in {result.seconds:.0f} s.",
        "bold",
    )
    for line in result.house_rules:
        screen.say(f"House rule: {line}")
    for line in result.warnings:
        screen.say(f"Warning: {line}", "yellow")
    screen.say()
    screen.columns(table_of(result, has_objectives))
    screen.say(
        "The verdict rests on the bots marked *. A share is of the games that anybody won, and has "
        "its 95% interval in brackets.",
        "dim",
    )
    judged = next((row for row in result.rows if is_judged(result, row)), None)
    if judged and (typical := judged.typical):
        flags = ["--player", f"all={judged.label}", "--open", str(typical.seed)]
        screen.say(f"A typical game: lonehand simulate {shlex.join(same + flags)}", "dim")
    if len(result.shares) > 2:
        screen.say()
        shares = [[f"  {clipped(side, 30)}", share_of(won)] for side, won in ranking(result)]
        screen.columns([["Each side, in the verdict's games", "Won"], *shares])
    show_trials(result, screen)
    screen.say()
    for number, line in enumerate(result.findings):
        screen.say(line, "" if number else "bold")
    if result.advice:
        screen.say()
    for number, line in enumerate(result.advice):
        screen.say(line, "" if number else "bold")
    if result.proposal and result.proposal.confirmed:
        screen.say(f"As a variant: {result.proposal.change}", "dim")


def table_of(result: Balance, has_objectives: bool) -> list[list[str]]:
    side = watched_side(result)

    def cells(row: Row) -> list[str]:
        return [
            f"  {clipped(row.label, 70)}{' *' * is_judged(result, row)}",
            share_of(row.shares[side]) if any(row.wins.values()) else "",
            *(f"{count:,}" for count in (row.games, row.draws, row.capped)),
            *[f"{row.by_objective:,}"] * has_objectives,
        ]

    rows = [["", f"{clipped(side, 16)} won", "Games", "Drawn", "Capped"]]
    rows[0] += ["By objective"] * has_objectives
    for heading, part in parts_of(result):
        rows += [[heading], *map(cells, part)]
    return rows


def show_trials(result: Balance, screen: Screen) -> None:
    side = watched_side(result)
    if result.trials:
        screen.say()
        screen.columns(
            [
                ["Tried in the search", f"{clipped(side, 16)} won", "Games"],
                *(
                    [
                        f"  {clipped(each.change, 100)}",
                        share_of(each.shares[side]),
                        f"{each.games:,}",
                    ]
                    for each in result.trials
                ),
            ]
        )
