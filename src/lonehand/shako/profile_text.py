"""Profiles as people write them: "Q4 C2 musket, Light, 33 points", or the name of a ready-made one."""

import re
from dataclasses import dataclass, field

from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.shako.profiles import Profile
from lonehand.shako.rulebook import Rulebook, Weapon

LIMITS = {"quality": (2, 6), "combat": (0, 9), "points": (0, 10_000)}
NUMBERS = {
    "quality": r"\b(?:q|quality)\s*[:=]?\s*(\d{1,9})(?!\d)\+?",
    "combat": r"\b(?:c|combat)\s*[:=]?\s*(\d{1,9})\b",
    "points": r"\b(\d{1,9})\s*(?:points?|pts?)\b",
}
LONGEST_NAME_IN_WORDS = 6
FILLERS = ("and", "with", "a", "unarmed", "bayonet")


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
    """What follows a ready-made profile's name is added to it."""
    ready = {name: row["is"] for name, row in book.tables["profiles"]["figures"].items()}
    ready |= without_their_nations(ready)
    rest, given = text, Card()
    for key, pattern in NUMBERS.items():
        found = {int(number) for number in re.findall(pattern, rest, re.IGNORECASE)}
        if len(found) > 1:
            raise BadInput(f"his {key} is given twice.")
        for number in found:
            given.set(key, number)
        rest = re.sub(pattern, ",", rest, flags=re.IGNORECASE)
    known = {names.plain(name): name for name in [*ready, *book.weapons, *book.special]}
    card = Card()
    for phrase in re.split(r"[,;/+&()]", rest):
        for name in names_in(phrase, known, whole=not given.numbers):
            if name in book.weapons:
                given.weapons.append(book.weapons[name])
            elif name in book.special:
                given.special.append(book.special[name])
            elif card.numbers:
                raise BadInput("it names two ready-made profiles.")
            else:
                card = read_card(book, ready[name])
    return Card(
        card.numbers | given.numbers, card.weapons + given.weapons, card.special + given.special
    )


def without_their_nations(ready: dict[str, str]) -> dict[str, str]:
    """Such as "Highlander", where only one nation has a figure of that name."""
    short = [name.partition(" ")[2] for name in ready]
    return {
        name: profile
        for name, profile in zip(short, ready.values(), strict=True)
        if name and short.count(name) == 1
    }


def names_in(phrase: str, known: dict[str, str], whole: bool) -> list[str]:
    """Names need no commas between them: the longest that fits is taken each time."""
    words, found = [word for word in phrase.split() if names.plain(word)], []
    while words:
        for count in range(min(len(words), LONGEST_NAME_IN_WORDS), 0, -1):
            name = known.get(names.plain("".join(words[:count])))
            if name is not None or (count == 1 and words[0].lower() in FILLERS):
                break
        else:
            what = "profile, weapon or special rule"
            unread = phrase.strip() if whole else " ".join(words)
            raise BadInput(names.unknown(unread, known.values(), what))
        found += [name] if name else []
        words = words[count:]
    return found


def write_profile(profile: Profile) -> str:
    parts = [weapon.name for weapon in profile.weapons] + profile.special
    parts += [] if profile.points is None else [f"{profile.points} points"]
    return f"Q{profile.quality} C{profile.combat} {', '.join(parts)}".strip()


def on_his_card(profile: Profile) -> str:
    unenforced = f" (not enforced: {', '.join(profile.unenforced)})" if profile.unenforced else ""
    return write_profile(profile) + unenforced
