"""Between sides, the player says when he wants a pass-through shot (4.8). He is not asked at each move."""

from lonehand.chainmail.asked.table import BACK_KEY, RealTable, man_keys, pick_of
from lonehand.chainmail.men import STILL, Man
from lonehand.chainmail.missiles import can_shoot
from lonehand.core.cards import Card, figures_in
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion

HALFWAY = "a shot halfway"


def is_watching(man: Man) -> bool:
    return can_shoot(man) and man.moved == STILL


def own_watchers(table: RealTable) -> list[Man]:
    return [man for man in table.men if man.reports and is_watching(man)]


def declare_a_shot(table: RealTable, passers: list[Man], referee: Referee) -> None:
    men = own_watchers(table)
    card = Card("", "Who shoots at whom?", keys=[BACK_KEY], rule="4.8")
    card.details = ["Note the target's halfway point. The shot comes when the moves are told."]
    if passers:
        card.picks = [pick_of("Shooter", man_keys(men)), pick_of("Target", man_keys(passers))]
    named = table.named(referee.ask(TableQuestion("declare", men[0].id, card)))
    if named:
        learn_targets(table, named[0], named[1:])


def learn_targets(table: RealTable, man: Man, targets: list[Man]) -> None:
    table.memory.learn(f"watches {man.id}", [man.id], [f"#{each.id}" for each in targets])


def is_declared(table: RealTable, man: Man, target: Man) -> bool:
    return target.id in figures_in(table.memory.known(f"watches {man.id}") or [])
