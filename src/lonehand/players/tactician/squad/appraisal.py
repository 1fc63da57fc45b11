"""The table as the tactician sizes it up: what each man is worth, and what each attack would gain."""

from typing import Final

from lonehand.core.geometry import NEVER
from lonehand.core.tolerance import within
from lonehand.players.tactician.squad.chances import Clash, Harm, Odds, Zeal, pair_of
from lonehand.players.tactician.squad.lore import lore_of
from lonehand.players.tactician.squad.stakes import Stakes
from lonehand.players.tactician.squad.weights import Weights
from lonehand.shako.battle import Battle
from lonehand.shako.command import can_command, command_range
from lonehand.shako.field import UNASKED, Shot
from lonehand.shako.measured.field import MeasuredField
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.profiles import Profile
from lonehand.shako.soldiers import Soldier

LARGEST_FOLLOWING: Final = 14
"""A Leader is worth no more for having more men than this."""


class Token:
    """A man in play. `volley` counts those who could fire with him, himself among them."""

    def __init__(self, spot: Spot, kind: int, worth: float, zeal: Zeal) -> None:
        self.man = spot.man
        self.spot = spot
        self.kind = kind
        self.worth = worth
        self.zeal = zeal
        self.stick = spot.man.profile.move.mm
        self.volley = 1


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
        for leader, _ in self.leaders:
            if leader.man.side != side:
                self._find_volleys(leader.man.side)

    def token(self, man: Soldier) -> Token:
        token = self._tokens[man.id]
        assert token is not None
        return token

    def _size_up(self, spot: Spot) -> Token:
        man, weights = spot.man, self.weights
        following = min(len(self.battle.squads[man.side].men) - 1, LARGEST_FOLLOWING)
        worth = fighting_worth(man.profile) + self.stakes.bounty(spot)
        worth += weights.leader * following if man.leads else 0.0
        worth += weights.flag * following if man.profile.flag_bearer else 0.0
        needs = man.profile.to_activate(within(self.out_of_command(spot), 0.0)).score
        return Token(spot, self.chances.kind(man.profile), worth, self.chances.zeal(man, needs))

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
        """What it is likely to cost his side."""
        weights = self.weights
        return token.worth * (harm.out + weights.fall * harm.falls) + weights.shock * harm.killed

    def shot(self, shooter: Token, target: Token, shot: Shot, aimed: bool, men: int = 1) -> Odds:
        return self.chances.shot(pair_of(shooter.kind, target.kind), shot, aimed, men)

    def blow(self, attacker: Token, defender: Token, clash: Clash, manner: str) -> Odds:
        return self.chances.blow(pair_of(attacker.kind, defender.kind), clash, manner)

    def gain(self, odds: Odds, attacker: Token, defender: Token) -> float:
        return self.cost(odds.dealt, defender) - self.cost(odds.taken, attacker)
