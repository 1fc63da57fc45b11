"""One trial of a side's choice: the battle goes on from a copy, with `fighter` on all sides.

The dice are imagined. An enemy's secret orders are in no state, so he gives them afresh.
"""

from typing import Any, Final, TypeVar, cast

from lonehand.chainmail.arena import MOVES, NEW_TURN, Arena
from lonehand.chainmail.battle.moves import begin_moves_of_side
from lonehand.chainmail.field import Order, in_one_breath
from lonehand.chainmail.missiles import ShotQuestion
from lonehand.chainmail.orders import MoveQuestion
from lonehand.core.questions import Question
from lonehand.core.referee import BatchReferee
from lonehand.players.tactician.arena.choices import Choice
from lonehand.players.tactician.arena.imagining import FIGHTER, SEQUENCE, WORK_OF_A_STEP, same_order
from lonehand.players.tactician.arena.search import Runner
from lonehand.players.tactician.battle.fortunes import chance_of

A = TypeVar("A")

LEFT_STANDING: Final = 0.7
"""A trial goes on until no more than this share of the men is left, so that waiting hides no loss."""
MOST_WORK: Final = 15_000


def with_first_move(real: Arena, side: int, first: bool) -> Arena:
    """A copy in which the side has chosen. Any others are taken to go in the order of the list."""
    arena = real.clone()
    others = [each for each in arena.sides_in_play() if each != side]
    arena.sides_to_move = ([side, *others] if first else [*others, side])[::-1]
    arena.phase = MOVES
    begin_moves_of_side(arena, BatchReferee(0, []))
    return arena


class SideTrial(BatchReferee):
    """The side gives these `orders` when it is next asked for a move."""

    def __init__(self, start: Arena, side: int, orders: list[Order], seed: int) -> None:
        super().__init__(seed, [FIGHTER] * len(start.armies))
        self.arena = start.clone()
        self.work = len(start.men)
        self._side = side
        self._orders = [same_order(order, self.arena.men) for order in orders]

    def play(self, turns: int) -> Arena:
        """To the end of this turn and of the next, and then for so many more at most."""
        arena = self.arena
        least, few = arena.turn + 1, LEFT_STANDING * arena.standing
        while not arena.over and self.work < MOST_WORK:
            has_told = arena.standing <= few or arena.turn > least + turns
            if arena.phase == NEW_TURN and arena.turn > least and has_told:
                break
            SEQUENCE.step(arena, self)
            self.work += WORK_OF_A_STEP
        return arena

    def ask(self, question: Question[A]) -> A:
        asked, orders = cast(Question[Any], question), self._orders
        if orders and question.side == self._side and isinstance(asked, MoveQuestion):
            self._orders = []
            return cast(A, in_one_breath(orders))
        if isinstance(asked, (MoveQuestion, ShotQuestion)):
            self.work += self.arena.standing
        return super().ask(question)


class SideRunner(Runner):
    def __init__(self, start: Arena, side: int, choice: Choice) -> None:
        super().__init__(choice)
        self._start = start
        self._side = side

    def run(self, turns: int, seed: int) -> None:
        trial = SideTrial(self._start, self._side, self.choice.orders, seed)
        self.choice.add_trial(chance_of(trial.play(turns), self._side))
        self.work += trial.work
