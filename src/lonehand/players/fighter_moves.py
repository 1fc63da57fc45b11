"""The fighter's choices of where to go and whom to shoot."""

from typing import Final

from lonehand.chainmail import prospects
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.field import ADVANCE, CHARGE, FRONT, REAR, STAND, Order, Shot, Way
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.measured.fire import exposure, placed
from lonehand.chainmail.men import Man
from lonehand.chainmail.missiles import PASSING, ShotQuestion, can_shoot, must_reload
from lonehand.chainmail.odds import drawn
from lonehand.chainmail.orders import EDGE_FORWARD, MoveQuestion, shooting
from lonehand.chainmail.tactics import archers_against, best_shelter, next_charge, stalking
from lonehand.core.odds import ROUNDING
from lonehand.core.tolerance import short_of
from lonehand.core.wording import inches, percent
from lonehand.players.fighter_arms import best_of, weighed

WORTH_A_SHOT: Final = 0.15
"""A poorer shot is not worth the charge that it draws."""
WORTH_COVER: Final = 0.1
"""A smaller chance of being shot is not worth going out of his way for."""


def choose_order(question: MoveQuestion) -> Order:
    man = question.man
    if not man.kit.armed and not can_shoot(man):
        question.reason = "he has no weapon, and goes for the nearest if there is one."
        return question.boldest()
    shot = standing_shot(question)
    if question.charges:
        return charge_or_shoot(question, shot)
    if shot is not None and (
        prospects.chance_to_kill(shot) >= WORTH_A_SHOT or question.nearest is None
    ):
        return stand_and_shoot(question, shot, "nobody is within his charge")
    if must_reload(man) or question.nearest is None:
        question.reason = (
            "he stays to reload." if must_reload(man) else "there is nobody to go for."
        )
        return Order(man, STAND)
    return close_in(question, question.nearest.foe)


def standing_shot(question: MoveQuestion) -> Shot | None:
    if not can_shoot(question.man):
        return None
    shots = question.arena.field.shots_after(shooting(Order(question.man, STAND)))
    return easiest(shots) if shots else None


def easiest(shots: list[Shot]) -> Shot:
    """The likeliest kill, and of equals the nearest."""
    best = shots[0]
    for shot in shots:
        if shot.kills_on < best.kills_on or (
            shot.kills_on == best.kills_on and shot.distance < best.distance
        ):
            best = shot
    return best


def stand_and_shoot(question: MoveQuestion, shot: Shot, why: str) -> Order:
    if question.explain:
        chance = percent(prospects.chance_to_kill(shot))
        question.reason = f"he stands to shoot, {chance} to kill {shot.target.name}; {why}."
    return shooting(Order(question.man, STAND))


def charge_or_shoot(question: MoveQuestion, shot: Shot | None) -> Order:
    arena, man, charges = question.arena, question.man, question.charges
    if len(charges) == 1 and shot is None and not question.explain:
        return Order(man, CHARGE, charges[0].foe)
    chances = [coming_through(arena, man, way) for way in charges]
    best = best_of(chances)
    if shot is not None:
        hit = prospects.chance_to_kill(shot)
        if (
            hit + (1.0 - hit) * prospects.caught_shooting(arena.odds, man, charges[0].foe)
            > chances[best] + ROUNDING
        ):
            why = f"his best charge wins {percent(chances[best])}" if question.explain else ""
            return stand_and_shoot(question, shot, why)
    if question.explain:
        question.reason = weighed([charge_on(way) for way in charges], chances, best)
    return Order(man, CHARGE, charges[best].foe)


def coming_through(arena: Arena, man: Man, way: Way) -> float:
    """A foe who is in a melee already must win it before he can fight another (A15)."""
    chance = prospects.charging(arena, man, way)
    if way.foe.foes == 0:
        return chance
    for bout in arena.bouts:
        if bout.has(way.foe):
            lives = arena.odds.either_way(drawn(way.foe.kit), drawn(bout.foe_of(way.foe).kit))
            chance = 1.0 - lives * (1.0 - chance)
    return chance


def charge_on(way: Way) -> str:
    quarter = "" if way.quarter == FRONT else f"'s {way.quarter}"
    return f"a charge on {way.foe.name}{quarter}{' (who may fall first)' if way.foe.foes else ''}"


def close_in(question: MoveQuestion, foe: Man) -> Order:
    """He cannot charge. He lets others come to him, unless that leaves him under fire."""
    arena, man, field = question.arena, question.man, question.arena.field
    assert isinstance(field, MeasuredField)
    behind = man_at_his_back(field, man, foe)
    if behind is not None:
        if question.explain:
            question.reason = (
                f"with {behind.name} at his back he cannot wait, so he makes for {foe.name}."
            )
        return Order(man, ADVANCE, foe)
    order = stalking(question)
    waits = (
        order is not None and order.most > EDGE_FORWARD and others_will_meet_first(field, man, foe)
    )
    if waits:
        order = Order(man, ADVANCE, foe, EDGE_FORWARD)
    if order is None:
        if question.explain:
            question.reason = f"he cannot keep outside {foe.name}'s charge, so he goes to meet it."
        return Order(man, ADVANCE, foe)
    archers = archers_against(arena, man)
    risk = exposure(field.board, field.spot_after(order), archers) if archers else 0.0
    if risk >= WORTH_COVER:
        return under_fire(question, field, foe, risk)
    if waits:
        question.reason = "others are nearer to a fight, so he hangs back."
    elif question.explain:
        question.reason = (
            f"he closes in, but stays outside {foe.name}'s charge of {inches(next_charge(foe))}."
        )
    return order


def man_at_his_back(field: MeasuredField, man: Man, nearest: Man) -> Man | None:
    """One who would be behind him, and soon able to charge, if he stood facing the nearest."""
    spot = field.spot(man)
    facing = placed(spot, spot.x, spot.y)
    facing.face(field.spot(nearest).x, field.spot(nearest).y)
    for other in field.board.living:
        soon = other.man.troop.move + other.man.troop.charge
        if other.is_beyond(spot.x, spot.y, soon + spot.radius) or not other.man.is_free():
            continue
        if spot.gap_to(other) < soon and facing.quarter_toward(other.x, other.y) == REAR:
            return other.man
    return None


def others_will_meet_first(field: MeasuredField, man: Man, nearest: Man) -> bool:
    """Are two other men nearer to each other than he is to anybody? The closest pair never waits."""
    near = field.spot(man).gap_to(field.spot(nearest))
    for spot in field.board.living:
        if spot.man is not man:
            for other in field.board.around(spot.x, spot.y, spot.radius + near):
                a_third = other is not spot and other.man is not man
                if a_third and short_of(spot.gap_to(other), near):
                    return True
    return False


def under_fire(question: MoveQuestion, field: MeasuredField, nearest: Man, risk: float) -> Order:
    """Cover if there is any that brings him nearer, and otherwise straight at the archer."""
    man = question.man
    archers = archers_against(question.arena, man)
    shelter = best_shelter(question)
    if shelter is not None:
        if question.explain:
            there = exposure(field.board, field.spot_after(shelter), archers)
            question.reason = (
                f"he takes cover: {percent(there)} to be shot there, {percent(risk)} in the open."
            )
        return shelter
    spot = field.spot(man)
    dangers = [
        exposure(field.board, spot, [archer]) if field.has_way(man, archer) else -1.0
        for archer in archers
    ]
    worst = best_of(dangers)
    foe = archers[worst] if dangers[worst] >= 0.0 else nearest
    if question.explain:
        question.reason = f"no cover is in reach and it is {percent(risk)} to be shot, so he makes for {foe.name}."
    return Order(man, ADVANCE, foe)


def choose_shot(question: ShotQuestion) -> Shot | None:
    """He shoots when that beats keeping his hands free for whoever is coming."""
    arena, man = question.arena, question.man
    shot = easiest(question.shots)
    hit, foe = prospects.chance_to_kill(shot), shot.target
    if question.name == PASSING and foe.closed_on == man.id and foe.charged:
        return shoot_charger(question, shot)
    if (
        question.may_hold
        and hit < WORTH_A_SHOT
        and man.shots == 0
        and arena.book.shooter_draws_charge
        and not man.sworn_to_shoot
    ):
        if question.explain:
            question.reason = f"he holds his fire: {percent(hit)} to kill {foe.name} is not worth drawing a charge."
        return None
    if question.explain:
        question.reason = f"{foe.name} is the easiest mark, {percent(hit)} to kill."
    return shot


def shoot_charger(question: ShotQuestion, shot: Shot) -> Shot | None:
    ready, shooting_first = prospects.meeting_a_charge(question.arena.odds, shot)
    shoots = shooting_first > ready + ROUNDING
    if question.explain:
        labels = ["keeping his weapon ready", f"shooting {shot.target.name} as he charges"]
        question.reason = weighed(labels, [ready, shooting_first], int(shoots))
    return shot if shoots else None
