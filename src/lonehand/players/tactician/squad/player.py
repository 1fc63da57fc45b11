"""The tactician's seat in the squad game."""

from typing import Any

from lonehand.core.dice import Luck
from lonehand.core.questions import Question
from lonehand.players.tactician.squad import reasons
from lonehand.players.tactician.squad.agenda import agenda
from lonehand.players.tactician.squad.answers import typed
from lonehand.players.tactician.squad.appraisal import Appraisal
from lonehand.players.tactician.squad.judgement import Options, dice_for
from lonehand.players.tactician.squad.orders import Prospects
from lonehand.players.tactician.squad.search import tried, worth_trying
from lonehand.players.tactician.squad.weights import EFFORTS, Weights
from lonehand.players.tactician.styles import Tactician
from lonehand.shako.choices import ActionQuestion
from lonehand.shako.questions import END_TURN, DiceQuestion, HackQuestion, TurnQuestion, WhoQuestion
from lonehand.shako.soldiers import Soldier
from lonehand.shako.verbs import DONE, Action


class SquadTactician(Tactician):
    def __init__(self, strength: str, temperament: str) -> None:
        super().__init__(strength, temperament)
        self.weights = Weights(temperament)
        self.effort = EFFORTS[strength]
        self._sized_up: Prospects | None = None
        """From "who acts", to save the same work on his dice, which are asked for next."""

    def decide(self, question: Question[Any], luck: Luck) -> object:
        sized_up, self._sized_up = self._sized_up, None
        if isinstance(question, HackQuestion):
            return first_hack(question)
        if not isinstance(question, TurnQuestion):
            return question.options()[0]
        if not question.battle.field.knows_places:
            question.reason = reasons.AT_A_REAL_TABLE
            return question.by_script()
        if isinstance(question, WhoQuestion):
            return self._who(question)
        if isinstance(question, DiceQuestion):
            return self._dice(question, sized_up)
        assert isinstance(question, ActionQuestion)
        return self._action(question, luck)

    def _prospects(self, question: TurnQuestion[int]) -> Prospects:
        seen = Appraisal(question.battle, question.side, self.weights)
        return Prospects(seen, self.effort.care)

    def _who(self, question: WhoQuestion) -> int:
        prospects = self._prospects(question)
        items = agenda(prospects, question.men)
        if not items:
            question.reason = reasons.NOTHING_LEFT
            return END_TURN
        self._sized_up = prospects
        if question.explain:
            question.reason = reasons.for_who(prospects.seen, items[0])
        return items[0].prospect.men[0].id

    def _dice(self, question: DiceQuestion, prospects: Prospects | None) -> int:
        if prospects is None or prospects.seen.battle is not question.battle:
            prospects = self._prospects(question)
        item = dice_for(prospects, question)
        if question.explain:
            question.reason = reasons.for_dice(item)
        return item.throw.dice

    def _action(self, question: ActionQuestion, luck: Luck) -> Action:
        seen, effort = Appraisal(question.battle, question.side, self.weights), self.effort
        options = Options(seen, question, effort.care, effort.choices)
        choices = worth_trying(seen, options.choices, effort)
        runners = tried(seen, choices, effort, luck) if len(choices) > 1 else []
        choice = runners[0].choice if runners else choices[0]
        action = typed(question, choice)
        if action.kind == DONE and choice.kind != DONE:
            question.reason = reasons.NO_WAY
        elif question.explain:
            question.reason = reasons.for_action(seen, question, options, choice)
            if runners:
                question.reason += reasons.after_trials(len(runners), runners[0].trials)
        return action


def first_hack(question: HackQuestion) -> Soldier:
    """6.7. The first that knocks him down makes the rest far worse, so the worst comes first."""
    worst = question.foes[0]
    for foe in question.foes:
        worst = foe if foe.profile.combat > worst.profile.combat else worst
    question.reason = "The best fighter's hack is best faced while he is surely on his feet."
    return worst
