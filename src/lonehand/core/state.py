"""A game between two steps, and the rules that take it to the next."""

from typing import Final

from lonehand.core.mission import Mission
from lonehand.core.objectives import Verdict
from lonehand.core.referee import Referee
from lonehand.core.sides import Sides

STALEMATE: Final = "stalemate"
NO_LIMIT: Final = 2**60


class State(Sides):
    """Plain data: no dice, no players and no log. `winner` is a side, or None."""

    def __init__(self) -> None:
        self.turn = 0
        self.steps = 0
        self.over = False
        self.winner: int | None = None
        self.reason = ""
        self.mission: Mission | None = None

    def has_stalled(self) -> bool:
        """Was it stopped because it would not end?"""
        return self.reason.startswith(STALEMATE)

    def clone(self) -> "State":
        raise NotImplementedError

    def copy_progress(self, other: "State") -> None:
        self.turn = other.turn
        self.steps = other.steps
        self.over = other.over
        self.winner = other.winner
        self.reason = other.reason
        self.mission = None if other.mission is None else other.mission.clone()

    def judge_turn(self, side: int, referee: Referee) -> Verdict | None:
        """Do the objectives or the turn limit end the game? See `Mission.judge`."""
        return None if self.mission is None else self.mission.judge(self, self.turn, side, referee)


class TurnSequence:
    """A ruleset's turn, cut into short steps."""

    def take_step(self, state: State, referee: Referee) -> None:
        raise NotImplementedError

    def step(self, state: State, referee: Referee) -> None:
        referee.start_step(state.turn, state.steps)
        self.take_step(state, referee)
        state.steps += 1

    def play_out(self, state: State, referee: Referee, most_steps: int = NO_LIMIT) -> None:
        while not state.over and state.steps < most_steps:
            self.step(state, referee)
