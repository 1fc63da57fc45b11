"""One entry of a squad list: which words are the man's name, and which his profile."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.phrases import Phrase, blanked, is_plural, phrases, quoted, trimmed, unquoted
from lonehand.core.quartermaster import KIND, WEAPONS, Description, Doubt, Gist, Swap
from lonehand.core.ranks import has_a_rank
from lonehand.shako.desk.roster_gear import Gear
from lonehand.shako.desk.roster_ready import ReadyMade
from lonehand.shako.profile_text import NUMBERS, Card, read_card, take_numbers, write_profile
from lonehand.shako.rulebook import Rulebook

STATISTICS = {"quality": "Q", "combat": "C"}
STATISTIC = re.compile("|".join(NUMBERS[key] for key in STATISTICS), re.IGNORECASE)
GAP = r"[\s,;/|]{1,9}"
WITH_A_PLUS = re.compile(rf"(?<![\w+])(\d)\+(?![\w+])(?:{GAP}(\d)(?![\w+.]))?")
SIDE_BY_SIDE = re.compile(rf"(?<=[\s,;(|])([2-6]){GAP}(\d)(?![\w+.])(?!{GAP}\d\b)")
STANDARD_POINTS = 400


class SquadStores:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.gear = Gear(book)
        self.ready = ReadyMade(book)

    def labelled(self, text: str) -> str:
        for key, letter in STATISTICS.items():
            for found in reversed(list(re.finditer(NUMBERS[key], blanked(text), re.IGNORECASE))):
                text = f"{text[: found.start()]} {letter}{found[1]} {text[found.end() :]}"
        blank = blanked(text)
        bare = WITH_A_PLUS.search(blank) or SIDE_BY_SIDE.search(blank)
        if bare and not re.search(r"\bQ\d", blank):
            combat = f"C{bare[2]} " if bare[2] else ""
            text = f"{text[: bare.start()]} Q{bare[1]} {combat}{text[bare.end() :]}"
        return text.strip()

    def gist(self, text: str) -> Gist:
        keys = {key for key in STATISTICS if re.search(NUMBERS[key], blanked(text), re.IGNORECASE)}
        bare = True
        for phrase in phrases(STATISTIC.sub(",", text)):
            terms = self.gear.lexicon.scan(phrase.text)
            keys |= self.gear.keys(terms)
            bare = bare and all(term.thing for term in terms)
            if self._kind_in(phrase.text):
                keys.add(KIND)
        return Gist(keys, bare)

    def is_nearly_a_man(self, text: str) -> bool:
        return bool(self.ready.misspelt(text))

    def read(self, text: str, name: str, title: str) -> Description:
        if len(STATISTIC.findall(blanked(text))) > len(STATISTICS):
            raise Doubt("it has more than one Quality or Combat. Give each kind of man a line.")
        try:
            card, rest = take_numbers(text)
            first = STATISTIC.search(blanked(text))
            if first and STATISTICS.keys() <= card.numbers.keys():
                return self._in_full(card, rest[: first.start()], rest[first.end() :], name, title)
            return self._ready_made(card, rest, name, title)
        except Doubt:
            raise
        except BadInput as error:
            raise Doubt(error.cause) from None

    def _in_full(self, card: Card, head: str, tail: str, name: str, title: str) -> Description:
        """He has his own Quality and Combat, so what comes before them only names him."""
        label, gear = self._parted(head, tail)
        after = phrases(tail)
        if not label and not name and after and self._can_name(after[0].text):
            label, tail = after[0].text, tail[after[0].end :]
        self.gear.give(card, f"{gear}, {tail}")
        called = label or name
        source = ""
        if not phrases(gear + tail) and len(self.ready.called(called)) > 0:
            ready = self.ready.chosen(called, title)
            card = card.over(read_card(self.book, self.ready.profiles[ready]))
            card.numbers.pop("points", None)
            source = f"weapons and rules from the built-in {ready}"
        man = self._described(card, name or label, "", source)
        rule = self.book.special.get(self.gear.lexicon.get(called) or "")
        if rule and rule not in card.special:
            man.warnings.append(f'"{called}" is only his name. Add {rule}, if he has that rule.')
        return man

    def _parted(self, head: str, tail: str) -> tuple[str, str]:
        """His name, and any gear that follows it."""
        armed = WEAPONS in self.gist(tail).keys
        for number, phrase in enumerate(phrases(head)):
            if self.gear.knows(phrase.text):
                if number:
                    return trimmed(head[: phrase.start]), head[phrase.start :]
                if not armed and self.gist(phrase.text).keys == {WEAPONS}:
                    return phrase.text, head
            joint = re.search(r"(?i) (?:armed with|with|w/)", phrase.text)
            if joint and not armed and self.gist(phrase.text[joint.end() :]).keys:
                place = head.index(phrase.text, phrase.start) + joint.start()
                return trimmed(head[:place]), head[place:]
        return trimmed(head), ""

    def _can_name(self, words: str) -> bool:
        return not (self.gist(words).keys - {KIND} or self.gear.is_like(words) or unquoted(words))

    def _kind_in(self, words: str) -> str:
        """The longest start that is a ready-made profile, if only gear follows it."""
        ends = [word.end() for word in re.finditer(r"\S+", words)][:7]
        for end in reversed(ends):
            rest = words[end:]
            if self.ready.called(words[:end]) and (
                not rest or re.match(r"(?i) (with|w/|armed|\+)", rest) or self.gear.knows(rest)
            ):
                return words[:end]
        return ""

    def _ready_made(self, card: Card, text: str, name: str, title: str) -> Description:
        parts = phrases(text)
        kinds = [part for part in parts if self._kind_in(part.text)]
        kinds = kinds[:1] + [part for part in kinds[1:] if not self.gear.knows(part.text)]
        if not kinds:
            raise self._unknown(card, parts, title)
        if len(kinds) > 2 or (len(kinds) == 2 and kinds[1].mark == ","):
            raise Doubt("it names several built-in profiles. Give each a number, or its own line.")
        part, kind = kinds[-1], self._kind_in(kinds[-1].text)
        before, after = trimmed(text[: part.start]), text[part.end :]
        if before and self.gist(before).bare and KIND not in self.gist(before).keys:
            before, after = "", f",{before},{after}"
        if not name and not before:
            before, after = self._named_after(kind, after)
        ready = self.ready.chosen(kind, title)
        changes = f"{part.text[len(kind) :]}, {after}"
        self.gear.give(card, changes)
        card = card.over(read_card(self.book, self.ready.profiles[ready]))
        self.gear.take_away(card, changes)
        return self._described(card, name or before, kind, f"statistics from the built-in {ready}")

    def _named_after(self, kind: str, after: str) -> tuple[str, str]:
        """Such as "Line NCO (Sgt Nash)". Gives the names, and what is left."""
        parts = phrases(after)
        count = next((n for n, p in enumerate(parts) if not self._can_name(p.text)), len(parts))
        if not count:
            return "", after
        first, end = parts[0], parts[count - 1].end
        words = trimmed(after[:end]).strip("()[]- ")
        listed_on = not first.mark.strip(",")
        several = is_plural(kind) and re.search(r",| and |&", words)
        if has_a_rank(first.text) or (several and not listed_on):
            return words, after[end:]
        if listed_on:
            return "", after
        raise Doubt(
            f'is "{names.clipped(words)}" a name or a special rule?',
            [Swap("A name", words, f"named {words}"), Swap("A special rule", words, quoted(words))],
        )

    def _unknown(self, card: Card, parts: list[Phrase], title: str) -> Doubt:
        for key, letter in STATISTICS.items():
            if card.numbers and key not in card.numbers:
                return Doubt(f'his {key.capitalize()} is missing. Write it as in "{letter}3".')
        for part in parts[:4]:
            if near := self.ready.misspelt(part.text):
                question = f'"{part.text}" is no built-in profile. Is it {near[0]}?'
                return Doubt(question, [Swap(name, part.text, name) for name in near])
        label = parts[0].text if parts else ""
        usual = "officer NCO" if has_a_rank(label) else "infantry"
        akin = self.ready.akin(label, title) or self.ready.akin(usual, title)
        return Doubt(
            f'"{names.clipped(label)}" is no built-in profile. Add his statistics, as in '
            '"Q4 C2 musket", or choose a profile.',
            [Swap(f"As {name}", label, f"{label}: {name}") for name in akin],
        )

    def _described(self, card: Card, name: str, kind: str, source: str) -> Description:
        points = card.numbers.pop("points", None)
        profile = card.profile(self.book)
        facts = {
            "quality": profile.quality,
            "combat": profile.combat,
            "weapons": [weapon.name for weapon in profile.weapons],
            "special": profile.special,
            "unenforced": profile.unenforced,
            "unknown": profile.unknown,
        }
        warnings = [
            f'"{rule}" is no weapon or special rule that Lonehand knows. It stays on the card, '
            "and is not enforced."
            for rule in profile.unknown
        ]
        if profile.unenforced:
            source = "; ".join(
                filter(None, [source, f"not enforced: {', '.join(profile.unenforced)}"])
            )
        return Description(name, kind, write_profile(profile), facts, points, source, warnings)

    def objections(self, men: Sequence[Mapping[str, Any]], points: int | None) -> list[str]:
        leaders = sum("Leader" in man["special"] for man in men)
        found = []
        if not leaders:
            found.append("no Leader, though the book asks for an officer as one [2.5: 1 source].")
        if leaders > 1:
            found.append(
                f"{leaders} Leaders. The sister game allows one; we let them play [2.6: ours]."
            )
        if points is not None and points > STANDARD_POINTS:
            found.append(
                f"{points} points, and a standard squad has {STANDARD_POINTS} [2.4: 2+ sources]."
            )
        return found
