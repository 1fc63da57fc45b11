"""The players' questions, put into words, with the odds of each choice."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import Any

from lonehand.core.events import Modifier
from lonehand.core.questions import Question
from lonehand.core.ruleset import Choice, Menu
from lonehand.core.wording import counted, listed, millimetres, percent
from lonehand.shako import verbs
from lonehand.shako.asked.own_turn import OwnDiceQuestion
from lonehand.shako.battle import Battle
from lonehand.shako.choices import ActionQuestion
from lonehand.shako.command import led
from lonehand.shako.field import UNASKED, Footing, Pace
from lonehand.shako.groups import marchers, may_order
from lonehand.shako.measured.field import MeasuredField
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.measured.mover import Stride
from lonehand.shako.melee import ORDINARY, POWERFUL, Blow
from lonehand.shako.narration import ORDERS, needing
from lonehand.shako.odds import activation_odds, odds_of
from lonehand.shako.quality import to_activate
from lonehand.shako.questions import END_TURN, DiceQuestion, HackQuestion, WhoQuestion
from lonehand.shako.rulebook import total_of
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import ALONE, SCOUTING, VOLLEY, Activation, Soldier
from lonehand.shako.verbs import Action

HAND_OVER = "let Lone Shako finish the turn"
TYPED_ORDERS = """\
Pick a figure, and then his dice. Each of his actions can then be typed:
  go 450 300, go the ford    one move toward a point (mm from the left and the top) or an objective
  advance NAME [by 50]       toward an enemy;  charge NAME  into contact
  join NAME, cover, back     to a friend, to cover, away from the closest enemy
  attack NAME, power NAME    hand-to-hand;  shoot NAME, aim NAME, reload
  order KIND: NAME; NAME     a Leader's move, regroup, volley, or shoot and reload
  march 450 300, halt        a group moves in step with this man; it gives up its actions
  stand up, done, end turn;  lone-shako  lets it play this figure"""


def menu(question: Question[Any], battle: Battle) -> Menu:
    if isinstance(question, HackQuestion):
        foes = [Choice(foe.name, f"{foe.name}, C{foe.profile.combat}") for foe in question.foes]
        return Menu(hack_prompt(question), foes)
    return replace(turn_menu(question, battle), help=TYPED_ORDERS, handing_over=HAND_OVER)


def hack_prompt(question: HackQuestion) -> str:
    return f"{question.man.name} breaks away. Whose free hack comes next?"


def turn_menu(question: Question[Any], battle: Battle) -> Menu:
    if isinstance(question, WhoQuestion):
        return who_menu(question, battle)
    if isinstance(question, DiceQuestion):
        return dice_menu(question, battle)
    if isinstance(question, OwnDiceQuestion):
        answers = [question.write(each) for each in question.options()]
        return Menu("How many dice, or what did you roll?", [Choice(a, a) for a in answers])
    assert isinstance(question, ActionQuestion)
    return action_menu(question, battle)


def status(battle: Battle, man: Soldier) -> str:
    if not man.in_play:
        return man.fate
    states = ["Leader"] if man.leads else []
    states += ["fallen"] if man.fallen else []
    if man.profile.firearm is not None and not battle.squads[man.side].reports:
        states.append(f"{counted(man.owed, 'action')} to reload" if man.owed else "loaded")
    states += [f"fighting {listed([foe.name for foe in man.foes])}"] if man.foes else []
    states += ["has acted"] if man.activated and man.side == battle.side else []
    carried = [] if battle.mission is None else battle.mission.carried_by(man.id)
    return ", ".join(states + [f"carries {each}" for each in carried])


def surroundings(battle: Battle, man: Soldier, at: Stride | None = None) -> str:
    """His cover and his closest enemy, where he stands or after a move."""
    if not isinstance(battle.field, MeasuredField) or (man.foes and at is None):
        return ""
    board = battle.field.board
    spot = board.spot(man) if at is None else Spot(man, at.x, at.y)
    enemy = board.nearest(spot, board.enemies(man))
    cover = board.land.cover(spot, enemy)
    sheltered = "" if cover is None else f"{cover.cover} cover, "
    unseen = "" if board.land.sees(spot, enemy) else " (out of sight)"
    return f"{sheltered}{millimetres(spot.gap_to(enemy))} from {enemy.man.name}{unseen}"


def who_menu(question: WhoQuestion, battle: Battle) -> Menu:
    in_zone = led(battle, question.men, UNASKED) if battle.field.knows_places else []
    options = []
    for man in question.men:
        quality = to_activate(man, man in in_zone)
        parts = [f"needs {quality.needs}+", status(battle, man), surroundings(battle, man)]
        label = f"{man.name}: {', '.join(filter(None, parts))}"
        options.append(Choice(question.write(man.id), label))
    options.append(Choice(question.write(END_TURN), "End the turn"))
    return Menu(who_prompt(battle), options, "a name", needs_map=True)


def who_prompt(battle: Battle) -> str:
    return f"{battle.squads[battle.side].name}: who acts next?"


def dice_menu(question: DiceQuestion, battle: Battle) -> Menu:
    options = [
        Choice(str(dice), f"{so_many_dice(dice)}: {prospects(question, dice)}")
        for dice in question.options()
    ]
    return Menu(dice_prompt(question, battle), options)


def so_many_dice(dice: int) -> str:
    return "1 die" if dice == 1 else f"{dice} dice"


def prospects(question: DiceQuestion, dice: int) -> str:
    actions, turnover = activation_odds(question.battle.book, question.quality, dice)
    risk = f"{percent(turnover)} risk of a turnover" if turnover else "no risk"
    return f"{float(actions):.1f} actions on average, {risk}"


def dice_prompt(question: DiceQuestion, battle: Battle) -> str:
    quality, order = question.quality, question.order
    who = question.man.name if order is None else f"The group, for {ORDERS[order.kind]},"
    needs = needing(battle, quality.man.id, quality.needs, quality.bonuses)
    return f"{who} needs {needs}. How many dice?"


def action_prompt(act: Activation, about: str = "") -> str:
    left = counted(act.actions, "action")
    if act.task == VOLLEY:
        return f"The Volley Fire group has {left}."
    if act.task == SCOUTING:
        return f"{act.man.name} is a Scout, and has a free move."
    under = "" if act.task == ALONE else f" for {ORDERS[act.task]}"
    return f"{act.man.name}{f' ({about})' if about else ''} has {left}{under}."


def price_of_leaving(act: Activation) -> str:
    standing = listed([foe.name for foe in act.man.standing_foes()])
    hacks = f", and a free hack from {standing}" if standing else ""
    return f"{counted(act.book.leave_cost, 'action')}{hacks}"


def action_menu(question: ActionQuestion, battle: Battle) -> Menu:
    act, man = question.act, question.man
    about = ", ".join(filter(None, [status_in_action(battle, man), surroundings(battle, man)]))
    prompt = action_prompt(act, about)
    notes = [f"Any move costs {price_of_leaving(act)}."] if act.may_move() and man.foes else []
    hints = []
    if act.may_move() and battle.field.knows_places:
        hints = ['"go X Y"', '"advance NAME by 50"', '"join NAME"']
    if len(marchers(battle)) > 1 and battle.field.knows_places:
        hints += ['"march X Y"', '"halt"']
    if may_order(battle, act):
        hints.append('"order regroup: NAME; NAME"')
    options = [Choice(each.text, label(question, each)) for each in question.options()]
    return Menu(prompt, options, ", ".join(hints), notes, needs_map=act.task == SCOUTING)


def status_in_action(battle: Battle, man: Soldier) -> str:
    states = [each for each in status(battle, man).split(", ") if each != "has acted"]
    if isinstance(battle.field, MeasuredField):
        spot = battle.field.board.spot(man)
        states.insert(0, f"at {spot.x:.0f} {spot.y:.0f}")
    return ", ".join(filter(None, states))


def label(question: ActionQuestion, action: Action) -> str:
    battle, man, book = question.battle, question.man, question.battle.book
    if action.shots:
        fire = Fire(book, action.shots, action.kind == verbs.AIM)
        how = f"{'Aim' if fire.aimed else 'Shoot'} at {fire.worst.target.name}"
        return f"{how} ({counted(fire.cost(), 'action')}): {weighed(fire)}"
    if action.foe is not None:
        powerful = action.kind == verbs.POWERFUL_ATTACK
        known = battle.field.knows_places
        blow = blow_of(battle, man, action.foe, POWERFUL if powerful else ORDINARY)
        cost = counted(book.powerful_cost if powerful else book.attack_cost, "action")
        how = f"Attack {action.foe.name}{' powerfully' if powerful else ''} ({cost})"
        return f"{how}: {weighed(blow)}{'' if known else ', before the ground is counted'}"
    if action.pace is not None:
        return move_label(battle, man, action.pace)
    if action.order is not None:
        members = listed([each.name for each in action.order.members])
        return f"Order {ORDERS[action.order.kind]}: {members}"
    if action.kind == verbs.RELOAD:
        return f"Reload ({counted(question.act.reloading_cost(), 'action')} of {man.owed})"
    return action.text.capitalize()


def blow_of(battle: Battle, man: Soldier, foe: Soldier, manner: str) -> Blow:
    field = battle.field
    footing = field.footing(man, foe, False, UNASKED) if field.knows_places else Footing()
    return Blow(battle.book, man, foe, manner, footing)


def move_name(pace: Stride) -> str:
    """A point is given in whole mm, however exactly it was typed."""
    verb, _, whom = pace.text.partition(" ")
    if point := re.fullmatch(r"go (\d+\.?\d*) (\d+\.?\d*)", pace.text):
        whom = f"({float(point[1]):.0f}, {float(point[2]):.0f})"
    heads = {
        "advance": "Advance on",
        "go": "Make for",
        "cover": "Go for cover, toward",
        "back": "Fall back",
    }
    return f"{heads.get(verb, verb.capitalize())} {whom or pace.aim}".strip()


def how_far(battle: Battle, pace: Stride) -> str:
    far = millimetres(pace.length) + (
        "" if pace.through is None else f", slowed by {pace.through.name}"
    )
    return far + (f" ({counted(pace.cost, 'action')})" if pace.cost > battle.book.move_cost else "")


def move_label(battle: Battle, man: Soldier, pace: Pace) -> str:
    if not isinstance(pace, Stride):
        return "Move"
    head, far = move_name(pace), how_far(battle, pace)
    if pace.text.startswith("charge "):
        return f"{head}: {far}, into contact"
    return f"{head}: {far}; then {surroundings(battle, man, pace)}"


def added(modifiers: list[Modifier]) -> str:
    """Such as "+3 (C2, +2 musket in band 1, -1 light cover)"."""
    combat, *others = modifiers
    parts = [f"C{combat.value}", *[f"{each.value:+} {each.reason}" for each in others]]
    return f"{total_of(modifiers):+}" + (f" ({', '.join(parts)})" if others else "")


def chances(odds: dict[str, Fraction], who: str) -> str:
    removed = odds[f"{who}_killed"] + odds[f"{who}_wounded"]
    parts = {"out": removed, "falls": odds[f"{who}_falls"], "recoils": odds[f"{who}_recoils"]}
    return ", ".join(f"{what} {percent(chance)}" for what, chance in parts.items() if chance)


def weighed(attack: Blow | Fire) -> str:
    odds = odds_of(attack)
    text = f"{added(attack.attack)} against {added(attack.defence)}. "
    text += f"Enemy {chances(odds, 'defender') or 'cannot be harmed'}"
    own = chances(odds, "attacker")
    return text + (f"; own man {own}" if own else "")
