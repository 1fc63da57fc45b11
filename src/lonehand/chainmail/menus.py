"""The arena's questions, put into words with the odds of each answer."""

from typing import Any

from lonehand.chainmail import prospects
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import BANDS
from lonehand.chainmail.contact import ThrowQuestion
from lonehand.chainmail.duel_report import opening_of
from lonehand.chainmail.field import Shot
from lonehand.chainmail.kit import Kit, left_over
from lonehand.chainmail.kit_text import write_arms, write_kit
from lonehand.chainmail.melee import parry_open_to
from lonehand.chainmail.melee_questions import DRAW, ParryQuestion, WeaponQuestion
from lonehand.chainmail.men import Man
from lonehand.chainmail.missiles import PASSING, ShotQuestion
from lonehand.chainmail.move_menu import move_menu
from lonehand.chainmail.orders import MoveQuestion
from lonehand.chainmail.spoils import TakeQuestion
from lonehand.core.questions import Question
from lonehand.core.ruleset import Choice, Menu
from lonehand.core.wording import counted, inches, listed, percent

FIGHT_IT_OUT = "fight it out"
DRAWING = "Drawing in melee counts as being attacked from the rear (10.6)."
DRAWS_A_CHARGE = "A shot draws a charge from one to three of the closest men (10.7)."


def menu(question: Question[Any], arena: Arena) -> Menu:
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
    assert isinstance(question, TakeQuestion)
    return take_menu(question)


def described(man: Man) -> str:
    return f"{man.name} ({write_kit(man.kit)})"


def parry_menu(question: ParryQuestion, arena: Arena) -> Menu:
    man, foe = question.man, question.bout.foe_of(question.man)
    without, with_parry = (f"{percent(chance)} to win" for chance in arena.odds.parry(question))
    if question.or_lead:
        return Menu(
            parry_prompt(question),
            [
                Choice("no", f"Strike first, and parry nothing this round: {without}"),
                Choice(
                    "yes", f"Let him strike, parry and counter; the weapon can break: {with_parry}"
                ),
            ],
        )
    parry = parry_open_to(arena.book, question.bout, foe, man)
    assert parry is not None
    risk = f", and the {parry.weapon.name} can break" if parry.can_break else ""
    return Menu(
        parry_prompt(question),
        [
            Choice("no", f"Do not parry: {without}"),
            Choice(
                "yes",
                f"Parry, for {parry.penalty} on the roll; it costs a blow{risk}: {with_parry}",
            ),
        ],
    )


def parry_prompt(question: ParryQuestion) -> str:
    man, foe = question.man, question.bout.foe_of(question.man)
    weapon = foe.kit.weapon
    assert weapon is not None
    threat = f"{foe.name}'s {weapon.name} needs {weapon.kills[man.kit.column]}"
    if question.or_lead:
        return f"{man.name} has the lighter weapon, and {threat}. Strike first, or parry?"
    return f"{threat}. {man.name} has {counted(man.blows, 'blow')} left this round. Parry?"


def weapon_menu(question: WeaponQuestion, arena: Arena) -> Menu:
    choices = [
        Choice(
            question.write(stance),
            f"{stance_label(question, stance)}: {percent(arena.odds.with_stance(question, stance))} to win",
        )
        for stance in question.stances
    ]
    return Menu(weapon_prompt(question), choices, notes=[weapon_note(question)])


def weapon_prompt(question: WeaponQuestion) -> str:
    verb = "use" if question.name == DRAW else "ready"
    foe = described(question.bout.foe_of(question.man))
    return f"Which weapon does {question.man.name} {verb} against {foe}?"


def weapon_note(question: WeaponQuestion) -> str:
    if question.name == DRAW:
        return DRAWING
    foe = question.bout.foe_of(question.man)
    if question.man is question.bout.attacker:
        return f"{foe.name} has chosen."
    return f"{foe.name} chooses after seeing this."


def stance_label(question: WeaponQuestion, stance: Kit) -> str:
    man, foe = question.man, question.bout.foe_of(question.man)
    weapon = stance.weapon
    assert weapon is not None
    label = f"{question.write(stance)} (needs {weapon.kills[foe.kit.column]}"
    if question.name == DRAW:
        return f"{'Keep' if weapon is man.kit.weapon else 'Draw'} the {label})"
    if foe.kit.weapon is not None and not foe.bow_in_hand:
        label += f"; against his {foe.kit.weapon.name}, {opening_of(question, stance)}"
    return f"{label[0].upper()}{label[1:]})"


def shot_label(shot: Shot) -> str:
    far = "" if shot.distance < 0 else f"{inches(shot.distance)}, "
    cover = f", {shot.cover} for cover" if shot.cover else ""
    return (
        f"{shot.target.name} ({far}{BANDS[shot.band]} range, {shot.target.kit.protection()}; "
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
        notes.append("If he is then reached this turn, he must draw his weapon in melee (A14).")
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
