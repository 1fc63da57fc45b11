"""Odds, rolls and sentences in the form that the page takes."""

from fractions import Fraction

from lonehand.core.chances import LONGEST_DENOMINATOR, chance
from lonehand.core.desk import Chance, Sum
from lonehand.core.dice import Roll
from lonehand.core.events import Modifier

ROUNDING = 1e-14


def to_win(odds: float, label: str = "Wins the melee") -> Chance:
    """The kept duel odds are floats. One that is a short fraction but for rounding shows as that."""
    fraction = Fraction(min(max(odds, 0.0), 1.0))
    short = fraction.limit_denominator(LONGEST_DENOMINATOR)
    return chance(label, short if abs(short - fraction) < ROUNDING else fraction, "good")


def needing(who: str, roll: Roll, number: int, modifiers: list[Modifier]) -> Sum:
    return Sum(who, f"{roll.dice}d{roll.sides}, needing {number}", modifiers)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]
