"""Turn 1 at a real table: all choose, then all move, and then the player says who has met (10.4)."""

from collections.abc import Iterator
from dataclasses import replace

from lonehand.chainmail.asked.answers import CheckedQuestion, Report
from lonehand.chainmail.asked.orders import WHOLE, follow
from lonehand.chainmail.asked.table import NOBODY, RealTable, man_keys, pick_of
from lonehand.chainmail.field import ADVANCE, CHARGE, STAND, StandingOrder
from lonehand.chainmail.men import STILL, Man
from lonehand.chainmail.missiles import can_shoot
from lonehand.chainmail.odds import odds_for
from lonehand.chainmail.standing import will_shoot_at
from lonehand.core.cards import Card, Key, Pick, figure_key
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import inches, listed

ALL = "Everybody"
SOME, DONE = "some", "done"
SMALL_STEPS = "Move them a little at a time, each toward where his man now is."


def choose(table: RealTable, order: StandingOrder, referee: Referee) -> Report:
    """Most men have nobody in reach, and one card does for all of those."""
    man = order.man
    walkers = [
        each
        for each in table.men
        if each.is_free() and each.kit.armed and each.kit.missile is None
        if not (each.reports or each.has_moved)
    ]
    if man in walkers and len(walkers) > 1 and man not in in_reach(table, walkers, referee):
        return Report(man, ADVANCE, None, [], WHOLE)
    return follow(table, order, True, referee)


def in_reach(table: RealTable, men: list[Man], referee: Referee) -> list[Man]:
    keys = [figure_key(man.id, man.name, inches(man.charge_move())) for man in men]
    card = Card(
        ALL,
        "Who can charge somebody?",
        [f"A charge must end within {inches(table.book.melee_range)} of him. Move nobody yet."],
        picks=[pick_of("Can charge", keys, several=True)],
        rule="10.4",
    )
    question = TableQuestion("can charge", men[0].id, card, men)
    return table.named(table.ask("can charge", [], question, referee))


def pauses(table: RealTable, orders: list[Report], referee: Referee) -> Iterator[list[Man]]:
    """The men who are halfway, each time that the moves stop for a pass-through shot (4.8)."""
    moving = [order for order in orders if order.kind != STAND]
    while threats := [order.man for order in moving if draws_a_shot(table, order)]:
        halfway = first_halfway(table, orders, threats, referee)
        if not halfway:
            break
        moving = [order for order in moving if order.man not in halfway]
        yield halfway
    if moving and any(man.reports and is_watching(man) for man in table.men):
        card = moves_card(orders, "All move halfway", [Key(DONE, "Done", weight="main")])
        referee.ask(TableQuestion("all halfway", orders[0].man.id, card, orders))
        yield [order.man for order in moving]


def is_watching(man: Man) -> bool:
    return can_shoot(man) and man.moved == STILL


def draws_a_shot(table: RealTable, order: Report) -> bool:
    foe = order.foe
    if foe is None or foe.reports or not (order.man.alive and is_watching(foe)):
        return False
    return will_shoot_at(odds_for(table.book), foe, order.man, passing=True)


def first_halfway(
    table: RealTable, orders: list[Report], threats: list[Man], referee: Referee
) -> list[Man]:
    card = moves_card(orders, "All move, until one of these is halfway", [])
    card.picks = [pick_of("First halfway through his charge", man_keys(threats), several=True)]
    return table.named(referee.ask(TableQuestion("halfway", threats[0].id, card, orders)))


def moves_card(orders: list[Report], words: str, keys: list[Key]) -> Card:
    orders = [order for order in orders if order.man.alive]
    charges = [f"{each.man.name} at {each.foe.name}" for each in orders if each.foe is not None]
    still = [order.man.name for order in orders if order.kind == STAND]
    details = [f"Charging: {'; '.join(charges)}."] if charges else []
    details += [f"Staying put: {listed(still)}."] if still else []
    if walkers := [order.man for order in orders if order.kind == ADVANCE]:
        details.append(f"Toward the nearest enemy: {paces(walkers)}.")
    moves = [order.man.id for order in orders if order.kind != STAND]
    chargers = [each.man for each in orders if each.kind == CHARGE]
    why = [SMALL_STEPS, *(f"{man.name} charges {inches(man.charge_move())}." for man in chargers)]
    return Card(ALL, words, details, keys, moves=moves, why=why, rule="10.4")


def paces(men: list[Man]) -> str:
    return "; ".join(
        f"{listed([man.name for man in men if man.troop.move == move])} {inches(move)}"
        for move in sorted({man.troop.move for man in men})
    )


def finish(table: RealTable, orders: list[Report], paused: bool, referee: Referee) -> None:
    """Tells each order whom its man has met."""
    if all(order.kind == STAND for order in orders):
        return
    declared = declared_pairs(orders)
    card = moves_card(orders, "Finish the moves" if paused else "All move at once", [])
    offer_pairs(card, table, declared)
    answer = referee.ask(TableQuestion("all move", orders[0].man.id, card, orders))
    pairs = [set(pair) for value, pair in declared.items() if value in answer]
    while SOME in answer and (pair := next_pair(table, orders, pairs, referee)):
        pairs.append(pair)
    for order in orders:
        order.met = [foe for foe in table.men if {order.man, foe} in pairs]


def pair_value(men: list[Man]) -> str:
    return "pair " + " ".join(str(number) for number in sorted(man.id for man in men))


def declared_pairs(orders: list[Report]) -> dict[str, list[Man]]:
    pairs = [[order.man, order.foe] for order in orders if order.foe is not None]
    return {pair_value(pair): pair for pair in pairs if all(man.alive for man in pair)}


def offer_pairs(card: Card, table: RealTable, declared: dict[str, list[Man]]) -> None:
    """A charge mostly meets its man, so those pairs start ticked."""
    keys = [Key(value, listed([man.name for man in pair])) for value, pair in declared.items()]
    nobody = Key(NOBODY, "Nobody is in melee range")
    if not keys:
        card.keys = [replace(nobody, weight="main"), Key(SOME, "Some are")]
    elif sum(man.alive for man in table.men) == 2:
        card.keys = [replace(keys[0], label="They are in melee range", weight="main"), nobody]
    else:
        prompt = f"Now within {inches(table.book.melee_range)} of each other"
        keys.append(Key(SOME, "Others", "name them next"))
        card.picks = [Pick(prompt, keys, several=True, ticked=list(declared))]


def next_pair(
    table: RealTable, orders: list[Report], pairs: list[set[Man]], referee: Referee
) -> set[Man]:
    living = [man for man in table.men if man.alive]
    if len(living) == 2:
        return set() if pairs else set(living)
    told = [listed([man.name for man in living if man in pair]) for pair in pairs]
    card = Card(
        ALL,
        f"Which two are within {inches(table.book.melee_range)}?",
        [f"So far: {'; '.join(told)}."] if told else ["One pair at a time."],
        [Key(DONE, "No more", weight="main")],
        [pick_of("This man", man_keys(living)), pick_of("And this", man_keys(living))],
        rule="5.1",
    )
    question = CheckedQuestion("pair", orders[0].man.id, card, pairs, two_men)
    return set(table.named(referee.ask(question)))


def two_men(answer: list[str]) -> str:
    return "name two different men." if len(answer) > 1 and answer[0] == answer[1] else ""
