"""What the tactician knows of a table whoever stands on it: the odds, and the ways round things."""

from typing import Final

from lonehand.core.geometry import distance
from lonehand.players.tactician.squad.chances import Chances
from lonehand.shako.measured.landscape import Landscape, Spot

CELLS: Final = 24
"""Along the table's longer side."""
TABLES_KEPT: Final = 16
CORNER: Final = 2.0
"""What each bend adds to a way, in base radii: a corner cuts a move short (5.2)."""
LOOKS: Final = ((0.5, 0.5), (0.0, 0.0), (1.0, 1.0), (0.0, 1.0), (1.0, 0.0))


class Lore:
    """Nothing in it depends on what was asked before."""

    def __init__(self, land: Landscape) -> None:
        self.land = land
        self.chances = Chances(land.book)
        self._radius = land.book.foot_base / 2.0
        self._ways = land.table.ways(self._radius)
        self._cell = max(land.table.width, land.table.depth) / CELLS
        self._detours: dict[int, float] = {}

    def way(self, spot: Spot, x: float, y: float) -> float:
        """About how far it is on foot."""
        straight = distance(spot.x, spot.y, x, y)
        if self._ways.is_clear(spot.x, spot.y, x, y):
            return straight
        start, end = self._cell_at(spot.x, spot.y), self._cell_at(x, y)
        key = start * CELLS * CELLS + end
        if key not in self._detours:
            self._detours[key] = self._detour(start, end)
        return straight + self._detours[key]

    def _cell_at(self, x: float, y: float) -> int:
        return min(int(y / self._cell), CELLS - 1) * CELLS + min(int(x / self._cell), CELLS - 1)

    def _room_in(self, cell: int) -> tuple[float, float]:
        table, x, y = self.land.table, 0.0, 0.0
        for across, down in LOOKS:
            x, y = (cell % CELLS + across) * self._cell, (cell // CELLS + down) * self._cell
            x, y = table.nearest_on(x, y, self._radius)
            if table.obstacle_at(x, y, self._radius) is None:
                break
        return x, y

    def _detour(self, start: int, end: int) -> float:
        x, y = self._room_in(start)
        to_x, to_y = self._room_in(end)
        route = self._ways.shortest(x, y, to_x, to_y, 0.0)
        if route is None:
            return 0.0
        bent = CORNER * self._radius if route.first.next is not None else 0.0
        return route.length - distance(x, y, to_x, to_y) + bent


KNOWN: Final[list[Lore]] = []


def lore_of(land: Landscape) -> Lore:
    for lore in KNOWN:
        if lore.land is land:
            return lore
    lore = Lore(land)
    KNOWN[:] = [lore, *KNOWN[: TABLES_KEPT - 1]]
    return lore
