"""The panels of a melee: the throw, the weapon and the parry."""

from collections import Counter
from fractions import Fraction

from lonehand.chainmail import melee_menus, menus, prospects
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.blows import (
    BREAK,
    KILL,
    dice_needed,
    modifiers_of,
    number_for,
    parry_open_to,
    result_of,
    thresholds,
    with_parry,
)
from lonehand.chainmail.bout import AT_HORSE, AT_MAN, UNHORSE, Bout, Parry
from lonehand.chainmail.contact import ThrowQuestion, thrown_arm
from lonehand.chainmail.desk.shooting import mark_of, with_odds
from lonehand.chainmail.desk.shown import either_wins, in_percent, needing
from lonehand.chainmail.desk.weapons import if_chosen, table_of
from lonehand.chainmail.field import Shot
from lonehand.chainmail.first_blow import blows_earned
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.melee_questions import DRAW, ParryQuestion, WeaponQuestion
from lonehand.chainmail.men import Man
from lonehand.chainmail.rolls import BLOW
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.chances import chance
from lonehand.core.desk import Offer, Panel
from lonehand.core.wording import capital, percent


def in_melee(prompt: str, offers: list[Offer], bout: Bout, man: Man, notes: list[str]) -> Panel:
    acting = [man.id, bout.foe_of(man).id]
    return Panel(prompt, offers, notes, acting)


def led_by_winning(offer: Offer, bout: Bout, man: Man, odds: float) -> Offer:
    """Every choice in a melee is compared by the same figure."""
    alone = " alone" if bout.several else ""
    offer.detail = f"{in_percent(odds)} for {man.name} to win{alone}. {offer.detail}".strip()
    offer.chances = either_wins(man, bout.foe_of(man), odds) + offer.chances
    return offer


def throw_panel(question: ThrowQuestion) -> Panel:
    offers = [throw_offer(question, shot) for shot in question.options()]
    return in_melee(menus.throw_prompt(question), offers, question.bout, question.man, [])


def throw_offer(question: ThrowQuestion, shot: Shot | None) -> Offer:
    offer = Offer(question.write(shot), "Throw nothing")
    if shot is not None:
        offer.label = f"Throw the {shot.missile.name}" + (" at the horse" if shot.at_horse else "")
        with_odds(offer, shot, hasty=False)
        offer.chances = offer.chances[:1]
        offer.chances[0].label = f"The throw kills {mark_of(shot)}"
        if not question.man.kit.without(thrown_arm(shot)).armed:
            offer.warning = (
                f"If {question.man.name} misses, he has no weapon left to fight with (A5)."
            )
    return led_by_winning(offer, question.bout, question.man, prospects.throwing(question, shot))


def weapon_panel(question: WeaponQuestion, arena: Arena) -> Panel:
    offers = [weapon_offer(question, arena, stance) for stance in question.stances]
    notes = [melee_menus.weapon_note(question)]
    notes += [melee_menus.ALONE] if question.bout.several else []
    if question.name != DRAW:
        notes.append(f"This choice is free. {melee_menus.DRAWING}")
    return in_melee(melee_menus.weapon_prompt(question), offers, question.bout, question.man, notes)


def weapon_offer(question: WeaponQuestion, arena: Arena, stance: Kit) -> Offer:
    match, answer = if_chosen(arena, question, stance), question.write(stance)
    offer = Offer(answer, capital(answer), sums=match.sums(), rows=table_of([match]))
    if question.name == DRAW:
        draws = stance.weapon is not question.man.kit.weapon
        offer.label = f"{'Draw' if draws else 'Keep'} the {answer}"
        offer.warning = melee_menus.DRAWING if draws else ""
    return led_by_winning(offer, question.bout, question.man, match.chance)


def parry_panel(question: ParryQuestion, arena: Arena) -> Panel:
    book, asked = arena.book, question.bout
    bout = asked.between(asked.attacker.clone(), asked.defender.clone())
    man = bout.attacker if question.man is asked.attacker else bout.defender
    foe = bout.foe_of(man)
    if question.or_lead:
        man.blows = blows_earned(book, bout, man)
    parry = parry_open_to(book, bout, foe, man)
    if question.or_lead:
        no = Offer(
            question.write(False),
            "Strike first",
            f"{man.name} can then parry nothing this round (A2).",
        )
        yes = Offer(
            question.write(True), "Parry and counter", f"{man.name} must parry the first blow (A2)."
        )
    else:
        no = Offer(question.write(False), "Do not parry")
        yes = Offer(question.write(True), "Parry", f"It spends one of {man.name}'s blows (A6).")
    aim = AT_MAN if question.or_lead else asked.aim
    with_blow(no, book, bout, man if question.or_lead else foe, aim, None, man)
    with_blow(yes, book, bout, foe, aim, parry, man)
    for offer, odds in zip(
        (no, yes), [] if asked.several else arena.odds.parry(question), strict=False
    ):
        led_by_winning(offer, bout, man, odds)
    return in_melee(melee_menus.parry_prompt(question), [no, yes], asked, question.man, [])


def with_blow(
    offer: Offer,
    book: Rulebook,
    bout: Bout,
    striker: Man,
    aim: str,
    parry: Parry | None,
    asked: Man,
) -> None:
    weapon, target = striker.kit.weapon, bout.foe_of(striker)
    assert weapon is not None
    number = number_for(weapon, target.kit, aim)
    modifiers = with_parry(modifiers_of(book, bout, striker, aim), parry)
    offer.sums = [needing(f"{striker.name}'s {weapon.name}", BLOW, number, modifiers)]
    limits = thresholds(book, dice_needed(book, bout, striker, aim), parry)
    ways: Counter[str] = Counter()
    for dice in range(BLOW.dice, BLOW.dice * BLOW.sides + 1):
        ways[result_of(dice, *limits)] += BLOW.ways_to_reach(dice) - BLOW.ways_to_reach(dice + 1)
    tone = "bad" if target is asked else "good"
    kills = Fraction(ways[KILL], BLOW.throws)
    verb = "unhorse" if aim == UNHORSE else "kill"
    mark = target.name + ("'s horse" if aim == AT_HORSE else "")
    offer.chances = [chance(f"This blow {verb}s {mark}", kills, tone)]
    risks = f"{percent(kills)} to {verb} {mark}"
    if parry is not None and ways[BREAK]:
        breaks = Fraction(ways[BREAK], BLOW.throws)
        offer.chances.append(
            chance(f"It breaks {target.name}'s {parry.weapon.name}", breaks, "bad")
        )
        risks += f", {percent(breaks)} to break his {parry.weapon.name}"
    blow = f"{striker.name} needs {limits[-1]} on the dice: {risks}."
    offer.detail = f"{blow} {offer.detail}".strip()
