"""Telling a title or a remark from a line that could be men."""

import re
from typing import Literal

from lonehand.core import names
from lonehand.core.phrases import COUNTS, WORD, Lexicon, is_plural, phrases, trimmed, unquoted
from lonehand.core.quartermaster import KIND
from lonehand.core.ranks import has_a_rank
from lonehand.files.rosters.entries import Clerk, Entry

Sort = Literal["men", "title", "note"]


def lexicon(words: str) -> Lexicon[bool]:
    return Lexicon(dict.fromkeys(words.split(", "), True))


BODIES = lexicon(
    "squad, patrol, list, roster, army, force, company, platoon, detachment, party, picket, piquet, "
    "band, warband, regiment, battalion, brigade, side, team, attacker, defender, arena, melee, "
    "skirmish, battle, game, scenario, campaign, club, muster, retinue, escouade, patrouille, crew"
)
NATIONS = lexicon(
    "French, France, British, Britain, English, Prussian, Prussia, Austrian, Austria, Russian, "
    "Russia, Spanish, Spain, Portuguese, Polish, Bavarian, American, Allied, Allies, red, blue"
)
SECTIONS = lexicon(
    "command, officers, leaders, NCOs, personalities, characters, troops, rank and file, men, "
    "the men, other ranks, privates, infantry, cavalry, support, core, HQ, specialists, soldiers, "
    "horse, foot, mounted"
)
FACTS = re.compile(
    r"(?i)(?:date|author|by|scale|rules|ruleset|version|created|exported|source)\b[^:]{0,9}:"
)
DECLARED = re.compile(
    r"(?i)(?:squad|side|title|army|force|roster|nation)(?: name)?\s*[:\t]\s*(\S.*)"
)
YEAR = range(1000, 2100)
LEAST_FOR_A_SQUAD = 150
SENTENCE = 6


def declared(entry: Entry) -> str | None:
    """The name in a line such as "Squad: The Forlorn Hope"."""
    found = None if entry.row.in_table else DECLARED.fullmatch(entry.words)
    return (unquoted(found[1]) or found[1]) if found else None


def names_a_body(text: str) -> bool:
    return any(BODIES.get(word) or NATIONS.get(word) for word in WORD.findall(text))


def title_of(entry: Entry) -> str:
    words = (
        entry.amounts.text if entry.amounts.priced and entry.amounts.count is None else entry.words
    )
    words = re.sub(r"\s*[,\t][\s,]*", ", ", re.sub(r"[(\[][\s,]*[)\]]", "", words))
    return declared(entry) or trimmed(words) or trimmed(entry.row.cells.name)


def sort_of(entry: Entry, clerk: Clerk, opening: bool, parallel: bool) -> Sort:
    """It is `opening` if no men stand above it. It is `parallel` if set out as the title before."""
    row, amounts, keys = entry.row, entry.amounts, entry.gist.keys
    if declared(entry):
        return "title"
    if row.lines[row.number].startswith("# ") and (amounts.count or (not opening and keys)):
        return "note"
    if keys & set(clerk.quartermaster.numeric) or len(row.lines) > 1 or row.cells.name:
        return "men"
    if FACTS.match(entry.words):
        return "note"
    text, words = amounts.text, WORD.findall(amounts.text)
    body = any(BODIES.get(word) for word in words)
    counted = amounts.count is not None and not (
        amounts.count in YEAR and not clerk.is_a_man(entry.gist)
    )
    article = re.match(r"(?i)an? ", entry.words) and not clerk.is_a_man(entry.gist)
    if counted and not (article and (body or len(words) >= SENTENCE)):
        return "men"
    if (
        SECTIONS.get(text)
        and not amounts.priced
        and (row.heading or is_plural(text) or KIND not in keys)
    ):
        return "note"
    nation = bool(words) and all(
        NATIONS.get(w) or w.isdigit() or names.plain(w) == "the" for w in words
    )
    price = amounts.price or amounts.whole or amounts.each
    if (
        price
        and price not in YEAR
        and not (nation or body)
        and not (
            price >= LEAST_FOR_A_SQUAD
            and (opening or row.heading)
            and not clerk.is_a_man(entry.gist)
        )
    ):
        return "men"
    if clerk.is_a_man(entry.gist):
        several = len(keys) == 1 and (body or (row.heading and is_plural(trimmed(text))))
        return "title" if several and (opening or row.heading or row.spaced) else "men"
    if (
        len(keys) > 1
        or (keys and has_gear(text, clerk))
        or ((row.bulleted or row.place) and not nation)
    ):
        return "men"
    if len(words) >= SENTENCE and not row.heading:
        return sort_of_sentence(words, clerk, opening and body)
    if nation or row.heading or (body and (opening or row.spaced or any(map(NATIONS.get, words)))):
        return "title"
    if has_a_rank(text) and not re.search(r"['\u2019]s? ", text):
        return "men"
    return "title" if (opening or parallel) and not clerk.stores.is_nearly_a_man(text) else "men"


def has_gear(text: str, clerk: Clerk) -> bool:
    """As "Odo, mace" has, and "95th Rifles" has not."""
    gists = (clerk.stores.gist(phrase.text) for phrase in phrases(text.replace(" with ", ",")))
    return any(gist.all_known for gist in gists)


def sort_of_sentence(words: list[str], clerk: Clerk, titles: bool) -> Sort:
    numbered = any(
        (word.isdigit() and len(word) < 3) or COUNTS.get(word.lower(), 0) > 1 for word in words
    )
    of_men = any(clerk.stores.gist(word).keys or has_a_rank(word) for word in words[:60])
    if numbered and of_men:
        return "men"
    if titles:
        return (
            "title"
            if len(words) < 2 * SENTENCE
            and words[0].lower() not in ("here", "here's", "this", "hi")
            else "note"
        )
    return "men" if of_men else "note"


def outranks(title: Entry, above: Entry) -> bool:
    """Of two titles over one squad, the first names it, unless the second is plainly a squad's."""

    def plainness(entry: Entry) -> int:
        nation = any(map(NATIONS.get, WORD.findall(entry.words)))
        return 2 if declared(entry) else int(nation or entry.amounts.priced)

    return plainness(title) > plainness(above)


def sounds_like_several(name: str) -> bool:
    return bool(
        re.search(
            r"(?i)(?:eurs|men|ines|oons|ards|ates|\w{3}(?:[aeo]rs|acks|ghts|ings|an?ts|ans))$",
            name,
        )
    )
