"""A list's words for a man's horse and his rank, wherever in its line they stand."""

import re

from lonehand.chainmail.kit_text import BARDED, BERSERK, LEADS, MOUNTED, WORDS
from lonehand.core.phrases import Lexicon, blanked, phrases

AFOOT = "dismounted"
OTHER_WORDS = {
    MOUNTED: "mount, horseman, cavalry, cavalryman, warhorse, destrier, steed",
    BARDED: "horse armor, armored horse",
    AFOOT: "dismounted, foot, on foot, unmounted",
    "unbarded": "unbarded",
}
MARKS = {said: word for word, others in WORDS.items() for said in (word, *others)}
MARKS |= {said: word for word, others in OTHER_WORDS.items() for said in others.split(", ")}
KNOWN = Lexicon(MARKS)
IN_A_NAME = Lexicon(
    {word: word for word in (MOUNTED, BARDED, AFOOT, LEADS, BERSERK)}
    | {"cavalry": MOUNTED, "horseman": MOUNTED}
)
"""The others may be a man's own: "Black Horse Tom", "Commander Vimes"."""
BY_THEIR_ARMS = {
    "horse archer": ("light horse", "horse bow"),
    "horse bowman": ("light horse", "horse bow"),
    "mounted archer": ("light horse", "horse bow"),
    "mounted bowman": ("light horse", "horse bow"),
    "lancer": ("medium horse", "lance"),
}
"""The troop type of each, and what his name says that he carries."""
ON_A_HORSE = re.compile(
    r"(?i)(?:,? +|^)(?:(?:mounted )?on|riding) (?:an? |his |their )?"
    r"(?=(?:\w+ ){0,2}(?:(?:war)?horse|destrier|steed)s?\b)|,? +(?=on (?:foot|horseback)\b)"
)


def lifted(text: str) -> tuple[str, list[str]]:
    """The text less each phrase that tells only of horse or rank; and those phrases."""
    for found in reversed(list(ON_A_HORSE.finditer(blanked(text)))):
        text = f"{text[: found.start()]}, {text[found.end() :]}"
    marks: list[str] = []
    for phrase in reversed(phrases(text)):
        terms = KNOWN.scan(blanked(phrase.text))
        if terms and all(term.thing for term in terms):
            marks.insert(0, phrase.text)
            text = text[: phrase.start].removesuffix(",") + text[phrase.end :]
    return text, marks


def marks_in(name: str) -> list[str]:
    """Such as that of "mounted sergeant"."""
    return [term.thing for term in IN_A_NAME.scan(blanked(name)) if term.thing and term.count]


def is_afoot(text: str) -> bool:
    return any(
        (term.thing, bool(term.count)) in ((AFOOT, True), (MOUNTED, False))
        for phrase in phrases(text)
        for term in KNOWN.scan(phrase.text)
    )
