"""The questions of a melee, put into words with the odds of each answer."""

from lonehand.chainmail import prospects
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.battle.joining import JoinQuestion
from lonehand.chainmail.blows import dice_needed, number_for, parry_open_to
from lonehand.chainmail.bout import AT_HORSE, AT_MAN, UNHORSE, Bout
from lonehand.chainmail.duel_report import opening_of
from lonehand.chainmail.first_blow import blows_earned
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.kit_text import write_kit
from lonehand.chainmail.melee_questions import (
    DRAW,
    HORSES_TARGET,
    TARGET,
    AimQuestion,
    ParryQuestion,
    TargetQuestion,
    WeaponQuestion,
)
from lonehand.chainmail.men import Man
from lonehand.chainmail.rolls import BLOW
from lonehand.core.ruleset import Choice, Menu
from lonehand.core.wording import counted, inches, listed, percent

DRAWING = "Drawing in melee counts as being attacked from the rear (10.6)."
ALONE = "The odds are those of these two alone."


def described(man: Man) -> str:
    return f"{man.name} ({write_kit(man.kit)})"


def parry_menu(question: ParryQuestion, arena: Arena) -> Menu:
    man, foe = question.man, question.bout.foe_of(question.man)
    without, with_parry = outcomes_of_parry(question, arena)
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


def outcomes_of_parry(question: ParryQuestion, arena: Arena) -> list[str]:
    """Without it and with it. Among several, only the one blow is reckoned."""
    if not question.bout.several:
        return [f"{percent(chance)} to win" for chance in arena.odds.parry(question)]
    foe, (tells, parried, _) = (
        question.bout.foe_of(question.man),
        prospects.trade_of_parry(question),
    )
    return [f"{percent(chance)} that {foe.name}'s blow tells" for chance in (tells, parried)]


def parry_prompt(question: ParryQuestion) -> str:
    man, foe = question.man, question.bout.foe_of(question.man)
    weapon = foe.kit.weapon
    assert weapon is not None
    aim = AT_MAN if question.or_lead else question.bout.aim
    threat = f"{foe.name}'s {weapon.name} needs {number_for(weapon, man.kit)}"
    threat += " to unhorse him" if aim == UNHORSE else ""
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
    return Menu(
        weapon_prompt(question),
        choices,
        notes=[weapon_note(question)] + [ALONE] * question.bout.several,
    )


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
    label = f"{question.write(stance)} (needs {number_for(weapon, foe.kit)}"
    if question.name == DRAW:
        return f"{'Keep' if weapon is man.kit.weapon else 'Draw'} the {label})"
    if foe.kit.weapon is not None and not foe.bow_in_hand:
        label += f"; against his {foe.kit.weapon.name}, {opening_of(question, stance)}"
    return f"{label[0].upper()}{label[1:]})"


def aim_menu(question: AimQuestion) -> Menu:
    worths = prospects.worth_of_aims(question)
    choices = [
        Choice(
            aim,
            aim_label(question, aim)
            + ("" if question.bout.several else f"; {percent(worth)} to win"),
        )
        for aim, worth in zip(question.aims, worths, strict=True)
    ]
    return Menu(aim_prompt(question), choices, notes=[aim_note(question)])


def aim_prompt(question: AimQuestion) -> str:
    return (
        f"{question.man.name} strikes at {described(question.bout.foe_of(question.man))}. His aim?"
    )


def aim_note(question: AimQuestion) -> str:
    return f"A thrown rider is stunned {percent(prospects.chance_of_stunning(question.book))} of the time (8.4)."


def aim_label(question: AimQuestion, aim: str) -> str:
    doing, result = {
        AT_MAN: ("The rider", "kill him"),
        AT_HORSE: ("The horse", "kill it and throw him"),
        UNHORSE: ("Unhorse him", "throw him"),
    }[aim]
    needed = dice_needed(question.book, question.bout, question.man, aim)
    return f"{doing} ({needed} on the dice): {percent(BLOW.chance_to_reach(needed))} to {result}"


def target_menu(question: TargetQuestion) -> Menu:
    choices = [
        Choice(question.write(bout), target_label(question, bout)) for bout in question.bouts
    ]
    return Menu(target_prompt(question), choices)


def target_prompt(question: TargetQuestion) -> str:
    man = question.man.name
    if question.name == TARGET:
        return f"{man} has several foes. Which is his target? It settles his blows (A15)."
    return (
        f"Whom does {man}'s horse strike?"
        if question.name == HORSES_TARGET
        else f"Who gets {man}'s next blow?"
    )


def target_label(question: TargetQuestion, bout: Bout) -> str:
    needed = prospects.dice_against(question, bout)
    blows = blows_earned(question.book, bout, question.man)
    earned = f"{counted(blows, 'blow')}, " if question.name == TARGET else ""
    chance = percent(BLOW.chance_to_reach(needed))
    return f"{described(bout.foe_of(question.man))}: {earned}{needed} on the dice, {chance} to kill"


def join_menu(question: JoinQuestion) -> Menu:
    arena, man = question.arena, question.man
    choices = [
        Choice(
            question.write(way),
            f"Step up {inches(way.length)} to {described(way.foe)}, who fights "
            f"{listed([each.name for each in arena.in_melee_with(way.foe)])}: "
            f"{percent(prospects.charging(arena, man, way, charge=False))} to win alone",
        )
        for way in question.ways
    ]
    notes = ["He has shot this turn, and would draw his weapon in melee (A14)."] * man.bow_in_hand
    return Menu(
        join_prompt(question), [*choices, Choice(question.write(None), "Stay out")], notes=notes
    )


def join_prompt(question: JoinQuestion) -> str:
    return f"Does {described(question.man)} join the melee (2.8)?"
