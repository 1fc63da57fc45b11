"""A man's order as it is typed, and as a save holds it."""

import re
from typing import Final

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.field import (
    ADVANCE,
    CHARGE,
    DISMOUNT,
    FETCH,
    FULL_MOVE,
    GATE,
    GO,
    MOUNT,
    SEEK,
    SPLIT,
    TOWARD,
    Gate,
    Order,
)
from lonehand.chainmail.kit_text import write_arms
from lonehand.chainmail.men import Heap, Man, fate_of
from lonehand.core import names
from lonehand.core.errors import Refused

NUMBER: Final = r"-?[0-9]{1,6}(?:\.[0-9]{1,30})?(?:e-[0-9]{1,3})?"
ORDER: Final = (
    rf"(charge|advance|go|toward|gate|fetch|mount|stand)s?\b(?: (?:on|to)(?![^\W\d]))?(.*?)(?: by ({NUMBER})\"?)?"
    r"(?:,? (?:and )?face (.+?))?(,? (?:and )?shoot)?(?:,? (?:and )?(dismount|split))?"
)
KINDS: Final = "charge, advance, go, toward, gate, fetch, mount, dismount, stand, shoot or split"


def write_order(answer: Order) -> str:
    text = MOUNT if answer.then == MOUNT else answer.kind
    text += "".join([f" #{foe.id}" for foe in answer.preferred or []])
    if answer.foe is not None:
        text += f" #{answer.foe.id}"
    if answer.heap is not None:
        text += f" {answer.heap.id + 1}"
    if answer.gate is not None:
        text += f" {answer.gate.id + 1}"
    if answer.kind in (GO, TOWARD):
        text += f" {answer.place[0]!r} {answer.place[1]!r}"
    if answer.most != FULL_MOVE:
        text += f" by {answer.most!r}"
    if answer.face is not None:
        text += f" face #{answer.face.id}"
    text += " shoot" if answer.shoots else ""
    return text + (f" {answer.then}" if answer.then in (DISMOUNT, SPLIT) else "")


class OrderReader:
    """It finds what the words name. Whether the order is allowed is for the question to say."""

    def __init__(self, arena: Arena, man: Man) -> None:
        self.arena = arena
        self.man = man

    def read(self, text: str) -> Order:
        words = text.split()
        if words[:1] == [SEEK] and self.arena.book.standing_orders:
            seek = Order(self.man, SEEK)
            seek.preferred = [self._foe(word) for word in dict.fromkeys(words[1:])]
            return seek
        if re.match(r"\s*shoot\b", text, flags=re.IGNORECASE):
            text = "stand shoot"  # He picks his target in the missile step.
        if text.strip().lower() in (DISMOUNT, SPLIT):
            text = f"stand {text}"
        parts = re.fullmatch(ORDER, " ".join(text.split()), flags=re.IGNORECASE)
        if parts is None:
            raise Refused(f"an order begins with {KINDS}.")
        kind = parts[1].lower()
        order = Order(self.man, FETCH if kind == MOUNT else kind)
        order.then = MOUNT if kind == MOUNT else (parts[6] or "").lower()
        self._read_goal(order, parts[2].strip())
        if parts[3]:
            order.most = float(parts[3])
            if order.kind != ADVANCE or order.most <= 0.0:
                raise Refused('only an advance takes "by", with a distance above 0.')
        order.face = self._foe(parts[4]) if parts[4] else None
        order.shoots = bool(parts[5])
        return order

    def _read_goal(self, order: Order, goal: str) -> None:
        if order.kind in (CHARGE, ADVANCE):
            order.foe = self._foe(goal)
        elif order.kind == GATE:
            order.gate = self._gate(goal)
        elif order.then == MOUNT:
            order.heap = self._horse(goal)
        elif order.kind == FETCH:
            heaps = {str(heap.id + 1): heap for heap in arms_for(self.arena, self.man)}
            if goal not in heaps:
                lying = [f"{number} ({write_arms(heap.arms)})" for number, heap in heaps.items()]
                raise Refused(
                    f"he can fetch heap {' or '.join(lying)}."
                    if lying
                    else "no arms lie where he can get to them."
                )
            order.heap = heaps[goal]
        elif order.kind in (GO, TOWARD):
            place = re.fullmatch(f"({NUMBER})[ ,]+({NUMBER})", goal)
            if place is None:
                raise Refused(
                    f'"{order.kind}" takes two numbers: inches from the left edge, and from the top.'
                )
            order.place = (float(place[1]), float(place[2]))
        elif goal:
            raise Refused('"stand" may be followed only by "face NAME" and "shoot".')

    def _gate(self, text: str) -> Gate:
        shut = self.arena.shut_gates()
        if not shut:
            raise Refused("no gate is shut.")
        for gate in shut:
            if text == str(gate.id + 1) or (not text and len(shut) == 1):
                return gate
        return names.begun(text, {gate.name: gate for gate in shut}, "gate that is shut")

    def _horse(self, text: str) -> Heap:
        heaps = horses_for(self.arena, self.man)
        for heap in heaps:
            if text in ("", str(heap.id + 1)):
                return heap
        numbers = " or ".join([str(heap.id + 1) for heap in heaps])
        raise Refused(f"he can mount horse {numbers}." if heaps else "no horse stands free.")

    def _foe(self, text: str) -> Man:
        foes = self.arena.foes_of(self.man)
        for foe in foes:
            if text == f"#{foe.id}":
                return foe
        for man in self.arena.men:
            if man not in foes and names.plain(man.name) == names.plain(text):
                what = "the man who is moving" if man is self.man else "on his side"
                raise Refused(f"{man.name} {'is ' + what if man.alive else fate_of(man)}.")
        return names.begun(text, {foe.name: foe for foe in foes}, "enemy")


def arms_for(arena: Arena, man: Man) -> list[Heap]:
    """The heaps of arms that he can get to, nearest first."""
    return arena.field.heaps_by_distance(man, arena.heaps_of_arms())


def horses_for(arena: Arena, man: Man) -> list[Heap]:
    """The same, for horses that have been left standing."""
    return arena.field.heaps_by_distance(man, [h for h in arena.heaps if h.horse is not None])
