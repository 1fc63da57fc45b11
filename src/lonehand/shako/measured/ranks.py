"""Men in base contact (8.1): finding them, moving them in step, and forming them up (R8)."""

from lonehand.core.compass import heading
from lonehand.core.referee import Referee
from lonehand.core.tolerance import short_of, within
from lonehand.shako.events import ComesToNothing
from lonehand.shako.measured.board import Board, middle_of
from lonehand.shako.measured.journeys import journey
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.measured.mover import Mover, Stride, make, mover_of
from lonehand.shako.soldiers import Activation, Soldier


def touching(board: Board, men: list[Soldier]) -> list[list[Soldier]]:
    left = list(men)
    groups: list[list[Soldier]] = []
    while left:
        group = [left.pop(0)]
        reached = 0
        while reached < len(group):
            gather(board, board.spot(group[reached]), left, group)
            reached += 1
        if len(group) > 1:
            groups.insert(len([each for each in groups if len(each) >= len(group)]), group)
    return groups


def gather(board: Board, spot: Spot, left: list[Soldier], group: list[Soldier]) -> None:
    """Of the men who are `left`, those who touch him join the group."""
    at = 0
    while at < len(left):
        if within(spot.gap_to(board.spot(left[at])), 0.0):
            group.append(left.pop(at))
        else:
            at += 1


class Abreast:
    """The same move for several men: as far along a heading as is wanted and all can go.

    `slowest` is the man who cut it short, if one did.
    """

    def __init__(self, movers: list[Mover], dx: float, dy: float, wanted: float) -> None:
        men = [each.spot.man for each in movers]
        for mover in movers:
            mover.ignoring = men
        self.length = wanted
        self.slowest: Soldier | None = None
        self.strides = [mover.straight(dx, dy, wanted) for mover in movers]
        while any(short_of(each.length, self.length) for each in self.strides):
            lengths = [each.length for each in self.strides]
            self.length = min(lengths)
            self.slowest = movers[lengths.index(self.length)].spot.man
            self.strides = [mover.straight(dx, dy, self.length) for mover in movers]
        # Those in front go first, so that no base is ever set down on another.
        ahead = [(mover.spot.x * dx + mover.spot.y * dy, at) for at, mover in enumerate(movers)]
        self.front_first = [at for _, at in sorted(ahead, reverse=True)]


def in_step(
    board: Board, acts: list[Activation], guide: Spot, stride: Stride, referee: Referee
) -> bool:
    """All make the guide's move, or as much of it as all can. False if that is under a base."""
    dx, dy = heading(guide.x, guide.y, stride.x, stride.y)
    rank = marching(board, acts, dx, dy, stride.length)
    if rank.length < min(2.0 * guide.radius, stride.length):
        return False
    for at in rank.front_first:
        make(board, acts[at], rank.strides[at].made_as(stride.manner, stride.toward), referee)
    return True


def marching(board: Board, acts: list[Activation], dx: float, dy: float, far: float) -> Abreast:
    """It stops short of contact, since men charge one by one."""
    return Abreast([mover_of(board, act) for act in acts], dx, dy, far)


def regroup(board: Board, acts: list[Activation], referee: Referee) -> None:
    anchor = most_central([board.spot(act.man) for act in acts])
    meet_halfway(board, acts, anchor, referee)
    enemy = board.nearest(anchor, board.enemies(anchor.man))
    dy, dx = heading(anchor.x, anchor.y, enemy.x, enemy.y)
    dx = -dx  # The rank runs across the line to the closest enemy.
    ends = [anchor, anchor]
    others = [board.spot(act.man) for act in acts if act.man is not anchor.man]
    for spot in board.nearest_first(anchor, others):
        act = next(act for act in acts if act.man is spot.man)
        nearer = 0 if (spot.x - anchor.x) * dx + (spot.y - anchor.y) * dy >= 0.0 else 1
        for end in (nearer, 1 - nearer):
            apart = (ends[end].radius + spot.radius) * (1.0 if end == 0 else -1.0)
            x, y = ends[end].x + dx * apart, ends[end].y + dy * apart
            if fall_in(board, act, x, y, ends[end].man, referee):
                ends[end] = spot
                break
        else:
            beside_anyone(board, act, ends, referee)


def fall_in(
    board: Board, act: Activation, x: float, y: float, beside: Soldier | None, referee: Referee
) -> bool:
    """He goes to the place if his actions get him all the way, and otherwise stays (R8)."""
    strides, arrives = journey(board, act, x, y, part_way=False)
    for stride in strides if arrives else []:
        make(board, act, stride.made_as("falls in", beside), referee)
    return arrives


def meet_halfway(board: Board, acts: list[Activation], anchor: Spot, referee: Referee) -> None:
    """If some cannot reach him where he stands, he goes to the middle of them all."""
    spots = [board.spot(act.man) for act in acts]
    own = acts[spots.index(anchor)]
    x, y = middle_of(spots)
    if within_reach(board, acts, Spot(anchor.man, x, y)) > within_reach(board, acts, anchor):
        fall_in(board, own, x, y, None, referee)


def within_reach(board: Board, acts: list[Activation], anchor: Spot) -> int:
    count = 0
    for act in acts:
        if act.man is not anchor.man:
            reach = mover_of(board, act).stick * act.actions
            count += within(board.spot(act.man).gap_to(anchor), reach)
    return count


def most_central(spots: list[Spot]) -> Spot:
    spreads = [max([spot.gap_to(other) for other in spots]) for spot in spots]
    return spots[spreads.index(min(spreads))]


def beside_anyone(board: Board, act: Activation, formed: list[Spot], referee: Referee) -> None:
    """There is no room in the rank, or it is too far."""
    spot = board.spot(act.man)
    other = board.nearest(spot, formed)
    dx, dy = heading(other.x, other.y, spot.x, spot.y)
    apart = spot.radius + other.radius
    arrives = fall_in(board, act, other.x + dx * apart, other.y + dy * apart, other.man, referee)
    if not arrives and referee.listening:
        referee.tell(ComesToNothing(act.man.id, "regroup", rule="R8"))
