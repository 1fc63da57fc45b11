"""A summary in a few sentences: is it fair, and is it fun?"""

from math import exp, lgamma, log
from typing import Literal

from lonehand.analysis.intervals import DOUBT, share
from lonehand.analysis.phrases import decimals, in_percent, share_of
from lonehand.analysis.results import EarlyRouts, FirstMove, Summary
from lonehand.core.wording import counted, listed, some_of

Standing = Literal["fair", "unfair", "leans", "undecided"]

FAIR = (0.4, 0.6)
OF_TWO_SIDES: dict[Standing, str] = {
    "unfair": "It is not fair",
    "fair": "It is fair, between 40% and 60%",
    "leans": "It leans one way, perhaps by more than 60% to 40%",
    "undecided": "It needs more games to tell whether it is fair",
}
OFTEN = 0.5
"""A man who sits out this share of the games is pointed out."""


def findings_of(summary: Summary, blind: list[str]) -> list[str]:
    """The `blind` bots ignore the scenario's objectives."""
    if not summary.games:
        return []
    lines = [
        two_sides(summary) if len(summary.wins) == 2 else many_sides(summary),
        whose_verdict(summary, blind),
        how_long(summary),
        first_move(summary.first_move) if summary.first_move else "",
        early_routs(summary.early_routs) if summary.early_routs else "",
        onlookers(summary),
        mishaps(summary),
    ]
    return [line for line in lines if line]


def fair_shares(sides: int) -> tuple[float, float]:
    """Of more sides than two, each must be as near an even share: within a fifth of it."""
    return 2 * FAIR[0] / sides, 2 * FAIR[1] / sides


def standing(wins: dict[str, int]) -> Standing:
    decided, sides = sum(wins.values()), len(wins)
    least, most = fair_shares(sides)
    alone = [share(won, decided) for won in wins.values()]
    together = [share(won, decided, sides) for won in wins.values()] if sides > 2 else alone
    if any(each.low > most or each.high < least for each in together):
        return "unfair"
    if all(least <= each.low and each.high <= most for each in alone):
        return "fair"
    leans = any(each.low > 0.5 for each in alone) if sides == 2 else is_uneven(wins)
    return "leans" if leans else "undecided"


def is_uneven(wins: dict[str, int]) -> bool:
    decided, even = sum(wins.values()), 1 / len(wins)
    so_many = chance_of_at_least(max(wins.values()), decided, even)
    so_few = chance_of_at_least(decided - min(wins.values()), decided, 1 - even)
    return 2 * min(so_many, so_few) < DOUBT / len(wins)


def two_sides(summary: Summary) -> str:
    decided = sum(summary.wins.values())
    if not decided:
        return "No game was won."
    ahead = max(summary.wins, key=lambda side: summary.wins[side])
    won = share(summary.wins[ahead], decided)
    of = "the games" if decided == summary.games else "the games that anybody won"
    return f"{OF_TWO_SIDES[standing(summary.wins)]}: {ahead} won {share_of(won)} of {of}."


def many_sides(summary: Summary) -> str:
    wins, decided = summary.wins, sum(summary.wins.values())
    if not decided:
        return "No game was won."
    even = 1 / len(wins)
    best, worst = max(wins, key=lambda side: wins[side]), min(wins, key=lambda side: wins[side])
    most, least = summary.shares.wins[best], summary.shares.wins[worst]
    uneven = is_uneven(wins)
    profiles = {man.name: man.profile for man in summary.figures if man.side == man.name}
    first, last = (f"{e} ({profiles[e]})" if profiles.get(e) else e for e in (best, worst))
    return (
        f"{'The sides are not even' if uneven else 'No side stands out from the noise'}: "
        f"{first} won most, {share_of(most)}, and {last} least, {share_of(least)}. "
        f"An even share is {in_percent(even * decided / summary.games, 1)}%."
    )


def chance_of_at_least(count: int, games: int, each: float) -> float:
    """The binomial tail, from the mean up. A normal curve is far out for a side that seldom wins."""
    ways = lgamma(games + 1) - lgamma(count + 1) - lgamma(games - count + 1)
    term, total = exp(ways + count * log(each) + (games - count) * log(1 - each)), 0.0
    while term > total * 1e-9:
        total += term
        term *= (games - count) / (count + 1) * each / (1 - each)
        count += 1
    return total


def whose_verdict(summary: Summary, blind: list[str]) -> str:
    bots = listed(list(dict.fromkeys(summary.players.values())))
    said = (
        f"That is as played by {bots}; other players may find otherwise, and balance tries several."
    )
    return said + (f" Here {ignoring(blind)}, which the tactician plays for." if blind else "")


def ignoring(blind: list[str]) -> str:
    return f"{listed(blind)} ignore{'s' * (len(blind) == 1)} the objectives"


def how_long(summary: Summary) -> str:
    length = summary.length
    if length is None:
        return ""
    spread = f", and eight in ten from {length.short} to {length.long}"
    return f"The median game lasts {counted(length.median, 'turn')}" + (
        "." if length.short == length.long else f"{spread}."
    )


def first_move(first: FirstMove) -> str:
    advantage = first.advantage
    if advantage is None:
        return f"{first.always} always has the first move, so its worth cannot be told from theirs."
    worth = "hurts" if advantage.high < 0 else "makes no clear difference"
    return (
        f"The first move {'helps' if advantage.low > 0 else worth}: its side won "
        f"{share_of(first.wins)}, where luck alone would give "
        f"{in_percent(first.even, decimals(first.wins))}%."
    )


def early_routs(early: EarlyRouts) -> str:
    if not early.any_routed.value:
        return f"No squad had lost half its men by turn {early.turn}."
    routs = sum(side.routed.value for side in early.sides)
    leaderless = sum(side.routed_after_leader.value for side in early.sides) / routs
    after = f" In {in_percent(leaderless, 0)}% of these routs it had lost its Leader."
    return (
        f"A squad had lost half its men by turn {early.turn} in {share_of(early.any_routed)} of the games."
        + (after if leaderless else "")
    )


def onlookers(summary: Summary) -> str:
    idle = [man.name for man in summary.figures if man.never_acted.low > OFTEN]
    peaceful = [
        man.name for man in summary.figures if man.never_fought.low > OFTEN and man.name not in idle
    ]
    clauses = [
        f"{some_of(men)} never {verb}"
        for men, verb in ((idle, "acted"), (peaceful, "fought"))
        if men
    ]
    return f"In most games {'; and '.join(clauses)}." if clauses else ""


def mishaps(summary: Summary) -> str:
    sentences = []
    if summary.capped:
        sentences.append(
            f"{share_of(summary.shares.capped)} of the games stalled, and were capped."
        )
    if summary.errors:
        sentences.append(f"{counted(summary.errors, 'game')} crashed, which is a fault of ours.")
    return " ".join(sentences)
