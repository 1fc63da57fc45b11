"""Activation (4, 8.2): who acts, on how many dice, and each action in its turn."""

from lonehand.core.referee import Referee
from lonehand.shako import actions
from lonehand.shako.battle import Battle
from lonehand.shako.choices import ActionQuestion, lined_up
from lonehand.shako.command import led
from lonehand.shako.events import ComesToNothing
from lonehand.shako.groups import give_order
from lonehand.shako.quality import to_activate, worst_to_activate
from lonehand.shako.questions import BY_SCRIPT, END_TURN, DiceQuestion, WhoQuestion
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import REGROUP, VOLLEY, Activation, GroupOrder
from lonehand.shako.verbs import (
    AIM,
    ATTACK,
    HALT,
    POWERFUL_ATTACK,
    RELOAD,
    SCRIPT,
    SHOOT,
    STAND_UP,
    Action,
)


def activate(battle: Battle, referee: Referee) -> None:
    who = referee.ask(WhoQuestion(battle, battle.yet_to_act()))
    if who == END_TURN:
        battle.turn_is_over = True
        return
    if who == BY_SCRIPT:
        battle.script.activate(battle, None, referee)
        return
    man = battle.men[who]
    quality = to_activate(battle.book, man, bool(led(battle, [man], referee)))
    dice = referee.ask(DiceQuestion(battle, quality, None))
    if dice == BY_SCRIPT:
        battle.script.activate(battle, man, referee)
        return
    roll = actions.roll_for_actions(battle, [man], quality, dice, referee)
    if referee.listening:
        referee.tell(roll.as_told([], None))
    battle.acting = [Activation(battle.book, man, roll.actions)]


def activate_group(battle: Battle, order: GroupOrder, referee: Referee) -> None:
    """What the Leader did after giving the order may have put men to flight."""
    book, field = battle.book, battle.field
    members = order.members = [man for man in order.members if man.is_free()]
    battle.order = None
    if len(members) < book.fewest_in_a_group:
        if referee.listening:
            referee.tell(ComesToNothing(order.leader.id, "order", rule="8.1"))
        return
    quality = worst_to_activate(book, members, led(battle, members, referee))
    dice = referee.ask(DiceQuestion(battle, quality, order))
    if dice == BY_SCRIPT:
        battle.script.activate_group(battle, order, quality, referee)
        return
    roll = actions.roll_for_actions(battle, members, quality, dice, referee)
    if referee.listening:
        referee.tell(roll.as_told(members, order.kind))
    acts = [Activation(book, man, roll.actions, order.kind) for man in members]
    if order.kind != REGROUP:
        battle.acting = acts
    elif roll.actions > 0:
        field.regroup(acts, referee)


def spend_an_action(battle: Battle, referee: Referee) -> None:
    acts = battle.acting if battle.acting[0].task == VOLLEY else battle.acting[:1]
    question = ActionQuestion(battle, acts)
    if question.is_forced():
        action = question.idlest()
        if acts[0].task == VOLLEY and not acts[0].attacked and referee.listening:
            referee.tell(ComesToNothing(acts[0].man.id, "shot", rule="8.4"))
    else:
        action = referee.ask(question)
    if not perform(battle, acts, action, referee):
        battle.acting = battle.acting[len(acts) :]


def perform(battle: Battle, acts: list[Activation], action: Action, referee: Referee) -> bool:
    """False if the activation ends with it."""
    act = acts[0]
    if action.kind == STAND_UP:
        actions.stand_up(act, referee)
    elif action.kind in (ATTACK, POWERFUL_ATTACK) and action.foe is not None:
        actions.attack(battle, act, action.foe, action.kind == POWERFUL_ATTACK, referee)
    elif action.kind in (SHOOT, AIM):
        targets = [action.shots] if action.shots else lined_up(battle, acts, referee)
        if targets:
            actions.shoot(battle, acts, Fire(battle.book, targets[0], action.kind == AIM), referee)
        elif referee.listening:
            referee.tell(ComesToNothing(act.man.id, "shot", rule="7.7"))
    elif action.kind == RELOAD:
        actions.reload(act, referee, action.at_most)
    elif action.pace is not None:
        actions.move(battle, act, action.pace, referee)
    elif action.march is not None:
        actions.march(battle, action.march, referee)
    elif action.kind == HALT:
        battle.acting = []
    elif action.order is not None:
        give_order(battle, act, action.order, referee)
    else:
        if action.kind == SCRIPT:
            battle.script.finish(battle, acts, referee)
        return False
    return True
