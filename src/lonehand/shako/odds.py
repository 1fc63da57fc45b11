"""Exact odds, found by running the real rules once for each way that the dice can fall."""

from fractions import Fraction
from typing import Final

from lonehand.core.outcomes import Contest, Node, outcomes
from lonehand.core.referee import Referee
from lonehand.shako.melee import Blow
from lonehand.shako.opposed import HARMS, NOTHING
from lonehand.shako.quality import ActivationRoll, Quality
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.shooting import Fire

RESULTS: Final = (
    "tie",
    *[f"attacker_{harm}" for harm in HARMS],
    *[f"defender_{harm}" for harm in HARMS],
)


class OneRoll(Contest):
    """It changes nothing, so it is its own clone."""

    def clone(self) -> Contest:
        return self


class Exchange(OneRoll):
    def __init__(self, attack: Blow | Fire) -> None:
        self.attack = attack

    def play(self, referee: Referee) -> int:
        outcome = self.attack.roll(referee)
        if outcome.result == NOTHING:
            return 0
        who = "attacker" if outcome.loser is outcome.attacker else "defender"
        return RESULTS.index(f"{who}_{outcome.result}")


class Activating(OneRoll):
    """Its result is twice the actions, and 1 more for a turnover."""

    def __init__(self, book: Rulebook, quality: Quality, dice: int) -> None:
        self.book = book
        self.quality = quality
        self.dice = dice

    def play(self, referee: Referee) -> int:
        roll = ActivationRoll(self.book, self.quality, self.dice, referee)
        return 2 * roll.actions + roll.turnover


def endings(node: Node, chance: Fraction) -> list[tuple[int, Fraction]]:
    if not node.branches:
        return [(node.result, chance)]
    return [
        ending
        for branch in node.branches
        for ending in endings(branch, chance * Fraction(branch.ways, node.throws))
    ]


def odds_of(attack: Blow | Fire) -> dict[str, Fraction]:
    """The chance of each of RESULTS. "tie" is any roll that harms nobody."""
    odds = dict.fromkeys(RESULTS, Fraction(0))
    for result, chance in endings(outcomes(Exchange(attack)), Fraction(1)):
        odds[RESULTS[result]] += chance
    return odds


def activation_results(
    book: Rulebook, quality: Quality, dice: int
) -> list[tuple[int, bool, Fraction]]:
    """Each result, the most actions first: those, whether it is a turnover, and its chance."""
    found: dict[int, Fraction] = {}
    for result, chance in endings(outcomes(Activating(book, quality, dice)), Fraction(1)):
        found[result] = found.get(result, Fraction(0)) + chance
    return [(result // 2, result % 2 == 1, found[result]) for result in sorted(found, reverse=True)]


def activation_odds(book: Rulebook, quality: Quality, dice: int) -> tuple[Fraction, Fraction]:
    """The actions to be expected, and the chance of a turnover."""
    actions = turnover = Fraction(0)
    for gained, turns_over, chance in activation_results(book, quality, dice):
        actions += chance * gained
        turnover += chance * int(turns_over)
    return actions, turnover
