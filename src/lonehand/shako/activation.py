"""Activation (4, 8.2): who acts, on how many dice, and each action in its turn."""

from lonehand.core.referee import Referee
from lonehand.shako import actions
from lonehand.shako.asked.own_turn import Declared, OwnDiceQuestion, members_for
from lonehand.shako.battle import Battle
from lonehand.shako.choices import ActionQuestion, lined_up
from lonehand.shako.command import led
from lonehand.shako.events import Activates, ComesToNothing
from lonehand.shako.groups import fit_for, give_order
from lonehand.shako.quality import worst_to_activate
from lonehand.shako.questions import BY_SCRIPT, END_TURN, DiceQuestion, WhoQuestion
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import REGROUP, VOLLEY, Activation, GroupOrder, Soldier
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
    elif who == BY_SCRIPT:
        battle.script.activate(battle, None, referee)
    elif rolled := roll_for(battle, [battle.men[who]], None, referee):
        battle.acting = [Activation(battle.book, battle.men[who], rolled)]


def activate_group(battle: Battle, order: GroupOrder, referee: Referee) -> None:
    """What the Leader did after giving the order may have put men to flight."""
    members = order.members = [man for man in order.members if man.is_free()]
    battle.order = None
    if len(members) < battle.book.fewest_in_a_group:
        if referee.listening:
            referee.tell(ComesToNothing(order.leader.id, "order", rule="8.1"))
    elif rolled := roll_for(battle, members, order, referee):
        acts = [Activation(battle.book, man, rolled, order.kind) for man in members]
        if order.kind == REGROUP:
            battle.field.regroup(acts, referee)
        else:
            battle.acting = acts


def roll_for(battle: Battle, men: list[Soldier], order: GroupOrder | None, referee: Referee) -> int:
    """The actions that a player has to spend: none, if he leaves it all to the script."""
    said = None if battle.field.knows_places else referee.ask(OwnDiceQuestion(battle, men, order))
    if said is not None and not said.dice:
        return take_his_word(battle, men, order, said, referee)
    quality = worst_to_activate(men, led(battle, men, referee))
    dice = referee.ask(DiceQuestion(battle, quality, order)) if said is None else said.dice
    if dice != BY_SCRIPT:
        roll = actions.roll_for_actions(battle, men, quality, dice, referee)
        if referee.listening:
            referee.tell(roll.as_told([], None) if order is None else roll.as_told(men, order.kind))
        return roll.actions
    if order is None:
        battle.script.activate(battle, men[0], referee)
    else:
        battle.script.activate_group(battle, order, quality, referee)
    return 0


def take_his_word(
    battle: Battle, men: list[Soldier], order: GroupOrder | None, said: Declared, referee: Referee
) -> int:
    """At a real table, he has rolled for himself."""
    actions.have_rolled(battle, men, said.turnover)
    if referee.listening:
        event = Activates(men[0].id, [], None, [], 0, [], said.actions, said.turnover, rule="4.1")
        if order is not None:
            event.group, event.order, event.rule = [man.id for man in men], order.kind, "8.2"
        referee.tell(event)
    return said.actions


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
        order = action.order
        if not order.members:
            order.members = members_for(battle, order, fit_for(battle, order), referee)
        if order.members:
            give_order(battle, act, order, referee)
    else:
        if action.kind == SCRIPT:
            battle.script.finish(battle, acts, referee)
        return False
    return True
