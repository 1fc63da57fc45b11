"""The cards for the dice: what a roll is for, and what it needs."""

from lonehand.chainmail import rolls
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import HIGHEST_ROLL
from lonehand.chainmail.blows import dice_needed, modifiers_of, number_for, thresholds, with_parry
from lonehand.chainmail.bout import AT_HORSE, UNHORSE
from lonehand.chainmail.men import Man
from lonehand.chainmail.missiles import modifiers_to, protection_of
from lonehand.core.cards import Card, roll_card
from lonehand.core.recording import RollQuestion
from lonehand.core.wording import capital, counted

PURPOSES = {
    rolls.FIRST_MOVE: ("Roll for first move", "The highest moves first.", "10.4"),
    rolls.ATTACKER: ("Roll for attacker", "The higher die attacks.", "A7"),
    rolls.HASTY_SHOT: ("Roll for a hasty shot", "The shooter must beat his target's die.", "A10"),
    rolls.CHARGERS_DRAWN: ("Roll a d3", "So many men will come for him.", "10.7"),
    rolls.FOUND_WEAPON: ("Roll the d12", "Does another weapon lie nearby?", "A13"),
}


def dice_card(question: RollQuestion, arena: Arena) -> Card:
    man, roll = arena.men[question.figure], question.roll
    card = roll_card(question, man.name)
    if roll is rolls.BLOW:
        (card.order, detail), card.rule = striking(arena, man), "5.2"
    elif roll is rolls.SHOT:
        (card.order, detail), card.rule = shooting(arena), "4.1"
    elif roll is rolls.HORSES_BLOW:
        (card.order, detail), card.rule = trampling(arena, man), "8.2"
    elif roll is rolls.STUNNING:
        card.order, detail, card.rule, card.details = (
            "Thrown: is he stunned?",
            falls(arena),
            "8.4",
            [],
        )
    elif roll is rolls.MORALE:
        card.who, card.order = arena.sides()[man.side], f"Morale: {man.troop.name}"
        detail, card.rule = "If they fail, they leave the field.", "A17"
    elif roll is rolls.GATE_BLOW:
        gate = arena.gates[man.at_gate]
        card.order, card.rule = f"Batters {gate.name}", "R27"
        detail = f"It has had {gate.hits} of {counted(arena.book.gate_strength, 'hit')}."
    elif roll is rolls.FIRST_MOVE and arena.armies:
        card.who, card.rule = arena.sides()[man.side], "1.4"
        card.order, detail = PURPOSES[roll][0], "The highest chooses when to move."
    elif roll in PURPOSES:
        card.order, detail, card.rule = PURPOSES[roll]
    else:
        return card
    card.order += " again" if question.again and roll in (rolls.FIRST_MOVE, rolls.ATTACKER) else ""
    card.details.insert(0, detail)
    return card


def striking(arena: Arena, man: Man) -> tuple[str, str]:
    bout = arena.striking
    assert bout is not None
    foe, weapon, parry = bout.foe_of(man), man.kit.weapon, bout.parry
    assert weapon is not None
    horse = foe.kit.bearing.horse if bout.aim == AT_HORSE else None
    modifiers = with_parry(modifiers_of(arena.book, bout, man, bout.aim), parry)
    sums = [f"{number_for(weapon, foe.kit, bout.aim)} on the table"]
    sums += [f"{each.value:+} {each.reason}" for each in modifiers]
    said = f"{capital(weapon.name)} against {(horse or foe.kit).protection()}: {', '.join(sums)}."
    would_kill, breaks_below, _ = thresholds(
        arena.book, dice_needed(arena.book, bout, man, bout.aim), parry
    )
    breaking = [str(dice) for dice in range(would_kill, breaks_below) if dice <= HIGHEST_ROLL]
    if parry is not None and breaking:
        said += f" The {parry.weapon.name} breaks on {' or '.join(breaking)}."
    order = {AT_HORSE: f"Strikes {foe.name}'s horse", UNHORSE: f"Tries to unhorse {foe.name}"}
    return order.get(bout.aim, f"Strikes {foe.name}"), said


def trampling(arena: Arena, rider: Man) -> tuple[str, str]:
    bout, horse = arena.striking, rider.kit.bearing.horse
    assert bout is not None and horse is not None
    foe = bout.foe_of(rider)
    return (
        f"His horse strikes {foe.name}",
        f"As a {horse.weapon.name}, against {foe.kit.protection()}.",
    )


def shooting(arena: Arena) -> tuple[str, str]:
    shot = arena.loosing
    assert shot is not None
    how = shot.missile.name + (", indirectly," if shot.indirect else "")
    sums = [f"{shot.number} on the table"]
    sums += [f"{each.value:+} for {each.reason}" for each in modifiers_to(shot)]
    verb = "Shoots" if shot.missile.two_handed else "Throws at"
    mark = shot.target.name + ("'s horse" if shot.at_horse else "")
    return f"{verb} {mark}", f"{capital(how)} against {protection_of(shot)}: {', '.join(sums)}."


def falls(arena: Arena) -> str:
    faces: dict[int, list[str]] = {}
    for face, turns in enumerate(arena.book.stunned, start=1):
        faces.setdefault(turns, []).append(str(face))
    said = [
        f"{', '.join(on)}: {counted(turns, 'turn') if turns else 'unhurt'}"
        for turns, on in faces.items()
    ]
    return f"{'; '.join(said)}."
