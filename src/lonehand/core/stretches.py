"""Marking the stretches of a route that lie in hindering ground."""

from typing import Final

from lonehand.core.routes import Ground, Route, Stretch
from lonehand.core.shapes import Shape
from lonehand.core.tolerance import HAIR, within

PACE: Final = 0.25
"""Whether a way over a hill goes up or down is judged afresh after each such length."""


def add_slopes(route: Route, over: Stretch, hill: Shape, downhill: Ground) -> None:
    """A man climbs while he gets further from the hill's edge."""
    x, y, leg = route.at(over.start + HAIR)
    start = at = over.start
    ground, height = over.ground, -hill.gap_to_point(x, y)
    while at < over.end:
        x, y = x + leg.dx * PACE, y + leg.dy * PACE
        below, height = height, -hill.gap_to_point(x, y)
        next_ground = downhill if within(height, below) else over.ground
        if next_ground is not ground and at > start:
            add_stretch(route, Stretch(ground, start, at))
            start = at
        ground, at = next_ground, at + PACE
    add_stretch(route, Stretch(ground, start, over.end))


def add_stretch(route: Route, new: Stretch) -> None:
    """Stretches of one kind of ground that touch are one stretch, and cost as one."""
    apart: list[Stretch] = []
    for old in route.stretches:
        if old.ground is new.ground and within(old.start, new.end) and within(new.start, old.end):
            new.start, new.end = min(new.start, old.start), max(new.end, old.end)
        else:
            apart.append(old)
    apart.append(new)
    route.stretches = apart
