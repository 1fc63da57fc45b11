"""The move of a man whom the player runs himself. He says only what it touches."""

from lonehand.chainmail.asked import halves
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
from lonehand.chainmail.asked.table import RealTable, heap_named, man_keys, pick_of
from lonehand.chainmail.field import CHARGE, GO
from lonehand.chainmail.men import Heap, Man
from lonehand.core.cards import Card, Key, Pick
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import inches

A_LITTLE, TO_ARMS = "moved up to half", "reached arms"


def own_move(
    table: RealTable, man: Man, heaps: list[Heap], together: bool, referee: Referee
) -> Report:
    if man.share < 1.0:
        return halves.second_half(table, man, referee)
    arms = [heap for heap in heaps if heap.arms]
    card = own_card(table, man, arms, together)
    card.keys += [
        Key(then, label, weight="minor")
        for then, label in halves.HALVES.items()
        if halves.is_open_to(man, then, heaps)
    ]
    (said,) = referee.ask(TableQuestion("own move", man.id, card))
    if said == STAYS:
        return standing(man)
    if said == TO_ARMS:
        return to_arms(table, man, arms, referee)
    if said in halves.HALVES:
        return halves.first_half(table, man, said, heaps, together, referee)
    met = met_by(table, man, said, referee)
    if met and said != WALKED_INTO:
        return Report(man, CHARGE, met[0], met, HALF)
    return Report(man, GO, None, met, HALF if said == A_LITTLE else WHOLE)


def own_card(table: RealTable, man: Man, heaps: list[Heap], together: bool) -> Card:
    move, foes = f"Your move: {inches(man.troop.move)}", table.others(man)
    card = Card(man.name, move, keys=[*moving_keys(man), Key(STAYS, "Stood", still=True)])
    card.rule = "10.3"
    if man.kit.armed:
        card.order += f", or charge {inches(man.charge_move())}"
        card.picks = [pick_of("He charged", man_keys(foes))]
        unless = "" if man.kit.missile is None else ", unless he shoots"
        card.details = [f"If he can charge, he must{unless}."] if table.book.must_charge else []
    if together:
        card.details.insert(0, "Say it now, and move him with the others.")
        return card
    card.moves = [man.id]
    card.keys += [Key(TO_ARMS, "Got to dropped arms", weight="minor")] if heaps else []
    card.keys.append(WALKED_INTO_KEY)
    card.keys += [CHARGED_INTO_KEY] if man.kit.armed and len(foes) > 1 else []
    return card


def moving_keys(man: Man) -> list[Key]:
    """4.6: how far he went matters only to a shooter."""
    if man.kit.missile is None:
        return [Key(MOVED, "Moved", weight="main")]
    half = inches(man.troop.move * HALF)
    return [Key(A_LITTLE, f"Moved up to {half}"), Key(MOVED, f"Moved over {half}")]


def to_arms(table: RealTable, man: Man, heaps: list[Heap], referee: Referee) -> Report:
    """He may come away with a bow, so how far he went can matter to a man who had none."""
    heap, share = which_heap(table, man, heaps, referee), WHOLE
    if man.kit.missile is not None or heap.has_missile():
        keys = [
            Key(A_LITTLE, f"Up to {inches(man.troop.move * HALF)}"),
            Key(MOVED, "Further"),
        ]
        card = Card(man.name, "How far did he go?", keys=keys, rule="4.6")
        share = HALF if referee.ask(TableQuestion("how far", man.id, card)) == [A_LITTLE] else WHOLE
    return at_the_arms(man, heap, share)


def which_heap(table: RealTable, man: Man, heaps: list[Heap], referee: Referee) -> Heap:
    if len(heaps) == 1:
        return heaps[0]
    pick = Pick("He is at", [table.heap_key(heap) for heap in heaps])
    card = Card(man.name, "Which arms?", picks=[pick], rule="10.5")
    return heap_named(heaps, referee.ask(TableQuestion("heap", man.id, card))[0])
