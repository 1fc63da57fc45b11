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
    """`spots` and `began`, the places at the start of the turn, are by figure's id."""

    def __init__(self, land: Landscape, nooks: Nooks, spots: list[Spot]) -> None:
        self.land = land
        self.nooks = nooks
        self.book = land.book
        self.table = land.table
        self.spots = spots
        self.began: list[tuple[float, float]] = []
        self.new_turn()

    def new_turn(self) -> None:
        self.began = [(spot.x, spot.y) for spot in self.spots]

    def spot(self, man: Soldier) -> Spot:
        return self.spots[man.id]

    def spot_at_first(self, man: Soldier) -> Spot:
        x, y = self.began[man.id]
        return Spot(man, x, y)

    def gap(self, man: Soldier, other: Soldier) -> float:
        return self.spots[man.id].gap_to(self.spots[other.id])

    def enemies(self, man: Soldier) -> list[Spot]:
        return [spot for spot in self.spots if spot.man.in_play and spot.man.side != man.side]

    def nearest(self, spot: Spot, others: list[Spot]) -> Spot:
        """The first of the nearest, where a tie does not matter."""
        best, least = others[0], NEVER
        for other in others:
            gap = spot.gap_to(other)
            if gap < least:
                best, least = other, gap
        return best

    def gap_to_the_enemy(self, spot: Spot) -> float:
        return spot.gap_to(self.nearest(spot, self.enemies(spot.man)))

    def nearest_first(self, spot: Spot, others: list[Spot]) -> list[Spot]:
        gaps = sorted([(spot.gap_to(other), other.man.id) for other in others])
        return [self.spots[id] for _, id in gaps]

    def closest(self, man: Soldier, others: list[Soldier], referee: Referee) -> Soldier:
        return least(man, others, [self.gap(man, other) for other in others], referee)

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
        spot.x, spot.y = x, y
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


def least(about: Soldier, men: list[Soldier], gaps: list[float], referee: Referee) -> Soldier:
    """The man with the least gap. Ties go to the dice (L13)."""
    smallest = NEVER
    for gap in gaps:
        smallest = min(smallest, gap)
    tied = [man for number, man in enumerate(men) if within(gaps[number], smallest)]
    return tied[referee.pick(TIE, about.id, len(tied))]
