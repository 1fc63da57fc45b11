"""A script's charge: finding the closest enemy who will do (L5, L6), and the move at him."""

from lonehand.core.compass import heading
from lonehand.core.referee import Referee
from lonehand.core.tolerance import within
from lonehand.shako.intentions import (
    BETTER_WEAPON,
    HIGHER,
    IN_COVER,
    NO_WAY,
    OBSTACLE,
    ROUGH_GROUND,
    Charged,
    Quarry,
)
from lonehand.shako.measured.board import Board
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.measured.mover import Stride, make, mover_of, wary_gap
from lonehand.shako.soldiers import Activation, Soldier


def charge(board: Board, act: Activation, quarry: Quarry, referee: Referee) -> Charged:
    spot, charged = board.spot(act.man), Charged()
    left = [foe for foe in quarry.men if is_a_candidate(board, spot, board.spot(foe), quarry)]
    if not left:
        return charged
    willing: list[Soldier] = []
    for other in board.nearest_first(spot, [board.spot(foe) for foe in left]):
        why = refusal(board, spot, other, quarry)
        if not why:
            willing.append(other.man)
        elif not willing:
            charged.refused.append((other.man, why))
    while willing:
        foe = board.closest(act.man, willing, referee)
        stride = stride_at(board, act, board.spot(foe))
        if stride is not None:
            make(board, act, stride, referee)
            charged.went, charged.target = True, foe
            break
        willing.remove(foe)
        charged.refused.append((foe, NO_WAY))
    return charged


def is_a_candidate(board: Board, spot: Spot, foe: Spot, quarry: Quarry) -> bool:
    near = quarry.reach is None or within(spot.gap_to(foe), quarry.reach.mm)
    if quarry.either:
        return near or board.land.sees(spot, foe)
    if not near or (quarry.seen and not board.land.sees(spot, foe)):
        return False
    return not quarry.only_from_the_open or board.land.cover(spot, foe) is None


def refusal(board: Board, spot: Spot, foe: Spot, quarry: Quarry) -> str:
    land = board.land
    if quarry.wary:
        dx, dy = heading(foe.x, foe.y, spot.x, spot.y)
        apart = spot.radius + foe.radius
        met_at = Spot(spot.man, foe.x + dx * apart, foe.y + dy * apart)
        if spot.man.profile.mounted and not foe.man.profile.mounted and land.is_rough(foe):
            return ROUGH_GROUND
        if land.defends_an_obstacle(foe, met_at):
            return OBSTACLE
        if land.is_higher(foe, met_at):
            return HIGHER
        if foe.man in quarry.better_armed:
            return BETTER_WEAPON
    return IN_COVER if quarry.in_the_open and land.cover(foe, spot) is not None else ""


def stride_at(board: Board, act: Activation, foe: Spot) -> Stride | None:
    """Into contact if one move allows it, and otherwise as near as he can get."""
    stride = mover_of(board, act, into_contact=True).into_contact(foe)
    if stride is not None:
        return stride.made_as("charges", foe.man)
    stride = mover_of(board, act).up_to(foe, wary_gap(board))
    if stride is None or (stride.length < wary_gap(board) < stride.uncrowded):
        return None  # Others hem him in, and a shuffle is no charge.
    return stride.made_as("moves", foe.man)
