"""One order for several men of a side, as an offer."""

from collections import Counter

from lonehand.chainmail.battle.orders import SideMoveQuestion
from lonehand.chainmail.desk import snaps
from lonehand.chainmail.desk.closing import Meeting
from lonehand.chainmail.desk.rehearsal import Rehearsal, board_of, field_of
from lonehand.chainmail.desk.shown import in_percent
from lonehand.chainmail.field import ADVANCE, CHARGE, STAND, Gate, Order, in_one_breath
from lonehand.chainmail.men import NOBODY, Man
from lonehand.chainmail.missiles import can_shoot, must_reload
from lonehand.chainmail.orders import making_for, to_the_gate
from lonehand.core.desk import Offer
from lonehand.core.geometry import distance
from lonehand.core.places import Place
from lonehand.core.shapes import Point
from lonehand.core.wording import inches, listed, some_of, the

MOST_PLACES = 2


def offers_for(question: SideMoveQuestion, men: list[Man]) -> list[Offer]:
    """What needs no place or enemy to be pointed at."""
    arena = question.arena
    plans = {"Attack": [attacking(question, man) for man in men]}
    for gate in arena.shut_gates():
        if not arena.defends_a_castle(men[0]):
            plans[f"Make for {the(gate.name)}"] = storming(question, men, gate)
    goals = [] if arena.mission is None else arena.mission.goals(men[0].id, question.side)
    for goal in goals[:MOST_PLACES]:
        plans[f"Make for {goal.name}"] = bound_for(question, men, goal)
    moving = {label: plan for label, plan in plans.items() if any(map(does_something, plan))}
    moving["Stand"] = [Order(man, STAND) for man in men]
    offers = [group_offer(question, label, orders) for label, orders in moving.items()]
    return list({offer.answer: offer for offer in offers}.values())


def offers_against(question: SideMoveQuestion, men: list[Man], foe: Man) -> list[Offer]:
    spots = board_of(question.arena).spots
    men = sorted(men, key=lambda man: spots[man.id].gap_to(spots[foe.id]))
    orders = [
        first_legal(question, Order(man, CHARGE, foe), Order(man, ADVANCE, foe)) for man in men
    ]
    if not any(map(does_something, orders)):
        return []
    offer = group_offer(question, f"All against {foe.name}", orders)
    offer.target = foe.id
    return [offer]


def marching(question: SideMoveQuestion, men: list[Man], to: Point) -> Offer:
    """The first goes there, and the others keep their places beside him. Those in front lead."""
    spots = board_of(question.arena).spots
    dx, dy = to[0] - spots[men[0].id].x, to[1] - spots[men[0].id].y
    ranked = sorted(men, key=lambda man: -(spots[man.id].x * dx + spots[man.id].y * dy))
    orders = [
        walking(question, man, (spots[man.id].x + dx, spots[man.id].y + dy)) for man in ranked
    ]
    offer = group_offer(question, "March", orders)
    offer.ghosts.sort(key=lambda ghost: ghost.figure != men[0].id)
    return offer


def does_something(order: Order) -> bool:
    return order.kind != STAND or order.shoots


def first_legal(question: SideMoveQuestion, *orders: Order) -> Order:
    """Of one man's. If none is, he stands."""
    own = question.for_man(orders[0].man)
    return next((order for order in orders if not own.objection(order)), Order(own.man, STAND))


def attacking(question: SideMoveQuestion, man: Man) -> Order:
    """A shooter reloads, or shoots if half a move will let him. Others go for the nearest enemy."""
    own, stand = question.for_man(man), Order(man, STAND)
    if must_reload(man):
        return stand
    for order in own.options() if can_shoot(man) else []:
        if order.shoots:
            return order
    if own.charges:
        return Order(man, CHARGE, own.charges[0].foe)
    if own.nearest is None or not (man.kit.armed or can_shoot(man)):
        return stand
    return Order(man, ADVANCE, own.nearest.foe)


def storming(question: SideMoveQuestion, men: list[Man], gate: Gate) -> list[Order]:
    field = field_of(question.arena)
    shape = field.board.table.gates[gate.id].shape
    men = sorted(men, key=lambda man: shape.gap_to_point(field.spot(man).x, field.spot(man).y))
    return [first_legal(question, to_the_gate(man, gate)) for man in men]


def bound_for(question: SideMoveQuestion, men: list[Man], goal: Place) -> list[Order]:
    spots = [board_of(question.arena).spots[man.id] for man in men]
    ends = {spot: goal.nearest_point(spot.x, spot.y, spot.radius) for spot in spots}
    spots.sort(key=lambda spot: distance(spot.x, spot.y, *ends[spot]))
    return [walking(question, spot.man, ends[spot]) for spot in spots]


def walking(question: SideMoveQuestion, man: Man, place: Point) -> Order:
    """Where he has no way there, he goes up to what bars it."""
    board = board_of(question.arena)
    spot = board.spots[man.id]
    x, y = board.table.nearest_on(round(place[0], 2), round(place[1], 2), spot.radius)
    order = first_legal(question, making_for(man, x, y))
    if order.kind == STAND:
        short = snaps.going_toward(board, spot, x, y, 0.0)[0]
        return first_legal(question, making_for(man, *short.place))
    return order


def group_offer(question: SideMoveQuestion, label: str, orders: list[Order]) -> Offer:
    all_of_them = Rehearsal(question, *orders)
    each = [all_of_them.of(order) for order in orders]
    answer = question.write(in_one_breath(orders))
    offer = Offer(answer, label, group=[order.man.id for order in orders])
    offer.ghosts = [ghost for after in each for ghost in after.ghosts()]
    if any(map(does_something, orders)):
        doings = Counter(doing(after) for after in each)
        offer.detail = listed([f"{count} to {verb}" for verb, count in doings.items()]) + "."
    if rows := [melee_row(question, after) for after in each if after.met()]:
        offer.rows = [["Man", "Meets", "After", "To win alone"], *rows]
    shooters = [shot.shooter.name for after in each for shot in after.shots_on_the_way()]
    if shooters:
        offer.warning = f"{some_of(list(dict.fromkeys(shooters)))} can shoot on the way (4.8)."
    return offer


def doing(after: Rehearsal) -> str:
    if after.man.charged:
        return "charge"
    if after.met():
        return "close"
    if after.man.at_gate != NOBODY:
        return "batter"
    return "shoot" if after.order.shoots else "move" if after.moves() else "stand"


def melee_row(question: SideMoveQuestion, after: Rehearsal) -> list[str]:
    meeting = Meeting(question, after, after.met()[0])
    return [after.man.name, meeting.foe.name, inches(after.distance()), in_percent(meeting.chance)]
