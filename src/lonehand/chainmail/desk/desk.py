"""This game's answers to the page."""

from typing import Any

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.contact import ThrowQuestion
from lonehand.chainmail.desk.dragging import dropped
from lonehand.chainmail.desk.fighting import parry_panel, throw_panel, weapon_panel
from lonehand.chainmail.desk.looks import look_of
from lonehand.chainmail.desk.moving import move_offer, move_panel
from lonehand.chainmail.desk.pointing import pointed_at
from lonehand.chainmail.desk.shooting import shot_panel
from lonehand.chainmail.desk.taking import load_offer, take_panel
from lonehand.chainmail.melee_questions import ParryQuestion, WeaponQuestion
from lonehand.chainmail.missiles import ShotQuestion
from lonehand.chainmail.orders import MoveQuestion
from lonehand.chainmail.spoils import TakeQuestion
from lonehand.core.desk import Drag, Look, Offer, Panel, Preview
from lonehand.core.questions import Question
from lonehand.core.wording import capital


class ArenaDesk:
    def looks(self, state: Arena) -> list[Look]:
        return [look_of(state, man) for man in state.men]

    def panel(self, question: Question[Any], state: Arena) -> Panel:
        match question:
            case MoveQuestion():
                return move_panel(question)
            case ParryQuestion():
                return parry_panel(question, state)
            case WeaponQuestion():
                return weapon_panel(question, state)
            case ThrowQuestion():
                return throw_panel(question)
            case ShotQuestion():
                return shot_panel(question)
        assert isinstance(question, TakeQuestion)
        return take_panel(question)

    def offer(self, question: Question[Any], state: Arena, answer: str) -> Offer:
        if listed := self.panel(question, state).offer_of(answer):
            return listed
        if isinstance(question, MoveQuestion):
            return move_offer(question, question.read(answer))
        if isinstance(question, TakeQuestion):
            return load_offer(question, question.read(answer))
        return Offer(answer, capital(answer))

    def drag(self, question: Question[Any], state: Arena, drag: Drag) -> Preview:
        man = state.men[drag.figure]
        if isinstance(question, MoveQuestion) and question.figure == drag.figure:
            return dropped(question, drag)
        if man.alive and not man.is_free():
            return Preview(refusal=f"{man.name} is in a melee, and nobody leaves one (A1).")
        return Preview(refusal=f"It is not {man.name}'s move (10.4).")

    def consider(self, question: Question[Any], state: Arena, selected: list[int]) -> Preview:
        """Each man is a side, so there are no groups: the last one picked counts."""
        return pointed_at(question, state, state.men[selected[-1]]) if selected else Preview()
