"""Who is at the gate of a real table, and whom its opening brings face to face (R27)."""

from lonehand.chainmail.asked.answers import Report
from lonehand.chainmail.asked.meetings import learn_neighbours
from lonehand.chainmail.asked.moves import HALF
from lonehand.chainmail.asked.table import RealTable, ticked_men
from lonehand.chainmail.asked.together import next_pair
from lonehand.chainmail.field import GATE, Gate
from lonehand.chainmail.men import Man
from lonehand.core.cards import Card
from lonehand.core.referee import Referee
from lonehand.core.wording import capital, inches

AT_THE_GATE = "at the gate"


def at_the_gate(table: RealTable, men: list[Man], gate: Gate, referee: Referee) -> list[Report]:
    card = Card("", f"Who ends his move at {gate.name}?", rule="R27")
    card.details = [f"On the ground within {inches(table.book.gate_reach)}, to open or batter it."]
    topic = f"at gate {men[0].side}"
    reports = []
    for man in ticked_men(table, AT_THE_GATE, card, men, referee, topic):
        reports.append(Report(man, GATE, None, [], HALF))
        reports[-1].gate, reports[-1].arrived = gate, True
    return reports


def meet_in_the_gateway(table: RealTable, gate: Gate, referee: Referee) -> None:
    pairs: list[set[Man]] = []
    while pair := next_pair(table, f"{capital(gate.name)} is open", pairs, referee):
        pairs.append(pair)
        one, other = sorted(pair, key=lambda man: man.id)
        learn_neighbours(table, one, [other])
