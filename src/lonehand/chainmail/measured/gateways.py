"""Where a man stands to open a gate or to batter it (R27)."""

from typing import Final

from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.elbow_room import friend_at
from lonehand.chainmail.measured.spots import Spot
from lonehand.core.geometry import distance
from lonehand.core.ramparts import heading_of
from lonehand.core.routes import Route
from lonehand.core.shapes import Point, Shape
from lonehand.core.tolerance import within

ARMS_LENGTH: Final = 0.25
PLACES_TRIED: Final = 3


def is_at_gate(board: Board, spot: Spot, x: float, y: float, gate: int) -> bool:
    """From the ground: nobody reaches it from a rampart."""
    gap = board.table.gates[gate].shape.gap_to_point(x, y) - spot.radius
    return within(gap, board.book.gate_reach) and board.table.height_at(x, y) is None


def route_to_gate(board: Board, spot: Spot, gate: int) -> Route | None:
    """To the nearest free place before it, unless he is there already."""
    if is_at_gate(board, spot, spot.x, spot.y, gate):
        return spot.ways.quickest(spot.x, spot.y, spot.x, spot.y, 0.0)
    table, places = board.table, places_before(board.table.gates[gate].shape, spot.radius)
    room = [
        (friend_at(board, spot, x, y) is not None, distance(spot.x, spot.y, x, y), x, y)
        for x, y in places
        if table.holds(x, y, spot.radius)
        and table.obstacle_at(x, y, spot.radius, spot.ways.mounted) is None
        and is_at_gate(board, spot, x, y, gate)
    ]
    for _, _, x, y in sorted(room)[:PLACES_TRIED] + sorted(room, key=crow_flies)[:1]:
        route = spot.ways.quickest(spot.x, spot.y, x, y, 0.0)
        if route is not None:
            return route
    return None


def crow_flies(place: tuple[bool, float, float, float]) -> float:
    return place[1]


def places_before(gate: Shape, radius: float) -> list[Point]:
    """Shoulder to shoulder along both its faces."""
    places: list[Point] = []
    apart = 2.0 * radius + 0.01
    for part in gate.capsules:
        dx, dy = heading_of(part)
        out = part.radius + radius + ARMS_LENGTH
        files = max(int(part.length / apart), 1)
        for file in range(files):
            along = part.length / 2.0 + (file - (files - 1) / 2.0) * apart
            x, y = part.ax + dx * along, part.ay + dy * along
            places += [(x + dy * out, y - dx * out), (x - dy * out, y + dx * out)]
        if part.length == 0.0:
            places += [(part.ax + out, part.ay), (part.ax - out, part.ay)]
    return places
