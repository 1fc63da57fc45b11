"""Who is near a point, found without looking at everybody."""

from lonehand.chainmail.measured.spots import SLACK, Spot


class Crowd:
    """The spots in order from the table's left edge to its right. It must be told of each move."""

    def __init__(self, spots: list[Spot]) -> None:
        self._row = sorted(spots, key=from_the_left)
        self._places = [0] * len(spots)
        self._margin = 0.0
        for place, spot in enumerate(self._row):
            self._places[spot.man.id] = place
            self._margin = max(self._margin, spot.radius + SLACK)

    def moved(self, spot: Spot) -> None:
        row, place = self._row, self._places[spot.man.id]
        while place > 0 and row[place - 1].x > spot.x:
            self._put(row[place - 1], place)
            place -= 1
        while place + 1 < len(row) and row[place + 1].x < spot.x:
            self._put(row[place + 1], place)
            place += 1
        self._put(spot, place)

    def _put(self, spot: Spot, place: int) -> None:
        self._row[place] = spot
        self._places[spot.man.id] = place

    def within(self, left: float, top: float, right: float, bottom: float) -> list[Spot]:
        """The living whose bases may touch a box, in the order of their ids."""
        row, margin = self._row, self._margin
        found: list[Spot] = []
        for place in range(self._first_from(left - margin), len(row)):
            spot = row[place]
            if spot.x > right + margin:
                break
            if spot.man.alive and top - margin <= spot.y <= bottom + margin:
                at = len(found)
                while at > 0 and found[at - 1].man.id > spot.man.id:
                    at -= 1
                found.insert(at, spot)
        return found

    def _first_from(self, x: float) -> int:
        low, high = 0, len(self._row)
        while low < high:
            middle = (low + high) // 2
            if self._row[middle].x < x:
                low = middle + 1
            else:
                high = middle
        return low


def from_the_left(spot: Spot) -> float:
    return spot.x
