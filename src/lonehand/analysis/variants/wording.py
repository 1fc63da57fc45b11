"""A variant's text: its changes, and the names and numbers in them."""

import re
from dataclasses import dataclass

from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.sides import MOST_FIGURES

QUOTED = re.compile(r"""(?<![^\s;=.,\[{])(?:"(?:[^"\\]|\\.)*+"|'[^']*+'(?!\w))""")
"""A quote opens only at the start of a word, so O'Hara needs none."""
LONGEST = 2000
MOST_CHANGES = 20


@dataclass
class Change:
    """`words` are what follows the verb."""

    verb: str
    words: str

    def __str__(self) -> str:
        return f"{self.verb} {self.words}".strip().replace("\n", f"; {self.verb} ")


def changes_in(text: str, verbs: list[str]) -> list[Change]:
    if len(text) > LONGEST:
        raise BadInput(f"a variant may have {LONGEST:,} characters at most.")
    if any(names.steers_terminal(c) and c != "\t" for c in text):
        raise BadInput("a variant cannot hold control characters.")
    changes = []
    for part in filter(None, parted(text, ";")):
        verb, *words = re.sub(r"(?i)^house\s+rules\b", "house-rules", part).split(maxsplit=1)
        changes.append(Change(names.pick(verb, verbs, "change"), "".join(words)))
    if not 1 <= len(changes) <= MOST_CHANGES:
        raise BadInput(f'give 1 to {MOST_CHANGES} changes, with ";" between them, such as: swap')
    return changes


def parted(text: str, mark: str, most: int = -1) -> list[str]:
    """As `str.split`, but a mark inside quotes does not count."""
    masked = QUOTED.sub(lambda quoted: "x" * len(quoted[0]), text)
    parts, start = [], 0
    for part in masked.split(mark, most):
        parts.append(text[start : start + len(part)].strip())
        start += len(part) + len(mark)
    return parts


def unquoted(text: str) -> str:
    return text[1:-1] if QUOTED.fullmatch(text) else text


def quoted(name: str) -> str:
    """So that it reads back as a name. Names match whatever their punctuation."""
    plain = re.sub(r'["\\]', "", name)
    return f'"{plain}"' if re.search(r"""[;="]|(?<!\w)'|^\d""", name) else name


def pair(words: str, form: str) -> tuple[str, str]:
    parts = parted(words, "=", 1)
    if len(parts) < 2 or not all(parts):
        raise BadInput(f"write it as: {form}")
    return unquoted(parts[0]), unquoted(parts[1])


def count_in(words: str) -> tuple[int | None, str]:
    """The number that the words begin with, if they do, and the rest."""
    found = re.fullmatch(r"([-+]?\d[\d.]*)(?:\s*x)?(?:\s+(.*))?", words)
    if found is None:
        return None, words
    if not re.fullmatch(r"\+?\d{1,9}", found[1]) or not 1 <= int(found[1]) <= MOST_FIGURES:
        given = names.clipped(found[1])
        raise BadInput(f"the number of men should be from 1 to {MOST_FIGURES}, not {given}.")
    return int(found[1]), found[2] or ""
