"""Several men are selected: the orders that they could be given, or why they are no group (8.1)."""

from typing import Any

from lonehand.core.desk import Preview
from lonehand.core.questions import Question
from lonehand.shako import verbs
from lonehand.shako.battle import Battle
from lonehand.shako.choices import ActionQuestion
from lonehand.shako.command import can_command
from lonehand.shako.desk.offering import offer_of
from lonehand.shako.desk.picking import activating
from lonehand.shako.desk.remarks import sentence
from lonehand.shako.groups import may_order, objection, unfitness
from lonehand.shako.narration import ORDERS
from lonehand.shako.questions import WhoQuestion
from lonehand.shako.soldiers import REGROUP, GroupOrder, Soldier


def selection(question: Question[Any], battle: Battle, selected: list[Soldier]) -> Preview:
    """A box may well take in the Leader himself, or an enemy. They are left out."""
    men = [man for man in selected if man.side == question.side and not man.leads]
    if isinstance(question, WhoQuestion):
        return before_the_leader_acts(question, men)
    if not isinstance(question, ActionQuestion):
        return Preview(refusal="A Leader gives an order with one of his actions (8.1).")
    if not may_order(battle, question.act):
        return Preview(refusal=sentence(battle, question.why_not(verbs.ORDER)))
    orders, preview = orders_for(battle, question.man, men)
    preview.offers = [offer_of(question, verbs.ordering(order)) for order in orders]
    return preview


def orders_for(
    battle: Battle, leader: Soldier, men: list[Soldier]
) -> tuple[list[GroupOrder], Preview]:
    """Those that he could give, and a preview that says why not the others."""
    orders = [GroupOrder(kind, leader, men) for kind in ORDERS]
    whys = {order.kind: objection(battle, order) for order in orders}
    allowed = [order for order in orders if not whys[order.kind]]
    if not allowed:
        unfit = [f"{man.name} {unfitness(man)}." for man in men if unfitness(man)]
        return [], Preview(refusal=sentence(battle, whys[REGROUP]), notes=unfit)
    refused: dict[str, list[str]] = {}
    for kind, why in whys.items():
        if why and kind != REGROUP:
            refused.setdefault(why, []).append(ORDERS[kind])
    return allowed, Preview(
        notes=[f"No {', no '.join(kinds)}: {why}" for why, kinds in refused.items()]
    )


def before_the_leader_acts(question: WhoQuestion, men: list[Soldier]) -> Preview:
    """Each Leader who could give them an order from where he stands."""
    battle = question.battle
    leaders = [man for man in question.men if can_command(man)]
    if not leaders:
        return Preview(refusal="No Leader who is free to give an order has yet to act (8.1).")
    found = [(leader, *orders_for(battle, leader, men)) for leader in leaders]
    preview = min(found, key=lambda each: not each[1])[2]
    for leader, orders, _ in found:
        if orders:
            offer = activating(question, leader, False)
            offer.label, offer.heading = f"Activate {leader.name}", ""
            offer.detail = f"he can then order {', '.join(ORDERS[each.kind] for each in orders)}"
            offer.group = [man.id for man in men]
            preview.offers.append(offer)
    return preview
