"""A side's standing orders (R28), in few cards: who shoots, who charges, and then all the rest."""

from lonehand.chainmail.asked import meetings
from lonehand.chainmail.asked.answers import Report
from lonehand.chainmail.asked.arrivals import AT_THE_GATE, at_the_gate, gate_key
from lonehand.chainmail.asked.marches import HOW_TO_CHARGE, heading_of, headline, marches
from lonehand.chainmail.asked.moves import (
    HALF,
    MOVED,
    WALKED_INTO,
    WALKED_INTO_KEY,
    WHOLE,
    standing,
)
from lonehand.chainmail.asked.orders import follow
from lonehand.chainmail.asked.passing import HALFWAY, declare_a_shot, own_watchers
from lonehand.chainmail.asked.ranges import when_they_shoot
from lonehand.chainmail.asked.table import RealTable, charger_keys, pick_of, ticked_men
from lonehand.chainmail.field import ADVANCE, CHARGE, FETCH, STAND, TOWARD, StandingOrder
from lonehand.chainmail.men import Man
from lonehand.core.cards import Card, Key
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion

EXCEPT = "but for some"
WHOM = "He charges the nearest with no note under his name, or else the nearest"
TO_ARMS = "toward the nearest dropped weapon"
NOT_YET = "Settle your own orders first, and move nobody yet."


class SideOrders:
    """The men who are `left` have not been heard of. Those `excepted` did the other thing."""

    def __init__(
        self, table: RealTable, orders: list[StandingOrder], at_once: bool, referee: Referee
    ) -> None:
        self.table = table
        self.orders = orders
        self.at_once = at_once
        self.referee = referee
        self.left = {order.man: order for order in orders}
        self.told: dict[Man, Report] = {}
        self.excepted: list[Man] = []

    def follow(self) -> list[Report]:
        self._who_shoots()
        for order in [order for order in self.left.values() if order.heaps]:
            self._note(self._fetch_arms(order))
        while self._has_anything_to_ask() and self._hear_more():
            pass
        for order in list(self.left.values()):
            self._note(self._the_usual(order))
        return [self.told[order.man] for order in self.orders]

    def _note(self, *reports: Report | None) -> None:
        for report in filter(None, reports):
            self.told[report.man] = report
            del self.left[report.man]

    def _who_shoots(self) -> None:
        orders = [order for order in self.orders if order.marks]
        if orders:
            details = [NOT_YET] * self.at_once + when_they_shoot(self.table, orders)
            card = Card(orders[0].army, "Who has a shot?", details, rule="R28")
            men, topic = [order.man for order in orders], f"shooters {orders[0].man.side}"
            stay = ticked_men(self.table, "shooters", card, men, self.referee, topic, self.orders)
            self._note(*(standing(man, shoots=True) for man in stay))

    def _fetch_arms(self, order: StandingOrder) -> Report:
        if not self.at_once:
            return follow(self.table, order, False, self.referee)
        report = Report(order.man, FETCH, None, [], WHOLE)
        report.heading, report.heaps = TO_ARMS, order.heaps
        return report

    def _has_anything_to_ask(self) -> bool:
        return any(order.charges or order.advances for order in self.left.values())

    def _hear_more(self) -> bool:
        table, referee, left = self.table, self.referee, list(self.left.values())
        answer = referee.ask(TableQuestion("side moves", left[0].man.id, self._card(), self.orders))
        movers = [order for order in left if order.advances]
        if answer == [WALKED_INTO]:
            kinds = {order.man: kind_of(order) for order in movers}
            self._note(meetings.walk_up(table, kinds, self.at_once, referee))
        elif answer == [AT_THE_GATE]:
            men = [order.man for order in left if order.gates]
            self._note(*at_the_gate(table, men, self.left[men[0]].gates[0], referee))
        elif answer == [EXCEPT]:
            card = Card("", f"Who {self._other_thing(movers)}?", rule="R28")
            self.excepted = ticked_men(table, "excepted", card, [o.man for o in movers], referee)
        elif answer == [HALFWAY]:
            passers = [man for man, report in self.told.items() if report.kind != STAND]
            declare_a_shot(table, passers + [order.man for order in movers], referee)
        elif answer != [MOVED]:
            self._note(meetings.charge(table, answer, self.at_once, referee))
        return answer != [MOVED]

    def _card(self) -> Card:
        table, at_once, left = self.table, self.at_once, list(self.left.values())
        chargers = [order.man for order in left if order.charges]
        movers = [order for order in left if order.advances]
        card = Card(left[0].army, headline(left), [NOT_YET] * at_once + marches(left), rule="R28")
        card.keys = [Key(MOVED, self._plain_words(bool(chargers), movers), weight="main")]
        if chargers:
            foes = meetings.foes_pick(table, WHOM, table.others(chargers[0]), not at_once)
            charged = [f"#{r.foe.id}" for r in self.told.values() if r.foe and r.kind == CHARGE]
            for key in foes.keys:
                key.detail = key.detail or "charged" * (key.answer in charged)
            card.picks = [pick_of("First, in turn: who can charge?", charger_keys(chargers)), foes]
            card.why = [HOW_TO_CHARGE]
        if movers and not at_once:
            card.keys.append(WALKED_INTO_KEY)
        if not at_once and any(order.gates for order in left):
            card.keys.append(gate_key())
        if any(order.holds or order.goals for order in movers):
            card.keys.append(Key(EXCEPT, f"Some {self._other_thing(movers)}", weight="minor"))
        if not at_once:
            card.moves = [order.man.id for order in left if order.advances and not order.holds]
            if own_watchers(table):
                card.keys.append(Key(HALFWAY, "I shoot halfway", weight="minor"))
        return card

    def _other_thing(self, movers: list[StandingOrder]) -> str:
        if self.at_once:
            return "will move" if movers[0].holds else "will stay"
        return "moved" if movers[0].holds else "stood"

    def _plain_words(self, charges: bool, movers: list[StandingOrder]) -> str:
        stay = not movers or movers[0].holds
        done = (
            "the rest stay" if stay else "the rest will move" if self.at_once else "the rest moved"
        )
        return f"No more charges: {done}" if charges else f"Done: {done}"

    def _the_usual(self, order: StandingOrder) -> Report:
        """Whether he has used over half his move is asked only if he would join a melee (2.8)."""
        if not order.advances or order.holds != (order.man in self.excepted):
            return standing(order.man)
        report = Report(order.man, kind_of(order), None, [], HALF)
        report.heading, report.gates = heading_of(order), order.gates
        return report


def kind_of(order: StandingOrder) -> str:
    return TOWARD if order.goals else ADVANCE
