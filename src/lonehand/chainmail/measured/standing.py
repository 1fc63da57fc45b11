"""Whom a side's standing orders have a man charge, and where else they send him (R28)."""

from lonehand.chainmail.field import ADVANCE, GATE, STAND, TOWARD, Order, StandingOrder, Way
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.plans import approaches_to, route_for
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.men import Man
from lonehand.core.geometry import NEVER


def free_men_first(ways: list[Way], charged: list[Man]) -> list[Man]:
    """Those who are in no melee, and whom no friend has `charged`. Otherwise the nearest."""
    foes = [way.foe for way in ways]
    return [foe for foe in foes if foe.is_free() and foe not in charged] + foes


def hold_the_wall(board: Board, man: Man) -> Order:
    spot = board.spots[man.id]
    foes = [foe for foe in board.nearest(spot, NEVER, len(board.spots)) if board.is_raised(foe)]
    ways = approaches_to(board, spot, foes, 1)
    return Order(man, ADVANCE, ways[0].foe) if ways else Order(man, STAND)


def make_for_a_goal(board: Board, order: StandingOrder) -> Order | None:
    """None if he has no goal, or no way to it."""
    man, spot = order.man, board.spots[order.man.id]
    if any(goal.is_reached_at(spot.x, spot.y, spot.radius) for goal in order.goals):
        return Order(man, STAND)
    onward, far = Order(man, TOWARD), NEVER
    for goal in order.goals:
        away = goal.distance_from(spot.x, spot.y, spot.radius)
        if away < far:
            onward.place, far = goal.nearest_point(spot.x, spot.y, spot.radius), away
    for foe in [] if order.goals else board.nearest(spot, NEVER, 1):
        far = spot.gap_to(foe)
    storm = to_the_gate(board, spot, order, far)
    if storm is not None:
        return storm
    return onward if order.goals and route_for(board, onward) is not None else None


def to_the_gate(board: Board, spot: Spot, order: StandingOrder, far: float) -> Order | None:
    """If he is on the ground, and one is not so `far` as his goal or any ladder that he can climb."""
    if not order.gates or board.is_raised(spot):
        return None
    for feature in board.table.features:
        if feature.ground.ladder and spot.man.kit.bearing.horse is None:
            far = min(far, feature.shape.gap_to_point(spot.x, spot.y))
    storm = Order(spot.man, GATE)
    for gate in order.gates:
        gap = board.table.gates[gate.id].shape.gap_to_point(spot.x, spot.y)
        if gap < far:
            storm.gate, far = gate, gap
    return None if storm.gate is None else storm
