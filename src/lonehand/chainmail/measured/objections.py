"""Why the table does not allow an order, in words for the player."""

from lonehand.chainmail.field import ADVANCE, CHARGE, GO, MOUNT, STAND, TOWARD, Order
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.elbow_room import friend_at
from lonehand.chainmail.measured.plans import (
    Plan,
    allowance_for,
    bends_too_far,
    cost_of_facing,
    cost_of_setting_off,
    farthest_along,
    plan_for,
    route_for,
)
from lonehand.chainmail.measured.spots import Spot
from lonehand.core.geometry import distance
from lonehand.core.routes import Route
from lonehand.core.tolerance import HAIR, short_of, told_apart, within
from lonehand.core.wording import the


def objection_to(board: Board, order: Order, must_close: bool) -> str:
    spot = board.spots[order.man.id]
    if order.kind == CHARGE:
        return why_no_charge(board, spot, order)
    if order.kind in (GO, TOWARD) and (trouble := trouble_at(board, spot, order)):
        return trouble
    plan = plan_for(board, order)
    if order.kind != STAND and plan.route is None:
        if spot.ways.mounted:
            return "there is no way there for a horse, which climbs no ladder (R26)."
        return "there is no way there that is wide enough for his base."
    must_arrive = order.kind == GO or order.then == MOUNT
    if (
        must_arrive
        and plan.route is not None
        and (far := beyond_him(board, order, plan.route, plan))
    ):
        return far
    if order.then == MOUNT and board.table.obstacle_at(plan.x, plan.y, spot.radius, mounted=True):
        return "there is no room for a horse where he would stand."
    facing = cost_of_facing(board, order, plan.x, plan.y, plan.dx, plan.dy)
    move = order.man.troop.move * order.share()
    if facing > 0.0 and not within(plan.spent + facing, move):
        return too_far("the move and the turn", plan.spent + facing, move)
    fetches = order.heap is not None and order.heap.has_weapon() and plan.travelled > HAIR
    if must_close and order.kind != ADVANCE and not fetches and not comes_nearer(board, spot, plan):
        return "he must end his move nearer to some enemy, unless he shoots, reloads or goes for a weapon (10.3)."
    return ""


def trouble_at(board: Board, spot: Spot, order: Order) -> str:
    x, y = order.place
    if not board.table.holds(x, y, spot.radius):
        return f"his base must stay on the table, which is {board.table.width:g} by {board.table.depth:g} inches."
    obstacle = board.table.obstacle_at(x, y, spot.radius, order.man.kit.bearing.horse is not None)
    if obstacle is not None:
        return f"his base would be {'on' if obstacle.ground.sheer else 'in'} {the(obstacle.name)}."
    friend = friend_at(board, spot, x, y) if order.kind == GO else None
    if friend is None or friend.man in (order.vacating or []):
        return ""
    return f"his base would be on {friend.man.name}'s."


def beyond_him(board: Board, order: Order, route: Route, plan: Plan) -> str:
    if within(route.length, farthest_along(board, order, route, plan.turning)):
        return ""
    needed = route.cost(route.length) + plan.turning
    allowed = allowance_for(board, order, route, plan.turning) + plan.turning
    for stretch in route.stretches:
        if stretch.ground.whole_turn and stretch.start > 0.0:
            return (
                f"he must stop at the bank of the {stretch.ground.name}, and then take a whole turn "
                "to cross it (2.3)."
            )
    return too_far("going there", needed, max(allowed, order.man.troop.move * order.share()))


def too_far(what: str, needed: float, allowed: float) -> str:
    needs, has = told_apart(needed, allowed)
    return f'{what} would take {needs}" of his move, and he has {has}".'


def why_no_charge(board: Board, spot: Spot, order: Order) -> str:
    if not order.man.kit.armed:
        return "he has no weapon to charge with."
    foe = order.foe
    assert foe is not None
    if board.is_raised(board.spots[foe.id]):
        return f"{foe.name} stands above, and cannot be charged (R26)."
    route = route_for(board, order)
    if route is None:
        return "he has no way to that man that keeps clear of obstacles and slow ground (2.3)."
    needed = route.length + cost_of_setting_off(board, spot, route)
    if not within(needed, order.man.charge_move()):
        return too_far("that charge", needed, order.man.charge_move())
    if foe.busy and not within(needed, order.man.troop.move / 2.0):
        return f"{foe.name} is in a melee, which can be joined only within half a move (2.8)."
    if order.man.kit.bearing.horse is not None and bends_too_far(route):
        return "a mounted charge bends by 45 degrees at most (2.4)."
    plan = plan_for(board, order)
    if not board.in_melee_range(spot, plan.x, plan.y):
        return "his friends leave him no room to get at that man (R21)."
    return "he would come within melee range of another man first (R1)."


def comes_nearer(board: Board, spot: Spot, plan: Plan) -> bool:
    """Nearer as the crow flies, or nearer by the way round."""
    if plan.travelled == 0.0:
        return False
    foes = [other for other in board.spots if other.man.alive and other.side != spot.side]
    for foe in foes:
        if short_of(distance(plan.x, plan.y, foe.x, foe.y), distance(spot.x, spot.y, foe.x, foe.y)):
            return True
    for foe in foes:
        before = spot.ways.shortest(spot.x, spot.y, foe.x, foe.y, board.reach(spot, foe))
        after = spot.ways.shortest(plan.x, plan.y, foe.x, foe.y, board.reach(spot, foe))
        if before is not None and after is not None and short_of(after.length, before.length):
            return True
    return False
