"""A game between two steps, and the rules that take it to the next."""

from lonehand.core.referee import Referee


class State:
    """Plain data: no dice, no players and no log. `winner` is a side, or None."""

    def __init__(self) -> None:
        self.turn = 0
        self.steps = 0
        self.over = False
        self.winner: int | None = None
        self.reason = ""

    def clone(self) -> "State":
        raise NotImplementedError

    def copy_progress(self, other: "State") -> None:
        self.turn = other.turn
        self.steps = other.steps
        self.over = other.over
        self.winner = other.winner
        self.reason = other.reason

    def sides(self) -> list[str]:
        raise NotImplementedError

    def in_play(self, side: int) -> bool:
        raise NotImplementedError


class TurnSequence:
    """A ruleset's turn, cut into short steps."""

    def take_step(self, state: State, referee: Referee) -> None:
        raise NotImplementedError

    def step(self, state: State, referee: Referee) -> None:
        referee.start_step(state.turn, state.steps)
        self.take_step(state, referee)
        state.steps += 1

    def play_out(self, state: State, referee: Referee) -> None:
        while not state.over:
            self.step(state, referee)
