"""One order for several men of a side, as an offer."""

from collections import Counter

from lonehand.chainmail.battle.orders import SideMoveQuestion
from lonehand.chainmail.desk import snaps
from lonehand.chainmail.desk.closing import Meeting
from lonehand.chainmail.desk.rehearsal import Rehearsal, board_of, field_of
from lonehand.chainmail.desk.shown import in_percent
from lonehand.chainmail.field import ADVANCE, CHARGE, STAND, Gate, Order
from lonehand.chainmail.men import NOBODY, Man
from lonehand.chainmail.missiles import can_shoot, must_reload
from lonehand.chainmail.orders import making_for, shooting, to_the_gate
from lonehand.core.desk import Offer
from lonehand.core.geometry import distance
from lonehand.core.shapes import Point
from lonehand.core.wording import inches, listed, some_of, the

MOST_PLACES = 2


def offers_for(question: SideMoveQuestion, men: list[Man]) -> list[Offer]:
    """What needs no place or enemy to be pointed at."""
    arena = question.arena
    plans = {"Attack": [attacking(question, man) for man in men]}
    for gate in [gate for gate in arena.gates if not gate.open]:
        if not arena.defends_a_castle(men[0]):
            plans[f"Make for {the(gate.name)}"] = storming(question, men, gate)
    for area in [] if arena.mission is None else arena.mission.places()[:MOST_PLACES]:
        place = (area.x, area.y)
        plans[f"Make for {area.name}"] = [
            walking(question, man, place) for man in nearest_first(question, men, place)
        ]
    moving = {label: plan for label, plan in plans.items() if any(map(does_something, plan))}
    moving["Stand"] = [Order(man, STAND) for man in men]
    offers = [group_offer(question, label, orders) for label, orders in moving.items()]
    return list({offer.answer: offer for offer in offers}.values())


def offers_against(question: SideMoveQuestion, men: list[Man], foe: Man) -> list[Offer]:
    spot = board_of(question.arena).spots[foe.id]
    men = nearest_first(question, men, (spot.x, spot.y))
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


def nearest_first(question: SideMoveQuestion, men: list[Man], place: Point) -> list[Man]:
    spots = board_of(question.arena).spots
    return sorted(men, key=lambda man: distance(spots[man.id].x, spots[man.id].y, *place))


def first_legal(question: SideMoveQuestion, *orders: Order) -> Order:
    """Of one man's. If none is, he stands."""
    own = question.for_man(orders[0].man)
    return next((order for order in orders if not own.objection(order)), Order(own.man, STAND))


def attacking(question: SideMoveQuestion, man: Man) -> Order:
    """A shooter stays to shoot or to reload. Any other charges the nearest, or advances on him."""
    own, stand = question.for_man(man), Order(man, STAND)
    if must_reload(man):
        return stand
    if can_shoot(man) and not own.objection(shot := shooting(Order(man, STAND))):
        return shot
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
    orders[0].others = orders[1:] or None
    offer = Offer(question.write(orders[0]), label, group=[order.man.id for order in orders])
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
    return "move" if after.moves() else "shoot" if after.order.shoots else "stand"


def melee_row(question: SideMoveQuestion, after: Rehearsal) -> list[str]:
    meeting = Meeting(question, after, after.met()[0])
    return [after.man.name, meeting.foe.name, inches(after.distance()), in_percent(meeting.chance)]
