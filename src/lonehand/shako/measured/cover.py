"""Move to cover (L11), and open ground that counts as cover (L12)."""

from collections.abc import Iterator
from typing import Final

from lonehand.core.geometry import NEVER, distance
from lonehand.core.referee import Referee
from lonehand.core.tolerance import short_of, within
from lonehand.shako.intentions import (
    CORNERED,
    MAKES_FOR_COVER,
    RETREATS,
    SHIFTS,
    STAYS,
    Refuge,
    TookCover,
)
from lonehand.shako.measured.board import Board, middle_of
from lonehand.shako.measured.fire import may_shoot
from lonehand.shako.measured.journeys import journey
from lonehand.shako.measured.landscape import Patch, Spot
from lonehand.shako.measured.mover import Stride, make, mover_of
from lonehand.shako.measured.nooks import Nook
from lonehand.shako.soldiers import Activation

NEAR_PART: Final = 4.0
"""How much further than the cover itself a place in it may be, in base radii."""
MOST_TRIES: Final = 6
"""How many of the best places he tries to find a way to."""


def take_cover(board: Board, act: Activation, refuge: Refuge, referee: Referee) -> TookCover:
    spot = board.spot(act.man)
    enemy = board.spot(board.closest(act.man, [e.man for e in board.enemies(act.man)], referee))
    cover = board.land.cover(spot, enemy)
    if cover is not None or counts_as_cover(board, spot, refuge):
        nook, strides = closer_to_the_action(board, act, enemy, cover)
        if nook is None:
            return TookCover(STAYS, "" if cover is None else cover.name, cover is None)
        go(board, act, strides, referee)
        return TookCover(SHIFTS, nook.patch.name, cover is None)
    nook, strides = nearest_cover(board, act, enemy, refuge.search.mm)
    if nook is not None:
        go(board, act, strides, referee)
        return TookCover(MAKES_FOR_COVER, nook.patch.name)
    return retreat(board, act, enemy, refuge, referee)


def counts_as_cover(board: Board, spot: Spot, refuge: Refuge) -> bool:
    enemies = board.enemies(spot.man)
    for enemy in enemies:
        safe = refuge.from_riders if enemy.man.profile.mounted else refuge.from_foot
        if within(spot.gap_to(enemy), safe.mm):
            return False
    return not any(may_shoot(board, enemy, spot.man) for enemy in enemies)


def nooks_within(board: Board, spot: Spot, reach: float, but_for: Patch | None) -> list[Nook]:
    """Those on the near part of any terrain that is within `reach` of his base."""
    found: list[Nook] = []
    reach += spot.radius
    for patch, nooks in board.nooks.by_patch(spot.radius):
        if patch is not but_for and patch.is_within(spot, reach):
            farthest = reach + NEAR_PART * spot.radius
            for nook in nooks:
                if within(distance(spot.x, spot.y, nook.x, nook.y), farthest):
                    found.append(nook)
    return found


def best_of(
    board: Board, spot: Spot, nooks: list[Nook], near: Spot, against: Spot
) -> Iterator[Nook]:
    """Those that are free and would cover him, the nearest to `near` first."""
    left, tries = list(nooks), 0
    while left and tries < MOST_TRIES:
        nook = left.pop(nearest_of(left, near))
        there = Spot(spot.man, nook.x, nook.y)
        if board.land.covers(nook.patch, there, against) and is_free(board, there):
            tries += 1
            yield nook


def is_free(board: Board, there: Spot) -> bool:
    """Cover that an enemy holds is none to make for."""
    for other in board.spots:
        if other.man.in_play and other.man is not there.man:
            room = 0.0 if other.man.side == there.man.side else board.book.one_short.mm
            if short_of(there.gap_to(other), room):
                return False
    return True


def nearest_cover(
    board: Board, act: Activation, enemy: Spot, reach: float
) -> tuple[Nook | None, list[Stride]]:
    """The nearest that he can end in; failing that, the nearest that he can get closer to."""
    spot = board.spot(act.man)
    first: tuple[Nook | None, list[Stride]] = (None, [])
    for nook in best_of(board, spot, nooks_within(board, spot, reach, None), spot, enemy):
        strides, arrives = journey(board, act, nook.x, nook.y, part_way=first[0] is None)
        if arrives:
            return nook, strides
        if strides and first[0] is None:
            first = (nook, strides)
    return first


def closer_to_the_action(
    board: Board, act: Activation, enemy: Spot, present: Patch | None
) -> tuple[Nook | None, list[Stride]]:
    spot = board.spot(act.man)
    fighting = [other for other in board.spots if other.man.foes]
    action = board.nearest(spot, fighting) if fighting else enemy
    closer = distance(spot.x, spot.y, action.x, action.y) - 2.0 * spot.radius
    reach = mover_of(board, act).stick * act.actions
    nooks = [
        nook
        for nook in nooks_within(board, spot, reach, present)
        if distance(nook.x, nook.y, action.x, action.y) < closer
    ]
    while nooks:
        patch = nooks[nearest_of(nooks, action)].patch
        own = [nook for nook in nooks if nook.patch is patch]
        nooks = [nook for nook in nooks if nook.patch is not patch]
        for near in (action, spot):  # Its forward edge if he can get there, or else its nearest.
            for nook in best_of(board, spot, own, near, enemy):
                strides, arrives = journey(board, act, nook.x, nook.y, part_way=False)
                if arrives:
                    return nook, strides
    return None, []


def nearest_of(nooks: list[Nook], near: Spot) -> int:
    """Where the first of the nearest is in the list."""
    best, least = 0, NEVER
    for at, nook in enumerate(nooks):
        if abs(nook.x - near.x) < least and abs(nook.y - near.y) < least:
            away = distance(near.x, near.y, nook.x, nook.y)
            if away < least:
                best, least = at, away
    return best


def go(board: Board, act: Activation, strides: list[Stride], referee: Referee) -> None:
    for stride in strides:
        make(board, act, stride.made_as("goes for cover"), referee)


def retreat(
    board: Board, act: Activation, enemy: Spot, refuge: Refuge, referee: Referee
) -> TookCover:
    spot = board.spot(act.man)
    group = [
        each for each in board.enemies(act.man) if within(each.gap_to(enemy), refuge.huddle.mm)
    ]
    x, y = middle_of(group)
    what = CORNERED
    while act.may_move() and not counts_as_cover(board, spot, refuge):
        stride = mover_of(board, act).away_from(x, y)
        if stride is None:
            break
        make(board, act, stride.made_as("falls back", enemy.man), referee)
        what = RETREATS
    return TookCover(what, enemy.man.name + ("'s group" if len(group) > 1 else ""))
