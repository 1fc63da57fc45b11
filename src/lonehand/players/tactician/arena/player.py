"""The tactician's seat in Chainmail. In the arena he weighs moves and shots; the exact odds do the rest."""

from typing import Any

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.battle.first_move import FirstMoveQuestion
from lonehand.chainmail.field import Order, Shot
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.missiles import FIRST, PASSING, SECOND, ShotQuestion, can_shoot
from lonehand.chainmail.orders import MoveQuestion, seeking
from lonehand.core.dice import Luck
from lonehand.core.questions import Question
from lonehand.players.fighter_standing import rank_enemies
from lonehand.players.tactician.arena.by_eye import best_moves, best_shots, is_his_to_weigh
from lonehand.players.tactician.arena.character import BATTLE_EFFORTS, EFFORTS, TEMPERS
from lonehand.players.tactician.arena.choices import Choice
from lonehand.players.tactician.arena.errands import errands_of
from lonehand.players.tactician.arena.imagining import FIGHTER
from lonehand.players.tactician.arena.reasons import why_move, why_shot
from lonehand.players.tactician.arena.search import tried
from lonehand.players.tactician.battle.command import Commander
from lonehand.players.tactician.styles import Tactician


class ArenaTactician(Tactician):
    def __init__(self, strength: str, temperament: str) -> None:
        super().__init__(strength, temperament)
        self.effort = EFFORTS[strength]
        self.temper = TEMPERS[temperament]
        self.commander = Commander(BATTLE_EFFORTS[strength], self.temper)

    def decide(self, question: Question[Any], luck: Luck) -> object:
        if (
            isinstance(question, (MoveQuestion, ShotQuestion, FirstMoveQuestion))
            and question.arena.armies
        ):
            return self.commander.decide(question, question.arena, luck)
        if isinstance(question, MoveQuestion):
            field = question.arena.field
            order = self._move(question, field, luck) if isinstance(field, MeasuredField) else None
            if order is not None:
                return order
        elif isinstance(question, ShotQuestion) and not question.arena.book.standing_orders:
            field = question.arena.field
            if isinstance(field, MeasuredField) and question.name in (FIRST, SECOND):
                return self._shot(question, field, luck)
            if isinstance(field, MeasuredField) and keeps_his_move(question, field):
                return None
        return FIGHTER.decide(question, luck)

    def _move(self, question: MoveQuestion, field: MeasuredField, luck: Luck) -> Order | None:
        """None if there is nothing to weigh. R14: under standing orders he picks only whom to charge."""
        standing = question.arena.book.standing_orders
        if not is_his_to_weigh(question) or (standing and can_shoot(question.man)):
            return None
        moves = best_moves(question, field, self.temper, self.effort.choices)
        if not moves:
            return None
        moves = self._tried(question.arena, question.side, moves, luck)
        order = moves[0].order
        if standing and order is not None and order.foe is not None:
            rest = [foe for foe in rank_enemies(question).preferred or [] if foe is not order.foe]
            order = seeking(question.man, [order.foe, *rest])
        if question.explain:
            question.reason = why_move(question, field.board, moves, self.temper)
        return order

    def _shot(self, question: ShotQuestion, field: MeasuredField, luck: Luck) -> Shot | None:
        shots = best_shots(question, field, self.temper, self.effort.choices)
        shots = self._tried(question.arena, question.side, shots, luck)
        if question.explain:
            question.reason = why_shot(question.arena, field.board, shots)
        return shots[0].shot

    def _tried(self, arena: Arena, side: int, choices: list[Choice], luck: Luck) -> list[Choice]:
        if len(choices) == 1 or arena.standing > self.effort.most_men:
            return choices
        return tried(arena, side, choices, self.effort, self.temper, luck)


def keeps_his_move(question: ShotQuestion, field: MeasuredField) -> bool:
    """4.8: a shot at a man who only passes would cost him a move that an objective needs."""
    man, spot = question.man, field.spot(question.man)
    if question.name != PASSING or man.has_moved:
        return False
    if any(shot.target.closed_on == man.id for shot in question.shots):
        return False
    for errand in errands_of(question.arena, field.board, spot)[:1]:
        if not errand.is_reached(spot):
            question.reason = f"he holds his fire, for he needs his move {errand.words}."
            return True
    return False
