"""What the objectives want of a man (O2 to O4)."""

from typing import Final

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.elbow_room import friend_at
from lonehand.chainmail.measured.spots import Spot
from lonehand.core.compass import EIGHT_WINDS
from lonehand.core.geometry import NEVER, distance
from lonehand.core.objectives import NONE, Exit, Hold, Objective, Progress, Search
from lonehand.core.places import Area, Place
from lonehand.core.shapes import Point

HOLD: Final = "hold"
SEARCH: Final = "search"
CARRY: Final = "carry"
LEAVE: Final = "leave"
STOP: Final = "stop"

FOR_A_FRIEND_AHEAD: Final = 4.0
"""A site counts as this much further off for each friend who is nearer to it."""
FOR_URGENCY: Final = 1000.0
ALONG_AN_EDGE: Final = 2.0


class Errand:
    """He is to go to a `place`, or to STOP a `quarry` who is going there. `words` follow "to".

    It is `urgent` if the game may turn on it within two turns. Of several, he takes the least `far`.
    """

    def __init__(self, kind: str, place: Place, spot: Spot, words: str) -> None:
        self.kind = kind
        self.place = place
        self.words = words
        self.far = way_to(place, spot)
        self.urgent = False
        self.quarry: Spot | None = None


def way_to(place: Place, spot: Spot) -> float:
    return place.gap_from(spot.x, spot.y, spot.radius)


def is_at(place: Place, spot: Spot) -> bool:
    return place.is_reached_at(spot.x, spot.y, spot.radius)


def errand_of(arena: Arena, board: Board, spot: Spot) -> Errand | None:
    best: Errand | None = None
    least = NEVER
    for objective, progress in [] if arena.mission is None else arena.mission.standing():
        for errand in errands_for(board, spot, objective, progress):
            far = errand.far - FOR_URGENCY * float(errand.urgent)
            if far < least:
                best, least = errand, far
    return best


def errands_for(board: Board, spot: Spot, objective: Objective, progress: Progress) -> list[Errand]:
    goals = objective.goals(progress, spot.man.id, spot.side)
    if isinstance(objective, Hold):
        lost = progress.holder not in (NONE, spot.side)
        errand = Errand(HOLD, goals[0], spot, f"{'contest' if lost else 'hold'} {objective.name}")
        errand.urgent = lost and objective.turns - progress.count <= 2
        return [errand]
    if isinstance(objective, Exit):
        men = len([other for other in board.living if other.side == spot.side])
        if goals and men >= objective.figures - progress.count:
            return [Errand(LEAVE, goals[0], spot, f"leave by {objective.name}")]
        return bar_the_way(board, spot, objective)
    if isinstance(objective, Search) and progress.carrier != NONE:
        return about_the_find(board, spot, objective, board.spots[progress.carrier])
    verb = "pick up" if progress.found else "search"
    errands = [Errand(SEARCH, goal, spot, f"{verb} {goal.name}") for goal in goals]
    for each in errands:
        each.far += FOR_A_FRIEND_AHEAD * float(min(friends_ahead(board, spot, each.place), 3))
    return errands


def friends_ahead(board: Board, spot: Spot, place: Place) -> int:
    far = way_to(place, spot)
    return len([o for o in board.living if o.side == spot.side and way_to(place, o) < far])


def about_the_find(board: Board, spot: Spot, search: Search, carrier: Spot) -> list[Errand]:
    home = search.home(carrier.side)
    if carrier is spot:
        errand = Errand(CARRY, home, spot, f"carry {search.name} off {home.name}")
        errand.urgent = True
    elif carrier.side != spot.side and carrier.man.alive:
        errand = Errand(STOP, home, spot, f"get {search.name} back")
        errand.quarry, errand.urgent = carrier, True
    else:
        errand = Errand(STOP, home, spot, f"cover {carrier.man.name} and {search.name}")
        pursuers = board.nearest(carrier, NEVER, 1) if carrier.man.alive else []
        if not pursuers:
            return []
        errand.quarry = pursuers[0]
    return [errand]


def bar_the_way(board: Board, spot: Spot, objective: Exit) -> list[Errand]:
    """His man is one who is near the edge, and not too far from himself."""
    errand = Errand(STOP, objective.edge, spot, f"keep him from {objective.name}")
    least = NEVER
    for foe in board.living:
        if foe.side != spot.side and objective.side in (NONE, foe.side):
            left = way_to(objective.edge, foe)
            if left + spot.gap_to(foe) < least:
                errand.quarry, least = foe, left + spot.gap_to(foe)
                errand.urgent = left <= foe.man.troop.move
    return [] if errand.quarry is None else [errand]


def standing_room(board: Board, spot: Spot, place: Place) -> Point | None:
    """Where he can stand at it: the nearest free place, and well inside if there is one."""
    x, y = place.nearest_point(spot.x, spot.y, spot.radius)
    if isinstance(place, Area):
        for out in (place.radius * 0.5, place.radius * 0.9, place.radius + spot.radius * 0.9):
            found = nearest_free(
                board, spot, [(x + dx * out, y + dy * out) for dx, dy in EIGHT_WINDS]
            )
            if found is not None:
                return found
        return None
    for steps in range(int(max(board.table.width, board.table.depth) / ALONG_AN_EDGE)):
        out = ALONG_AN_EDGE * float(steps)
        points = [place.nearest_point(x + by, y + by, spot.radius) for by in (out, -out)]
        found = nearest_free(board, spot, points)
        if found is not None:
            return found
    return None


def nearest_free(board: Board, spot: Spot, points: list[Point]) -> Point | None:
    best: Point | None = None
    least = NEVER
    for x, y in points:
        far = distance(spot.x, spot.y, x, y)
        if far < least and has_room(board, spot, x, y):
            best, least = (x, y), far
    return best


def has_room(board: Board, spot: Spot, x: float, y: float) -> bool:
    table, mounted = board.table, spot.man.kit.bearing.horse is not None
    return (
        table.holds(x, y, spot.radius)
        and friend_at(board, spot, x, y) is None
        and table.obstacle_at(x, y, spot.radius, mounted) is None
    )
