"""Lines of fire and cover (4.2, 4.10, 10.8). Either end may be a place where nobody yet stands."""

from typing import Final

from lonehand.chainmail.arms import HIGHEST_ROLL, Missile
from lonehand.chainmail.field import FRONT, Shot
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.men import Man
from lonehand.chainmail.rolls import SHOT
from lonehand.core.geometry import distance, point_to_segment
from lonehand.core.shapes import Point
from lonehand.core.sight import hidden_share
from lonehand.core.tolerance import HAIR, short_of, within

ELBOW_ROOM: Final = 0.1

# Why there is no shot.
OUT_OF_RANGE: Final = "out of range"
BEHIND_A_MAN: Final = "behind a man"
HIDDEN: Final = "hidden"
PROOF: Final = "proof"


def shots_from(board: Board, spot: Spot, targets: list[Man], arc_binds: bool) -> list[Shot]:
    missile = spot.man.kit.missile
    shots: list[Shot] = []
    if missile is not None:
        for man in targets:
            add_shot(shots, board, spot, missile, board.spots[man.id], arc_binds)
    return shots


def add_shot(
    shots: list[Shot], board: Board, spot: Spot, missile: Missile, target: Spot, arc_binds: bool
) -> None:
    if in_range(spot, missile, target) and (not arc_binds or in_arc(spot, target)):
        shot = line_of_fire(board, spot, missile, target)
        if shot is not None:
            shots.append(shot)


def around_in_range(board: Board, spot: Spot) -> list[Spot]:
    """At least those whom his missile reaches."""
    missile = spot.man.kit.missile
    return board.around(spot.x, spot.y, spot.radius + (0.0 if missile is None else missile.reach))


def in_range(spot: Spot, missile: Missile, target: Spot) -> bool:
    return within(spot.gap_to(target), missile.reach)


def may_aim_at(spot: Spot, target: Spot) -> bool:
    """Is a man on the move within his range and his arc?"""
    missile = spot.man.kit.missile
    return missile is not None and in_range(spot, missile, target) and in_arc(spot, target)


def in_arc(spot: Spot, target: Spot) -> bool:
    """4.10: his arc is his front quarter."""
    return spot.quarter_toward(target.x, target.y) == FRONT


def line_of_fire(board: Board, spot: Spot, missile: Missile, target: Spot) -> Shot | None:
    shot = shot_or_why_not(board, spot, missile, target)
    return shot if isinstance(shot, Shot) else None


def shot_or_why_not(board: Board, spot: Spot, missile: Missile, target: Spot) -> Shot | str:
    if not in_range(spot, missile, target):
        return OUT_OF_RANGE
    if man_in_the_way(board, spot, target) is not None:
        return BEHIND_A_MAN
    hidden = hidden_share(board.table.screens, spot.x, spot.y, target.x, target.y, target.radius)
    if not short_of(hidden, 1.0):
        return HIDDEN
    cover = (
        0
        if within(hidden, 0.0)
        else board.book.partial_cover
        if within(hidden, 0.5)
        else board.book.good_cover
    )
    gap = spot.gap_to(target)
    shot = Shot(spot.man, missile, target.man, missile.band(gap), cover, gap)
    return shot if shot.kills_on <= HIGHEST_ROLL else PROOF


def man_in_the_way(board: Board, spot: Spot, target: Spot) -> Man | None:
    """R6: one whose base lies across the line between the two centres."""
    left, right = min(spot.x, target.x) - HAIR, max(spot.x, target.x) + HAIR
    top, bottom = min(spot.y, target.y) - HAIR, max(spot.y, target.y) + HAIR
    for other in board.in_box(left, top, right, bottom):
        x, y, radius = other.x, other.y, other.radius
        if max(max(left - x, x - right), max(top - y, y - bottom)) > radius:
            continue
        if other.man is spot.man or other.man is target.man:
            continue
        if within(point_to_segment(x, y, spot.x, spot.y, target.x, target.y), radius):
            return other.man
    return None


def placed(spot: Spot, x: float, y: float) -> Spot:
    return Spot(spot.man, spot.ways, x, y, spot.dx, spot.dy)


def exposure(board: Board, spot: Spot, archers: list[Man]) -> float:
    """The chance that he dies there if each of these men takes one shot at him."""
    spared = 1.0
    for archer in archers:
        missile = archer.kit.missile
        shot = (
            None if missile is None else line_of_fire(board, board.spots[archer.id], missile, spot)
        )
        if shot is not None:
            spared *= 1.0 - SHOT.chance_to_reach(shot.kills_on)
    return 1.0 - spared


def shelters(board: Board, spot: Spot, archer: Man) -> list[Point]:
    """The places just behind each column and wall, seen from an archer, within a move as the crow flies."""
    eye = board.spots[archer.id]
    places: list[Point] = []
    for screen in board.table.screens:
        x, y = (screen.ax + screen.bx) / 2.0, (screen.ay + screen.by) / 2.0
        away = distance(eye.x, eye.y, x, y)
        dx, dy = (x - eye.x) / away, (y - eye.y) / away
        behind = screen.grown(spot.radius + ELBOW_ROOM).span(x, y, dx, dy)[1]
        x, y = x + dx * behind, y + dy * behind
        if within(distance(spot.x, spot.y, x, y), spot.man.troop.move):
            places.append((round(x * 100.0) / 100.0, round(y * 100.0) / 100.0))
    return places
