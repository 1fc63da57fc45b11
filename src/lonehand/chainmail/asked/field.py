"""The field's door, opening on the player."""

from collections.abc import Iterator

from lonehand.chainmail.asked import (
    contacts,
    gateways,
    joining,
    meetings,
    orders,
    own_moves,
    shots,
    together,
)
from lonehand.chainmail.asked.answers import Report
from lonehand.chainmail.asked.moves import HALF
from lonehand.chainmail.asked.side_orders import SideOrders
from lonehand.chainmail.asked.table import RealTable
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.events import Goes
from lonehand.chainmail.field import (
    FRONT,
    JOIN,
    RUN_ON,
    STAND,
    Field,
    Gate,
    Moved,
    Movement,
    Order,
    Shot,
    StandingOrder,
    Way,
    in_one_breath,
)
from lonehand.chainmail.men import Heap, Man
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.memory import Memory
from lonehand.core.referee import Referee


class AskedField(Field):
    def __init__(self, book: Rulebook, men: list[Man], memory: Memory) -> None:
        self.table = RealTable(book, men, memory)

    def clone(self, men: list[Man]) -> "AskedField":
        return AskedField(self.table.book, men, self.table.memory.clone())

    def memory(self) -> Memory | None:
        return self.table.memory

    def new_turn(self) -> None:
        for man in self.table.men:
            for topic in (f"holds {man.id}", f"watches {man.id}", f"side holds {man.side}"):
                self.table.memory.doubt(topic)

    def starting_foes(self, man: Man) -> list[Way]:
        return meetings.neighbours(self.table, man)

    def objection(self, order: Order, must_close: bool) -> str:
        return "" if order.kind == STAND else "at a real table he follows a standing order (R14)."

    def follow(self, order: StandingOrder, at_once: bool, referee: Referee) -> Order:
        if order.army:
            reports = SideOrders(self.table, [order, *order.others], at_once, referee).follow()
            return in_one_breath([*reports])
        if at_once:
            return together.choose(self.table, order, referee)
        return orders.follow(self.table, order, False, referee)

    def own_move(self, man: Man, heaps: list[Heap], at_once: bool, referee: Referee) -> Order:
        return own_moves.own_move(self.table, man, heaps, at_once, referee)

    def set_off(self, orders: list[Order], together: bool, referee: Referee) -> Movement:
        reports = [order for order in orders if isinstance(order, Report)]
        for report in reports:
            if self.table.book.between_sides and report.is_plain():
                self.table.memory.stir([report.man.id])
            elif report.kind != STAND:
                self._goes(report, referee)
        return AskedMovement(self.table, reports, together, referee)

    def run_on(self, man: Man, referee: Referee) -> Moved:
        report = contacts.run_on(self.table, man, referee)
        self._goes(report, referee)
        return report.outcome()

    def near_melees(self, men: list[Man], referee: Referee) -> list[Man]:
        return joining.who_joins(self.table, men, referee)

    def ways_to_join(self, man: Man, bouts: list[Bout], referee: Referee) -> list[Way]:
        """He is moved as the card is answered, so there is only the one way."""
        met = joining.step_up(self.table, man, bouts, referee)
        if met:
            self.table.memory.stir([man.id])
            meetings.learn_neighbours(self.table, man, met)
        return [Way(foe, 0.0, FRONT) for foe in met[:1]]

    def step_up(self, man: Man, foe: Man, referee: Referee) -> Moved:
        others = [way.foe for way in self.starting_foes(man) if way.foe is not foe]
        return Report(man, JOIN, foe, [foe, *others], HALF).outcome()

    def line_up(self, man: Man, targets: list[Man], passing: bool, referee: Referee) -> list[Shot]:
        return shots.line_up(self.table, man, targets, passing, referee)

    def closest_in_range(self, shot: Shot, count: int, referee: Referee) -> list[Man]:
        return shots.closest_in_range(self.table, shot, count, referee)

    def has_closed(self, foe: Man, man: Man, referee: Referee) -> bool:
        return contacts.has_closed(self.table, foe, man, referee)

    def quarter(self, attacker: Man, defender: Man, referee: Referee) -> str:
        return contacts.quarter(self.table, attacker, defender, referee)

    def above(self, one: Man, other: Man, referee: Referee) -> Man | None:
        return contacts.above(self.table, one, other)

    def face(self, man: Man, other: Man) -> None:
        contacts.turned(self.table, man)

    def open_gate(self, gate: Gate, referee: Referee) -> None:
        gateways.meet_in_the_gateway(self.table, gate, referee)

    def mark(self, heap: Heap) -> None:
        if not self.table.men[heap.beside].alive:
            self.table.memory.stir([heap.beside])

    def _goes(self, report: Report, referee: Referee) -> None:
        self.table.memory.stir([report.man.id])
        if referee.listening:
            toward = None if report.foe is None else report.foe.id
            rule = "2.5" if report.kind == RUN_ON else "10.7" if report.drawn else "2.1"
            referee.tell(Goes(report.man.id, report.kind, toward, rule=rule))


class AskedMovement(Movement):
    def __init__(
        self, table: RealTable, reports: list[Report], at_once: bool, referee: Referee
    ) -> None:
        self._table = table
        self._reports = reports
        self._at_once = at_once
        self._paused = False
        self._pauses: Iterator[list[Man]] = iter(
            [[report.man] for report in reports if report.kind != STAND]
        )
        if at_once:
            self._pauses = together.pauses(table, reports, referee)

    def go_on(self) -> bool:
        self._table.halfway = next(self._pauses, [])
        self._paused = self._paused or len(self._table.halfway) > 0
        return len(self._table.halfway) > 0

    def halfway(self) -> list[Man]:
        return [man for man in self._table.halfway if man.alive]

    def will_engage(self, man: Man) -> bool:
        return any(report.man.alive and report.met == [man] for report in self._reports)

    def finish(self, referee: Referee) -> list[Moved]:
        for report in self._reports:
            report.stop_if_thrown()
        if self._at_once:
            together.finish(self._table, self._reports, self._paused, referee)
        reports = [report for report in self._reports if report.man.alive]
        self._table.memory.stir([report.man.id for report in self._reports if report.kind != STAND])
        for report in reports if self._table.book.between_sides else []:
            meetings.learn_neighbours(self._table, report.man, report.met)
        return [report.outcome() for report in reports]
