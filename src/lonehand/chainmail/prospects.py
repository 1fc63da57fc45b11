"""What a choice is worth, from the exact odds. Bots decide by these, and menus print them."""

from typing import Final

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.contact import ThrowQuestion, thrown_arm, throws_open_to
from lonehand.chainmail.duel import quarter_of
from lonehand.chainmail.field import FRONT, REAR, Shot, Way
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.men import Man
from lonehand.chainmail.odds import Odds, drawn
from lonehand.chainmail.rolls import SHOT

LIKELY_FOES: Final = 3


def chance_to_kill(shot: Shot) -> float:
    return SHOT.chance_to_reach(shot.kills_on)


def charging(arena: Arena, man: Man, way: Way, charge: bool = True) -> float:
    """His chance against the man he charges or walks up to, who throws first if that pays him."""
    foe = way.foe
    chance = after_charging(arena, man, way, foe.kit, charge)
    if foe.kit.can_throw and way.quarter != REAR and foe.is_free():
        for shot in throws_open_to(arena, foe, man, charged_at=charge):
            missed = after_charging(arena, man, way, foe.kit.without(thrown_arm(shot)), charge)
            chance = min(chance, (1.0 - chance_to_kill(shot)) * missed)
    return chance


def after_charging(arena: Arena, man: Man, way: Way, foes_kit: Kit, charge: bool) -> float:
    """The melee itself, allowing for any dice for attacker (A7)."""
    foe, odds = way.foe, arena.odds
    if foe.bow_in_hand:
        return odds.answer(man.kit, drawn(foes_kit), REAR, charge=False)
    attacking = odds.attack(man.kit, drawn(foes_kit), way.quarter, charge)
    if arena.turn > 1 and foe.closed_on != man.id:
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
    man, foe, hit = shot.shooter, shot.target, chance_to_kill(shot)
    shooting_first = hit + (1.0 - hit) * caught_shooting(odds, man, foe)
    return defending(odds, man, foe, charge=True), shooting_first


def throwing(question: ThrowQuestion, shot: Shot | None) -> float:
    """His chance in the melee if he makes this throw, or none."""
    bout, man, odds = question.bout, question.man, question.arena.odds
    kit = man.kit if shot is None else man.kit.without(thrown_arm(shot))
    quarter = quarter_of(bout)
    if man is bout.attacker:
        fight = odds.attack(kit, bout.defender.kit, quarter, bout.charge)
    else:
        fight = 1.0 - odds.attack(bout.attacker.kit, drawn(kit), quarter, bout.charge)
    hit = 0.0 if shot is None else chance_to_kill(shot)
    return hit + (1.0 - hit) * fight


def likely_foes(arena: Arena, man: Man) -> list[Man]:
    """The nearest few, or under standing orders the first few still standing (R14).

    In fights only, more may yet be entered, and the fallen stand in for them.
    """
    if not arena.book.standing_orders:
        return arena.field.nearest_few(man, LIKELY_FOES)
    foes = arena.foes_of(man)
    if not foes and arena.is_fights_only():
        foes = [other for other in arena.men if other is not man]
    return foes[:LIKELY_FOES]


def armed_with(arena: Arena, kit: Kit, foes: list[Man]) -> float:
    """His mean chance against these men, weapons in hand, if either may be the attacker."""
    total = 0.0
    for foe in foes:
        total += arena.odds.either_way(kit, drawn(foe.kit))
    return total / float(len(foes)) if foes else 0.0
