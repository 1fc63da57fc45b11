"""Who can shoot at whom (7.2, 7.7, R9)."""

from typing import Final

from lonehand.core.compass import heading
from lonehand.core.geometry import point_to_segment
from lonehand.core.tolerance import short_of, within
from lonehand.shako.field import Shot
from lonehand.shako.measured.board import Board
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.rulebook import Weapon
from lonehand.shako.soldiers import Soldier

# What can bar a shot.
ENGAGED: Final = "engaged"
OUT_OF_RANGE: Final = "out of range"
SCREENED: Final = "screened"
HIDDEN: Final = "hidden"


def bar_to(board: Board, shooter: Spot, target: Spot, farthest: float) -> str:
    if target.man.foes:
        return ENGAGED
    if not within(shooter.gap_to(target), farthest):
        return OUT_OF_RANGE
    if screen_between(board, shooter, target) is not None:
        return SCREENED
    return "" if board.land.sees(shooter, target) else HIDDEN


def band_of(firearm: Weapon, gap: float) -> int:
    band = 0
    while not within(gap, firearm.band.mm * (band + 1)):
        band += 1
    return band


def shot_at(board: Board, shooter: Spot, target: Spot) -> Shot | None:
    """His shot if range and sight allow it, whoever may be closer."""
    firearm = shooter.man.profile.firearm
    if firearm is None or bar_to(board, shooter, target, firearm.range):
        return None
    gap = shooter.gap_to(target)
    band, cover = band_of(firearm, gap), board.land.cover(target, shooter)
    return Shot(shooter.man, target.man, band, "" if cover is None else cover.cover, gap)


def screen_between(board: Board, shooter: Spot, target: Spot) -> Spot | None:
    dx, dy = heading(shooter.x, shooter.y, target.x, target.y)
    for other in board.spots:
        if abs((other.x - shooter.x) * dy - (other.y - shooter.y) * dx) > other.radius:
            continue  # Most are nowhere near the line, and this is the quicker test.
        if other.man.in_play and other.man is not shooter.man and other.man is not target.man:
            aside = point_to_segment(other.x, other.y, shooter.x, shooter.y, target.x, target.y)
            if short_of(aside, other.radius):
                return other
    return None


def shots(board: Board, shooter: Spot) -> list[Shot]:
    """Up to the closest enemy who stands in the open, and any just as close."""
    firearm = shooter.man.profile.firearm
    found: list[Shot] = []
    if firearm is None:
        return found
    farthest = firearm.range
    in_range = [
        each for each in board.enemies(shooter.man) if within(shooter.gap_to(each), farthest)
    ]
    for target in board.nearest_first(shooter, in_range):
        if not within(shooter.gap_to(target), farthest):
            break
        shot = shot_at(board, shooter, target)
        if shot is not None:
            found.append(shot)
            if not shot.cover and not target.man.fallen:
                farthest = min(farthest, shooter.gap_to(target))
    return found


def may_shoot(board: Board, shooter: Spot, man: Soldier) -> bool:
    if not shooter.man.can_fire() or shot_at(board, shooter, board.spot(man)) is None:
        return False
    return any(shot.target is man for shot in shots(board, shooter))


def volleys(board: Board, shooters: list[Spot]) -> list[list[Shot]]:
    found = [volley_at(board, shooters, target) for target in targets_of(board, shooters)]
    return [volley for volley in found if volley]


def closest_volley(board: Board, shooters: list[Spot]) -> list[Shot]:
    for target in targets_of(board, shooters):
        if volley := volley_at(board, shooters, target):
            return volley
    return []


def targets_of(board: Board, shooters: list[Spot]) -> list[Spot]:
    """Those that any of them may shoot at, the closest first."""
    allowed: list[tuple[float, int]] = []
    for shooter in shooters:
        allowed += [(board.gap(shooter.man, s.target), s.target.id) for s in shots(board, shooter)]
    return [board.spots[id] for id in dict.fromkeys([id for _, id in sorted(allowed)])]


def volley_at(board: Board, shooters: list[Spot], target: Spot) -> list[Shot]:
    """A shot from each of them, or none."""
    volley: list[Shot] = []
    for shooter in shooters:
        shot = shot_at(board, shooter, target)
        if shot is None:
            return []
        volley.append(shot)
    return volley
