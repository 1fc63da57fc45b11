"""The player of every side in a trial: the tactician's own judgement, in a hurry.

Unlike a real player he lives for one trial, and so keeps to his agenda and his plans. He also
counts the `luck` of each roll: how much better or worse it fell than its odds, for the side that
holds the trial. Luck averages nothing, so taking it off leaves the mean true and far steadier.
For the morale tests that a loss brings on, the odds are only the tactician's estimate.
"""

from typing import Any

from lonehand.core.dice import Luck
from lonehand.core.questions import Player, Question
from lonehand.players.tactician.squad.agenda import Item, agenda, worth_of
from lonehand.players.tactician.squad.appraisal import Appraisal, Token, fighting_worth
from lonehand.players.tactician.squad.judgement import Choice, Options, steps_of
from lonehand.players.tactician.squad.orders import Prospects
from lonehand.players.tactician.squad.plans import Deed
from lonehand.players.tactician.squad.weights import HURRIED, Weights
from lonehand.shako import verbs
from lonehand.shako.battle import Battle
from lonehand.shako.choices import ActionQuestion, lined_up
from lonehand.shako.field import UNASKED
from lonehand.shako.groups import may_order, objection
from lonehand.shako.questions import END_TURN, DiceQuestion, WhoQuestion
from lonehand.shako.soldiers import VOLLEY, GroupOrder, Soldier
from lonehand.shako.verbs import Action


class Understudy(Player):
    """`first` is the choice on trial, for the question that `battle` asks next."""

    def __init__(self, battle: Battle, side: int, weights: Weights, first: Choice) -> None:
        super().__init__("understudy")
        self.battle = battle
        self.side = side
        self.weights = weights
        self.luck = 0.0
        self._agenda: list[Item] = []
        self._agenda_of = -1
        self._rolling: Item | None = None
        self._attacking: Deed | None = None
        self._present: list[Soldier] = []
        self._was_down = False
        self._steps = steps_of(first)
        self._steps_of = battle.acting[0].man.id

    def decide(self, question: Question[Any], luck: Luck) -> object:
        if isinstance(question, ActionQuestion):
            return self._act(question)
        if isinstance(question, WhoQuestion):
            return self._next(question)
        if isinstance(question, DiceQuestion):
            return question.boldest() if self._rolling is None else self._rolling.throw.dice
        return question.options()[0]

    def _seen(self) -> Appraisal:
        return Appraisal(self.battle, self.battle.side, self.weights)

    def _next(self, question: WhoQuestion) -> int:
        """The agenda is drawn up afresh after a knock-down."""
        if self._agenda_of != self.battle.turn:
            self._agenda = agenda(Prospects(self._seen(), HURRIED), question.men)
            self._agenda_of = self.battle.turn
        self._steps = []
        while self._agenda:
            item = self._agenda.pop(0)
            man = item.prospect.men[0]
            if man.in_play and not man.activated:
                self._rolling, item.after = item, worth_of(self._agenda)
                if item.prospect.order is not None:
                    giving = Choice(verbs.ORDER, 0.0)
                    giving.order = item.prospect.order
                    self._steps, self._steps_of = [giving, Choice(verbs.DONE, 0.0)], man.id
                return man.id
        return END_TURN

    def _act(self, question: ActionQuestion) -> Action:
        if self._steps and self._steps_of == question.man.id:
            action = self._as_action(question, self._steps.pop(0))
            if action is not None:
                return action
        seen = Appraisal(self.battle, question.side, self.weights)
        self._steps = steps_of(Options(seen, question, HURRIED, 1).choices[0])
        self._steps_of = question.man.id
        return self._as_action(question, self._steps.pop(0)) or Action(verbs.DONE)

    def _as_action(self, question: ActionQuestion, step: Choice) -> Action | None:
        """In terms of this copy's men. None if it can no longer be done."""
        battle, act, action = self.battle, question.act, Action(step.kind)
        if step.kind == verbs.DONE:
            self._steps = []
        elif step.kind == verbs.STAND_UP:
            return action if act.may_stand_up() else None
        elif step.kind == verbs.RELOAD:
            return action if act.may_reload() else None
        elif step.stride is not None:
            action.pace = step.stride
            return action if act.may_move() else None
        elif step.order is not None:
            members = [battle.men[man.id] for man in step.order.members]
            action.order = GroupOrder(step.order.kind, act.man, members)
            self._agenda_of = -1
            return (
                action if may_order(battle, act) and not objection(battle, action.order) else None
            )
        elif step.deed is not None:
            action.foe = battle.men[step.deed.target.man.id]
            if step.kind in (verbs.SHOOT, verbs.AIM) and act.may_shoot(step.deed.cost):
                for shots in lined_up(battle, question.acts, UNASKED):
                    action.shots = shots if shots[0].target is action.foe else action.shots
            may_strike = step.kind in (verbs.ATTACK, verbs.POWERFUL_ATTACK) and act.task != VOLLEY
            if not action.shots and not (may_strike and action.foe.is_among(act.man.foes)):
                return None
            self._attacking = step.deed
            self._present = [man for man in battle.men if man.in_play]
            self._was_down = action.foe.fallen
        return action

    def count_luck(self, actor: int) -> None:
        """After each step, in which it was the turn of the `actor`'s side."""
        battle, luck = self.battle, 0.0
        item, deed = self._rolling, self._attacking
        self._rolling = self._attacking = None
        if item is not None:
            actions = battle.acting[0].actions if battle.acting else 0
            luck = item.prospect.gain(actions, battle.turn_is_over) - item.gain
            luck -= (float(battle.turn_is_over) - item.throw.turnover) * item.after
            luck *= self.weights.kept
        elif deed is not None:
            luck = self._suffered(deed.target, self._was_down) + self._routed(deed)
            luck -= deed.target.cost(deed.odds.dealt, self.weights)
            if deed.odds.taken.out + deed.odds.taken.falls > 0.0:
                luck -= self._suffered(deed.by, False) - deed.by.cost(deed.odds.taken, self.weights)
            if not self._was_down and battle.men[deed.target.man.id].fallen:
                self._agenda_of = -1
        self.luck += luck if actor == self.side else -luck

    def _suffered(self, token: Token, was_down: bool) -> float:
        man = self.battle.men[token.man.id]
        if not man.in_play:
            return token.own_worth
        return self.weights.fall * token.worth if man.fallen and not was_down else 0.0

    def _routed(self, deed: Deed) -> float:
        """What the attacker gained by those who ran at the sight."""
        gain, by, target = 0.0, deed.by.man, deed.target.man
        for man in self._present:
            if not man.in_play and man.id != by.id and man.id != target.id:
                gain += fighting_worth(man.profile) * (-1.0 if man.side == by.side else 1.0)
        return gain
