"""The move (section 2, 10.3, 10.4)."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.events import FirstMove, Stands
from lonehand.chainmail.field import CHARGE, STAND, Moved, Order
from lonehand.chainmail.men import NOBODY, OVER_HALF, STILL, UP_TO_HALF, Man
from lonehand.chainmail.missiles import pass_through
from lonehand.chainmail.orders import MoveQuestion
from lonehand.chainmail.rolls import FIRST_MOVE
from lonehand.chainmail.spoils import take_arms
from lonehand.chainmail.standing import drawn_order, standing_order
from lonehand.core.referee import Referee
from lonehand.core.tolerance import within


def dice_for_first_move(arena: Arena, referee: Referee) -> None:
    """10.4: a d6 each, highest first."""
    dice: dict[int, list[int]] = {}
    men = [man.id for man in arena.men if man.is_free()]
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
    men = [man for man in arena.men if man.is_free() and not man.has_moved]
    orders = [give_order(arena, man, referee, secret=True) for man in men]
    referee.reveal()
    carry_out(arena, orders, referee, together=True)


def move_next(arena: Arena, referee: Referee) -> None:
    """A man who has been reached, or who stayed put to shoot, has lost his move."""
    man = arena.men[arena.to_move.pop()]
    if man.is_free() and not man.has_moved:
        carry_out(arena, [give_order(arena, man, referee, secret=False)], referee, together=False)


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
        return field.own_move(man, [heap for heap in arena.heaps if heap.arms], secret, referee)
    order = referee.ask(move_question(arena, man, referee, secret))
    if order.preferred is None:
        return order
    return field.follow(standing_order(arena, man, order.preferred), secret, referee)


def move_question(arena: Arena, man: Man, referee: Referee, secret: bool) -> MoveQuestion:
    charges = arena.field.charges(man) if man.kit.armed else []
    question = MoveQuestion(arena, man, charges)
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
        man = order.man
        man.has_moved = True
        man.moved = STILL if order.kind == STAND else UP_TO_HALF
        man.charged = order.kind == CHARGE
        man.sworn_to_shoot = order.shoots and arena.book.must_charge
        man.closed_on = NOBODY if order.foe is None else order.foe.id
        if referee.listening and order.kind == STAND:
            referee.tell(Stands(man.id, no_way=False, rule="10.3"))
    movement = arena.field.set_off(orders, together, referee)
    while movement.go_on():
        pass_through(arena, movement, referee)
    for moved in movement.finish(referee):
        arrive(arena, moved, referee)


def arrive(arena: Arena, moved: Moved, referee: Referee) -> None:
    man, heap = moved.order.man, moved.order.heap
    if moved.spent == 0.0:
        man.moved = STILL
    else:
        referee.acts(man.id)
        man.moved = UP_TO_HALF if within(moved.spent, man.troop.move / 2.0) else OVER_HALF
    if man.charged and moved.foes:
        man.charge_left = man.charge_move() - moved.spent
    if not man.charged and man.moved != OVER_HALF:
        man.closed_on = NOBODY  # R2: edging forward is not closing.
    arena.engage(man, moved.foes, closed=True, referee=referee)
    if heap is not None and moved.arrived:
        take_arms(arena, man, arena.heaps[heap.id], referee)
