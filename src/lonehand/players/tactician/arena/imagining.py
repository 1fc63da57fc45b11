"""One trial of a choice: the game goes on from a copy, under the real rules, with imagined dice.

The copy is of the step's start, and a secret order or shot is in no state until it is revealed.
So every rival gives his afresh, as `fighter` would, unless he can make for an objective.

The tactician is never killed in a trial. His chance of coming through each melee and shot is
known exactly, so the trial goes on as if he had, and counts for that much less. A few such trials
tell as much as many in which he lives or dies by the dice.
"""

from typing import Any, Final, TypeVar, cast

from lonehand.chainmail.arena import MOVES, NEW_TURN, Arena
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.field import Order
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.men import Man
from lonehand.chainmail.missiles import ShotQuestion
from lonehand.chainmail.orders import MoveQuestion
from lonehand.chainmail.rolls import BLOW, HORSES_BLOW, SHOT
from lonehand.chainmail.turn import ArenaTurn
from lonehand.core.dice import Roll
from lonehand.core.questions import Question
from lonehand.core.referee import BatchReferee
from lonehand.players.fighter import Fighter
from lonehand.players.tactician.arena.by_eye import best_moves, is_his_to_weigh
from lonehand.players.tactician.arena.character import Temper
from lonehand.players.tactician.arena.choices import Choice
from lonehand.players.tactician.arena.errands import errands_of
from lonehand.players.tactician.arena.moves import errand_moves
from lonehand.players.tactician.arena.outlook import Outlook

A = TypeVar("A")

SEQUENCE: Final = ArenaTurn()
FIGHTER: Final = Fighter()
AS_GOOD_AS_DEAD: Final = 0.001
WORK_OF_A_STEP: Final = 2
WORK_BY_EYE: Final = 100
WORK_OF_AN_ERRAND: Final = 20
MOST_WORK: Final = 20_000
"""Of one trial. It ends a melee that goes on and on."""


def before_the_question(real: Arena, side: int) -> Arena:
    """A copy whose next step asks it again."""
    arena = real.clone()
    for man in arena.men:  # Nobody is told that another has moved in order to shoot.
        man.sworn_to_shoot = man.sworn_to_shoot and man.id == side
    if arena.phase == MOVES and arena.turn > 1:
        arena.to_move.append(side)
    return arena


def same_order(order: Order, men: list[Man]) -> Order:
    """For these copies of the men."""
    foe = None if order.foe is None else men[order.foe.id]
    twin = Order(men[order.man.id], order.kind, foe, order.most)
    twin.place, twin.shoots, twin.gate = order.place, order.shoots, order.gate
    twin.face = None if order.face is None else men[order.face.id]
    return twin


class Trial(BatchReferee):
    """`lives` is the chance that he has got this far. The `choice` is None once he has made it."""

    def __init__(
        self, start: Arena, side: int, choice: Choice | None, temper: Temper, seed: int
    ) -> None:
        super().__init__(seed, [FIGHTER] * len(start.men))
        self.arena = start.clone()
        self.man = self.arena.men[side]
        self.choice = choice
        self.work = len(start.men)
        self.lives = 1.0
        self.has_rolled = False
        self._temper = temper
        self._melee: Bout | None = None
        self._owed_a_kill = False

    def play(self, turns: int) -> float:
        """His chance of the game, after this turn and so many more."""
        arena, man = self.arena, self.man
        last = arena.turn + turns
        while not arena.over and man.alive and self.lives > AS_GOOD_AS_DEAD:
            is_far_enough = arena.turn > last and arena.phase == NEW_TURN and man.is_free()
            if is_far_enough or self.work > MOST_WORK:
                assert isinstance(arena.field, MeasuredField)
                outlook = Outlook(arena, arena.field.board, man)
                return self.lives * outlook.worth(outlook.spot)
            self.step()
        return self.lives if arena.winner == man.id else 0.0

    def step(self) -> None:
        SEQUENCE.step(self.arena, self)
        self.work += WORK_OF_A_STEP

    def ask(self, question: Question[A]) -> A:
        asked, choice = cast(Question[Any], question), self.choice
        if choice is not None and question.side == self.man.id:
            self.choice = None
            return cast(A, self._answer(asked, choice))
        if isinstance(asked, MoveQuestion):
            self.work += self.arena.standing * (2 if asked.secret else 1)
            order = self._move(asked)
            if order is not None:
                return cast(A, order)
        elif isinstance(asked, ShotQuestion):
            self.work += self.arena.standing
        return super().ask(question)

    def _move(self, question: MoveQuestion) -> Order | None:
        """None leaves it to `fighter`."""
        arena, field = self.arena, self.arena.field
        assert isinstance(field, MeasuredField)
        moves: list[Choice] = []
        if arena.book.standing_orders:
            return None
        if question.man is self.man and is_his_to_weigh(question):
            self.work += WORK_BY_EYE + arena.standing
            moves = best_moves(question, field, self._temper, 1)
        elif arena.mission is not None and not question.must_charge():
            self.work += WORK_OF_AN_ERRAND
            errands = errands_of(arena, field.board, field.spot(question.man))
            moves = errand_moves(question, field.board, errands[:1])
        return moves[0].order if moves else None

    def _answer(self, question: Question[Any], choice: Choice) -> object:
        """The choice, in terms of the copy's men."""
        if choice.order is not None:
            return same_order(choice.order, self.arena.men)
        assert isinstance(question, ShotQuestion)
        meant = choice.shot
        for shot in question.shots:
            if meant and shot.target.id == meant.target.id and shot.at_horse == meant.at_horse:
                return shot
        return None

    def roll(self, roll: Roll, figure: int, thresholds: tuple[int, ...] = ()) -> int:
        self.has_rolled = True
        dice = super().roll(roll, figure, thresholds)
        if (roll is BLOW or roll is HORSES_BLOW) and self.man.fighting:
            return self._blow(figure, dice, thresholds[0] - 1, thresholds[-1])
        shot = self.arena.loosing
        if roll is SHOT and shot is not None and shot.target is self.man and not shot.at_horse:
            self.lives *= 1.0 - SHOT.chance_to_reach(shot.kills_on)
            return shot.kills_on - 1
        return dice

    def _blow(self, striker: int, dice: int, misses: int, kills: int) -> int:
        """His melee lasts as long as the dice say, but the blow that would end it ends it his way."""
        man, bout = self.man, self._melee_of_his()
        if bout is None or striker not in (bout.attacker.id, bout.defender.id):
            return dice
        if bout is not self._melee:
            self._melee, self._owed_a_kill = bout, False
            attacker, defender = bout.attacker, bout.defender
            self.lives *= self.arena.odds.in_bout(bout, attacker.kit, defender.kit, man is attacker)
        if striker == man.id:
            return kills if self._owed_a_kill else dice
        self._owed_a_kill = self._owed_a_kill or dice >= kills
        return misses

    def _melee_of_his(self) -> Bout | None:
        for bout in self.arena.bouts:
            if bout.round > 0 and bout.has(self.man):
                return bout
        return None
