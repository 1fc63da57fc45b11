"""What the objectives ask of a man, and how near he is to winning by them."""

from typing import Final

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.spots import Spot
from lonehand.core.geometry import NEVER
from lonehand.core.objectives import NONE, Hold, Progress, Search
from lonehand.core.places import Area, Place
from lonehand.core.routes import Route

PULL: Final = 60.0
"""A man who is a turn from winning counts for a quarter of this many ordinary men."""
HOLDING_IS_LIKE: Final = 0.4
"""A turn spent holding a place, as a share of one spent getting there."""
MOST_ERRANDS: Final = 2


class Errand:
    """He must get to `place`, and then needs some turns more. He `stays` in a place to be held."""

    def __init__(self, place: Place, after: float, words: str) -> None:
        self.place = place
        self.after = after
        self.words = words
        self.stays = False
        self.turns_held = 0

    def is_reached(self, spot: Spot) -> bool:
        return self.place.is_reached_at(spot.x, spot.y, spot.radius)

    def route(self, spot: Spot) -> Route | None:
        """To its middle; or if something stands there, to its rim or further along the edge."""
        place, ways, move = self.place, spot.ways, spot.man.troop.move
        for aside in (0.0, move / 2.0, -move / 2.0):
            near_x, near_y = ways.table.nearest_on(spot.x + aside, spot.y + aside, spot.radius)
            x, y = place.nearest_point(near_x, near_y, spot.radius)
            route = ways.quickest(spot.x, spot.y, x, y, 0.0 if aside == 0.0 else place.size())
            if route is not None:
                return route
        return None

    def turns(self, spot: Spot, measured: bool) -> float:
        """How far he is from winning by it: by the way round, or else as the crow flies."""
        if self.is_reached(spot):
            return self.after
        length = self.place.gap_from(spot.x, spot.y, spot.radius)
        if measured:
            route = self.route(spot)
            if route is None:
                return NEVER
            length = max(length, route.cost(route.length) - self.place.size())
        begun_again = self.turns_held * HOLDING_IS_LIKE
        return 0.5 + length / spot.man.troop.move + self.after + begun_again


def errands_of(arena: Arena, board: Board, spot: Spot) -> list[Errand]:
    """The few that would win soonest."""
    mission, me = arena.mission, spot.man.id
    errands: list[Errand] = []
    if mission is None:
        return errands
    for number, objective in enumerate(mission.objectives):
        progress = mission.progress[number]
        if isinstance(objective, Hold):
            errands += holding(arena, objective, progress, me)
        elif isinstance(objective, Search):
            errands += searching(board, objective, progress, spot)
        else:
            for edge in objective.goals(progress, me, me):
                errands.append(Errand(edge, 0.0, f"to leave by {edge.name}"))
    soonest = sorted([(errand.turns(spot, False), at) for at, errand in enumerate(errands)])
    return [errands[at] for _, at in soonest[:MOST_ERRANDS]]


def holding(arena: Arena, hold: Hold, progress: Progress, me: int) -> list[Errand]:
    """O2. At the turn limit it is enough to be the holder (O5)."""
    held = progress.count if progress.holder == me else 0
    left = min(hold.turns - held - 1, turns_left(arena))
    if left >= turns_to_stalemate(arena):
        return []
    errand = Errand(hold.area, left * HOLDING_IS_LIKE, f"to hold {hold.name}")
    errand.stays, errand.turns_held = True, held
    return [errand]


def searching(board: Board, search: Search, progress: Progress, spot: Spot) -> list[Errand]:
    """O3. If another man has the find, the errand is to catch him."""
    home, move = search.home(spot.man.id), spot.man.troop.move
    if progress.carrier == spot.man.id:
        return [Errand(home, 0.0, f"to carry {search.name} off {home.name}")]
    areas, verb, in_vain = search.places(progress), "pick up", 0.0
    if progress.carrier != NONE:
        carrier = board.spots[progress.carrier]
        name = f"{carrier.man.name}, who has {search.name}"
        areas = [Area(name, carrier.x, carrier.y, board.reach(spot, carrier))]
        verb, in_vain = "catch", 1.0
    elif not progress.found:
        verb = "search"
        for site in areas[1:]:
            in_vain += (1.0 + site.gap_from(areas[0].x, areas[0].y, spot.radius) / move) / 2.0
    errands: list[Errand] = []
    for area in areas:
        after = in_vain + 1.0 + home.gap_from(area.x, area.y, spot.radius) / move
        errands.append(Errand(area, after, f"to {verb} {area.name}"))
    return errands


def pull_of(errands: list[Errand], spot: Spot, measured: bool) -> float:
    """What his nearness to an objective adds to his claim on the game."""
    soonest = NEVER
    for errand in errands:
        soonest = min(soonest, errand.turns(spot, measured))
    return 0.0 if soonest == NEVER else pull_at(soonest)


def pull_at(turns: float) -> float:
    return PULL / ((1.0 + turns) * (1.0 + turns))


def turns_left(arena: Arena) -> int:
    """After this one. With no limit, more than can pass quietly."""
    limit = 0 if arena.mission is None else arena.mission.turn_limit
    return limit - arena.turn if limit else 1_000_000


def turns_to_stalemate(arena: Arena) -> int:
    return arena.last_threat + arena.book.stalemate_turns - arena.turn


def leader_at_limit(arena: Arena) -> int:
    """Who wins if nothing more happens (O5), or NONE."""
    if arena.mission is None or turns_left(arena) > turns_to_stalemate(arena):
        return NONE
    return arena.mission.at_the_limit(arena).winner
