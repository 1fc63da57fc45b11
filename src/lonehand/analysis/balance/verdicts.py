"""The rows of a balance in a few sentences."""

from lonehand.analysis.balance.checks import by_silly_plans, by_skill, by_swapping
from lonehand.analysis.balance.doubts import Quarrel
from lonehand.analysis.balance.evidence import Evidence
from lonehand.analysis.balance.matches import Wins, shares_of
from lonehand.analysis.balance.results import Row
from lonehand.analysis.findings import OF_TWO_SIDES, Standing, fair_shares, ignoring, standing
from lonehand.analysis.intervals import FEWEST_FOR_A_MEAN
from lonehand.analysis.phrases import games_in_words, in_percent, share_of
from lonehand.core.wording import counted, listed

SELDOM = 0.1
"""Objectives that decide a smaller share of the games are pointed out."""
OF_MANY_SIDES: dict[Standing, str] = {
    "unfair": "It is not fair",
    "fair": "It is fair",
    "leans": "The sides are not quite even",
    "undecided": "No side stands out from the noise, but it needs more games to be called fair",
}


def findings_of(evidence: Evidence, settled: bool) -> list[str]:
    """Rows are compared only once they are `settled`: looked at often enough, noise passes any test."""
    if not evidence.judged("written"):
        return []
    tellers = [verdict, whose, unwon, blindness]
    tellers += [by_bot, by_swapping, by_skill, by_silly_plans] if settled else []
    return [line for teller in tellers if (line := teller(evidence))]


def who_won(wins: Wins) -> str:
    shares = shares_of(wins)
    best, worst = max(wins, key=lambda side: wins[side]), min(wins, key=lambda side: wins[side])
    if len(wins) == 2:
        return f"{best} won {share_of(shares[best])}"
    return (
        f"{best} won most, {share_of(shares[best])}, and {worst} least, {share_of(shares[worst])}"
    )


def fair_in_words(sides: int) -> str:
    return " to ".join(
        f"{in_percent(bound, 0 if sides < 4 else 1)}%" for bound in fair_shares(sides)
    )


def verdict(evidence: Evidence) -> str:
    wins = evidence.wins("written")
    if not any(wins.values()):
        return "No game was won, so nothing can be said of the balance."
    if len(wins) == 2:
        return f"{OF_TWO_SIDES[standing(wins)]}: {who_won(wins)}."
    return (
        f"{OF_MANY_SIDES[standing(wins)]}: {who_won(wins)}. An even share is "
        f"{in_percent(1 / len(wins), 1)}%, and we call {fair_in_words(len(wins))} fair."
    )


def whose(evidence: Evidence) -> str:
    panel, rows = evidence.panel, evidence.judged("written")
    played = (
        f"{games_in_words(sum(row.games for row in rows))} of {listed([r.label for r in rows])}"
    )
    if not panel.purposeful:
        return f"That rests on {played}. The tactician, which plays to win, might find otherwise."
    verb = "plays" if len(rows) == 1 else "play"
    return (
        f"That rests on {played}, which {verb} {'the mission' if panel.objectives else 'to win'}."
    )


def unwon(evidence: Evidence) -> str:
    rows = evidence.judged("written")
    games, draws = sum(row.games for row in rows), sum(row.draws for row in rows)
    capped, crashed = sum(row.capped for row in rows), sum(row.errors for row in evidence.rows)
    said = "None of those games was drawn or capped."
    if draws or capped:
        said = (
            f"Draws ({draws:,}) and games that stalled and were capped ({capped:,}) count for no "
            "side: a share is of the games that anybody won."
        )
    if 2 * (draws + capped) > games:
        said += " So most games have no winner, which wants mending before the balance does."
    return said + (
        f" In all, {counted(crashed, 'game')} crashed, which is a fault of ours or of your own bot."
        * bool(crashed)
    )


def in_words(quarrel: Quarrel) -> str:
    side, more, less = quarrel
    return (
        f"{side} won {share_of(more.shares[side])} with {more.label}, "
        f"but {share_of(less.shares[side])} with {less.label}"
    )


def by_bot(evidence: Evidence) -> str:
    rows, quarrel = evidence.of("written"), evidence.quarrel("written")
    if len(evidence.panel.bots) == 1:
        return "Only one bot played, so nothing shows whether the verdict depends on the bot."
    if quarrel is None:
        if sum(sum(row.wins.values()) >= FEWEST_FOR_A_MEAN for row in rows) < 2:
            return "Too few games were won to tell whether the verdict depends on the bot."
        return "No two bots differ by more than noise."
    if not evidence.depends_on_bot("written"):
        if evidence.tilts("written", quarrel.side) == {0}:
            return f"Every bot finds it near even, though they differ: {in_words(quarrel)}."
        return f"Every bot tips it the same way, but by how much depends on the bot: {in_words(quarrel)}."
    said = f"The verdict depends on the bot: {in_words(quarrel)}."
    if inner := evidence.quarrel("written", judges_only=True):
        also = "" if inner == quarrel else f": {in_words(inner)}"
        return f"{said} Even the bots that it rests on disagree{also}. Players' styles will matter too."
    if len(evidence.judged("written")) > 1:
        return f"{said} The bots that it rests on differ by no more than noise."
    return said


def blindness(evidence: Evidence) -> str:
    panel = evidence.panel
    if not panel.objectives:
        return ""

    def ended(rows: list[Row]) -> str:
        return f"{sum(row.by_objective for row in rows):,} of {sum(row.games for row in rows):,}"

    blind = [row for row in evidence.of("written") if row.label in panel.blind]
    ignore = ignoring(panel.blind)
    if panel.lead in panel.blind:
        return (
            f"Beware: {ignore}, so this weighs only the fighting. "
            f"An objective decided {ended(blind)} games."
        )
    judged = evidence.judged("written")
    said = f"An objective decided {ended(judged)} games."
    if sum(row.by_objective for row in judged) < SELDOM * sum(row.games for row in judged):
        said += " That is seldom: the fighting may settle things first, or it may be too hard."
    if blind:
        theirs = "its" if len(panel.blind) == 1 else "their"
        said += f" Since {ignore}, {theirs} games do not count in the verdict."
    return said
