"""Where a side's standing orders send its men (R28), in few words."""

from lonehand.chainmail.field import StandingOrder
from lonehand.chainmail.men import Man
from lonehand.core.wording import capital, inches, listed

MOST_NAMED = 16
NEAREST = "toward the nearest enemy"
HOW_TO_CHARGE = (
    "A charge takes the shortest way that keeps off slow and rough ground, and must bring him within "
    "melee range of that man before any other. Nobody can be charged on a wall, nor in a melee that "
    "is over half a move away. A man with no way to his goal moves toward the nearest enemy."
)


def heading_of(order: StandingOrder) -> str:
    if order.holds:
        return "toward the nearest enemy on the wall"
    if not order.goals:
        return NEAREST
    return f"toward {' or '.join(goal.name for goal in order.goals)}"


def headline(orders: list[StandingOrder]) -> str:
    movers = [order for order in orders if order.advances]
    if not movers:
        usual = "reload"
    elif movers[0].holds:
        usual = "hold the wall"
    else:
        one_way = len({heading_of(order) for order in movers}) == 1 and not movers[0].goals[1:]
        usual = f"move {heading_of(movers[0])}" if one_way else "move"
    return capital(f"charge, or {usual}" if any(order.charges for order in orders) else usual)


def marches(orders: list[StandingOrder]) -> list[str]:
    alike: dict[str, list[StandingOrder]] = {}
    for order in orders:
        if order.advances:
            alike.setdefault(heading_of(order), []).append(order)
    lines = [march_of(each, heading) for heading, each in alike.items()]
    if gates := [order.gates[0] for order in orders if order.gates]:
        lines.append(
            f"One on the ground goes to {gates[0].name} instead, if it is nearer than that and "
            "than any ladder that he can climb."
        )
    if reloading := [order.man.name for order in orders if not order.advances]:
        lines.append(f"Staying to reload: {listed(reloading)}.")
    return lines


def march_of(orders: list[StandingOrder], heading: str) -> str:
    first, far = orders[0], paces([order.man for order in orders])
    if first.holds:
        return (
            f"They stay, unless an enemy is on the wall. Then each moves toward the nearest: {far}."
        )
    nearer = ", whichever is nearest" if first.goals[1:] else ""
    return f"{capital(heading)}{nearer}: {far}." + " One who is there stays." * bool(first.goals)


def paces(men: list[Man]) -> str:
    """By name, or by troop type if they are many."""

    def called(move: float) -> str:
        alike = [man for man in men if man.troop.move == move]
        words = [man.troop.name if len(men) > MOST_NAMED else man.name for man in alike]
        return listed(list(dict.fromkeys(words)))

    moves = sorted({man.troop.move for man in men})
    return "; ".join(f"{called(move)} {inches(move)}" for move in moves)
