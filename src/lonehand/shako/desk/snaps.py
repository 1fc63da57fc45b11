"""Where a dragged base comes to rest: on what it snaps to, or as far as one move takes it."""

from collections.abc import Iterator
from dataclasses import dataclass

from lonehand.core.compass import heading, turned
from lonehand.core.geometry import distance
from lonehand.core.tolerance import HAIR, short_of, within
from lonehand.core.wording import millimetres
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.measured.mover import BRINK, EITHER_WAY, NOT_WORTH_IT, Mover, Stride

CONTACT, COVER, FULL_DISTANCE = "contact", "cover", "full distance"


@dataclass
class Landing:
    """`hindrance` says what keeps him from the place where he is held."""

    stride: Stride
    snapped: str = ""
    hindrance: str = ""


def landing(mover: Mover, held: Spot, snap: float) -> Landing | None:
    """None if he is held over his own place."""
    spot = mover.spot
    for enemy in beside(mover, held, snap, mover.board.enemies(spot.man)):
        if stride := against(mover, held, enemy):
            return Landing(stride.made_as("charges", enemy.man), f"{CONTACT} with {enemy.man.name}")
    away = distance(spot.x, spot.y, held.x, held.y)
    if away < max(min(snap, spot.radius / 2.0), NOT_WORTH_IT):
        return None
    near = [
        each
        for each in (*in_rank(mover, held, snap), *in_cover(mover, held, snap))
        if each.stride.length >= NOT_WORTH_IT
    ]
    if near:
        return min(near, key=lambda each: distance(each.stride.x, each.stride.y, held.x, held.y))
    return straight_on(mover, held, snap)


def beside(mover: Mover, held: Spot, snap: float, others: list[Spot]) -> list[Spot]:
    """Those whose bases he is held over or near, the nearest first."""
    near = [each for each in others if each.man not in held.man.foes and held.gap_to(each) <= snap]
    return mover.board.nearest_first(held, near)


def against(mover: Mover, held: Spot, other: Spot) -> Stride | None:
    """Touching his base, on the side where he is held if that can be reached."""
    if within(distance(held.x, held.y, other.x, other.y), other.radius / 2.0):
        return mover.into_contact(other)
    dx, dy = heading(other.x, other.y, held.x, held.y)
    apart = held.radius + other.radius
    for steps in EITHER_WAY:
        ux, uy = turned(dx, dy, steps)
        stride = mover.to_point(other.x + ux * apart, other.y + uy * apart)
        if stride is not None and stride.length > HAIR:
            return stride
    return mover.into_contact(other)


def in_rank(mover: Mover, held: Spot, snap: float) -> Iterator[Landing]:
    """8.1: a group must be in base contact."""
    man = held.man
    friends = [
        each
        for each in mover.board.spots
        if each.man.in_play and each.man.side == man.side and each.man not in [man, *mover.ignoring]
    ]
    for friend in beside(mover, held, snap, friends)[:1]:
        if stride := against(mover, held, friend):
            yield Landing(stride, f"beside {friend.man.name}")


def in_cover(mover: Mover, held: Spot, snap: float) -> Iterator[Landing]:
    """The nearest place that covers him from his closest enemy."""
    board = mover.board
    nooks = [
        nook
        for patch, own in board.nooks.by_patch(held.radius)
        if patch.is_near(held.x, held.y, snap + 2.0 * held.radius)
        for nook in own
        if within(distance(held.x, held.y, nook.x, nook.y), snap)
    ]
    for nook in sorted(nooks, key=lambda each: distance(held.x, held.y, each.x, each.y)):
        there = Spot(held.man, nook.x, nook.y)
        enemy = board.nearest(there, board.enemies(held.man))
        if board.land.covers(nook.patch, there, enemy) and (way := mover.to_point(nook.x, nook.y)):
            yield Landing(way, f"{COVER}: {nook.patch.name}")
            return


def straight_on(mover: Mover, held: Spot, snap: float) -> Landing:
    spot = mover.spot
    dx, dy = heading(spot.x, spot.y, held.x, held.y)
    away, farthest = distance(spot.x, spot.y, held.x, held.y), mover.straight(dx, dy, mover.stick)
    is_full = within(stick_for(mover, farthest), farthest.length)
    stride = mover.straight(dx, dy, away)
    if is_full and within(farthest.length - snap, away) and stride.cost == farthest.cost:
        return Landing(farthest, FULL_DISTANCE)
    if short_of(stride.length, away):
        return Landing(stride, hindrance=hindrance(mover, stride, dx, dy))
    return Landing(stride)


def stick_for(mover: Mover, stride: Stride) -> float:
    return mover.stick if stride.through is None else mover.broken_stick


def hindrance(mover: Mover, stride: Stride, dx: float, dy: float) -> str:
    """What has cut short a move along this heading."""
    board, spot = mover.board, mover.spot
    if within(mover.stick, stride.length):
        return f"his move is {millimetres(mover.stick)} (5.1)"
    if short_of(stride.length, stride.uncrowded):
        there = Spot(spot.man, stride.x, stride.y)
        others = [each for each in board.spots if each.man.in_play and each is not spot]
        ahead = [each for each in others if (each.x - there.x) * dx + (each.y - there.y) * dy > 0.0]
        other = board.nearest(there, [each for each in ahead if each.man not in mover.ignoring]).man
        if other.side != spot.man.side:
            return f"a move ends on touching {other.name} (5.5)"
        return f"he cannot stop on {other.name} (5.6)"
    if stride.through is not None and within(mover.broken_stick, stride.length):
        return f"a move in {stride.through.name} is {millimetres(mover.broken_stick)} (5.3)"
    x, y = stride.x + dx * NOT_WORTH_IT, stride.y + dy * NOT_WORTH_IT
    if not board.table.holds(x, y, spot.radius):
        return "the table ends there"
    _, broken = board.land.first_broken(spot.x, spot.y, dx, dy, stride.length + 4.0 * BRINK)
    if broken is not None and stride.through is None and not spot.man.profile.light:
        if mover.actions < mover.broken_cost:
            return f"he has too few actions to enter {broken.name} (5.3)"
        return f"a move that enters {broken.name} is only {millimetres(mover.broken_stick)} (5.3)"
    solid = min(board.land.solid, key=lambda each: each.shape.gap_to_point(x, y), default=None)
    what = "broken ground" if solid is None else solid.name
    return f"{what} is in the way, and a move is one straight line (5.2)"
