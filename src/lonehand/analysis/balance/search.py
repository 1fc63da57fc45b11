"""The search for the smallest remedy, a few games at a time."""

from collections import Counter
from collections.abc import Callable

from lonehand.analysis.balance.beliefs import Beliefs
from lonehand.analysis.balance.matches import Wins
from lonehand.analysis.balance.remedies import Remedy

SURE = 0.75
WORTH_CONFIRMING = 0.2
HOPELESS = 0.01
LEAST_TRIES = 4
MOST_FOR_ONE = 7
LIKELY = 0.4
"""A remedy that is still in doubt after so many tries is on the margin: it is picked if it is this likely."""


def search(
    remedies: list[Remedy],
    known: dict[Remedy, Wins],
    tries: int,
    play: Callable[[Remedy], Wins | None],
) -> Remedy | None:
    """`play` gives the wins of some more games, or None for a remedy that cannot be fielded.

    What is `known` already holds the wins as written, under the empty remedy.

    At first a small remedy is tried though a larger is much likelier. Later it must be nearly as likely.
    """
    beliefs, tried = Beliefs(list(known[Remedy()])), Counter[Remedy]()
    for remedy, won in known.items():
        beliefs.learn(remedy, won)
    while remedies and tried.total() < tries:
        chances = {remedy: beliefs.chance(remedy) for remedy in remedies}
        if max(chances.values()) < HOPELESS and tried.total() >= LEAST_TRIES:
            return None
        pick = smallest(chances, 0.35 + 0.55 * tried.total() / tries)
        on_the_margin = tried[pick] >= MOST_FOR_ONE
        if tried[pick] and chances[pick] >= (LIKELY if on_the_margin else SURE):
            return pick
        if on_the_margin:
            remedies = [remedy for remedy in remedies if remedy != pick]
        elif (wins := play(pick)) is None:
            remedies = [remedy for remedy in remedies if not remedy.includes(pick)]
        else:
            tried[pick] += 1
            beliefs.learn(pick, wins)
    chances = {remedy: beliefs.chance(remedy) for remedy in tried}
    return smallest(chances, 0.85) if max(chances.values(), default=0) >= WORTH_CONFIRMING else None


def smallest(chances: dict[Remedy, float], part: float) -> Remedy:
    """The fewest men that have this part of the best chance; then the fewest points that do as well."""
    least = part * max(chances.values())
    men = min(remedy.men for remedy, chance in chances.items() if chance >= least)
    alike = {remedy: chance for remedy, chance in chances.items() if remedy.men == men}
    least = 0.9 * max(alike.values())
    return min((e for e in alike if alike[e] >= least), key=lambda e: (e.size(), -alike[e]))
