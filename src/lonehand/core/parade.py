"""A scenario's squads as they stand before the game, with room to be found for more men."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from lonehand.core.adjutant import Deployed
from lonehand.core.deployment import Box, Deployment, Drill, Footprint, holds
from lonehand.core.errors import BadInput
from lonehand.core.grounds import Grounds
from lonehand.core.shapes import Point
from lonehand.core.squads import SquadRoll
from lonehand.core.umpire import Zone

FARTHEST = 20
"""Room for a man is looked for within this many bases."""
REARWARD = {"top": (0, -1), "bottom": (0, 1), "left": (-1, 0), "right": (1, 0)}


@dataclass(frozen=True)
class Kind:
    """What a man is. The higher his `rank`, the more he is missed. Only a `private` can be spared."""

    profile: str
    radius: float
    rank: int
    private: bool
    mounted: bool = False


@dataclass
class Member:
    id: int
    name: str
    side: int
    kind: Kind

    def footprint(self) -> Footprint:
        return Footprint(self.id, self.name, self.side, self.kind.radius, self.kind.mounted)


class Parade(ABC):
    """Its places are as a scenario writes them, before any zoom. An entry is the game's own."""

    def __init__(self, game: Deployed, drill: Drill) -> None:
        self.forces = game.forces
        self._deployment = Deployment(drill, game.table, game.zoom)
        grounds = Grounds(self._deployment)
        roll = self.roll(grounds)
        roll.call()
        self.edges = grounds.edges
        self._entries = [self.forces.squads[at[1]].figures[at[-1]] for at in roll.entries]
        self.men = [
            Member(man.id, man.name, man.side, self.kind_of(self._entries[man.id]))
            for man in roll.footprints
        ]
        self.squads = [[m for m in self.men if m.side == side] for side in range(len(roll.sides))]
        self._spots = dict(self._deployment.spots)
        self._zones = [bounds_of(grounds, zone) for zone in grounds.zones()]

    @abstractmethod
    def roll(self, grounds: Grounds) -> SquadRoll[Any]: ...

    @abstractmethod
    def kind_of(self, entry: Any) -> Kind: ...

    @abstractmethod
    def entry_like(self, like: dict[str, Any], model: Member) -> Any:
        """For one who is to stand in the place of the `model`, or beside him."""

    def in_the_place_of(self, man: Member, other: Member) -> Any:
        """His entry, with whatever else goes with the other's place."""
        return self.entry_of(man)

    def exchange_parts(self, forces: Any) -> None:
        """Of two squads that change ends, each takes whatever else goes with the other's."""
        for squad, other in zip(forces.squads, reversed(self.forces.squads), strict=True):
            squad.zone = other.zone
        for squad, edge in zip(forces.squads, reversed(self.edges), strict=True):
            squad.edge = edge

    def place_of(self, man: Member) -> Point:
        spot, zoom = self._spots[man.id], self._deployment.zoom
        return spot.x / zoom, spot.y / zoom

    def entry_of(self, man: Member) -> Any:
        """One of his own, so that no change renumbers him or shifts his rank."""
        entry = self._entries[man.id]
        place = None if entry.at is None else self.place_of(man)
        return replace(entry, name=man.name, names=[], count=None, at=place, gap=None)

    def written_out(self) -> Any:
        squads = [
            replace(squad, figures=[self.entry_of(man) for man in men])
            for squad, men in zip(self.forces.squads, self.squads, strict=True)
        ]
        return replace(self.forces, squads=squads)

    def has_places(self, side: int) -> bool:
        return any(entry.at is not None for entry in self.forces.squads[side].figures)

    def clear_the_table(self) -> None:
        self._deployment.spots.clear()

    def set_down(self, man: Member, place: Point) -> bool:
        """Unless there is no room for him there."""
        edge = self.edges[man.side]
        objections = self._deployment.in_a_rank([man.footprint()], *place, 0.0, edge)
        if objections:
            del self._deployment.spots[man.id]
        return not objections

    def set_down_near(self, man: Member, near: Point, side: int) -> Point:
        """In the nearest free place; inside that side's zone, if `near` is."""
        box, zoom = self._zones[side], self._deployment.zoom
        x, y = near[0] * zoom, near[1] * zoom
        if box is not None and not (box[0] <= x <= box[2] and box[1] <= y <= box[3]):
            box = None
        apart = 2.0 * man.kind.radius + self._deployment.drill.gap
        rear_x, rear_y = REARWARD[self.edges[side]]
        for files, ranks in ranks_and_files():
            spot = man.footprint().at(
                x + apart * (files * rear_y + ranks * rear_x),
                y + apart * (files * rear_x + ranks * rear_y),
            )
            place = (spot.x / zoom, spot.y / zoom)
            if (box is None or holds(box, spot)) and self.set_down(man, place):
                return place
        where = "near the squad" if box is None else "in the deployment zone"
        raise BadInput(f"there is no room for {man.name} {where}.")


def bounds_of(grounds: Grounds, zone: Zone) -> Box | None:
    """None if it is only the ground on which a squad happens to stand."""
    box = (zone.left, zone.top, zone.right, zone.bottom)
    laid_down = grounds.given[zone.side] or grounds.deployment.strip(grounds.edges[zone.side])
    return box if box == laid_down else None


@cache
def ranks_and_files() -> list[tuple[int, int]]:
    """So many bases to one side and to the rear, nearest first: beside, then behind, then ahead."""
    span = range(-FARTHEST, FARTHEST + 1)
    steps = [(files, ranks) for files in span for ranks in span]
    return sorted(steps, key=lambda step: (step[0] ** 2 + step[1] ** 2, step[1] < 0, abs(step[1])))
