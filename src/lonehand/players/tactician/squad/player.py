"""The tactician's seat in the squad game."""

from typing import Any

from lonehand.core.dice import Luck
from lonehand.core.questions import Question
from lonehand.players.tactician.squad.agenda import agenda
from lonehand.players.tactician.squad.answers import typed
from lonehand.players.tactician.squad.appraisal import Appraisal
from lonehand.players.tactician.squad.judgement import Options, dice_for
from lonehand.players.tactician.squad.orders import Prospects
from lonehand.players.tactician.squad.weights import Weights
from lonehand.players.tactician.styles import QUICK, Tactician
from lonehand.shako.choices import ActionQuestion
from lonehand.shako.questions import END_TURN, DiceQuestion, TurnQuestion, WhoQuestion


class SquadTactician(Tactician):
    def __init__(self, strength: str, temperament: str) -> None:
        super().__init__(strength, temperament)
        self.weights = Weights(temperament)
        self.thorough = True
        self.thorough_agenda = strength != QUICK

    def decide(self, question: Question[Any], luck: Luck) -> object:
        if not isinstance(question, TurnQuestion):
            return question.options()[0]
        if not question.battle.field.knows_places:
            return question.by_script()
        seen = Appraisal(question.battle, question.side, self.weights)
        if isinstance(question, WhoQuestion):
            items = agenda(Prospects(seen, self.thorough_agenda), question.men)
            return items[0].prospect.men[0].id if items else END_TURN
        if isinstance(question, DiceQuestion):
            return dice_for(seen, question, self.thorough_agenda).throw.dice
        assert isinstance(question, ActionQuestion)
        return typed(question, Options(seen, question, self.thorough, 1).choices[0])
