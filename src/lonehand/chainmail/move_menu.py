"""The orders offered for a man's move, with where each would take him and its odds."""

from lonehand.chainmail import prospects
from lonehand.chainmail.battle.orders import SideMoveQuestion
from lonehand.chainmail.field import (
    ADVANCE,
    CHARGE,
    DISMOUNT,
    FRONT,
    FULL_MOVE,
    GO,
    MOUNT,
    SPLIT,
    STAND,
    TOWARD,
    Order,
)
from lonehand.chainmail.halves import can_split
from lonehand.chainmail.kit_text import write_arms, write_kit
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.measured.fire import exposure
from lonehand.chainmail.measured.plans import plan_for
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.men import STILL, Man
from lonehand.chainmail.missiles import can_shoot, must_reload, stays_put
from lonehand.chainmail.narration_of_melee import FROM
from lonehand.chainmail.odds import drawn
from lonehand.chainmail.orders import EDGE_FORWARD, MoveQuestion, making_for
from lonehand.chainmail.tactics import archers_against, best_shelter, next_charge, stalking
from lonehand.core.places import Place
from lonehand.core.ruleset import Choice, Menu
from lonehand.core.tolerance import within
from lonehand.core.wording import inches, listed, percent, some_of

HINT = 'charge NAME, advance NAME [by 3], go X Y, toward X Y, fetch HEAP or stand; add "face NAME" to turn'
ALL_AT_ONCE = "Everybody moves at once this turn, so targets will not stay where they are ({})."
SIDES_HELP = """Any of your men may go next, or several together:
  Hugh: charge Odo            one man
  Miles, Piers: advance       each on his nearest enemy; "charge" charges where he can
  Hugh: go 12 20; rest: stand several orders, carried out in turn"""


def move_menu(question: MoveQuestion) -> Menu:
    orders = orders_offered(question)
    choices = [Choice(question.write(order), label(question, order)) for order in orders]
    notes = duty_to_charge(question)
    if any(order.kind == ADVANCE and not order.shoots for order in orders):
        notes.append("An advance shows the odds with the weapons now in hand, whoever attacks.")
    if question.secret:
        notes.append(all_at_once(question))
    menu = Menu(f"{allowances(question.man)} His order?", choices, hint_for(question), notes)
    menu.needs_map = not any(man.moved != STILL for man in question.arena.men_of(question.side))
    if isinstance(question, SideMoveQuestion) and question.given:
        menu.notes.append(
            f"Ordered so far: {some_of([each.man.name for each in question.given], 8)}."
        )
    if isinstance(question, SideMoveQuestion) and question.waiting[1:]:
        menu.choices += orders_to_the_rest(question)
        menu.notes.append(
            f"Also yet to move: {some_of([man.name for man in question.waiting[1:]], 8)}."
        )
        menu.help = SIDES_HELP
    return menu


def all_at_once(question: MoveQuestion) -> str:
    return ALL_AT_ONCE.format("1.5" if question.arena.armies else "10.4")


def hint_for(question: MoveQuestion) -> str:
    man = question.man
    hint = HINT + (', or "shoot"' if can_shoot(man) else "")
    if man.kit.bearing.horse is not None and man.share == 1.0:
        hint += '; add "dismount"' + (' or "split"' if can_split(man) else "") + " to half a move"
    if isinstance(question, SideMoveQuestion) and question.waiting[1:]:
        hint += '; begin with "NAME:" or "rest:" for other men'
    return hint


def orders_to_the_rest(question: SideMoveQuestion) -> list[Choice]:
    all_of = f"All {len(question.waiting)} who are yet to move"
    choices = [Choice("rest: stand", f"{all_of}: stand")]
    if question.arena.memory() is None:
        choices.insert(0, Choice("rest: charge", f"{all_of}: charge the nearest, or else advance"))
    return choices


def orders_offered(question: MoveQuestion) -> list[Order]:
    orders, extras = question.options(), [stalking(question), best_shelter(question)]
    if question.arena.armies:
        orders = without_repeats(
            question, [order for order in orders if order.most != EDGE_FORWARD]
        )
        extras = [to_the_objective(question), *extras[1:]]
    offered = [question.write(order) for order in orders]
    for extra in extras:
        if (
            extra is not None
            and question.write(extra) not in offered
            and not question.objection(extra)
        ):
            orders.append(extra)
    return orders


def without_repeats(question: MoveQuestion, orders: list[Order]) -> list[Order]:
    """Of advances that end within an inch of each other, the first is enough."""
    field = question.arena.field
    if not isinstance(field, MeasuredField):
        return orders
    kept: list[Order] = []
    ends: list[Spot] = []
    for order in orders:
        if order.kind == ADVANCE and not (order.shoots or order.then):
            end = field.spot_after(order)
            if any(end.gap_to(other) < 0.0 for other in ends):
                continue
            ends.append(end)
        kept.append(order)
    return kept


def goal_of(question: MoveQuestion) -> Place | None:
    mission, man = question.arena.mission, question.man
    return None if mission is None else next(iter(mission.goals(man.id, man.side)), None)


def to_the_objective(question: MoveQuestion) -> Order | None:
    field, goal = question.arena.field, goal_of(question)
    if goal is None or not isinstance(field, MeasuredField):
        return None
    spot = field.spot(question.man)
    return making_for(question.man, *goal.nearest_point(spot.x, spot.y, spot.radius))


def allowances(man: Man) -> str:
    if man.share < 1.0:
        return f"{man.name} has half his move left: {inches(man.troop.move * man.share)}."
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
        if arena.armies and not way.foe.is_free():
            busy = " alone, and he is in a melee already"
        if can_shoot(way.foe) and stays_put(arena, way.foe):
            busy = ", unless he shoots first"
        chance = percent(prospects.charging(arena, man, way))
        return f"Charge {way.foe.name} ({write_kit(way.foe.kit)}){far}{side}: {chance} to win{busy}"
    if order.then == MOUNT and order.heap is not None and order.heap.horse is not None:
        text = f"Mount horse {order.heap.id + 1} ({order.heap.horse.described()})"
    elif order.kind == STAND and order.then:
        text = "Dismount" if order.then == DISMOUNT else "Shoot from here"
    elif order.kind == TOWARD:
        goal = goal_of(question)
        text = "Move on" if goal is None else f"Make for {goal.name}"
    elif order.gate is not None:
        text = f"{'Open' if arena.defends_a_castle(man) else 'Batter'} {order.gate.name}"
    elif order.kind == STAND:
        text = "Stand and reload" if must_reload(man) else "Stand"
    elif order.heap is not None:
        text = f"Fetch heap {order.heap.id + 1} ({write_arms(order.heap.arms)})"
    elif foe is not None:
        verb = "Advance" if order.most == FULL_MOVE else f"Advance {inches(order.most)}"
        text = f"{verb}{' half a move' if order.then else ''} on {foe.name}"
        if not (order.shoots or order.then):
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
        if any(not way.foe.busy or way.foe is order.foe for way in met):
            return f"{text}, into melee with {listed([way.foe.name for way in met])}"
    if order.shoots or order.then == SPLIT:
        best = min(field.shots_after(order) or [], key=lambda shot: shot.kills_on)
        text += "" if order.then and order.kind == STAND else " and shoot"
        text += (
            f": at best {percent(prospects.chance_to_kill(best))} to kill, at {best.target.name}"
        )
        text += "'s horse" if best.at_horse else ""
    if order.then == SPLIT or (order.then and order.kind == STAND):
        return f"{text}; then he has half a move"
    near = [
        other.man.name
        for other in field.board.spots
        if other.man.is_free()
        and other.side != order.man.side
        and within(spot.gap_to(other), next_charge(other.man) + field.board.book.melee_range)
    ]
    if not near and order.most not in (FULL_MOVE, EDGE_FORWARD):
        text += "; outside every charge"
    if near:
        text += f"; in charge distance of {listed(near) if len(near) <= 2 else f'{len(near)} men'}"
    risk = exposure(field.board, spot, archers_against(question.arena, order.man))
    return text + (f"; {percent(risk)} to be shot there" if risk else "")
