"""The kinds of action that a player can choose, and how each is written."""

from typing import Final

from lonehand.shako.field import March, Pace, Shot
from lonehand.shako.soldiers import GroupOrder, Soldier

STAND_UP: Final = "stand up"
ATTACK: Final = "attack"
POWERFUL_ATTACK: Final = "power"
SHOOT: Final = "shoot"
AIM: Final = "aim"
RELOAD: Final = "reload"
MOVE: Final = "move"
ORDER: Final = "order"
DONE: Final = "done"
MARCH: Final = "march"
HALT: Final = "halt"
SCRIPT: Final = "script"
VERBS: Final = (STAND_UP, ATTACK, POWERFUL_ATTACK, SHOOT, AIM, RELOAD, ORDER, DONE, MARCH, HALT)
MOVE_VERBS: Final = ("charge", "advance", "join", "go", "cover", "back", "move", "make for")


class Action:
    """A shot with no `shots` is lined up when it is taken, as at a real table."""

    def __init__(self, kind: str, text: str = "") -> None:
        self.kind = kind
        self.text = text or kind
        self.foe: Soldier | None = None
        self.shots: list[Shot] = []
        self.pace: Pace | None = None
        self.march: March | None = None
        self.order: GroupOrder | None = None
        self.at_most = 0


def attacking(kind: str, foe: Soldier) -> Action:
    action = Action(kind, f"{kind} {foe.name}")
    action.foe = foe
    return action


def firing(kind: str, shots: list[Shot]) -> Action:
    action = attacking(kind, shots[0].target)
    action.shots = shots
    return action


def moving(pace: Pace) -> Action:
    action = Action(MOVE, pace.text)
    action.pace = pace
    return action


def ordering(order: GroupOrder) -> Action:
    members = "; ".join([man.name for man in order.members])
    action = Action(ORDER, f"order {order.kind}: {members}" if members else f"order {order.kind}")
    action.order = order
    return action
