"""The ways in which a body of men might spend its move, and what each asks of one man."""

from typing import Final

from lonehand.chainmail import prospects
from lonehand.chainmail.field import ADVANCE, CHARGE, STAND, Order
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.orders import MoveQuestion, making_for
from lonehand.chainmail.tactics import next_charge, stalking
from lonehand.core.geometry import NEVER, distance
from lonehand.core.odds import ROUNDING
from lonehand.players.fighter_side.errands import errand_of, is_at, standing_room
from lonehand.players.tactician.arena.moves import hundredths, straight

GOOD_ODDS: Final = 0.6


class Posture:
    """Its `words` follow the name of the men. Temperament weighs its `peril`.

    One that `waits` is not thought of by a side that has waited long enough.
    """

    def __init__(self, words: str, peril: float, waits: bool) -> None:
        self.words = words
        self.peril = peril
        self.waits = waits


ATTACKING: Final = Posture("go straight for the enemy", 0.3, False)
ON_ERRAND: Final = Posture("make for the objective", 0.15, False)
CHOOSING: Final = Posture("charge only at good odds", 0.1, True)
STALKING: Final = Posture("close, but stay outside the enemy's charge", 0.05, True)
STANDING: Final = Posture("stand their ground", 0.05, True)
RETIRING: Final = Posture("fall back", 0.0, True)


def best_charge(question: MoveQuestion, least: float) -> Order | None:
    """If any gives him at least that chance."""
    best: Order | None = None
    for way in question.charges:
        chance = prospects.charging(question.arena, question.man, way)
        if chance > least - ROUNDING:
            best, least = Order(question.man, CHARGE, way.foe), chance + 2.0 * ROUNDING
    return best


def order_in(posture: Posture, question: MoveQuestion, board: Board) -> Order | None:
    """None if it asks nothing of him. The order may not be legal."""
    man = question.man
    if posture is ATTACKING:
        if question.charges or not man.kit.armed or question.nearest is None:
            return best_charge(question, 0.0)
        return Order(man, ADVANCE, question.nearest.foe)
    if posture is ON_ERRAND:
        return to_the_objective(question, board)
    if posture is RETIRING:
        return falling_back(question, board)
    if posture is CHOOSING:
        return (best_charge(question, GOOD_ODDS) or halt(question)) if question.charges else None
    return (stalking(question) if posture is STALKING else None) or halt(question)


def halt(question: MoveQuestion) -> Order:
    """He faces the nearest enemy."""
    order = Order(question.man, STAND)
    for foe in question.arena.field.nearest_few(question.man, 1):
        order.face = foe
    return order


def to_the_objective(question: MoveQuestion, board: Board) -> Order | None:
    """At full speed, whoever may charge him there."""
    spot = board.spots[question.man.id]
    errand = errand_of(question.arena, board, spot)
    if errand is None:
        return None
    if errand.quarry is not None:
        return Order(question.man, ADVANCE, errand.quarry.man)
    if is_at(errand.place, spot):
        return halt(question)
    room = standing_room(board, spot, errand.place)
    return (
        None if room is None else making_for(question.man, hundredths(room[0]), hundredths(room[1]))
    )


def falling_back(question: MoveQuestion, board: Board) -> Order | None:
    """Straight away from the nearest enemy, if that man could charge him."""
    spot = board.spots[question.man.id]
    for foe in board.nearest(spot, NEVER, 1):
        if spot.gap_to(foe) <= next_charge(foe.man) + board.book.melee_range:
            apart = distance(spot.x, spot.y, foe.x, foe.y)
            dx, dy = (spot.x - foe.x) / apart, (spot.y - foe.y) / apart
            for order in straight(spot, dx, dy, spot.man.troop.move):
                order.face = None if board.book.turning_costs else foe.man
                return order
    return None
