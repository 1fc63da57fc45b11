"""The arena's opponent. It takes whatever the exact odds favour, and says why."""

from typing import Any

from lonehand.chainmail.contact import ThrowQuestion
from lonehand.chainmail.melee_questions import ParryQuestion, WeaponQuestion
from lonehand.chainmail.missiles import ShotQuestion
from lonehand.chainmail.orders import MoveQuestion
from lonehand.chainmail.spoils import TakeQuestion
from lonehand.core.dice import Luck
from lonehand.core.questions import Player, Question
from lonehand.players.fighter_arms import choose_parry, choose_spoils, choose_throw, choose_weapon
from lonehand.players.fighter_moves import choose_order, choose_shot


class Fighter(Player):
    def __init__(self) -> None:
        super().__init__("fighter")

    def decide(self, question: Question[Any], luck: Luck) -> object:
        if isinstance(question, ParryQuestion):
            return choose_parry(question)
        if isinstance(question, MoveQuestion):
            return choose_order(question)
        if isinstance(question, WeaponQuestion):
            return choose_weapon(question)
        if isinstance(question, TakeQuestion):
            return choose_spoils(question)
        if isinstance(question, ThrowQuestion):
            return choose_throw(question)
        assert isinstance(question, ShotQuestion)
        return choose_shot(question)
