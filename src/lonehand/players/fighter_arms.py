"""The fighter's choices of parry, aim, target, weapon, throw and spoils."""

from typing import Final

from lonehand.chainmail import prospects
from lonehand.chainmail.arms import Arm, Weapon
from lonehand.chainmail.bout import AT_MAN, Bout
from lonehand.chainmail.contact import ThrowQuestion
from lonehand.chainmail.duel_report import AIMS
from lonehand.chainmail.field import Shot
from lonehand.chainmail.first_blow import blows_earned
from lonehand.chainmail.kit import Kit, is_shield, left_over, packed, place_of, wielding
from lonehand.chainmail.melee_questions import (
    DRAW,
    TARGET,
    AimQuestion,
    ParryQuestion,
    TargetQuestion,
    WeaponQuestion,
)
from lonehand.chainmail.odds import odds_for
from lonehand.chainmail.rolls import BLOW
from lonehand.chainmail.spoils import TakeQuestion
from lonehand.core.odds import ROUNDING
from lonehand.core.wording import listed, percent

LEAST_THREAT: Final = 0.1
"""Even a harmless foe is worth killing."""


def best_of(chances: list[float]) -> int:
    """The first of the best."""
    best, most = 0, -2.0
    for index, chance in enumerate(chances):
        if chance > most + ROUNDING:
            best, most = index, chance
    return best


def weighed(labels: list[str], chances: list[float], best: int) -> str:
    """Such as "flail, 61% to win; sword would give 48%"."""
    reason = f"{labels[best]}, {percent(chances[best])} to win"
    if len(chances) == 1:
        return reason + "."
    second = best_of([-1.0 if index == best else chance for index, chance in enumerate(chances)])
    return f"{reason}; {labels[second]} would give {percent(chances[second])}."


def choose_parry(question: ParryQuestion) -> bool:
    if question.bout.several:
        return parry_among_several(question)
    without, with_parry = odds_for(question.book).parry(question)
    parries = with_parry > without + ROUNDING
    if question.explain:
        labels = (
            ["striking first", "a parry and counter"]
            if question.or_lead
            else ["no parry", "a parry"]
        )
        question.reason = weighed(labels, [without, with_parry], int(parries))
    return parries


def parry_among_several(question: ParryQuestion) -> bool:
    """He holds his own life and a foe's equally dear, and weighs the one blow against his own."""
    tells, parried, own = prospects.trade_of_parry(question)
    parries = not question.or_lead and tells - parried > (1.0 - tells) * own + ROUNDING
    if question.explain:
        choice = "he strikes first" if question.or_lead else "a parry" if parries else "no parry"
        question.reason = (
            f"{choice}: a parry takes the blow from {percent(tells)} to {percent(parried)}, "
            f"and a blow of his own is {percent(own)} to kill."
        )
    return parries


def choose_aim(question: AimQuestion) -> str:
    worths = prospects.worth_of_aims(question)
    best = best_of(worths)
    if question.explain and question.bout.several:
        question.reason = f"to {AIMS[question.aims[best]]} is likeliest to kill or stun him, {percent(worths[best])}."
    elif question.explain:
        question.reason = weighed([f"to {AIMS[aim]}" for aim in question.aims], worths, best)
    return question.aims[best]


def choose_target(question: TargetQuestion) -> Bout:
    """He weighs his chance of killing each foe by that foe's chance of killing him."""
    book, man = question.book, question.man
    chances: list[float] = []
    worths: list[float] = []
    for bout in question.bouts:
        spared, miss = 1.0, 1.0 - BLOW.chance_to_reach(prospects.dice_against(question, bout))
        for _ in range(blows_earned(book, bout, man) if question.name == TARGET else 1):
            spared *= miss
        foe = bout.foe_of(man)
        threat = 0.0 if foe.stunned else prospects.chance_of_blow(book, bout, foe, AT_MAN, None)
        chances.append(1.0 - spared)
        worths.append((1.0 - spared) * (LEAST_THREAT + threat))
    best = best_of(worths)
    if question.explain:
        foe = question.bouts[best].foe_of(man)
        question.reason = f"{foe.name} is the best mark for the threat that he is: {percent(chances[best])} to kill."
    return question.bouts[best]


def choose_weapon(question: WeaponQuestion) -> Kit:
    odds = odds_for(question.book)
    chances = [odds.with_stance(question, stance) for stance in question.stances]
    best = best_of(chances)
    if question.explain:
        labels = [f"{verb(question, kit)} the {question.write(kit)}" for kit in question.stances]
        question.reason = weighed(labels, chances, best)
    return question.stances[best]


def verb(question: WeaponQuestion, stance: Kit) -> str:
    if stance.weapon is question.man.kit.weapon:
        return "keeping"
    return "drawing" if question.name == DRAW else "readying"


def choose_throw(question: ThrowQuestion) -> Shot | None:
    shots = question.options()
    chances = [prospects.throwing(question, shot) for shot in shots]
    best = best_of(chances)
    if question.explain:
        labels = [
            "no throw"
            if shot is None
            else f"throwing the {shot.missile.name}{' at the horse' * shot.at_horse}"
            for shot in shots
        ]
        question.reason = weighed(labels, chances, best)
    return shots[best]


def choose_spoils(question: TakeQuestion) -> Kit:
    """The weapon that does best against the likeliest foes, and then whatever else he can carry."""
    arena, bearing = question.arena, question.man.kit.bearing
    foes = prospects.likely_foes(arena, question.man)
    if not foes:
        question.reason = "the fight is over, so he keeps his own arms and adds what he can carry."
        return packed(
            bearing, [*question.kept().arms, *left_over(question.pool, question.kept().arms)]
        )
    shield = first_shield(question.pool)
    weapons: list[Arm] = []
    chances: list[float] = []
    rest: list[Arm] = []
    for arm in question.pool:
        if isinstance(arm, Weapon) and place_of(weapons, arm) < 0:
            weapons.append(arm)
            chances.append(prospects.armed_with(arena, wielding(bearing, arm, shield), foes))
        else:
            rest.append(arm)
    if not weapons:
        question.reason = "there is no melee weapon to be had; he takes what there is."
        return packed(bearing, question.pool)
    if question.explain:
        reason = weighed([f"the {weapon.name}" for weapon in weapons], chances, best_of(chances))
        question.reason = f"against {listed([foe.name for foe in foes])}: {reason}"
    wanted = best_first(weapons, chances)
    if shield is not None and not wanted[0].two_handed:
        wanted.insert(1, rest.pop(place_of(rest, shield)))
    return question.carrying(wanted + rest)


def first_shield(arms: list[Arm]) -> Arm | None:
    for arm in arms:
        if is_shield(arm):
            return arm
    return None


def best_first(weapons: list[Arm], chances: list[float]) -> list[Arm]:
    """Equals keep their order."""
    ranked: list[Arm] = []
    for index, chance in enumerate(chances):
        place = 0
        for earlier in range(index):
            place += chances[earlier] + ROUNDING >= chance
        ranked.insert(place, weapons[index])
    return ranked
