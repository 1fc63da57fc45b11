"""His chance of the game, judged by eye from a place where he might stand.

Each man has a claim on the game. A rival's is the odds on that man in a melee with him, and
nearness to an objective adds to anybody's. His share of all the claims is then cut by each melee
and shot that the place lays him open to.
"""

from typing import Final

from lonehand.chainmail import prospects
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import BOW
from lonehand.chainmail.field import LEFT, REAR
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.fire import exposure
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.men import Man
from lonehand.chainmail.odds import drawn
from lonehand.chainmail.tactics import next_charge
from lonehand.core.geometry import NEVER
from lonehand.core.tolerance import within
from lonehand.players.tactician.arena.errands import (
    errands_of,
    leader_at_limit,
    pull_at,
    pull_of,
    turns_left,
)

MOST_THREATS: Final = 6
LONGEST_ODDS: Final = 0.03
OUT_OF_HARMS_WAY: Final = 1.7
"""His own claim where nothing threatens him, for his rivals have their next fights still to come."""
FADES_OVER: Final = 2.0
"""So many moves beyond his charge, a man is no threat."""
VOLLEYS: Final = 2.0
"""The shots that he expects from an archer who has picked him out."""
VOLLEYS_IN_MELEE: Final = 1.5
"""4.11: nobody shoots into a melee, but it is soon over."""
DRAWN_BY_A_SHOT: Final = 2
"""10.7: the mean of the d3."""


def lure_at(gap: float) -> float:
    """Men go for those who are near them, and far more so than in proportion."""
    near = 1.0 / (max(gap, 0.0) + 1.0)
    return near * near * near * near


class Threat:
    """A man nearby, the odds against him, and how strongly other men lure him away.

    `stopped` is the chance of bringing him down with an arrow as he comes.
    """

    def __init__(self, arena: Arena, board: Board, man: Man, spot: Spot) -> None:
        foe, odds = spot.man, arena.odds
        self.spot = spot
        self.reach = next_charge(foe) + arena.book.melee_range
        self.shoots = foe.kit.missile is not None and foe.is_free()
        self.is_drawn = foe.drawn_to == man.id
        self.lured = self.lured_in_reach = 0.0
        for other in board.nearest(spot, NEVER, MOST_THREATS):
            gap = spot.gap_to(other)
            if other.man is not man and not (foe.foes and within(gap, arena.book.melee_range)):
                lure = lure_at(gap) * (0.5 if other.man.foes else 1.0)
                self.lured += lure
                self.lured_in_reach += lure if gap <= self.reach else 0.0
        self.front = self.left = self.rear = 1.0
        if foe.kit.armed:
            self.front = prospects.defending(odds, man, foe, charge=True)
            self.left = 1.0 - odds.attack(foe.kit, drawn(man.kit), LEFT, charge=True)
            self.rear = 1.0 - odds.attack(foe.kit, drawn(man.kit), REAR, charge=True)
        self.attacking = prospects.by_the_books(odds, man, foe) if man.kit.armed else 0.0
        missile = man.kit.missile
        has_bow = missile is not None and missile.rate == BOW
        self.stopped = exposure(board, spot, [man]) if has_bow else 0.0

    def defending(self, spot: Spot) -> float:
        quarter = spot.quarter_toward(self.spot.x, self.spot.y)
        return self.rear if quarter == REAR else self.left if quarter == LEFT else self.front

    def heed(self, gap: float, lured: float) -> float:
        """The chance that he picks on a man so far off. If he is in a melee he must win it first."""
        lure = lure_at(gap)
        picks = 1.0 if self.is_drawn else lure / (lure + lured)
        return picks / 2.0 if self.spot.man.foes else picks


class Outlook:
    """`peril` is the chance of a melee at the place that was last judged."""

    def __init__(self, arena: Arena, board: Board, man: Man) -> None:
        self.arena = arena
        self.board = board
        self.man = man
        self.spot = board.spots[man.id]
        self.errands = errands_of(arena, board, self.spot)
        self.leader = leader_at_limit(arena)
        self.peril = 0.0
        near = board.nearest(self.spot, NEVER, MOST_THREATS)
        self.threats = [Threat(arena, board, man, other) for other in near]
        self._rivals = 0.0
        for other in board.living:
            if other.man is not man:
                self._rivals += self.claim_of(other.man)

    def claim_of(self, foe: Man) -> float:
        arena, claim = self.arena, 1.0
        if self.man.can_fight(foe):
            chance = arena.odds.either_way(drawn(self.man.kit), drawn(foe.kit))
            chance = min(max(chance, LONGEST_ODDS), 1.0 - LONGEST_ODDS)
            claim = (1.0 - chance) / chance
        if arena.mission is not None:
            spot = self.board.spots[foe.id]
            claim += pull_of(errands_of(arena, self.board, spot), spot, False) + self._lead_of(foe)
        return claim

    def _lead_of(self, man: Man) -> float:
        leads = self.leader == man.id
        return pull_at(turns_left(self.arena)) if leads else 0.0

    def share(self, spot: Spot, fallen: Man | None) -> float:
        """If he gets there unharmed, and that man has fallen."""
        own = 1.0 if self._is_last(fallen) else OUT_OF_HARMS_WAY
        own += pull_of(self.errands, spot, True) + self._lead_of(self.man)
        rivals = self._rivals - (0.0 if fallen is None else self.claim_of(fallen))
        return own / (own + max(rivals, 0.0))

    def _is_last(self, fallen: Man | None) -> bool:
        return self.arena.standing - int(fallen is not None) == 2

    def worth(self, spot: Spot, fallen: Man | None = None, shoots: bool = False) -> float:
        share = self.share(spot, fallen)
        volleys = VOLLEYS if shoots or fallen is None else VOLLEYS_IN_MELEE
        return share * self.safety(spot, fallen, shoots, share) * self.unshot(spot, fallen, volleys)

    def safety(self, spot: Spot, fallen: Man | None, shoots: bool, share: float) -> float:
        """A melee won gains him little until it is the last, for others could have fought it."""
        prize = 1.0 / share if self._is_last(fallen) else 1.0
        drawn_on = DRAWN_BY_A_SHOT if shoots and self.arena.book.shooter_draws_charge else 0
        own_reach = self.man.troop.charge + self.arena.book.melee_range
        safety = spared = 1.0
        for threat in self.threats:
            foe = threat.spot.man
            if foe is fallen or not self.man.can_fight(foe):
                continue
            gap, chance = spot.gap_to(threat.spot), threat.defending(spot)
            lured = threat.lured_in_reach if gap <= threat.reach else threat.lured
            likely = threat.heed(gap, 0.0 if drawn_on > 0 else lured)
            drawn_on -= 1
            if threat.reach < gap <= own_reach:
                chance = threat.attacking
            elif gap > threat.reach:
                likely *= max(1.0 - (gap - threat.reach) / (FADES_OVER * foe.troop.move), 0.0)
                chance = (3.0 * threat.front + chance + 4.0 * threat.attacking) / 8.0
            elif foe.has_moved and gap <= own_reach:  # The dice for first move will settle it.
                chance = (chance + threat.attacking) / 2.0
            if shoots:  # 10.7: those whom he draws come only at their next move.
                chance = threat.stopped + (1.0 - threat.stopped) * threat.front
            safety *= 1.0 - likely + likely * chance * prize
            spared *= 1.0 - likely
        self.peril = 1.0 - spared
        return safety

    def unshot(self, spot: Spot, fallen: Man | None, volleys: float) -> float:
        spared = 1.0
        for threat in self.threats:
            if threat.shoots and threat.spot.man is not fallen:
                aims = threat.heed(spot.gap_to(threat.spot), threat.lured)
                spared /= 1.0 + volleys * aims * exposure(self.board, spot, [threat.spot.man])
        return spared
