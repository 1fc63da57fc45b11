"""A scenario's squads as they stand before the game, with room to be found for more men."""

from dataclasses import replace
from functools import cache

from lonehand.core.adjutant import Deployed
from lonehand.core.deployment import Deployment, holds
from lonehand.core.errors import BadInput
from lonehand.core.grounds import Grounds
from lonehand.core.shapes import Point
from lonehand.core.surveyor import STRICT
from lonehand.shako.forces import Figures, Forces
from lonehand.shako.muster import MusterRoll, drill_of, footprint_of
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.soldiers import Soldier

FARTHEST = 20
"""Room for a man is looked for within this many bases."""
REARWARD = {"top": (0, -1), "bottom": (0, 1), "left": (-1, 0), "right": (1, 0)}
NO_ZONE = "R13"
"""The rule of a zone that is only the ground on which a squad happens to stand."""


class Parade:
    """Its places are as a scenario writes them, before any zoom."""

    def __init__(self, game: Deployed) -> None:
        self.book = Rulebook(game.tables, game.options)
        self._forces: Forces = game.forces
        self._deployment = Deployment(drill_of(self.book), game.table, game.zoom)
        grounds = Grounds(self._deployment)
        roll = MusterRoll(self.book, grounds, game.forces, STRICT)
        roll.call()
        self.men, self.first, self.edges = roll.men, roll.first, grounds.edges
        self.squads = [[m for m in self.men if m.side == side] for side in range(len(roll.sides))]
        self._entries = roll.entries
        self._spots = dict(self._deployment.spots)
        self._zones = grounds.zones()

    def place_of(self, man: Soldier) -> Point:
        spot, zoom = self._spots[man.id], self._deployment.zoom
        return spot.x / zoom, spot.y / zoom

    def entry_of(self, man: Soldier) -> Figures:
        """One of his own, so that no change renumbers him or shifts his rank."""
        entry = self._forces.squads[man.side].figures[int(self._entries[man.id][-1])]
        place = None if entry.at is None else self.place_of(man)
        return replace(entry, name=man.name, names=[], count=None, at=place, gap=None)

    def written_out(self) -> Forces:
        squads = [
            replace(squad, figures=[self.entry_of(man) for man in men])
            for squad, men in zip(self._forces.squads, self.squads, strict=True)
        ]
        return replace(self._forces, squads=squads)

    def has_places(self, side: int) -> bool:
        return any(entry.at is not None for entry in self._forces.squads[side].figures)

    def clear_the_table(self) -> None:
        self._deployment.spots.clear()

    def set_down(self, man: Soldier, place: Point) -> bool:
        """Unless there is no room for him there."""
        objections = self._deployment.in_a_rank(
            [footprint_of(man)], *place, 0.0, self.edges[man.side]
        )
        if objections:
            del self._deployment.spots[man.id]
        return not objections

    def set_down_near(self, man: Soldier, near: Point, side: int) -> Point:
        """In the nearest free place; inside that side's zone, if `near` is."""
        zone, zoom = self._zones[side], self._deployment.zoom
        box = (zone.left, zone.top, zone.right, zone.bottom)
        x, y = near[0] * zoom, near[1] * zoom
        kept_in = zone.rule != NO_ZONE and box[0] <= x <= box[2] and box[1] <= y <= box[3]
        base, (rear_x, rear_y) = 2.0 * man.profile.radius, REARWARD[self.edges[side]]
        for files, ranks in ranks_and_files():
            spot = footprint_of(man).at(
                x + base * (files * rear_y + ranks * rear_x),
                y + base * (files * rear_x + ranks * rear_y),
            )
            place = (spot.x / zoom, spot.y / zoom)
            if (not kept_in or holds(box, spot)) and self.set_down(man, place):
                return place
        where = "in the deployment zone" if kept_in else "near the squad"
        raise BadInput(f"there is no room for {man.name} {where}.")


@cache
def ranks_and_files() -> list[tuple[int, int]]:
    """So many bases to one side and to the rear, nearest first: beside, then behind, then ahead."""
    span = range(-FARTHEST, FARTHEST + 1)
    steps = [(files, ranks) for files in span for ranks in span]
    return sorted(steps, key=lambda step: (step[0] ** 2 + step[1] ** 2, step[1] < 0, abs(step[1])))
