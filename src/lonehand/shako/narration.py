"""The squad game's events, put into words."""

from lonehand.core.events import End, Event, Modifier, Move, Reason
from lonehand.core.tolerance import within
from lonehand.core.wording import counted, listed, millimetres, sum_of
from lonehand.shako import events as e
from lonehand.shako import losses
from lonehand.shako.battle import Battle
from lonehand.shako.melee import FREE_HACK, POWERFUL
from lonehand.shako.opposed import FALLS, NOTHING, RECOILS, outscored
from lonehand.shako.profile_text import on_his_card
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.soldiers import (
    CAUGHT,
    FATES,
    FLED,
    GROUP_MOVE,
    KILLED,
    MARCHED_OFF,
    REGROUP,
    SCOUTING,
    SHOOT_AND_RELOAD,
    VOLLEY,
    WOUNDED,
)

ORDERS = {
    GROUP_MOVE: "Move",
    REGROUP: "Regroup",
    VOLLEY: "Volley Fire",
    SHOOT_AND_RELOAD: "Shoot and Reload",
}
RESULTS = {RECOILS: "recoils", FALLS: "falls"}
TWISTS = {
    "6.3": "{loser} has no total left, which counts as {trebled}.",
    "fallen": "{loser} is beaten while he is down.",
    "winner's weapon": "{loser} falls: the better weapon makes it worse than a recoil.",
    "loser's weapon": "{loser} only recoils: his better weapon saves him a fall.",
    "Cuirass": "The cuirass turns it into a tie.",
    "6.7": "It misses.",
    "6.6": "No harm done: a fallen man needs a 6.",
}
SHOCKS = {
    losses.FRIEND_KILLED: "Those near {man} see him killed, and must test their morale.",
    losses.LEADER_LOST: "{side}: their Leader is lost, and all must test their morale.",
    losses.FLAG_LOST: "{side}: their flag is lost, and all must test their morale.",
    losses.HALF_STRENGTH: "{side}: down to half strength, and all must test their morale.",
    losses.FEAR: "{man} is charged by a fearsome enemy, and must test his morale.",
}
LOST = {
    WOUNDED: "is wounded, and out of the fight",
    KILLED: "is killed",
    FLED: "has fled the field",
    CAUGHT: "cannot get away, and is lost",
    MARCHED_OFF: "leaves the table",
}
MANNERS = {"goes for cover": "goes {} for cover", "falls in": "moves {} to fall in"}
WENT = {
    e.Went.ON: "advances",
    e.Went.UP: "moves toward his friends",
    e.Went.BACK: "falls back",
    e.Went.TO_COVER: "goes for cover",
    e.Went.INTO_RANK: "closes ranks",
}
REPORTED = {
    e.Reported.FELL: "is knocked down",
    e.Reported.STOOD_UP: "is on his feet again",
    e.Reported.ENGAGED: "is in hand-to-hand with {}",
    e.Reported.PARTED: "is out of hand-to-hand",
}
TOWARD = {"recoils": "from", "falls back": "from", "falls in": "beside", "charges": "at"}


def narrate(event: Event, battle: Battle) -> str:
    men = [man.name for man in battle.men]
    match event:
        case e.Initiative():
            dice = [f"{side} {die}" for side, die in zip(battle.sides(), event.dice, strict=True)]
            result = f"{event.first} to start" if event.first else "A tie"
            return f"Initiative: {', '.join(dice)}. {result}."
        case e.SidesTurn():
            strengths = [f"{len(squad.men)} {squad.name}" for squad in battle.squads]
            return f"Turn {event.turn}: {event.side}. On the table: {listed(strengths)}."
        case Reason(question="who acts" | "group dice"):  # Its figure is only the first of several.
            side = battle.squads[battle.men[event.figure].side].name
            return f"{side} ({event.player}): {event.reason}"
        case Reason():
            return f"{men[event.figure]} ({event.player}): {event.reason}"
        case e.Joins():
            man = battle.men[event.figure]
            return f"{man.name} joins {battle.sides()[man.side]}: {on_his_card(man.profile)}."
        case e.Activates():
            return " ".join([of_activation(event, battle), *event.notes])
        case Move():
            return of_move(event, battle)
        case e.Fight():
            return of_fight(event, men, battle.book)
        case e.Tally():
            return tally(battle)
        case End():
            won = f"Victory for {event.winner}" if event.winner else "A draw"
            return f"{won} after {counted(battle.turn, 'turn')} ({event.reason})."
    return of_a_man(event, battle, men)


def of_a_man(event: Event, battle: Battle, men: list[str]) -> str:
    match event:
        case e.NoRoom():
            return f"{men[event.figure]} has no room to recoil, and falls."
        case e.StandsUp():
            return f"{men[event.figure]} stands up."
        case e.Reloads():
            left = f"{counted(event.owed, 'more action')} to go" if event.owed else "he is loaded"
            return (
                f"{men[event.figure]} spends {counted(event.actions, 'action')} reloading: {left}."
            )
        case e.Orders():
            group = listed([men[each] for each in event.group])
            return f"{men[event.figure]} orders {ORDERS[event.order]} for {group}."
        case e.ComesToNothing() if event.what == "order":
            return f"Too few men are left to carry out {men[event.figure]}'s order."
        case e.ComesToNothing() if event.what == "regroup":
            return f"{men[event.figure]} cannot reach the others, and stays."
        case e.ComesToNothing():
            return "There is nobody to shoot at."
        case e.Lost():
            fate = "runs off the table" if event.rule in ("6.5", "10.3") else LOST[event.fate]
            return f"{men[event.figure]} {fate}."
        case e.Shaken():
            return SHOCKS[event.cause].format(man=men[event.figure], side=event.side)
        case e.MoraleTest():
            result = ["he stands", "he flees one move", "he flees two moves"][event.failures :][:1]
            rolled = quality_roll(battle, event.figure, event.dice, event.needs, event.bonuses)
            return f"{men[event.figure]} {rolled}: {result[0] if result else 'he breaks'}."
        case e.TakesOver():
            return f"{men[event.figure]} takes command."
        case e.Went():
            who = "The group" if event.men[1:] else men[event.figure]
            foes = listed([men[each] for each in event.foes])
            return f"{who} {f'reaches {foes}' if foes else WENT[event.manner]}."
    assert isinstance(event, e.Reported)
    foes = listed([men[each] for each in event.foes])
    return f"{men[event.figure]} {REPORTED[event.what].format(foes)}."


def needing(battle: Battle, figure: int, needs: int, bonuses: list[Modifier]) -> str:
    parts = [f"Q{battle.men[figure].profile.quality}"]
    parts += [f"{each.value:+} {each.reason}" for each in bonuses]
    return f"{needs}+" + (f" ({', '.join(parts)})" if bonuses else "")


def quality_roll(
    battle: Battle, figure: int, dice: list[int], needs: int, bonuses: list[Modifier]
) -> str:
    faces = " ".join(str(face) for face in dice)
    return f"rolls {faces}, needing {needing(battle, figure, needs, bonuses)}"


def of_activation(event: e.Activates, battle: Battle) -> str:
    who = "The group" if event.group else battle.men[event.figure].name
    actions = counted(event.actions, "action") if event.actions else "no action"
    actions += ", and a turnover" if event.turnover else ""
    if not event.dice:
        return f"{who} has {'his free move as a Scout' if event.order == SCOUTING else actions}."
    why = [ORDERS[str(event.order)]] if event.group else []
    why += [f"step {event.step}"] if event.step else []
    why += [f"d4: {event.d4}"] if event.d4 else ["last to act"] if event.last else []
    who += f" ({', '.join(why)})" if why else ""
    rolled = quality_roll(battle, event.figure, event.dice, event.needs, event.bonuses)
    return f"{who} {rolled}: {actions}."


def of_move(event: Move, battle: Battle) -> str:
    man = battle.men[event.figure]
    far = millimetres(event.distance)
    for stick in (man.profile.move, man.profile.broken_move):
        if stick is not None and within(abs(event.distance - stick.mm), 0.0):
            far = f"{stick.words} ({millimetres(stick.mm)})"
    verb = "rides" if event.manner == "moves" and man.profile.mounted else event.manner
    text = f"{man.name} {MANNERS.get(verb, verb + ' {}').format(far)}"
    if event.toward is not None:
        text += f" {TOWARD.get(event.manner, 'toward')} {battle.men[event.toward].name}"
    elif event.manner == "moves":
        text += f" to ({event.x:.0f}, {event.y:.0f})"
    text += "".join(f", slowed by {ground}" for ground in event.through)
    if event.stopped_by:
        aimed_at = event.toward is not None and battle.men[event.toward].name == event.stopped_by
        text += ", into contact" + ("" if aimed_at else f" with {event.stopped_by}")
    return f"{text}."


def of_fight(event: e.Fight, men: list[str], book: Rulebook) -> str:
    who, target = men[event.figure], men[event.target]
    if isinstance(event, e.Fires):
        volley = len(event.shooters) > 1
        aims = "aim and " if event.manner == "aimed" else ""
        away = "" if event.distance is None else f", {millimetres(event.distance)} off"
        if volley:
            text = f"{len(event.shooters)} men {aims}fire a volley at {target}{away}"
        else:
            text = f"{who} {aims.replace('aim', 'aims')}fires at {target}{away}"
    elif event.manner == FREE_HACK:
        text = f"{who} takes a free hack at {target}"
    else:
        text = f"{who} attacks {target}{' powerfully' if event.manner == POWERFUL else ''}"
    sums = [f"die {sum_of(each.dice, each.modifiers, each.total)}" for each in event.throws]
    return f"{text}: {sums[0]} against {sums[1]}. {result_of(event, men, book)}"


def result_of(event: e.Fight, men: list[str], book: Rulebook) -> str:
    loser = "" if event.loser is None else men[event.loser]
    if event.twist:
        return TWISTS[event.twist].format(loser=loser, trebled=outscored(book.times_to_kill))
    if event.result == NOTHING:
        return "A miss." if isinstance(event, e.Fires) else "A tie."
    if event.manner == FREE_HACK and event.result == RECOILS:
        return f"{loser} is only pushed on his way."
    if event.result in RESULTS:
        return f"{loser} {RESULTS[event.result]}."
    times = book.times_to_kill if event.result == KILLED else book.times_to_wound
    return f"{loser} is {outscored(times)}."


def tally(battle: Battle) -> str:
    lines = []
    for side, squad in enumerate(battle.squads):
        men = [man for man in battle.men if man.side == side]
        lines.append(f"{squad.name}: {len(squad.men)} of {len(men)} on the table.")
        for fate in FATES:
            if names := [man.name for man in men if man.fate == fate]:
                lines.append(f"  {fate.capitalize()}: {listed(names)}.")
    if battle.reason.startswith("turn limit"):
        scores = [f"{name} {battle.score(side)}" for side, name in enumerate(battle.sides())]
        lines.append(f"Enemy points removed: {', '.join(scores)}.")
    return "\n".join(lines)
