"""The cards for a man's own choices, each key with its odds, and for the dice."""

from typing import Any

from lonehand.chainmail import melee_menus, menus, prospects
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import HIGHEST_ROLL
from lonehand.chainmail.blows import (
    dice_needed,
    modifiers_of,
    number_for,
    parry_open_to,
    thresholds,
    with_parry,
)
from lonehand.chainmail.contact import ThrowQuestion
from lonehand.chainmail.kit_text import write_arms
from lonehand.chainmail.melee_questions import DRAW, ParryQuestion, WeaponQuestion
from lonehand.chainmail.men import Man
from lonehand.chainmail.rolls import (
    ATTACKER,
    BLOW,
    CHARGERS_DRAWN,
    FIRST_MOVE,
    FOUND_WEAPON,
    HASTY_SHOT,
    SHOT,
)
from lonehand.chainmail.spoils import TakeQuestion
from lonehand.core.cards import Card, Key, Pick, roll_card
from lonehand.core.questions import Question
from lonehand.core.recording import RollQuestion
from lonehand.core.wording import capital, percent

PURPOSES = {
    FIRST_MOVE: ("Roll for first move", "The highest moves first.", "10.4"),
    ATTACKER: ("Roll for attacker", "The higher die attacks.", "A7"),
    HASTY_SHOT: ("Roll for a hasty shot", "The shooter must beat his target's die.", "A10"),
    CHARGERS_DRAWN: ("Roll a d3", "So many men will come for him.", "10.7"),
    FOUND_WEAPON: ("Roll the d12", "Does another weapon lie nearby?", "A13"),
}


def card_for(question: Question[Any], arena: Arena) -> Card:
    if isinstance(question, RollQuestion):
        return dice_card(question, arena)
    card = choice_card(question, arena)
    card.handing_over = menus.FIGHT_IT_OUT if question.episode() else "choose for me"
    return card


def choice_card(question: Question[Any], arena: Arena) -> Card:
    match question:
        case ParryQuestion():
            return parry_card(question, arena)
        case WeaponQuestion():
            return weapon_card(question, arena)
        case ThrowQuestion():
            return throw_card(question)
        case TakeQuestion():
            return take_card(question)
    keys = [Key(answer, capital(answer)) for answer in map(question.write, question.options())]
    return Card(arena.men[question.figure].name, f"His {question.name}", keys=keys)


def weighed(keys: list[Key], chances: list[float]) -> list[Key]:
    """Each with its odds, and the best as the main key."""
    for key, chance in zip(keys, chances, strict=True):
        key.detail = "; ".join(filter(None, [f"{percent(chance)} to win", key.detail]))
    keys[chances.index(max(chances))].weight = "main"
    return keys


def parry_card(question: ParryQuestion, arena: Arena) -> Card:
    man, foe = question.man, question.bout.foe_of(question.man)
    card = Card(man.name, "Parry?", [melee_menus.parry_prompt(question).rpartition(". ")[0] + "."])
    if question.or_lead:
        card.order, card.rule = "Strike first, or parry?", "A2"
        keys = [Key("no", "Strike first"), Key("yes", "Parry and counter", "it can break")]
    else:
        parry = parry_open_to(arena.book, question.bout, foe, man)
        assert parry is not None
        risk = "it can break" if parry.can_break else ""
        card.rule = parry.rule
        keys = [Key("no", "No parry"), Key("yes", f"Parry, for {parry.penalty}", risk)]
    # As a pick they keep their places, where a card's own main key would come first.
    card.picks = [Pick("", weighed(keys, list(arena.odds.parry(question))))]
    return card


def weapon_card(question: WeaponQuestion, arena: Arena) -> Card:
    foe, stances = question.bout.foe_of(question.man), question.stances
    keys = [Key(question.write(stance), capital(question.write(stance))) for stance in stances]
    return Card(
        question.man.name,
        "Change weapons?" if question.name == DRAW else "Which weapon?",
        [f"Against {melee_menus.described(foe)}.", melee_menus.weapon_note(question)],
        weighed(keys, [arena.odds.with_stance(question, stance) for stance in stances]),
        why=[melee_menus.stance_label(question, stance) for stance in stances],
        rule="10.6",
    )


def throw_card(question: ThrowQuestion) -> Card:
    shots = question.options()
    keys = [
        Key(question.write(shot), f"Throw the {shot.missile.name}", f"kills on {shot.kills_on}")
        if shot
        else Key(question.write(shot), "Throw nothing")
        for shot in shots
    ]
    against = f"Against {melee_menus.described(question.bout.foe_of(question.man))}."
    keys = weighed(keys, [prospects.throwing(question, shot) for shot in shots])
    return Card(question.man.name, "Throw as they meet?", [against], keys, rule="R8")


def take_card(question: TakeQuestion) -> Card:
    arena, man, kits = question.arena, question.man, question.options()
    foes = [foe for foe in prospects.likely_foes(arena, man) if foe.alive]
    keys = [Key(question.write(kit), menus.load_label(question, kit)) for kit in kits]
    if foes:
        keys = weighed(keys, [prospects.armed_with(arena, kit, foes) for kit in kits])
    lying = f"On the ground: {write_arms(question.lying) or 'nothing'}."
    why = menus.take_notes(foes)
    return Card(man.name, "What does he take?", [lying], keys, why=why, rule="10.5")


def dice_card(question: RollQuestion, arena: Arena) -> Card:
    man, roll = arena.men[question.figure], question.roll
    card = roll_card(question, man.name)
    if roll is BLOW:
        (card.order, detail), card.rule = striking(arena, man), "5.2"
    elif roll is SHOT:
        (card.order, detail), card.rule = shooting(arena), "4.1"
    elif roll in PURPOSES:
        card.order, detail, card.rule = PURPOSES[roll]
        card.order += " again" if question.again and roll in (FIRST_MOVE, ATTACKER) else ""
    else:
        return card
    card.details.insert(0, detail)
    return card


def striking(arena: Arena, man: Man) -> tuple[str, str]:
    bout = arena.striking
    assert bout is not None
    foe, weapon, parry = bout.foe_of(man), man.kit.weapon, bout.parry
    assert weapon is not None
    number = number_for(weapon, foe.kit, bout.aim)
    modifiers = with_parry(modifiers_of(arena.book, bout, man, bout.aim), parry)
    sums = [f"{number} on the table"]
    sums += [f"{each.value:+} {each.reason}" for each in modifiers]
    said = f"{capital(weapon.name)} against {foe.kit.protection()}: {', '.join(sums)}."
    would_kill, breaks_below, _ = thresholds(
        arena.book, dice_needed(arena.book, bout, man, bout.aim), parry
    )
    breaking = [str(dice) for dice in range(would_kill, breaks_below) if dice <= HIGHEST_ROLL]
    if parry is not None and breaking:
        said += f" The {parry.weapon.name} breaks on {' or '.join(breaking)}."
    return f"Strikes {foe.name}", said


def shooting(arena: Arena) -> tuple[str, str]:
    shot = arena.loosing
    assert shot is not None
    against = f"{capital(shot.missile.name)} against {shot.target.kit.protection()}"
    cover = f", {shot.cover} for cover" if shot.cover else ""
    verb = "Shoots" if shot.missile.two_handed else "Throws at"
    return f"{verb} {shot.target.name}", f"{against}: {shot.number} on the table{cover}."
