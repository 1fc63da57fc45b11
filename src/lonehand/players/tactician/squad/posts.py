"""What it is worth to a man to end his activation in one place rather than another."""

from typing import Final

from lonehand.core.geometry import NEVER
from lonehand.core.tolerance import within
from lonehand.players.tactician.squad.appraisal import Appraisal, Token
from lonehand.players.tactician.squad.chances import COVERS
from lonehand.players.tactician.squad.stakes import Errand, is_at
from lonehand.players.tactician.squad.threats import (
    charge_threat,
    fire_threat,
    on_their_feet,
)
from lonehand.shako.measured.landscape import Spot

LEAST_PICKED: Final = 0.12
"""The chance that an enemy picks him out, however many others are nearer."""
STILL_EMPTY: Final = 0.4
"""What is left of a shot to come, for each action of reloading that must come first."""


class Post:
    """A place. Its `danger` counts against it, and its other figures for it."""

    def __init__(self, spot: Spot) -> None:
        self.spot = spot
        self.foes: list[Token] = []
        self.danger = 0.0
        self.worst: Token | None = None
        self.next_shot = 0.0
        self.next_blow = 0.0
        self.command = 0.0
        self.rank = 0.0
        self.melee = 0.0
        self.advance = 0.0
        self.errand = 0.0
        self.brink = 0.0

    def opening(self, owed: int) -> float:
        """For his next turn, if his firearm needs so many actions of reloading."""
        next_shot = self.next_shot
        for _ in range(owed):
            next_shot *= STILL_EMPTY
        return max(next_shot, self.next_blow)

    def worth(self, owed: int) -> float:
        standing = self.command + self.rank + self.melee + self.advance + self.errand + self.brink
        return standing + self.opening(owed) - self.danger


class Watched:
    """An enemy who matters within a gap of `far`. `others` of his foes are on their feet."""

    def __init__(self, enemy: Token, me: Token, friends: list[Token]) -> None:
        self.enemy = enemy
        self.far = max(enemy.horizon, me.horizon)
        self.others = on_their_feet(enemy, me)
        self.next_nearest = NEVER
        for friend in friends:
            if not friend.man.foes:
                self.next_nearest = min(self.next_nearest, enemy.spot.gap_to(friend.spot))


class Scout:
    """Weighs places for one man, while everybody else stays where he is."""

    def __init__(self, seen: Appraisal, me: Token) -> None:
        self.seen = seen
        self.me = me
        self.weights = seen.weights
        self.errand: Errand | None = seen.stakes.errand(me.spot)
        self.friends = [each for each in seen.friends if each is not me]
        self.quarry = seen.board.nearest(me.spot, seen.board.enemies(me.man))
        far = me.stick * seen.book.most_activation_dice
        self._enemies = [
            Watched(enemy, me, self.friends)
            for enemy in seen.enemies
            if me.spot.gap_to(enemy.spot) < far + max(enemy.horizon, me.horizon)
        ]

    def post(self, spot: Spot) -> Post:
        post = Post(spot)
        for watched in self._enemies:
            if within(spot.gap_to(watched.enemy.spot), 0.0):
                post.foes.append(watched.enemy)
        if post.foes:
            self._in_hand_to_hand(post)
        else:
            self._in_the_open(post)
            self._among_friends(post)
        seen, weights = self.seen, self.weights
        post.danger *= weights.caution / seen.stakes.haste
        post.next_shot *= weights.opening
        post.next_blow *= weights.opening
        self._on_the_way(post)
        return post

    def _picked(self, watched: Watched, gap: float) -> float:
        """How likely that enemy is to go for him, and not for a friend."""
        nearer = (watched.next_nearest - gap) / watched.enemy.stick
        return min(max(self.weights.picked + self.weights.nearest * nearer, LEAST_PICKED), 1.0)

    def _in_the_open(self, post: Post) -> None:
        seen, me, spot, worst = self.seen, self.me, post.spot, 0.0
        land, armed = seen.board.land, me.man.profile.firearm is not None
        for watched in self._enemies:
            enemy = watched.enemy
            gap = spot.gap_to(enemy.spot)
            if gap > watched.far:
                continue
            blow = charge_threat(seen, me, enemy, gap, 1, watched.others + 1)
            post.next_blow = max(post.next_blow, blow)
            if watched.others:
                continue
            in_sight = land.sees(spot, enemy.spot)
            threat = charge_threat(seen, enemy, me, gap, 1, 1)
            wait = enemy.to_get_up + enemy.man.owed
            shot = fire_threat(seen, enemy, me, gap, in_sight, 0, wait)
            if shot > threat and (cover := self._cover(spot, enemy.spot)):
                shot = fire_threat(seen, enemy, me, gap, in_sight, cover, wait)
            threat = max(threat, shot) * self._picked(watched, gap)
            post.danger += threat
            if threat > worst:
                post.worst, worst = enemy, threat
            shot = fire_threat(seen, me, enemy, gap, in_sight, 0, 0) if armed else 0.0
            if shot > post.next_shot:
                cover = self._cover(enemy.spot, spot)
                shot = fire_threat(seen, me, enemy, gap, in_sight, cover, 0) if cover else shot
                post.next_shot = max(post.next_shot, shot)

    def _cover(self, spot: Spot, against: Spot) -> int:
        patch = self.seen.board.land.cover(spot, against)
        return 0 if patch is None else COVERS.index(patch.cover)

    def _in_hand_to_hand(self, post: Post) -> None:
        """Nobody can shoot at him, but others can join in."""
        seen, me, weights = self.seen, self.me, self.weights
        beset = len([foe for foe in post.foes if not foe.man.fallen])
        post.melee = seen.stakes.rashness
        for watched in self._enemies:
            enemy, others = watched.enemy, watched.others
            gap = post.spot.gap_to(enemy.spot)
            if within(gap, 0.0):
                threat = charge_threat(seen, enemy, me, 0.0, others + 1, beset)
                post.danger += threat / float(others + 1)
                blow = charge_threat(seen, me, enemy, 0.0, beset, others + 1)
                post.next_blow = max(post.next_blow, blow)
                if others:
                    post.melee += weights.ganging / float(others)
                elif enemy.man.is_loaded() or enemy.man.leads:
                    post.melee += weights.pinning * enemy.worth
                post.melee += 0.0 if others else 0.2 * seen.stakes.bounty(enemy.spot)
            elif not others:
                threat = charge_threat(seen, enemy, me, gap, 1, beset + 1)
                post.danger += threat * max(self._picked(watched, gap), weights.picked)
        if not me.man.leads:
            self._under_command(post)

    def _under_command(self, post: Post) -> None:
        seen = self.seen
        for leader, reach in seen.leaders:
            if leader.man.side == seen.side:
                post.command = max(
                    post.command, self.weights.command * self._heard(post.spot, leader, reach)
                )

    def _heard(self, spot: Spot, leader: Spot, reach: float) -> float:
        """1 in his zone, and less the further out of it."""
        beyond = spot.gap_to(leader) - reach
        if within(beyond, 0.0):
            return 1.0 if self.seen.board.land.sees(spot, leader) else 0.4
        return 0.4 * reach / (reach + beyond)

    def _among_friends(self, post: Post) -> None:
        seen, me, spot = self.seen, self.me, post.spot
        if me.man.leads:
            reach = seen.command_of(me)
            for friend in self.friends:
                post.command += self.weights.leading * self._heard(friend.spot, spot, reach)
            return
        self._under_command(post)
        if post.command > 0.0 and not me.man.profile.individualistic:
            for friend in self.friends:
                if within(spot.gap_to(friend.spot), 0.0) and not friend.man.leads:
                    post.rank = max(post.rank, self.weights.rank * self._abreast(spot, friend))

    def _abreast(self, spot: Spot, friend: Token) -> float:
        """1 beside a man who will stay; less in file, where one masks the other's fire."""
        ahead = abs(spot.gap_to(self.quarry) - friend.spot.gap_to(self.quarry))
        stays = friend.man.activated and not self.seen.is_still_to_move(friend)
        return (1.0 if stays else 0.4) * (1.0 - 0.3 * ahead / spot.radius)

    def _on_the_way(self, post: Post) -> None:
        seen, me, spot, errand = self.seen, self.me, post.spot, self.errand
        stakes = seen.stakes
        if not stakes.waits:
            way = seen.lore.way(spot, self.quarry.x, self.quarry.y)
            pull = self.weights.advance * stakes.haste * (1.0 if errand is None else 0.3)
            post.advance = -pull * max(way / me.stick - 1.0, 0.0)
        if errand is not None:
            if is_at(errand.place, spot):
                post.errand = errand.prize * (1.0 if errand.contest or not post.foes else 0.3)
            else:
                x, y = errand.place.nearest_point(spot.x, spot.y, spot.radius)
                way = seen.lore.way(spot, x, y) - errand.place.size()
                post.errand = -errand.pull * stakes.haste * max(way, 0.0) / me.stick
        post.brink = -self.weights.brink * max(2.0 - seen.to_the_edge(spot) / me.stick, 0.0)
