"""The table as the tactician sizes it up: what each man is worth, and what each attack would gain."""

from typing import Final

from mypy_extensions import i64

from lonehand.core.geometry import NEVER
from lonehand.core.tolerance import within
from lonehand.players.tactician.squad.chances import Harm, Kind, Odds, Zeal
from lonehand.players.tactician.squad.lore import lore_of
from lonehand.players.tactician.squad.stakes import Stakes
from lonehand.players.tactician.squad.weights import Weights
from lonehand.shako.battle import Battle
from lonehand.shako.command import can_command, command_range
from lonehand.shako.field import UNASKED
from lonehand.shako.losses import is_down_to_half
from lonehand.shako.measured.field import MeasuredField
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.profiles import Profile
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.soldiers import Soldier

LARGEST_FOLLOWING: Final = 14
"""A Leader is worth no more for having more men than this."""


class Token:
    """A man in play. `volley` counts those who could fire with him, himself among them.

    `flight` is what a morale test of his is likely to cost, and `shock` those that his death brings.
    His `worth` is his `own_worth` and the tests that any loss of him brings.
    """

    def __init__(self, book: Rulebook, spot: Spot, kind: Kind, worth: float, zeal: Zeal) -> None:
        self.man = spot.man
        self.spot = spot
        self.kind = kind
        self.worth = worth
        self.own_worth = worth
        self.zeal = zeal
        self.flight = 0.0
        self.shock = 0.0
        self.stick = spot.man.profile.move.mm
        self.volley: i64 = 1
        self.to_get_up: i64 = book.stand_cost if spot.man.fallen else 0
        firearm = spot.man.profile.firearm
        self.charge = self.stick * (book.most_activation_dice - 1)
        self.horizon = self.charge
        """Beyond this gap he can harm nobody in one turn, or hardly."""
        if firearm is not None:
            self.horizon = max(self.charge, firearm.range + self.stick)

    def cost(self, harm: Harm, weights: Weights) -> float:
        """What this harm to him is likely to cost his side."""
        return self.worth * (harm.out + weights.fall * harm.falls) + self.shock * harm.killed


def fighting_worth(profile: Profile) -> float:
    worth = 0.4 + 0.2 * profile.combat + 0.12 * (4 - profile.quality)
    worth += 0.2 * int(profile.firearm is not None) + 0.2 * int(profile.mounted)
    return max(worth + 0.2 * int(profile.leader or profile.nco), 0.3)


class Appraisal:
    """For one `side`. It holds until somebody moves, falls or fires."""

    def __init__(self, battle: Battle, side: int, weights: Weights) -> None:
        field = battle.field
        assert isinstance(field, MeasuredField)
        self.battle = battle
        self.book = battle.book
        self.field = field
        self.board = field.board
        self.side = side
        self.weights = weights
        self.lore = lore_of(field.board.land)
        self.chances = self.lore.chances
        self.stakes = Stakes(battle, field.board, side, weights)
        self.leaders: list[tuple[Spot, float]] = []
        """Those of any side who can command, and how far."""
        for man in battle.men:
            if can_command(man):
                self.leaders.append((self.board.spot(man), command_range(battle, man, UNASKED).mm))
        self.friends: list[Token] = []
        self.enemies: list[Token] = []
        self._tokens: list[Token | None] = [None] * len(battle.men)
        for spot in self.board.spots:
            if spot.man.in_play:
                token = self._tokens[spot.man.id] = self._size_up(spot)
                (self.friends if spot.man.side == side else self.enemies).append(token)
        for each in range(len(battle.squads)):
            self._weigh_morale(each)
        for leader, _ in self.leaders:
            if leader.man.side != side:
                self._find_volleys(leader.man.side)

    def token(self, man: Soldier) -> Token:
        token = self._tokens[man.id]
        assert token is not None
        return token

    def _size_up(self, spot: Spot) -> Token:
        man = spot.man
        needs = man.profile.to_activate(within(self.out_of_command(spot), 0.0)).score
        worth, zeal = fighting_worth(man.profile), self.chances.zeal(man, needs)
        token = Token(self.book, spot, self.chances.kind(man), worth, zeal)
        moves_to_the_edge = min(
            1 + int(self.to_the_edge(spot) / token.stick), self.book.morale_dice
        )
        token.flight = worth * zeal.nerve[moves_to_the_edge] + self.weights.disorder * zeal.nerve[1]
        token.worth = token.own_worth = worth + self.stakes.bounty(spot)
        return token

    def to_the_edge(self, spot: Spot) -> float:
        table = self.board.table
        return max(min(min(spot.x, table.width - spot.x), min(spot.y, table.depth - spot.y)), 0.0)

    def _weigh_morale(self, side: int) -> None:
        """10.1: who would test if each man were lost."""
        squad = self.battle.squads[side]
        weights, tokens = self.weights, [self.token(man) for man in squad.men]
        everybody, has_an_nco = 0.0, False
        for token in tokens:
            everybody += token.flight
            has_an_nco = has_an_nco or (token.man.profile.nco and not token.man.leads)
        wavers = not squad.halved and is_down_to_half(self.battle, side, 1)
        following = min(len(tokens) - 1, LARGEST_FOLLOWING) * (0.5 if has_an_nco else 1.0)
        near = self.book.seeing_a_friend_killed.mm
        for token in tokens:
            man = token.man
            tests = int(man.leads) + int(man.profile.flag_bearer) + int(wavers)
            token.own_worth += weights.leader * following if man.leads else 0.0
            token.worth = token.own_worth + weights.rout * tests * (everybody - token.flight)
            for other in tokens:
                if other is not token and token.spot.gap_to(other.spot) < near:
                    token.shock += (
                        0.0 if other.man.profile.fearless else weights.shock * other.flight
                    )

    def _find_volleys(self, side: int) -> None:
        ready = [man for man in self.battle.squads[side].men if man.can_fire() and not man.leads]
        for group in self.field.touching(ready, UNASKED):
            for man in group:
                self.token(man).volley = min(len(group), self.book.most_in_a_group)

    def out_of_command(self, spot: Spot) -> float:
        """By how far, sight aside. NEVER if he has no Leader."""
        least = NEVER
        for leader, reach in self.leaders:
            if leader.man.side == spot.man.side and leader.man is not spot.man:
                least = min(least, spot.gap_to(leader) - reach)
        return least

    def command_of(self, leader: Token) -> float:
        return command_range(self.battle, leader.man, UNASKED).mm

    def is_still_to_move(self, token: Token) -> bool:
        """Has he actions waiting, as one of a group?"""
        return any(act.man is token.man for act in self.battle.acting)

    def cost(self, harm: Harm, token: Token) -> float:
        return token.cost(harm, self.weights)

    def gain(self, odds: Odds, attacker: Token, defender: Token) -> float:
        return self.cost(odds.dealt, defender) - self.cost(odds.taken, attacker)
