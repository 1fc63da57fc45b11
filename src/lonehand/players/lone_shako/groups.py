"""Which group a Leader orders, and what it then does (L14)."""

from lonehand.core.referee import Referee
from lonehand.players.lone_shako.behaviours import whither
from lonehand.players.lone_shako.line import Line
from lonehand.players.lone_shako.tables import Tables
from lonehand.shako import actions
from lonehand.shako.battle import Battle
from lonehand.shako.groups import within_call
from lonehand.shako.intentions import ENEMY, ENEMY_IN_THE_OPEN, Goal
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import (
    GROUP_MOVE,
    REGROUP,
    SHOOT_AND_RELOAD,
    VOLLEY,
    Activation,
    GroupOrder,
    Soldier,
)


def plan_an_order(
    battle: Battle, tables: Tables, leader: Soldier, referee: Referee
) -> GroupOrder | None:
    field, most = battle.field, battle.book.most_in_a_group
    men = within_call(battle, leader, referee)
    riders = [man for man in men if man.profile.mounted]
    if riders:
        on_foot = [man for man in men if not man.profile.mounted]
        men = riders if len(riders) > len(on_foot) else on_foot
    if len(men) < battle.book.fewest_in_a_group:
        return None
    too_near, groups = tables.too_near_to_regroup, field.touching(men, referee)
    if not groups:
        scattered = len(men) >= tables.fewest_to_regroup
        if scattered and not field.enemy_within(leader, too_near, referee):
            return GroupOrder(REGROUP, leader, men[:most])
        return None
    if not all(stands_off(man) for man in groups[0]) and field.enemy_within(
        leader, too_near, referee
    ):
        groups = field.touching([man for man in men if stands_off(man)], referee)
    return order_for(battle, leader, groups[0], referee) if groups else None


def stands_off(man: Soldier) -> bool:
    """The others get no order with the enemy near, so that they can charge."""
    return man.profile.firearm is not None and not man.profile.mounted


def order_for(
    battle: Battle, leader: Soldier, group: list[Soldier], referee: Referee
) -> GroupOrder:
    """Where the same men would fire or else march, their target can wait until it is `lined_up`."""
    field, most = battle.field, battle.book.most_in_a_group
    shooters = [man for man in group if man.profile.firearm is not None]
    ranks = [group] if len(shooters) == len(group) else field.touching(shooters, referee)
    if ranks:
        rank = ranks[0][:most]
        if not all(man.is_loaded() for man in rank):
            return GroupOrder(SHOOT_AND_RELOAD, leader, rank)
        if rank == group[:most] or field.closest_volley(rank, referee):
            return GroupOrder(VOLLEY, leader, rank)
    return GroupOrder(GROUP_MOVE, leader, group[:most])


def lined_up(battle: Battle, plan: GroupOrder, referee: Referee) -> GroupOrder:
    """Men who share no target march instead."""
    if plan.kind == VOLLEY and not battle.field.closest_volley(plan.members, referee):
        return GroupOrder(GROUP_MOVE, plan.leader, plan.members)
    return plan


def carry_out(battle: Battle, acts: list[Activation], line: Line, referee: Referee) -> None:
    task = acts[0].task
    if task == VOLLEY:
        fire_a_volley(battle, acts, line, referee)
    elif task == SHOOT_AND_RELOAD:
        for act in acts:
            shoot_and_reload(battle, act, line, referee)
    elif task == REGROUP:
        battle.field.regroup(acts, referee)
    else:
        march(battle, acts, line, referee)


def fire_a_volley(battle: Battle, acts: list[Activation], line: Line, referee: Referee) -> None:
    book = battle.book
    ready = all(act.may_shoot(book.shoot_cost) for act in acts)
    shots = battle.field.closest_volley([act.man for act in acts], referee) if ready else []
    if shots:
        line.say(f"They fire at {shots[0].target.name}, the closest that all can see.")
        actions.shoot(battle, acts, Fire(book, shots, acts[0].can_pay(book.aim_cost)), referee)
    else:
        line.say("They no longer share a target.")


def shoot_and_reload(battle: Battle, act: Activation, line: Line, referee: Referee) -> None:
    if act.may_reload():
        actions.reload(act, referee)
    if act.may_shoot(act.book.shoot_cost) and not battle.is_decided():
        shots = battle.field.closest_shot(act.man, referee)
        if not shots:
            line.say(f"{act.man.name} has nobody to shoot at.")
        else:
            actions.shoot(battle, [act], Fire(act.book, shots, aimed=False), referee)
    if act.may_reload():
        actions.reload(act, referee)


def march(battle: Battle, acts: list[Activation], line: Line, referee: Referee) -> None:
    """They are together and in the zone already, so of Move's goals only the enemy is left."""
    enemies, firearm = battle.enemies_of(acts[0].man), acts[0].man.profile.firearm
    band = None if firearm is None else firearm.band
    goals = [Goal(ENEMY_IN_THE_OPEN, enemies, band), Goal(ENEMY, enemies, None)]
    if all(act.may_move() and act.man.is_free() for act in acts):
        advanced = battle.field.march(acts, goals, referee)
        if referee.listening:
            line.say(f"Move: {whither(advanced)}.")
