"""The referee of mass simulation, who keeps the score of one game."""

from mypy_extensions import i64

from lonehand.core.objectives import NONE
from lonehand.core.questions import Player
from lonehand.core.referee import BatchReferee
from lonehand.core.sides import Outfit
from lonehand.core.state import State


class Card:
    """How one figure began, and what he did. `fell` is the turn of his loss, or 0."""

    def __init__(self, side: int, outfit: Outfit, x: float, y: float) -> None:
        self.side = side
        self.outfit = outfit
        self.x = x
        self.y = y
        self.acted = False
        self.fought = False
        self.kills = 0
        self.fell = 0


class Scorer(BatchReferee):
    """`fallen` are in the order of their loss. `trace` tells one course of events from another."""

    def __init__(self, seed: int, players: list[Player], start: State) -> None:
        super().__init__(seed, players)
        self.cards = [
            Card(piece.side, start.outfit(piece.id), piece.x, piece.y) for piece in start.pieces()
        ]
        self.fallen: list[Card] = []
        self.first = NONE
        self.contenders: list[int] = []
        self.trace: i64 = 0
        self._turn = 0

    def start_step(self, turn: int, step: int) -> None:
        super().start_step(turn, step)
        self._turn = turn

    def moves_first(self, side: int, among: list[int]) -> None:
        self.first = side
        self.contenders = list(among)

    def acts(self, figure: int) -> None:
        self.cards[figure].acted = True

    def fights(self, figure: int) -> None:
        self.cards[figure].fought = True
        self._note(figure)

    def falls(self, figure: int, by: int | None) -> None:
        card = self.cards[figure]
        card.fell = self._turn
        self.fallen.append(card)
        self._note(figure)
        if by is not None:
            self.cards[by].kills += 1
            self._note(by)

    def _note(self, figure: i64) -> None:
        """It stays within 64 bits."""
        steps: i64 = self._step
        self.trace = (self.trace * 509 + steps * 7919 + figure + 1) % 1125899906842597
