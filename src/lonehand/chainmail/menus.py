"""A game's questions, put into words with the odds of each answer."""

from typing import Any

from lonehand.chainmail import prospects
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import BANDS
from lonehand.chainmail.battle.first_move import FirstMoveQuestion
from lonehand.chainmail.battle.joining import JoinQuestion
from lonehand.chainmail.contact import ThrowQuestion
from lonehand.chainmail.field import Shot
from lonehand.chainmail.kit import Kit, left_over
from lonehand.chainmail.kit_text import write_arms
from lonehand.chainmail.melee_menus import (
    aim_menu,
    described,
    join_menu,
    parry_menu,
    target_menu,
    weapon_menu,
)
from lonehand.chainmail.melee_questions import (
    AimQuestion,
    ParryQuestion,
    TargetQuestion,
    WeaponQuestion,
)
from lonehand.chainmail.men import Man
from lonehand.chainmail.missiles import PASSING, ShotQuestion, protection_of
from lonehand.chainmail.move_menu import move_menu
from lonehand.chainmail.orders import MoveQuestion
from lonehand.chainmail.spoils import TakeQuestion
from lonehand.core.questions import Question
from lonehand.core.ruleset import Choice, Menu
from lonehand.core.wording import inches, listed, percent

FIGHT_IT_OUT = "fight it out"
HANDING_OVER = {
    "melee": FIGHT_IT_OUT,
    "melees": "fight out this turn's melees",
    "moves": "let the computer move the rest",
    "shots": "let the computer take this turn's shots",
}
"""By the first word of an episode."""
DRAWS_A_CHARGE = "A shot draws a charge from one to three of the closest men (10.7)."


def handing_over(question: Question[Any], otherwise: str) -> str:
    return HANDING_OVER.get(question.episode().partition(" ")[0], otherwise)


def menu(question: Question[Any], arena: Arena) -> Menu:
    found = menu_for(question, arena)
    found.handing_over = handing_over(question, found.handing_over)
    return found


def menu_for(question: Question[Any], arena: Arena) -> Menu:
    match question:
        case MoveQuestion():
            return move_menu(question)
        case ParryQuestion():
            return parry_menu(question, arena)
        case WeaponQuestion():
            return weapon_menu(question, arena)
        case ThrowQuestion():
            return throw_menu(question)
        case ShotQuestion():
            return shot_menu(question)
        case AimQuestion():
            return aim_menu(question)
        case TargetQuestion():
            return target_menu(question)
        case JoinQuestion():
            return join_menu(question)
        case FirstMoveQuestion():
            return first_move_menu(question)
    assert isinstance(question, TakeQuestion)
    return take_menu(question)


def first_move_menu(question: FirstMoveQuestion) -> Menu:
    side = question.arena.armies[question.side].name
    return Menu(
        f"{side}: the dice are yours. Move first or {question.later}?",
        [
            Choice(question.write(True), "First: charge before the enemy can"),
            Choice(
                question.write(False), f"{question.later.title()}: see where he goes, and answer it"
            ),
        ],
    )


def shot_label(shot: Shot) -> str:
    far = "" if shot.distance < 0 else f"{inches(shot.distance)}, "
    cover = f", {shot.cover} for cover" if shot.cover else ""
    cover += f", {shot.bonus:+} as leader" if shot.bonus else ""
    mark = (
        shot.target.name
        + ("'s horse" if shot.at_horse else "")
        + (" indirectly" if shot.indirect else "")
    )
    return (
        f"{mark} ({far}{BANDS[shot.band]} range, {protection_of(shot)}; "
        f"needs {shot.number}{cover}): {percent(prospects.chance_to_kill(shot))} to kill"
    )


def shot_menu(question: ShotQuestion) -> Menu:
    shots = sorted(question.shots, key=lambda shot: shot.kills_on)
    choices = [Choice(question.write(shot), f"Shoot {shot_label(shot)}") for shot in shots]
    if question.may_hold:
        choices.append(Choice(question.write(None), "Hold his fire"))
    return Menu(f"{question.man.name}'s {question.name}:", choices, notes=shot_notes(question))


def shot_notes(question: ShotQuestion) -> list[str]:
    man = question.man
    notes = []
    if question.name == PASSING:
        notes.append(
            "If he shoots and is then reached this turn, he must draw his weapon in melee (A14)."
        )
    if question.arena.book.shooter_draws_charge and man.shots == 0:
        notes.append(DRAWS_A_CHARGE)
    if question.name == PASSING:
        notes.append("If he holds, he keeps this shot for a later mover or for the missile step.")
    if question.name == PASSING and not man.has_moved:
        notes.append("He must then stay put for the rest of the turn (4.8).")
    return notes


def throw_menu(question: ThrowQuestion) -> Menu:
    choices = [
        Choice(
            question.write(shot),
            (
                "Throw nothing"
                if shot is None
                else f"Throw the {shot.missile.name} at {shot_label(shot)}"
            )
            + f"{':' if shot is None else ','} {percent(prospects.throwing(question, shot))} to win",
        )
        for shot in question.options()
    ]
    return Menu(throw_prompt(question), choices)


def throw_prompt(question: ThrowQuestion) -> str:
    foe = described(question.bout.foe_of(question.man))
    return f"Does {question.man.name} throw at {foe} as contact is made?"


def take_menu(question: TakeQuestion) -> Menu:
    arena, man = question.arena, question.man
    foes = prospects.likely_foes(arena, man)
    choices = []
    for kit in question.options():
        chance = f": {percent(prospects.armed_with(arena, kit, foes))}" if foes else ""
        choices.append(Choice(question.write(kit), load_label(question, kit) + chance))
    return Menu(
        take_prompt(question),
        choices,
        hint=f"any load, the weapon to hold first, such as: {choices[-1].answer}",
        notes=take_notes(foes),
    )


def take_prompt(question: TakeQuestion) -> str:
    lying = write_arms(question.lying) or "nothing"
    return f"On the ground: {lying}. What does {question.man.name} carry away?"


def take_notes(foes: list[Man]) -> list[str]:
    against = listed([foe.name for foe in foes])
    return (
        [f"The odds are his average chance against {against}, with the weapon held."]
        if foes
        else []
    )


def load_label(question: TakeQuestion, kit: Kit) -> str:
    taken, left = left_over(kit.arms, question.own), left_over(question.own, kit.arms)
    label = f"Take {write_arms(taken)}" if taken else "Take nothing"
    label += f"; leave his {write_arms(left)}" if left else ""
    return label + ("" if kit.weapon is None else f"; hold the {kit.weapon.name}")
