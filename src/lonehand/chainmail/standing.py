"""Standing orders (R14, R28): whole intentions, which a man can follow on either field."""

from lonehand.chainmail import prospects
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import BANDS, HIGHEST_ROLL
from lonehand.chainmail.field import CHARGE, Mark, Order, Shot, StandingOrder, bonus_to_shots
from lonehand.chainmail.men import STILL, Man
from lonehand.chainmail.missiles import can_shoot, must_reload
from lonehand.chainmail.odds import Odds
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.odds import ROUNDING
from lonehand.core.referee import Referee


def standing_order(arena: Arena, man: Man, preferred: list[Man]) -> StandingOrder:
    """Enemies who are not among those `preferred` come last."""
    order, foes = StandingOrder(man), arena.foes_of(man)
    if can_shoot(man):
        # Within these ranges even a man in good cover can be killed, as R7 demands.
        free = [foe for foe in foes if foe.is_free()]
        order.marks = marks_for(arena.book, man, free, HIGHEST_ROLL + arena.book.good_cover)
    if man.kit.armed:
        order.charges = preferred + [foe for foe in foes if foe not in preferred]
    else:
        order.heaps = [heap for heap in arena.heaps if heap.has_melee_weapon()]
    order.advances = not must_reload(man)
    if arena.armies:
        as_one_of_a_side(arena, order)
    return order


def as_one_of_a_side(arena: Arena, order: StandingOrder) -> None:
    man, mission = order.man, arena.mission
    order.army = arena.armies[man.side].name
    carries = mission is not None and len(mission.carried_by(man.id)) > 0
    if carries:
        order.marks, order.charges, order.heaps, order.advances = [], [], [], True
    if order.heaps or not order.advances:
        return
    order.holds = arena.defends_a_castle(man) and not is_breached(arena, man.side)
    if not order.holds:
        order.goals = [] if mission is None else mission.goals(man.id, man.side)
        if man.kit.armed and not arena.defends_a_castle(man):
            order.gates = arena.shut_gates()


def is_breached(arena: Arena, side: int) -> bool:
    """A gate is open, an enemy holds an objective, a find is made or a man has got off the table."""
    progress = [] if arena.mission is None else arena.mission.progress
    return any(gate.open for gate in arena.gates) or any(
        each.found or (each.count > 0 and each.holder != side) for each in progress
    )


def follow_as_a_side(arena: Arena, men: list[Man], at_once: bool, referee: Referee) -> list[Order]:
    """All decide from the same position, and the charges are made first."""
    if not men:
        return []
    given = [standing_order(arena, man, []) for man in men]
    given[0].others = given[1:]
    first = arena.field.follow(given[0], at_once, referee)
    orders = first.with_the_others()
    first.others = None
    return [o for o in orders if o.kind == CHARGE] + [o for o in orders if o.kind != CHARGE]


def drawn_order(man: Man, shooter: Man) -> StandingOrder:
    """10.7: he comes at full speed, and charges when he can."""
    order = StandingOrder(man)
    order.charges = [shooter]
    order.quarry = shooter
    return order


def marks_for(book: Rulebook, man: Man, targets: list[Man], number: int) -> list[Mark]:
    """Those whom, or whose horse, he kills on this number or less, at some range."""
    marks = [Mark(target, last_band(book, man, target, number)) for target in targets]
    return [mark for mark in marks if mark.band >= 0]


def last_band(book: Rulebook, man: Man, target: Man, number: int) -> int:
    missile = man.kit.missile
    assert missile is not None
    for band in range(len(BANDS)):
        shot = Shot(man, missile, target, band, 0, -1.0, bonus_to_shots(book, man))
        if min(shot.kills_on, shot.at_the_horse().kills_on) > number:
            return band - 1
    return len(BANDS) - 1


def will_shoot_at(odds: Odds, man: Man, target: Man, passing: bool) -> bool:
    """He shoots only when he has not moved, and during the moves only at a man who charges him."""
    missile = man.kit.missile
    if missile is None or man.moved != STILL:
        return False
    if not passing:
        return True
    if not target.charged or target.closed_on != man.id:
        return False
    ready, shooting = prospects.meeting_a_charge(odds, Shot(man, missile, target, 0, 0, -1.0))
    return shooting > ready + ROUNDING


def closest(shots: list[Shot]) -> Shot:
    """At the rider or at his horse, whichever is easier."""
    best = shots[0]
    for shot in shots:
        easier = shot.target is best.target and shot.kills_on < best.kills_on
        if easier or shot.distance < best.distance:
            best = shot
    return best
