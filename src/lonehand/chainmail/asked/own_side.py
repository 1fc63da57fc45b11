"""The moves of the player's own side. He tells only those that touch something, and then the rest."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.asked import halves, meetings
from lonehand.chainmail.asked.answers import Report
from lonehand.chainmail.asked.arrivals import AT_THE_GATE, at_the_gate, gate_key
from lonehand.chainmail.asked.field import AskedField
from lonehand.chainmail.asked.moves import HALF, WALKED_INTO, WALKED_INTO_KEY, WHOLE, standing
from lonehand.chainmail.asked.own_moves import TO_ARMS, to_arms
from lonehand.chainmail.asked.table import (
    BACK_KEY,
    DONE,
    charger_keys,
    pick_of,
    ticked_men,
    which_man,
)
from lonehand.chainmail.field import ADVANCE, GO, Order
from lonehand.chainmail.men import Man
from lonehand.core.cards import Card, Key
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion

MORE = "something else"


def own_moves(arena: Arena, waiting: list[Man], at_once: bool, referee: Referee) -> list[Order]:
    """Those of one or more of the men."""
    side = OwnSide(arena, waiting, at_once, referee)
    if waiting[0].share < 1.0:
        return [halves.second_half(side.table, waiting[0], referee)]
    while not (reports := side.next_told()):
        pass
    return [*reports]


class OwnSide:
    def __init__(self, arena: Arena, men: list[Man], at_once: bool, referee: Referee) -> None:
        assert isinstance(arena.field, AskedField)
        self.arena = arena
        self.table = arena.field.table
        self.men = men
        self.at_once = at_once
        self.referee = referee
        self.gates = arena.shut_gates()

    def next_told(self) -> list[Report]:
        """Nothing, if he thinks better of it."""
        table, referee = self.table, self.referee
        answer = referee.ask(TableQuestion("own moves", self.men[0].id, self._card(), self.men))
        if answer == [DONE]:
            return self._the_rest()
        if answer == [AT_THE_GATE]:
            return at_the_gate(table, self._for_the_gate(), self.gates[0], referee)
        if answer == [MORE]:
            report = self._something_else()
        elif answer == [WALKED_INTO]:
            report = meetings.walk_up(
                table, dict.fromkeys(self.men, ADVANCE), self.at_once, referee
            )
        else:
            report = meetings.charge(table, answer, self.at_once, referee)
        return [] if report is None else [report]

    def _card(self) -> Card:
        first, at_once = self.men[0], self.at_once
        card = Card(self.arena.armies[first.side].name, "Your moves", rule="1.4")
        card.details = ["Move your men. Tell only charges, and what is listed below."]
        card.keys = [Key(DONE, "Done: no more to tell", weight="main"), WALKED_INTO_KEY]
        if at_once:
            card.order, card.rule = "Your orders", "1.5"
            card.details = ["Move nobody yet. Tell only charges, and what is listed below."]
            card.keys[1] = Key(WALKED_INTO, "Advance on a man", weight="minor")
        if self._for_the_gate():
            card.keys.append(gate_key())
        if doings := self._other_doings():
            label = "Dropped arms" if list(doings) == [TO_ARMS] else "Horses and more"
            card.keys.append(Key(MORE, label, weight="minor"))
        if chargers := [man for man in self.men if man.kit.armed]:
            foes = meetings.foes_pick(self.table, "At whom?", self.table.others(first), not at_once)
            card.picks = [pick_of("A charge by", charger_keys(chargers)), foes]
        return card

    def _for_the_gate(self) -> list[Man]:
        men = self.men if self.gates else []
        return [man for man in men if self.arena.may_work_a_gate(man)]

    def _other_doings(self) -> dict[str, list[Man]]:
        heaps = self.arena.heaps
        doings = {
            then: [man for man in self.men if halves.is_open_to(man, then, heaps)]
            for then in halves.HALVES
        }
        doings[TO_ARMS] = self.men if self.arena.heaps_of_arms() else []
        return {doing: men for doing, men in doings.items() if men}

    def _something_else(self) -> Report | None:
        table, referee, doings = self.table, self.referee, self._other_doings()
        labels = halves.HALVES | {TO_ARMS: "Pick up dropped arms"}
        said = next(iter(doings))
        if len(doings) > 1:
            keys = [*(Key(doing, labels[doing]) for doing in doings), BACK_KEY]
            card = Card("", "What does he do?", keys=keys, rule="R23")
            (said,) = referee.ask(TableQuestion("doing", self.men[0].id, card))
        if said not in doings:
            return None
        man = which_man(table, "doer", f"{labels[said]}: who?", doings[said], "R23", referee)
        if man is None:
            return None
        if said == TO_ARMS:
            return to_arms(table, man, self.arena.heaps_of_arms(), referee)
        return halves.first_half(table, man, said, self.arena.heaps, self.at_once, referee)

    def _the_rest(self) -> list[Report]:
        """How far a man went matters to a shooter (4.6). Any other is asked if he would join (2.8)."""
        table, referee = self.table, self.referee
        shooters = [man for man in self.men if man.kit.missile is not None]
        of_all = self.at_once or table.book.fatigue  # R20, 3.2
        asked = self.men if of_all else shooters
        order = "Who else moves?" if of_all else "Which shooters moved?"
        moved = ticked_men(table, "movers", Card("", order, rule="4.6"), asked, referee)
        card = Card("", f"Which {'go' if self.at_once else 'went'} over half a move?", rule="4.6")
        far = ticked_men(table, "far movers", card, [m for m in shooters if m in moved], referee)
        return [
            standing(man)
            if man in asked and man not in moved
            else Report(man, GO, None, [], WHOLE if man in far else HALF)
            for man in self.men
        ]
