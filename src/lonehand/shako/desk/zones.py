"""Where a player may deploy his squad (3.3, R13)."""

from lonehand.core.tolerance import within
from lonehand.core.umpire import Zone
from lonehand.shako.muster import Lineup


def zones_of(lineup: Lineup) -> list[Zone]:
    return [] if lineup.land is None else [zone(lineup, side) for side in range(len(lineup.sides))]


def zone(lineup: Lineup, side: int) -> Zone:
    assert lineup.land is not None
    table, deep = lineup.land[0].table, lineup.book.deployment.mm
    left, top, right, bottom = {
        "top": (0.0, 0.0, table.width, deep),
        "bottom": (0.0, table.depth - deep, table.width, table.depth),
        "left": (0.0, 0.0, deep, table.depth),
        "right": (table.width - deep, 0.0, table.width, table.depth),
    }[lineup.edges[side]]
    bases = [(*lineup.places[man.id], man.profile.radius) for man in lineup.men if man.side == side]
    held = Zone(
        side,
        min(x - radius for x, _, radius in bases),
        min(y - radius for _, y, radius in bases),
        max(x + radius for x, _, radius in bases),
        max(y + radius for _, y, radius in bases),
        "R13",
    )
    limits = ((left, held.left), (top, held.top), (held.right, right), (held.bottom, bottom))
    if all(within(low, high) for low, high in limits):
        return Zone(side, left, top, right, bottom, "3.3")
    return held
