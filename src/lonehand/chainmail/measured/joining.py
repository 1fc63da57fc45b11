"""Who is near enough to a melee to join it, and whom he can step up to (2.8, R22)."""

from lonehand.chainmail.bout import Bout
from lonehand.chainmail.field import JOIN, Order, Way
from lonehand.chainmail.measured.board import NO_WAYS, Board, with_way
from lonehand.chainmail.measured.plans import plan_for
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.men import Man
from lonehand.core.sight import clear_line
from lonehand.core.tolerance import within


def fighters_near(board: Board, spot: Spot) -> list[Man]:
    """The men in melee, friend or foe, who are within 3 inches of him with a clear line."""
    near = board.book.join_range
    return [
        other.man
        for other in board.around(spot.x, spot.y, near + spot.radius)
        if other.man.foes > 0
        and within(spot.gap_to(other), near)
        and clear_line(board.table.partitions, spot.x, spot.y, other.x, other.y)
    ]


def ways_to_join(board: Board, spot: Spot, bouts: list[Bout]) -> list[Way]:
    """To each enemy who is, or is fighting, one of those. Nearest first."""
    near = fighters_near(board, spot)
    foes: list[Man] = []
    for bout in bouts if near else []:
        if bout.attacker in near or bout.defender in near:
            pair = (bout.attacker, bout.defender)
            foes += [man for man in pair if man.side != spot.side and man not in foes]
    found = NO_WAYS
    for foe in foes:
        plan, other = plan_for(board, Order(spot.man, JOIN, foe)), board.spots[foe.id]
        if plan.route is not None and board.meets(spot, plan.x, plan.y, other):
            way = Way(foe, plan.travelled, other.quarter_toward(plan.x, plan.y))
            way.height = board.height_over(plan.x, plan.y, other)
            found = with_way(found, way)
    return found
