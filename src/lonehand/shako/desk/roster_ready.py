"""The ready-made profiles, as a list may call them: "chasseurs", "line sergeant", "Rifles NCO"."""

import difflib

from lonehand.core import names
from lonehand.core.phrases import WORD, forms
from lonehand.core.quartermaster import Doubt, Swap
from lonehand.core.wording import listed
from lonehand.shako.rulebook import Rulebook

SAME = {
    "nco": "sergeant serjeant sergent sgt corporal caporal cpl",
    "officer": "officier",
    "infantry": "infantryman inf infanterie",
    "line": "ligne",
    "british": "britain english brit",
    "french": "france francais francaise",
    "highlander": "highland",
}
SPELT = {word: proper for proper, words in SAME.items() for word in words.split()}
OTHER_NAMES = {"flagbearer": "ensign", "standardbearer": "ensign", "drummerboy": "drummer"}
UNDERSTOOD = {"line", "able"}
"""A name may leave these out, and its nation."""


class ReadyMade:
    def __init__(self, book: Rulebook) -> None:
        figures = book.tables["profiles"]["figures"]
        self.profiles: dict[str, str] = {name: row["is"] for name, row in figures.items()}
        self._known = {
            names.plain(word) for name in figures for word in WORD.findall(name)
        } | SPELT.keys()
        self._words = {name: self.words_of(name) for name in figures}
        firsts = [names.plain(name.split()[0]) for name in figures if " " in name]
        self.nations = {word for word in firsts if word in SAME or firsts.count(word) > 1}

    def words_of(self, text: str) -> set[str]:
        plains = [names.plain(word) for word in WORD.findall(text)]
        single = [next((f for f in forms(word) if f in self._known), word) for word in plains]
        return {SPELT.get(word, word) for word in single} - {"of", "the", "de"}

    def called(self, text: str) -> list[str]:
        """Those that it may mean. A number after it is the man's own."""
        text = text.rstrip("0123456789# ")
        other = next((OTHER_NAMES[f] for f in forms(names.plain(text)) if f in OTHER_NAMES), text)
        said = self.words_of(other)
        return [
            name
            for name, words in self._words.items()
            if said - self.nations - UNDERSTOOD
            and (said if words & self.nations else said - self.nations) <= words
            and words - said <= UNDERSTOOD | self.nations
        ]

    def chosen(self, text: str, title: str) -> str:
        """Where nations differ, the first in the `title` decides."""
        named = (self.words_of(word) & self.nations for word in WORD.findall(title))
        fitting, nations = self.called(text), next(filter(None, named), set[str]())
        fitting = [name for name in fitting if self._words[name] & nations] or fitting
        exact = [name for name in fitting if names.plain(name) == names.plain(text)]
        if not exact and len({self.profiles[name] for name in fitting}) > 1:
            raise Doubt(
                f'is "{text}" the built-in {listed(fitting, "or")}?',
                [Swap(name, text, name) for name in fitting],
            )
        return (exact or fitting)[0]

    def misspelt(self, text: str) -> list[str]:
        """Those that it would mean, if each of its words were the known one most like it."""
        mended = [
            (difflib.get_close_matches(word, sorted(self._known), 1, 0.78) or [word])[0]
            for word in sorted(self.words_of(text))[:6]
        ]
        return self.called(" ".join(mended))

    def akin(self, text: str, title: str) -> list[str]:
        """Those that share a word with it, the closest first."""
        said, nations = self.words_of(text), self.words_of(f"{text} {title}") & self.nations

        def closeness(name: str) -> tuple[int, int, int]:
            words = self._words[name]
            shared = words & said - self.nations
            return len(shared), len(words & nations), -len(words - UNDERSTOOD - self.nations)

        sharing = [name for name in self.profiles if closeness(name)[0]]
        return sorted(sharing, key=closeness, reverse=True)[:3]
