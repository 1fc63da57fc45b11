"""The move (section 2, 10.3, 10.4)."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.events import FirstMove, Stands
from lonehand.chainmail.fatigue import count_move
from lonehand.chainmail.field import CHARGE, MOUNT, STAND, Moved, Movement, Order, Way
from lonehand.chainmail.gates import reach_gate
from lonehand.chainmail.halves import end_first_half
from lonehand.chainmail.men import NOBODY, OVER_HALF, STILL, UP_TO_HALF, Man
from lonehand.chainmail.missiles import pass_through
from lonehand.chainmail.orders import MoveQuestion, question_for
from lonehand.chainmail.rolls import FIRST_MOVE
from lonehand.chainmail.spoils import take_arms
from lonehand.chainmail.standing import drawn_order, standing_order
from lonehand.core.referee import Referee
from lonehand.core.tolerance import within


def dice_for_first_move(arena: Arena, referee: Referee) -> None:
    """10.4: a d6 each, highest first."""
    dice: dict[int, list[int]] = {}
    men = [man.id for man in arena.men if man.is_free() and man.stunned == 0]
    order = ranked(men, dice, referee) if len(men) > 1 else men
    if referee.listening and len(order) > 1:
        referee.tell(FirstMove(order, [dice[man] for man in order], rule="10.4"))
    if arena.turn == 2 and len(order) > 1:  # In turn 1 all move at once.
        referee.moves_first(order[0], order)
    arena.to_move = order[::-1]


def ranked(men: list[int], dice: dict[int, list[int]], referee: Referee) -> list[int]:
    """Put them in order. Those who tie roll again among themselves."""
    rolls = [referee.roll(FIRST_MOVE, man) for man in men]
    if referee.listening:
        for index, man in enumerate(men):
            dice.setdefault(man, []).append(rolls[index])
    order: list[int] = []
    while len(order) < len(men):
        highest = highest_of(rolls)
        first = len(order)
        for index, roll in enumerate(rolls):
            if roll == highest:
                order.append(men[index])
                rolls[index] = 0
        if len(order) - first > 1:
            for place, man in enumerate(ranked(order[first:], dice, referee)):
                order[first + place] = man
    return order


def highest_of(rolls: list[int]) -> int:
    highest = 0
    for roll in rolls:
        highest = max(highest, roll)
    return highest


def move_together(arena: Arena, referee: Referee) -> None:
    """10.4: in turn 1 all choose from the same position, and then move at once."""
    men = [man for man in arena.men if man.is_to_move()]
    orders = [give_order(arena, man, referee, secret=True) for man in men]
    referee.reveal()
    carry_out(arena, orders, referee, together=True)


def move_next(arena: Arena, referee: Referee) -> None:
    man = arena.men[arena.to_move.pop()]
    if man.is_to_move():
        carry_out(arena, [give_order(arena, man, referee, secret=False)], referee, together=False)
        if man.is_to_move():  # He has half of his turn left.
            arena.to_move.append(man.id)


def give_order(arena: Arena, man: Man, referee: Referee, secret: bool) -> Order:
    """If it is `secret`, all move at once."""
    field = arena.field
    shooter = shooter_who_draws(arena, man)
    if shooter is not None:
        order = field.follow(drawn_order(man, shooter), secret, referee)
        if order.kind != STAND:
            order.drawn = True
            return order
        man.drawn_to = NOBODY  # R7: he has no way there.
    if man.reports:
        return own_move(arena, man, secret, referee)
    return as_followed(
        arena, referee.ask(move_question(arena, man, referee, secret)), secret, referee
    )


def own_move(arena: Arena, man: Man, secret: bool, referee: Referee) -> Order:
    heaps = [heap for heap in arena.heaps if heap.arms or heap.horse is not None]
    return arena.field.own_move(man, heaps, secret, referee)


def as_followed(arena: Arena, order: Order, secret: bool, referee: Referee) -> Order:
    """What it comes to, if it is a standing order (R14)."""
    if order.preferred is None:
        return order
    return arena.field.follow(standing_order(arena, order.man, order.preferred), secret, referee)


def move_question(arena: Arena, man: Man, referee: Referee, secret: bool) -> MoveQuestion:
    question = question_for(arena, man)
    charges = question.charges
    question.secret = secret
    if referee.listening and question.nearest is None and not charges and arena.memory() is None:
        referee.tell(Stands(man.id, no_way=True, rule="10.3"))
    return question


def shooter_who_draws(arena: Arena, man: Man) -> Man | None:
    """10.7: he comes at full speed and charges when he can, until the shooter is dead or engaged."""
    if man.drawn_to == NOBODY:
        return None
    shooter = arena.men[man.drawn_to]
    if shooter.is_free() and man.kit.armed and arena.field.has_way(man, shooter):
        return shooter
    man.drawn_to = NOBODY
    return None


def carry_out(arena: Arena, orders: list[Order], referee: Referee, together: bool) -> None:
    for order in orders:
        set_off(arena, order, referee)
    movement = arena.field.set_off(orders, together, referee)
    while movement.go_on():
        pass_through(arena, movement, referee)
        if together:
            take_second_halves(arena, movement, referee)
    for moved in movement.finish(referee):
        arrive(arena, moved, referee)


def set_off(arena: Arena, order: Order, referee: Referee) -> None:
    man = order.man
    man.has_moved = True
    man.moved = STILL if order.kind == STAND and order.share() == 1.0 else UP_TO_HALF
    man.charged = order.kind == CHARGE
    man.sworn_to_shoot = order.shoots and arena.book.must_charge
    man.closed_on = NOBODY if order.foe is None else order.foe.id
    if referee.listening and order.kind == STAND and not order.then:
        referee.tell(Stands(man.id, no_way=False, rule="2.1" if arena.armies else "10.3"))


def take_second_halves(arena: Arena, movement: Movement, referee: Referee) -> None:
    """1.5: where all move at once, split moves are shot halfway."""
    for moved in movement.pausing(referee):
        man = moved.order.man
        if man.alive:
            arrive(arena, moved, referee)
        if man.is_to_move() and not arena.is_decided():
            order = as_followed(arena, referee.ask(question_for(arena, man)), False, referee)
            set_off(arena, order, referee)
            movement.take_up(order, referee)


def arrive(arena: Arena, moved: Moved, referee: Referee) -> None:
    order, man, heap = moved.order, moved.order.man, moved.order.heap
    if moved.spent == 0.0:
        man.moved = STILL if man.share == 1.0 else UP_TO_HALF
    else:
        referee.acts(man.id)
        within_half = man.share == 1.0 and within(moved.spent, man.troop.move / 2.0)
        man.moved = UP_TO_HALF if within_half or order.then else OVER_HALF
        if arena.book.fatigue:
            count_move(man, moved.uphill, referee)
    foes = foes_met(arena, moved) if arena.armies else moved.foes
    if man.charged and foes and man.stunned == 0:
        man.charge_left = man.charge_move() - moved.spent
    if not man.charged and man.moved != OVER_HALF and not (arena.armies and foes):
        man.closed_on = NOBODY  # R2: edging forward is not closing.
    arena.engage(man, foes, closed=True, referee=referee)
    for bout in arena.bouts if arena.armies and foes else []:
        if bout.has(man) and not may_attack(arena, order, bout.foe_of(man)):
            bout.fought_on_turn = arena.turn  # He waits for the survivor of that man's melee.
    if heap is not None and moved.arrived and order.then != MOUNT:
        take_arms(arena, man, arena.heaps[heap.id], referee)
    if order.gate is not None and moved.arrived and man.is_free():
        reach_gate(arena, man, order.gate, referee)
    if order.then:
        end_first_half(arena, moved, referee)


def foes_met(arena: Arena, moved: Moved) -> list[Way]:
    """None, if all those in range are in melees that he has not come into."""
    return moved.foes if any(may_attack(arena, moved.order, way.foe) for way in moved.foes) else []


def may_attack(arena: Arena, order: Order, foe: Man) -> bool:
    """2.8, R21: a man in another's melee, only if he went for him and came within half a move."""
    in_time = order.man.moved != OVER_HALF or arena.memory() is not None
    return not foe.busy or (foe is order.foe and in_time)
