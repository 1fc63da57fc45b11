"""The story of a side's moves: its men go in bodies, by where they were bound."""

from math import dist

from lonehand.chainmail.desk.chron_cast import MOST_NAMED, Cast
from lonehand.chainmail.desk.chron_field import A_STEP, end_of
from lonehand.chainmail.field import ADVANCE, CHARGE, FETCH, GATE
from lonehand.core.chronicle import Happening, grouped, in_twos, numeral, sentence

MOST_BODIES = 3
ERRANDS = {CHARGE: "charged", GATE: "made for the gate", FETCH: "went to fetch arms"}
CLIMBED, CAME_DOWN = "climbed up", "came down"
ADVANCED, FELL_BACK, MOVED = "advanced", "fell back", "moved"
PRESSED_ON = "pressed on"
LEADS = ("{side} moved first: ", "{side} had the first move: ")
FOLLOWS = ("for {side}, ", "on the side of {side}, ")
STOOD = ("{side} stood fast", "{side} held their ground", "{side} did not stir")

Going = tuple[str, str]
"""A verb, and words for where to."""


def march(side: int, run: list[Happening], first: bool, cast: Cast) -> list[str]:
    """`run` has the moves of this side. It is `first` if the dice put it before the others."""
    moves, pen = grouped(run, lambda each: each["figure"]), cast.pen
    if not moves:
        return [pen.say(STOOD, side=cast.side(side))]
    bodies: dict[Going, list[int]] = {}
    for man, own in moves.items():
        bodies.setdefault(going(own, cast), []).append(man)
    deeds = [key for key in bodies if key[0] in (*ERRANDS.values(), CLIMBED, CAME_DOWN)]
    marches = [key for key in bodies if key[1] and key not in deeds]
    marches.sort(key=lambda key: -len(bodies[key]))
    told = deeds + marches[: max(MOST_BODIES - len(deeds), 1)]
    clauses = [f"{cast.body(bodies[key])} {''.join(key)}" for key in told]
    if rest := [key for key in bodies if key not in told]:
        men, verbs = [man for key in rest for man in bodies[key]], {verb for verb, _ in rest}
        who = f"{numeral(len(men))} others" if told and men[MOST_NAMED:] else cast.body(men)
        how = "shifted their ground" if verbs - {rest[0][0]} else rest[0][0]
        clauses.append(f"{who} {how if rest[1:] else ''.join(rest[0])}")
    pairs = [", while ".join(pair) for pair in in_twos(clauses)]
    lead = pen.phrase(LEADS if first else FOLLOWS, side=cast.side(side))
    return [sentence(lead + pairs[0]), *map(sentence, pairs[1:])]


def going(moves: list[Happening], cast: Cast) -> Going:
    """On a real table no place or distance is known."""
    first = moves[0]
    if first["manner"] in ERRANDS:
        return ERRANDS[first["manner"]], ""
    if first.kind == "goes":
        return ADVANCED if first["manner"] == ADVANCE else MOVED, ""
    ground, start, end = cast.pen.ground, first.places[first["figure"]], end_of(moves)
    to = ground.to([(start, end)])
    if ground.is_raised(start) != ground.is_raised(end):
        return CLIMBED if ground.is_raised(end) else CAME_DOWN, to.replace(" along ", " onto ")
    slight = sum(each["distance"] for each in moves) < A_STEP
    return bearing_on_the_enemy(moves, cast), " a little" if slight else to


def bearing_on_the_enemy(moves: list[Happening], cast: Cast) -> str:
    """By the nearest of them as he set out. To leave them for an objective is no retreat."""
    man, places = moves[0]["figure"], moves[0].places
    start, end = places[man], end_of(moves)
    foes = [at for other, at in places.items() if cast.men[other].side != cast.men[man].side]
    foe = min(foes, key=lambda at: dist(at, start), default=start)
    gained, half = dist(start, foe) - dist(end, foe), dist(start, end) / 2
    if moves[0]["manner"] == ADVANCE or gained > half:
        return ADVANCED
    mission = cast.chapter.before.mission
    for goal in mission.goals(man, cast.men[man].side) if mission else []:
        if goal.distance_from(*start, 0) - goal.distance_from(*end, 0) > half:
            return PRESSED_ON
    return FELL_BACK if gained < -half else MOVED
