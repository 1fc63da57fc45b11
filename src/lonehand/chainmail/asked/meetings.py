"""Whom a move has brought a man up against, between sides (5.1, 2.8, R21)."""

from lonehand.chainmail.asked.answers import Report
from lonehand.chainmail.asked.moves import HALF, WHOLE, in_melee_range
from lonehand.chainmail.asked.table import BACK_KEY, RealTable, man_keys, pick_of
from lonehand.chainmail.field import ADVANCE, CHARGE, FRONT, Way
from lonehand.chainmail.men import Man
from lonehand.core.cards import Card, Key, Pick, figure_key
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import inches

SEVERAL, IN_TIME, TOO_LATE = "several", "within half a move", "further"


def foes_pick(table: RealTable, prompt: str, foes: list[Man], moved: bool) -> Pick:
    """Only a man who has `moved` already can have come within range of several."""
    keys = [figure_key(foe.id, foe.name, "in a melee" if foe.foes else "") for foe in foes]
    several = Key(SEVERAL, "Several", f"within {inches(table.book.melee_range)}")
    return pick_of(prompt, [*keys, several] if moved and foes[1:] else keys)


def those_met(table: RealTable, man: Man, said: str, aimed: bool, referee: Referee) -> list[Man]:
    """If he `aimed` at one of them, that one is first."""
    met = in_melee_range(table, man, referee) if said == SEVERAL else table.named([said])
    if not (aimed and met[1:]):
        return met
    card = Card(man.name, "Which did he go for?", picks=[pick_of("", man_keys(met))], rule="R20")
    (his,) = table.named(referee.ask(TableQuestion("his man", man.id, card)))
    return [his, *(foe for foe in met if foe is not his)]


def charge(table: RealTable, answer: list[str], at_once: bool, referee: Referee) -> Report | None:
    """The answer names the charger, and then his man."""
    man = table.named(answer)[0]
    met = those_met(table, man, answer[1], True, referee)
    return Report(man, CHARGE, met[0], [] if at_once else met, HALF) if met else None


def walk_up(
    table: RealTable, kinds: dict[Man, str], at_once: bool, referee: Referee
) -> Report | None:
    """One of these men, each with his kind of move, comes into melee range with no charge."""
    men = list(kinds)
    card = Card("", "Who advances on whom?" if at_once else "Who walked into melee?", rule="5.1")
    foes = foes_pick(table, "The enemy", table.others(men[0]), not at_once)
    card.keys, card.picks = [BACK_KEY], [pick_of("The mover", man_keys(men)), foes]
    answer = referee.ask(TableQuestion("walk up", men[0].id, card))
    if len(answer) < 2:
        return None
    man = table.named(answer)[0]
    aimed = kinds[man] == ADVANCE
    met = those_met(table, man, answer[1], aimed, referee)
    if not met:
        return None
    if aimed and met[0].busy and not is_in_time(man, referee):
        return Report(man, ADVANCE, None, [] if at_once else met, WHOLE)
    return Report(man, kinds[man], met[0] if aimed else None, [] if at_once else met, HALF)


def is_in_time(man: Man, referee: Referee) -> bool:
    half = inches(man.troop.move * HALF)
    keys = [
        Key(IN_TIME, f"Up to {half}", "he is in the melee"),
        Key(TOO_LATE, "Further", "he waits"),
    ]
    card = Card(man.name, "How far did he come?", ["That melee had begun."], keys, rule="R21")
    return referee.ask(TableQuestion("in time", man.id, card)) == [IN_TIME]


def topic_of(one: Man, other: Man) -> str:
    return f"beside {min(one.id, other.id)} {max(one.id, other.id)}"


def learn_neighbours(table: RealTable, man: Man, foes: list[Man]) -> None:
    """They are in melee range of him until one moves, whether or not they can fight him yet."""
    for foe in foes:
        table.memory.learn(topic_of(man, foe), [man.id, foe.id], [])


def neighbours(table: RealTable, man: Man) -> list[Way]:
    foes = [foe for foe in table.others(man) if table.memory.known(topic_of(man, foe)) is not None]
    return [Way(foe, 0.0, FRONT) for foe in foes]
