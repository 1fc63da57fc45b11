"""One thing that he might do, and what he makes of it."""

from typing import Final

from lonehand.chainmail.field import Order, Shot
from lonehand.chainmail.measured.spots import Spot
from lonehand.core.odds import ROUNDING

# What a choice is for.
CHARGING: Final = "charge"
CLOSING: Final = "close"
STALKING: Final = "stalk"
WAITING: Final = "wait"
SHIFTING: Final = "shift"
SHELTERING: Final = "shelter"
SHOOTING: Final = "shoot"
RELOADING: Final = "reload"
HOLDING_FIRE: Final = "hold fire"
ON_ERRAND: Final = "errand"
AT_THE_GATE: Final = "gate"

TRIALS_IN_A_GLANCE: Final = 8
"""What he thought by eye counts for so many trials."""


class Choice:
    """An `order` for his move, or else a `shot`, or neither if he holds his fire.
    A side's plan has `orders` instead.

    `worth` is his chance of winning the game by it, and `peril` that of a melee soon after.
    `odds` are those of the charge or shot itself. `errand` says what he does for an objective,
    and `spot` is where a move would leave him.
    """

    def __init__(self, aim: str, order: Order | None, shot: Shot | None = None) -> None:
        self.aim = aim
        self.order = order
        self.shot = shot
        self.orders: list[Order] = []
        self.errand = ""
        self.quarter = ""
        self.spot: Spot | None = None
        self.odds = 0.0
        self.peril = 0.0
        self.worth = 0.0
        self.trials = 0

    def appeal(self, daring: float) -> float:
        return self.worth * (1.0 + daring * self.peril)

    def add_trial(self, worth: float) -> None:
        self.trials += 1
        self.worth += (worth - self.worth) / (self.trials + TRIALS_IN_A_GLANCE)


def ranked(choices: list[Choice], daring: float) -> list[Choice]:
    """The most appealing first. Equals keep their order."""
    found: list[Choice] = []
    for choice in choices:
        place, appeal = len(found), choice.appeal(daring)
        while place > 0 and appeal > found[place - 1].appeal(daring) + ROUNDING:
            place -= 1
        found.insert(place, choice)
    return found
