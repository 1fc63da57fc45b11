"""The panel for a figure's next action."""

from collections import Counter

from lonehand.core.desk import Offer, Outline, Panel
from lonehand.core.wording import counted
from lonehand.shako import menus, verbs
from lonehand.shako.choices import ActionQuestion
from lonehand.shako.desk.offering import legal, offer_of, typed
from lonehand.shako.desk.outlines import command_zones, range_bands, reach_of
from lonehand.shako.desk.remarks import sentence, state_of
from lonehand.shako.groups import marchers, may_order
from lonehand.shako.measured.mover import Stride
from lonehand.shako.narration import ORDERS
from lonehand.shako.soldiers import VOLLEY, Activation
from lonehand.shako.verbs import Action

PLAINEST_FIRST = (
    verbs.STAND_UP,
    verbs.ATTACK,
    verbs.POWERFUL_ATTACK,
    verbs.SHOOT,
    verbs.AIM,
    verbs.RELOAD,
    verbs.ORDER,
    verbs.MOVE,
    verbs.DONE,
)
MOST_BUTTONS = {"charge": 3, "advance": 1, "join": 1}
"""A drag, or pointing at the man, gives the rest."""


def action_panel(question: ActionQuestion) -> Panel:
    battle, act = question.battle, question.act
    actions = worth_a_button(question)
    offers = marches(question, actions) if in_step(question) else []
    offers += [offer_of(question, each) for each in plainest_first(actions)]
    if len(battle.acting) > len(question.acts) and (halt := legal(question, verbs.HALT)):
        offers.append(offer_of(question, halt))
    return Panel(
        menus.action_prompt(act),
        offers,
        notes_on(question),
        [each.man.id for each in in_step(question) or question.acts],
        [each.man.id for each in movable(question)],
        outlines_for(question),
        groups=may_order(battle, act),
    )


def plainest_first(actions: list[Action]) -> list[Action]:
    return sorted(actions, key=lambda each: PLAINEST_FIRST.index(each.kind))


def in_step(question: ActionQuestion) -> list[Activation]:
    acts = marchers(question.battle)
    return acts if len(acts) > 1 else []


def movable(question: ActionQuestion) -> list[Activation]:
    return in_step(question) or ([question.act] if question.act.may_move() else [])


def worth_a_button(question: ActionQuestion) -> list[Action]:
    found, so_far = [], Counter[str]()
    for action in question.options():
        verb = action.text.partition(" ")[0]
        so_far[verb] += 1
        if verb not in MOST_BUTTONS or so_far[verb] <= MOST_BUTTONS[verb]:
            found.append(action)
    act = question.act
    if act.may_reload() and act.reloading_cost() == act.actions > 1:
        found.append(question.read(f"{verbs.RELOAD} 1"))  # It leaves him an action.
    return found


def marches(question: ActionQuestion, actions: list[Action]) -> list[Offer]:
    """For those who do not drag: the group keeps step with this man's plainest moves."""
    offers: list[Offer] = []
    for action in actions:
        stride = action.pace
        if isinstance(stride, Stride) and stride.text.startswith(("advance", "go", "back")):
            march = legal(question, f"{verbs.MARCH} {typed(stride.x, stride.y)}")
            if march is not None and all(march.text != each.answer for each in offers):
                offers.append(offer_of(question, march))
                offers[-1].label = f"All: {menus.move_name(stride)}"
    return offers


def notes_on(question: ActionQuestion) -> list[str]:
    battle, act, man = question.battle, question.act, question.man
    notes = [] if act.task == VOLLEY else [sentence(battle, state_of(battle, man))]
    if in_step(question):
        notes.append(f"Drag any of them, and all march in step. {man.name} may also go alone.")
    if act.may_move() and man.foes:
        notes.append(f"Any move costs {menus.price_of_leaving(act)} (6.7).")
    if act.may_shoot(battle.book.shoot_cost) and not any(a.shots for a in question.options()):
        notes.append("No target: click an enemy to see why.")
    if may_order(battle, act):
        cost = counted(battle.book.order_cost, "action")
        notes.append(f"Select men to give them an order, for {cost} (8.1).")
    if battle.order is not None:
        notes.append(f"The group rolls for {ORDERS[battle.order.kind]} when he has finished (8.2).")
    if battle.turn_is_over:
        notes.append("A turnover: the turn ends when these actions are spent (4.3).")
    return notes


def outlines_for(question: ActionQuestion) -> list[Outline]:
    battle, act = question.battle, question.act
    outlines = [reach_of(battle, act)] if act.may_move() else []
    outlines += command_zones(battle, battle.squads[act.man.side].men)
    if any(action.shots for action in question.options()):
        outlines += range_bands(battle, act.man)
    return outlines
