"""The tactician's seat in the squad game."""

from typing import Any

from lonehand.core.dice import Luck
from lonehand.core.questions import Question
from lonehand.players.tactician.styles import Tactician


class SquadTactician(Tactician):
    def decide(self, question: Question[Any], luck: Luck) -> object:
        question.reason = "He goes at the enemy."
        return question.boldest()
