"""What a man, or a group under an order, would get out of each number of actions."""

from lonehand.players.tactician.squad.appraisal import Appraisal
from lonehand.players.tactician.squad.chances import Throw, Zeal
from lonehand.players.tactician.squad.plans import Deed, Planner
from lonehand.players.tactician.squad.weights import HURRIED
from lonehand.shako.command import led
from lonehand.shako.field import UNASKED
from lonehand.shako.groups import orders_to_offer
from lonehand.shako.quality import worst_to_activate
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import ALONE, REGROUP, VOLLEY, Activation, GroupOrder, Soldier
from lonehand.shako.verbs import AIM, SHOOT


class Prospect:
    """`gains` are by the number of actions. A Leader's come with his `order`, if he gives one."""

    def __init__(self, men: list[Soldier], zeal: Zeal, gains: list[float]) -> None:
        self.men = men
        self.zeal = zeal
        self.gains = gains
        self.order: GroupOrder | None = None
        self.of_the_order = 0.0
        self.order_cost = 0
        self.planner: Planner | None = None

    def gain(self, actions: int, turnover: bool) -> float:
        if self.order is not None and actions >= self.order_cost and not turnover:
            return self.of_the_order + self.gains[actions - self.order_cost]
        return self.gains[actions]

    def expected(self, throw: Throw) -> float:
        total = 0.0
        for actions, chance in enumerate(throw.actions):
            total += chance * self.gain(actions, throw.turns_over[actions])
        return total

    def usual(self) -> float:
        """On two dice."""
        return self.expected(self.zeal.throws[:2][-1])


def volleys(seen: Appraisal, men: list[Soldier], actions: int) -> list[Deed]:
    """Each that they could fire, less what it costs them to be empty."""
    book, emptied = seen.book, 0.0
    for man in men:
        firearm = man.profile.firearm
        emptied += 0.0 if firearm is None else seen.weights.loaded * firearm.reload
    deeds: list[Deed] = []
    for shots in seen.field.volleys(men, UNASKED):
        target = seen.token(shots[0].target)
        for aimed in (False, True):
            fire = Fire(book, shots, aimed)
            if fire.cost() <= actions:
                odds = seen.chances.fire(fire)
                gain = seen.cost(odds.dealt, target) - emptied
                kind = AIM if aimed else SHOOT
                deeds.append(Deed(kind, fire.cost(), seen.token(men[0]), target, odds, gain))
    return deeds


class Prospects:
    """Worked out for each man when first wanted."""

    def __init__(self, seen: Appraisal, care: int) -> None:
        self.seen = seen
        self.care = care
        self.most = seen.book.most_activation_dice
        self._alone: dict[int, Prospect] = {}

    def _zeal(self, men: list[Soldier]) -> Zeal:
        needs = worst_to_activate(men, led(self.seen.battle, men, UNASKED)).needs
        return self.seen.chances.zeal(men[0], needs)

    def _planner(self, man: Soldier, task: str) -> Planner:
        return Planner(self.seen, Activation(self.seen.book, man, self.most, task), self.care)

    def _gains(self, planner: Planner) -> list[float]:
        idle = planner.idle().worth
        return [planner.best(actions).worth - idle for actions in range(self.most + 1)]

    def _getting_up(self, man: Soldier) -> list[float]:
        weights, cost = self.seen.weights, self.seen.book.stand_cost
        risen = weights.getting_up * self.seen.token(man).worth
        return [
            0.0 if actions < cost else risen + weights.loaded * (actions - cost)
            for actions in range(self.most + 1)
        ]

    def alone(self, man: Soldier) -> Prospect:
        if man.id not in self._alone:
            planner = None if man.fallen else self._planner(man, ALONE)
            gains = self._getting_up(man) if planner is None else self._gains(planner)
            self._alone[man.id] = Prospect([man], self._zeal([man]), gains)
            self._alone[man.id].planner = planner
        return self._alone[man.id]

    def together(self, order: GroupOrder) -> Prospect:
        men, gains = order.members, [0.0] * (self.most + 1)
        if order.kind == VOLLEY:
            for deed in volleys(self.seen, men, self.most):
                for actions in range(deed.cost, self.most + 1):
                    gains[actions] = max(gains[actions], deed.gain)
        elif order.kind == REGROUP:
            formed = self.seen.weights.rank * len(men)
            gains = [formed * actions / self.most for actions in range(self.most + 1)]
        else:
            for man in men:
                for actions, gain in enumerate(self._gains(self._planner(man, order.kind))):
                    gains[actions] += gain
        return Prospect(men, self._zeal(men), gains)

    def orders(self, leader: Soldier) -> list[tuple[GroupOrder, float]]:
        """Each that he could give, and how much more its men would do than they would alone."""
        found: list[tuple[GroupOrder, float]] = []
        for order in orders_to_offer(self.seen.battle, leader):
            if self.care == HURRIED and order.kind != VOLLEY:
                continue
            surplus = self.together(order).usual()
            for man in order.members:
                surplus -= self.seen.weights.alone * self.alone(man).usual()
            found.append((order, surplus))
        return found

    def best_order(self, leader: Soldier) -> GroupOrder | None:
        best: GroupOrder | None = None
        most = 0.0
        for order, surplus in self.orders(leader):
            if surplus > most:
                best, most = order, surplus
        return best
