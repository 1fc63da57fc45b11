"""What the men can do from their starting places, which most games of a scenario share."""

from lonehand.chainmail.field import Way
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.plans import approaches_open_to, charges_open_to
from lonehand.chainmail.measured.spots import Spot


class Opening:
    """A board on which nobody ever moves. Each man's ways on it are found when first wanted."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._charges: list[list[Way] | None] = [None] * len(board.spots)
        self._nearest: list[list[Way] | None] = [None] * len(board.spots)

    def holds_for(self, board: Board, spot: Spot) -> bool:
        """Is everything as it was that this man's ways depend on?"""
        man, spots = spot.man, board.spots
        was = self._board.spots[man.id].man
        if man.troop is not was.troop or man.charged_last_turn or man.stunned > 0:
            return False
        if not (man.kit.armed and was.kit.armed):
            return False
        for number, start in enumerate(self._board.spots):
            now = spots[number]
            if now.x != start.x or now.y != start.y or now.dx != start.dx or now.dy != start.dy:
                return False
            if not now.man.alive or now.ways is not start.ways:
                return False
        return True

    def charges(self, board: Board, spot: Spot) -> list[Way]:
        number = spot.man.id
        ways = self._charges[number]
        if ways is None:
            ways = self._charges[number] = charges_open_to(self._board, self._board.spots[number])
        return on_board(board, ways)

    def nearest_approach(self, board: Board, spot: Spot) -> list[Way]:
        number = spot.man.id
        ways = self._nearest[number]
        if ways is None:
            ways = approaches_open_to(self._board, self._board.spots[number], 1)
            self._nearest[number] = ways
        return on_board(board, ways)


def on_board(board: Board, ways: list[Way]) -> list[Way]:
    return [Way(board.spots[way.foe.id].man, way.length, way.quarter) for way in ways]
