"""How two men stand to each other at a real table (A7, A8), and the run-on (2.5)."""

from lonehand.chainmail.asked.answers import Report
from lonehand.chainmail.asked.orders import CHARGED_INTO, in_melee_range
from lonehand.chainmail.asked.table import NOBODY, RealTable, man_keys, pick_of
from lonehand.chainmail.field import FRONT, QUARTERS, RUN_ON
from lonehand.chainmail.men import STILL, Man
from lonehand.core.cards import Card, Key
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import capital, inches

FACE_TO_FACE, BOTH_CLOSED = "both closed, face to face", "both closed"
FACING = (
    "A man faces the way he last moved, fought or shot. Each side is a quarter of the circle. "
    "Back to back counts as the front (R2)."
)


def topic_of(attacker: Man, defender: Man) -> str:
    return f"quarter {attacker.id} {defender.id}"


def learn_quarter(table: RealTable, attacker: Man, defender: Man, quarter: str) -> None:
    table.memory.learn(topic_of(attacker, defender), [attacker.id, defender.id], [quarter])


def turned(table: RealTable, man: Man) -> None:
    for other in table.men:
        table.memory.doubt(topic_of(man, other))
        table.memory.doubt(topic_of(other, man))


def quarter_card(attacker: Man, defender: Man) -> Card:
    keys = [
        Key(each, capital(each), weight="main" if each == FRONT else "plain") for each in QUARTERS
    ]
    who = f"{attacker.name} attacks {defender.name}"
    return Card(who, f"From which side of {defender.name}?", keys=keys, why=[FACING], rule="A8")


def quarter(table: RealTable, attacker: Man, defender: Man, referee: Referee) -> str:
    card, pair = quarter_card(attacker, defender), [attacker, defender]
    question = TableQuestion("quarter", attacker.id, card, pair)
    return table.ask(topic_of(attacker, defender), pair, question, referee)[0]


def has_closed(table: RealTable, foe: Man, man: Man, referee: Referee) -> bool:
    """Nobody was asked whom `foe` advanced on, or how far. One card asks that and the quarter."""
    if foe.charged or foe.moved == STILL:
        return foe.closed_on == man.id
    card = quarter_card(man, foe)
    heading = f"Or {foe.name} came over {inches(foe.troop.move / 2)} at {man.name} this turn"
    card.keys += [
        Key(FACE_TO_FACE, "Face to face", "they dice for attacker", heading=heading),
        Key(BOTH_CLOSED, "Not face to face", "they dice for attacker", heading=heading),
    ]
    card.rule = "R2"
    (said,) = referee.ask(TableQuestion("closed", man.id, card, [man, foe]))
    if said == FACE_TO_FACE:
        learn_quarter(table, man, foe, FRONT)
        learn_quarter(table, foe, man, FRONT)
    elif said != BOTH_CLOSED:
        learn_quarter(table, man, foe, said)
    return said not in QUARTERS


def run_on(table: RealTable, man: Man, referee: Referee) -> Report:
    foes = [foe for foe in table.others(man) if man.can_fight(foe)]
    card = Card(
        man.name,
        f"Run on: the rest of his {inches(man.charge_move())}",
        ["Straight ahead. He stops in melee range, or at an obstacle, bog or stream."],
        [Key(NOBODY, "Met nobody", weight="main")],
        [pick_of("He met", man_keys(foes))] if foes else [],
        moves=[man.id],
        rule="2.5",
    )
    card.keys += [Key(CHARGED_INTO, "Met several", weight="minor")] if foes[1:] else []
    answer = referee.ask(TableQuestion("run on", man.id, card))
    met = in_melee_range(table, man, referee) if answer == [CHARGED_INTO] else table.named(answer)
    return Report(man, RUN_ON, None, met, 0.0)
