"""The cards for the player's own choices, each key with its odds."""

from typing import Any

from lonehand.chainmail import melee_menus, menus, prospects
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.battle.first_move import FirstMoveQuestion
from lonehand.chainmail.blows import parry_open_to
from lonehand.chainmail.contact import ThrowQuestion
from lonehand.chainmail.desk.aide_dice import dice_card
from lonehand.chainmail.kit_text import write_arms
from lonehand.chainmail.melee_questions import (
    DRAW,
    HORSES_TARGET,
    TARGET,
    AimQuestion,
    ParryQuestion,
    TargetQuestion,
    WeaponQuestion,
)
from lonehand.chainmail.spoils import TakeQuestion
from lonehand.core.cards import Card, Key, Pick
from lonehand.core.questions import Question
from lonehand.core.recording import RollQuestion
from lonehand.core.wording import capital, percent


def card_for(question: Question[Any], arena: Arena) -> Card:
    if isinstance(question, RollQuestion):
        return dice_card(question, arena)
    card = choice_card(question, arena)
    card.handing_over = menus.handing_over(question, "choose for me")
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
        case AimQuestion():
            return aim_card(question)
        case TargetQuestion():
            return target_card(question)
        case FirstMoveQuestion():
            return first_move_card(question, arena)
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
    card.picks = [Pick("", keys)]
    if not question.bout.several:
        weighed(keys, list(arena.odds.parry(question)))
        return card
    for key, outcome in zip(keys, melee_menus.outcomes_of_parry(question, arena), strict=True):
        key.detail = "; ".join(filter(None, [outcome, key.detail]))
    return card


def weapon_card(question: WeaponQuestion, arena: Arena) -> Card:
    foe, stances = question.bout.foe_of(question.man), question.stances
    keys = [Key(question.write(stance), capital(question.write(stance))) for stance in stances]
    return Card(
        question.man.name,
        "Change weapons?" if question.name == DRAW else "Which weapon?",
        [f"Against {melee_menus.described(foe)}.", melee_menus.weapon_note(question)]
        + [melee_menus.ALONE] * question.bout.several,
        weighed(keys, [arena.odds.with_stance(question, stance) for stance in stances]),
        why=[melee_menus.stance_label(question, stance) for stance in stances],
        rule="10.6",
    )


def throw_card(question: ThrowQuestion) -> Card:
    shots = question.options()
    keys = [
        Key(
            question.write(shot),
            f"Throw the {shot.missile.name}{' at the horse' if shot.at_horse else ''}",
            f"kills on {shot.kills_on}",
        )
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


def aim_card(question: AimQuestion) -> Card:
    keys = []
    for aim in question.aims:
        doing, _, chance = melee_menus.aim_label(question, aim).partition(": ")
        keys.append(Key(aim, doing, chance))
    worths = prospects.worth_of_aims(question)
    if question.bout.several:
        keys[worths.index(max(worths))].weight = "main"
    else:
        weighed(keys, worths)
    against = f"Against {melee_menus.described(question.bout.foe_of(question.man))}."
    card = Card(question.man.name, "His aim?", [against], rule="A16")
    card.picks, card.why = [Pick("", keys, columns=1)], [melee_menus.aim_note(question)]
    return card


def target_card(question: TargetQuestion) -> Card:
    keys = [
        Key(
            question.write(bout),
            bout.foe_of(question.man).name,
            melee_menus.target_label(question, bout).rpartition("): ")[2],
        )
        for bout in question.bouts
    ]
    order = {TARGET: "Which is his target?", HORSES_TARGET: "Whom does his horse strike?"}
    card = Card(question.man.name, order.get(question.name, "Who gets his next blow?"), keys=keys)
    card.details = ["His target settles how many blows he has."] * (question.name == TARGET)
    card.rule = "8.2" if question.name == HORSES_TARGET else "A15"
    return card


def first_move_card(question: FirstMoveQuestion, arena: Arena) -> Card:
    keys = []
    for choice in menus.first_move_menu(question).choices:
        when, _, why = choice.label.partition(": ")
        keys.append(Key(choice.answer, when, why))
    order = f"Move first or {question.later}?"
    return Card(arena.sides()[question.side], order, ["The dice are yours."], keys, rule="1.4")
