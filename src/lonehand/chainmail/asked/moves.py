"""What the cards for a move share, whoever gives the order: their answers, and how it ends."""

from lonehand.chainmail.asked.answers import Report
from lonehand.chainmail.asked.table import RealTable, man_keys, pick_of
from lonehand.chainmail.field import FETCH, STAND
from lonehand.chainmail.men import Heap, Man
from lonehand.core.cards import Card, Key
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import inches

MOVED, STAYS = "moved", "stays"
WALKED_INTO, CHARGED_INTO = "walked into melee", "charged several"
HALF, WHOLE = 0.5, 1.0
WALKED_INTO_KEY = Key(WALKED_INTO, "Walked into melee", weight="minor")
CHARGED_INTO_KEY = Key(CHARGED_INTO, "Charged several", weight="minor")


def standing(man: Man, shoots: bool = False) -> Report:
    report = Report(man, STAND, None, [], 0.0)
    report.shoots = shoots
    return report


def at_the_arms(man: Man, heap: Heap, used: float) -> Report:
    report = Report(man, FETCH, None, [], used)
    report.heap, report.arrived = heap, True
    return report


def met_by(table: RealTable, man: Man, said: str, referee: Referee) -> list[Man]:
    """The man whom the answer names, if any. Where it says only that he met some, he is asked."""
    if said in (WALKED_INTO, CHARGED_INTO):
        return in_melee_range(table, man, referee)
    return table.named([said])


def in_melee_range(table: RealTable, man: Man, referee: Referee) -> list[Man]:
    foes = [foe for foe in table.others(man) if man.can_fight(foe)]
    if len(foes) < 2:
        return foes
    card = Card(
        man.name,
        f"Who is within {inches(table.book.melee_range)} of him?",
        ["Base edge to base edge, with nothing solid between."],
        picks=[pick_of("In melee range", man_keys(foes), several=True)],
        rule="5.1",
    )
    return table.among(foes, referee.ask(TableQuestion("in range", man.id, card)))
