"""One move: a straight line up to a stick long (5.1 to 5.7), and the best such line to a place."""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.core.compass import fan, heading, turned
from lonehand.core.geometry import NEVER, distance, point_to_segment, through_circle
from lonehand.core.referee import Referee
from lonehand.core.routes import Leg, Route
from lonehand.core.tolerance import HAIR, short_of, within
from lonehand.shako.field import Pace
from lonehand.shako.measured.board import Board
from lonehand.shako.measured.landscape import Patch, Spot
from lonehand.shako.soldiers import Activation, Soldier

BRINK: Final = 0.01
"""How far short of broken ground a full stick stops."""
NOT_WORTH_IT: Final = 0.5
"""A move shorter than this is no move."""
EITHER_WAY: Final = fan(6)
ASIDE: Final = EITHER_WAY[1:]
NOBODY: Final[list[Soldier]] = []
SHARES: Final = (1.0, 0.7, 0.4)
BEND: Final = 0.125
"""What each bend still ahead counts for, in sticks: a corner costs a move (5.2)."""
BARRED: Final = 0.75
"""What it counts for to have an enemy still in the way."""


@mypyc_attr(free_list_len=1)
class Stride(Pace):
    """`uncrowded` is how long it would be with no other figure in the way. `aim` names its cover."""

    def __init__(self, x: float, y: float, length: float, cost: int) -> None:
        super().__init__("", cost)
        self.x = x
        self.y = y
        self.length = length
        self.through: Patch | None = None
        self.uncrowded = length
        self.manner = "moves"
        self.aim = ""
        self.toward: Soldier | None = None

    def made_as(self, manner: str, toward: Soldier | None = None) -> "Stride":
        self.manner = manner
        self.toward = toward
        return self


@mypyc_attr(free_list_len=1)
class Contenders:
    """Of the strides tried toward a point, the `best`, and how much of the way it has `left`."""

    def __init__(self, x: float, y: float, short: float, best: Stride) -> None:
        self.x = x
        self.y = y
        self.short = short
        self.best = best
        self.left = NEVER

    def may_gain(self, away: float) -> bool:
        """Could a stride that ends so far from the point be better?"""
        return within(away - self.short, self.left)


@mypyc_attr(free_list_len=1)
class Mover:
    """A figure about to move with so many `actions`. He keeps a `standoff` from enemies.

    Figures that he is `ignoring` are moving too, and are not in his way.
    """

    def __init__(self, board: Board, spot: Spot, actions: int, standoff: float) -> None:
        self.board = board
        self.spot = spot
        self.actions = actions
        self.standoff = standoff
        self.ignoring = NOBODY
        self.ways = board.table.ways(spot.radius)
        profile, book = spot.man.profile, board.book
        gain = 2.0 * spot.radius if book.move_adds_base else 0.0  # 1.6
        self.stick = profile.move.mm + gain
        self.broken_cost = book.move_cost if profile.broken_move is not None else book.crawl_cost
        self.broken_stick = (profile.broken_move or profile.move).mm + gain

    def straight(self, dx: float, dy: float, wanted: float) -> Stride:
        """As far along a heading as he wants and may go."""
        x, y = self.spot.x, self.spot.y
        length = self.ways.room(x, y, dx, dy, min(wanted, self.stick))
        open_for, broken = NEVER, None
        if not self.spot.man.profile.light:  # 5.3, 5.4
            open_for, broken = self.board.land.first_broken(x, y, dx, dy, length)
        if broken is not None:
            may_go = self.broken_stick if self.actions >= self.broken_cost else 0.0
            length = max(min(length, may_go), open_for - BRINK, 0.0)
        free = self._clear_of_figures(dx, dy, length)
        stride = Stride(x + dx * free, y + dy * free, free, self.board.book.move_cost)
        stride.uncrowded = length
        if open_for < free:
            stride.through, stride.cost = broken, self.broken_cost
        return stride

    def _clear_of_figures(self, dx: float, dy: float, length: float) -> float:
        """He stops at an enemy (5.5). He passes friends, but cannot stop on one (5.6)."""
        for enemy in self.board.enemies(self.spot.man):
            enter = self._passes(enemy, dx, dy, self.standoff)[0]
            if enter < length:
                length = max(enter, 0.0)
        while length > 0.0:
            last = self._last_friend_under(dx, dy, length)
            if last == -NEVER:
                break
            length = max(last, 0.0)
        return length

    def _last_friend_under(self, dx: float, dy: float, length: float) -> float:
        """Where he would come upon the last friend that he would stop on, or -NEVER."""
        spot, last = self.spot, -NEVER
        x, y = spot.x + dx * length, spot.y + dy * length
        for other in self.board.spots:
            apart = spot.radius + other.radius
            if abs(other.x - x) > apart or abs(other.y - y) > apart:
                continue  # Most are nowhere near, and this is the quicker test.
            if other.man.side == spot.man.side and other.man.in_play and other.man is not spot.man:
                enter, leave = self._passes(other, dx, dy, 0.0)
                if short_of(enter, length) and short_of(length, leave):
                    last = max(last, enter)
        return last

    def _passes(self, other: Spot, dx: float, dy: float, gap: float) -> tuple[float, float]:
        """The stretch in which he is within `gap` of a figure ahead. See `through_circle`."""
        spot = self.spot
        if (other.x - spot.x) * dx + (other.y - spot.y) * dy > HAIR:
            apart = spot.radius + other.radius + gap
            enter, leave = through_circle(spot.x, spot.y, dx, dy, other.x, other.y, apart)
            if leave - enter > BRINK and not other.man.is_among(self.ignoring):
                return enter, leave
        return NEVER, -NEVER

    def to_point(self, x: float, y: float) -> Stride | None:
        """The move that ends exactly there, if there is one."""
        away = distance(self.spot.x, self.spot.y, x, y)
        if not within(away, self.stick):
            return None
        dx, dy = heading(self.spot.x, self.spot.y, x, y)
        stride = self.straight(dx, dy, away)
        if short_of(stride.length, away):
            return None
        stride.x, stride.y = x, y
        return stride

    def into_contact(self, other: Spot) -> Stride | None:
        """To the nearest free place beside his base."""
        if not within(self.spot.gap_to(other), self.stick):
            return None
        apart = self.spot.radius + other.radius
        dx, dy = heading(other.x, other.y, self.spot.x, self.spot.y)
        for steps in EITHER_WAY:
            ux, uy = turned(dx, dy, steps)
            stride = self.to_point(other.x + ux * apart, other.y + uy * apart)
            if stride is not None and stride.length > HAIR:
                return stride
        return None

    def toward(self, x: float, y: float, short: float) -> Stride | None:
        """The move that leaves least of the way to within `short` of a point."""
        route = self.ways.shortest(self.spot.x, self.spot.y, x, y, short)
        if route is None or route.length < NOT_WORTH_IT:
            return None
        first = route.legs[0]
        best = self.straight(first.dx, first.dy, first.length)
        bends = len(route.legs) > 1 and first.length < self.stick
        if bends or short_of(best.length, best.uncrowded):
            tried = Contenders(x, y, short, best)
            self._weigh(tried, best)
            if bends:
                self._try_past_the_corner(tried, route)
            else:
                self._try_aside(tried, route)
            best = tried.best
        return best if best.length >= NOT_WORTH_IT else None

    def _try_past_the_corner(self, tried: Contenders, route: Route) -> None:
        """For a clear line next time."""
        first = route.legs[0]
        for leg in route.legs[: 2 if first.length < self.spot.radius else 1]:
            self._try(tried, leg.dx, leg.dy, first.length + 2.0 * self.spot.radius)
            for share in SHARES:
                self._try(tried, leg.dx, leg.dy, self.stick * share)

    def _try_aside(self, tried: Contenders, route: Route) -> None:
        """Round those in the way."""
        first, whole = route.legs[0], min(route.length, self.stick)
        for steps in ASIDE:
            dx, dy = turned(first.dx, first.dy, steps)
            self._try(tried, dx, dy, whole)
            self._try(tried, dx, dy, whole / 2.0)

    def _try(self, tried: Contenders, dx: float, dy: float, far: float) -> None:
        """A heading is not worked out if no point on it could be better."""
        x, y = self.spot.x, self.spot.y
        if tried.may_gain(point_to_segment(tried.x, tried.y, x, y, x + dx * far, y + dy * far)):
            self._weigh(tried, self.straight(dx, dy, far))

    def _weigh(self, tried: Contenders, stride: Stride) -> None:
        """It becomes the best if it leaves less of the way, counting bends and enemies in it."""
        away = distance(stride.x, stride.y, tried.x, tried.y)
        if stride.length < NOT_WORTH_IT or not tried.may_gain(away):
            return
        route = self.ways.shortest(stride.x, stride.y, tried.x, tried.y, tried.short)
        if route is None or route.length > tried.left:
            return
        barred = BARRED if self._is_barred(route.legs[0]) else 0.0
        left = route.length + ((len(route.legs) - 1) * BEND + barred) * self.stick
        if short_of(left, tried.left):
            tried.best, tried.left = stride, left

    def _is_barred(self, leg: Leg) -> bool:
        """Would an enemy stop his next move well short?"""
        far = min(leg.length - self.spot.radius, self.stick)
        for enemy in self.board.enemies(self.spot.man):
            apart = self.spot.radius + enemy.radius + self.standoff
            enter, leave = through_circle(leg.x, leg.y, leg.dx, leg.dy, enemy.x, enemy.y, apart)
            if enter < far and enter + leave > 0.0:
                return True
        return False

    def up_to(self, other: Spot, gap: float) -> Stride | None:
        """Toward a figure, until so far from his base."""
        return self.toward(other.x, other.y, self.spot.radius + other.radius + gap)

    def away_from(self, x: float, y: float) -> Stride | None:
        dx, dy = heading(x, y, self.spot.x, self.spot.y)
        stride = self.straight(dx, dy, self.stick)
        return stride if stride.length >= NOT_WORTH_IT else None


def wary_gap(board: Board) -> float:
    """L10: how far short of an enemy a move stops that is no charge."""
    return board.book.foot_base / 2.0


def mover_of(board: Board, act: Activation, into_contact: bool = False) -> Mover:
    actions = act.actions - act.leaving_cost()
    return Mover(board, board.spot(act.man), actions, 0.0 if into_contact else wary_gap(board))


def make(board: Board, act: Activation, stride: Stride, referee: Referee) -> None:
    referee.acts(act.man.id)
    act.pay_for_move(stride.cost)
    through = stride.through
    rule = "5.1" if through is None else "5.7" if through.obstacle else "5.3"
    board.put(act.man, stride.x, stride.y, stride.manner, stride.toward, through, rule, referee)
