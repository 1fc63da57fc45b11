"""One move: a straight line up to a stick long (5.1 to 5.7), and the best such line to a place."""

from typing import Final

from lonehand.core.geometry import NEVER, distance, through_circle
from lonehand.core.referee import Referee
from lonehand.core.routes import Leg, Route
from lonehand.core.tolerance import HAIR, short_of, within
from lonehand.shako.field import Pace
from lonehand.shako.measured.board import Board
from lonehand.shako.measured.compass import fan, heading, turned
from lonehand.shako.measured.landscape import Patch, Spot
from lonehand.shako.soldiers import Activation, Soldier

BRINK: Final = 0.01
"""How far short of broken ground a full stick stops."""
NOT_WORTH_IT: Final = 0.5
"""A move shorter than this is no move."""
EITHER_WAY: Final = fan(6)
SHARES: Final = (1.0, 0.7, 0.4)
BEND: Final = 0.125
"""What each bend still ahead counts for, in sticks: a corner costs a move (5.2)."""
BARRED: Final = 0.75
"""What it counts for to have an enemy still in the way."""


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


class Mover:
    """A figure about to move with so many `actions`. He keeps a `standoff` from enemies.

    Figures that he is `ignoring` are moving too, and are not in his way.
    """

    def __init__(self, board: Board, spot: Spot, actions: int, standoff: float) -> None:
        self.board = board
        self.spot = spot
        self.actions = actions
        self.standoff = standoff
        self.ignoring: list[Soldier] = []
        self.ways = board.table.ways(spot.radius)
        profile, book = spot.man.profile, board.book
        gain = 2.0 * spot.radius if book.move_adds_base else 0.0  # 1.6
        self.stick = profile.move.mm + gain
        self.broken_cost = book.move_cost if profile.broken_move is not None else book.crawl_cost
        self.broken_stick = (profile.broken_move or profile.move).mm + gain

    def straight(self, dx: float, dy: float, wanted: float) -> Stride:
        """As far along a heading as he wants and may go."""
        x, y = self.spot.x, self.spot.y
        length = self.ways.straight(x, y, dx, dy, min(wanted, self.stick)).length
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
        spot = self.spot
        friends: list[tuple[float, float]] = []
        for other in self.board.spots:
            man = other.man
            ahead = (other.x - spot.x) * dx + (other.y - spot.y) * dy
            if ahead <= HAIR or not man.in_play or man is spot.man:
                continue
            apart = (
                spot.radius + other.radius + (0.0 if man.side == spot.man.side else self.standoff)
            )
            enter, leave = through_circle(spot.x, spot.y, dx, dy, other.x, other.y, apart)
            if enter < length and leave - enter > BRINK and man not in self.ignoring:
                if man.side == spot.man.side:
                    friends.append((enter, leave))
                else:
                    length = max(enter, 0.0)
        friends.sort(reverse=True)
        for enter, leave in friends:
            if short_of(enter, length) and short_of(length, leave):
                length = max(enter, 0.0)
        return length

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
            least = self._left_after(best, x, y, short)
            for stride in self._other_ways(route, bends):
                left = self._left_after(stride, x, y, short)
                if short_of(left, least):
                    best, least = stride, left
        return best if best.length >= NOT_WORTH_IT else None

    def _other_ways(self, route: Route, bends: bool) -> list[Stride]:
        """On past the corner, for a clear line next time; or aside, round those in the way."""
        first = route.legs[0]
        if not bends:
            aside = [turned(first.dx, first.dy, steps) for steps in EITHER_WAY[1:]]
            whole = min(route.length, self.stick)
            return [self.straight(dx, dy, far) for dx, dy in aside for far in (whole, whole / 2.0)]
        lengths = [first.length + 2.0 * self.spot.radius, *[self.stick * each for each in SHARES]]
        legs = route.legs[: 2 if first.length < self.spot.radius else 1]
        return [self.straight(leg.dx, leg.dy, length) for leg in legs for length in lengths]

    def _left_after(self, stride: Stride, x: float, y: float, short: float) -> float:
        route = self.ways.shortest(stride.x, stride.y, x, y, short)
        if route is None or stride.length < NOT_WORTH_IT:
            return NEVER
        barred = BARRED if self._is_barred(route.legs[0]) else 0.0
        return route.length + ((len(route.legs) - 1) * BEND + barred) * self.stick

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


def journey(board: Board, act: Activation, x: float, y: float) -> tuple[list[Stride], bool]:
    """The moves that his actions allow toward a point, and whether they get him there."""
    trial, spot = act.given_to(act.man), board.spot(act.man)
    strides: list[Stride] = []
    while trial.may_move():
        mover = Mover(board, spot, trial.actions, wary_gap(board))
        last = mover.to_point(x, y)
        stride = last or mover.toward(x, y, 0.0)
        if stride is None:
            break
        strides.append(stride)
        if last is not None:
            return strides, True
        trial.pay_for_move(stride.cost)
        spot = Spot(act.man, stride.x, stride.y)
    return strides, False
