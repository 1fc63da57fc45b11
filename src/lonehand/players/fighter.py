"""Chainmail's usual opponent, in the arena or as a side. It goes by the exact odds, and says why."""

from typing import Any

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.battle.first_move import FirstMoveQuestion
from lonehand.chainmail.battle.joining import JoinQuestion
from lonehand.chainmail.contact import ThrowQuestion
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.melee_questions import (
    AimQuestion,
    ParryQuestion,
    TargetQuestion,
    WeaponQuestion,
)
from lonehand.chainmail.missiles import ShotQuestion
from lonehand.chainmail.orders import MoveQuestion
from lonehand.chainmail.spoils import TakeQuestion
from lonehand.core.dice import Luck
from lonehand.core.questions import Player, Question
from lonehand.players.fighter_arms import (
    choose_aim,
    choose_parry,
    choose_spoils,
    choose_target,
    choose_throw,
    choose_weapon,
)
from lonehand.players.fighter_moves import choose_order, choose_shot
from lonehand.players.fighter_side.attacks import choose_join
from lonehand.players.fighter_side.first_move import moves_first
from lonehand.players.fighter_side.marks import choose_mark
from lonehand.players.fighter_side.orders import order_for
from lonehand.players.fighter_standing import rank_enemies, shoot_closest


class Fighter(Player):
    def __init__(self) -> None:
        super().__init__("fighter")

    def heeds_objectives(self, in_squads: bool) -> bool:
        return in_squads

    def decide(self, question: Question[Any], luck: Luck) -> object:
        if isinstance(question, ParryQuestion):
            return choose_parry(question)
        if isinstance(question, MoveQuestion):
            if question.arena.book.standing_orders:
                return rank_enemies(question)
            field = field_of_battle(question.arena)
            return choose_order(question) if field is None else order_for(question, field)
        if isinstance(question, WeaponQuestion):
            return choose_weapon(question)
        if isinstance(question, TakeQuestion):
            return choose_spoils(question)
        if isinstance(question, ThrowQuestion):
            return choose_throw(question)
        if isinstance(question, AimQuestion):
            return choose_aim(question)
        if isinstance(question, TargetQuestion):
            return choose_target(question)
        if isinstance(question, FirstMoveQuestion):
            field = field_of_battle(question.arena)
            return question.boldest() if field is None else moves_first(question, field)
        if isinstance(question, JoinQuestion):
            field = field_of_battle(question.arena)
            return question.boldest() if field is None else choose_join(question, field)
        assert isinstance(question, ShotQuestion)
        if question.arena.book.standing_orders:
            return shoot_closest(question)
        field = field_of_battle(question.arena)
        return choose_shot(question) if field is None else choose_mark(question, field)


def field_of_battle(arena: Arena) -> MeasuredField | None:
    """None in the arena, and under standing orders (R14), when he measures nothing."""
    field = arena.field
    if arena.armies and not arena.book.standing_orders and isinstance(field, MeasuredField):
        return field
    return None
