"""Why the table does not allow an order, in words for the player."""

from lonehand.chainmail.field import ADVANCE, CHARGE, GO, STAND, Order
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.plans import (
    Plan,
    allowance_for,
    cost_of_facing,
    cost_of_setting_off,
    plan_for,
    route_for,
)
from lonehand.chainmail.measured.spots import Spot
from lonehand.core.geometry import distance
from lonehand.core.tolerance import HAIR, short_of, told_apart, within


def objection_to(board: Board, order: Order, must_close: bool) -> str:
    spot = board.spots[order.man.id]
    if order.kind == CHARGE:
        return why_no_charge(board, spot, order)
    if order.kind == GO:
        x, y = order.place
        if not board.table.holds(x, y, spot.radius):
            return f"his base must stay on the table, which is {board.table.width:g} by {board.table.depth:g} inches."
        obstacle = board.table.obstacle_at(x, y, spot.radius)
        if obstacle is not None:
            return f"his base would be in the {obstacle.name}."
    plan = plan_for(board, order)
    if order.kind != STAND and plan.route is None:
        return "there is no way there that is wide enough for his base."
    if order.kind == GO and plan.route is not None:
        farthest = plan.route.reach(allowance_for(order, plan.turning), spot.radius)
        if not within(plan.route.length, farthest):
            return too_far(
                "going there",
                plan.route.cost(plan.route.length) + plan.turning,
                order.man.troop.move,
            )
    facing = cost_of_facing(board, order, plan.x, plan.y, plan.dx, plan.dy)
    if facing > 0.0 and not within(plan.spent + facing, order.man.troop.move):
        return too_far("the move and the turn", plan.spent + facing, order.man.troop.move)
    fetches = order.heap is not None and order.heap.has_weapon() and plan.travelled > HAIR
    if must_close and order.kind != ADVANCE and not fetches and not comes_nearer(board, spot, plan):
        return "he must end his move nearer to some enemy, unless he shoots, reloads or goes for a weapon (10.3)."
    return ""


def too_far(what: str, needed: float, allowed: float) -> str:
    needs, has = told_apart(needed, allowed)
    return f'{what} would take {needs}" of his move, and he has {has}".'


def why_no_charge(board: Board, spot: Spot, order: Order) -> str:
    if not order.man.kit.armed:
        return "he has no weapon to charge with."
    route = route_for(board, order)
    if route is None:
        return "he has no way to that man that keeps clear of obstacles and slow ground (2.3)."
    needed = route.length + cost_of_setting_off(board, spot, route)
    if not within(needed, order.man.charge_move()):
        return too_far("that charge", needed, order.man.charge_move())
    return "he would come within melee range of another man first (R1)."


def comes_nearer(board: Board, spot: Spot, plan: Plan) -> bool:
    """Nearer as the crow flies, or nearer by the way round."""
    if plan.travelled == 0.0:
        return False
    foes = [other for other in board.spots if other.man.alive and other is not spot]
    for foe in foes:
        if short_of(distance(plan.x, plan.y, foe.x, foe.y), distance(spot.x, spot.y, foe.x, foe.y)):
            return True
    for foe in foes:
        before = spot.ways.shortest(spot.x, spot.y, foe.x, foe.y, board.reach(spot, foe))
        after = spot.ways.shortest(plan.x, plan.y, foe.x, foe.y, board.reach(spot, foe))
        if before is not None and after is not None and short_of(after.length, before.length):
            return True
    return False
