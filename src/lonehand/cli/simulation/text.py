"""A simulation's results, for the terminal."""

from lonehand.analysis.comparing import change_of, title_of
from lonehand.analysis.phrases import bands, decimals, in_percent, mean_of, share_of
from lonehand.analysis.results import (
    EarlyRouts,
    Estimate,
    Group,
    Length,
    Simulation,
    Summary,
    Variant,
)
from lonehand.cli.screen import Screen
from lonehand.core.names import clipped
from lonehand.core.wording import capital, counted, listed

BAR = 20
MOST_DIFFERENCES = 8
MOST_CRASHES_SHOWN = 5


def show(result: Simulation, screen: Screen, in_the_way: list[str]) -> None:
    """With the flags `in_the_way`, --open would be refused or would show another game."""
    if not result.games:
        return
    screen.say(
        f"{result.scenario}: {games_of(result)} from seed {result.seed}, "
        f"in {result.seconds:.1f} s on {counted(result.workers, 'worker')}.",
        "bold",
    )
    for line in result.house_rules:
        screen.say(f"House rule: {line}")
    for line in result.warnings:
        screen.say(f"Warning: {line}", "yellow")
    screen.say()
    for line in result.findings:
        screen.say(line)
    screen.say("Figures in brackets are 95% intervals.", "dim")
    for rows in tables_of(result):
        if len(rows) > 1:
            screen.say()
            screen.columns(rows)
    show_examples(result, screen, in_the_way)
    show_crashes(result, screen)
    for variant in result.variants:
        show_variant(variant, result, screen)
    screen.say()
    if any(variant.changed for variant in result.variants):
        screen.say(
            "A * marks what is more than noise, allowing for all the differences that were tried. "
            "So a change whose own interval misses zero may have none.",
            "dim",
        )
    if any(variant.more_than_noise for variant in result.variants):
        screen.say(
            f"Before you rely on a pick, confirm it on fresh seeds: --seed {result.seed + 1}"
        )
    screen.say(f"Digest: {result.digest}", "dim")


def games_of(summary: Summary) -> str:
    return f"{summary.games:,} game{'s' * (summary.games > 1)}"


def tables_of(summary: Summary) -> list[list[list[str]]]:
    """A place that is always one man's has his figures, and needs no table of its own."""
    fixed_places = all(figure.at for figure in summary.figures)
    return [
        results(summary),
        [["Ended by", "Games"], *([why, f"{games:,}"] for why, games in summary.endings.items())],
        lengths(summary.length) if summary.length else [],
        early_routs(summary.early_routs) if summary.early_routs else [],
        groups("Weapon", summary.weapons) if len(summary.weapons) > 1 else [],
        groups("Armor", summary.armor) if len(summary.armor) > 1 else [],
        groups("Figure, start" if fixed_places else "Figure", summary.figures),
        [] if fixed_places else groups("Starting place", summary.places),
    ]


def bar(part: float) -> str:
    return "#" * round(BAR * part)


def results(summary: Summary) -> list[list[str]]:
    shares = summary.shares
    rows = [
        (f"{clipped(side, 30)} won", summary.wins[side], shares.wins[side]) for side in shares.wins
    ]
    rows += [
        ("Drawn", summary.draws, shares.draws),
        ("Capped", summary.capped, shares.capped),
        ("Crashed", summary.errors, shares.errors),
    ]
    most = max(share.value for _, _, share in rows)
    return [
        ["Result", "Games", "Share", ""],
        *(
            [what, f"{games:,}", share_of(share), bar(share.value / most)]
            for what, games, share in rows
        ),
    ]


def lengths(length: Length) -> list[list[str]]:
    found = bands(length.by_turn, most=10)
    most = max(games for _, games in found)
    return [
        ["Turns", "Games", f"Mean {mean_of(length.mean, 1)}"],
        *([turns, f"{games:,}", bar(games / most)] for turns, games in found),
    ]


def early_routs(early: EarlyRouts) -> list[list[str]]:
    return [
        [f"By turn {early.turn}", "Half lost", "Leader lost", "Leader, then half", "Half, yet won"],
        *(
            [
                clipped(side.side, 30),
                *map(share_of, (side.routed, side.leader_lost, side.routed_after_leader)),
                share_of(side.still_won) if side.still_won else "",
            ]
            for side in early.sides
        ),
    ]


def groups(title: str, found: list[Group]) -> list[list[str]]:
    def bare(share: Estimate) -> str:
        return f"{in_percent(share.value, min(decimals(share), 1))}%"

    rows = [[title, "Survived", "Kills each", "No fight", "No act"]]
    heading = ""
    for group in found:
        if group.profile and heading != heading_of(group):
            heading = heading_of(group)
            rows.append([heading])
        place = " [{:g}, {:g}]".format(*group.at) if group.at and group.side else ""
        rows.append(
            [
                ("  " if heading else "") + clipped(group.name, 24) + place,
                share_of(group.survived),
                mean_of(group.kills),
                bare(group.never_fought),
                bare(group.never_acted),
            ]
        )
    return rows


def heading_of(man: Group) -> str:
    return f"{man.profile}" if man.side == man.name else f"{man.side}: {man.profile}"


def show_examples(summary: Summary, screen: Screen, in_the_way: list[str]) -> None:
    rows = [["Game", "Seed", "Turns", "Result"]]
    for kind, game in vars(summary.examples).items():
        if game is not None:
            won = f"{clipped(game.winner, 30)} won: " if game.winner else ""
            rows.append([capital(kind), str(game.seed), str(game.turns), won + game.reason])
    if len(rows) > 1:
        screen.say()
        screen.columns(rows)
        stalled = "" if summary.examples.stalled else "No game stalled. "
        without = f", and without {listed(in_the_way)}" if in_the_way else ""
        screen.say(
            f"{stalled}To watch one, give the same command with --open SEED{without}.", "dim"
        )


def show_crashes(summary: Summary, screen: Screen) -> None:
    for crash in summary.crashes[:MOST_CRASHES_SHOWN]:
        screen.say(f"Seed {crash.seed} crashed: {crash.error}", "red")
        again = f"lonehand resume {crash.file}" if crash.file else "its file could not be written"
        screen.say(f"To see it again: {again}", indent=2)
    if summary.errors > MOST_CRASHES_SHOWN:
        screen.say(
            f"{summary.errors - MOST_CRASHES_SHOWN:,} more crashed. "
            f"The first {len(summary.crashes)} have files, and --csv lists all."
        )


def show_variant(variant: Variant, written: Summary, screen: Screen) -> None:
    screen.say()
    screen.say(f"Variant: {variant.label}", "bold")
    for line in variant.warnings:
        if line not in written.warnings:
            screen.say(f"Warning: {line}", "yellow")
    screen.say(variant.verdict)
    if variant.changed:
        screen.say(variant.findings[0])
        screen.say(
            f"Of {games_of(variant)}, {variant.changed:,} took another course, and "
            f"{variant.ended_otherwise:,} had another result."
        )
        screen.columns(differences(variant))
    show_crashes(variant, screen)


def differences(variant: Variant) -> list[list[str]]:
    """Of an arena's many, those that are more than noise, and the greatest of the rest."""
    found = variant.differences
    if len(found) > MOST_DIFFERENCES + 1:
        length = [each for each in found if each.kind == "length"]
        found = [each for each in found if each.kind != "length"]
        found.sort(key=lambda each: (not each.more_than_noise, -abs(each.change.value)))
        found = found[: max(MOST_DIFFERENCES, sum(each.more_than_noise for each in found))] + length
    rows = [["", "As written", "Variant", "Change"]]
    for each in found:
        figures = [
            f"{value:.1f}" if each.kind == "length" else f"{in_percent(value, 1)}%"
            for value in (each.before, each.after)
        ]
        change = change_of(each) + (" *" if each.more_than_noise else "")
        rows.append([capital(clipped(title_of(each), 36)), *figures, change])
    if left := len(variant.differences) - len(found):
        rows.append([f"And {left:,} more, within noise. --html lists all."])
    return rows
