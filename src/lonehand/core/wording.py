"""Small pieces of English that narrations and reasons share."""

from collections.abc import Sequence
from fractions import Fraction

from lonehand.core.events import Modifier


def percent(chance: float | Fraction) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 - 1e-9 else f"{float(chance):.0%}"


def inches(length: float) -> str:
    return f"{length:.1f}".removesuffix(".0") + '"'


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "s")


def a(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def sum_of(dice: Sequence[int], modifiers: Sequence[Modifier], total: int) -> str:
    """Such as "4+5, -2 parried = 7"."""
    parts = ["+".join([str(face) for face in dice])] + [
        f"{each.value:+} {each.reason}" for each in modifiers
    ]
    return f"{', '.join(parts)} = {total}"
