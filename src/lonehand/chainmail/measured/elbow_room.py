"""Between sides a man passes through his friends, but never stops on one (R21)."""

from typing import Final

from lonehand.chainmail.measured.board import PEEK, Board
from lonehand.chainmail.measured.spots import Spot
from lonehand.core.geometry import distance
from lonehand.core.routes import Route
from lonehand.core.tolerance import short_of, within

SHUFFLE: Final = 0.05
"""He stops this far short of where he would touch a friend."""


def friend_at(board: Board, spot: Spot, x: float, y: float) -> Spot | None:
    """One whose base his would lie on there."""
    for other in board.around(x, y, spot.radius):
        if (
            other.side == spot.side
            and other.man is not spot.man
            and short_of(distance(x, y, other.x, other.y), spot.radius + other.radius)
        ):
            return other
    return None


def is_taken(board: Board, spot: Spot, route: Route, travelled: float) -> bool:
    x, y, _ = route.at(travelled)
    return friend_at(board, spot, x, y) is not None


def is_raised(board: Board, route: Route, travelled: float) -> bool:
    x, y, _ = route.at(travelled)
    return board.table.height_at(x, y) is not None


def stopping_place(board: Board, spot: Spot, route: Route, limit: float) -> float:
    """How far he gets, up to `limit`. If a friend has his place in a melee, he presses on past."""
    stop = board.first_meeting(spot, route, limit)
    if not board.book.between_sides or not is_taken(board, spot, route, stop):
        return stop
    farthest = board.first_meeting(spot, route, limit, pressing=True)
    further = stop
    while further < farthest:
        further = min(further + PEEK, farthest)
        if is_raised(board, route, further) != is_raised(board, route, stop):
            break  # R26: nobody gets to the top past a friend on the ladder.
        if not is_taken(board, spot, route, further):
            return further
    return short_of_friends(board, spot, route, stop)


def short_of_friends(board: Board, spot: Spot, route: Route, travelled: float) -> float:
    """The last free place so far along."""
    while travelled > 0.0 and is_taken(board, spot, route, travelled):
        travelled = max(travelled - SHUFFLE, 0.0)
    return travelled


def pressed_on(board: Board, spot: Spot, route: Route) -> Route:
    """A route to melee range, run on to the first free place if a friend stands at its end."""
    if not board.book.between_sides or not is_taken(board, spot, route, route.length):
        return route
    x, y, _ = route.at(route.length)
    leg, more = route.legs[-1], PEEK
    while within(more, board.book.melee_range - board.book.zone_of_control):
        to_x, to_y = x + leg.dx * more, y + leg.dy * more
        if not (
            spot.ways.is_clear(x, y, to_x, to_y) and board.table.holds(to_x, to_y, spot.radius)
        ):
            break
        if is_raised(board, route, route.length) != (board.table.height_at(to_x, to_y) is not None):
            break
        if friend_at(board, spot, to_x, to_y) is None:
            return board.table.survey(route.longer_by(more))
        more += PEEK
    return route
