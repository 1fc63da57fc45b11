"""The arena's events, put into words."""

from lonehand.chainmail import events as e
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.field import ADVANCE, CHARGE, FETCH, FRONT, GO, LEFT, REAR, RIGHT
from lonehand.chainmail.kit_text import write_kit
from lonehand.chainmail.melee import BREAK, KILL, MISS, PARRIED
from lonehand.chainmail.missiles import AT_CONTACT, PASSING, SECOND
from lonehand.chainmail.story import story
from lonehand.core.events import End, Event, Move, Reason, Removed, TurnBegins
from lonehand.core.wording import a, counted, inches, listed, sum_of, tallied, things

FROM = {
    FRONT: "from the front",
    LEFT: "from his left",
    RIGHT: "from his right",
    REAR: "from the rear",
}
WHY_FIRST = {
    "unarmed": "{other} has no weapon",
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
RESULTS = {
    KILL: "A kill.",
    MISS: "A miss.",
    PARRIED: "The parry saves him.",
    BREAK: "The {parrying} breaks.",
}


def narrate(event: Event, arena: Arena) -> str:
    men = arena.sides()
    match event:
        case TurnBegins() if arena.is_fights_only():
            return f"Turn {event.turn}."
        case TurnBegins():
            together = " All move at once." if event.turn == 1 else ""
            return f"Turn {event.turn}: {arena.standing} men stand.{together}"
        case Reason():
            return f"{men[event.figure]} ({event.player}): {event.reason}"
        case e.Mustered():
            return event.note
        case e.Joins():
            man = arena.men[event.figure]
            return f"{man.name} takes the field: {man.troop.name}; {write_kit(man.kit)}."
        case e.RoundBegins() if event.round > 1 and not arena.book.to_the_death:
            return f"{men[event.leader]} and {men[event.other]} fight on. {of_melee(event, men)}"
        case e.Halt():
            return story(arena, event)
        case End():
            return (
                f"{event.winner} is the champion." if event.winner else f"A draw: {event.reason}."
            )
    return (
        of_moving(event, men)
        or of_shooting(event, men)
        or of_melee(event, men)
        or of_arms(event, men)
    )


def of_moving(event: Event, men: list[str]) -> str:
    match event:
        case e.FirstMove():
            rolls = [
                f"{men[man]} {'/'.join(map(str, dice))}"
                for man, dice in zip(event.order, event.dice, strict=True)
            ]
            return f"Dice for first move (ties roll again): {', '.join(rolls)}."
        case e.Stands():
            return men[event.figure] + (
                " has no way to any enemy." if event.no_way else " stands still."
            )
        case e.Turns():
            toward = "" if event.toward is None else f" toward {men[event.toward]}"
            cost = f", which takes {inches(event.cost)} of his move" if event.cost else ""
            return f"{men[event.figure]} turns{toward}{cost}."
        case Move():
            return of_move(event, men)
        case e.Goes():
            return of_going(event, men)
        case e.Contact():
            return f"{men[event.figure]} and {men[event.foe]} are in melee range."
    return ""


def of_move(move: Move, men: list[str]) -> str:
    far, foe = inches(move.distance), "" if move.toward is None else men[move.toward]
    doing = {
        CHARGE: f"charges {far} at {foe}",
        ADVANCE: f"advances {far} on {foe}",
        GO: f"moves {far}",
        FETCH: f"moves {far} to fetch arms",
    }.get(move.manner, f"runs on {far}")
    drawn = ", drawn by his shooting," if move.rule == "10.7" else ""
    through = f" through the {listed(move.through)}" if move.through else ""
    stop = {
        None: "",
        "halfway": ", halfway through his move",
        "obstacle": ", where his way is barred",
    }.get(move.stopped_by, f", on the bank of the {move.stopped_by}")
    return f"{men[move.figure]} {doing}{drawn}{through} to ({move.x:.1f}, {move.y:.1f}){stop}."


def of_going(move: e.Goes, men: list[str]) -> str:
    foe = "the nearest enemy" if move.toward is None else men[move.toward]
    doing = {
        CHARGE: f"charges {foe}",
        ADVANCE: f"advances on {foe}",
        GO: "moves",
        FETCH: "goes to fetch arms",
    }.get(move.manner, "runs on")
    return f"{men[move.figure]} {doing}{', drawn by his shooting' if move.rule == '10.7' else ''}."


def of_shooting(event: Event, men: list[str]) -> str:
    match event:
        case e.HastyShot():
            return (
                f"{men[event.figure]} has used over half his move, and rolls {event.dice[0]} against "
                f"{men[event.target]}'s {event.dice[1]}: {'he may shoot' if event.shoots else 'no shot'}."
            )
        case e.Shoots():
            verb = "throws" if event.occasion == AT_CONTACT or event.rule == "4.4" else "shoots"
            when = {SECOND: " at the end of the turn", PASSING: " as he passes"}.get(
                event.occasion, ""
            )
            far = "" if event.distance is None else f"{inches(event.distance)}, "
            return (
                f"{men[event.figure]} {verb} his {event.weapon} at {men[event.target]}{when} "
                f"({far}{event.band} range, {event.armor}), needing {event.needs}: "
                f"{sum_of(event.dice, event.modifiers, event.total)}. {RESULTS[KILL if event.kills else MISS]}"
            )
        case e.Reloads():
            return f"{men[event.figure]} reloads his {event.weapon}."
        case e.DrawsCharge():
            who = listed([men[man] for man in event.chargers]) or "nobody new"
            return f"The shot draws a charge (d3: {event.dice[0]}): {who} will come for {men[event.figure]}."
    return ""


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
        case e.Blow():
            parry = (
                f" {men[event.target]} parries with his {event.parried_with}."
                if event.parried_with
                else ""
            )
            return (
                f"{men[event.figure]} strikes, {event.weapon} against {event.armor}, needing {event.needs}.{parry} "
                f"{sum_of(event.dice, event.modifiers, event.total)}. "
                + RESULTS[event.result].format(parrying=event.parried_with)
            )
        case Removed():
            return f"{men[event.figure]} falls" + (
                "." if event.by is None else f" to {men[event.by]}."
            )
        case e.BreakOff():
            return (
                f"{men[event.figure]} and {men[event.foe]} cannot harm each other, and break off."
            )
    return ""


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
