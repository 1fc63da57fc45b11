"""Whom the opening of a gate brings face to face, at a real table (R27)."""

from lonehand.chainmail.asked.meetings import learn_neighbours
from lonehand.chainmail.asked.table import RealTable
from lonehand.chainmail.asked.together import next_pair
from lonehand.chainmail.field import Gate
from lonehand.chainmail.men import Man
from lonehand.core.referee import Referee
from lonehand.core.wording import capital


def meet_in_the_gateway(table: RealTable, gate: Gate, referee: Referee) -> None:
    pairs: list[set[Man]] = []
    while pair := next_pair(table, f"{capital(gate.name)} is open", pairs, referee):
        pairs.append(pair)
        one, other = sorted(pair, key=lambda man: man.id)
        learn_neighbours(table, one, [other])
