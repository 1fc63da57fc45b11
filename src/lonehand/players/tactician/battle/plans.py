"""A side's plans for one move. Each orders some men together, and leaves the rest to `fighter`."""

from typing import Final

from lonehand.chainmail.battle.orders import SideMoveQuestion
from lonehand.chainmail.field import STAND, Order
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.men import STILL, Man
from lonehand.chainmail.orders import MoveQuestion
from lonehand.core.dice import Luck
from lonehand.players.fighter_side.reckoning import is_shooter
from lonehand.players.tactician.arena.choices import Choice
from lonehand.players.tactician.arena.imagining import FIGHTER
from lonehand.players.tactician.battle.postures import (
    ATTACKING,
    CHOOSING,
    ON_ERRAND,
    RETIRING,
    STALKING,
    STANDING,
    Posture,
    order_in,
)

EVERYBODY: Final = "all"
NO_ARCHERS: Final = "all but the archers"
RIDERS: Final = "the riders"
FOOT: Final = "the men on foot"
ARCHERS: Final = "the archers"
LEADERS: Final = "the leaders"
LIKELIEST_FIRST: Final = [
    (NO_ARCHERS, ATTACKING), (NO_ARCHERS, ON_ERRAND), (NO_ARCHERS, STANDING),
    (NO_ARCHERS, STALKING), (NO_ARCHERS, CHOOSING), (NO_ARCHERS, RETIRING),
    (RIDERS, ATTACKING), (RIDERS, ON_ERRAND), (RIDERS, STALKING), (FOOT, ON_ERRAND),
    (EVERYBODY, ATTACKING), (EVERYBODY, ON_ERRAND), (ARCHERS, RETIRING), (ARCHERS, STANDING),
    (FOOT, ATTACKING), (FOOT, STANDING), (RIDERS, RETIRING), (LEADERS, STANDING),
]  # fmt: skip


def is_among(man: Man, body: str) -> bool:
    if body in (EVERYBODY, LEADERS):
        return body == EVERYBODY or man.kit.bearing.leader
    if is_shooter(man):
        return body == ARCHERS
    return body in (NO_ARCHERS, FOOT if man.kit.bearing.horse is None else RIDERS)


def opens_the_move(question: SideMoveQuestion) -> bool:
    """Has the side yet to give an order? A man who shot at a passer or was thrown had none."""
    if question.given:
        return False
    for man in question.arena.all_of(question.side):
        lost_it = man.moved == STILL and (man.shots > 0 or man.stunned > 0)
        if man.share < 1.0 or (man.has_moved and not lost_it):
            return False
    return True


def gist(question: MoveQuestion, order: Order) -> str:
    """Men who stand do much the same, whichever way they face."""
    return STAND if order.kind == STAND and not order.then else question.written(order)


class Planner:
    """It keeps what each waiting man would do in each posture, where `fighter` would do otherwise."""

    def __init__(self, question: SideMoveQuestion, board: Board, luck: Luck) -> None:
        self._board = board
        self._asked = [question.for_man(man) for man in question.waiting]
        self._usual: list[str] = []
        self._orders: dict[Posture, list[Order]] = {}
        for each in self._asked:
            order = FIGHTER.decide(each, luck)
            assert isinstance(order, Order)
            self._usual.append(gist(each, order))

    def plans(self, most: int, pressing: bool) -> list[Choice]:
        """No two are alike. The `aim` of each is its words."""
        plans: list[Choice] = []
        seen: list[list[str]] = [[]]
        for body, posture in LIKELIEST_FIRST:
            if len(plans) < most and not (pressing and posture.waits):
                orders = [each for each in self._orders_in(posture) if is_among(each.man, body)]
                texts = [f"{each.man.id} {gist(self._asked[0], each)}" for each in orders]
                if texts not in seen:
                    seen.append(texts)
                    plans.append(Choice(f"{self._name_of(body)} {posture.words}", None))
                    plans[-1].orders, plans[-1].peril = orders, posture.peril
        return plans

    def _name_of(self, body: str) -> str:
        has_archers = any(is_shooter(each.man) for each in self._asked)
        return EVERYBODY if body == NO_ARCHERS and not has_archers else body

    def _orders_in(self, posture: Posture) -> list[Order]:
        if posture not in self._orders:
            self._orders[posture] = []
            for at, each in enumerate(self._asked):
                order = order_in(posture, each, self._board)
                if order and gist(each, order) != self._usual[at] and not each.objection(order):
                    self._orders[posture].append(order)
        return self._orders[posture]
