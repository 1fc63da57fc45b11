"""The ways round obstacles that have lately been searched for on a table.

A move is weighed and planned before it is made, so most are asked for more than once. A route
depends on the table alone, and never changes.
"""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.core.geometry import NEVER
from lonehand.core.routes import Route
from lonehand.core.terrain import Ways

PAGES: Final = 64
OPENING_PAGES: Final = 2048
"""For turn 1, whose journeys come again in game after game."""
NOT_SOUGHT: Final = -1.0


@mypyc_attr(free_list_len=1)
class Journey:
    """From one point to within `short` of another. See `Ways` for its two sorts of route."""

    def __init__(
        self, ways: Ways, x: float, y: float, to_x: float, to_y: float, short: float
    ) -> None:
        self.ways = ways
        self.x = x
        self.y = y
        self.to_x = to_x
        self.to_y = to_y
        self.short = short
        self._quickest: Route | None = None
        self._dry: Route | None = None
        self._dry_within: Route | None = None
        self._quickest_sought = False
        self._dry_sought = False
        self._longest = NOT_SOUGHT

    def quickest(self) -> Route | None:
        if not self._quickest_sought:
            self._quickest = self.ways.quickest(self.x, self.y, self.to_x, self.to_y, self.short)
            self._quickest_sought = True
        return self._quickest

    def dry(self, longest: float) -> Route | None:
        """It is kept twice: as sought for a charge of some length, and as sought with no limit."""
        if longest == NEVER:
            if not self._dry_sought:
                self._dry, self._dry_sought = self._seek_dry(NEVER), True
            return self._dry
        if self._longest != longest:
            self._dry_within, self._longest = self._seek_dry(longest), longest
        return self._dry_within

    def _seek_dry(self, longest: float) -> Route | None:
        return self.ways.dry(self.x, self.y, self.to_x, self.to_y, self.short, longest)


class Atlas:
    """Each journey has one page that it can be on, and takes it over from whichever was there."""

    def __init__(self, pages: int = PAGES) -> None:
        self._pages: list[Journey | None] = [None] * pages

    def journey(
        self, ways: Ways, x: float, y: float, to_x: float, to_y: float, short: float
    ) -> Journey:
        page = int(x * 9973.1 + y * 7717.3 + to_x * 5303.7 + to_y * 3571.9) % len(self._pages)
        known = self._pages[page]
        if (
            known is None
            or known.x != x
            or known.y != y
            or known.to_x != to_x
            or known.to_y != to_y
            or known.short != short
            or known.ways is not ways
        ):
            known = self._pages[page] = Journey(ways, x, y, to_x, to_y, short)
        return known
