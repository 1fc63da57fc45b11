"""Bowmen: where they stand, and when they split a move."""

from typing import Final

from lonehand.chainmail.field import ADVANCE, SPLIT, STAND, Order, Shot
from lonehand.chainmail.halves import can_split
from lonehand.chainmail.measured.fire import placed, shots_from
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.men import Man
from lonehand.chainmail.missiles import can_shoot, must_reload
from lonehand.chainmail.orders import and_then
from lonehand.chainmail.prospects import chance_to_kill
from lonehand.core.compass import EIGHT_WINDS
from lonehand.core.geometry import NEVER, distance
from lonehand.players.fighter_arms import best_of
from lonehand.players.fighter_moves import WORTH_A_SHOT
from lonehand.players.fighter_side.errands import has_room
from lonehand.players.fighter_side.marks import mark_of, telling
from lonehand.players.fighter_side.outlook import Outlook

CLEAR_OF_MELEE: Final = 2.0


def best_shot_from(view: Outlook, there: Spot) -> Shot | None:
    """If it is worth standing for."""
    targets = [foe.man for foe in view.foes if foe.man.is_free()]
    shots = shots_from(view.board, there, targets, False)
    if not shots:
        return None
    shot = shots[best_of([telling(each) for each in shots])]
    return shot if chance_to_kill(shot) >= WORTH_A_SHOT else None


def can_harm_any(view: Outlook) -> bool:
    """At the shortest range."""
    missile, man = view.man.kit.missile, view.man
    for foe in view.foes:
        if missile is not None:
            shot = Shot(man, missile, foe.man, 0, 0, 0.0)
            if max(chance_to_kill(shot), chance_to_kill(shot.at_the_horse())) >= WORTH_A_SHOT:
                return True
    return False


def use_the_bow(view: Outlook, keeps_above: bool) -> Order | None:
    """None if he has no shot here, or within half a move."""
    man, spot = view.man, view.spot
    if must_reload(man):
        return view.stand("he stays to reload.")
    if not can_shoot(man):
        return None
    shot = best_shot_from(view, spot)
    if (
        can_split(man)
        and man.share == 1.0
        and (shot is None or view.charger(spot.x, spot.y) is not None)
    ):
        split = split_move(view)
        if split is not None:
            return split
    if shot is None:
        return seek_a_line(view, keeps_above)
    order = view.stand(
        f"he stands to shoot: {view.percent(chance_to_kill(shot))} to kill {mark_of(shot)}."
    )
    if view.arena.book.turning_costs and not spot.has_in_arc(*place_of(view, shot.target)):
        order.face = shot.target
        order.face = order.face if view.allows(order) else None
    return order


def place_of(view: Outlook, man: Man) -> tuple[float, float]:
    return view.field.spot(man).x, view.field.spot(man).y


def seek_a_line(view: Outlook, keeps_above: bool) -> Order | None:
    """4.6: within half a move, so that he is sure of his shot."""
    board, spot, missile = view.board, view.spot, view.man.kit.missile
    half = view.man.troop.move / 2.0 - 0.05
    free = [foe for foe in view.foes if foe.man.is_free()]
    if missile is None or not free or spot.gap_to(free[0]) > missile.reach + half:
        return None
    half *= 0.5 if board.table.hindrance_at(spot.x, spot.y) is not None else 1.0
    away = distance(spot.x, spot.y, free[0].x, free[0].y)
    dx, dy = (free[0].x - spot.x) / away, (free[0].y - spot.y) / away
    best: Order | None = None
    most = 0.0
    for ahead, aside in EIGHT_WINDS[:3] + EIGHT_WINDS[6:]:
        x, y = spot.x + (dx * ahead - dy * aside) * half, spot.y + (dy * ahead + dx * aside) * half
        there = placed(spot, x, y)
        if (
            not (has_room(board, spot, x, y) and spot.ways.is_clear(spot.x, spot.y, x, y))
            or (keeps_above and not board.is_raised(there))
            or is_too_near(view, there)
        ):
            continue
        shot = best_shot_from(view, there)
        if shot is None:
            continue
        merit = telling(shot) * (1.0 if view.charger(x, y) is None else 0.5)
        order = view.toward(x, y) if merit > most else None
        if order is not None:
            chance = view.percent(chance_to_kill(shot))
            reason = f"he shifts half a move for a line on {mark_of(shot)}, {chance} to kill."
            best, most = view.because(order, reason), merit
    return best


def is_too_near(view: Outlook, there: Spot) -> bool:
    near = view.board.book.melee_range + CLEAR_OF_MELEE
    return any(there.gap_to(foe) < near for foe in view.foes)


def split_move(view: Outlook) -> Order | None:
    """4.9: he rides in as far as the short band, if he can get clear again, and shoots."""
    man, spot, missile = view.man, view.spot, view.man.kit.missile
    if missile is None:
        return None
    orders = [Order(man, STAND)]
    near = max(missile.limit(0) - 0.1, view.board.book.melee_range + CLEAR_OF_MELEE)
    for foe in [foe for foe in view.foes if foe.man.is_free()][:2]:
        for gap in (missile.limit(1) - 0.1, near):
            if gap + 1.0 < spot.gap_to(foe) < missile.reach + man.troop.move / 2.0:
                orders.append(
                    Order(man, ADVANCE, foe.man, int((spot.gap_to(foe) - gap) * 10.0 + 1.0) / 10.0)
                )
    best: Order | None = None
    most = 0.0
    for order in orders:
        there = view.field.spot_after(and_then(order, SPLIT))
        shots = [] if is_too_near(view, there) else view.field.shots_after(order) or []
        if shots:
            shot = shots[best_of([telling(each) for each in shots])]
            merit = telling(shot) * (1.0 - view.risk_at(there.x, there.y))
            if chance_to_kill(shot) >= WORTH_A_SHOT and merit > most:
                chance = view.percent(chance_to_kill(shot))
                reason = f"he splits his move round a shot at {mark_of(shot)}, {chance} to kill."
                best, most = view.because(order, reason), merit
    return best


def ride_clear(view: Outlook) -> Order:
    """The second half of a split move."""
    spot, half = view.spot, view.man.troop.move / 2.0
    if view.charger(spot.x, spot.y) is None and not view.is_under_fire(spot.x, spot.y):
        return view.stand("he is out of harm's way where he is.")
    best = (spot.x, spot.y)
    most = room_at(view, spot)
    for dx, dy in EIGHT_WINDS:
        length = spot.ways.room(spot.x, spot.y, dx, dy, half) - 0.1
        there = placed(spot, spot.x + dx * length, spot.y + dy * length)
        if length > 1.0 and room_at(view, there) > most:
            best, most = (there.x, there.y), room_at(view, there)
    order = view.toward(best[0], best[1]) if most > room_at(view, spot) else None
    if order is None:
        return view.stand("he has nowhere to ride clear to.")
    order = view.facing(order, view.field.spot_after(order))
    return view.because(order, "he rides clear with the rest of his move.")


def room_at(view: Outlook, there: Spot) -> float:
    least = NEVER
    for foe in view.foes:
        least = min(least, there.gap_to(foe))
    return least
