"""Two moves that take measuring, for bots and for the player's menu: stalking, and taking cover."""

from typing import Final

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.field import ADVANCE, Order
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.measured.fire import exposure, placed, shelters
from lonehand.chainmail.men import Man
from lonehand.chainmail.orders import MoveQuestion, going

CLEARANCE: Final = 0.05
"""How far outside a foe's charge a stalking man halts."""


def next_charge(foe: Man) -> float:
    """How far he can charge at his next move: this turn's, or if he has moved, the next turn's."""
    if not foe.has_moved:
        return foe.charge_move()
    return foe.troop.move if foe.charged else foe.troop.charge


def stalking(question: MoveQuestion) -> Order | None:
    """An advance on the nearest enemy that stays outside his charge, if there is room for one."""
    way = question.nearest
    if way is None or not isinstance(question.arena.field, MeasuredField):
        return None
    room = int((way.length - next_charge(way.foe) - CLEARANCE) * 10.0) / 10.0
    if room >= question.man.troop.move:
        return Order(question.man, ADVANCE, way.foe)
    return Order(question.man, ADVANCE, way.foe, room) if room > 0.0 else None


def archers_against(arena: Arena, man: Man) -> list[Man]:
    return [
        foe
        for foe in arena.men
        if foe.kit.missile is not None and foe.is_free() and foe.side != man.side
    ]


def best_shelter(question: MoveQuestion) -> Order | None:
    """The legal move behind a column or wall that leaves him least exposed, if it is any help."""
    field, man = question.arena.field, question.man
    archers = archers_against(question.arena, man)
    if not isinstance(field, MeasuredField) or not archers or question.must_charge():
        return None
    board, spot = field.board, field.spot(man)
    best: Order | None = None
    least = exposure(board, spot, archers)
    for archer in archers:
        for x, y in shelters(board, spot, archer) if least > 0.0 else []:
            risk = exposure(board, placed(spot, x, y), archers)
            if risk < least:
                order = going(man, x, y)
                order.face = None if board.book.turning_costs else archer
                if (
                    not question.objection(order)
                    and field.spot_after(order).gap_to(placed(spot, x, y)) < 0.0
                ):
                    best, least = order, risk
    return best
