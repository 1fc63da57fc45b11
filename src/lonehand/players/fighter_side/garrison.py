"""A castle's defenders: the heads of the ladders, the gate, and falling back when the wall is lost."""

from typing import Final

from lonehand.chainmail.field import Order
from lonehand.chainmail.measured.spots import Spot
from lonehand.core.compass import EIGHT_WINDS
from lonehand.core.geometry import NEVER, distance
from lonehand.core.ramparts import heading_of
from lonehand.core.shapes import Capsule, Point
from lonehand.core.sight import clear_line
from lonehand.core.terrain import Feature, Table
from lonehand.core.wording import the
from lonehand.players.fighter_side.errands import has_room, nearest_free
from lonehand.players.fighter_side.outlook import Outlook
from lonehand.players.fighter_side.reckoning import is_mounted, is_shooter

BACK_FROM_THE_HEAD: Final = (2.0, 1.5, 1.0, 0.5)
"""The further back he has room to stand, the fewer on the ladder can reach him at once."""
BACK_FROM_THE_GATE: Final = 4.5
"""Out of melee range of whoever breaks it, and near enough to charge him."""
AT_HIS_POST: Final = 1.8
LADDER_GUARD: Final = 4
FOR_A_FULL_POST: Final = 30.0


class Post:
    """Defenders stand at (x, y) against those who come to its `foot`, of whom there are `threat`."""

    def __init__(self, words: str, stand: Point, foot: Point, above: bool) -> None:
        self.words = words
        self.x, self.y = stand
        self.foot = foot
        self.above = above
        self.threat = 0

    def gap_to(self, spot: Spot) -> float:
        return distance(self.x, self.y, spot.x, spot.y)


def ladder_post(table: Table, ladder: Feature, radius: float) -> Post | None:
    ends = [end for c in ladder.shape.capsules for end in ((c.ax, c.ay), (c.bx, c.by))]
    heads = [end for end in ends if table.height_at(end[0], end[1]) is not None]
    feet = [end for end in ends if table.height_at(end[0], end[1]) is None]
    if not heads or not feet:
        return None
    (x, y), foot = heads[0], feet[0]
    words, length = f"the head of {the(ladder.name)}", distance(x, y, foot[0], foot[1])
    for back in BACK_FROM_THE_HEAD:
        at_x, at_y = x + (x - foot[0]) * back / length, y + (y - foot[1]) * back / length
        if (
            table.height_at(at_x, at_y) is not None
            and table.obstacle_at(at_x, at_y, radius) is None
        ):
            return Post(words, (at_x, at_y), foot, True)
    return Post(words, (x, y), foot, True)


def gate_post(gate: Feature, outside: Point) -> Post:
    part = gate.shape.capsules[0]
    dx, dy = heading_of(part)
    x, y = (part.ax + part.bx) / 2.0, (part.ay + part.by) / 2.0
    back = BACK_FROM_THE_GATE
    if (outside[0] - x) * dy - (outside[1] - y) * dx > 0.0:
        back = -back
    return Post(the(gate.name), (x + dy * back, y - dx * back), (x, y), False)


class Walls:
    """The castle as one defender sees it. The `intruders` are on its walls, or within them."""

    def __init__(self, view: Outlook) -> None:
        self.view = view
        table = view.board.table
        self._lines: list[Capsule] = list(table.edges(view.spot.radius, True))
        self._lines += [part for gate in table.gates for part in gate.shape.capsules]
        foes = [other for other in view.board.living if other.side != view.spot.side]
        self.intruders = [foe for foe in foes if self._is_in(foe)]
        outside = [foe for foe in foes if foe not in self.intruders]
        posts = [
            ladder_post(table, each, view.spot.radius)
            for each in table.features
            if each.ground.ladder
        ]
        self.posts = [post for post in posts if post is not None]
        self.posts += [gate_post(gate, middle_of(outside or foes)) for gate in table.gates]
        for foe in outside:
            self._count(foe)

    def _is_in(self, foe: Spot) -> bool:
        board, spot, errand = self.view.board, self.view.spot, self.view.errand
        if board.is_raised(foe):
            return True
        if errand is not None:
            x, y = errand.place.nearest_point(foe.x, foe.y, foe.radius)
            return clear_line(self._lines, foe.x, foe.y, x, y)
        return not board.is_raised(spot) and clear_line(self._lines, foe.x, foe.y, spot.x, spot.y)

    def _count(self, foe: Spot) -> None:
        """He threatens the nearest way in that is on his side of the wall."""
        nearest: Post | None = None
        least = NEVER
        for post in self.posts:
            far = distance(foe.x, foe.y, post.foot[0], post.foot[1])
            if far < least and far < post.gap_to(foe):
                nearest, least = post, far
        if nearest is not None:
            nearest.threat += 1

    def may_be_attacked(self, foe: Spot) -> bool:
        """Without going outside."""
        near = self.view.board.book.melee_range
        return foe in self.intruders or any(
            gate.shape.gap_to_point(foe.x, foe.y) <= near and self.view.arena.gates[at].open
            for at, gate in enumerate(self.view.board.table.gates)
        )

    def post_held(self) -> Post | None:
        """The one that he is at, if anybody threatens it."""
        for post in self.posts:
            if post.threat > 0 and self._is_at(post, self.view.spot):
                return post
        return None

    def _is_at(self, post: Post, spot: Spot) -> bool:
        near = AT_HIS_POST * (1.0 if post.above else 2.0)
        return post.gap_to(spot) <= near and self.view.board.is_raised(spot) == post.above

    def are_lost(self) -> bool:
        """Have more got in than the men who are not at a ladder can meet?"""
        view, reserve = self.view, 0
        for other in view.board.living:
            if other.side == view.spot.side and not is_shooter(other.man):
                reserve += int(not view.board.is_raised(other))
        return len([foe for foe in self.intruders if not view.board.is_raised(foe)]) > reserve

    def man_a_post(self) -> Order | None:
        """The nearest that is threatened and short of men."""
        view, held = self.view, self.post_held()
        if held is not None and self._is_well_placed(held):
            return view.stand(f"he guards {held.words}, which {held.threat} may try.")
        best = held
        least = NEVER
        for post in self.posts if held is None else []:
            if post.threat > 0 and not (post.above and is_mounted(view.man)):
                guards = [o for o in view.board.living if o.side == view.spot.side]
                manned = len([other for other in guards if self._is_at(post, other)])
                full = manned >= (min(LADDER_GUARD, post.threat) if post.above else post.threat)
                far = post.gap_to(view.spot) + FOR_A_FULL_POST * float(full)
                if far < least:
                    best, least = post, far
        if best is None:
            return None
        place = self._room_at(best)
        order = None if place is None else view.toward(place[0], place[1])
        if order is None:
            return None
        order = view.facing(order, view.field.spot_after(order))
        return view.because(order, f"he goes to guard {best.words}, which {best.threat} may try.")

    def _is_well_placed(self, post: Post) -> bool:
        """At a ladder, somebody should have the very spot."""
        board, spot = self.view.board, self.view.spot
        is_on_it = post.gap_to(spot) < spot.radius
        return not post.above or is_on_it or not has_room(board, spot, post.x, post.y)

    def _room_at(self, post: Post) -> Point | None:
        board, spot = self.view.board, self.view.spot
        apart = 2.0 * spot.radius + 0.1
        places = [(post.x + dx * apart, post.y + dy * apart) for dx, dy in EIGHT_WINDS]
        if has_room(board, spot, post.x, post.y):
            places = [(post.x, post.y)]
        level = [at for at in places if (board.table.height_at(*at) is not None) == post.above]
        return nearest_free(board, spot, level)


def middle_of(spots: list[Spot]) -> Point:
    x = y = 0.0
    for spot in spots:
        x, y = x + spot.x, y + spot.y
    return x / float(len(spots)), y / float(len(spots))
