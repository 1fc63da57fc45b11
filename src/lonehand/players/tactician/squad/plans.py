"""Ways to spend a man's actions, and what each is worth."""

from typing import Final

from lonehand.players.tactician.squad.appraisal import Appraisal, Token
from lonehand.players.tactician.squad.chances import COVERS, Odds
from lonehand.players.tactician.squad.posts import Post, Scout
from lonehand.players.tactician.squad.threats import on_their_feet
from lonehand.players.tactician.squad.walks import Walk, Walks
from lonehand.shako.measured import fire
from lonehand.shako.melee import FREE_HACK, ORDINARY, POWERFUL
from lonehand.shako.soldiers import ALONE, GROUP_MOVE, SHOOT_AND_RELOAD, Activation
from lonehand.shako.verbs import AIM, ATTACK, POWERFUL_ATTACK, SHOOT

EFFORT: Final = 0.004
"""What each action costs, so that nobody fidgets."""


class Deed:
    """An attack or a shot, with its `odds` and what it is likely to `gain`."""

    def __init__(
        self, kind: str, cost: int, by: Token, target: Token, odds: Odds, gain: float
    ) -> None:
        self.by = by
        self.kind = kind
        self.cost = cost
        self.target = target
        self.odds = odds
        self.gain = gain


class Plan:
    """A `walk` to a `post`, with a `deed` after it or, if he `fires_first`, before.

    `loads` is the actions of reloading. They come before a shot if he is empty, and else last.
    """

    def __init__(self, walk: Walk, post: Post, deed: Deed | None, loads: int, worth: float) -> None:
        self.walk = walk
        self.post = post
        self.deed = deed
        self.loads = loads
        self.fires_first = False
        self.loads_first = walk.spot.man.owed > 0
        self.cost = walk.cost + loads + (0 if deed is None else deed.cost)
        self.worth = worth - EFFORT * self.cost


class Planner:
    """All the `plans` of one man who is on his feet. The first is to do nothing."""

    def __init__(self, seen: Appraisal, act: Activation, care: int) -> None:
        self.seen = seen
        self.act = act
        self.me = seen.token(act.man)
        self.scout = Scout(seen, self.me)
        self.plans: list[Plan] = []
        firearm = act.man.profile.firearm
        self._reload = 0 if firearm is None else firearm.reload
        self._may_load = firearm is not None and act.task in (ALONE, SHOOT_AND_RELOAD)
        self._shots_from_here: list[Deed] = []
        hacks = self._free_hacks()
        for walk in Walks(self.scout, act, care).found:
            self._plan(walk, self.scout.post(walk.spot), hacks if walk.strides else 0.0)

    def idle(self) -> Plan:
        return self.plans[0]

    def best(self, actions: int) -> Plan:
        best = self.plans[0]
        for plan in self.plans:
            if plan.cost <= actions and plan.worth > best.worth:
                best = plan
        return best

    def _free_hacks(self) -> float:
        """What it would cost him to leave hand-to-hand (6.7)."""
        seen, me, cost = self.seen, self.me, 0.0
        for foe in me.man.standing_foes():
            enemy, ringed = seen.token(foe), len(me.man.standing_foes())
            footing, beset = (
                seen.field.footing_at(enemy.spot, me.spot, True),
                on_their_feet(enemy, me) + 1,
            )
            harm = enemy.kind.against(me.kind).blow(beset, ringed, False, FREE_HACK, footing).dealt
            cost += seen.cost(harm, me) + 0.3 * me.worth * harm.falls
        return cost

    def _add(
        self, walk: Walk, post: Post, deed: Deed | None, loads: int, owed: int, toll: float
    ) -> Plan:
        worth = post.worth(owed) - self.seen.weights.loaded * owed - toll
        plan = Plan(walk, post, deed, loads, worth + (0.0 if deed is None else deed.gain))
        self.plans.append(plan)
        return plan

    def _plan(self, walk: Walk, post: Post, toll: float) -> None:
        act, owed = self.act, self.act.man.owed
        left = act.actions - walk.cost
        self._add(walk, post, None, 0, owed, toll)
        if post.foes:
            if not act.attacked and act.task in (ALONE, GROUP_MOVE):
                for deed in self._blows(post, left):
                    self._add(walk, post, deed, 0, owed, toll)
            return
        if not self._may_load:
            return
        for loads in range(1, min(owed, left) + 1):
            self._add(walk, post, None, loads, owed - loads, toll)
        if act.attacked:
            return
        shots = self._shots(post, left - owed)
        for deed in shots:
            spare = 0 if owed else min(left - deed.cost, self._reload)
            for loads in range(spare + 1):
                self._add(walk, post, deed, owed + loads, self._reload - loads, toll)
        if not walk.strides and not owed:
            self._shots_from_here = shots
        elif walk.strides:
            for deed in self._shots_from_here:
                if deed.cost <= left:
                    self._add(walk, post, deed, 0, self._reload, toll).fires_first = True

    def _shots(self, post: Post, actions: int) -> list[Deed]:
        """The best snap shot and the best aimed one, as far as he can pay for them."""
        seen, me, book = self.seen, self.me, self.seen.book
        deeds: list[Deed] = []
        if actions < min(book.shoot_cost, book.aim_cost) or post.next_shot == 0.0:
            return deeds
        shots = fire.shots(seen.board, post.spot)
        for aimed in (False, True):
            cost = book.aim_cost if aimed else book.shoot_cost
            best: Deed | None = None
            for shot in shots if cost <= actions else []:
                target = seen.token(shot.target)
                cover, fallen = COVERS.index(shot.cover), shot.target.fallen
                odds = me.kind.against(target.kind).shot(shot.band, cover, fallen, aimed)
                gain = seen.cost(odds.dealt, target)
                if best is None or gain > best.gain:
                    best = Deed(AIM if aimed else SHOOT, cost, me, target, odds, gain)
            if best is not None:
                deeds.append(best)
        return deeds

    def _blows(self, post: Post, actions: int) -> list[Deed]:
        seen, me, book = self.seen, self.me, self.seen.book
        beset = len([foe for foe in post.foes if not foe.man.fallen])
        deeds: list[Deed] = []
        for foe in post.foes if actions >= min(book.attack_cost, book.powerful_cost) else []:
            footing = seen.field.footing_at(post.spot, foe.spot, False)
            pairing, ringed = me.kind.against(foe.kind), on_their_feet(foe, me) + 1
            for powerful in (False, True):
                cost = book.powerful_cost if powerful else book.attack_cost
                if cost <= actions:
                    manner = POWERFUL if powerful else ORDINARY
                    odds = pairing.blow(beset, ringed, foe.man.fallen, manner, footing)
                    gain = seen.gain(odds, me, foe) + seen.stakes.rashness
                    gain += odds.dealt.out * post.danger / len(post.foes)
                    kind = POWERFUL_ATTACK if powerful else ATTACK
                    deeds.append(Deed(kind, cost, me, foe, odds, gain))
        return deeds
