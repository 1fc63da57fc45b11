"""Who and what is sealed off, for bases of one size."""

from collections import defaultdict
from collections.abc import Iterator
from math import dist

from lonehand.core.surveyor import Finding, Party, Standing
from lonehand.core.wording import some_of
from lonehand.files.survey.floor import Floor
from lonehand.files.survey.reading import Layout
from lonehand.files.survey.runs import Clock, Run
from lonehand.files.survey.words import barrier, base_of, first_piece


class Reach:
    """`held` has the men of this size in each region. `home` is the one where the game will be.

    `named` are the regions that a finding has told of.
    """

    def __init__(self, layout: Layout, floor: Floor, clock: Clock) -> None:
        self.layout = layout
        self.floor = floor
        self.named: set[int] = set()
        self.held: dict[int, list[Standing]] = defaultdict(list)
        self._met: dict[int, list[Standing]] = defaultdict(list)
        self._told: set[int] = set()
        for man in layout.roll.men:
            clock.check()
            run = floor.rows.run_at(man.x, man.y)
            if run is not None and floor.is_for(man):
                self.held[floor.region_of(run)].append(man)
            for region in self._regions_beside(man) if run is None else [floor.region_of(run)]:
                self._met[region].append(man)
        self.home = max(self.held or range(len(floor.regions)), key=self._merit)

    def zone(self, party: Party, men: list[Standing]) -> Iterator[Finding]:
        """`men` are its own, who need no finding of theirs if the whole zone is sealed."""
        runs = self._runs_in(party)
        cut_off = {self.floor.region_of(run): run for run in runs}
        whole = cut_off.pop(self.home, None) is None
        for region, run in cut_off.items():
            assert party.zone is not None
            what = "The" if whole else "Part of the"
            text = f"{what} {party.name} deployment zone is sealed off {self._by(region)}."
            point = run.nearest((party.zone.left + party.zone.right) / 2)
            self.named.add(region)
            if whole and all(man in men for man in self.held.get(region, [])):
                self._told.add(region)
            yield Finding("warning", text, party.entry, point)

    def men(self, told: list[Standing]) -> Iterator[Finding]:
        """Those who are not yet `told` of, and are apart from the rest."""
        for region, men in self.held.items():
            if region != self.home and region not in self._told and men[0] not in told:
                self.named.add(region)
                verb = "are" if men[1:] else "is"
                yield about(men, f"{verb} sealed off from the others {self._by(region)}.")

    def without_an_enemy(self) -> Iterator[Finding]:
        men = self.held.get(self.home, [])
        sides = {man.side for man in self._met[self.home]}
        enemies = [man for man in self.layout.roll.men if man.side not in sides]
        enemy = next((man for man in enemies if self._stands_clear(man)), None)
        if men and len(sides) == 1 and enemy is not None:
            run = self.floor.nearest(enemy.x, enemy.y)
            region = self.home if run is None else self.floor.region_of(run)
            why = f"there is no room for {base_of(self.layout, self.floor)} near any"
            if region != self.home:
                why = f"the way is barred {self._by(region)}"
            yield about(men, f"can reach no enemy: {why}.")

    def pockets(self) -> Iterator[Finding]:
        for region in range(len(self.floor.regions)):
            if region != self.home and region not in self.named and not self._met[region]:
                text = f"Nobody can reach this ground. It is closed off {self._by(region)}."
                place = first_piece(self.layout, self.floor, region, self.home)
                yield Finding("note", text, place, self.floor.heart(region))

    def apart(self) -> list[Standing]:
        """The men, of any size, who are not in the home region."""
        at_home = set(map(id, self._met[self.home]))
        return [man for men in self._met.values() for man in men if id(man) not in at_home]

    def _by(self, region: int) -> str:
        return barrier(self.layout, self.floor, region, self.home)

    def _merit(self, region: int) -> tuple[int, int, float]:
        met = self._met[region]
        sides = len({man.side for man in met})
        return min(sides, 2), len(met) if sides > 1 else 0, self.floor.area(region)

    def _stands_clear(self, man: Standing) -> bool:
        table = self.layout.table
        on = table.holds(man.x, man.y, man.radius)
        return on and table.obstacle_at(man.x, man.y, man.radius) is None

    def _regions_beside(self, man: Standing) -> set[int]:
        """Those from which a larger base can touch his."""
        if 2 * man.radius >= self.floor.width:
            return set()
        touch = man.radius + self.floor.width / 2
        return {
            self.floor.region_of(run)
            for run in self.floor.rows.within(man.y - touch, man.y + touch)
            if dist(run.nearest(man.x), (man.x, man.y)) <= touch
        }

    def _runs_in(self, party: Party) -> list[Run]:
        zone, radius = party.zone, self.floor.width / 2
        if zone is None:
            return []
        left, right = zone.left + radius, zone.right - radius
        return [
            Run(run.number, run.y, max(run.left, left), min(run.right, right))
            for run in self.floor.rows.within(zone.top + radius, zone.bottom - radius)
            if max(run.left, left) <= min(run.right, right)
        ]


def about(men: list[Standing], words: str) -> Finding:
    text = f"{some_of([man.name for man in men])} {words}"
    return Finding("warning", text, men[0].place or (), (men[0].x, men[0].y))
