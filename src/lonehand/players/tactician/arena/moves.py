"""The moves that are worth a thought. Whether each is legal is asked only of the best."""

from typing import Final

from lonehand.chainmail.field import ADVANCE, CHARGE, STAND, Order
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.missiles import can_shoot, must_reload
from lonehand.chainmail.orders import EDGE_FORWARD, MoveQuestion, going, shooting, to_the_gate
from lonehand.chainmail.tactics import best_shelter, stalking
from lonehand.core.compass import EIGHT_WINDS
from lonehand.core.geometry import distance
from lonehand.core.tolerance import short_of
from lonehand.players.tactician.arena import choices as aims
from lonehand.players.tactician.arena.choices import Choice
from lonehand.players.tactician.arena.errands import Errand
from lonehand.players.tactician.arena.outlook import Outlook

MOST_CHARGES: Final = 8
SHUFFLE: Final = 0.1
"""All that a man who holds a place gives to the duty of coming nearer (10.3)."""
TO_SPARE: Final = 0.05
"""Left of a move, so that a place is still in reach when it has been rounded."""


def moves_for(question: MoveQuestion, outlook: Outlook, pressing: bool) -> list[Choice]:
    """A man who is `pressing` thinks only of moves that bring the end nearer."""
    moves: list[Choice] = []
    for way in question.charges[:MOST_CHARGES]:
        moves.append(Choice(aims.CHARGING, Order(question.man, CHARGE, way.foe)))
        moves[-1].quarter = way.quarter
    if can_shoot(question.man):
        moves += shooting_moves(question, outlook)
    if question.must_charge() or question.arena.book.standing_orders:
        return moves
    moves += errand_moves(question, outlook.board, outlook.errands)
    if pressing and moves and (question.charges or moves[-1].aim == aims.ON_ERRAND):
        return moves
    if must_reload(question.man):
        moves.append(Choice(aims.RELOADING, Order(question.man, STAND)))
    if outlook.leader != question.man.id:
        moves += closing_moves(question, pressing)
    if not pressing:
        moves += wary_moves(question, outlook)
    return moves


def shooting_moves(question: MoveQuestion, outlook: Outlook) -> list[Choice]:
    """He stands, or goes half a move toward the nearest man or away from him (4.6)."""
    man, spot = question.man, outlook.spot
    orders, half = [Order(man, STAND)], man.troop.move / 2.0
    if question.nearest is not None:
        foe = outlook.board.spots[question.nearest.foe.id]
        apart = distance(spot.x, spot.y, foe.x, foe.y)
        orders.append(Order(man, ADVANCE, foe.man, half))
        orders += straight(spot, (spot.x - foe.x) / apart, (spot.y - foe.y) / apart, half)
    return [Choice(aims.SHOOTING, shooting(order)) for order in orders]


def errand_moves(question: MoveQuestion, board: Board, errands: list[Errand]) -> list[Choice]:
    """For each errand, the first of its orders that is legal."""
    moves: list[Choice] = []
    for errand in errands:
        for order in errand_orders(question, board, errand):
            if not question.objection(order):
                moves.append(Choice(aims.ON_ERRAND, order))
                moves[-1].errand = errand.words
                break
    return moves


def errand_orders(question: MoveQuestion, board: Board, errand: Errand) -> list[Order]:
    """As far along the way as he can go. Once there he stays, unless another shares the place."""
    man, spot = question.man, board.spots[question.man.id]
    orders: list[Order] = []
    if not errand.is_reached(spot):
        route = errand.route(spot)
        for share in (1.0, 0.75, 0.5, 0.25):
            if route is not None:
                x, y, _ = route.at(route.reach(man.troop.move * share - TO_SPARE, spot.radius))
                orders.append(going_near(spot, x, y))
    elif not (errand.stays and is_shared(board, spot, errand)):
        orders.append(Order(man, STAND))
        if question.nearest is not None:
            orders.append(Order(man, ADVANCE, question.nearest.foe, SHUFFLE))
    return orders


def is_shared(board: Board, spot: Spot, errand: Errand) -> bool:
    return any(other is not spot and errand.is_reached(other) for other in board.living)


def closing_moves(question: MoveQuestion, pressing: bool) -> list[Choice]:
    if question.nearest is None:
        shut = question.arena.shut_gates()
        return [Choice(aims.AT_THE_GATE, to_the_gate(question.man, gate)) for gate in shut]
    moves = [Choice(aims.CLOSING, Order(question.man, ADVANCE, question.nearest.foe))]
    order, least = stalking(question), EDGE_FORWARD if pressing else 0.0
    if order is not None and least < order.most < question.man.troop.move:
        moves.append(Choice(aims.STALKING, order))
    return moves


def wary_moves(question: MoveQuestion, outlook: Outlook) -> list[Choice]:
    """10.3 asks only that he come nearer to some enemy, who need not be the nearest."""
    man, spot = question.man, outlook.spot
    must_close = question.arena.book.must_charge and question.nearest is not None
    moves = [] if must_close else [Choice(aims.WAITING, Order(man, STAND))]
    if question.nearest is not None:
        moves.append(Choice(aims.WAITING, Order(man, ADVANCE, question.nearest.foe, EDGE_FORWARD)))
    for dx, dy in EIGHT_WINDS:
        room = spot.ways.room(spot.x, spot.y, dx, dy, man.troop.move)
        for order in straight(spot, dx, dy, room) + straight(spot, dx, dy, room / 2.0):
            if not must_close or nears_somebody(outlook, order):
                moves.append(Choice(aims.SHIFTING, order))
    if outlook.unshot(spot, None, 1.0) < 1.0 and not outlook.board.is_crowded():
        shelter = best_shelter(question)
        if shelter is not None:
            moves.append(Choice(aims.SHELTERING, shelter))
    return moves


def straight(spot: Spot, dx: float, dy: float, longest: float) -> list[Order]:
    """A move along that heading, if there is room for one."""
    length = spot.ways.room(spot.x, spot.y, dx, dy, longest) - TO_SPARE
    if length < EDGE_FORWARD:
        return []
    return [going_near(spot, spot.x + dx * length, spot.y + dy * length)]


def going_near(spot: Spot, x: float, y: float) -> Order:
    x, y = spot.ways.table.nearest_on(hundredths(x), hundredths(y), spot.radius)
    return going(spot.man, x, y)


def hundredths(inches: float) -> float:
    """So that an order can be read and typed."""
    return int(inches * 100.0 + 0.5) / 100.0


def nears_somebody(outlook: Outlook, order: Order) -> bool:
    """As the crow flies. It spares the rules the search for a way round to every man."""
    spot, (x, y) = outlook.spot, order.place
    for other in outlook.board.living:
        if short_of(distance(x, y, other.x, other.y), distance(spot.x, spot.y, other.x, other.y)):
            return True
    return False
