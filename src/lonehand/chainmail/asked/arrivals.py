"""Who has got to the gate (R27), or to dropped arms, at a real table."""

from lonehand.chainmail.asked.answers import Report
from lonehand.chainmail.asked.moves import HALF, MOVED
from lonehand.chainmail.asked.table import RealTable, heap_named, ticked_men
from lonehand.chainmail.field import GATE, Gate
from lonehand.chainmail.men import Man
from lonehand.core.cards import Card, Key, Pick
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import inches

AT_THE_GATE = "at the gate"


def gate_key() -> Key:
    return Key(AT_THE_GATE, "At the gate", weight="minor")


def at_the_gate(table: RealTable, men: list[Man], gate: Gate, referee: Referee) -> list[Report]:
    reports = [Report(man, GATE, None, [], HALF) for man in men]
    hear_of_the_gate(table, reports, gate, referee)
    return [report for report in reports if report.arrived]


def hear_of_the_gate(table: RealTable, reports: list[Report], gate: Gate, referee: Referee) -> None:
    card = Card("", f"Who ends his move at {gate.name}?", rule="R27")
    card.details = [f"On the ground within {inches(table.book.gate_reach)}, to open or batter it."]
    men = [report.man for report in reports]
    there = ticked_men(table, AT_THE_GATE, card, men, referee, f"at gate {men[0].side}")
    for report in reports:
        if report.man in there:
            report.kind, report.gate, report.arrived = GATE, gate, True


def hear_of_arms(table: RealTable, report: Report, referee: Referee) -> None:
    man = report.man
    card = Card(man.name, "Has he got to arms?", rule="R14")
    card.keys = [Key(MOVED, "Not there yet", weight="main")]
    card.picks = [Pick("Or he got to", [table.heap_key(heap) for heap in report.heaps])]
    (said,) = referee.ask(TableQuestion("at arms", man.id, card))
    if said != MOVED:
        report.heap, report.arrived = heap_named(report.heaps, said), True
