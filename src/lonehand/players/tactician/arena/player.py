"""The tactician's seat in the arena."""

from typing import Any

from lonehand.core.dice import Luck
from lonehand.core.questions import Question
from lonehand.players.fighter import Fighter
from lonehand.players.tactician.styles import Tactician


class ArenaTactician(Tactician):
    def decide(self, question: Question[Any], luck: Luck) -> object:
        return Fighter().decide(question, luck)
