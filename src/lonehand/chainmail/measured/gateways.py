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


def is_at_gate(board: Board, spot: Spot, x: float, y: float, gate: int) -> bool:
    """From the ground: nobody reaches it from a rampart."""
    gap = board.table.gates[gate].shape.gap_to_point(x, y) - spot.radius
    return within(gap, board.book.gate_reach) and board.table.height_at(x, y) is None


def route_to_gate(board: Board, spot: Spot, gate: int) -> Route | None:
    """To a free place at its nearer face, unless he is there already."""
    if is_at_gate(board, spot, spot.x, spot.y, gate):
        return spot.ways.quickest(spot.x, spot.y, spot.x, spot.y, 0.0)
    table = board.table
    faces = [
        [
            (friend_at(board, spot, x, y) is not None, distance(spot.x, spot.y, x, y), x, y)
            for x, y in face
            if table.holds(x, y, spot.radius)
            and table.obstacle_at(x, y, spot.radius, spot.ways.mounted) is None
            and is_at_gate(board, spot, x, y, gate)
        ]
        for face in faces_of(table.gates[gate].shape, spot.radius)
    ]
    for face in sorted([face for face in faces if face], key=nearest_in):
        _, _, x, y = min(face)
        route = spot.ways.quickest(spot.x, spot.y, x, y, 0.0)
        if route is not None:
            return route
    return None


def nearest_in(face: list[tuple[bool, float, float, float]]) -> float:
    return min([place[1] for place in face])


def faces_of(gate: Shape, radius: float) -> list[list[Point]]:
    """The places along each, shoulder to shoulder."""
    faces: list[list[Point]] = []
    apart = 2.0 * radius + 0.01
    for part in gate.capsules:
        dx, dy = heading_of(part)
        out = part.radius + radius + ARMS_LENGTH
        files = max(int(part.length / apart), 1)
        along = [part.length / 2.0 + (file - (files - 1) / 2.0) * apart for file in range(files)]
        for off in (out, -out):
            faces.append(
                [(part.ax + dx * a + dy * off, part.ay + dy * a - dx * off) for a in along]
            )
            if part.length == 0.0:
                faces.append([(part.ax + off, part.ay)])
    return faces
