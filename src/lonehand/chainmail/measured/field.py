"""The field that works by geometry. It alone offers its `board`, for bots and maps to query."""

from lonehand.chainmail.bout import Bout
from lonehand.chainmail.field import (
    ADVANCE,
    CHARGE,
    FETCH,
    FRONT,
    JOIN,
    REAR,
    SPLIT,
    STAND,
    Field,
    Gate,
    Moved,
    Movement,
    Order,
    Shot,
    StandingOrder,
    Way,
    in_one_breath,
)
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.fire import add_shot, around_in_range, placed, shots_from
from lonehand.chainmail.measured.joining import fighters_near, ways_to_join
from lonehand.chainmail.measured.moves import MoveAlone, run_straight_on
from lonehand.chainmail.measured.objections import objection_to
from lonehand.chainmail.measured.opening import Opening
from lonehand.chainmail.measured.plans import (
    approaches_open_to,
    charge_on,
    charges_open_to,
    plan_for,
)
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.measured.standing import free_men_first, hold_the_wall, make_for_a_goal
from lonehand.chainmail.measured.together import MoveTogether
from lonehand.chainmail.men import Heap, Man
from lonehand.core.geometry import NEVER
from lonehand.core.referee import Referee
from lonehand.core.sides import Piece
from lonehand.core.tolerance import within


class MeasuredField(Field):
    def __init__(self, board: Board, opening: Opening | None = None) -> None:
        self.board = board
        self._opening = opening

    def clone(self, men: list[Man]) -> "MeasuredField":
        board = self.board
        spots = [spot.clone(men[spot.man.id]) for spot in board.spots]
        twin = Board(board.book, board.table, board.usual_atlas, spots, list(board.heaps))
        return MeasuredField(twin, self._opening)

    def new_turn(self) -> None:
        if self._opening is None:
            self.board.atlas = self.board.usual_atlas

    def place(self, pieces: list[Piece]) -> None:
        for piece, spot in zip(pieces, self.board.spots, strict=True):
            piece.place(spot.x, spot.y, spot.radius)

    def spot(self, man: Man) -> Spot:
        return self.board.spots[man.id]

    def spot_after(self, order: Order) -> Spot:
        """Where the order would leave him, if nobody else moved."""
        plan = plan_for(self.board, order)
        spot = placed(self.spot(order.man), plan.x, plan.y)
        spot.dx, spot.dy = plan.dx, plan.dy
        if order.face is not None:
            spot.face(self.spot(order.face).x, self.spot(order.face).y)
        return spot

    def starting_foes(self, man: Man) -> list[Way]:
        spot = self.spot(man)
        return self.board.in_melee_range(spot, spot.x, spot.y)

    def charges(self, man: Man) -> list[Way]:
        board, spot = self.board, self.spot(man)
        if self._opening is not None and self._opening.holds_for(board, spot):
            return self._opening.charges(board, spot)
        return charges_open_to(board, spot)

    def charge_on(self, man: Man, foe: Man) -> Way | None:
        return charge_on(self.board, self.spot(man), self.spot(foe), man.charge_move())

    def nearest_few(self, man: Man, most: int) -> list[Man]:
        return [other.man for other in self.board.nearest(self.spot(man), NEVER, most)]

    def approaches(self, man: Man, most: int) -> list[Way]:
        board, spot = self.board, self.spot(man)
        if most == 1 and self._opening is not None and self._opening.holds_for(board, spot):
            return self._opening.nearest_approach(board, spot)
        return approaches_open_to(board, spot, most)

    def has_way(self, man: Man, foe: Man) -> bool:
        spot, other = self.spot(man), self.spot(foe)
        return spot.ways.has_way(spot.x, spot.y, other.x, other.y, self.board.reach(spot, other))

    def in_range(self, man: Man, men: list[Man]) -> list[Man]:
        if not self.board.is_crowded():
            return men
        return [spot.man for spot in around_in_range(self.board, self.spot(man))]

    def heaps_by_distance(self, man: Man, heaps: list[Heap]) -> list[Heap]:
        spot = self.spot(man)
        found: list[tuple[float, int]] = []
        for index, heap in enumerate(heaps):
            x, y = self.board.heaps[heap.id]
            route = spot.ways.shortest(spot.x, spot.y, x, y, spot.radius)
            if route is not None:
                found.append((route.length, index))
        return [heaps[index] for _, index in sorted(found)]

    def objection(self, order: Order, must_close: bool) -> str:
        return objection_to(self.board, order, must_close)

    def within_half_move(self, order: Order) -> bool:
        return within(plan_for(self.board, order).spent, order.man.troop.move / 2.0)

    def shots_after(self, order: Order) -> list[Shot] | None:
        board, spot = self.board, self.spot_after(order)
        missile = order.man.kit.missile
        shots: list[Shot] = []
        met = board.in_melee_range(self.spot(order.man), spot.x, spot.y)
        if missile is None or not all(way.foe.busy for way in met):
            return shots
        arc_binds = board.book.turning_costs or order.then == SPLIT
        for other in around_in_range(board, spot):
            if other.man.is_free() and other.side != spot.side:
                add_shot(shots, board, spot, missile, other, arc_binds)
        return shots

    def follow(self, order: StandingOrder, at_once: bool, referee: Referee) -> Order:
        orders: list[Order] = []
        charged: list[Man] = []
        for each in [order, *order.others]:
            orders.append(self._follow(each, charged))
            if orders[-1].kind == CHARGE and orders[-1].foe is not None:
                charged.append(orders[-1].foe)
        return in_one_breath(orders)

    def _follow(self, order: StandingOrder, charged: list[Man]) -> Order:
        man, stand = order.man, Order(order.man, STAND)
        stand.shoots = self._sees_a_mark(order)
        if stand.shoots:
            return stand
        ways = self.charges(man) if order.charges else []
        in_reach = [way.foe for way in ways]
        for foe in free_men_first(ways, charged) if order.army else order.charges:
            if foe in in_reach:
                return Order(man, CHARGE, foe)
        for heap in self.heaps_by_distance(man, order.heaps):
            fetch = Order(man, FETCH)
            fetch.heap = heap
            return fetch
        if order.quarry is not None:
            return Order(man, ADVANCE, order.quarry)
        if order.holds:
            return hold_the_wall(self.board, man)
        if (order.goals or order.gates) and (onward := make_for_a_goal(self.board, order)):
            return onward
        nearest = self.approaches(man, 1) if order.advances else []
        return Order(man, ADVANCE, nearest[0].foe) if nearest else stand

    def _sees_a_mark(self, order: StandingOrder) -> bool:
        spot, arc_binds = self.spot(order.man), self.board.book.turning_costs
        for mark in order.marks:
            for shot in shots_from(self.board, spot, [mark.target], arc_binds):
                if shot.missile.band(shot.distance) <= mark.band:
                    return True
        return False

    def set_off(self, orders: list[Order], together: bool, referee: Referee) -> Movement:
        self._opening = None
        if together:
            return MoveTogether(self.board, orders, referee)
        return MoveAlone(self.board, orders[0], referee)

    def run_on(self, man: Man, referee: Referee) -> Moved:
        return run_straight_on(self.board, man, referee)

    def near_melees(self, men: list[Man], referee: Referee) -> list[Man]:
        return [man for man in men if fighters_near(self.board, self.spot(man))]

    def ways_to_join(self, man: Man, bouts: list[Bout], referee: Referee) -> list[Way]:
        return ways_to_join(self.board, self.spot(man), bouts)

    def step_up(self, man: Man, foe: Man, referee: Referee) -> Moved:
        movement = MoveAlone(self.board, Order(man, JOIN, foe), referee)
        movement.go_on()
        return movement.finish(referee)[0]

    def line_up(self, man: Man, targets: list[Man], passing: bool, referee: Referee) -> list[Shot]:
        """R5: he turns freely for his own shot, but not during another man's move."""
        return shots_from(
            self.board, self.spot(man), targets, passing or self.board.book.turning_costs
        )

    def closest_in_range(self, shot: Shot, count: int, referee: Referee) -> list[Man]:
        closest = self.board.nearest(self.spot(shot.shooter), shot.missile.reach, count)
        return [other.man for other in closest]

    def quarter(self, attacker: Man, defender: Man, referee: Referee) -> str:
        """A2: of two men back to back, neither is attacked from the rear."""
        one, other = self.spot(attacker), self.spot(defender)
        quarter = other.quarter_toward(one.x, one.y)
        return (
            FRONT if quarter == REAR and one.quarter_toward(other.x, other.y) == REAR else quarter
        )

    def above(self, one: Man, other: Man, referee: Referee) -> Man | None:
        height = self.board.height_over(self.spot(one).x, self.spot(one).y, self.spot(other))
        return None if height == 0 else one if height > 0 else other

    def aim_at(self, man: Man, other: Man) -> None:
        """A rider need not turn his horse to shoot within his arc."""
        spot, target = self.spot(man), self.spot(other)
        if man.kit.bearing.horse is None or not spot.has_in_arc(target.x, target.y):
            spot.face(target.x, target.y)

    def remount(self, man: Man) -> None:
        self.board.refit(self.spot(man))

    def open_gate(self, gate: Gate, referee: Referee) -> None:
        self.board.table = self.board.table.opened(gate.id)
        for spot in self.board.spots:
            self.board.refit(spot)

    def face(self, man: Man, other: Man) -> None:
        self.spot(man).face(self.spot(other).x, self.spot(other).y)

    def recount(self, man: Man) -> None:
        self.board.recount(self.spot(man))

    def mark(self, heap: Heap) -> None:
        spot = self.board.spots[heap.beside]
        self.board.heaps.append((spot.x, spot.y))
