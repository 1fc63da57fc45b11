"""A game's events, put into words."""

from lonehand.chainmail import events as e
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.blows import KILL, MISS
from lonehand.chainmail.field import ADVANCE, CHARGE, FETCH, GATE, GO, JOIN, MOUNT, TOWARD
from lonehand.chainmail.kit_text import write_kit
from lonehand.chainmail.missiles import AT_CONTACT, PASSING, SECOND, SPLITTING
from lonehand.chainmail.narration_of_melee import RESULTS, of_arms, of_blow, of_melee
from lonehand.chainmail.story import story
from lonehand.core.chronicle import called, with_number
from lonehand.core.events import End, Event, Move, Reason, Removed, TurnBegins
from lonehand.core.wording import a, capital, counted, inches, listed, sum_of

CROSSED = {"rampart": "along", "ladder": "by", "stairs": "by"} | dict.fromkeys(
    ("hill", "earthwork", "rough"), "over"
)


def narrate(event: Event, arena: Arena) -> str:
    men = arena.names()
    match event:
        case TurnBegins() if arena.is_fights_only():
            return f"Turn {event.turn}."
        case TurnBegins() if arena.armies:
            sides = [
                with_number(arena.armies[s].name, len(arena.men_of(s)))
                for s in arena.sides_in_play()
            ]
            together = " All move at once." if arena.book.simultaneous else ""
            return f"Turn {event.turn}: {', '.join(sides)}.{together}"
        case TurnBegins():
            together = " All move at once." if event.turn == 1 else ""
            return f"Turn {event.turn}: {arena.standing} men stand.{together}"
        case Reason():
            return f"{men[event.figure]} ({event.player}): {event.reason}"
        case e.Mustered():
            return event.note
        case e.Joins():
            man = arena.men[event.figure]
            return f"{man.name} takes the field: {man.troop.name}; {write_kit(man.kit, man.troop)}."
        case e.RoundBegins() if event.round > 1 and not arena.book.to_the_death:
            return f"{men[event.leader]} and {men[event.other]} fight on. {of_melee(event, men)}"
        case e.Blow():
            return of_blow(event, men, arena.striking is not None and arena.striking.several)
        case Removed() if arena.men[event.figure].left:
            return f"{men[event.figure]} {'leaves' if event.rule == 'O4' else 'flees'} the field."
        case Removed():
            return f"{men[event.figure]} falls{'' if event.by is None else f' to {men[event.by]}'}."
        case e.Halt():
            return story(arena, event)
        case End() if arena.armies and event.winner:
            return f"Victory for {called(event.winner)}: {event.reason}."
        case End():
            return (
                f"{event.winner} is the champion." if event.winner else f"A draw: {event.reason}."
            )
    return (
        of_moving(event, men)
        or of_sides(event, arena.sides() if arena.armies else men, men)
        or of_hardships(event, men)
        or of_shooting(event, men)
        or of_melee(event, men)
        or of_arms(event, men)
    )


def of_sides(event: Event, sides: list[str], men: list[str]) -> str:
    match event:
        case e.SidesDice():
            rolls = [
                with_number(sides[side], "/".join(map(str, dice)))
                for side, dice in zip(event.sides, event.dice, strict=True)
            ]
            again = " (ties roll again)" if any(dice[1:] for dice in event.dice) else ""
            return f"Dice for first move{again}: {', '.join(rolls)}."
        case e.OrderOfMoves():
            later = "second" if len(sides) == 2 else "last"
            chooser = capital(called(sides[event.side]))
            return f"{chooser} won the roll, and will move {'first' if event.first else later}."
        case e.SideMoves():
            return f"{sides[event.side]} to move."
        case e.Shaken():
            return f"{sides[event.side]}: {event.dead} of {event.men} are dead, so each troop type tests morale."
        case e.MoraleTest():
            who = listed([men[man] for man in event.figures])
            fate = ("They stay", "They flee") if event.figures[1:] else ("He stays", "He flees")
            return (
                f"{capital(event.troop)} ({who}), needing {event.needs}: "
                f"{sum_of(event.dice, event.modifiers, event.total)}. {fate[not event.stays]}."
            )
    return ""


def of_hardships(event: Event, men: list[str]) -> str:
    match event:
        case e.Rises():
            return f"{men[event.figure]} comes round, and gets up."
        case e.Tires():
            toil = [f"{counted(event.marched, 'turn')} of movement"] if event.marched else []
            toil += ["a charge"] if event.charged else []
            toil += [f"{counted(event.rounds, 'round')} of melee"] if event.rounds else []
            return f"{men[event.figure]} is tired, after {listed(toil)}."
        case e.Rests():
            return f"{men[event.figure]} has rested, and is no longer tired."
        case e.Batters():
            result = f"A hit, {event.hits} of {event.strength}." if event.hit else "It holds."
            dice = sum_of(event.dice, [], sum(event.dice))
            return (
                f"{men[event.figure]} batters {event.gate}, needing {event.needs}: {dice}. {result}"
            )
        case e.GateOpens():
            return f"{men[event.figure]} {'breaks down' if event.broken else 'opens'} {event.gate}."
    return ""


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
        case e.Mounts():
            leaving = f", leaving his {listed(event.dropped)} by it" if event.dropped else ""
            doing = (
                f"mounts {a(event.horse)}" if event.on else f"gets off his {event.horse}{leaving}"
            )
            return f"{men[event.figure]} {doing}, which takes half his turn."
        case e.Contact():
            return f"{men[event.figure]} and {men[event.foe]} are in melee range."
    return ""


def of_move(move: Move, men: list[str]) -> str:
    far, foe = inches(move.distance), "" if move.toward is None else men[move.toward]
    doing = {
        CHARGE: f"charges {far} at {foe}",
        ADVANCE: f"advances {far} on {foe}",
        GO: f"moves {far}",
        TOWARD: f"moves {far}",
        GATE: f"makes for the gate, moving {far}",
        JOIN: f"steps up {far}",
        FETCH: f"moves {far} to fetch arms",
        MOUNT: f"moves {far} to a horse",
    }.get(move.manner, f"runs on {far}")
    drawn = ", drawn by his shooting," if move.rule == "10.7" else ""
    through = f" {ground_crossed(move.through)}" if move.through else ""
    stop = {
        None: "",
        "halfway": ", halfway through his move",
        "obstacle": ", where his way is barred",
    }.get(move.stopped_by, f", on the bank of the {move.stopped_by}")
    return f"{men[move.figure]} {doing}{drawn}{through} to ({move.x:.1f}, {move.y:.1f}){stop}."


def ground_crossed(kinds: list[str]) -> str:
    """Such as "through the bog and stream and by the ladder"."""
    by_word: dict[str, list[str]] = {}
    for kind in kinds:
        by_word.setdefault(CROSSED.get(kind, "through"), []).append(kind)
    return listed([f"{word} the {listed(those)}" for word, those in by_word.items()])


def of_going(move: e.Goes, men: list[str]) -> str:
    foe = "the nearest enemy" if move.toward is None else men[move.toward]
    doing = {
        CHARGE: f"charges {foe}",
        ADVANCE: f"advances on {foe}",
        GO: "moves",
        TOWARD: "moves",
        GATE: "makes for the gate",
        JOIN: "steps up",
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
            return of_shot(event, men)
        case e.Reloads():
            return f"{men[event.figure]} reloads his {event.weapon}."
        case e.DrawsCharge():
            who = listed([men[man] for man in event.chargers]) or "nobody new"
            return f"The shot draws a charge (d3: {event.dice[0]}): {who} will come for {men[event.figure]}."
    return ""


def of_shot(shot: e.Shoots, men: list[str]) -> str:
    at_horse = isinstance(shot, e.AimedShot) and shot.at_horse
    indirect = isinstance(shot, e.AimedShot) and shot.indirect
    verb = "throws" if shot.occasion == AT_CONTACT or shot.rule == "4.4" else "shoots"
    mark = f"{'indirectly ' if indirect else ''}at {men[shot.target]}" + (
        "'s horse" if at_horse else ""
    )
    when = {SECOND: " at the end of the turn", PASSING: " as he passes", SPLITTING: " as he rides"}
    far = "" if shot.distance is None else f"{inches(shot.distance)}, "
    armor = f"{shot.armor}, read one column on" if indirect else shot.armor
    result = (
        "The horse is killed." if at_horse and shot.kills else RESULTS[KILL if shot.kills else MISS]
    )
    return (
        f"{men[shot.figure]} {verb} his {shot.weapon} {mark}{when.get(shot.occasion, '')} "
        f"({far}{shot.band} range, {armor}), needing {shot.needs}: "
        f"{sum_of(shot.dice, shot.modifiers, shot.total)}. {result}"
    )
