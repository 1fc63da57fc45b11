"""Objectives that a side cannot get to, that it starts at, or that the usual bot will not play for."""

from collections.abc import Iterator

from lonehand import catalog
from lonehand.core.errors import Place as Entry
from lonehand.core.objectives import NONE, Exit, Objective, Progress, Search
from lonehand.core.places import Area, Place
from lonehand.core.shapes import Point
from lonehand.core.sides import Piece
from lonehand.core.surveyor import Finding
from lonehand.core.wording import capital, some_of
from lonehand.files.survey.floor import Floor
from lonehand.files.survey.reach import Reach
from lonehand.files.survey.reading import Layout
from lonehand.files.survey.runs import Clock
from lonehand.files.survey.words import barrier

SOMEBODY = NONE - 1
"""A figure who carries nothing."""


def ignored(layout: Layout) -> Iterator[Finding]:
    usual = catalog.bots(layout.ruleset)[layout.ruleset.default_bot]
    in_squads = any(party.zone for party in layout.roll.sides)
    if layout.objectives and not usual.heeds_objectives(in_squads):
        names = some_of(list(dict.fromkeys(each.name for each in layout.objectives.values())))
        text = (
            f"The usual opponent ({layout.ruleset.default_bot}) only fights: it will not play "
            f"for {names}. The tactician will, and Balance weighs the scenario with it."
        )
        yield Finding("note", text, next(iter(layout.objectives)))


def won_at_once(layout: Layout) -> Iterator[Finding]:
    """Exits that a side can start at."""
    for entry, goal in layout.objectives.items():
        if isinstance(goal, Exit):
            sides = [side for side in wanted(layout, goal).get(goal.edge, []) if layout.roll.sides]
            there = [
                layout.roll.sides[side].name
                for side in sides
                if any(map(goal.edge.touches, starts_of(layout, side)))
            ]
            if there:
                text = f"{some_of(there)} can start at {goal.name}, and leave by it at once."
                yield Finding("warning", text, entry, point_of(layout, goal.edge))


def starts_of(layout: Layout, side: int) -> Iterator[Piece]:
    """Each of its men where he stands, and in the corners of its zone."""
    zone = layout.roll.sides[side].zone
    for man in (each for each in layout.roll.men if each.side == side):
        points, radius = [(man.x, man.y)], man.radius
        if zone:
            points.append((zone.left + radius, zone.top + radius))
            points.append((zone.right - radius, zone.bottom - radius))
        for x, y in points:
            piece = Piece(0, man.name, side, True, True)
            piece.place(x, y, radius)
            yield piece


def out_of_reach(layout: Layout, reaches: list[Reach], clock: Clock) -> Iterator[Finding]:
    for entry, objective in layout.objectives.items():
        for place, sides in wanted(layout, objective).items():
            clock.check()
            yield from unreached(layout, reaches, place, sides, entry)


def wanted(layout: Layout, objective: Objective) -> dict[Place, list[int]]:
    """Each place that it names, and the sides that must get there."""
    places: dict[Place, list[int]] = {}
    for side in range(max(len(layout.roll.sides), 1)):
        home = [objective.home(side)] if isinstance(objective, Search) else []
        for place in [*objective.goals(Progress(), SOMEBODY, side), *home]:
            places.setdefault(place, []).append(side)
    return places


def unreached(
    layout: Layout, reaches: list[Reach], place: Place, sides: list[int], entry: Entry
) -> Iterator[Finding]:
    point, name = point_of(layout, place), capital(place.name)
    touching = [regions_at(reach.floor, place) for reach in reaches]
    if not touching[0]:
        text = f"{name} is out of reach: impassable ground leaves no room for a base there."
        yield Finding("warning", text, entry, point)
        return
    starts = [
        (at, region, {man.side for man in men})
        for at, each in enumerate(reaches)
        for region, men in each.held.items()
    ]
    starts = starts or [(0, reaches[0].home, set(sides))]
    arriving = {side for at, region, there in starts if region in touching[at] for side in there}
    barred = [
        (side, at, region)
        for at, region, there in starts
        for side in sides
        if side in there - arriving
    ]
    if barred:
        _, at, region = barred[0]
        reaches[0].named |= touching[0]
        who = sorted({side for side, _, _ in barred})
        named = some_of([layout.roll.sides[side].name for side in who if layout.roll.sides])
        whom = "everybody" if (not arriving and len(who) != 1) or not named else named
        by = "for want of room"
        if touching[at]:
            by = barrier(layout, reaches[at].floor, region, min(touching[at]))
        yield Finding("warning", f"{name} is sealed off from {whom} {by}.", entry, point)


def regions_at(floor: Floor, place: Place) -> set[int]:
    found: set[int] = set()
    man, radius = Piece(0, "", 0, True, True), floor.width / 2
    runs = floor.rows.runs
    if isinstance(place, Area):
        runs = floor.rows.within(place.y - place.radius - radius, place.y + place.radius + radius)
    for run in runs:
        for end in [] if floor.region_of(run) in found else [run.left, run.right]:
            man.place(*run.nearest(place.nearest_point(end, run.y, radius)[0]), radius)
            if place.touches(man):
                found.add(floor.region_of(run))
    return found


def point_of(layout: Layout, place: Place) -> Point:
    return place.nearest_point(layout.table.width / 2, layout.table.depth / 2, 0.0)
