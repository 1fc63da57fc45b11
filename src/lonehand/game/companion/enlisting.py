"""A roster's men, as the figures of a game at a real table."""

from dataclasses import dataclass

from lonehand.core import names
from lonehand.core.aide import Entrant
from lonehand.core.errors import BadInput
from lonehand.core.wording import counted
from lonehand.files.rosters.naming import unique
from lonehand.files.rosters.roster import Squad
from lonehand.files.rosters.writing import stem_of

NO_SQUAD = -1


@dataclass
class Fielded:
    """The men who take the place of all those of one `squad`, which is counted from 0."""

    squad: int
    name: str
    men: list[Entrant]


@dataclass
class Sides:
    """A set-up's `sides`, if its men are not each their own, and the side of each label in it.

    A scenario's objectives name its sides, so their names are `fixed`.
    """

    sides: list[str]
    labels: list[tuple[str, int]]
    fixed: bool

    def take(self, squads: list[Squad], places: list[int]) -> list[Fielded]:
        """Each squad goes to the one of the `places` that it is named after, or else to the next."""
        if not self.sides:
            return [Fielded(NO_SQUAD, "", entrants(squads, "", []))]
        if len(squads) > len(places):
            raise BadInput(f"that is {len(squads)} squads, for {counted(len(places), 'side')}.")
        placed = self._placed(squads, places)
        labels = [label for label, side in self.labels if side not in placed]
        sides, fielded = list(self.sides), []
        for side, squad in sorted(placed.items()):
            if not self.fixed and names.plain(squad.name) not in ["", *map(names.plain, sides)]:
                sides[side] = squad.name
            fielded.append(Fielded(side, sides[side], entrants([squad], sides[side], labels)))
            labels += [man.label for man in fielded[-1].men]
        return fielded

    def _placed(self, squads: list[Squad], places: list[int]) -> dict[int, Squad]:
        named = {names.plain(self.sides[side]): side for side in places}
        placed: dict[int, Squad] = {}
        others = []
        for squad in squads:
            if (side := named.pop(names.plain(squad.name), None)) is None:
                others.append(squad)
            else:
                placed[side] = squad
        left = [side for side in places if side not in placed]
        return placed | dict(zip(left, others, strict=False))


def entrants(squads: list[Squad], side: str, taken: list[str]) -> list[Entrant]:
    """Two lists may each have a "Private 1". The second's are then numbered on from the first's."""
    men, used = [man for squad in squads for man in squad.men], set(map(names.plain, taken))
    wanted = [stem_of(man) if names.plain(man.name) in used else man.name for man in men]
    labels = unique(wanted, taken)
    return [Entrant(label, man.profile, side) for label, man in zip(labels, men, strict=True)]
