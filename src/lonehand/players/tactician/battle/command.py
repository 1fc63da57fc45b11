"""The tactician at the head of a side. It settles who moves first, and the plan for each move."""

from typing import Any, Final

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.battle.first_move import FirstMoveQuestion
from lonehand.chainmail.battle.orders import SideMoveQuestion
from lonehand.chainmail.field import CHARGE, Order, in_one_breath
from lonehand.chainmail.measured.board import Board
from lonehand.core.dice import Luck
from lonehand.core.questions import Question
from lonehand.core.wording import counted, some_of
from lonehand.players.fighter import field_of_battle
from lonehand.players.fighter_side.reckoning import is_shooter
from lonehand.players.tactician.arena.by_eye import is_pressing
from lonehand.players.tactician.arena.character import Effort, Temper
from lonehand.players.tactician.arena.choices import Choice
from lonehand.players.tactician.arena.imagining import FIGHTER
from lonehand.players.tactician.arena.reasons import about, beside
from lonehand.players.tactician.arena.search import Runner, race
from lonehand.players.tactician.battle.fortunes import chance_of
from lonehand.players.tactician.battle.plans import Planner, opens_the_move
from lonehand.players.tactician.battle.postures import best_charge, halt
from lonehand.players.tactician.battle.trials import SideRunner, with_first_move

AS_USUAL: Final = "each man does as he sees best"
USUAL_PERIL: Final = 0.15
TRUST: Final = 0.06
"""By eye, `fighter`'s way is taken to be this much better. Trials must show otherwise."""
EVEN_ODDS: Final = 0.5


class Commander:
    def __init__(self, effort: Effort, temper: Temper) -> None:
        self._effort = effort
        self._temper = temper

    def decide(self, question: Question[Any], arena: Arena, luck: Luck) -> object:
        usual, field = FIGHTER.decide(question, luck), field_of_battle(arena)
        if field is None:
            return usual
        searches = len(arena.men) <= self._effort.most_men
        if searches and isinstance(question, FirstMoveQuestion):
            return self._first_move(question, bool(usual), luck)
        if isinstance(question, SideMoveQuestion) and isinstance(usual, Order):
            if not searches:
                return self._tempered(question, usual)
            if opens_the_move(question):
                return self._plan(question, field.board, luck) or usual
        return usual

    def _first_move(self, question: FirstMoveQuestion, usual: bool, luck: Luck) -> bool:
        arena, answers = question.arena, [usual, not usual]
        starts = [with_first_move(arena, question.side, each) for each in answers]
        choices = [Choice(f"the side moves {question.write(each)}", None) for each in answers]
        best = self._tried(arena, question.side, starts, choices, luck)
        if question.explain:
            question.reason = f"{best[0].aim}. {figures(best)}"
        return answers[choices.index(best[0])]

    def _plan(self, question: SideMoveQuestion, board: Board, luck: Luck) -> Order | None:
        """None if none does better than `fighter`."""
        arena, usual = question.arena, Choice(AS_USUAL, None)
        usual.peril = USUAL_PERIL
        pressing = is_pressing(arena, question.side, self._temper)
        choices = [usual, *Planner(question, board, luck).plans(self._effort.choices - 1, pressing)]
        if len(choices) == 1:
            return None
        best = self._tried(arena, question.side, [arena] * len(choices), choices, luck)
        orders = best[0].orders
        if question.explain and orders:
            men = some_of([order.man.name for order in orders])
            question.reason = f"{best[0].aim}, so new orders go to {men}. {figures(best)}"
        elif question.explain:
            question.reason = f"{question.reason} {figures(best, f' if {AS_USUAL}')}".strip()
        return in_one_breath(orders) if orders else None

    def _tried(
        self, arena: Arena, side: int, starts: list[Arena], choices: list[Choice], luck: Luck
    ) -> list[Choice]:
        """The first of the choices is `fighter`'s."""
        luck.seek(arena.steps, side)  # How many were asked before it can hang on a secret.
        by_eye = chance_of(arena, side)
        runners: list[Runner] = []
        for at, choice in enumerate(choices):
            choice.worth = by_eye * (1.0 - TRUST) + (TRUST if at == 0 else 0.0)
            runners.append(SideRunner(starts[at], side, choice))
        return race(runners, self._effort, self._temper, luck)

    def _tempered(self, question: SideMoveQuestion, usual: Order) -> Order:
        """Without trials, temperament tells only in whether a man charges."""
        daring, man = self._temper.daring, question.man
        if daring == 0.0 or not question.charges or usual.man is not man or usual.others:
            return usual
        mission = question.arena.mission
        if is_shooter(man) or (mission is not None and mission.carried_by(man.id)):
            return usual
        fair = best_charge(question, EVEN_ODDS)
        if daring > 0.0 and fair is not None and usual.kind != CHARGE:
            question.reason = "he is too bold to pass up a charge at even odds or better."
            return fair
        wary = daring < 0.0 and not is_pressing(question.arena, question.side, self._temper)
        if wary and fair is None and usual.foe and usual.kind == CHARGE and usual.foe.is_free():
            order = halt(question)
            if not question.objection(order):
                question.reason = "he is too wary to charge at less than even odds."
                return order
        return usual


def figures(choices: list[Choice], how: str = "") -> str:
    best, second = choices
    trials = counted(best.trials, "trial")
    line = f"In {trials} the side's chance of winning is {about(best.worth)}{how}"
    return line + beside(best, second, f"if {second.aim}")
