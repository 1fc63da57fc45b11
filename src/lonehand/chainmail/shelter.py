"""Finding cover from archers, for bots and for the player's menu."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.field import Order
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.measured.fire import exposure, placed, shelters
from lonehand.chainmail.men import Man
from lonehand.chainmail.orders import MoveQuestion, going


def archers_against(arena: Arena, man: Man) -> list[Man]:
    return [
        foe for foe in arena.men if foe.kit.missile is not None and foe.is_free() and foe is not man
    ]


def best_shelter(question: MoveQuestion) -> Order | None:
    """The legal move behind a column or wall that leaves him least exposed, if it is any help."""
    field, man = question.arena.field, question.man
    archers = archers_against(question.arena, man)
    if not isinstance(field, MeasuredField) or not archers:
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
