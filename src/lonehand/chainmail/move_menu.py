"""The orders offered for a man's move, with where each would take him and its odds."""

from lonehand.chainmail import prospects
from lonehand.chainmail.field import ADVANCE, CHARGE, FRONT, FULL_MOVE, GO, STAND, Order
from lonehand.chainmail.kit_text import write_arms, write_kit
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.measured.fire import exposure
from lonehand.chainmail.measured.plans import plan_for
from lonehand.chainmail.men import Man
from lonehand.chainmail.missiles import can_shoot, must_reload, stays_put
from lonehand.chainmail.narration import FROM
from lonehand.chainmail.odds import drawn
from lonehand.chainmail.orders import EDGE_FORWARD, MoveQuestion
from lonehand.chainmail.tactics import archers_against, best_shelter, next_charge, stalking
from lonehand.core.ruleset import Choice, Menu
from lonehand.core.tolerance import within
from lonehand.core.wording import inches, listed, percent

HINT = 'charge NAME, advance NAME [by 3], go X Y, fetch HEAP or stand; add "face NAME" to turn'
ALL_AT_ONCE = "Everybody moves at once this turn, so targets will not stay where they are (10.4)."


def move_menu(question: MoveQuestion) -> Menu:
    orders = orders_offered(question)
    choices = [Choice(question.write(order), label(question, order)) for order in orders]
    notes = duty_to_charge(question)
    if any(order.kind == ADVANCE and not order.shoots for order in orders):
        notes.append("An advance shows the odds with the weapons now in hand, whoever attacks.")
    if question.secret:
        notes.append(ALL_AT_ONCE)
    hint = HINT + (', or "shoot"' if can_shoot(question.man) else "")
    return Menu(f"{allowances(question.man)} His order?", choices, hint, notes, needs_map=True)


def orders_offered(question: MoveQuestion) -> list[Order]:
    orders = question.options()
    offered = [question.write(order) for order in orders]
    for extra in (stalking(question), best_shelter(question)):
        if (
            extra is not None
            and question.write(extra) not in offered
            and not question.objection(extra)
        ):
            orders.append(extra)
    return orders


def allowances(man: Man) -> str:
    return (
        f"{man.name} ({write_kit(man.kit)}) may move {inches(man.troop.move)} "
        f"or charge {inches(man.charge_move())}."
    )


def duty_to_charge(question: MoveQuestion) -> list[str]:
    if not question.must_charge():
        return []
    unless = ", unless he shoots" if can_shoot(question.man) else ""
    return [f"He can charge, so he must{unless} (10.3)."]


def label(question: MoveQuestion, order: Order) -> str:
    arena, man, foe = question.arena, question.man, order.foe
    if order.kind == CHARGE:
        way = next(way for way in question.charges if way.foe is foe)
        far = f", {inches(way.length)}" if way.length else ""
        side = "" if way.quarter == FRONT else f", {FROM[way.quarter]}"
        busy = "" if way.foe.is_free() else ", if he survives the melee that he is in"
        if can_shoot(way.foe) and stays_put(arena, way.foe):
            busy = ", unless he shoots first"
        chance = percent(prospects.charging(arena, man, way))
        return f"Charge {way.foe.name} ({write_kit(way.foe.kit)}){far}{side}: {chance} to win{busy}"
    if order.kind == STAND:
        text = "Stand and reload" if must_reload(man) else "Stand"
    elif order.heap is not None:
        text = f"Fetch heap {order.heap.id + 1} ({write_arms(order.heap.arms)})"
    elif foe is not None:
        verb = "Advance" if order.most == FULL_MOVE else f"Advance {inches(order.most)}"
        text = f"{verb} on {foe.name}"
        if not order.shoots:
            even = arena.odds.either_way(drawn(man.kit), drawn(foe.kit))
            text += f" ({write_kit(foe.kit)}; {percent(even)} to win)"
    else:
        text = "Take cover"
    return text + outlook(question, order)


def outlook(question: MoveQuestion, order: Order) -> str:
    """Where he would end, whom he could shoot, and what archers could do to him there."""
    field = question.arena.field
    if not isinstance(field, MeasuredField):
        return " and shoot" if order.shoots else ""
    text = ""
    spot = field.spot_after(order)
    if order.kind != STAND:
        plan = plan_for(field.board, order)
        short = "" if plan.arrives or order.kind == GO or order.foe else ", not yet there"
        text += f", to ({spot.x:.1f}, {spot.y:.1f}){short}"
        met = field.board.in_melee_range(field.spot(order.man), spot.x, spot.y)
        if met:
            return f"{text}, into melee with {listed([way.foe.name for way in met])}"
    if order.shoots:
        best = min(field.shots_after(order) or [], key=lambda shot: shot.kills_on)
        text += f" and shoot: at best {percent(prospects.chance_to_kill(best))} to kill, at {best.target.name}"
    near = [
        other.man.name
        for other in field.board.spots
        if other.man.is_free()
        and other.man is not order.man
        and within(spot.gap_to(other), next_charge(other.man) + field.board.book.melee_range)
    ]
    if not near and order.most not in (FULL_MOVE, EDGE_FORWARD):
        text += "; outside every charge"
    if near:
        text += f"; in charge distance of {listed(near) if len(near) <= 2 else f'{len(near)} men'}"
    risk = exposure(field.board, spot, archers_against(question.arena, order.man))
    return text + (f"; {percent(risk)} to be shot there" if risk else "")
