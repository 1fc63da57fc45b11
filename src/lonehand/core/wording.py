"""Small pieces of English that narrations and reasons share."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from lonehand.core.events import Modifier

NUMBERS = {2: "two", 3: "three"}


def percent(chance: float | Fraction) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 - 1e-9 else f"{float(chance):.0%}"


def inches(length: float) -> str:
    if 0 < length < 0.05:
        return 'under 0.1"'
    return f"{length:.1f}".removesuffix(".0") + '"'


def millimetres(length: float) -> str:
    return "under 1 mm" if 0 < length < 0.5 else f"{abs(length):.0f} mm"


def without_places(text: str) -> str:
    return re.sub(r" to \([\d.]+, [\d.]+\)", "", text)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def listed(words: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [comma_for(words).join(words[:-1]), *words[-1:]]))


def some_of(words: Sequence[str], most: int = 4) -> str:
    """Such as "Abel, Brown, Cole and 5 more"."""
    rest = len(words) - most + 1
    return listed(words if rest < 2 else [*words[: most - 1], f"{rest} more"])


def comma_for(names: Sequence[str]) -> str:
    """A label such as "3, bandaged head" has a comma of its own."""
    return "; " if any("," in name for name in names) else ", "


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "s")


def a(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def the(name: str) -> str:
    """A scenario may call a thing "gate" or "the gate"."""
    return name if name.lower().startswith("the ") else f"the {name}"


def tally(nouns: Sequence[str]) -> list[str]:
    """Such as ["two daggers", "mace"]."""
    counts = Counter(nouns)
    return [
        noun if count == 1 else f"{NUMBERS.get(count, count)} {noun}s"
        for noun, count in counts.items()
    ]


def tallied(nouns: Sequence[str]) -> str:
    return listed(tally(nouns))


def things(nouns: Sequence[str]) -> str:
    """Such as "two daggers and a mace"."""
    return listed([a(words) if words in nouns else words for words in tally(nouns)])


def sum_of(dice: Sequence[int], modifiers: Sequence[Modifier], total: int) -> str:
    """Such as "4+5, -2 parried = 7"."""
    parts = ["+".join([str(face) for face in dice])] + [
        f"{each.value:+} {each.reason}" for each in modifiers
    ]
    return f"{', '.join(parts)} = {total}"
