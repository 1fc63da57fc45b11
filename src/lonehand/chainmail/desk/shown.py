"""Odds, rolls and sentences in the form that the page takes."""

from fractions import Fraction

from lonehand.chainmail.men import Man
from lonehand.core.chances import LONGEST_DENOMINATOR, chance
from lonehand.core.desk import Chance, Sum
from lonehand.core.dice import Roll
from lonehand.core.events import Modifier
from lonehand.core.wording import capital

ROUNDING = 1e-14


def to_win(odds: float, label: str, tone: str = "good") -> Chance:
    """The kept duel odds are floats. One that is a short fraction but for rounding shows as that."""
    fraction = Fraction(min(max(odds, 0.0), 1.0))
    short = fraction.limit_denominator(LONGEST_DENOMINATOR)
    return chance(label, short if abs(short - fraction) < ROUNDING else fraction, tone)


def in_percent(odds: float) -> str:
    """As `to_win` rounds it, so that an exact half goes the same way all over a card."""
    return to_win(odds, "").percent


def either_wins(man: Man, foe: Man, odds: float, proviso: str = "") -> list[Chance]:
    """These make up the whole, so they come before any other chance of the same offer."""
    otherwise = f"{foe.name} wins it" if foe.kit.armed else f"{man.name} does not"
    return [
        to_win(odds, f"{man.name} wins the melee{proviso}"),
        to_win(1.0 - odds, otherwise, "bad"),
    ]


def needing(who: str, roll: Roll, number: int, modifiers: list[Modifier]) -> Sum:
    bonus = sum(each.value for each in modifiers)
    dice = f", so {number - bonus} on the dice" if modifiers else ""
    return Sum(who, f"{roll.dice}d{roll.sides}, needing {number}{dice}", modifiers)


def said_of(man: Man, words: str) -> str:
    """The rules' own words about the man who is asked, with his name for their opening "he"."""
    first, _, rest = words.partition(" ")
    name = {"he": man.name, "his": f"{man.name}'s"}.get(first.lower())
    return capital(words) if name is None else f"{name} {rest}"
