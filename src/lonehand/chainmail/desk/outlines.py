"""How far a man can move, charge and shoot, as lines on the table."""

from math import atan2, cos, sin, tau

from lonehand.chainmail.arms import BANDS
from lonehand.chainmail.field import CHARGE, GO, Order
from lonehand.chainmail.measured import plans
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.plans import cost_of_setting_off
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.men import Man
from lonehand.core.desk import Outline
from lonehand.core.routes import Leg, Route
from lonehand.core.shapes import Capsule, Point, first_touch
from lonehand.core.terrain import GRAZE, Table, capsules_of
from lonehand.core.tolerance import within
from lonehand.core.wording import inches

RAYS = 60
HEADINGS = [(cos(tau * ray / RAYS), sin(tau * ray / RAYS)) for ray in range(RAYS)]
ARC_RAYS = 72
"""So many that one falls on each edge of a quarter."""
TRIES = 3
"""How often a point behind an obstacle is drawn in, in search of one that he can get round to."""
OVERSHOOT = 1.25


def reach(board: Board, man: Man, kind: str) -> list[Outline]:
    """Where the centre of his base could get by a GO or a CHARGE, if he met nobody."""
    spot, order = board.spots[man.id], Order(man, kind)
    if not can_stand(board.table, order, spot.x, spot.y, spot):
        return []
    whole, most = order.whole_move(), at_most(board, order)
    solids = solids_for(board.table, spot)
    solids = [each for each in solids if within(each.gap_to_point(spot.x, spot.y), most)]
    lengths = [farthest_along(board, order, solids, dx, dy) for dx, dy in HEADINGS]
    if not any(lengths):
        return []
    name = "charge" if kind == CHARGE else "move"
    by_road = "" if within(max(lengths), whole) or most == whole else f", {inches(most)} by road"
    return [Outline(name, f"{name} {inches(whole)}{by_road}", ring(spot, lengths))]


def at_most(board: Board, order: Order) -> float:
    """No ground lets him go further (2.1)."""
    by_road = order.kind != CHARGE and board.table.roads
    return order.whole_move() + (order.man.troop.road * order.share() if by_road else 0.0)


def farthest_along(
    board: Board, order: Order, solids: list[Capsule], dx: float, dy: float
) -> float:
    spot = board.spots[order.man.id]
    x, y, whole = spot.x, spot.y, at_most(board, order)
    longest = min(whole, board.table.to_edge(x, y, dx, dy, spot.radius))
    if order.kind == GO:
        line = straight_line(board.table, spot, solids, dx, dy, longest)
    else:
        line = spot.ways.straight(x, y, dx, dy, longest)
    straight = farthest_on(board, order, line)
    if within(longest, line.length):
        return straight
    find = spot.ways.shortest if order.kind == GO else spot.ways.dry
    for _ in range(TRIES):
        to_x, to_y = x + dx * longest, y + dy * longest
        if longest <= straight or not can_stand(board.table, order, to_x, to_y, spot):
            break
        route = find(x, y, to_x, to_y, 0.0, whole * OVERSHOOT)
        if route is None:
            break
        short = route.length - farthest_on(board, order, route)
        if within(short, 0.0):
            return longest
        longest -= short * OVERSHOOT
    return straight


def can_stand(table: Table, order: Order, x: float, y: float, spot: Spot) -> bool:
    wet = order.kind == CHARGE and table.hindrance_at(x, y) is not None
    return not wet and has_room(table, (x, y), spot)


def has_room(table: Table, place: Point, spot: Spot) -> bool:
    mounted = spot.man.kit.bearing.horse is not None
    return table.obstacle_at(*place, spot.radius, mounted) is None


def farthest_on(board: Board, order: Order, route: Route) -> float:
    spot = board.spots[order.man.id]
    return plans.farthest_along(board, order, route, cost_of_setting_off(board, spot, route))


def solids_for(table: Table, spot: Spot, margin: float = 0.0) -> list[Capsule]:
    """What the centre of his base must keep out of, the edges of ramparts included."""
    radius = spot.radius + margin
    edges = [edge.grown(radius) for edge in table.edges(spot.radius, spot.ways.mounted)]
    return capsules_of([each for each in table.features if each.ground.solid], radius) + edges


def straight_line(
    table: Table, spot: Spot, solids: list[Capsule], dx: float, dy: float, longest: float
) -> Route:
    """Along a unit heading, through any hindering ground, up to the first obstacle."""
    leg = Leg(spot.x, spot.y, spot.x + dx, spot.y + dy)
    leg.length = min(longest, first_touch(solids, spot.x, spot.y, dx, dy, GRAZE))
    return table.survey(Route(leg))


def ring(spot: Spot, lengths: list[float]) -> list[Point]:
    return [
        (round(spot.x + dx * length, 3), round(spot.y + dy * length, 3))
        for (dx, dy), length in zip(HEADINGS, lengths, strict=True)
    ]


def circle(table: Table, spot: Spot, radius: float) -> list[Point]:
    """It is cut off at the table's edges."""
    return cut_off(table, ring(spot, [radius] * RAYS))


def arc(table: Table, spot: Spot, radius: float) -> list[Point]:
    """The part of that circle into which he can shoot without turning (4.10)."""
    behind = atan2(-spot.dy, -spot.dx)
    angles = [behind + tau * ray / ARC_RAYS for ray in range(ARC_RAYS)]
    rim = [(spot.x + cos(angle) * radius, spot.y + sin(angle) * radius) for angle in angles]
    return cut_off(table, [(spot.x, spot.y), *(each for each in rim if spot.has_in_arc(*each))])


def cut_off(table: Table, points: list[Point]) -> list[Point]:
    return [table.nearest_on(round(x, 3), round(y, 3), 0.0) for x, y in points]


def range_bands(board: Board, man: Man, arc_binds: bool = False) -> list[Outline]:
    """A base that touches a line is in that band (4.2, R6). The longest is last."""
    missile, spot = man.kit.missile, board.spots[man.id]
    if missile is None:
        return []
    limits = {band: missile.limit(number) for number, band in enumerate(BANDS)}
    shape = arc if arc_binds else circle
    return [
        Outline("range", f"{band} range {inches(far)}", shape(board.table, spot, far + spot.radius))
        for band, far in limits.items()
    ]


def melee_ranges(board: Board, man: Man, foes: list[Man]) -> list[Outline]:
    """His move ends when the centre of his base gets to such a line (R1). One label does for all."""
    spot, others = board.spots[man.id], [board.spots[foe.id] for foe in foes]
    rings = [circle(board.table, other, board.reach(spot, other)) for other in others]
    label = f"melee range {inches(board.book.melee_range)}"
    return [Outline("melee", "" if index else label, each) for index, each in enumerate(rings)]


def zones_of_control(board: Board, man: Man) -> list[Outline]:
    """Of the enemies within his move who are in a melee, and so halt him only there (2.7, R21)."""
    spot, zone = board.spots[man.id], board.book.zone_of_control
    near = board.nearest(spot, man.charge_move() + zone, len(board.spots))
    busy = [other for other in near if other.man.busy and board.book.between_sides]
    rings = [circle(board.table, other, zone + spot.radius + other.radius) for other in busy]
    label = f"zone of control {inches(zone)}"
    return [Outline("melee", "" if index else label, each) for index, each in enumerate(rings)]
