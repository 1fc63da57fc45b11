"""The events of a melee, put into words."""

from lonehand.chainmail import events as e
from lonehand.chainmail.blows import BREAK, KILL, MISS, PARRIED, THROWS
from lonehand.chainmail.bout import AT_HORSE, UNHORSE
from lonehand.chainmail.field import FRONT, LEFT, REAR, RIGHT
from lonehand.core.chronicle import numeral
from lonehand.core.events import Event
from lonehand.core.wording import a, counted, listed, sum_of, tallied, things

FROM = {
    FRONT: "from the front",
    LEFT: "from his left",
    RIGHT: "from his right",
    REAR: "from the rear",
}
WHY_FIRST = {
    "unarmed": "{other} has no weapon",
    "stunned": "{other} lies stunned",
    "above": "he stands above",
    "rear": "{other} counts as attacked from the rear",
    "turning": "{other} is still recovering from the rear attack",
    "lighter": "the lighter weapon",
    "led": "he led the last round",
    "left": "he attacks from the left",
    "charge": "a charge with a long weapon",
    "longer": "the longer weapon",
    "far lighter": "a far lighter weapon",
    "chose to parry": "{other} chooses to parry",
    "chose to lead": "the lighter weapon, by choice",
    "attacker": "the attacker",
}
WHY_AMONG_SEVERAL = WHY_FIRST | {
    "unarmed": "against no weapon",
    "stunned": "against the stunned",
    "above": "from above",
    "rear": "it counts as a rear attack",
    "turning": "after the rear attack",
    "led": "as in the last round",
    "left": "from the left",
    "chose to parry": "the other chooses to parry",
    "attacker": "attacking",
}
RESULTS = {
    KILL: "A kill.",
    THROWS: "{thrown}",
    MISS: "A miss.",
    PARRIED: "The parry saves him.",
    BREAK: "The {parrying} breaks.",
}


def of_melee(event: Event, men: list[str]) -> str:
    match event:
        case e.MeleeOpens():
            dice = ", then ".join(f"{own} to {other}" for own, other in event.dice)
            return (
                f"Melee: {men[event.attacker]} attacks {men[event.defender]} {FROM[event.quarter]}"
                f"{', at the charge' if event.charge else ''}{f' (dice for attacker: {dice})' if dice else ''}."
            )
        case e.RoundBegins():
            leader, other = men[event.leader], men[event.other]
            blows = (
                ""
                if event.blows == (1, 1)
                else f" He has {counted(event.blows[0], 'blow')} to {event.blows[1]}."
            )
            if event.blows == (0, 0):
                return f"Round {event.round}: neither can strike."
            return f"Round {event.round}: {leader} leads ({WHY_FIRST[event.why].format(other=other)}).{blows}"
        case e.SeveralRound():
            return of_several(event, men)
        case e.Above():
            return f"{men[event.figure]} stands above {men[event.foe]}."
        case e.JoinsMelee():
            return f"{men[event.figure]} joins the melee, against {men[event.foe]}."
        case e.Thrown():
            return of_throwing(event, men[event.figure])
        case e.BreakOff():
            return (
                f"{men[event.figure]} and {men[event.foe]} cannot harm each other, and break off."
            )
    return ""


def of_several(event: e.SeveralRound, men: list[str]) -> str:
    """Foes who lead, or are led, for one reason are named together."""
    lone, foes = men[event.figure], [men[foe] for foe in event.foes]
    aim = "cannot strike" if event.target is None else f"goes for {men[event.target]}"
    said = [f"Round {event.round}: {lone}, against {numeral(len(foes))}, {aim}."]
    alike: dict[tuple[bool, str], list[str]] = {}
    for foe, leads, why in zip(foes, event.leads, event.why, strict=True):
        alike.setdefault((leads, why), []).append(foe)
    for (leads, why), those in sorted(alike.items(), key=lambda each: each[0][0]):
        who = listed(those)
        order = f"{who} lead{'' if those[1:] else 's'}" if leads else f"He leads {who}"
        said.append(f"{order} ({WHY_AMONG_SEVERAL[why]}).")
    blows = [] if event.target is None else [(lone, event.blows)]
    blows += zip(foes, event.foes_blows, strict=True)
    if unusual := [f"{man} {count}" for man, count in blows if count != 1]:
        said.append(f"Blows: {listed(unusual)}.")
    return " ".join(said)


def of_blow(blow: e.Blow, men: list[str], among_several: bool) -> str:
    """Among several it must say at whom."""
    striker, target = men[blow.figure], men[blow.target]
    aim = blow.aim if isinstance(blow, e.AimedBlow) else ""
    doing = f"{striker} strikes{f' at {target}' if among_several else ''}, {blow.weapon}"
    if isinstance(blow, e.HorseBlow):
        doing = f"{striker}'s horse strikes at {target}, as {a(blow.weapon)}"
    elif aim == AT_HORSE:
        doing = f"{striker} strikes at {target}'s horse, {blow.weapon}"
    elif aim == UNHORSE:
        doing = f"{striker} tries to unhorse {target}, {blow.weapon}"
    armor = f"{blow.armor}, prone" if blow.rule == "5.4" else blow.armor
    parry = f" {target} parries with his {blow.parried_with}." if blow.parried_with else ""
    thrown = "The horse is killed." if aim == AT_HORSE else "He is unhorsed."
    return (
        f"{doing} against {armor}, needing {blow.needs}.{parry} "
        f"{sum_of(blow.dice, blow.modifiers, blow.total)}. "
        + RESULTS[blow.result].format(parrying=blow.parried_with, thrown=thrown)
    )


def of_throwing(event: e.Thrown, man: str) -> str:
    drops = f", drops his {listed(event.dropped)}" if event.dropped else ""
    fate = f"he lies stunned for {counted(event.turns, 'turn')}" if event.turns else "he is unhurt"
    return f"{man} is thrown{drops} and rolls {event.dice[0]}: {fate}."


def of_arms(event: Event, men: list[str]) -> str:
    match event:
        case e.Readies():
            dropping = f" drops his {listed(event.dropped)} and" if event.dropped else ""
            doing = {
                "ready": f"readies his {event.weapon}",
                "draw": f"draws his {event.weapon} in melee, which counts as being attacked from the rear",
                "spare": f"fights on with the {event.weapon} in his other hand",
            }
            return f"{men[event.figure]}{dropping} {doing[event.how]}."
        case e.Finds():
            found = (
                f"{a(event.weapon)} lies nearby" if event.weapon else "no other weapon lies nearby"
            )
            return f"{men[event.figure]} rolls {event.dice[0]} on the d12: {found}."
        case e.Takes():
            deeds = [f"picks up his {tallied(event.taken_back)}"] if event.taken_back else []
            deeds += [f"takes {things(event.taken)}"] if event.taken else []
            deeds += [f"leaves his {tallied(event.dropped)}"] if event.dropped else []
            if not deeds:
                return f"{men[event.figure]} takes nothing."
            return f"{men[event.figure]} {'; '.join(deeds)}. His kit: {event.kit}."
    raise NotImplementedError(f"no words for {event.event}")
