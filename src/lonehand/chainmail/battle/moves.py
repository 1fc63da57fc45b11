"""The moves between sides: one side after another (1.4), or all at once (1.5)."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.asked.own_side import own_moves
from lonehand.chainmail.battle.orders import SideMoveQuestion
from lonehand.chainmail.events import SideMoves
from lonehand.chainmail.field import ADVANCE, CHARGE, STAND, Order
from lonehand.chainmail.men import Man
from lonehand.chainmail.movement import carry_out
from lonehand.chainmail.standing import follow_as_a_side
from lonehand.core.referee import Referee


def begin_moves_of_side(arena: Arena, referee: Referee) -> None:
    """Any side that has nobody to move is passed over."""
    while arena.sides_to_move and not arena.men_to_move(arena.sides_to_move[-1]):
        arena.sides_to_move.pop()
    arena.mark_the_busy()
    if referee.listening and arena.sides_to_move:
        referee.tell(SideMoves(arena.sides_to_move[-1], rule="1.4"))


def move_next_of_side(arena: Arena, referee: Referee) -> None:
    """One step: whichever of its men the side gives orders to."""
    side = arena.sides_to_move[-1]
    waiting = arena.men_to_move(side)
    for order in orders_of(arena, waiting, [], False, referee) if waiting else []:
        if order.man.is_to_move() and not arena.is_decided():
            carry_out(arena, [as_it_now_stands(arena, order)], referee, together=False)
    if not arena.men_to_move(side) and not arena.is_decided():
        begin_moves_of_side(arena, referee)


def orders_of(
    arena: Arena, waiting: list[Man], given: list[Order], secret: bool, referee: Referee
) -> list[Order]:
    man = waiting[0]
    if man.reports:
        return own_moves(arena, waiting, secret, referee)
    question = SideMoveQuestion(arena, waiting, given)
    question.secret = secret
    order = referee.ask(question)
    orders = order.with_the_others()
    seekers = [each.man for each in orders if each.preferred is not None]
    followed = follow_as_a_side(arena, seekers, secret, referee)
    return [each for each in orders if each.preferred is None] + followed


def as_it_now_stands(arena: Arena, order: Order) -> Order:
    """Of orders given together, an earlier one may have taken the way of a later."""
    foe = order.foe
    if foe is None or arena.memory() is not None:
        return order
    if not foe.alive:
        return Order(order.man, STAND)
    if order.kind == CHARGE and arena.field.charge_on(order.man, foe) is None:
        return Order(order.man, ADVANCE, foe)
    return order


def move_all_at_once(arena: Arena, referee: Referee) -> None:
    """1.5: each side gives all its orders, and sees nothing of the others'."""
    arena.mark_the_busy()
    orders: list[Order] = []
    for side in arena.sides_in_play():
        waiting = arena.men_to_move(side)
        given: list[Order] = []
        while waiting:
            more = orders_of(arena, waiting, given, True, referee)
            ordered = [order.man for order in more]
            given, waiting = given + more, [man for man in waiting if man not in ordered]
        orders += given
    referee.reveal()
    under_way = list(arena.bouts)
    carry_out(arena, orders, referee, together=True)
    zeal = [0] * len(arena.men)
    for order in orders:
        zeal[order.man.id] = zeal_of(order)
    for bout in arena.bouts:
        if bout not in under_way:  # R20
            own, other = zeal[bout.attacker.id], zeal[bout.defender.id]
            bout.dice_for_attacker = own == other
            if other > own:
                bout.attacker, bout.defender = bout.defender, bout.attacker


def zeal_of(order: Order) -> int:
    """He was sent at an enemy, or elsewhere, or told to stand."""
    if order.kind == STAND:
        return 0
    return 2 if order.kind in (CHARGE, ADVANCE) else 1
