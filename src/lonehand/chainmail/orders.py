"""The question that a man's move puts to him, and which orders answer it (10.3, 10.7)."""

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
from lonehand.chainmail.men import Heap, Man
from lonehand.chainmail.missiles import can_shoot, must_reload
from lonehand.chainmail.order_text import OrderReader, arms_for, horses_for, write_order
from lonehand.core.errors import Refused
from lonehand.core.questions import Question

EDGE_FORWARD: Final = 1.0
"""The short advance of a man who is in no hurry."""
APPROACHES_OFFERED: Final = 3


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

    def episode(self) -> str:
        """A side's moves in a turn, with the second halves of any, can be handed over together."""
        return f"moves of turn {self.arena.turn}" if self.arena.armies else ""

    def objection(self, order: Order) -> str:
        """Why he may not give this order, or nothing if he may."""
        man, field = self.man, self.arena.field
        if (order.then or man.share < 1.0) and (objection := objection_to_halves(order)):
            return objection
        if order.gate is not None and not self.arena.may_work_a_gate(man):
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
        orders += [to_the_gate(man, gate) for gate in self.arena.shut_gates()]
        if man.kit.bearing.horse is not None:
            orders.append(and_then(Order(man, STAND), DISMOUNT))
        else:
            orders += [and_then(fetching(man, heap), MOUNT) for heap in self.horses()[:1]]
        orders.append(Order(man, STAND))
        return [order for order in orders if not self.objection(order)]

    def heaps(self) -> list[Heap]:
        return arms_for(self.arena, self.man)

    def horses(self) -> list[Heap]:
        return horses_for(self.arena, self.man)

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
        for gate in self.arena.shut_gates():
            if not self.objection(to_the_gate(self.man, gate)):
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
        return write_order(answer)

    def understand(self, text: str) -> Order:
        return self.checked(OrderReader(self.arena, self.man).read(text))

    def checked(self, order: Order) -> Order:
        objection = "" if order.kind == SEEK else self.objection(order)
        if objection:
            raise Refused(objection)
        return order


def question_for(arena: Arena, man: Man) -> MoveQuestion:
    may_charge = man.kit.armed and man.share == 1.0
    return MoveQuestion(arena, man, arena.field.charges(man) if may_charge else [])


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
