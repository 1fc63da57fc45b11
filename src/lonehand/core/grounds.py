"""Where each squad deploys: by its edge, or in the zone that the scenario gives it."""

from lonehand.core.deployment import Box, Deployment, Footprint, holds, rear_of
from lonehand.core.shapes import Point
from lonehand.core.surveyor import Faults
from lonehand.core.umpire import Zone
from lonehand.core.wording import counted


class Grounds:
    """`edges` and `given` are by side."""

    def __init__(self, deployment: Deployment) -> None:
        self.deployment = deployment
        self.edges: list[str] = []
        self.given: list[Box | None] = []

    def add(self, edge: str, corners: list[Point] | None, faults: Faults) -> None:
        zone = None
        if corners is not None:
            with faults.at("squads", len(self.edges), "zone"):
                zone = self.deployment.zone(corners)
        self.edges.append(edge)
        self.given.append(zone)

    def place_the_rest(self, men: list[Footprint], faults: Faults) -> None:
        for side, zone in enumerate(self.given):
            rest = [man for man in men if man.side == side and man.id not in self.deployment.spots]
            if left_over := self.left_over(rest, self.deployment):
                place = ("squads", side) if zone is None else ("squads", side, "zone")
                faults.add(self._no_room(left_over), place, middle(self._box(side)))

    def left_over(self, squad: list[Footprint], deployment: Deployment) -> list[Footprint]:
        """Set down men of one side, and give those for whom there is no room."""
        if not squad:
            return []
        side = squad[0].side
        zone = self.given[side]
        if zone is None:
            return [man for man in squad if not deployment.by_their_edge(man, self.edges[side])]
        rear = rear_of(zone, [self._box(each) for each in range(len(self.edges)) if each != side])
        return [man for man in squad if not deployment.in_a_zone(man, zone, rear)]

    def zones(self) -> list[Zone]:
        return [self._zone(side) for side in range(len(self.edges))]

    def _zone(self, side: int) -> Zone:
        box = self._box(side)
        if self.given[side] is not None:
            return Zone(side, *box, "")
        spots = [spot for spot in self.deployment.spots.values() if spot.side == side]
        if all(holds(box, spot) for spot in spots):
            return Zone(side, *box, self.deployment.drill.rule)
        return Zone(
            side,
            min(spot.x - spot.radius for spot in spots),
            min(spot.y - spot.radius for spot in spots),
            max(spot.x + spot.radius for spot in spots),
            max(spot.y + spot.radius for spot in spots),
            self.deployment.drill.loose_rule,
        )

    def _box(self, side: int) -> Box:
        return self.given[side] or self.deployment.strip(self.edges[side])

    def _no_room(self, men: list[Footprint]) -> str:
        side, others = men[0].side, len(men) - 1
        who = men[0].name + (f" and {counted(others, 'other')}" if others else "")
        if self.given[side] is not None:
            return f"the zone is too small: there is no room in it for {who}."
        return (
            f"there is no room for {who} within {self.deployment.drill.depth_in_words} of the "
            f'{self.edges[side]} edge. Give {"them" if others else "him"} a place with "at", or '
            'the squad a "zone".'
        )


def middle(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
