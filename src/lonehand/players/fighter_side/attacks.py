"""Whether a man charges, walks up to a foe or joins a melee, and against whom."""

from typing import Final

from lonehand.chainmail.battle.joining import JoinQuestion
from lonehand.chainmail.field import ADVANCE, CHARGE, FRONT, Order, Way
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.measured.plans import plan_for
from lonehand.chainmail.measured.spots import Spot
from lonehand.core.geometry import NEVER
from lonehand.core.sight import clear_line
from lonehand.core.tolerance import within
from lonehand.core.wording import percent, some_of
from lonehand.players.fighter_side.errands import HOLD, SEARCH, errand_of, is_at
from lonehand.players.fighter_side.outlook import Outlook, may_charge
from lonehand.players.fighter_side.reckoning import (
    SURE,
    Fight,
    as_odds,
    if_charged,
    is_shooter,
    worth,
)

CHARGES_WEIGHED: Final = 6
WALKS_WEIGHED: Final = 3
AT_HAND: Final = 6.0
"""Men so near to a foe are counted as in his fight."""
OUTNUMBERED: Final = 0.8
BEFORE_THEY_MOVE: Final = 0.05
"""What is left of his odds if he goes in outnumbered, among foes who have yet to move."""
GOOD_ODDS: Final = 0.5
ODDS_UNDER_FIRE: Final = 0.25
WORTH_JOINING: Final = 0.03
WORTH_A_BOW: Final = 0.3
"""What a bowman must add to a fight before he puts his bow down for it."""
FOR_THE_OBJECTIVE: Final = 0.5
FOR_A_FRIEND: Final = 0.3
"""For drawing off a foe who would otherwise make one of several on a friend (R20)."""


def fights_open_to(view: Outlook) -> list[Fight]:
    arena, man, charges = view.arena, view.man, view.question.charges
    if not man.kit.fit:
        return []
    ways = charges[:CHARGES_WEIGHED]
    ways += [way for way in charges[CHARGES_WEIGHED:] if matters(view, view.field.spot(way.foe))]
    fights = [Fight(arena, man, way, True, view.given) for way in ways]
    for foe in view.foes[:WALKS_WEIGHED]:
        walk = None if any(way.foe is foe.man for way in charges) else walk_up(view, foe)
        if walk is not None:
            fights.append(Fight(arena, man, walk, False, view.given))
    return fights


def walk_up(view: Outlook, foe: Spot) -> Way | None:
    """To one whom he cannot charge: up a ladder, say, or over slow ground."""
    board, spot = view.board, view.spot
    move = view.man.troop.move * (0.5 if foe.man.busy else view.man.share)
    if spot.gap_to(foe) > move + board.book.melee_range or (foe.man.busy and view.man.share < 1.0):
        return None
    on_the_ground = not (board.is_raised(foe) or board.is_raised(spot))
    if on_the_ground and not clear_line(board.table.partitions, spot.x, spot.y, foe.x, foe.y):
        return None
    plan = plan_for(board, Order(view.man, ADVANCE, foe.man))
    if plan.route is None or not (
        within(plan.spent, move) and board.meets(spot, plan.x, plan.y, foe)
    ):
        return None
    way = Way(foe.man, plan.travelled, foe.quarter_toward(plan.x, plan.y))
    way.height = board.height_over(plan.x, plan.y, foe)
    return way


def matters(view: Outlook, foe: Spot) -> bool:
    """Is he at the objective, or the man to be stopped?"""
    errand = view.errand
    if errand is None:
        return False
    return is_at(errand.place, foe) if errand.kind in (HOLD, SEARCH) else errand.quarry is foe


def attack(view: Outlook, fights: list[Fight], forced: str) -> Order | None:
    """The best of those that pay. If he is `forced`, for that reason, the best of all."""
    best: Fight | None = None
    most, why = -NEVER, ""
    for fight in fights:
        foe = view.field.spot(fight.way.foe)
        score = fight.gain + FOR_THE_OBJECTIVE * float(matters(view, foe))
        score += FOR_A_FRIEND * float(foe.man.foes > 0 and not fight.gang)
        if score > most:
            grounds = grounds_for(view, fight, foe, forced)
            if grounds:
                best, most, why = fight, score, grounds
    if best is None:
        return None
    order = Order(view.man, CHARGE if best.charge else ADVANCE, best.way.foe)
    return view.because(order, f"{going_in(best)}: {why}.") if view.question.explain else order


def going_in(fight: Fight) -> str:
    way = fight.way
    quarter = "" if way.quarter == FRONT else f"'s {way.quarter}"
    if fight.charge:
        return f"he charges {way.foe.name}{quarter}"
    return f"he {'climbs at' if way.height < 0 else 'closes with'} {way.foe.name}{quarter}"


def grounds_for(view: Outlook, fight: Fight, foe: Spot, forced: str) -> str:
    """Why he should go in, or nothing if he should not."""
    if fight.gang:
        if fight.gain < WORTH_JOINING and not forced:
            return ""
        return with_the_gang(fight) if view.question.explain else "together"
    alone = f"{view.percent(fight.alone)} man to man"
    friends, foes, strength = numbers_at(view, foe)
    odds = as_odds(fight.alone) * strength * min(strength, 1.0)
    if strength < OUTNUMBERED and foe.man.is_to_move():
        odds *= BEFORE_THEY_MOVE
    chance = odds / (1.0 + odds)
    if chance >= GOOD_ODDS:
        return alone + (
            f", with the numbers at hand {friends} to {foes}" if friends + foes > 2 else ""
        )
    errand = view.errand
    if errand is not None and errand.urgent and matters(view, foe):
        return f"{alone}, but he must try to {errand.words}"
    if foe.man.foes > 0 and chance >= ODDS_UNDER_FIRE:
        return f"{alone}, and it takes him off a friend"
    if forced:
        return f"{alone}, but {forced}"
    spot = view.spot
    charger = view.charger(spot.x, spot.y)
    if charger is not None and if_charged(view.arena, view.man, charger.man) < chance:
        return f"{alone}, which beats waiting for {charger.man.name}'s charge"
    if chance >= ODDS_UNDER_FIRE and view.is_under_fire(spot.x, spot.y):
        return f"{alone}, which beats standing to be shot"
    return ""


def with_the_gang(fight: Fight) -> str:
    names = some_of([friend.name for friend in fight.gang], 3)
    chance = "all but sure" if fight.together > SURE else f"about {percent(fight.together)}"
    return f"beside {names}, {chance} to kill him between them"


def numbers_at(view: Outlook, foe: Spot) -> tuple[int, int, float]:
    """The men of each side who are or could be in a fight there, and his side's worth over the other's."""
    friends, foes, own, other = 1, 1, worth(view.man), worth(foe.man)
    for spot in view.board.living:
        man = spot.man
        if spot is view.spot or spot is foe or not man.kit.fit or is_shooter(man):
            continue
        near = not spot.is_beyond(foe.x, foe.y, AT_HAND + foe.radius)
        if spot.side == foe.side and (near or may_come_to_help(view, spot, foe)):
            foes, other = foes + 1, other + worth(man)
        elif spot.side == view.spot.side and (
            (near and man.foes > 0)
            or (man.is_to_move() and may_charge(view.board, spot, foe.x, foe.y, foe.radius))
        ):
            friends, own = friends + 1, own + worth(man)
    return friends, foes, own / other * worth(foe.man) / worth(view.man)


def may_come_to_help(view: Outlook, spot: Spot, foe: Spot) -> bool:
    """2.8: one who is yet to move can join a melee with half a move."""
    reach = spot.man.troop.move / 2.0 + 2.0 * view.board.book.melee_range
    return spot.man.is_to_move() and not spot.is_beyond(foe.x, foe.y, reach)


def choose_join(question: JoinQuestion, field: MeasuredField) -> Way | None:
    arena, man, spot = question.arena, question.man, field.spot(question.man)
    errand = errand_of(arena, field.board, spot)
    if errand is not None and errand.quarry is None and is_at(errand.place, spot):
        rivals = [way for way in question.ways if is_at(errand.place, field.spot(way.foe))]
        if not rivals:
            question.reason = f"he stays out, to {errand.words}."
            return None
    best: Fight | None = None
    most = WORTH_A_BOW if is_shooter(man) else WORTH_JOINING
    for way in [] if man.bow_in_hand else question.ways[:CHARGES_WEIGHED]:
        fight = Fight(arena, man, way, False, [])
        score = fight.gain + FOR_A_FRIEND * float(not fight.gang)
        if score > most:
            best, most = fight, score
    if best is None:
        why = "he is more use with his bow" if is_shooter(man) else "he would add too little"
        question.reason = f"he stays out: {why}."
        return None
    if question.explain:
        why = f"{percent(best.alone)} man to man, and it takes him off a friend"
        question.reason = (
            f"he joins against {best.way.foe.name}: {with_the_gang(best) if best.gang else why}."
        )
    return best.way
