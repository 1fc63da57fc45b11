"""The part of a man's move that the referee has not yet been told of."""

from typing import Final

from lonehand.chainmail.events import Turns
from lonehand.chainmail.field import JOIN, MOUNT, RUN_ON, Order
from lonehand.chainmail.measured.spots import Spot
from lonehand.core.events import Move
from lonehand.core.referee import Referee
from lonehand.core.routes import BANK, Route
from lonehand.core.shapes import Point
from lonehand.core.tolerance import within

RULES: Final = {RUN_ON: "2.5", JOIN: "R22"}


class Trail:
    def __init__(self, spot: Spot, order: Order) -> None:
        self.stopped_by: str | None = None
        self._spot = spot
        self._order = order
        self._turn_told = False
        self._untold = 0.0
        self._way: list[Point] = []
        self._through: list[str] = []
        self._climbed = False

    def extend(self, route: Route, start: float, end: float) -> None:
        """He has come this far."""
        self._untold += end - start
        self._way += [*route.bends(start, end), (self._spot.x, self._spot.y)]
        self.stopped_by = None
        for stretch in route.stretches:
            if stretch.start < end and stretch.end > start:
                self._climbed = self._climbed or stretch.ground.ladder
                if stretch.ground.name not in self._through:
                    self._through.append(stretch.ground.name)
            elif stretch.ground.crossing > 0.0 and within(abs(stretch.start - end), BANK):
                self.stopped_by = stretch.ground.name

    def tell(self, turning: float, referee: Referee, halfway: bool) -> None:
        order, spot = self._order, self._spot
        toward = None if order.foe is None else order.foe.id
        if turning > 0.0 and not self._turn_told:
            referee.tell(Turns(order.man.id, toward, turning, rule="2.2"))
            self._turn_told = True
        if self._way:
            hindered = self._through or self.stopped_by
            rule = RULES.get(order.kind, "R26" if self._climbed else "2.3" if hindered else "2.1")
            referee.tell(
                Move(
                    order.man.id, spot.x, spot.y, self._way, self._untold,
                    MOUNT if order.then == MOUNT else order.kind, toward,
                    self._through, "halfway" if halfway and not order.then else self.stopped_by,
                    rule="10.7" if order.drawn else rule,
                )
            )  # fmt: skip
            self._untold, self._way, self._through, self._climbed = 0.0, [], [], False
