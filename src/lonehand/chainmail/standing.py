"""Standing orders (R14): whole intentions, which a man can follow on either field."""

from lonehand.chainmail import prospects
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import BANDS, HIGHEST_ROLL, Missile
from lonehand.chainmail.field import Mark, Shot, StandingOrder
from lonehand.chainmail.men import STILL, Man
from lonehand.chainmail.missiles import can_shoot, must_reload
from lonehand.chainmail.odds import Odds
from lonehand.core.odds import ROUNDING


def standing_order(arena: Arena, man: Man, preferred: list[Man]) -> StandingOrder:
    """Enemies who are not among those `preferred` come last."""
    order, foes = StandingOrder(man), arena.foes_of(man)
    if can_shoot(man):
        # Within these ranges even a man in good cover can be killed, as R7 demands.
        free = [foe for foe in foes if foe.is_free()]
        order.marks = marks_for(man, free, HIGHEST_ROLL + arena.book.good_cover)
    if man.kit.armed:
        order.charges = preferred + [foe for foe in foes if foe not in preferred]
    else:
        order.heaps = [heap for heap in arena.heaps if heap.has_melee_weapon()]
    order.advances = not must_reload(man)
    return order


def drawn_order(man: Man, shooter: Man) -> StandingOrder:
    """10.7: he comes at full speed, and charges when he can."""
    order = StandingOrder(man)
    order.charges = [shooter]
    order.quarry = shooter
    return order


def marks_for(man: Man, targets: list[Man], number: int) -> list[Mark]:
    """Those whom his missile kills on this number or less, at some range."""
    missile = man.kit.missile
    assert missile is not None
    marks = [Mark(target, last_band(missile, target, number)) for target in targets]
    return [mark for mark in marks if mark.band >= 0]


def last_band(missile: Missile, target: Man, number: int) -> int:
    band = 0
    while band < len(BANDS) and missile.kills_on(target.kit.column, band) <= number:
        band += 1
    return band - 1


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
    best = shots[0]
    for shot in shots:
        if shot.distance < best.distance:
            best = shot
    return best
