"""What a choice is worth, from the exact odds. Bots decide by these, and menus print them."""

from typing import Final

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.bearing import PRONE
from lonehand.chainmail.blows import dice_needed, parry_between, thresholds
from lonehand.chainmail.bout import AT_MAN, Bout, Parry
from lonehand.chainmail.contact import ThrowQuestion, thrown_arm, throws_open_to
from lonehand.chainmail.duel import quarter_of
from lonehand.chainmail.field import FRONT, REAR, Shot, Way
from lonehand.chainmail.kit import Kit, packed
from lonehand.chainmail.melee_questions import (
    HORSES_TARGET,
    AimQuestion,
    ParryQuestion,
    TargetQuestion,
)
from lonehand.chainmail.men import Man
from lonehand.chainmail.odds import Odds, drawn, odds_for
from lonehand.chainmail.rolls import BLOW, SHOT
from lonehand.chainmail.rulebook import Rulebook

LIKELY_FOES: Final = 3


def chance_to_kill(shot: Shot) -> float:
    return SHOT.chance_to_reach(shot.kills_on)


def chance_of_stunning(book: Rulebook) -> float:
    """8.4."""
    return len([turns for turns in book.stunned if turns > 0]) / len(book.stunned)


def chance_of_blow(
    book: Rulebook, bout: Bout, striker: Man, aim: str, parry: Parry | None
) -> float:
    """That it makes its killing score."""
    if striker.kit.weapon is None:
        return 0.0
    needed = dice_needed(book, bout, striker, aim)
    return BLOW.chance_to_reach(thresholds(book, needed, parry)[2])


def worth_of_aims(question: AimQuestion) -> list[float]:
    """His chance of winning with each. Among several, the chance that this blow kills or stuns."""
    book, bout = question.book, question.bout
    if not bout.several:
        return odds_for(book).aims(question)
    return [
        chance_of_blow(book, bout, question.man, aim, None)
        * (1.0 if aim == AT_MAN else chance_of_stunning(book))
        for aim in question.aims
    ]


def dice_against(question: TargetQuestion, bout: Bout) -> int:
    """What he, or his horse, needs on the dice to kill that foe."""
    horse = question.man.kit.bearing.horse
    if question.name == HORSES_TARGET and horse is not None:
        return horse.weapon.kills[bout.foe_of(question.man).kit.column]
    return dice_needed(question.book, bout, question.man, AT_MAN)


def trade_of_parry(question: ParryQuestion) -> tuple[float, float, float]:
    """Among several: the chances that the blow tells, that it does if parried, and that his would."""
    book, bout, man = question.book, question.bout, question.man
    foe = bout.foe_of(man)
    aim = AT_MAN if question.or_lead else bout.aim
    parry = parry_between(book, foe.kit, man.kit)
    return (
        chance_of_blow(book, bout, foe, aim, None),
        chance_of_blow(book, bout, foe, aim, parry),
        chance_of_blow(book, bout, man, AT_MAN, None),
    )


def thrown_from(kit: Kit, stunned: bool) -> Kit:
    bearing = kit.bearing.riding(None).having(PRONE, stunned)
    return packed(bearing, kit.arms if kit.weapon is None else [kit.weapon, *kit.arms])


def charging(arena: Arena, man: Man, way: Way, charge: bool = True) -> float:
    """His chance against the man he charges or walks up to, who throws first if that pays him."""
    foe = way.foe
    chance = after_charging(arena, man, way, foe.kit, charge)
    if foe.kit.can_throw and way.quarter != REAR and foe.is_free():
        for shot in throws_open_to(arena, foe, man, charged_at=charge):
            missed = after_charging(arena, man, way, foe.kit.without(thrown_arm(shot)), charge)
            if not shot.at_horse:
                chance = min(chance, (1.0 - chance_to_kill(shot)) * missed)
    return chance


def after_charging(arena: Arena, man: Man, way: Way, foes_kit: Kit, charge: bool) -> float:
    """The melee itself, allowing for any dice for attacker (A7)."""
    foe, odds = way.foe, arena.odds
    if way.height != 0:
        quarter = REAR if foe.bow_in_hand else way.quarter
        pairings = [odds.pairing(stance, drawn(foes_kit)) for stance in man.kit.stances()]
        return max([0.0] + [each.at_a_height(quarter, charge, way.height > 0) for each in pairings])
    if foe.bow_in_hand:
        return odds.answer(man.kit, drawn(foes_kit), REAR, charge=False)
    attacking = odds.attack(man.kit, drawn(foes_kit), way.quarter, charge)
    if (arena.turn > 1 or arena.book.between_sides) and foe.closed_on != man.id:
        return attacking
    return (attacking + 1.0 - odds.attack(foes_kit, man.kit, FRONT, foe.charged)) / 2.0


def by_the_books(odds: Odds, man: Man, foe: Man) -> float:
    """His chance as the attacker in a charge from the front, for which no place need be known."""
    if foe.bow_in_hand:
        return odds.answer(man.kit, drawn(foe.kit), REAR, charge=False)
    return odds.attack(man.kit, drawn(foe.kit), FRONT, charge=True)


def defending(odds: Odds, man: Man, foe: Man, charge: bool) -> float:
    return 1.0 - odds.attack(foe.kit, man.kit, FRONT, charge)


def caught_shooting(odds: Odds, man: Man, foe: Man) -> float:
    """His chance if that man reaches him in a turn in which he has shot (A14)."""
    return 1.0 - odds.answer(foe.kit, drawn(man.kit), REAR, charge=False)


def meeting_a_charge(odds: Odds, shot: Shot) -> tuple[float, float]:
    """His chance against a man who charges him: with his weapon ready, and if he shoots first."""
    man, foe, hit = (
        shot.shooter,
        shot.target,
        chance_to_kill(shot),
    )  # A thrown man's charge is over.
    shooting_first = hit + (1.0 - hit) * caught_shooting(odds, man, foe)
    return defending(odds, man, foe, charge=True), shooting_first


def throwing(question: ThrowQuestion, shot: Shot | None) -> float:
    """His chance in the melee if he makes this throw, or none."""
    man, foe = question.man, question.bout.foe_of(question.man)
    kit = man.kit if shot is None else man.kit.without(thrown_arm(shot))
    hit, after_a_hit = 0.0 if shot is None else chance_to_kill(shot), 1.0
    if shot is not None and shot.at_horse:
        stunned = chance_of_stunning(question.arena.book)
        after_a_hit = stunned * fighting_on(question, kit, thrown_from(foe.kit, True))
        after_a_hit += (1.0 - stunned) * fighting_on(question, kit, thrown_from(foe.kit, False))
    return hit * after_a_hit + (1.0 - hit) * fighting_on(question, kit, foe.kit)


def fighting_on(question: ThrowQuestion, kit: Kit, foes_kit: Kit) -> float:
    bout, odds = question.bout, question.arena.odds
    if question.man is bout.attacker:
        return odds.attack(kit, foes_kit, quarter_of(bout), bout.charge)
    return 1.0 - odds.attack(foes_kit, drawn(kit), quarter_of(bout), bout.charge)


def likely_foes(arena: Arena, man: Man) -> list[Man]:
    """The nearest few, or under standing orders the first few still standing (R14).

    In fights only, more may yet be entered, and the fallen stand in for them.
    """
    if not arena.book.standing_orders:
        return arena.field.nearest_few(man, LIKELY_FOES)
    foes = arena.foes_of(man)
    if not foes and arena.is_fights_only():
        foes = [other for other in arena.men if other.side != man.side]
    return foes[:LIKELY_FOES]


def armed_with(arena: Arena, kit: Kit, foes: list[Man]) -> float:
    """His mean chance against these men, weapons in hand, if either may be the attacker."""
    total = 0.0
    for foe in foes:
        total += arena.odds.either_way(kit, drawn(foe.kit))
    return total / float(len(foes)) if foes else 0.0
