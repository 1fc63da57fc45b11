"""The question that a man's move puts to him, and which orders answer it (10.3, 10.7)."""

import re
from typing import Final

from mypy_extensions import mypyc_attr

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
    STAND,
    TOWARD,
    Gate,
    Order,
    Way,
)
from lonehand.chainmail.halves import can_split, objection_to_halves
from lonehand.chainmail.kit_text import write_arms
from lonehand.chainmail.men import Heap, Man
from lonehand.chainmail.missiles import can_shoot, must_reload
from lonehand.core import names
from lonehand.core.errors import Refused
from lonehand.core.questions import Question

EDGE_FORWARD: Final = 1.0
"""The short advance of a man who is in no hurry."""
APPROACHES_OFFERED: Final = 3
NUMBER: Final = r"-?[0-9]{1,6}(?:\.[0-9]{1,30})?(?:e-[0-9]{1,3})?"
ORDER: Final = (
    rf"(charge|advance|go|toward|gate|fetch|mount|stand)s?\b(?: (?:on|to)(?![^\W\d]))?(.*?)(?: by ({NUMBER})\"?)?"
    r"(?:,? (?:and )?face (.+?))?(,? (?:and )?shoot)?(?:,? (?:and )?(dismount|split))?"
)
KINDS: Final = "charge, advance, go, toward, gate, fetch, mount, dismount, stand, shoot or split"


@mypyc_attr(free_list_len=1)
class MoveQuestion(Question[Order]):
    """`charges` are the men that he can charge."""

    def __init__(self, arena: Arena, man: Man, charges: list[Way]) -> None:
        super().__init__("move", man.id, man.side)
        self.arena = arena
        self.man = man
        self.charges = charges
        self._nearest: Way | None = None
        self._looked = False

    @property
    def nearest(self) -> Way | None:
        """The nearest that he can get to, unless he can only charge. It is found when first wanted."""
        if not self._looked and (not self.must_charge() or can_shoot(self.man)):
            ways = self.arena.field.approaches(self.man, 1)
            self._nearest = ways[0] if ways else None
        self._looked = True
        return self._nearest

    def objection(self, order: Order) -> str:
        """Why he may not give this order, or nothing if he may."""
        man, field = self.man, self.arena.field
        if (order.then or man.share < 1.0) and (objection := objection_to_halves(order)):
            return objection
        if order.gate is not None and not (man.kit.armed or self.arena.defends_a_castle(man)):
            return "he has no weapon to batter it with (R27)."
        if order.kind == CHARGE:
            if order.shoots or order.face is not None or order.most != FULL_MOVE:
                return "a charge takes his whole turn, and he faces the way that he runs."
            if any(way.foe is order.foe for way in self.charges):
                return ""
            foe = order.foe
            if (
                self.arena.armies
                and man.kit.armed
                and foe is not None
                and field.charge_on(man, foe)
            ):
                return ""
            return field.objection(order, must_close=False) or "he cannot charge that man."
        if order.shoots and not can_shoot(man):
            return "he has nothing loaded to shoot with."
        shoots = order.shoots or order.then == SPLIT
        bound = self.arena.book.must_charge and not shoots and man.share == 1.0
        if bound and self.charges:
            unless = ", unless he shoots" if can_shoot(man) else ""
            return f"he can charge, so he must{unless} (10.3)."
        must_close = bound and man.kit.armed and self.nearest is not None
        reloads = must_reload(man) and field.within_half_move(order)
        excused = reloads or order.gate is not None or order.then != ""
        objection = field.objection(order, must_close and not excused)
        if not objection and shoots and field.shots_after(order) == []:
            return "from there he would have no shot that could kill."
        return objection

    def must_charge(self) -> bool:
        """10.3: unless he shoots."""
        return self.arena.book.must_charge and len(self.charges) > 0

    def options(self) -> list[Order]:
        man = self.man
        if self.arena.memory() is not None:
            return [seeking(man, [])]  # Nothing else can be ordered without measuring.
        orders = [Order(man, CHARGE, way.foe) for way in self.charges]
        if can_shoot(man):
            orders.append(shooting(Order(man, STAND)))
            if self.nearest is not None:
                orders.append(shooting(Order(man, ADVANCE, self.nearest.foe, man.troop.move / 2)))
        if can_split(man):
            orders.append(and_then(Order(man, STAND), SPLIT))
            if self.nearest is not None:
                orders.append(and_then(Order(man, ADVANCE, self.nearest.foe), SPLIT))
        if self.nearest is not None:
            ways = self.arena.field.approaches(man, APPROACHES_OFFERED) or [self.nearest]
            orders += [Order(man, ADVANCE, way.foe) for way in ways]
            orders.append(Order(man, ADVANCE, self.nearest.foe, EDGE_FORWARD))
        if not self.must_charge() and not (self.arena.armies and man.kit.armed):
            orders += [fetching(man, heap) for heap in self.heaps()[:2]]
        orders += [to_the_gate(man, gate) for gate in self.arena.gates if not gate.open]
        if man.kit.bearing.horse is not None:
            orders.append(and_then(Order(man, STAND), DISMOUNT))
        else:
            orders += [and_then(fetching(man, heap), MOUNT) for heap in self.horses()[:1]]
        orders.append(Order(man, STAND))
        return [order for order in orders if not self.objection(order)]

    def heaps(self) -> list[Heap]:
        """The heaps of arms that he can get to, nearest first."""
        heaps = [heap for heap in self.arena.heaps if heap.arms]
        return self.arena.field.heaps_by_distance(self.man, heaps)

    def horses(self) -> list[Heap]:
        """The same, for horses that have been left standing."""
        heaps = [heap for heap in self.arena.heaps if heap.horse is not None]
        return self.arena.field.heaps_by_distance(self.man, heaps)

    def boldest(self) -> Order:
        if self.arena.memory() is not None:
            return self.options()[0]
        if self.charges:
            return Order(self.man, CHARGE, self.charges[0].foe)
        if not self.man.kit.armed:
            for heap in self.heaps():
                if heap.has_melee_weapon():
                    return fetching(self.man, heap)
        if self.nearest is not None:
            return Order(self.man, ADVANCE, self.nearest.foe)
        for gate in self.arena.gates:
            if not gate.open and not self.objection(to_the_gate(self.man, gate)):
                return to_the_gate(self.man, gate)
        return Order(self.man, STAND)

    def idlest(self) -> Order:
        stand = Order(self.man, STAND)
        if self.arena.memory() is None and not self.objection(stand):
            return stand
        if self.charges or self.nearest is None:
            return self.boldest()
        return Order(self.man, ADVANCE, self.nearest.foe, EDGE_FORWARD)

    def write(self, answer: Order) -> str:
        return self.written(answer)

    def written(self, answer: Order) -> str:
        """One man's order, without his name."""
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

    def understand(self, text: str) -> Order:
        words = text.split()
        if words[:1] == [SEEK] and self.arena.book.standing_orders:
            return seeking(self.man, [self._foe(word) for word in dict.fromkeys(words[1:])])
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
        objection = self.objection(order)
        if objection:
            raise Refused(objection)
        return order

    def _read_goal(self, order: Order, goal: str) -> None:
        if order.kind in (CHARGE, ADVANCE):
            order.foe = self._foe(goal)
        elif order.kind == GATE:
            order.gate = self._gate(goal)
        elif order.then == MOUNT:
            order.heap = self._horse(goal)
        elif order.kind == FETCH:
            heaps = {str(heap.id + 1): heap for heap in self.heaps()}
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
        shut = [gate for gate in self.arena.gates if not gate.open]
        if not shut:
            raise Refused("no gate is shut.")
        for gate in shut:
            if text == str(gate.id + 1) or (not text and len(shut) == 1):
                return gate
        return names.begun(text, {gate.name: gate for gate in shut}, "gate that is shut")

    def _horse(self, text: str) -> Heap:
        heaps = self.horses()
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


def question_for(arena: Arena, man: Man) -> MoveQuestion:
    may_charge = man.kit.armed and man.share == 1.0
    return MoveQuestion(arena, man, arena.field.charges(man) if may_charge else [])


def fate_of(man: Man) -> str:
    return f"has {man.left}" if man.left else "is dead"


def and_then(order: Order, then: str) -> Order:
    order.then = then
    return order


def to_the_gate(man: Man, gate: Gate) -> Order:
    order = Order(man, GATE)
    order.gate = gate
    return order


def making_for(man: Man, x: float, y: float) -> Order:
    order = Order(man, TOWARD)
    order.place = (x, y)
    return order


def shooting(order: Order) -> Order:
    order.shoots = True
    return order


def seeking(man: Man, preferred: list[Man]) -> Order:
    order = Order(man, SEEK)
    order.preferred = preferred
    return order


def fetching(man: Man, heap: Heap) -> Order:
    order = Order(man, FETCH)
    order.heap = heap
    return order


def going(man: Man, x: float, y: float) -> Order:
    order = Order(man, GO)
    order.place = (x, y)
    return order
