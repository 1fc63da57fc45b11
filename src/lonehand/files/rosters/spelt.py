"""A count of men in words: "six", "twenty-four", "half a dozen", "quatre"."""

import re

from lonehand.core.phrases import COUNTS, NUMBER_WORDS

ABROAD = (
    "un|une|uno|ein deux|due|zwei trois|tre|tres|drei quatre|quattro|cuatro|vier "
    "cinq|cinque|cinco|fünf sei|seis|sechs sept|sette|siete|sieben huit|ocho|acht "
    "neuf|nove|nueve|neun dix|dieci|diez|zehn"
)
"""From one to ten. Otto and dos are left out, since they are common in names."""
TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
ENGLISH = {word: COUNTS[word] for word in [*NUMBER_WORDS.split(), "pair", "brace", "dozen"]}
ENGLISH |= TENS | {"couple": 2}
FOREIGN = {word: n for n, words in enumerate(ABROAD.split(), 1) for word in words.split("|")}
VALUES = ENGLISH | FOREIGN
UNITS = "|".join(NUMBER_WORDS.split()[:9])
SPELT = (
    rf"(?:half(?: a)?[ -]dozen|(?:{UNITS}) dozen|(?:{'|'.join(TENS)})[ -](?:{UNITS})"
    rf"|{'|'.join(ENGLISH)}|(?:{'|'.join(FOREIGN)})(?= [^\W\d]{{3}}))\b"
)


def value_of(words: str) -> int:
    """Of words that match SPELT, or of an article."""
    first, *rest = re.split("[ -]", words.casefold())
    if first == "half":
        return 6
    value = VALUES.get(first, 1)
    return value * 12 if rest == ["dozen"] else value + sum(VALUES.get(word, 0) for word in rest)
