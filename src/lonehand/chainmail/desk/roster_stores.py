"""One entry of a list: a name, a troop type and a kit."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from lonehand.chainmail.armory import Armory
from lonehand.chainmail.arms import Arm, Armor
from lonehand.chainmail.desk.roster_kits import KitStore
from lonehand.chainmail.desk.roster_riders import BY_THEIR_ARMS, MARKS, lifted, marks_in
from lonehand.chainmail.kit import is_shield
from lonehand.chainmail.kit_text import (
    BERSERK,
    BY_ARMOR,
    MOUNTED,
    OTHERWISE,
    troop_for,
    wanted_items,
    write_kit,
)
from lonehand.chainmail.troops import Troop
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.phrases import Lexicon, Phrase, phrases, trimmed
from lonehand.core.quartermaster import KIND, WEAPONS, Description, Doubt, Gist, Swap
from lonehand.core.ranks import has_a_rank

ARMOR, BEARING = "armor", "bearing"
SAME = {"infantry": "foot", "infantryman": "foot", "footsoldier": "foot", "bowman": "archer"}
SHORT = {"hvy|hv": "Heavy", "med": "Medium", "lt|lgt": "Light", "armd|arm": "Armored"}
ARMED_WITH = Lexicon({kind: arm for kind, (_, arm) in BY_THEIR_ARMS.items()})


class ArenaStores:
    def __init__(self, tables: dict[str, Any]) -> None:
        self.book = book = Armory(tables)
        self.fewest, self.most = tables["numbers"]["fewest_men"], tables["numbers"]["most_men"]
        self.kits = KitStore(book)
        self.items = self.kits.items
        others = {
            name.removesuffix(ours) + theirs: troop
            for theirs, ours in SAME.items()
            for name, troop in book.troops.items()
            if name.endswith(ours)
        }
        others |= {kind: book.troop(troop) for kind, (troop, _) in BY_THEIR_ARMS.items()}
        self.troops = Lexicon(others | book.troops)

    def labelled(self, text: str) -> str:
        for short, full in SHORT.items():
            text = re.sub(rf"(?i)\b(?:{short})\.? ?(?=foot|inf|cross|horse|cav)", f"{full} ", text)
        text = re.sub(r"(?i)\bcav\b\.?", "cavalry", text)
        return re.sub(r"(?i)\b2\W{0,3}(?:handed|hand|h)\b(?! ?axe)", "two-handed", text)

    def gist(self, text: str) -> Gist:
        keys, bare = set(), True
        for phrase in phrases(text):
            words = phrase.text
            if kind := self._kind_in(words):
                keys.add(KIND)
                words = words.replace(kind, "", 1)
            for term in self.items.scan(words):
                bare = bare and term.thing is not None
                if isinstance(term.thing, Arm):
                    keys.add("shield" if is_shield(term.thing) else WEAPONS)
                elif isinstance(term.thing, Armor):
                    keys.add(ARMOR)
                elif term.thing in MARKS.values():
                    keys.add(BEARING)
        return Gist(keys, bare)

    def _kind_in(self, words: str) -> str:
        return next((term.words for term in self.troops.scan(words) if term.thing), "")

    def is_nearly_a_man(self, text: str) -> bool:
        return bool(self.troops.like(text, 0.8))

    def read(self, text: str, name: str, title: str) -> Description:
        try:
            return self._read(text, name)
        except Doubt:
            raise
        except BadInput as error:
            raise Doubt(error.cause) from None

    def _read(self, text: str, name: str) -> Description:
        text, marks = lifted(text)
        parts = phrases(text)
        kinds = [part for part in parts if self._kind_in(part.text)]
        if not kinds:
            return self._by_his_kit(text, name, marks)
        part = next((each for each in kinds if self.troops.get(each.text)), kinds[0])
        if len(kinds) > 1 and self.troops.get(kinds[1].text) and kinds[1].mark != ",":
            part = kinds[1]
        kind = self._kind_in(part.text)
        place = text.index(kind, part.start)
        before, after = text[:place], text[place + len(kind) :]
        troop = self.troops.get(kind)
        assert troop is not None
        self._check_longer_type(text[part.start : place + len(kind)].strip(), troop)
        if number := re.match(r" #?\d+(?=\s*(?:$|[^\w\s]))", after):
            kind, after = kind + number[0], after[number.end() :]
        elif text[part.start : place].strip() and not self.gist(text[part.start : place]).bare:
            before = re.sub(r"(?i)\b(the|an?|is an?) $", "", before)
            if before == text[:place]:  # Such as "English longbowmen".
                before, kind = text[: part.start], text[part.start : place + len(kind)].strip()
        called, kit = self._parted(before, after, named=bool(name))
        called, more = lifted(called)
        marks += more + marks_in(kind) + ([] if name else marks_in(called))
        return self._described(name or trimmed(called), kind, troop, ", ".join([kit, *marks]))

    def _by_his_kit(self, text: str, name: str, marks: list[str]) -> Description:
        """With no troop type, he is given the one that suits his kit, and the player is told."""
        text = re.sub(
            r"(?i)(?<=\w) (?:armed with|with|w/|in|has|wears|carries) ", ", ", text, count=1
        )
        text, more = lifted(text)
        parts, marks = phrases(text), marks + more
        for part in parts[:1] if name else parts[1:2]:  # It stands where a troop type would.
            if self.gist(part.text) == Gist({BEARING}, False) and marks_in(part.text):
                rest = text[: part.start] + text[part.end :]
                return self._by_his_kit(rest, name, marks + marks_in(part.text))
        self._check_spelling(parts)
        start = next((part.start for part in parts if self.gist(part.text).all_known), len(text))
        armed = WEAPONS in self.gist(text[start:]).keys
        if not name and len(parts) > 1:
            start = min(start, parts[1].start)  # Only the first phrase names him: the rest is kit.
        called, label = name or trimmed(text[:start]), marks[0] if marks else ""
        marks += [] if name else marks_in(called)
        first = parts[0].text if parts else label
        form = "{1}, {0}" if self.gist(first).bare else "{0}: {1}"
        troops = list(dict.fromkeys(self.book.troops.values()))
        swaps = {troop: Swap(troop.name, first, form.format(first, troop.name)) for troop in troops}
        said = wanted_items(self.book, self.items, ", ".join(marks)).words
        if not (armed or said & {MOUNTED, BERSERK}):
            who = "he" if self.gist(first).bare else f'"{names.clipped(first)}"'
            raise Doubt(f"which troop type is {who}? It sets his move.", list(swaps.values()))
        kit = ", ".join([text if name else text[start:], *marks])
        troop = troop_for(self.book, self.kits.issue(self.book.troop(OTHERWISE), kit).kit)
        man = self._described(called, "" if called else label or troop.name, troop, kit)
        man.warnings.append(
            f"no troop type is given. By his kit he is taken as {troop.name}, which sets his move [R17: ours]."
        )
        man.swaps = [
            swap
            for other, swap in swaps.items()
            if (other.horse if troop.horse else other.name in (OTHERWISE, *BY_ARMOR.values()))
        ]
        return man

    def _check_longer_type(self, words: str, troop: Troop) -> None:
        """A "haevy crossbowman" is no crossbowman called Haevy."""
        like = [] if self.troops.get(words) else self.troops.like(words, 0.85)
        if like and (other := self.troops.get(like[0])) and other is not troop:
            swaps = [Swap(each.name, words, each.name) for each in (other, troop)]
            raise Doubt(f'is "{words}" {other.name} or {troop.name}?', swaps)

    def _parted(self, before: str, after: str, named: bool) -> tuple[str, str]:
        """His name and his kit. Either may stand on either side of his troop type."""
        for number, phrase in enumerate(phrases(before)):
            gist = self.gist(phrase.text)
            if (
                gist.bare
                and gist.keys - {KIND, BEARING}
                and (number or named or not phrases(after))
            ):
                return trimmed(before[: phrase.start]), f"{before[phrase.start :]}, {after}"
        if named or trimmed(before):
            return trimmed(before), after
        parts = phrases(after)
        if parts and self._can_name(parts[0], parts[1:]):
            return parts[0].text, after[parts[0].end :]
        return "", after

    def _can_name(self, phrase: Phrase, rest: list[Phrase]) -> bool:
        gist = self.gist(phrase.text)
        set_apart = bool(rest) and rest[0].mark != "," and phrase.text[0].isupper()
        strange = not gist.bare and not gist.keys and not self.items.like(phrase.text, 0.7)
        return strange and (set_apart or has_a_rank(phrase.text))

    def _described(self, name: str, kind: str, troop: Troop, text: str) -> Description:
        implied = next((term.thing for term in ARMED_WITH.scan(kind) if term.thing), "")
        issued = self.kits.issue(troop, text, implied)
        troop, kit, horse = issued.troop, issued.kit, issued.kit.bearing.horse
        facts = {
            "troop": troop.name,
            "kit": write_kit(kit, troop),
            "armor": kit.armor.name,
            "shield": kit.shield is not None,
            "weapons": [arm.name for arm in kit.arms if not is_shield(arm)],
            "horse": None if horse is None else horse.described(),
            "leader": kit.bearing.leader,
            "berserker": kit.bearing.berserker,
        }
        profile = f"{troop.name}, {facts['kit']}"
        return Description(name, kind, profile, facts, None, issued.source, issued.warnings)

    def _check_spelling(self, parts: list[Phrase]) -> None:
        for part in parts[:3]:
            like = [] if self.gist(part.text).bare else self.troops.like(part.text, 0.8)
            if near := [troop.name for name in like if (troop := self.troops.get(name))]:
                question = f'"{part.text}" is no troop type. Is it {near[0]}?'
                raise Doubt(question, [Swap(n, part.text, n) for n in dict.fromkeys(near)])

    def objections(self, men: Sequence[Mapping[str, Any]], points: int | None) -> list[str]:
        """A list with a leader or a rider is taken to be for a side, which may be of any size."""
        if self.fewest <= len(men) <= self.most or any(m["leader"] or m["horse"] for m in men):
            return []
        return [f"the arena is meant for {self.fewest} to {self.most} men, not {len(men)} [10.1]."]
