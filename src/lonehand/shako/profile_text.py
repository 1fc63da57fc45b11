"""Profiles as people write them: "Q4 C2 musket, Light, 33 points", or the name of a ready-made one."""

import re
from dataclasses import dataclass, field

from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.phrases import QUOTED, Lexicon, Term, blanked, phrases, quoted, unquoted
from lonehand.shako.profiles import Profile
from lonehand.shako.rulebook import Rulebook, Weapon

LIMITS = {"quality": (2, 6), "combat": (0, 9), "points": (0, 10_000)}
NUMBERS = {
    "quality": r"\b(?:q|qual|quality|qualit[eéà])\.?\s*[:=]?\s*(\d{1,9})(?!\d|[.,]\d\b(?![,+]))(?: ?\+)?",
    "combat": r"(?:\b|(?<=\d))(?:c|cbt|com|combat)\.?\s*[:=]?\s*\+?(\d{1,9})(?!\.\d)\b",
    "points": r"\b(\d{1,9})\s*(?:points?|pts?)\b",
}
NOTHING = ("unarmed", "bayonet", "fixed bayonet", "none", "no weapon")


@dataclass
class Card:
    """A profile while it is being put together."""

    numbers: dict[str, int] = field(default_factory=dict)
    weapons: list[Weapon] = field(default_factory=list)
    special: list[str] = field(default_factory=list)

    def set(self, key: str, number: int) -> None:
        least, most = LIMITS[key]
        if not least <= number <= most:
            raise BadInput(f"{key} should be from {least} to {most}, not {number}.")
        self.numbers[key] = number

    def add(self, book: Rulebook, name: str, count: int = 1) -> None:
        """A weapon or a special rule, by one of its names."""
        if name in book.weapons:
            self.weapons += [book.weapons[name]] * count
        elif name in book.special and count:
            self.special.append(book.special[name])

    def keep(self, book: Rulebook, rule: str) -> None:
        """A special rule that need not be known."""
        names.check_new(rule, taken=[])
        known = {names.plain(name): proper for name, proper in book.special.items()}
        self.special.append(known.get(names.plain(rule), rule.strip()))

    def over(self, ready: "Card") -> "Card":
        """A ready-made figure with these changes. A weapon that he has is not given twice."""
        more = list(self.weapons)
        for weapon in ready.weapons:
            if weapon in more:
                more.remove(weapon)
        return Card(
            ready.numbers | self.numbers, ready.weapons + more, ready.special + self.special
        )

    def profile(self, book: Rulebook) -> Profile:
        for key in ("quality", "combat"):
            if key not in self.numbers:
                raise BadInput(
                    f'his {key} is missing. Write a profile such as "Q4 C2 musket", or name a '
                    'ready-made one such as "French line infantry".'
                )
        numbers, special = self.numbers, list(dict.fromkeys(self.special))
        return Profile(
            book,
            numbers["quality"],
            numbers["combat"],
            self.weapons,
            special,
            numbers.get("points"),
        )


def read_profile(book: Rulebook, text: str) -> Profile:
    return read_card(book, text).profile(book)


def read_card(book: Rulebook, text: str) -> Card:
    """What follows a ready-made profile's name is added to it. A rule in quotes need not be known."""
    ready = {name: row["is"] for name, row in book.tables["profiles"]["figures"].items()}
    ready |= without_their_nations(ready)
    known = [*ready, *book.weapons, *book.special]
    lexicon = Lexicon({name: name for name in [*NOTHING, *known]})
    (given, rest), card = take_numbers(text), Card()
    for rule in QUOTED.findall(rest):
        given.keep(book, unquoted(rule) or "")
    for phrase in phrases(QUOTED.sub(",", rest)):
        for term in lexicon.scan(phrase.text):
            if term.thing is None:
                raise unknown(term, phrase.text, known, given)
            if term.thing not in ready or term.thing in (*book.weapons, *book.special):
                given.add(book, term.thing, term.count)
            elif card.numbers:
                raise BadInput("it names two ready-made profiles.")
            else:
                card = read_card(book, ready[term.thing])
    return given.over(card)


def take_numbers(text: str) -> tuple[Card, str]:
    """A card with the text's numbers, and the text with commas in their places."""
    card = Card()
    for key, pattern in NUMBERS.items():
        for found in re.finditer(pattern, blanked(text), re.IGNORECASE):
            if card.numbers.get(key, int(found[1])) != int(found[1]):
                raise BadInput(f"his {key} is given twice.")
            card.set(key, int(found[1]))
            text = text[: found.start()] + "," * len(found[0]) + text[found.end() :]
    return card, text


def unknown(term: Term[str], phrase: str, known: list[str], given: Card) -> BadInput:
    what = "profile, weapon or special rule"
    if not given.numbers:
        return BadInput(names.unknown(phrase, known, what))
    return BadInput(names.unknown(term.words, known, what) + " A rule of your own goes in quotes.")


def without_their_nations(ready: dict[str, str]) -> dict[str, str]:
    """Such as "Highlander", where only one nation has a figure of that name."""
    short = [name.partition(" ")[2] for name in ready]
    return {
        name: profile
        for name, profile in zip(short, ready.values(), strict=True)
        if name and short.count(name) == 1
    }


def write_profile(profile: Profile) -> str:
    """The form that `read_profile` reads back."""
    rules = [quoted(rule) if rule in profile.unknown else rule for rule in profile.special]
    return in_words(profile, rules)


def on_his_card(profile: Profile) -> str:
    unenforced = f" (not enforced: {', '.join(profile.unenforced)})" if profile.unenforced else ""
    return in_words(profile, profile.special) + unenforced


def in_words(profile: Profile, rules: list[str]) -> str:
    parts = [weapon.name for weapon in profile.weapons] + rules
    parts += [] if profile.points is None else [f"{profile.points} points"]
    return f"Q{profile.quality} C{profile.combat} {', '.join(parts)}".strip()
