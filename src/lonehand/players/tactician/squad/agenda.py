"""Who acts next, and on how many dice: what each would gain, against the turn that a turnover loses."""

from typing import Final

from lonehand.players.tactician.squad.chances import Throw
from lonehand.players.tactician.squad.orders import Prospect, Prospects
from lonehand.shako.command import can_command
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.soldiers import Soldier

MOST_WEIGHED: Final = 16
"""Of a larger squad, only so many of those nearest the enemy are weighed at a time."""
ROUNDS: Final = 3
NOT_WORTH_A_DIE: Final = 0.002


class Item:
    """One activation. `after` is what the rest of the turn is worth, once the agenda is set."""

    def __init__(self, prospect: Prospect) -> None:
        self.prospect = prospect
        self.throws = prospect.zeal.throws
        self.gains = [prospect.expected(throw) for throw in self.throws]
        self.throw = self.throws[:2][-1]
        self.gain = self.gains[self.throw.dice - 1]
        self.after = 0.0

    def use(self, throw: Throw) -> None:
        self.throw = throw
        self.gain = self.gains[throw.dice - 1]

    def choose_dice(self, after: float, reached: float) -> None:
        """A roll that cannot end the turn goes first, and so is `reached` for certain."""
        self.after, most = after, -1.0
        for throw in self.throws:
            net = self.gains[throw.dice - 1] - throw.turnover * after
            net = net if throw.turnover == 0.0 else net * reached
            if net > most:
                most = net
                self.use(throw)

    def goes_before(self, other: "Item") -> bool:
        """The most gain for the risk comes first."""
        mine, his = self.gain * other.throw.turnover, other.gain * self.throw.turnover
        return mine > his or (mine == his and self.gain > other.gain)


def in_order(items: list[Item]) -> list[Item]:
    ranked: list[Item] = []
    for item in items:
        at = len(ranked)
        while at > 0 and item.goes_before(ranked[at - 1]):
            at -= 1
        ranked.insert(at, item)
    return ranked


def worth_of(items: list[Item]) -> float:
    worth = 0.0
    for item in reversed(items):
        worth = item.gain + (1.0 - item.throw.turnover) * worth
    return worth


def arranged(items: list[Item]) -> list[Item]:
    for _ in range(ROUNDS):
        items = in_order(items)
        reached = [1.0]
        for item in items:
            reached.append(reached[-1] * (1.0 - item.throw.turnover))
        after = 0.0
        for at in range(len(items) - 1, -1, -1):
            item = items[at]
            item.choose_dice(after, reached[at])
            after = item.gain + (1.0 - item.throw.turnover) * after
    return in_order(items)


def items_for(prospects: Prospects, men: list[Soldier]) -> list[Item]:
    """Those who have something to do. Men who wait for a Leader's order are part of his item."""
    seen = prospects.seen
    found: list[Prospect] = []
    waiting: list[Soldier] = []
    for leader in [man for man in men if can_command(man)]:
        prospect = prospects.alone(leader)
        order = prospects.best_order(leader)
        if order is not None and not waiting:
            prospect.order, prospect.order_cost = order, seen.book.order_cost
            prospect.of_the_order = prospects.together(order).usual()
            waiting = order.members
        found.append(prospect)
    others = [man for man in men if not can_command(man) and not man.is_among(waiting)]
    for man in nearest_the_enemy(prospects, others):
        if len(found) >= MOST_WEIGHED:
            break
        prospect = prospects.alone(man)
        if prospect.gains[-1] > NOT_WORTH_A_DIE:
            found.append(prospect)
    return [item for item in [Item(each) for each in found] if item.gains[-1] > NOT_WORTH_A_DIE]


def nearest_the_enemy(prospects: Prospects, men: list[Soldier]) -> list[Soldier]:
    if len(men) <= MOST_WEIGHED:
        return men
    board = prospects.seen.board
    spots: list[Spot] = [board.spot(man) for man in men]
    ranked = sorted([(board.gap_to_the_enemy(spot), spot.man.id) for spot in spots])
    return [board.spots[id].man for _, id in ranked]


def agenda(prospects: Prospects, men: list[Soldier]) -> list[Item]:
    return arranged(items_for(prospects, men))
