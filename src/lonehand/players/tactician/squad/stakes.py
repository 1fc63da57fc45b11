"""What the mission asks of a side: where each man should go, and whom it matters to stop."""

from typing import Final

from lonehand.core.geometry import NEVER
from lonehand.core.objectives import NONE, Exit, Hold, Progress, Search
from lonehand.core.places import Area, Place
from lonehand.players.tactician.squad.weights import Weights
from lonehand.shako.battle import Battle
from lonehand.shako.measured.board import Board
from lonehand.shako.measured.landscape import Spot

MISSION: Final = 6.0
"""What it is worth, in men, to have all but won by an objective."""
ALL_BUT_LOST: Final = 0.6
"""From this share of the turn limit on, a side that would lose at it has to hurry."""
LONGEST_LULL: Final = 20
"""The turns with nobody lost that he puts up with. Near a turn limit they fall to the shortest."""
SHORTEST_LULL: Final = 2

# The kinds of errand.
REACHING: Final = "reach"
HOLDING: Final = "hold"
CHASING: Final = "chase"


class Errand:
    """A place to make for. `pull` is for each move nearer, and `prize` for ending the turn there.

    The prize is only for a man who is free, unless it is enough to `contest` the place.
    In a chase, `quarry` is the man's id.
    """

    def __init__(self, place: Place, purpose: str, pull: float, prize: float) -> None:
        self.place = place
        self.purpose = purpose
        self.pull = pull
        self.prize = prize
        self.contest = False
        self.kind = REACHING
        self.quarry = NONE


def is_at(place: Place, spot: Spot) -> bool:
    return place.is_reached_at(spot.x, spot.y, spot.radius)


def away(place: Place, spot: Spot) -> float:
    return place.distance_from(spot.x, spot.y, spot.radius)


class Stakes:
    """`haste` is 1 when time is no object, and grows while the side is getting nowhere.

    If that goes on, any fight gains some `rashness`, so that at last a losing first blow is struck.
    """

    def __init__(self, battle: Battle, board: Board, side: int, weights: Weights) -> None:
        self.battle = battle
        self.board = board
        self.side = side
        self.weights = weights
        self.span = max(board.table.width, board.table.depth)
        mission = battle.mission
        self.objectives = [] if mission is None else mission.standing()
        self.waits = mission is not None and mission.turn_limit > 0 and mission.defender == side
        quiet = (battle.turn - battle.last_loss) / weights.patience
        self.haste = 1.0 if self.waits else 1.0 + quiet * quiet / (1.0 + quiet)
        if mission is not None and mission.turn_limit > 0 and mission.defender not in (NONE, side):
            late = battle.turn / (ALL_BUT_LOST * mission.turn_limit)
            self.haste += 2.0 * late * late
        longest = LONGEST_LULL
        if mission is not None and mission.turn_limit > 0:
            longest = min(longest, (mission.turn_limit - battle.turn) // 2 + SHORTEST_LULL)
        overdue = 0 if self.waits else max(battle.turn - battle.last_loss - longest, 0)
        self.rashness = weights.rashness * overdue

    def _nearness(self, place: Place, spot: Spot) -> float:
        """From 0 at the table's far side to 1 at the place."""
        return max(1.0 - away(place, spot) / self.span, 0.0)

    def bounty(self, spot: Spot) -> float:
        """What a man of any side is worth for his part in the mission."""
        bounty = 0.0
        for objective, progress in self.objectives:
            if isinstance(objective, Search) and progress.carrier == spot.man.id:
                near = self._nearness(objective.home(spot.man.side), spot)
                bounty += 0.5 * MISSION * near * near
            elif isinstance(objective, Exit) and objective.side in (NONE, spot.man.side):
                near = self._nearness(objective.edge, spot)
                bounty += 0.5 * MISSION * near * near / objective.figures
            elif isinstance(objective, Hold) and is_at(objective.area, spot):
                held = progress.count / objective.turns if progress.holder == spot.man.side else 0.0
                bounty += 0.1 + 0.5 * held
        return bounty

    def lead(self) -> float:
        """How far the objectives stand in the side's favour, beyond the bounties."""
        lead = 0.0
        for objective, progress in self.objectives:
            if isinstance(objective, Hold) and progress.holder != NONE:
                held = progress.count / objective.turns
                lead += self._signed(progress.holder, MISSION * held * (0.5 + 0.5 * held))
            elif isinstance(objective, Search) and progress.carrier != NONE:
                carrier = self.battle.men[progress.carrier]
                lead += self._signed(carrier.side, 0.2 * MISSION) if carrier.in_play else 0.0
            elif isinstance(objective, Exit) and objective.side != NONE:
                lead += self._signed(objective.side, MISSION * progress.count / objective.figures)
                lead += self._signed(objective.side, 1.5 * progress.count)  # They are not lost.
        return lead

    def _signed(self, side: int, worth: float) -> float:
        return worth if side == self.side else -worth

    def errand(self, spot: Spot) -> Errand | None:
        """The most pressing for this man."""
        best: Errand | None = None
        for objective, progress in self.objectives:
            errand: Errand | None = None
            if isinstance(objective, Hold):
                errand = self._hold(objective, progress, spot)
            elif isinstance(objective, Search):
                errand = self._search(objective, progress, spot)
            elif isinstance(objective, Exit):
                errand = self._exit(objective, progress, spot)
            if errand is not None and (best is None or self._outweighs(errand, best, spot)):
                best = errand
        return best

    def _outweighs(self, errand: Errand, other: Errand, spot: Spot) -> bool:
        nearness, others = self._nearness(errand.place, spot), self._nearness(other.place, spot)
        return errand.pull * nearness > other.pull * others

    def _others(self, spot: Spot) -> list[Spot]:
        men = self.battle.squads[self.side].men
        return [self.board.spot(man) for man in men if man is not spot.man]

    def _is_first_for(self, place: Place, spot: Spot) -> bool:
        """Is he the nearest of those who are free to go? A Leader goes only if nobody else can."""
        own = NEVER if spot.man.leads else away(place, spot)
        return not any(
            other.man.is_free() and not other.man.leads and away(place, other) < own
            for other in self._others(spot)
        )

    def _hold(self, hold: Hold, progress: Progress, spot: Spot) -> Errand:
        weights, area = self.weights, hold.area
        held = min((progress.count + 1) / hold.turns, 1.0)
        theirs = progress.holder not in (NONE, self.side)
        there = len([other for other in self._others(spot) if is_at(area, other)])
        pull = weights.errand * (0.4 + (3.0 * held * held if theirs and not there else 0.0))
        if not there and self._is_first_for(area, spot):
            pull += 0.6 * weights.errand
        prize = weights.prize + 0.7 * MISSION * held * held
        prize *= 1.0 if there == 0 else 0.15 if there == 1 else 0.0
        errand = Errand(area, f"to {'contest' if theirs else 'hold'} {area.name}", pull, prize)
        errand.kind, errand.contest = HOLDING, theirs
        return errand

    def _search(self, search: Search, progress: Progress, spot: Spot) -> Errand | None:
        weights = self.weights
        if progress.carrier == spot.man.id:
            purpose = f"to get {search.name} safely home"
            return Errand(search.home(self.side), purpose, 5.0 * weights.errand, MISSION)
        if progress.carrier != NONE:
            carrier = self.board.spots[progress.carrier]
            if carrier.man.side == self.side and carrier.man.in_play:
                return None
            purpose = f"to stop {carrier.man.name}" if carrier.man.in_play else f"for {search.name}"
            return self._chase(carrier, search.home(carrier.man.side), purpose, 2.0)
        sites = search.places(progress)
        if not sites:
            return None
        own = [site for site in sites if self._is_first_for(site, spot)]
        site = nearest_place(own or sites, spot)
        purpose = f"to pick up {site.name}" if progress.found else f"to search {site.name}"
        if not own:
            return Errand(site, f"to back up the search of {site.name}", 0.4 * weights.errand, 0.0)
        likely = 1.0 + 3.0 / len(sites)
        return Errand(site, purpose, likely * weights.errand, likely * weights.prize)

    def _exit(self, way_out: Exit, progress: Progress, spot: Spot) -> Errand | None:
        weights, edge = self.weights, way_out.edge
        if way_out.side in (NONE, self.side):
            last = progress.count + 1 >= way_out.figures
            prize = MISSION if last else 0.0 if spot.man.leads else 2.0 * weights.prize
            return Errand(edge, f"to leave by {edge.name}", 1.5 * weights.errand, prize)
        runners = [self.board.spot(man) for man in self.battle.squads[way_out.side].men]
        past = [each for each in runners if away(edge, each) < away(edge, spot)]
        if not past:
            return None
        runner = self.board.nearest(spot, past)
        return self._chase(runner, edge, f"to stop {runner.man.name}", 0.7)

    def _chase(self, runner: Spot, home: Place, purpose: str, urgency: float) -> Errand:
        """To where he will soon be."""
        x, y = home.nearest_point(runner.x, runner.y, runner.radius)
        share = min(0.5 * runner.man.profile.move.mm / max(away(home, runner), 1.0), 1.0)
        x, y = runner.x + (x - runner.x) * share, runner.y + (y - runner.y) * share
        if not runner.man.is_free() or self.board.table.obstacle_at(x, y, runner.radius):
            x, y = runner.x, runner.y
        place = Area(runner.man.name, x, y, runner.radius)
        pull = urgency * self.weights.errand
        errand = Errand(place, purpose, pull, 0.0 if runner.man.in_play else self.weights.prize)
        errand.kind, errand.quarry = CHASING, runner.man.id
        return errand


def nearest_place(areas: list[Area], spot: Spot) -> Area:
    best = areas[0]
    for area in areas:
        if away(area, spot) < away(best, spot):
            best = area
    return best
