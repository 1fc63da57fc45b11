"""From a point under the player's finger to a place that a man can be ordered to."""

from lonehand.chainmail.desk.outlines import farthest_on, has_room, solids_for, straight_line
from lonehand.chainmail.desk.rehearsal import board_of
from lonehand.chainmail.field import FULL_MOVE, Order
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.fire import ELBOW_ROOM, hidden_from, placed, shelters
from lonehand.chainmail.measured.objections import objection_to
from lonehand.chainmail.measured.plans import cost_of_setting_off, route_for
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.missiles import can_shoot, must_reload
from lonehand.chainmail.orders import MoveQuestion, going
from lonehand.chainmail.tactics import archers_against
from lonehand.core import routes
from lonehand.core.geometry import distance
from lonehand.core.routes import Route
from lonehand.core.shapes import Capsule, Point
from lonehand.core.terrain import Table
from lonehand.core.tolerance import short_of, within

COVER = "cover"
FULL = "full distance"
HALF = "half move"
BANK = "the bank"

DECIMALS = 7
"""Rounding to these moves a point by less than a hair."""
STEPS_BACK = (0.0, 0.01, 0.03, 0.1, 0.2, 0.5, 1.0, 2.0)
"""The way to a point on a route may be a little longer than that route, or go by other ground."""


def pulled(x: float, y: float, to: Point, away: float) -> Point:
    """The point so far from `to`, in the direction of (x, y)."""
    apart = distance(x, y, *to)
    if apart == 0.0:
        return to[0] + away, to[1]
    return to[0] + (x - to[0]) * away / apart, to[1] + (y - to[1]) * away / apart


def beside(capsule: Capsule, x: float, y: float, gap: float) -> Point:
    """The nearest point that is `gap` outside it."""
    dx, dy = capsule.bx - capsule.ax, capsule.by - capsule.ay
    along = ((x - capsule.ax) * dx + (y - capsule.ay) * dy) / (dx * dx + dy * dy or 1.0)
    along = min(max(along, 0.0), 1.0)
    return pulled(x, y, (capsule.ax + dx * along, capsule.ay + dy * along), capsule.radius + gap)


def by_an_obstacle(question: MoveQuestion, x: float, y: float, snap: float) -> tuple[Point, str]:
    """He tucks in behind what would hide him from a shooter, and is never left inside it."""
    board = board_of(question.arena)
    table, spot = board.table, board.spots[question.man.id]
    nearest = min(table.screens, key=lambda each: each.gap_to_point(x, y), default=None)
    if nearest is None or not within(nearest.gap_to_point(x, y), spot.radius + ELBOW_ROOM + snap):
        return (x, y), ""
    archers = archers_against(question.arena, question.man)
    behind = [place for archer in archers for place in shelters(board, spot, archer)]
    behind = [place for place in behind if within(distance(x, y, *place), snap)]
    behind.sort(key=lambda place: distance(x, y, *place))
    tucked = beside(nearest, x, y, spot.radius + ELBOW_ROOM)
    eyes = [board.spots[archer.id] for archer in archers]
    for place in [*behind, tucked]:
        if fits(table, place, spot) and any(
            hidden_from(board, eye, placed(spot, *place)) for eye in eyes
        ):
            return place, COVER
    return (x, y) if fits(table, (x, y), spot) else tucked, ""


def fits(table: Table, place: Point, spot: Spot) -> bool:
    return table.holds(*place, spot.radius) and has_room(table, place, spot)


def going_toward(board: Board, spot: Spot, x: float, y: float, snap: float) -> tuple[Order, str]:
    """To that point, or as far as he can get. Within `snap` of a limit, he goes just to it."""
    order = going_to(spot, board.table.nearest_on(round(x, 2), round(y, 2), spot.radius))
    route = way_toward(board, spot, order)
    if short_of(farthest_on(board, order, route), route.length):
        return as_far_as(board, spot, route, FULL_MOVE)
    man = spot.man
    spent = route.cost(route.length) + cost_of_setting_off(board, spot, route)
    halves = can_shoot(man) or must_reload(man) or man.kit.bearing.horse is not None  # 4.6, 8.4
    limits = [man.troop.move / 2.0] if halves and man.share == 1.0 else []
    for limit in [*limits, order.whole_move()]:
        if snap > 0.0 and within(abs(spent - limit), snap):
            end_x, end_y, leg = route.at(route.length)
            on = board.table.nearest_on(end_x + leg.dx * snap, end_y + leg.dy * snap, spot.radius)
            snapped, name = as_far_as(
                board, spot, way_toward(board, spot, going_to(spot, on)), limit
            )
            if name and within(distance(end_x, end_y, *snapped.place), snap):
                return snapped, name
    return as_far_as(board, spot, route, FULL_MOVE)[0], ""


def going_to(spot: Spot, place: Point) -> Order:
    return going(spot.man, round(place[0], DECIMALS), round(place[1], DECIMALS))


def way_toward(board: Board, spot: Spot, order: Order) -> Route:
    """Where there is no way, he walks straight up to what bars it."""
    x, y = order.place
    route = route_for(board, order) if fits(board.table, (x, y), spot) else None
    if route is not None:
        return route
    away = distance(spot.x, spot.y, x, y) or 1.0
    solids = solids_for(board.table, spot, ELBOW_ROOM / 10.0)
    return straight_line(board.table, spot, solids, (x - spot.x) / away, (y - spot.y) / away, away)


def as_far_as(board: Board, spot: Spot, route: Route, limit: float) -> tuple[Order, str]:
    """The farthest point of a route that the table accepts, for at most `limit` of his move."""
    order = going(spot.man, spot.x, spot.y)
    order.most = limit - cost_of_setting_off(board, spot, route)
    farthest = farthest_on(board, order, route)
    for back in STEPS_BACK:
        x, y, _ = route.at(max(farthest - back, 0.0))
        order = going_to(spot, (x, y))
        if not objection_to(board, order, must_close=False):
            return order, limit_met(route, farthest, limit < order.whole_move())
    return going(spot.man, spot.x, spot.y), ""


def limit_met(route: Route, farthest: float, half: bool) -> str:
    if within(route.length, farthest):
        return ""
    if any(
        each.ground.crossing > 0.0 and 0.0 < each.start - farthest <= 2.0 * routes.BANK
        for each in route.stretches
    ):
        return BANK
    return HALF if half else FULL
