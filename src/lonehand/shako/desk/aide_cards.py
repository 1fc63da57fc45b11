"""The rules' own questions and the rolls, as cards for a real table."""

from typing import Any

from lonehand.core.cards import Card, Key, roll_card
from lonehand.core.questions import Question
from lonehand.core.recording import RollQuestion
from lonehand.core.wording import capital, counted, listed
from lonehand.shako import rolls, verbs
from lonehand.shako.asked.moves import SCOUTS_MOVE
from lonehand.shako.asked.own_turn import OwnDiceQuestion
from lonehand.shako.asked.reports import carrying, of_the_objectives
from lonehand.shako.asked.table import names_of
from lonehand.shako.battle import Battle
from lonehand.shako.choices import ActionQuestion
from lonehand.shako.command import can_command
from lonehand.shako.menus import HAND_OVER, added, price_of_leaving
from lonehand.shako.narration import ORDERS
from lonehand.shako.quality import worst_to_activate
from lonehand.shako.questions import END_TURN, HackQuestion, WhoQuestion
from lonehand.shako.rulebook import total_of
from lonehand.shako.soldiers import ALONE, SCOUTING, VOLLEY, Soldier
from lonehand.shako.verbs import Action

RULES = {
    rolls.INITIATIVE.name: "3.4",
    rolls.CARD.name: "4.11",
    rolls.ACTIVATION.name: "4.1",
    rolls.FIGHT.name: "6.2",
    rolls.SHOT.name: "7.1",
    rolls.UNDER_FIRE.name: "7.1",
    rolls.MORALE.name: "10.2",
    rolls.TIE.name: "L13",
    rolls.HOW_MANY_DICE.name: "L2",
    rolls.COMBAT_DICE.name: "L3",
}
AGAINST = {
    rolls.FIGHT.name: "Hand-to-hand with {}.",
    rolls.SHOT.name: "He fires at {}.",
    rolls.UNDER_FIRE.name: "{} fires at him.",
}


def card_for(question: Question[Any], battle: Battle) -> Card:
    if isinstance(question, RollQuestion):
        return dice_card(question, battle)
    if isinstance(question, HackQuestion):
        keys = [Key(foe.name, foe.name, f"C{foe.profile.combat}") for foe in question.foes]
        return Card(question.man.name, "Whose free hack comes next?", keys=keys, rule="6.7")
    if isinstance(question, WhoQuestion):
        return who_card(question, battle)
    if isinstance(question, OwnDiceQuestion):
        return activation_card(question, battle)
    assert isinstance(question, ActionQuestion)
    return action_card(question)


def dice_card(question: RollQuestion, battle: Battle) -> Card:
    man, purpose, contest = battle.men[question.figure], question.roll.name, battle.contest
    card = roll_card(question, man.name)
    card.rule = RULES.get(purpose, "O3")
    if purpose == rolls.INITIATIVE.name:
        card.who = battle.squads[man.side].name
    elif purpose in AGAINST and contest is not None:
        own, other, foe = contest.attack, contest.defence, contest.defender
        if man is foe:
            own, other, foe = other, own, contest.attacker
        card.details = [
            AGAINST[purpose].format(foe.name),
            f"He adds {added(own)}, against {total_of(other):+}.",
        ]
        if die := contest.first_die:
            card.details.append(f"{foe.name} rolled a {die}: total {die + total_of(other)}.")
    return card


def who_card(question: WhoQuestion, battle: Battle) -> Card:
    return Card(
        battle.squads[battle.side].name,
        "Your turn",
        [
            "Tap a man who shoots, reloads, stands up or fights. Other moves need no entry.",
            *of_the_objectives(battle),
        ],
        [
            Key(question.write(END_TURN), "Turn over", weight="main"),
            *[Key(question.write(man.id), man.name, state_of(battle, man)) for man in question.men],
        ],
        rule="4.1",
        handing_over=HAND_OVER,
    )


def state_of(battle: Battle, man: Soldier) -> str:
    states = {"down": man.fallen, "fighting": bool(man.foes), "empty": man.owed > 0}
    marks = [state for state, holds in states.items() if holds]
    return ", ".join(filter(None, [*marks, carrying(battle, man)]))


def activation_card(question: OwnDiceQuestion, battle: Battle) -> Card:
    men, order = question.men, question.order
    alone, led = (worst_to_activate(men, each).needs for each in ([], men))
    leaders = [each for each in battle.friends_of(men[0]) if can_command(each)]
    zone = f"Or {led}+ in the zone of {names_of(leaders, 'or')}." if leaders else ""
    card = Card(names_of(men), f"Activate on {alone}+", rule="4.1" if order is None else "8.2")
    card.details = [zone] if zone and led != alone else []
    for each in sorted(question.options(), key=lambda each: each.dice):
        text = question.write(each)
        card.keys.append(Key(text, capital(text), heading="Or roll" if each.dice else "I rolled"))
    return card


def action_card(question: ActionQuestion) -> Card:
    act, man = question.act, question.man
    left = counted(act.actions, "action")
    card = Card(names_of(each.man for each in question.acts), f"{left} left", rule="4.8")
    if act.task == SCOUTING:
        card.order, card.rule = f"{SCOUTS_MOVE} {man.profile.move.words}", "Scout"
    elif act.task != ALONE:
        card.order, card.rule = f"{ORDERS[act.task]}: {left}", "8.3"
    if act.may_move():
        leaving = f"Leaving the fight costs {price_of_leaving(act)}."
        card.details = [leaving if man.foes else "A move that touches nobody needs no entry."]
    card.keys = [key for action in question.options() for key in keys_of(question, action)]
    if act.task in ORDERS and act.task != VOLLEY and question.battle.acting[1:]:
        rest = listed([each.man.name for each in question.battle.acting[1:]])
        card.keys.append(Key(verbs.HALT, "All done", f"{rest} too"))
    return card


def keys_of(question: ActionQuestion, action: Action) -> list[Key]:
    act, book, text = question.act, question.battle.book, action.text
    if action.kind == verbs.DONE:
        return [Key(text, "Done", weight="main")]
    if action.order is not None:
        return [Key(text, ORDERS[action.order.kind], heading="Order a group")]
    if action.kind == verbs.RELOAD:
        owed, most = question.man.owed, act.reloading_cost()
        whole = Key(text, "Reload", f"{counted(most, 'action')} of {owed}")
        return [
            whole,
            *[Key(f"{text} {n}", f"Part reload: {n}", weight="minor") for n in range(1, most)],
        ]
    foe = "" if action.foe is None else action.foe.name
    move = "Leave the fight" if question.man.foes else "Move into contact"
    label, cost = {
        verbs.STAND_UP: ("Stand up", book.stand_cost),
        verbs.ATTACK: (f"Attack {foe}", book.attack_cost),
        verbs.POWERFUL_ATTACK: (f"Powerful attack on {foe}", book.powerful_cost),
        verbs.SHOOT: ("Shoot", book.shoot_cost),
        verbs.AIM: ("Aimed shot", book.aim_cost),
        verbs.MOVE: (move, book.move_cost + act.leaving_cost()),
    }[action.kind]
    return [Key(text, label, counted(cost, "action"))]
