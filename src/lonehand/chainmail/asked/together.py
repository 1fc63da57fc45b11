"""All choose, then all move, and then the player says who has met (1.5, and turn 1 of 10.4)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from lonehand.chainmail.asked.answers import CheckedQuestion, Report
from lonehand.chainmail.asked.arrivals import AT_THE_GATE, gate_key, hear_of_arms, hear_of_the_gate
from lonehand.chainmail.asked.marches import NEAREST, paces
from lonehand.chainmail.asked.moves import WHOLE
from lonehand.chainmail.asked.orders import follow
from lonehand.chainmail.asked.passing import is_watching, learn_targets, own_watchers
from lonehand.chainmail.asked.table import (
    DONE,
    NOBODY,
    RealTable,
    charger_keys,
    man_keys,
    pick_of,
    ticked_men,
    two_foes,
)
from lonehand.chainmail.field import ADVANCE, CHARGE, STAND, StandingOrder
from lonehand.chainmail.men import Man
from lonehand.chainmail.odds import odds_for
from lonehand.chainmail.standing import will_shoot_at
from lonehand.core.cards import Card, Key, Pick
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import capital, inches, listed

ALL = "Everybody"
SOME = "some"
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
    card = Card(
        ALL,
        "Who can charge somebody?",
        [f"A charge must end within {inches(table.book.melee_range)} of him. Move nobody yet."],
        picks=[pick_of("Can charge", charger_keys(men), several=True)],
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
    if moving and (watchers := own_watchers(table)):
        card = moves_card(table, orders, "All move halfway", [])
        if table.book.between_sides:
            card.details.append("Tick those of yours who shoot now.")
            for man in ticked_men(table, "watchers", card, watchers, referee):
                learn_targets(table, man, table.others(man))
        else:
            card.keys = [Key(DONE, "Done", weight="main")]
            referee.ask(TableQuestion("all halfway", orders[0].man.id, card, orders))
        yield [order.man for order in moving]


def draws_a_shot(table: RealTable, order: Report) -> bool:
    foe = order.foe
    if foe is None or foe.reports or not (order.man.alive and is_watching(foe)):
        return False
    return will_shoot_at(odds_for(table.book), foe, order.man, passing=True)


def first_halfway(
    table: RealTable, orders: list[Report], threats: list[Man], referee: Referee
) -> list[Man]:
    card = moves_card(table, orders, "All move, until one of these is halfway", [])
    card.picks = [pick_of("First halfway through his charge", man_keys(threats), several=True)]
    return table.named(referee.ask(TableQuestion("halfway", threats[0].id, card, orders)))


def moves_card(table: RealTable, orders: list[Report], words: str, keys: list[Key]) -> Card:
    orders = [order for order in orders if order.man.alive]
    details = []
    for kind, doing in ((CHARGE, "Charging"), (ADVANCE, "Advancing")):
        aimed = [f"{o.man.name} at {o.foe.name}" for o in orders if o.foe and o.kind == kind]
        details += [f"{doing}: {'; '.join(aimed)}."] if aimed else []
    still = [order.man.name for order in orders if order.kind == STAND]
    details += [f"Staying put: {listed(still)}."] if still else []
    walkers: dict[str, list[Man]] = {}
    for order in orders:
        if order.heading or (order.kind == ADVANCE and order.foe is None):
            walkers.setdefault(order.heading or NEAREST, []).append(order.man)
    details += [f"{capital(heading)}: {paces(men)}." for heading, men in walkers.items()]
    moves = [order.man.id for order in orders if order.kind != STAND]
    chargers = [each.man for each in orders if each.kind == CHARGE]
    why = [SMALL_STEPS, *(f"{man.name} charges {inches(man.charge_move())}." for man in chargers)]
    rule = "1.5" if table.book.between_sides else "10.4"
    return Card(ALL, words, details, keys, moves=moves, why=why, rule=rule)


def finish(table: RealTable, orders: list[Report], paused: bool, referee: Referee) -> None:
    """Tells each order whom its man has met, and what he has got to."""
    if all(order.kind == STAND for order in orders):
        return
    declared = declared_pairs(orders)
    card = moves_card(table, orders, "Finish the moves" if paused else "All move at once", [])
    offer_pairs(card, table, declared)
    stormers = [order for order in orders if order.gates and order.man.alive]
    offer = replace(card, keys=[*card.keys, gate_key()]) if stormers else card
    answer = referee.ask(TableQuestion("all move", orders[0].man.id, offer, orders))
    if answer == [AT_THE_GATE]:
        hear_of_the_gate(table, stormers, stormers[0].gates[0], referee)
        card = replace(card, order="Who is now in melee range?", details=[], moves=[], why=[])
        answer = referee.ask(TableQuestion("all move", orders[0].man.id, card, orders))
    pairs = [set(pair) for value, pair in declared.items() if value in answer]
    while SOME in answer and (pair := next_pair(table, ALL, pairs, referee)):
        pairs.append(pair)
    for order in orders:
        order.met = [foe for foe in table.men if {order.man, foe} in pairs]
        if order.heaps and order.man.alive:
            hear_of_arms(table, order, referee)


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


def next_pair(table: RealTable, who: str, pairs: list[set[Man]], referee: Referee) -> set[Man]:
    living = [man for man in table.men if man.alive]
    if len(living) == 2 and who == ALL:
        return set() if pairs else set(living)
    told = [listed([man.name for man in living if man in pair]) for pair in pairs]
    sides = sorted({man.side for man in living})
    ones, others = living, living
    if table.book.between_sides:
        ones = [man for man in living if man.side != sides[-1]]
        others = [man for man in living if man.side != sides[0]]
    if not ones:
        return set()
    card = Card(
        who,
        f"Which two are within {inches(table.book.melee_range)}?",
        [f"So far: {'; '.join(told)}."] if told else ["Enemies, one pair at a time."],
        [Key(DONE, "No more", weight="main")],
        [pick_of("This man", man_keys(ones)), pick_of("And this", man_keys(others))],
        rule="5.1",
    )
    question = CheckedQuestion("pair", living[0].id, card, pairs, partial(two_foes, table))
    return set(table.named(referee.ask(question)))
