"""The arena's opponent. It takes whatever the exact odds favour, and says why."""

from typing import Any

from lonehand.chainmail.battle.first_move import FirstMoveQuestion
from lonehand.chainmail.battle.joining import JoinQuestion
from lonehand.chainmail.contact import ThrowQuestion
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
from lonehand.players.fighter_standing import rank_enemies, shoot_closest


class Fighter(Player):
    def __init__(self) -> None:
        super().__init__("fighter")

    def decide(self, question: Question[Any], luck: Luck) -> object:
        if isinstance(question, ParryQuestion):
            return choose_parry(question)
        if isinstance(question, MoveQuestion):
            standing = question.arena.book.standing_orders
            if question.arena.armies and not standing:
                return question.boldest()
            return rank_enemies(question) if standing else choose_order(question)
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
        if isinstance(question, (FirstMoveQuestion, JoinQuestion)):
            return question.boldest()
        assert isinstance(question, ShotQuestion)
        standing = question.arena.book.standing_orders
        return shoot_closest(question) if standing else choose_shot(question)
