"""Group orders (8): who may be given one, and giving it."""

from lonehand.core.referee import Referee
from lonehand.core.wording import listed
from lonehand.shako.battle import Battle
from lonehand.shako.command import can_command, in_zone_of
from lonehand.shako.events import Orders
from lonehand.shako.field import UNASKED
from lonehand.shako.soldiers import (
    ALONE,
    GROUP_MOVE,
    ORDERS,
    REGROUP,
    SHOOT_AND_RELOAD,
    VOLLEY,
    Activation,
    GroupOrder,
    Soldier,
)


def may_order(battle: Battle, act: Activation) -> bool:
    """8.1, 8.2, R8."""
    if act.task != ALONE or battle.turn_is_over or battle.order is not None:
        return False
    return can_command(act.man) and act.can_pay(act.book.order_cost)


def unfitness(man: Soldier) -> str:
    """R8: why he cannot take an order, if so."""
    if not man.is_free():
        return "is in hand-to-hand" if man.foes else "is down"
    if man.activated:
        return "has acted"
    if man.leads:
        return "is a Leader"
    return "is Individualistic" if man.profile.individualistic else ""


def takes_orders(man: Soldier) -> bool:
    return not unfitness(man)


def fit_for(battle: Battle, order: GroupOrder) -> list[Soldier]:
    """Those who could take it, wherever they stand."""
    men = [man for man in battle.friends_of(order.leader) if takes_orders(man)]
    if order.kind == VOLLEY:
        return [man for man in men if man.is_loaded()]
    return [man for man in men if order.kind != SHOOT_AND_RELOAD or man.profile.firearm is not None]


def within_call(battle: Battle, leader: Soldier, referee: Referee) -> list[Soldier]:
    men = [man for man in battle.squads[leader.side].men if takes_orders(man)]
    return in_zone_of(battle, leader, men, referee)


def give_order(battle: Battle, act: Activation, order: GroupOrder, referee: Referee) -> None:
    referee.acts(act.man.id)
    act.actions -= act.book.order_cost
    battle.order = order
    if referee.listening:
        members = [man.id for man in order.members]
        referee.tell(Orders(act.man.id, order.kind, members, rule="8.1"))


def marchers(battle: Battle) -> list[Activation]:
    """Those under a Move order who can move in step with the man whose action it is, he first."""
    acts = [
        act
        for act in battle.acting
        if act.task == GROUP_MOVE and act.man.is_free() and act.may_move()
    ]
    return acts if acts and acts[0] is battle.acting[0] else []


def objection(battle: Battle, order: GroupOrder) -> str:
    """Why the order cannot be given, if so. At a real table, the player judges who stands where."""
    book, field, members = battle.book, battle.field, order.members
    if not book.fewest_in_a_group <= len(members) <= book.most_in_a_group:
        return f"a group has {book.fewest_in_a_group} to {book.most_in_a_group} men."
    if unfit := [man.name for man in members if not takes_orders(man)]:
        return f"{listed(unfit)} cannot take an order now (R8)."
    if order.kind == VOLLEY and not all(man.is_loaded() for man in members):
        return "all who fire a volley must be loaded."
    if order.kind == SHOOT_AND_RELOAD and any(man.profile.firearm is None for man in members):
        return "all who shoot and reload must have a firearm."
    if not field.knows_places:
        return ""
    near = in_zone_of(battle, order.leader, members, UNASKED)
    if far := [man.name for man in members if man not in near]:
        return f"{listed(far)}: out of {order.leader.name}'s command range or sight."
    groups = field.touching(members, UNASKED)
    together = bool(groups) and len(groups[0]) == len(members)
    if order.kind == REGROUP:
        return "they are in base contact already." if together else ""
    if not together:
        return "they are not all in base contact. They can Regroup."
    if order.kind == VOLLEY and not field.volleys(members, UNASKED):
        return "they have no target that all can shoot at."
    return ""


def orders_to_offer(battle: Battle, leader: Soldier) -> list[GroupOrder]:
    """Each order for each body of men that could take it whole. At a real table he picks them after."""
    field, most = battle.field, battle.book.most_in_a_group
    if not field.knows_places:
        blank = [GroupOrder(kind, leader, []) for kind in ORDERS]
        return [
            each for each in blank if len(fit_for(battle, each)) >= battle.book.fewest_in_a_group
        ]
    men = within_call(battle, leader, UNASKED)
    if not men:
        return []
    orders: list[GroupOrder] = []
    for kind, able in (
        (VOLLEY, [man for man in men if man.is_loaded()]),
        (SHOOT_AND_RELOAD, [man for man in men if man.profile.firearm is not None]),
        (GROUP_MOVE, men),
    ):
        for group in field.touching(able, UNASKED):
            orders.append(GroupOrder(kind, leader, group[:most]))
    orders.append(GroupOrder(REGROUP, leader, men[:most]))
    return [order for order in orders if not objection(battle, order)]
