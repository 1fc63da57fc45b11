"""How far a man goes toward a foe or a place, when he is not going to fight this turn."""

from typing import Final

from lonehand.chainmail.field import ADVANCE, Order
from lonehand.chainmail.measured.plans import farthest_along
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.orders import making_for
from lonehand.chainmail.tactics import next_charge
from lonehand.core.geometry import distance
from lonehand.core.routes import Route
from lonehand.players.fighter_side.outlook import Outlook, may_charge
from lonehand.players.fighter_side.reckoning import if_charged, is_shooter

COMPANY: Final = 15.0
"""He keeps pace with the friends who are so near."""
LEAD: Final = 2.0
"""How far ahead of them he may be."""
LEAST_STEP: Final = 2.0
MARGIN: Final = 1.0
"""How far short of melee range he halts, and by how much he looks for a halting place."""
WARY: Final = 0.5


class Goal:
    """A place, or the `foe` who stands there. `words` follow "he"."""

    def __init__(self, x: float, y: float, foe: Spot | None, words: str) -> None:
        self.x = x
        self.y = y
        self.foe = foe
        self.words = words


def route_to(view: Outlook, goal: Goal) -> Route | None:
    spot = view.spot
    if goal.foe is not None:
        return view.board.quickest_route(spot, goal.foe)
    return spot.ways.quickest(spot.x, spot.y, goal.x, goal.y, 0.0)


def climb_begins(route: Route) -> float:
    """How far along it the first ladder is, or -1 if it takes none."""
    starts = [each.start for each in route.stretches if each.ground.ladder or each.ground.sheer]
    return min(starts) if starts else -1.0


def march(view: Outlook, goal: Goal, route: Route, hurry: bool) -> Order | None:
    """In a `hurry` he waits for nobody. None if the table does not allow the move."""
    board, spot, man = view.board, view.spot, view.man
    whole = farthest_along(board, making_for(man, goal.x, goal.y), route, 0.0)
    length, why = whole, ""
    paced = whole if hurry else max(pace(view, goal), LEAST_STEP)
    if paced < whole - MARGIN and not is_shot_at(view, route, paced):
        length, why = paced, "keeping pace with his friends"
    wary_of = [] if hurry or view.haste else chargers_to_heed(view)
    halt, foe = halt_outside(view, route, length, wary_of)
    if foe is not None and not is_shot_at(view, route, halt):
        length, why = halt, f"keeping outside {foe.man.name}'s charge"
    if is_shooter(man) or not (hurry or view.haste):
        looked = min(length + MARGIN, route.length + MARGIN)
        meeting = board.first_meeting(spot, route, min(looked, route.length))
        if meeting < looked and (meeting < route.length or goal.foe is not None):
            length, why = max(meeting - MARGIN, 0.0), "keeping out of melee"
    if why and length < MARGIN / 2.0:
        return view.stand(f"he stays where he is, {why}.")
    order = step(view, goal, route, length if why else -1.0)
    if order is None:
        return None
    why = why or (by_what_way(view, order, route) if view.question.explain else "")
    return view.because(order, f"he {goal.words}{', ' if why else ''}{why}.")


def by_what_way(view: Outlook, order: Order, route: Route) -> str:
    there = view.field.spot_after(order)
    for way in view.board.in_melee_range(view.spot, there.x, there.y):
        if not way.foe.busy and way.foe is not order.foe:
            return f"though he must fight {way.foe.name} on the way"
    return (
        "over the wall"
        if climb_begins(route) >= 0.0 and not view.board.is_raised(view.spot)
        else ""
    )


def step(view: Outlook, goal: Goal, route: Route, length: float) -> Order | None:
    """So far along the route, or with a `length` below 0 as far as he can."""
    if goal.foe is not None:
        order = Order(view.man, ADVANCE, goal.foe.man)
        if length >= 0.0:
            order.most = max(int(route.cost(length) * 10.0), 1) / 10.0
        return order
    x, y = goal.x, goal.y
    if length >= 0.0:
        x, y, _ = route.at(length)
    toward = view.toward(x, y)
    return toward and view.facing(toward, view.field.spot_after(toward))


def is_shot_at(view: Outlook, route: Route, length: float) -> bool:
    x, y, _ = route.at(length)
    return view.is_under_fire(x, y)


def pace(view: Outlook, goal: Goal) -> float:
    """How far he can go and be little ahead of the middle man of his company, once it has moved."""
    spot = view.spot
    left: list[float] = []
    for other in view.board.around(spot.x, spot.y, COMPANY):
        man = other.man
        is_friend = other.side == spot.side and other is not spot
        if is_friend and man.kit.fit and not is_shooter(man) and spot.gap_to(other) <= COMPANY:
            move = man.troop.move if man.is_to_move() else 0.0
            left.append(distance(other.x, other.y, goal.x, goal.y) - move)
    far = distance(spot.x, spot.y, goal.x, goal.y)
    return far - sorted(left)[len(left) // 2] + LEAD if left else far


def chargers_to_heed(view: Outlook) -> list[Spot]:
    """Those whose charge he had better not meet, and can hope to forestall with his own."""
    man, spot = view.man, view.spot
    heeded: list[Spot] = []
    for foe in view.foes:
        reach = next_charge(foe.man)
        strikes_next = foe.man.is_to_move() and not view.arena.book.simultaneous
        if is_shooter(man):
            outreached = man.kit.missile is not None and reach < man.kit.missile.reach - MARGIN
        else:
            outreached = reach + MARGIN < man.troop.charge + man.troop.move * float(strikes_next)
        if (
            outreached
            and not is_shooter(foe.man)
            and spot.gap_to(foe) < reach + man.troop.move + view.board.book.melee_range
            and not may_charge(view.board, foe, spot.x, spot.y, spot.radius)
            and (is_shooter(man) or if_charged(view.arena, man, foe.man) < WARY)
        ):
            heeded.append(foe)
    return heeded


def halt_outside(
    view: Outlook, route: Route, length: float, foes: list[Spot]
) -> tuple[float, Spot | None]:
    """How far he can go, up to `length`, and the foe whose charge stops him there."""
    stopped_by: Spot | None = None
    for foe in foes:
        x, y, _ = route.at(length)
        while length > 0.0 and may_charge(view.board, foe, x, y, view.spot.radius):
            length, stopped_by = max(length - MARGIN / 2.0, 0.0), foe
            x, y, _ = route.at(length)
    return length, stopped_by


def slip_past(view: Outlook, goal: Goal, route: Route) -> Order | None:
    """A whole move that meets nobody: along the route, or bearing off it if that gains ground."""
    spot, move = view.spot, view.man.troop.move * view.man.share
    dx, dy = route.first.dx, route.first.dy
    places = [(goal.x, goal.y)]
    for ahead, aside in ((0.87, 0.5), (0.87, -0.5), (0.5, 0.87), (0.5, -0.87)):
        x, y = spot.x + (dx * ahead - dy * aside) * move, spot.y + (dy * ahead + dx * aside) * move
        if spot.ways.is_clear(spot.x, spot.y, x, y):
            places.append((x, y))
    for x, y in places:
        order = view.toward(x, y)
        if order is not None:
            there = view.field.spot_after(order)
            met = view.board.in_melee_range(spot, there.x, there.y)
            if all(way.foe.busy for way in met) and (there.x, there.y) != (spot.x, spot.y):
                how = "" if x == goal.x and y == goal.y else ", going round those in his way"
                return view.because(order, f"he {goal.words}{how}.")
    return None
