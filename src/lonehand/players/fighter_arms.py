"""The fighter's choices of parry, weapon, throw and spoils."""

from lonehand.chainmail import prospects
from lonehand.chainmail.arms import Arm, Weapon
from lonehand.chainmail.contact import ThrowQuestion
from lonehand.chainmail.field import Shot
from lonehand.chainmail.kit import Kit, is_shield, left_over, packed, place_of, wielding
from lonehand.chainmail.melee_questions import DRAW, ParryQuestion, WeaponQuestion
from lonehand.chainmail.odds import odds_for
from lonehand.chainmail.spoils import TakeQuestion
from lonehand.core.odds import ROUNDING
from lonehand.core.wording import listed, percent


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
            "no throw" if shot is None else f"throwing the {shot.missile.name}" for shot in shots
        ]
        question.reason = weighed(labels, chances, best)
    return shots[best]


def choose_spoils(question: TakeQuestion) -> Kit:
    """The weapon that does best against the likeliest foes, and then whatever else he can carry."""
    arena, armor = question.arena, question.man.kit.armor
    foes = prospects.likely_foes(arena, question.man)
    if not foes:
        question.reason = "the fight is over, so he keeps his own arms and adds what he can carry."
        return packed(
            armor, [*question.kept().arms, *left_over(question.pool, question.kept().arms)]
        )
    shield = first_shield(question.pool)
    weapons: list[Arm] = []
    chances: list[float] = []
    rest: list[Arm] = []
    for arm in question.pool:
        if isinstance(arm, Weapon) and place_of(weapons, arm) < 0:
            weapons.append(arm)
            chances.append(prospects.armed_with(arena, wielding(armor, arm, shield), foes))
        else:
            rest.append(arm)
    if not weapons:
        question.reason = "there is no melee weapon to be had; he takes what there is."
        return packed(armor, question.pool)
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
