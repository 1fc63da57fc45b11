"""A turn in two halves, for a man whom the player runs himself (4.9, 8.4, R23)."""

from lonehand.chainmail.asked.answers import Report
from lonehand.chainmail.asked.moves import HALF, MOVED, STAYS, WALKED_INTO_KEY, met_by, standing
from lonehand.chainmail.asked.table import RealTable, heap_named, heap_value
from lonehand.chainmail.field import DISMOUNT, GO, MOUNT, SPLIT, STAND
from lonehand.chainmail.halves import objection_to_halves
from lonehand.chainmail.men import Heap, Man
from lonehand.core.cards import Card, Key, Pick
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import capital, inches

HALVES = {DISMOUNT: "Get off his horse", MOUNT: "Get on a horse", SPLIT: "Split move"}


def with_half(man: Man, then: str, heap: Heap | None, moves: bool) -> Report:
    report = Report(man, GO if moves else STAND, None, [], HALF if moves else 0.0)
    report.then, report.heap, report.arrived = then, heap if then == MOUNT else None, True
    return report


def horses_in(heaps: list[Heap]) -> list[Heap]:
    return [heap for heap in heaps if heap.horse is not None]


def is_open_to(man: Man, then: str, heaps: list[Heap]) -> bool:
    horse = next(iter(horses_in(heaps)), None)
    return not objection_to_halves(with_half(man, then, horse, moves=False))


def first_half(
    table: RealTable, man: Man, then: str, heaps: list[Heap], at_once: bool, referee: Referee
) -> Report:
    """Any move is told as the second half. Where all move `at_once`, none will be asked for."""
    horses = horses_in(heaps) if then == MOUNT else []
    heap = which_horse(table, man, horses, referee) if horses else None
    moves = then == SPLIT or (at_once and other_half(man, [], referee) == MOVED)
    return with_half(man, then, heap, moves)


def which_horse(table: RealTable, man: Man, heaps: list[Heap], referee: Referee) -> Heap:
    if len(heaps) == 1:
        return heaps[0]
    keys = [
        Key(heap_value(heap), capital(heap.horse.described()), f"left by {left_by.name}")
        for heap, left_by in [(heap, table.men[heap.beside]) for heap in heaps]
        if heap.horse is not None
    ]
    card = Card(man.name, "Which horse?", picks=[Pick("", keys)], rule="R23")
    return heap_named(heaps, referee.ask(TableQuestion("horse", man.id, card))[0])


def second_half(table: RealTable, man: Man, referee: Referee) -> Report:
    said = other_half(man, [WALKED_INTO_KEY], referee)
    if said == STAYS:
        return standing(man)
    return Report(man, GO, None, met_by(table, man, said, referee), HALF)


def other_half(man: Man, more: list[Key], referee: Referee) -> str:
    keys = [Key(MOVED, "Moved", weight="main"), Key(STAYS, "Stood", still=True), *more]
    details = ["No charge. If he gets on or off a horse, he may move before it or after."]
    card = Card(man.name, "The other half of his move", details, keys, moves=[man.id], rule="R23")
    card.why = [f"Half of his move is now {inches(man.troop.move * HALF)}."]
    return referee.ask(TableQuestion("other half", man.id, card))[0]
