"""A scenario's [[squads]], as far as every game has them: the sides, their names and their places."""

import itertools
from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from lonehand.core import names
from lonehand.core.deployment import Footprint
from lonehand.core.errors import BadInput, Place, at
from lonehand.core.grounds import Grounds
from lonehand.core.places import EDGES
from lonehand.core.shapes import Point
from lonehand.core.sides import MOST_FIGURES
from lonehand.core.surveyor import Faults

MOST_SQUADS = 8
WIDEST_GAP = 5000
USUAL_EDGES = ("bottom", "top", "left", "right")


class Entry(Protocol):
    """One figure, or several alike."""

    name: str | None
    names: list[str]
    count: int | None
    at: Point | None
    gap: float | None


E = TypeVar("E", bound=Entry)
Listed = TypeVar("Listed", bound=Entry, covariant=True)


class SquadList(Protocol[Listed]):
    name: str
    edge: str | None
    zone: list[Point] | None

    @property
    def figures(self) -> Sequence[Listed]: ...


class SquadRoll(Generic[E]):
    """`entries` has the place in the file of each man's. With no `grounds` nobody is set down."""

    def __init__(
        self, squads: Sequence[SquadList[E]], grounds: Grounds | None, faults: Faults
    ) -> None:
        self.sides: list[str] = []
        self.footprints: list[Footprint] = []
        self.entries: list[Place] = []
        self.faults = faults
        self._squads = squads
        self._grounds = grounds
        self._written = {
            names.plain(name)
            for squad in squads
            for entry in squad.figures
            for name in [*entry.names, entry.name or ""]
        }
        asked_for = [names.plain(squad.edge or "") for squad in squads]
        self._spare_edges = itertools.cycle([e for e in USUAL_EDGES if e not in asked_for] or EDGES)

    def enlist(self, entry: E, men: list[Footprint]) -> None:
        """Take these men on as the entry describes them, and give each the size of his base."""
        raise NotImplementedError

    def call(self) -> None:
        if not 2 <= len(self._squads) <= MOST_SQUADS:
            self.faults.add(f"a game needs 2 to {MOST_SQUADS} of them.", ("squads",))
        for side, squad in enumerate(self._squads[:MOST_SQUADS]):
            self._add_squad(squad, ("squads", side))
        if self._grounds is not None:
            self._grounds.place_the_rest(self.footprints, self.faults)

    def _add_squad(self, squad: SquadList[E], place: Place) -> None:
        with self.faults.at(*place, "name"):
            names.check_new_side(squad.name, self.sides)
        self.sides.append(squad.name.strip())
        edge = next(self._spare_edges) if squad.edge is None else USUAL_EDGES[0]
        if squad.edge is not None:
            with self.faults.at(*place, "edge"):
                edge = names.pick(squad.edge, EDGES, "edge")
        if self._grounds is not None:
            self._grounds.add(edge, squad.zone, self.faults)
        if not squad.figures:
            self.faults.add("a squad needs at least one figure.", (*place, "figures"))
        for number, entry in enumerate(squad.figures):
            men: list[Footprint] = []
            with self.faults.at(*place, "figures", number):
                men = self._men_of(entry)
            self.footprints += men
            self.entries += [(*place, "figures", number)] * len(men)
            if men and self._grounds is not None and entry.at is not None:
                rank = self._grounds.deployment.in_a_rank(men, *entry.at, entry.gap or 0.0, edge)
                for cause, point in rank:
                    self.faults.add(cause, (*self.entries[-1], "at"), point)

    def _men_of(self, entry: E) -> list[Footprint]:
        men: list[Footprint] = []
        for name in self._names(entry):
            with at("names" if entry.names else "name"):
                check_name(name, [man.name for man in self.footprints + men])
            men.append(
                Footprint(len(self.footprints) + len(men), name.strip(), len(self.sides) - 1)
            )
        if entry.gap is not None and (entry.at is None or not 0 <= entry.gap <= WIDEST_GAP):
            raise BadInput(
                f'should be 0 to {WIDEST_GAP}, and needs a place given by "at".', ("gap",)
            )
        self.enlist(entry, men)
        return men

    def _names(self, entry: E) -> list[str]:
        """Several under one `name`, or under none, are numbered."""
        count = entry.count if entry.count is not None else len(entry.names) or 1
        if entry.names and (entry.name is not None or count != len(entry.names)):
            raise BadInput('give either "names", or a "name" and a "count".')
        if not 1 <= count <= MOST_FIGURES - len(self.footprints):
            raise BadInput(
                f"should be 1 or more, with {MOST_FIGURES} figures at most in all.", ("count",)
            )
        if entry.names or (entry.name is not None and count == 1):
            return entry.names or [str(entry.name)]
        taken = self._written | {names.plain(man.name) for man in self.footprints}
        numbered = (f"{entry.name or self.sides[-1]} {number}" for number in itertools.count(1))
        return list(itertools.islice((n for n in numbered if names.plain(n) not in taken), count))


def check_name(name: str, taken: list[str]) -> None:
    names.check_new(name, taken)
    if ";" in name:
        raise BadInput("a name cannot hold a semicolon, which parts the names in an order.")
