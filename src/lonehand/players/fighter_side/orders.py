"""A man's order: the first of his duties that applies to him."""

from lonehand.chainmail.field import FETCH, Order
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.orders import MoveQuestion
from lonehand.players.fighter_side.attacks import WORTH_A_BOW, attack, fights_open_to, matters
from lonehand.players.fighter_side.bows import can_harm_any, ride_clear, use_the_bow
from lonehand.players.fighter_side.errands import (
    CARRY,
    HOLD,
    LEAVE,
    SEARCH,
    Errand,
    friends_ahead,
    is_at,
    standing_room,
)
from lonehand.players.fighter_side.garrison import Walls
from lonehand.players.fighter_side.marching import Goal, climb_begins, march, route_to, slip_past
from lonehand.players.fighter_side.outlook import Outlook
from lonehand.players.fighter_side.reckoning import Fight, is_mounted, is_shooter
from lonehand.players.fighter_side.storming import by_the_gate, to_the_ladder


def order_for(question: MoveQuestion, field: MeasuredField) -> Order:
    view = Outlook(question, field)
    man = view.man
    if not view.foes:
        return view.stand("there is nobody to go for.")
    if man.share < 1.0 and man.shots > 0 and is_mounted(man):
        return ride_clear(view)
    return (
        run_for_it(view)
        or rearm(view)
        or defend_the_walls(view)
        or (use_the_bow(view, False) if is_shooter(man) else None)
        or fight_or_pass(view)
        or rest(view)
        or go_on(view)
    )


def run_for_it(view: Outlook) -> Order | None:
    """An errand that comes before any fight that he can avoid."""
    errand, spot = view.errand, view.spot
    if errand is None or errand.quarry is not None:
        return None
    if is_at(errand.place, spot):
        return None if errand.kind == HOLD else view.stand(f"he stays to {errand.words}.")
    is_near = errand.far <= view.man.troop.move * view.man.share
    if errand.kind == HOLD:
        runs = errand.urgent and is_near and not is_anybody_at(view, errand)
    elif errand.kind == SEARCH:
        runs = is_near and friends_ahead(view.board, spot, errand.place) == 0
    else:
        runs = errand.kind == CARRY or is_near
    goal = goal_of(view, errand) if runs else None
    route = None if goal is None else route_to(view, goal)
    if goal is None or route is None:
        return None
    if errand.kind == HOLD and not is_shooter(view.man):
        fights = [each for each in fights_open_to(view) if is_for_the_objective(view, each)]
        if (order := attack(view, fights, "")) is not None:
            return order
    order = slip_past(view, goal, route)
    if order is None or errand.kind == CARRY:
        return order
    return order if is_at(errand.place, view.field.spot_after(order)) else None


def is_anybody_at(view: Outlook, errand: Errand) -> bool:
    """Of his friends."""
    spot = view.spot
    return any(
        other.side == spot.side and other is not spot and is_at(errand.place, other)
        for other in view.board.living
    )


def holds_alone(view: Outlook, errand: Errand) -> bool:
    is_there = errand.kind == HOLD and is_at(errand.place, view.spot)
    return is_there and not is_anybody_at(view, errand)


def is_for_the_objective(view: Outlook, fight: Fight) -> bool:
    return matters(view, view.field.spot(fight.way.foe))


def rearm(view: Outlook) -> Order | None:
    if view.man.kit.armed or is_shooter(view.man):
        return None
    order = view.question.boldest()
    if order.kind == FETCH:
        return view.because(order, "he has no weapon, and goes for the nearest.")
    return None if view.errand is not None else view.stand("he has no weapon, and none lies about.")


def fights_for(view: Outlook) -> list[Fight]:
    """Those that he is free to go into."""
    errand = view.errand
    fights = fights_open_to(view)
    if is_shooter(view.man) and can_harm_any(view):
        fights = [each for each in fights if each.gain >= WORTH_A_BOW]
    if errand is not None and holds_alone(view, errand):
        return [each for each in fights if is_for_the_objective(view, each)]
    if errand is not None and errand.urgent and errand.quarry is not None:
        return [each for each in fights if is_for_the_objective(view, each)] or fights
    return fights


def fight_or_pass(view: Outlook) -> Order | None:
    """One who is to leave the table takes a poor fight only if he cannot get by."""
    errand, fights = view.errand, fights_for(view)
    if fights and errand is not None and errand.kind == LEAVE:
        order = attack(view, fights, "")
        goal = goal_of(view, errand) if order is None else None
        route = None if goal is None else route_to(view, goal)
        if goal is not None and route is not None and climb_begins(route) <= 0.0:
            order = slip_past(view, goal, route)
        if order is not None:
            return order
    return attack(view, fights, view.haste)


def defend_the_walls(view: Outlook) -> Order | None:
    """None if he is no defender, or must leave the walls."""
    if view.haste or not view.arena.defends_a_castle(view.man):
        return None
    walls = Walls(view)
    if not walls.posts:
        return None
    above, held = view.board.is_raised(view.spot), walls.post_held()
    if is_shooter(view.man) and (order := use_the_bow(view, above)) is not None:
        return order
    fights = [
        each for each in fights_for(view) if walls.may_be_attacked(view.field.spot(each.way.foe))
    ]
    stays = held is not None and held.above and not walls.are_lost()
    order = None if stays else attack(view, fights, "he is inside" if walls.intruders else "")
    if order is not None:
        return order
    errand = view.errand
    if walls.intruders and not stays and (held is None or walls.are_lost() or view.is_urgent()):
        goal = None if errand is None or errand.quarry is not None else goal_of(view, errand)
        if errand is not None and goal is not None:
            if is_at(errand.place, view.spot):
                return view.stand(f"the enemy is in, and he stays to {errand.words}.")
            goal.words = f"falls back from the wall, to {errand.words}"
        goal = goal or after(nearest_of(view, walls.intruders), ", who has got in")
        if (order := head_for(view, goal, True)) is not None:
            return order
    if is_shooter(view.man) and above:
        return view.stand("he keeps the wall, and waits for a mark.")
    return walls.man_a_post() or view.stand("he keeps within the walls.")


def nearest_of(view: Outlook, spots: list[Spot]) -> Spot:
    gaps = [view.spot.gap_to(each) for each in spots]
    return spots[gaps.index(min(gaps))]


def rest(view: Outlook) -> Order | None:
    spot = view.spot
    if not view.man.kit.bearing.tired or view.man.share < 1.0 or view.is_urgent():
        return None
    if view.charger(spot.x, spot.y) is not None or view.is_under_fire(spot.x, spot.y):
        return None
    return view.stand("he is tired, and it is safe to rest.")


def after(foe: Spot, words: str) -> Goal:
    return Goal(foe.x, foe.y, foe, f"makes for {foe.man.name}{words}")


def goal_of(view: Outlook, errand: Errand) -> Goal | None:
    if errand.quarry is not None:
        return after(errand.quarry, f", to {errand.words}")
    room = standing_room(view.board, view.spot, errand.place)
    name = errand.place.name
    purpose = "" if errand.kind == LEAVE else f", to {errand.words.replace(name, 'it')}"
    return None if room is None else Goal(room[0], room[1], None, f"makes for {name}{purpose}")


def go_on(view: Outlook) -> Order:
    """To the objective if he has a way there, and otherwise at the enemy."""
    errand = view.errand
    if errand is not None and errand.kind == HOLD and is_at(errand.place, view.spot):
        rivals = [foe for foe in view.foes if is_at(errand.place, foe)]
        order = head_for(view, after(rivals[0], f", to {errand.words}"), False) if rivals else None
        return order or view.stand(f"he stays to {errand.words}.")
    goal = None if errand is None else goal_of(view, errand)
    if errand is not None and goal is not None:
        leads = errand.kind == SEARCH and friends_ahead(view.board, view.spot, errand.place) == 0
        order = head_for(view, goal, errand.urgent or leads or errand.kind == LEAVE)
        if order is not None:
            return order
    if view.question.charges and not is_shooter(view.man):
        return view.stand("he holds back, for no charge that he has would pay.")
    order = head_for(view, after(view.foes[0], ""), False)
    nearest = view.question.nearest if order is None else None
    if nearest is not None:
        order = head_for(view, after(view.field.spot(nearest.foe), ""), False)
    return order or view.stand("he has no way to any enemy.")


def head_for(view: Outlook, goal: Goal, hurry: bool) -> Order | None:
    route = route_to(view, goal)
    order = by_the_gate(view, goal, route) if view.arena.gates else None
    if order is not None:
        return order
    return to_the_ladder(view, goal) if route is None else march(view, goal, route, hurry)
