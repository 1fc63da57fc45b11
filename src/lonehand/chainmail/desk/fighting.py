"""The panels of a melee: the throw, the weapon, the parry, and the loser's arms."""

from collections import Counter
from fractions import Fraction

from lonehand.chainmail import menus, prospects
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.contact import ThrowQuestion, thrown_arm
from lonehand.chainmail.desk.shooting import with_odds
from lonehand.chainmail.desk.shown import capital, needing, to_win
from lonehand.chainmail.desk.weapons import if_chosen, table_of
from lonehand.chainmail.field import Shot
from lonehand.chainmail.first_blow import blows_earned
from lonehand.chainmail.kit import Kit, is_shield
from lonehand.chainmail.kit_text import write_kit
from lonehand.chainmail.melee import (
    BREAK,
    KILL,
    Parry,
    modifiers_of,
    parry_open_to,
    result_of,
    thresholds,
)
from lonehand.chainmail.melee_questions import DRAW, ParryQuestion, WeaponQuestion
from lonehand.chainmail.men import Man
from lonehand.chainmail.rolls import BLOW
from lonehand.chainmail.rulebook import Rulebook
from lonehand.chainmail.spoils import TakeQuestion
from lonehand.core.chances import chance
from lonehand.core.desk import Offer, Panel


def in_melee(prompt: str, offers: list[Offer], bout: Bout, man: Man, notes: list[str]) -> Panel:
    acting = [man.id, bout.foe_of(man).id]
    return Panel(prompt, offers, notes, acting, handing_over=menus.FIGHT_IT_OUT)


def throw_panel(question: ThrowQuestion) -> Panel:
    offers = [throw_offer(question, shot) for shot in question.options()]
    return in_melee(menus.throw_prompt(question), offers, question.bout, question.man, [])


def throw_offer(question: ThrowQuestion, shot: Shot | None) -> Offer:
    offer = Offer(question.write(shot), "Throw nothing")
    if shot is not None:
        offer.label = f"Throw the {shot.missile.name}"
        with_odds(offer, shot, hasty=False)
        if not question.man.kit.without(thrown_arm(shot)).armed:
            offer.warning = "If he misses, he has no weapon left to fight with (A5)."
    offer.chances.append(to_win(prospects.throwing(question, shot)))
    return offer


def weapon_panel(question: WeaponQuestion, arena: Arena) -> Panel:
    offers = [weapon_offer(question, arena, stance) for stance in question.stances]
    notes = [menus.weapon_note(question)]
    if question.name != DRAW:
        notes.append(f"This choice is free. {menus.DRAWING}")
    return in_melee(menus.weapon_prompt(question), offers, question.bout, question.man, notes)


def weapon_offer(question: WeaponQuestion, arena: Arena, stance: Kit) -> Offer:
    match, answer = if_chosen(arena, question, stance), question.write(stance)
    offer = Offer(answer, capital(answer), sums=match.sums(), rows=table_of([match]))
    offer.chances = [to_win(match.chance)]
    if question.name == DRAW:
        draws = stance.weapon is not question.man.kit.weapon
        offer.label = f"{'Draw' if draws else 'Keep'} the {answer}"
        offer.warning = menus.DRAWING if draws else ""
    return offer


def parry_panel(question: ParryQuestion, arena: Arena) -> Panel:
    book, asked = arena.book, question.bout
    bout = asked.between(asked.attacker.clone(), asked.defender.clone())
    man = bout.attacker if question.man is asked.attacker else bout.defender
    foe = bout.foe_of(man)
    if question.or_lead:
        man.blows = blows_earned(book, bout, man)
    parry = parry_open_to(book, bout, foe, man)
    if question.or_lead:
        no = Offer(question.write(False), "Strike first", "He can parry nothing this round (A2).")
        yes = Offer(question.write(True), "Parry and counter", "He must parry the first blow (A2).")
    else:
        no = Offer(question.write(False), "Do not parry")
        yes = Offer(question.write(True), "Parry", "It spends one of his blows (A6).")
    with_blow(no, book, bout, man if question.or_lead else foe, None, man)
    with_blow(yes, book, bout, foe, parry, man)
    for offer, odds in zip((no, yes), arena.odds.parry(question), strict=True):
        offer.chances.append(to_win(odds))
    return in_melee(menus.parry_prompt(question), [no, yes], asked, question.man, [])


def with_blow(
    offer: Offer, book: Rulebook, bout: Bout, striker: Man, parry: Parry | None, asked: Man
) -> None:
    weapon, target = striker.kit.weapon, bout.foe_of(striker)
    assert weapon is not None
    number, from_rear = weapon.kills[target.kit.column], bout.helpless(target)
    modifiers = modifiers_of(book, from_rear, parry)
    offer.sums = [needing(f"{striker.name}'s {weapon.name}", BLOW, number, modifiers)]
    limits = thresholds(book, number, from_rear, parry)
    ways: Counter[str] = Counter()
    for dice in range(BLOW.dice, BLOW.dice * BLOW.sides + 1):
        ways[result_of(dice, *limits)] += BLOW.ways_to_reach(dice) - BLOW.ways_to_reach(dice + 1)
    tone = "bad" if target is asked else "good"
    offer.chances = [
        chance(f"This blow kills {target.name}", Fraction(ways[KILL], BLOW.throws), tone)
    ]
    if parry is not None and ways[BREAK]:
        breaks = Fraction(ways[BREAK], BLOW.throws)
        offer.chances.append(chance(f"His {parry.weapon.name} breaks", breaks, "bad"))


def take_panel(question: TakeQuestion) -> Panel:
    arena, man = question.arena, question.man
    foes = prospects.likely_foes(arena, man)
    offers = []
    for kit in question.options():
        offer = Offer(question.write(kit), menus.load_label(question, kit))
        offer.detail = f"His kit is then: {write_kit(kit)}."
        if foes:
            offer.chances = [to_win(prospects.armed_with(arena, kit, foes), "Wins his next melee")]
        offers.append(offer)
    notes = [*menus.take_notes(foes), *carrying_limits(question)]
    return Panel(menus.take_prompt(question), offers, notes, [man.id])


def carrying_limits(question: TakeQuestion) -> list[str]:
    """Those that stop him from taking everything."""
    pool = question.pool
    loads = Counter(arm.load for arm in pool)
    notes = [
        f"Of {load.name} a man carries {load.most} (10.5)."
        for load, count in loads.items()
        if count > load.most
    ]
    if any(is_shield(arm) for arm in pool):
        both_hands = dict.fromkeys(arm.name for arm in pool if arm.two_handed)
        notes += [f"The {name} leaves no hand for a shield (A14)." for name in both_hands]
    return notes
