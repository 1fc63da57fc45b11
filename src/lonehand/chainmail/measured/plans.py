"""What an order would come to, worked out before anybody moves."""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.chainmail.field import ADVANCE, CHARGE, FETCH, FRONT, GO, JOIN, TOWARD, Order, Way
from lonehand.chainmail.measured.board import COS_45, NO_WAYS, Board, with_way
from lonehand.chainmail.measured.elbow_room import pressed_on, stopping_place
from lonehand.chainmail.measured.gateways import route_to_gate
from lonehand.chainmail.measured.spots import Spot
from lonehand.core.geometry import NEVER, distance
from lonehand.core.routes import Route
from lonehand.core.tolerance import HAIR, within

MOST_CHARGES: Final = 16
MOST_APPROACHES: Final = 6
"""Between sides, so many of the nearest enemies are tried for a charge, and for a way to them."""


@mypyc_attr(free_list_len=1)
class Plan:
    """He follows `route` for `travelled` inches, ending at (x, y) and facing (dx, dy).

    `spent` is what that takes of his move, `turning` included.
    """

    def __init__(self, spot: Spot, route: Route | None, travelled: float, turning: float) -> None:
        self.route = route
        self.travelled = travelled
        self.turning = turning
        self.spent = turning
        self.x, self.y, self.dx, self.dy = spot.x, spot.y, spot.dx, spot.dy
        self.arrives = route is not None and within(route.length, travelled)
        if route is not None:
            self.spent += route.cost(travelled)
            self.x, self.y, leg = route.at(travelled)
            if leg.dx != 0.0 or leg.dy != 0.0:
                self.dx, self.dy = leg.dx, leg.dy


def route_for(board: Board, order: Order) -> Route | None:
    spot = board.spots[order.man.id]
    ways = spot.ways
    if order.foe is not None:
        foe = board.spots[order.foe.id]
        route = None
        if order.kind == CHARGE:
            route = route_of_charge(board, spot, foe, NEVER)
        if order.kind in (ADVANCE, JOIN):
            route = board.quickest_route(spot, foe)
            route = None if route is None else pressed_on(board, spot, route)
        return route
    if order.gate is not None:
        return route_to_gate(board, spot, order.gate.id)
    if order.kind in (GO, TOWARD):
        return ways.quickest(spot.x, spot.y, order.place[0], order.place[1], 0.0)
    if order.kind == FETCH and order.heap is not None:
        x, y = board.heaps[order.heap.id]
        return ways.quickest(spot.x, spot.y, x, y, spot.radius)
    return None


def route_of_charge(board: Board, spot: Spot, foe: Spot, longest: float) -> Route | None:
    """2.3: no charge over slow or rough ground."""
    route = board.dry_route(spot, foe, longest)
    if route is None:
        return None
    further = pressed_on(board, spot, route)
    return route if further.stretches else further


def allowance_for(board: Board, order: Order, route: Route, turning: float) -> float:
    """2.1: a road adds to the move (R16)."""
    man = order.man
    whole = order.whole_move()
    if order.kind == JOIN:
        return board.book.join_step
    if man.troop.road > 0.0 and order.kind != CHARGE and board.table.roads:
        by_road = whole + man.troop.road * order.share()
        whole = max(whole, min(by_road, board.table.along_roads(route) + turning))
    return max(min(whole - turning, order.most), 0.0)


def farthest_along(board: Board, order: Order, route: Route, turning: float) -> float:
    """A12: from the bank he can always cross, if he gives his whole move to it."""
    bank = board.spots[order.man.id].radius if order.share() == 1.0 and order.kind != JOIN else -1.0
    return route.reach(allowance_for(board, order, route, turning), bank)


def plan_for(board: Board, order: Order) -> Plan:
    spot = board.spots[order.man.id]
    route = route_for(board, order)
    if route is None:
        return Plan(spot, None, 0.0, 0.0)
    turning = cost_of_setting_off(board, spot, route)
    farthest = farthest_along(board, order, route, turning)
    return Plan(spot, route, stopping_place(board, spot, route, farthest), turning)


def cost_of_setting_off(board: Board, spot: Spot, route: Route) -> float:
    if not board.book.turning_costs or route.length == 0.0:
        return 0.0
    leg = route.first
    return cost_of_turning(board, spot, spot.dx * leg.dx + spot.dy * leg.dy)


def cost_of_facing(board: Board, order: Order, x: float, y: float, dx: float, dy: float) -> float:
    """The cost of the turn that ends an order, for a man at (x, y) who faces (dx, dy)."""
    if order.face is None or not board.book.turning_costs:
        return 0.0
    other = board.spots[order.face.id]
    cosine = ((other.x - x) * dx + (other.y - y) * dy) / distance(x, y, other.x, other.y)
    return cost_of_turning(board, board.spots[order.man.id], cosine)


def cost_of_turning(board: Board, spot: Spot, cosine: float) -> float:
    """2.2: a quarter of the move for an oblique turn, a half for a quarter turn, all to reverse."""
    book, troop = board.book, spot.man.troop
    if within(1.0, cosine):
        return 0.0
    share = book.about_turn
    if within(0.0, cosine):
        share = book.oblique_turn if within(COS_45, cosine) else book.quarter_turn
    return share * troop.move * troop.turning


def charges_open_to(board: Board, spot: Spot) -> list[Way]:
    found = NO_WAYS
    farthest = spot.man.charge_move()
    most = MOST_CHARGES if board.book.between_sides else len(board.spots)
    for foe in board.nearest(spot, farthest + board.book.melee_range, most):
        way = charge_on(board, spot, foe, farthest)
        if way is not None:
            found = with_way(found, way)
    return found


def charge_on(board: Board, spot: Spot, foe: Spot, farthest: float) -> Way | None:
    """2.4: he must expect to reach him, on dry ground and without meeting another first."""
    if foe.man.busy:  # 2.8
        farthest = min(farthest, spot.man.troop.move / 2.0)
    route = None if board.is_raised(foe) else route_of_charge(board, spot, foe, farthest)
    if route is None or not within(
        route.length + cost_of_setting_off(board, spot, route), farthest
    ):
        return None
    if spot.man.kit.bearing.horse is not None and bends_too_far(route):
        return None
    length = stopping_place(board, spot, route, route.length)
    x, y, _ = route.at(length)
    return Way(foe.man, length, foe.quarter_toward(x, y)) if board.meets(spot, x, y, foe) else None


def bends_too_far(route: Route) -> bool:
    """2.4: a mounted charge may bend by 45 degrees at most."""
    first = route.first
    return any(
        leg.length > 0.0 and not within(COS_45, first.dx * leg.dx + first.dy * leg.dy)
        for leg in route.legs
    )


def approaches_open_to(board: Board, spot: Spot, most: int) -> list[Way]:
    """Of the men that he has a way to, the nearest as the crow flies, sorted by the way's cost."""
    found = approaches_to(board, spot, board.nearest(spot, NEVER, most), most)
    if len(found) < most:
        tried = most + MOST_APPROACHES if board.book.between_sides else len(board.spots)
        found = approaches_to(board, spot, board.nearest(spot, NEVER, tried), most)
    return found


def approaches_to(board: Board, spot: Spot, foes: list[Spot], most: int) -> list[Way]:
    found = NO_WAYS
    for foe in foes:
        route = board.quickest_route(spot, foe)
        if route is not None and route.length > HAIR:
            found = with_way(found, Way(foe.man, route.cost(route.length), FRONT))
            if len(found) == most:
                break
    return found
