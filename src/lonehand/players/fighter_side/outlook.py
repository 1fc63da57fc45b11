"""How things look to one man whose move it is."""

from typing import Final

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.battle.orders import SideMoveQuestion
from lonehand.chainmail.field import FRONT, STAND, Order
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.measured.fire import exposure, in_range, placed
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.men import Man
from lonehand.chainmail.orders import MoveQuestion, making_for
from lonehand.chainmail.tactics import next_charge
from lonehand.core.geometry import NEVER, distance
from lonehand.core.sight import clear_line
from lonehand.core.wording import percent
from lonehand.players.fighter_side.errands import errand_of
from lonehand.players.fighter_side.reckoning import is_shooter

FOES_HEEDED: Final = 8
ARCHERS_HEEDED: Final = 3
PATIENCE: Final = 5
"""After so many turns with nobody killed, a side that waiting does not suit takes any odds."""
LAST_TURNS: Final = 4
UNDER_FIRE: Final = 0.15
"""With such a chance of being shot, nobody waits about."""


class Outlook:
    """`foes` are the nearest few. `haste` is why his side cannot afford to wait, if it cannot."""

    def __init__(self, question: MoveQuestion, field: MeasuredField) -> None:
        self.question = question
        self.arena = question.arena
        self.field = field
        self.board = field.board
        self.man = question.man
        self.spot = field.spot(question.man)
        self.given: list[Order] = question.given if isinstance(question, SideMoveQuestion) else []
        self.foes = field.board.nearest(self.spot, NEVER, FOES_HEEDED)
        self.errand = errand_of(question.arena, field.board, self.spot)
        self.haste = haste_of(question.arena, question.man)

    def is_urgent(self) -> bool:
        return self.errand is not None and self.errand.urgent

    def percent(self, chance: float) -> str:
        return percent(chance) if self.question.explain else ""

    def because(self, order: Order, reason: str) -> Order:
        self.question.reason = reason
        return order

    def allows(self, order: Order) -> bool:
        return not self.question.objection(order)

    def toward(self, x: float, y: float) -> Order | None:
        """If it is allowed. The place is rounded, where that does no harm, to read well in a save."""
        order = making_for(self.man, round(x * 100.0) / 100.0, round(y * 100.0) / 100.0)
        if not self.allows(order):
            order = making_for(self.man, x, y)
            return order if self.allows(order) else None
        return order

    def stand(self, reason: str) -> Order:
        return self.because(self.facing(Order(self.man, STAND), self.spot), reason)

    def facing(self, order: Order, there: Spot) -> Order:
        """He ends his move with his front to the nearest enemy, if he can."""
        if self.foes and there.quarter_toward(self.foes[0].x, self.foes[0].y) != FRONT:
            order.face = self.foes[0].man
            if self.arena.book.turning_costs and not self.allows(order):
                order.face = None
        return order

    def is_under_fire(self, x: float, y: float) -> bool:
        return self.risk_at(x, y) >= UNDER_FIRE

    def risk_at(self, x: float, y: float) -> float:
        """Of being shot there, by the first few who have the range."""
        there = placed(self.spot, x, y)
        archers: list[Man] = []
        for other in self.board.living:
            missile = other.man.kit.missile
            if missile is None or other.side == there.side or not other.man.is_free():
                continue
            if len(archers) < ARCHERS_HEEDED and in_range(other, missile, there):
                archers.append(other.man)
        return exposure(self.board, there, archers)

    def charger(self, x: float, y: float) -> Spot | None:
        """The nearest who could charge a man there at his next move. A bowman is expected to shoot."""
        for foe in self.foes:
            if not is_shooter(foe.man) and may_charge(self.board, foe, x, y, self.spot.radius):
                return foe
        return None


def may_charge(board: Board, spot: Spot, x: float, y: float, radius: float) -> bool:
    """By eye: it takes no account of slow ground, or of a way round."""
    man, table = spot.man, board.table
    reach = next_charge(man) + board.book.melee_range + spot.radius + radius
    return (
        man.is_free()
        and man.kit.fit
        and distance(spot.x, spot.y, x, y) <= reach
        and table.height_at(x, y) is None
        and not board.is_raised(spot)
        and clear_line(table.screens, spot.x, spot.y, x, y)
    )


def haste_of(arena: Arena, man: Man) -> str:
    mission, book = arena.mission, arena.book
    limit = 0 if mission is None else mission.turn_limit
    if mission is not None and limit > 0 and limit - arena.last_threat <= book.stalemate_turns:
        if mission.at_the_limit(arena).winner == man.side:
            return ""
        if limit - arena.turn < LAST_TURNS:
            return "time is running out"
    if arena.defends_a_castle(man):
        waited = arena.turn - arena.last_threat
        return "nobody comes" if waited > min(2 * PATIENCE, book.stalemate_turns // 2) else ""
    if any(side.castle and arena.in_play(at) for at, side in enumerate(arena.armies)):
        return "the castle must be stormed"
    quiet = arena.turn - (arena.deeds[-1].turn if arena.deeds else 0)
    return "waiting gains nothing" if quiet > min(PATIENCE, book.stalemate_turns // 2) else ""
