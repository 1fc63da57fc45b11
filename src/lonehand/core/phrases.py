"""Lists of things as people write them: plurals, counts, any punctuation or none."""

import difflib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from lonehand.core import names

T = TypeVar("T")

DASHES = "\\-\u2010-\u2015\u2212"
QUOTED = re.compile(
    r'(?<![\w"])(?:"(?:[^"]|""){1,200}"|[\u201c\u201e\u00ab][^\u201c\u201d\u00bb]{1,200}[\u201c\u201d\u00bb])'
)
BREAK = re.compile(rf"[,;:()\[\]{{}}|\t\u2014\u2022\u00b7]|(?<!\S)[{DASHES}]+|[{DASHES}]+(?!\S)")
WORD = re.compile(r"[^\W_]+(?:['\u2019][^\W_]+)*|\u00d7\d*")
NUMBER_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
COUNTS = {word: number for number, word in enumerate(NUMBER_WORDS.split(), start=1)}
COUNTS |= {"a": 1, "an": 1, "pair": 2, "brace": 2, "dozen": 12, "no": 0, "without": 0}
FILLERS = {"and", "with", "w", "of", "in", "plus", "armed", "wearing", "carrying", "x", "\u00d7"}
ENDINGS = (("men", "man"), ("ives", "ife"), ("s", ""), ("es", ""), ("ies", "y"))
LONGEST_NAME_IN_WORDS = 6
CLINGING = "<>=@#$%^~!?"
"""Marks that part nothing, and so are quoted with an unknown word that they touch."""


@dataclass
class Phrase:
    """`mark` is the punctuation before it."""

    mark: str
    text: str
    start: int
    end: int


@dataclass
class Term(Generic[T]):
    """`thing` is None if the `words` are not known."""

    words: str
    thing: T | None
    count: int = 1


def blanked(text: str) -> str:
    """Of the same length, with nothing to be found inside quotes."""
    return QUOTED.sub(lambda quote: "_" * len(quote[0]), text)


def unquoted(text: str) -> str | None:
    return text[1:-1].replace('""', '"') if QUOTED.fullmatch(text) else None


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def phrases(text: str) -> list[Phrase]:
    found, start, mark = [], 0, ""
    for stop in BREAK.finditer(blanked(text) + ","):
        words = text[start : stop.start()]
        if WORD.search(words):
            found.append(Phrase(mark, words.strip(), start, stop.start()))
            mark = ""
        start, mark = stop.end(), mark + stop[0]
    return found


def trimmed(text: str) -> str:
    """Without the punctuation that parted it from its neighbours."""
    text = re.sub(r"[(\[][\s,]*[)\]]", "", text)
    edges = " \t,;:|/\u2013\u2014\u2022\u00b7"
    text = text.lstrip(edges + ")]").removeprefix("- ").rstrip(edges + "([-")
    return text + ")" * (text.count("(") > text.count(")"))


def forms(word: str) -> Iterator[str]:
    """A plain word, and whatever it may be the plural of."""
    yield word
    for plural, single in ENDINGS:
        if word.endswith(plural) and len(word) > len(plural) + 1:
            yield word.removesuffix(plural) + single


def singular(label: str) -> str:
    """Such as "Chasseur à pied" or "Man-at-arms". Only a plain plural is changed."""
    head = re.split(r"(?i)[ -](?:of|on|at|with|in|de|du|[aà])[ -]| ?[(,]", label)[0]
    one = re.sub(r"(?i)(?<=m)e(?=n$)", lambda e: "A" if e[0] == "E" else "a", head)
    if one == head:
        one = re.sub(r"(?i)(?<=[^\W\d]{2}[^\Wsui\d])s$", "", head)
    return one + label[len(head) :]


def is_plural(label: str) -> bool:
    return singular(label) != label


class Lexicon(Generic[T]):
    """Things by each of their names."""

    def __init__(self, known: Mapping[str, T]) -> None:
        self._things = {names.plain(name): thing for name, thing in known.items()}
        self._names = {names.plain(name): name for name in reversed(list(known))}

    def get(self, words: str) -> T | None:
        return self._get(names.plain(words))

    def _get(self, plain: str) -> T | None:
        for form in forms(plain):
            if form in self._things:
                return self._things[form]
        return None

    def scan(self, text: str) -> list[Term[T]]:
        """Names need no commas between them: the longest that fits is taken each time."""
        words = list(WORD.finditer(text))
        plains = [names.plain(word[0].replace("\u00d7", "x")) for word in words]
        terms: list[Term[T]] = []
        place = since = 0
        while place < len(words):
            length, thing = self._longest(plains[place : place + LONGEST_NAME_IN_WORDS])
            if thing is not None:
                count = self._between(text, words[since:place], terms, True)
                said = text[words[place].start() : words[place + length - 1].end()]
                terms.append(Term(said, thing, count))
                since = place + length
            place += length
        self._between(text, words[since:], terms, False)
        return terms

    def _longest(self, plains: list[str]) -> tuple[int, T | None]:
        for length in range(len(plains), 0, -1):
            thing = self._get("".join(plains[:length]))
            if thing is not None:
                return length, thing
        return 1, None

    def _between(
        self, text: str, words: list[re.Match[str]], terms: list[Term[T]], more: bool
    ) -> int:
        """Adds the unknown words among these, and gives the count of the thing that follows."""
        count = 1
        times = re.match(r"(?i)[x\u00d7] ?([1-9])\b", " ".join(word[0] for word in words[:2]))
        if times and terms:
            terms[-1].count, words = int(times[1]), words[len(times[0].split()) :]
        while words and more:
            last = words[-1][0].lower()
            if last in COUNTS or re.fullmatch(r"[1-9][x\u00d7]?", last):
                count *= COUNTS[last] if last in COUNTS else int(last[0])
            elif last not in FILLERS:
                break
            words = words[:-1]
        while words and words[0][0].lower() in (*FILLERS, "a", "an"):
            words = words[1:]
        if words:
            start = len(text[: words[0].start()].rstrip(CLINGING))
            end = len(text) - len(text[words[-1].end() :].lstrip(CLINGING))
            terms.append(Term(text[start:end], None))
        return min(count, 20)

    def like(self, words: str, likeness: float = 0.75) -> list[str]:
        """The names that these words may be a misspelling of, the likeliest first."""
        near = difflib.get_close_matches(names.plain(words)[:60], self._names, 3, likeness)
        return [self._names[each] for each in near]
