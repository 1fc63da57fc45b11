"""Where everybody stands, and the book-keeping of a change of place."""

from lonehand.core.events import Move
from lonehand.core.geometry import NEVER, distance
from lonehand.core.referee import Referee
from lonehand.core.tolerance import within
from lonehand.shako.measured.landscape import Landscape, Patch, Spot
from lonehand.shako.measured.nooks import Nooks
from lonehand.shako.rolls import TIE
from lonehand.shako.soldiers import Soldier


class Board:
    """`spots` are by figure's id. A figure in play changes his place only by `put`."""

    def __init__(self, land: Landscape, nooks: Nooks, spots: list[Spot]) -> None:
        self.land = land
        self.nooks = nooks
        self.book = land.book
        self.table = land.table
        self.spots = spots
        self._enemies: list[list[Spot]] = []

    def new_turn(self) -> None:
        for spot in self.spots:
            spot.began_x, spot.began_y = spot.x, spot.y

    def recount(self) -> None:
        """Somebody has left the table, or come back."""
        self._enemies = []
        for spot in self.spots:
            spot.to_the_enemy = NEVER

    def spot(self, man: Soldier) -> Spot:
        return self.spots[man.id]

    def spot_at_first(self, man: Soldier) -> Spot:
        spot = self.spots[man.id]
        return Spot(man, spot.began_x, spot.began_y)

    def gap(self, man: Soldier, other: Soldier) -> float:
        return self.spots[man.id].gap_to(self.spots[other.id])

    def enemies(self, man: Soldier) -> list[Spot]:
        """The list is shared: do not change it."""
        while len(self._enemies) <= man.side:
            side = len(self._enemies)
            self._enemies.append([e for e in self.spots if e.man.in_play and e.man.side != side])
        return self._enemies[man.side]

    def nearest(self, spot: Spot, others: list[Spot]) -> Spot:
        """The first of the nearest, where a tie does not matter."""
        best, least = others[0], NEVER
        for other in others:
            gap = spot.gap_to(other)
            if gap < least:
                best, least = other, gap
        return best

    def gap_to_the_enemy(self, spot: Spot) -> float:
        if spot.to_the_enemy == NEVER:
            spot.to_the_enemy = spot.gap_to(self.nearest(spot, self.enemies(spot.man)))
        return spot.to_the_enemy

    def nearest_first(self, spot: Spot, others: list[Spot]) -> list[Spot]:
        """Those who are as near as each other go by the roster. Compiled, this beats `sorted`."""
        ranked: list[Spot] = []
        for other in others:
            gap, low, high = spot.gap_to(other), 0, len(ranked)
            while low < high:
                middle = (low + high) >> 1
                his = spot.gap_to(ranked[middle])
                if his < gap or (his == gap and ranked[middle].man.id < other.man.id):
                    low = middle + 1
                else:
                    high = middle
            ranked.insert(low, other)
        return ranked

    def closest(self, man: Soldier, others: list[Soldier], referee: Referee) -> Soldier:
        spot, least = self.spot(man), NEVER
        for other in others:
            least = min(least, spot.gap_to(self.spot(other)))
        tied = [other for other in others if within(spot.gap_to(self.spot(other)), least)]
        return one_of(tied, man, referee)

    def nearest_the_enemy(self, men: list[Soldier], referee: Referee) -> Soldier:
        least = NEVER
        for man in men:
            least = min(least, self.gap_to_the_enemy(self.spot(man)))
        tied = [man for man in men if within(self.gap_to_the_enemy(self.spot(man)), least)]
        return one_of(tied, men[0], referee)

    def touched_enemies(self, spot: Spot) -> list[Soldier]:
        return [other.man for other in self.enemies(spot.man) if within(spot.gap_to(other), 0.0)]

    def put(
        self,
        man: Soldier,
        x: float,
        y: float,
        manner: str,
        toward: Soldier | None,
        through: Patch | None,
        rule: str,
        referee: Referee,
    ) -> None:
        spot = self.spots[man.id]
        length = distance(spot.x, spot.y, x, y)
        spot.x, spot.y, spot.to_the_enemy = x, y, NEVER
        for enemy in self.enemies(man):
            enemy.to_the_enemy = NEVER
        before = man.foes
        man.touch(self.touched_enemies(spot))
        if referee.listening and length > 0.0:
            met = [foe.name for foe in man.foes if foe not in before]
            referee.tell(
                Move(
                    man.id, x, y, [(x, y)], length, manner, None if toward is None else toward.id,
                    [] if through is None else [through.name], " and ".join(met) or None, rule=rule,
                )
            )  # fmt: skip


def middle_of(spots: list[Spot]) -> tuple[float, float]:
    x = y = 0.0
    for spot in spots:
        x, y = x + spot.x, y + spot.y
    return x / len(spots), y / len(spots)


def one_of(tied: list[Soldier], about: Soldier, referee: Referee) -> Soldier:
    """Ties go to the dice (L13)."""
    return tied[referee.pick(TIE, about.id, len(tied))]
