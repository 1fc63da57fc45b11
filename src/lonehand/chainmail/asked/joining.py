"""Joining a melee at a real table (2.8, R22)."""

from lonehand.chainmail.asked.meetings import foes_pick, those_met
from lonehand.chainmail.asked.table import RealTable, man_keys, pick_of
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.men import Man
from lonehand.core.cards import CANT, Card, Key
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import inches


def who_joins(table: RealTable, men: list[Man], referee: Referee) -> list[Man]:
    """One card does for all sides."""
    keys = man_keys(men)
    for key, man in zip(keys, men, strict=True):
        key.heading = "Yours, if you wish" if man.reports else "The app's, if he can"
    near = inches(table.book.join_range)
    who = f"One within {near} of any man in a melee, who has used no more than half his move."
    card = Card(
        "", "Who joins a melee?", [who], picks=[pick_of("", keys, several=True)], rule="2.8"
    )
    return table.among(men, referee.ask(TableQuestion("joiners", men[0].id, card, men)))


def step_up(table: RealTable, man: Man, bouts: list[Bout], referee: Referee) -> list[Man]:
    """Those whom he reaches, his own man first."""
    foes = [foe for foe in table.others(man) if any(bout.has(foe) for bout in bouts)]
    if not foes:
        return []
    whom = "an enemy" if man.reports else "the nearest enemy"
    card = Card(man.name, f"Step up to {inches(table.book.join_step)}", moves=[man.id], rule="R22")
    card.details = [f"To within {inches(table.book.melee_range)} of {whom} in that melee."]
    card.keys = [Key(CANT, "Can't", weight="minor", still=True)]
    card.picks = [foes_pick(table, "He reached", foes, moved=True)]
    (said,) = referee.ask(TableQuestion("step up", man.id, card, bouts))
    return those_met(table, man, said, True, referee)
