"""Exact odds, as the page shows them."""

from fractions import Fraction

from lonehand.core.desk import Chance
from lonehand.core.wording import percent

LONGEST_DENOMINATOR = 9999


def chance(label: str, fraction: Fraction, tone: str = "plain") -> Chance:
    readable = 1 < fraction.denominator <= LONGEST_DENOMINATOR
    return Chance(
        label, float(fraction), percent(fraction), str(fraction) if readable else "", tone
    )
