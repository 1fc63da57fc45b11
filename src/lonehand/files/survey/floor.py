"""The table as bases of one size find it: its regions, and the gaps too narrow to pass.

Two places are sealed from each other exactly when a ring of linked bars has one inside and the
other outside. A run is inside if a line from it to the right crosses the ring an odd number of
times. Links are joined narrowest first, so the one that closes a ring is its widest.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import dist

from lonehand.core.shapes import Point
from lonehand.core.surveyor import Standing
from lonehand.core.terrain import Table
from lonehand.core.tolerance import HAIR
from lonehand.files.survey.links import Link, bars_of, links_of
from lonehand.files.survey.runs import Clock, Rows, Run


@dataclass
class Ring:
    closed_by: Link
    inside: int


class Floor:
    """A run's region is a number. `levels` are the y of each point that will be asked about."""

    def __init__(
        self,
        table: Table,
        width: float,
        levels: Iterable[float],
        clock: Clock,
        mounted: bool = False,
    ) -> None:
        self.width = width
        self.mounted = mounted
        self.rows = Rows(table, width / 2, mounted, levels, clock)
        self.bars = bars_of(table, self.rows.ledges)
        self.gaps: list[Link] = []
        self._rings: list[Ring] = []
        self._sets = [(1 << len(self.rows.runs)) - 1]
        self._joined: dict[int, list[int]] = defaultdict(list)
        self._groups = [[number] for number in range(len(self.bars))]
        self._crossings = [0] * len(self.bars)
        """For each bar, the runs left of a way from its start to that of its group's first."""
        self._beside = []
        for line in [bar.capsule for bar in self.bars]:
            clock.check()
            self._beside.append(self.rows.left_of((line.ax, line.ay), (line.bx, line.by)))
        for link in links_of(self.bars, width - HAIR, clock):
            clock.check()
            if self._bars_a_way(link) and link.gap > HAIR:
                self.gaps += [] if table.obstacle_at(*link.middle(self.bars), HAIR) else [link]
        self.regions = [self._members(each) for each in self._sets if each]
        self._region = {run.number: at for at, runs in enumerate(self.regions) for run in runs}

    def is_for(self, man: Standing) -> bool:
        return 2 * man.radius == self.width and (man.look.mounted or not self.mounted)

    def seals(self, gap: Link) -> bool:
        """Is there no way round?"""
        return any(ring.closed_by is gap for ring in self._rings)

    def region_of(self, run: Run) -> int:
        return self._region[run.number]

    def area(self, region: int) -> float:
        """Fit only to compare."""
        return sum(run.right - run.left for run in self.regions[region])

    def heart(self, region: int) -> Point:
        runs = self.regions[region]
        y = (runs[0].y + runs[-1].y) / 2
        return max(runs, key=lambda run: run.right - run.left - abs(run.y - y)).middle()

    def nearest(self, x: float, y: float) -> Run | None:
        return min(self.rows.runs, key=lambda run: dist(run.nearest(x), (x, y)), default=None)

    def between(self, one: int, other: int) -> tuple[list[int | str], float]:
        """The pieces and edges of a ring that parts two regions, and its widest gap."""
        a, b = self.regions[one][0].number, self.regions[other][0].number
        link = next(e.closed_by for e in self._rings if (e.inside >> a ^ e.inside >> b) & 1)
        before, reached = {link.one: link.one}, [link.one]
        for bar in reached:
            new = [each for each in self._joined[bar] if each not in before]
            before |= dict.fromkeys(new, bar)
            reached += new
        ring = [link.other]
        while ring[-1] != link.one:
            ring.append(before[ring[-1]])
        return list(dict.fromkeys(self.bars[bar].piece for bar in sorted(ring))), link.gap

    def _bars_a_way(self, link: Link) -> bool:
        """Take in a link. Does it join what was apart, or close a ring that parts a region?"""
        crossings = self.rows.left_of(link.start, link.end)
        for bar, (_, y) in ((link.one, link.start), (link.other, link.end)):
            part = self._beside[bar] & self.rows.level_with(self.bars[bar].capsule.ay, y)
            crossings ^= part ^ self._crossings[bar]
        small, large = sorted((self._groups[link.one], self._groups[link.other]), key=len)
        if small is large:
            return bool(crossings) and self._parts(Ring(link, crossings))
        for bar in small:
            self._crossings[bar] ^= crossings
            self._groups[bar] = large
        large += small
        self._joined[link.one].append(link.other)
        self._joined[link.other].append(link.one)
        return True

    def _parts(self, ring: Ring) -> bool:
        cut = [at for at, runs in enumerate(self._sets) if runs & ring.inside not in (0, runs)]
        for at in cut:
            self._sets.append(self._sets[at] & ring.inside)
            self._sets[at] &= ~ring.inside
        self._rings += [ring] if cut else []
        return bool(cut)

    def _members(self, runs: int) -> list[Run]:
        bits, found = f"{runs:b}"[::-1], []
        at = bits.find("1")
        while at >= 0:
            found.append(self.rows.runs[at])
            at = bits.find("1", at + 1)
        return found
