"""One simulated game: playing it, and what is kept of it."""

import traceback
from dataclasses import dataclass, field
from typing import Literal

from lonehand import catalog
from lonehand.analysis.setups import Setup
from lonehand.core.objectives import NONE
from lonehand.core.questions import Player
from lonehand.core.scorer import Card, Scorer
from lonehand.core.state import State
from lonehand.game.own_bots.code import BotError
from lonehand.game.own_bots.entering import OwnBot
from lonehand.game.own_bots.player import OwnPlayer

Outcome = Literal["win", "draw", "capped", "error"]

MOST_STEPS = 1_000_000
"""The rules stop a stalemate long before this, unless a house rule tells them not to."""


@dataclass(slots=True)
class Squad:
    """The turns in which it lost its first Leader and half its men, or 0.

    `routed_at` counts the losses of all sides up to its rout, and so orders those of one turn.
    """

    side: int
    leader_lost: int = 0
    routed: int = 0
    routed_at: int = 0
    routed_after_leader: bool = False


@dataclass(slots=True)
class Played:
    """A game that crashed has no `score`. Its `reason` is the error, and `details` the traceback."""

    seed: int
    outcome: Outcome
    reason: str
    winner: int = NONE
    turns: int = 0
    steps: int = 0
    score: Scorer | None = None
    squads: list[Squad] = field(default_factory=list)
    details: str = ""

    def first_routed(self) -> Squad | None:
        routed = [squad for squad in self.squads if squad.routed]
        return min(routed, key=lambda squad: squad.routed_at, default=None)

    def course(self) -> str:
        """Alike for two games only if the same men fought and fell at the same steps."""
        if self.score is None:
            return "error"
        return f"{self.winner} {self.reason} {self.turns} {self.steps} {self.score.trace}"


class Table:
    """Where the games of one set-up are played."""

    def __init__(self, setup: Setup) -> None:
        prepared, kinds = setup.prepared, setup.bots()
        bots = catalog.bots(prepared.ruleset)
        self.label = setup.label
        self.sides = list(kinds)
        self._scenario = prepared.scenario
        self._sequence = prepared.ruleset.sequence
        self._prepared = prepared
        self._bots = [kind if isinstance(kind, OwnBot) else bots[kind] for kind in kinds.values()]
        side_of = [piece.side for piece in prepared.scenario.start(0).pieces()]
        self.figures = len(side_of)
        self._squads = {side: men for side in side_of if (men := side_of.count(side)) > 1}

    def play(self, seed: int) -> Played:
        try:
            state = self._scenario.start(seed)
            score = Scorer(seed, self._players(seed, state), state)
            self._sequence.play_out(state, score, MOST_STEPS)
        except BotError:
            raise
        except Exception as error:  # A fault in one game must not lose the others.
            said = "".join(traceback.format_exception_only(error)).strip()
            return Played(seed, "error", said, details=traceback.format_exc())
        outcome: Outcome = "win"
        if state.winner is None:
            outcome = "draw" if state.over and not state.has_stalled() else "capped"
        return Played(
            seed,
            outcome,
            state.reason or f"stopped after {MOST_STEPS:,} steps",
            NONE if state.winner is None else state.winner,
            state.turn,
            state.steps,
            score,
            [fortunes(side, men, score.fallen) for side, men in self._squads.items()],
        )

    def _players(self, seed: int, state: State) -> list[Player]:
        return [
            OwnPlayer(bot).watch(self._prepared, seed, state) if isinstance(bot, OwnBot) else bot
            for bot in self._bots
        ]

    def result(self, game: Played) -> tuple[Outcome, str]:
        return game.outcome, "" if game.winner == NONE else self.sides[game.winner]


def fortunes(side: int, men: int, fallen: list[Card]) -> Squad:
    squad = Squad(side)
    own = [(at, card) for at, card in enumerate(fallen, start=1) if card.side == side]
    for lost, (at, card) in enumerate(own, start=1):
        if card.outfit.leader and not squad.leader_lost:
            squad.leader_lost = card.fell
        if 2 * lost >= men and not squad.routed:
            squad.routed, squad.routed_at = card.fell, at
            squad.routed_after_leader = squad.leader_lost > 0
    return squad
