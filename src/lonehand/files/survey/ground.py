"""The check of the ground, for each size of base that is on it."""

from collections.abc import Iterator

from lonehand.core.objectives import Progress
from lonehand.core.routes import Ground
from lonehand.core.surveyor import Finding, Level, Standing
from lonehand.core.terrain import Feature, Table
from lonehand.core.tolerance import short_of
from lonehand.files.survey.floor import Floor
from lonehand.files.survey.goals import out_of_reach
from lonehand.files.survey.heights import footholds, useless
from lonehand.files.survey.reach import Reach
from lonehand.files.survey.reading import Layout
from lonehand.files.survey.runs import Clock, OutOfTimeError
from lonehand.files.survey.words import narrow_gap

SECONDS = 2.0
LEFT_OUT = (
    "The check for gaps and sealed ground was cut short: there is too much impassable terrain."
)


def check_ground(layout: Layout) -> list[Finding]:
    found, clock = [], Clock(SECONDS)
    try:
        for finding in findings(layout, clock):
            found.append(finding)
            clock.check()
    except OutOfTimeError:
        found.insert(0, Finding("warning", LEFT_OUT, ("terrain",)))
    return found


def findings(layout: Layout, clock: Clock) -> Iterator[Finding]:
    """With no men yet, a gap that stops only the larger bases is a note.

    A rider can get off his horse, so he is checked on foot as well.
    """
    men, levels = layout.roll.men, levels_of(layout)
    widths = sorted({2 * man.radius for man in men} or {e.width for e in layout.palette.bases})
    table, holds = with_gates_open(layout.table), footholds(layout, widths[0], clock)
    yield from useless(layout, widths[0], holds)
    levels += [point[1] for point in holds.values() if point]
    floors = [Floor(table, width, levels, clock) for width in widths]
    riders = sorted({2 * man.radius for man in men if man.look.mounted and holds})
    for_horses = [Floor(table, width, levels, clock, mounted=True) for width in riders]
    reaches = [Reach(layout, floor, clock) for floor in floors + for_horses if floor.regions]
    if reaches:
        yield from sealed(layout, reaches)
        yield from out_of_reach(layout, reaches, clock)
    for floor, narrower in zip(floors, [0.0, *widths], strict=False):
        level: Level = "note" if narrower and not men else "warning"
        for link in floor.gaps:
            if not short_of(link.gap, narrower):
                yield narrow_gap(layout, floor, link, level)
    if reaches:
        yield from reaches[0].pockets()


def with_gates_open(table: Table) -> Table:
    """Anyone can batter one down. They keep their places among the features."""
    way_in = Ground("gate", False, False, 1.0, 0.0)
    features = [Feature(way_in, e.shape, e.name) if e.ground.gate else e for e in table.features]
    return Table(table.width, table.depth, features) if table.gates else table


def sealed(layout: Layout, reaches: list[Reach]) -> Iterator[Finding]:
    """What stops the smallest base stops all, and is told once."""
    told: list[Standing] = []
    found: list[Finding] = []
    for side, party in enumerate(layout.roll.sides):
        found += reaches[0].zone(party, [man for man in layout.roll.men if man.side == side])
    for reach in reaches:
        found += reach.men(told)
        if not told and len(reach.held) == 1 and not found:
            found += reach.without_an_enemy()
        told += reach.apart()
    yield from found


def levels_of(layout: Layout) -> list[float]:
    areas = [area for each in layout.objectives.values() for area in each.places(Progress())]
    zones = [party.zone for party in layout.roll.sides if party.zone is not None]
    middles = [(zone.top + zone.bottom) / 2 for zone in zones]
    return [man.y for man in layout.roll.men] + [area.y for area in areas] + middles
