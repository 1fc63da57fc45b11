"""This game's answers to the page."""

from dataclasses import replace
from typing import Any

from lonehand.core.desk import Drag, Look, Offer, Panel, Preview
from lonehand.core.questions import Question
from lonehand.core.wording import capital
from lonehand.shako.battle import Battle
from lonehand.shako.choices import ActionQuestion
from lonehand.shako.desk.acting import action_panel
from lonehand.shako.desk.dragging import dragged
from lonehand.shako.desk.looks import looks_of
from lonehand.shako.desk.offering import offer_of
from lonehand.shako.desk.picking import dice_panel, hack_panel, who_panel
from lonehand.shako.desk.pointing import pointed_at
from lonehand.shako.desk.selecting import selection
from lonehand.shako.menus import HAND_OVER
from lonehand.shako.questions import DiceQuestion, HackQuestion, WhoQuestion


class SquadDesk:
    def looks(self, state: Battle) -> list[Look]:
        return looks_of(state)

    def panel(self, question: Question[Any], state: Battle) -> Panel:
        if isinstance(question, HackQuestion):
            return hack_panel(question, state)
        return replace(turn_panel(question), handing_over=HAND_OVER)

    def offer(self, question: Question[Any], state: Battle, answer: str) -> Offer:
        if answer == state.script.kind:
            return Offer(answer, "Leave it to Lone Shako")
        if isinstance(question, ActionQuestion):
            return offer_of(question, question.read(answer))
        return self.panel(question, state).offer_of(answer) or Offer(answer, capital(answer))

    def drag(self, question: Question[Any], state: Battle, drag: Drag) -> Preview:
        if isinstance(question, ActionQuestion):
            return dragged(question, drag)
        return Preview(refusal="Nobody can move now.")

    def consider(self, question: Question[Any], state: Battle, selected: list[int]) -> Preview:
        men = [state.men[id] for id in sorted(set(selected)) if state.men[id].in_play]
        if len(men) > 1:
            return selection(question, state, men)
        return pointed_at(question, state, men[0]) if men else Preview()


def turn_panel(question: Question[Any]) -> Panel:
    if isinstance(question, WhoQuestion):
        return who_panel(question)
    if isinstance(question, DiceQuestion):
        return dice_panel(question)
    assert isinstance(question, ActionQuestion)
    return action_panel(question)
