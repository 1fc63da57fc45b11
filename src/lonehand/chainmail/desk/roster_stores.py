"""One entry of an arena list: a name, a troop type and a kit."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from lonehand.chainmail.armory import Armory
from lonehand.chainmail.arms import Arm, Armor
from lonehand.chainmail.bearing import bearing_of
from lonehand.chainmail.kit import Kit, is_shield, left_over, packed
from lonehand.chainmail.kit_text import (
    BY_ARMOR,
    OTHERWISE,
    Item,
    check_room,
    declines_a_weapon,
    items_of,
    kit_of,
    troop_for,
    wanted_items,
    write_arms,
    write_kit,
)
from lonehand.chainmail.troops import Troop
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.phrases import Lexicon, Phrase, phrases, trimmed
from lonehand.core.quartermaster import KIND, WEAPONS, Description, Doubt, Gist, Swap
from lonehand.core.ranks import has_a_rank

ARMOR = "armor"
HEADINGS = ("weapon", "arms", "armor", "kit", "equipment", "carries", "wears", "full", "suit")
SAME = {"infantry": "foot", "infantryman": "foot", "footsoldier": "foot", "bowman": "archer"}
SHORT = {"hvy|hv": "Heavy", "lt|lgt": "Light", "armd|arm": "Armored"}
OTHER_WORDS = {
    "sword": "épée, spada, Schwert, espada, short sword, long sword, broadsword",
    "two-handed sword": "Zweihänder, claymore",
    "dagger": "dague, pugnale, Dolch, daga",
    "mace": "masse d'armes, mazza, Streitkolben, maza",
    "halberd": "hallebarde, alabarda, Hellebarde",
    "pike": "pique, picca, pica",
    "shield": "bouclier, scudo, Schild, escudo",
    "leather": "cuir, cuoio, Leder, cuero",
    "chain": "cotte de mailles, cotta di maglia, Kettenhemd, cota de malla, hauberk",
}


class ArenaStores:
    def __init__(self, tables: dict[str, Any]) -> None:
        self.book = book = Armory(tables)
        self.fewest, self.most = tables["numbers"]["fewest_men"], tables["numbers"]["most_men"]
        items = items_of(book)
        translated = {
            word: items[names.plain(name)]
            for name, words in OTHER_WORDS.items()
            for word in words.split(", ")
        }
        self.items = Lexicon[Item]({word: word for word in HEADINGS} | translated | items)
        others = {
            name.removesuffix(ours) + theirs: troop
            for theirs, ours in SAME.items()
            for name, troop in book.troops.items()
            if name.endswith(ours)
        }
        self.troops = Lexicon(others | book.troops)

    def labelled(self, text: str) -> str:
        for short, full in SHORT.items():
            text = re.sub(rf"(?i)\b(?:{short})\.? ?(?=foot|inf|cross)", f"{full} ", text)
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
        parts = phrases(text)
        kinds = [part for part in parts if self._kind_in(part.text)]
        if not kinds:
            return self._by_his_kit(text, name)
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
        return self._described(name or called, kind, troop, kit)

    def _by_his_kit(self, text: str, name: str) -> Description:
        """With no troop type, he is given the one that suits his kit, and the player is told."""
        text = re.sub(
            r"(?i)(?<=\w) (?:armed with|with|w/|in|has|wears|carries) ", ", ", text, count=1
        )
        parts = phrases(text)
        self._check_spelling(parts)
        start = next((part.start for part in parts if self.gist(part.text).all_known), None)
        first = parts[0].text if parts else ""
        form = "{1}, {0}" if self.gist(first).bare else "{0}: {1}"
        troops = dict.fromkeys(troop.name for troop in self.book.troops.values())
        swaps = [Swap(troop, first, form.format(first, troop)) for troop in troops]
        if start is None or WEAPONS not in self.gist(text[start:]).keys:
            who = "he" if self.gist(first).bare else f'"{names.clipped(first)}"'
            raise Doubt(f"which troop type is {who}? It sets his move.", swaps)
        if not name and len(parts) > 1 and parts[1].start < start:
            start = parts[1].start  # Only the first phrase names him: the rest must be kit.
        kit = text if name else text[start:]
        troop = troop_for(self.book, self._kit(self.book.troop(OTHERWISE), kit)[0])
        called = name or trimmed(text[:start])
        man = self._described(called, "" if called else troop.name, troop, kit)
        man.warnings.append(
            f"no troop type is given. By his kit he is taken as {troop.name}, which sets his move [R17: ours]."
        )
        man.swaps = [swap for swap in swaps if swap.label in (OTHERWISE, *BY_ARMOR.values())]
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
            if gist.bare and gist.keys - {KIND} and (number or named or not phrases(after)):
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
        kit, source, warnings = self._kit(troop, text)
        facts = {
            "troop": troop.name,
            "kit": write_kit(kit, troop),
            "armor": kit.armor.name,
            "shield": kit.shield is not None,
            "weapons": [arm.name for arm in kit.arms if not is_shield(arm)],
        }
        profile = f"{troop.name}, {facts['kit']}"
        return Description(name, kind, profile, facts, None, source, warnings)

    def _kit(self, troop: Troop, text: str) -> tuple[Kit, str, list[str]]:
        wanted = wanted_items(self.book, self.items, text)
        armor, arms = wanted.armor, wanted.arms
        source, warnings = "", []
        if all(map(is_shield, arms)) and not declines_a_weapon(text):
            source = f"the usual {'arms' if armor or arms else 'kit'} of his type"
            usual = troop.arms[0] if armor or arms else f"{troop.arms[0]}, {troop.armor[0]}"
            more = wanted_items(self.book, self.items, usual)
            armor, arms = armor or more.armor, more.arms + arms
        carried = packed(bearing_of(self.book.armors[0], self.book.horses[0]), arms).arms
        for arm in dict.fromkeys(left_over(arms, carried)):
            try:
                check_room(carried, arm)
            except BadInput as error:
                why = error.cause.partition(" Leave out")[0]
                warnings.append(f"{why} He goes without the {arm.name}.")
        kit = kit_of(self.book, replace(wanted, armor=armor, arms=carried), text, troop)
        if added := left_over(kit.arms, carried):
            source = f"a missile man carries a {write_arms(added)}"
        return kit, source, warnings

    def _check_spelling(self, parts: list[Phrase]) -> None:
        for part in parts[:3]:
            like = [] if self.gist(part.text).bare else self.troops.like(part.text, 0.8)
            if near := [troop.name for name in like if (troop := self.troops.get(name))]:
                question = f'"{part.text}" is no troop type. Is it {near[0]}?'
                raise Doubt(question, [Swap(n, part.text, n) for n in dict.fromkeys(near)])

    def objections(self, men: Sequence[Mapping[str, Any]], points: int | None) -> list[str]:
        if self.fewest <= len(men) <= self.most:
            return []
        return [f"the arena is meant for {self.fewest} to {self.most} men, not {len(men)} [10.1]."]
