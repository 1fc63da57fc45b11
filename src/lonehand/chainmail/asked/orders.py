"""A standing order, put to the player who moves the figure (R14, 10.7)."""

from lonehand.chainmail.asked.answers import Report
from lonehand.chainmail.asked.moves import (
    CHARGED_INTO_KEY,
    HALF,
    MOVED,
    STAYS,
    WALKED_INTO,
    WALKED_INTO_KEY,
    WHOLE,
    at_the_arms,
    met_by,
    standing,
)
from lonehand.chainmail.asked.ranges import when_he_shoots
from lonehand.chainmail.asked.table import RealTable, heap_named, man_keys, pick_of
from lonehand.chainmail.field import ADVANCE, CHARGE, FETCH, StandingOrder
from lonehand.core.cards import CANT, Card, Key, Pick
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import capital, inches

SHOOTS = "shoots"
HOW_TO_CHARGE = (
    "A charge takes the shortest way that keeps out of bog and stream, and must bring him within "
    "melee range of that man before any other. Every move ends in melee range of an enemy (R1)."
)


def follow(table: RealTable, order: StandingOrder, together: bool, referee: Referee) -> Report:
    man = order.man
    if not (order.marks or order.charges or order.heaps or order.advances):
        return standing(man)
    card = order_card(table, order, together)
    (said,) = referee.ask(TableQuestion("order", man.id, card, order))
    if said == CANT and order.heaps:
        return follow(table, without_heaps(order), together, referee)
    if said in (CANT, STAYS, SHOOTS):
        return standing(man, shoots=said == SHOOTS)
    if said.startswith("heap"):
        return at_the_arms(man, heap_named(order.heaps, said), WHOLE)
    met = met_by(table, man, said, referee)
    charged = [foe for foe in order.charges if foe in met and said != WALKED_INTO]
    if charged:
        return Report(man, CHARGE, charged[0], met, HALF)
    return Report(man, FETCH if order.heaps else ADVANCE, order.quarry, met, WHOLE)


def without_heaps(order: StandingOrder) -> StandingOrder:
    rest = StandingOrder(order.man)
    rest.advances = order.advances
    return rest


def order_card(table: RealTable, order: StandingOrder, together: bool) -> Card:
    man = order.man
    card = Card(man.name, headline(order), clauses(table, order), rule="R14")
    card.why = [HOW_TO_CHARGE] if order.charges else []
    if order.quarry is not None:
        card.rule = "10.7"
        card.keys = [Key(f"#{order.quarry.id}", f"Charged {order.quarry.name}")]
    else:
        card.picks = [pick for pick in [goals(table, order, together)] if pick.keys]
    card.keys.insert(0, plain_key(order, together))
    if order.marks:
        card.keys[0].weight = "plain"
        card.keys.insert(0, Key(SHOOTS, "He has a shot: stays", weight="main", still=True))
    if together:
        card.details[0] = f"Do not move him yet. {card.details[0]}"
        return card
    card.moves = [man.id]
    if order.advances or order.heaps:
        card.keys += [Key(CANT, "Can't", weight="minor", still=True), WALKED_INTO_KEY]
    if order.charges and len(table.others(man)) > 1:
        card.keys.append(CHARGED_INTO_KEY)
    return card


def headline(order: StandingOrder) -> str:
    man = order.man
    charge, move = f"charge {inches(man.charge_move())}", f"move {inches(man.troop.move)}"
    if order.quarry is not None:
        return f"{capital(charge)} at {order.quarry.name}"
    if order.marks:
        return "Stay to shoot"
    doings = [charge] if order.charges else []
    if order.heaps:
        doings.append(f"{move} to arms")
    else:
        doings.append(move if order.advances else "reload")
    return capital(", or ".join(doings))


def clauses(table: RealTable, order: StandingOrder) -> list[str]:
    """Each is the fall-back of the one before."""
    move = inches(order.man.troop.move)
    if order.quarry is not None:
        return ["The shooting has drawn him.", f"Out of reach: move {move} toward that man."]
    said = []
    if order.charges:
        first = "the first below that he can reach"
        far = f"{inches(order.man.charge_move())} at " if order.marks else ""
        said.append(f"charge {far}{first if order.charges[1:] else order.charges[0].name}.")
    if order.heaps:
        said.append("he has no weapon: go for the nearest of these.")
    else:
        said.append(f"move {move} toward the nearest enemy." if order.advances else "reload.")
    others = [f"Else {clause}" for clause in said[1:]]
    if order.marks:
        return [when_he_shoots(table, order), " ".join([f"With no shot, {said[0]}", *others])]
    return [capital(said[0]), *others]


def goals(table: RealTable, order: StandingOrder, together: bool) -> Pick:
    if order.heaps:
        return Pick("Or he got to", [table.heap_key(heap) for heap in order.heaps])
    did = "will charge" if together else "charged"
    return pick_of(f"No shot: he {did}" if order.marks else f"He {did}", man_keys(order.charges))


def plain_key(order: StandingOrder, together: bool) -> Key:
    if order.heaps:
        return Key(MOVED, "Not there yet: moved", weight="main")
    if not order.advances:
        return Key(STAYS, "Nobody in reach: reloads", weight="main", still=True)
    done = "will move" if together else "moved"
    if order.marks:
        return Key(MOVED, f"No shot{' or charge' if order.charges else ''}: {done}")
    out = "Nobody in reach" if order.quarry is None else "Out of reach"
    return Key(MOVED, f"{out}: {done}" if order.charges else capital(done), weight="main")
