"""Lines of fire and cover (4.2, 4.10, 4.12, 10.8, R26). Either end may be a place where nobody yet stands."""

from typing import Final

from lonehand.chainmail.arms import HIGHEST_ROLL, Missile
from lonehand.chainmail.field import Shot, bonus_to_shots
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.men import Man
from lonehand.chainmail.rolls import SHOT
from lonehand.core.geometry import NEVER, distance, point_to_segment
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
        direct = direct_shot(board, spot, missile, target)
        shot = direct if isinstance(direct, Shot) else None
        lobbed = None
        if board.book.between_sides and (direct is BEHIND_A_MAN or (shot and shot.cover)):
            lobbed = indirect_shot(board, spot, missile, target)
        add_the_better(shots, shot, lobbed)
        if target.man.kit.bearing.horse is not None:  # A16
            add_the_better(
                shots,
                None if shot is None else shot.at_the_horse(),
                None if lobbed is None else lobbed.at_the_horse(),
            )


def add_the_better(shots: list[Shot], direct: Shot | None, indirect: Shot | None) -> None:
    """If it can kill."""
    shot = direct
    if indirect is not None and (direct is None or indirect.kills_on < direct.kills_on):
        shot = indirect
    if shot is not None and shot.kills_on <= HIGHEST_ROLL:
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
    return spot.has_in_arc(target.x, target.y)


def line_of_fire(board: Board, spot: Spot, missile: Missile, target: Spot) -> Shot | None:
    shot = shot_or_why_not(board, spot, missile, target)
    return shot if isinstance(shot, Shot) else None


def shot_or_why_not(board: Board, spot: Spot, missile: Missile, target: Spot) -> Shot | str:
    """His best shot at the man himself."""
    if not in_range(spot, missile, target):
        return OUT_OF_RANGE
    direct = direct_shot(board, spot, missile, target)
    shots: list[Shot] = []
    lobbed = indirect_shot(board, spot, missile, target) if board.book.between_sides else None
    add_the_better(shots, direct if isinstance(direct, Shot) else None, lobbed)
    return shots[0] if shots else direct if isinstance(direct, str) else PROOF


def hidden_from(board: Board, spot: Spot, target: Spot) -> float:
    """The share of his base. Ramparts and gates hide nobody if either man stands above (R26)."""
    table = board.table
    high = len(table.heights) > 0 and (board.is_raised(spot) or board.is_raised(target))
    screens = table.high_screens if high else table.screens
    return hidden_share(screens, spot.x, spot.y, target.x, target.y, target.radius)


def direct_shot(board: Board, spot: Spot, missile: Missile, target: Spot) -> Shot | str:
    """At one who is in range. It may be one that cannot kill."""
    if man_in_the_way(board, spot, target) is not None:
        return BEHIND_A_MAN
    hidden = hidden_from(board, spot, target)
    if not short_of(hidden, 1.0):
        return HIDDEN
    cover = (
        0
        if within(hidden, 0.0)
        else board.book.partial_cover
        if within(hidden, 0.5)
        else board.book.good_cover
    )
    height = board.table.height_at(target.x, target.y)
    if height is not None and not board.is_raised(spot):
        cover = min(
            cover, board.book.good_cover if height.ground.sheer else board.book.partial_cover
        )
    gap, bonus = spot.gap_to(target), bonus_to_shots(board.book, spot.man)
    return Shot(spot.man, missile, target.man, missile.band(gap), cover, gap, bonus)


def indirect_shot(board: Board, spot: Spot, missile: Missile, target: Spot) -> Shot | None:
    """4.12: over men who are not too near, at two thirds of the range, and whatever his cover."""
    gap = spot.gap_to(target)
    if (
        not within(gap, missile.indirect_reach)
        or man_in_the_way(board, spot, target, board.book.indirect_clearance) is not None
        or board.table.has_overhead_cover(target.x, target.y)
        or not short_of(hidden_from(board, spot, target), 1.0)
    ):
        return None
    band, bonus = missile.indirect_band(gap), bonus_to_shots(board.book, spot.man)
    return Shot(spot.man, missile, target.man, band, 0, gap, bonus, False, True)


def man_in_the_way(board: Board, spot: Spot, target: Spot, near: float = NEVER) -> Man | None:
    """R6: one so `near` whose base lies across the line between the two centres, and not below it."""
    left, right = min(spot.x, target.x) - HAIR, max(spot.x, target.x) + HAIR
    top, bottom = min(spot.y, target.y) - HAIR, max(spot.y, target.y) + HAIR
    for other in board.in_box(left, top, right, bottom):
        x, y, radius = other.x, other.y, other.radius
        if max(max(left - x, x - right), max(top - y, y - bottom)) > radius:
            continue
        if other.man is spot.man or other.man is target.man:
            continue
        if (
            within(point_to_segment(x, y, spot.x, spot.y, target.x, target.y), radius)
            and within(spot.gap_to(other), near)
            and (board.is_raised(other) or not (board.is_raised(spot) or board.is_raised(target)))
        ):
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
        away = max(distance(eye.x, eye.y, x, y), HAIR)
        dx, dy = (x - eye.x) / away, (y - eye.y) / away
        behind = screen.grown(spot.radius + ELBOW_ROOM).span(x, y, dx, dy)[1]
        x, y = x + dx * behind, y + dy * behind
        if within(distance(spot.x, spot.y, x, y), spot.man.troop.move):
            places.append((round(x * 100.0) / 100.0, round(y * 100.0) / 100.0))
    return places
