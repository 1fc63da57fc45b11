"""Match names as people type them: any case, spacing, hyphens, accents, British or American."""

import difflib
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from lonehand.core.errors import BadInput

T = TypeVar("T")

SPELLINGS = {
    "armour": "armor",
    "behaviour": "behavior",
    "defence": "defense",
    "metre": "meter",
    "colour": "color",
}
LONGEST_NAME = 60
FEW = 12
"""Up to this many valid names are all listed in an error."""


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", name).casefold() if c.isalnum())
    for british, american in SPELLINGS.items():
        letters = letters.replace(british, american)
    return letters


def find(name: str, known: Mapping[str, T], what: str) -> T:
    """The thing called `name`, or an error that offers the nearest valid name."""
    wanted = plain(name)
    for candidate, thing in known.items():
        if plain(candidate) == wanted:
            return thing
    raise BadInput(unknown(name, known, what))


def begun(name: str, known: Mapping[str, T], what: str) -> T:
    """As `find`, but the first letters of a name, or else of a word in it, are enough if they fit one."""
    wanted = plain(name)
    fitting = [each for each in known if plain(each).startswith(wanted)] or [
        each for each in known if any(plain(word).startswith(wanted) for word in each.split())
    ]
    return known[fitting[0]] if wanted and len(fitting) == 1 else find(name, known, what)


def pick(name: str, known: Iterable[str], what: str) -> str:
    """The proper spelling of `name`."""
    return find(name, {candidate: candidate for candidate in known}, what)


def key_in(table: Iterable[str], key: str) -> str:
    """As it is spelt there, or else empty."""
    return next((each for each in table if plain(each) == plain(key)), "")


def without(table: Mapping[str, T], *keys: str) -> dict[str, T]:
    """Less those keys, however they are spelt."""
    unwanted = {plain(key) for key in keys}
    return {key: value for key, value in table.items() if plain(key) not in unwanted}


def unknown(name: str, known: Iterable[str], what: str) -> str:
    spellings: dict[str, str] = {}
    for candidate in known:
        spellings.setdefault(plain(candidate), candidate)
    message = f'unknown {what} "{clipped(name)}".'
    all_listed = 1 < len(spellings) <= FEW
    likeness = 0.5 if all_listed else 0.0  # Beside the whole list, a poor guess only misleads.
    for nearest in difflib.get_close_matches(plain(name)[:60], spellings, n=1, cutoff=likeness):
        message += f' The nearest is "{spellings[nearest]}".'
    if all_listed:
        message += f" Choose from: {', '.join(spellings.values())}."
    return message


def clipped(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


def printable(text: str) -> str:
    """Users' text with whatever could steer a terminal spelt out instead."""
    if text.isprintable():
        return text
    return "".join(ascii(c)[1:-1] if c != "\n" and steers_terminal(c) else c for c in text)


def steers_terminal(character: str) -> bool:
    """Control characters, lone surrogates and the marks that reverse the direction of writing."""
    return (
        unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        or "\u202a" <= character <= "\u202e"
        or "\u2066" <= character <= "\u2069"
    )


def check_new_side(name: str, taken: Iterable[str]) -> None:
    check_new(name, taken, "side")
    if plain(name) == "all":
        raise BadInput('no side can be called "all", which stands for every side.')


def check_new(name: str, taken: Iterable[str], what: str = "man") -> None:
    """A name must be one that can be typed, and told from the others."""
    if not plain(name) or len(name) > LONGEST_NAME or any(steers_terminal(c) for c in name):
        raise BadInput(
            f'"{clipped(name)}" cannot be a name. It needs a letter or a digit, at most '
            f"{LONGEST_NAME} characters, and no control characters."
        )
    for other in taken:
        if plain(other) == plain(name):
            raise BadInput(f'there is already a {what} called "{other}". No two may share a name.')
