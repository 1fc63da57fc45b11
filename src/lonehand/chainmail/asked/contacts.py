"""How two men stand to each other at a real table (A7, A8, R26), and the run-on (2.5)."""

from dataclasses import replace

from lonehand.chainmail.asked.answers import Report
from lonehand.chainmail.asked.moves import CHARGED_INTO, met_by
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
SEVERAL = (
    "A man against several stays as he stands until all have come at him. But if the first attack is "
    "his own, he turns to that man at once (R20)."
)
HEIGHT = "A man on a rampart or an earthwork is above one who is not. Say that first (R26)."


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


def height_topic(one: Man, other: Man) -> str:
    return f"above {min(one.id, other.id)} {max(one.id, other.id)}"


def above(table: RealTable, one: Man, other: Man) -> Man | None:
    """They are on the level unless the player has said otherwise, on the card of the quarter."""
    return next(iter(table.named(table.memory.known(height_topic(one, other)) or [])), None)


def learn_height(table: RealTable, high: Man, low: Man) -> None:
    table.memory.learn(height_topic(high, low), [high.id, low.id], [f"#{high.id}"])


def ask_with_height(
    table: RealTable, name: str, card: Card, pair: list[Man], referee: Referee
) -> str:
    """If he says that one stands above, the card comes again for the rest."""
    if above(table, *pair) is None:
        keys = [Key(f"#{man.id}", f"{man.name} is above", weight="minor") for man in pair]
        offer = replace(card, keys=card.keys + keys, why=[*card.why, HEIGHT])
        answer = referee.ask(TableQuestion(name, pair[0].id, offer, pair))
        if not table.named(answer):
            return answer[0]
        (high,) = table.named(answer)
        learn_height(table, high, pair[1] if high is pair[0] else pair[0])
    return referee.ask(TableQuestion(name, pair[0].id, card, pair))[0]


def quarter(table: RealTable, attacker: Man, defender: Man, referee: Referee) -> str:
    if known := table.memory.known(topic_of(attacker, defender)):
        return known[0]
    card = quarter_card(attacker, defender)
    card.why += [SEVERAL] if table.book.between_sides and defender.foes > 1 else []
    said = ask_with_height(table, "quarter", card, [attacker, defender], referee)
    learn_quarter(table, attacker, defender, said)
    return said


def has_closed(table: RealTable, foe: Man, man: Man, referee: Referee) -> bool:
    """Nobody was asked whom `foe` advanced on, or how far. One card asks that and the quarter."""
    settled = table.book.simultaneous or (table.book.between_sides and (foe.foes or foe.fought))
    if foe.charged or foe.moved == STILL or settled:
        return foe.closed_on == man.id
    card = quarter_card(man, foe)
    heading = f"Or {foe.name} came over {inches(foe.troop.move / 2)} at {man.name} this turn"
    card.keys += [
        Key(FACE_TO_FACE, "Face to face", "they dice for attacker", heading=heading),
        Key(BOTH_CLOSED, "Not face to face", "they dice for attacker", heading=heading),
    ]
    card.rule = "R2"
    said = ask_with_height(table, "closed", card, [man, foe], referee)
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
    (said,) = referee.ask(TableQuestion("run on", man.id, card))
    return Report(man, RUN_ON, None, met_by(table, man, said, referee), 0.0)
