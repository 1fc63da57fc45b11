"""A list's weapons and special rules. One that is unknown stays; one that is misspelt is asked about."""

import re

from lonehand.core import names
from lonehand.core.phrases import Lexicon, Term, blanked, phrases, quoted, unquoted
from lonehand.core.quartermaster import WEAPONS, Doubt, Swap
from lonehand.shako.profile_text import NOTHING, Card
from lonehand.shako.rulebook import Rulebook

HEADINGS = (
    "weapon", "arms", "equipment", "special rule", "special", "rule", "trait", "abilities", "SR"
)  # fmt: skip
SPECIAL = "special"
OTHER_WORDS = {
    "musket": "Brown Bess, Brown Bess musket, Charleville, Charleville musket, mousquet, fusil, "
    "moschetto, fucile, Muskete, mosquete",
    "rifle": "Baker rifle, Büchse",
    "carbine": "carabine, carabina, Karabiner, mousqueton",
    "pistol": "pistolet, pistola, Pistole",
    "sword": "épée, sciabola, spada, Säbel, Degen, espada, sable",
    "axe": "hache, ascia, Axt, hacha",
    "lance": "lancia, Lanze, lanza",
    "bayonet": "baïonnette, baionetta, Bajonett, bayoneta",
}


class Gear:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self._real = Lexicon({name: name for name in [*book.weapons, *book.special]})
        known = [*HEADINGS, *NOTHING, "n/a", "nil", *book.weapons, *book.special]
        others = {word: name for name, words in OTHER_WORDS.items() for word in words.split(", ")}
        self.lexicon = Lexicon(others | {name: name for name in known})

    def keys(self, terms: list[Term[str]]) -> set[str]:
        things = {term.thing for term in terms}
        return {
            key
            for key, known in ((WEAPONS, self.book.weapons), (SPECIAL, self.book.special))
            if things & known.keys()
        }

    def knows(self, text: str) -> bool:
        terms = self.lexicon.scan(text)
        return bool(terms) and all(term.thing for term in terms)

    def is_like(self, text: str) -> bool:
        return bool(self._real.like(text))

    def give(self, card: Card, text: str) -> None:
        for phrase in phrases(text):
            if rule := unquoted(phrase.text):
                card.keep(self.book, rule.replace(";", ","))
            elif self.knows(phrase.text):
                self._give(card, phrase.text)
            else:
                for part in re.split(r"(?i)[/+&]|\. |\band\b", phrase.text):
                    self._give(card, part.strip(" ."))

    def take_away(self, card: Card, text: str) -> None:
        """What a ready-made man is said to be without: "no pistol"."""
        for term in self.lexicon.scan(blanked(text)):
            if term.thing and not term.count:
                weapon, rule = self.book.weapons.get(term.thing), self.book.special.get(term.thing)
                card.weapons = [each for each in card.weapons if each is not weapon]
                card.special = [each for each in card.special if each != rule]

    def _give(self, card: Card, words: str) -> None:
        terms = self.lexicon.scan(words)
        if all(term.thing for term in terms):
            for term in terms:
                card.add(self.book, term.thing or "", term.count)
            return
        if not re.search(r"[^\W\d]{2}", words):
            raise Doubt(f'what is "{words}"?', [Swap("Leave it out", words, "")])
        strange = [term.words for term in terms if term.thing is None]
        swaps = [
            Swap(name, old, name)
            for old in dict.fromkeys([words, *strange, *" ".join(strange).split()[:4]])
            for name in self._real.like(old, 0.8 if old not in (words, *strange) else 0.75)
        ]
        if swaps or self.keys(terms):
            raise self._doubt(words, terms, swaps)
        card.keep(self.book, names.clipped(strange[0] if len(strange) == 1 else words))

    def _doubt(self, words: str, terms: list[Term[str]], swaps: list[Swap]) -> Doubt:
        if self.keys(terms):
            known = ", ".join(term.words for term in terms if term.thing)
            apart = ", ".join(term.words if term.thing else quoted(term.words) for term in terms)
            swaps = [*swaps, Swap(known, words, known), Swap(apart, words, apart)]
        swaps = list({swap.label.lower(): swap for swap in reversed(swaps)}.values())[::-1]
        return Doubt(
            f'"{names.clipped(words)}" is no weapon or special rule. Is it {swaps[0].label}?',
            [*swaps, Swap("Keep it as a rule, not enforced", words, quoted(names.clipped(words)))],
        )
