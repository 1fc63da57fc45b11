"""This game's answers to the page."""

from typing import Any

from lonehand.chainmail import menus
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.battle.first_move import FirstMoveQuestion
from lonehand.chainmail.battle.joining import JoinQuestion
from lonehand.chainmail.battle.orders import SideMoveQuestion
from lonehand.chainmail.contact import ThrowQuestion
from lonehand.chainmail.desk.choices import aim_panel, first_move_panel, join_panel, target_panel
from lonehand.chainmail.desk.dragging import dropped
from lonehand.chainmail.desk.fighting import parry_panel, throw_panel, weapon_panel
from lonehand.chainmail.desk.looks import look_of
from lonehand.chainmail.desk.moving import move_offer, move_panel
from lonehand.chainmail.desk.pointing import pointed_at
from lonehand.chainmail.desk.shooting import shot_offer, shot_panel
from lonehand.chainmail.desk.side import side_card, side_drag, side_offer, side_panel
from lonehand.chainmail.desk.taking import load_offer, take_panel
from lonehand.chainmail.melee_questions import (
    AimQuestion,
    ParryQuestion,
    TargetQuestion,
    WeaponQuestion,
)
from lonehand.chainmail.missiles import ShotQuestion
from lonehand.chainmail.orders import MoveQuestion
from lonehand.chainmail.spoils import TakeQuestion
from lonehand.chainmail.turn import rule_of_the_turn
from lonehand.core.desk import Drag, Look, Offer, Panel, Preview
from lonehand.core.questions import Question
from lonehand.core.wording import capital


class ArenaDesk:
    def looks(self, state: Arena) -> list[Look]:
        return [look_of(state, man) for man in state.men]

    def panel(self, question: Question[Any], state: Arena) -> Panel:
        panel = panel_for(question, state)
        panel.handing_over = menus.handing_over(question, panel.handing_over)
        return panel

    def offer(self, question: Question[Any], state: Arena, answer: str) -> Offer:
        if isinstance(question, SideMoveQuestion) and len(question.waiting) > 1:
            return side_offer(question, question.read(answer))
        if listed := self.panel(question, state).offer_of(answer):
            return listed
        if isinstance(question, MoveQuestion):
            return move_offer(question, question.read(answer))
        if isinstance(question, ShotQuestion) and (shot := question.read(answer)):
            return shot_offer(question, shot)
        if isinstance(question, TakeQuestion):
            return load_offer(question, question.read(answer))
        return Offer(answer, capital(answer))

    def drag(self, question: Question[Any], state: Arena, drag: Drag) -> Preview:
        man = state.men[drag.figure]
        if isinstance(question, SideMoveQuestion):
            return side_drag(question, drag)
        if isinstance(question, MoveQuestion) and question.figure == drag.figure:
            return dropped(question, drag)
        if man.alive and not man.is_free():
            return Preview(refusal=f"{man.name} is in a melee, and nobody leaves one (A1).")
        return Preview(refusal=f"It is not {man.name}'s move ({rule_of_the_turn(state)}).")

    def consider(self, question: Question[Any], state: Arena, selected: list[int]) -> Preview:
        """Only a side's move takes groups. Otherwise the last one picked counts."""
        men = [state.men[figure] for figure in selected]
        if men and isinstance(question, SideMoveQuestion):
            return side_card(question, men)
        return pointed_at(question, state, men[-1]) if men else Preview()


def panel_for(question: Question[Any], arena: Arena) -> Panel:
    match question:
        case SideMoveQuestion():
            return side_panel(question)
        case MoveQuestion():
            return move_panel(question)
        case ParryQuestion():
            return parry_panel(question, arena)
        case WeaponQuestion():
            return weapon_panel(question, arena)
        case ThrowQuestion():
            return throw_panel(question)
        case ShotQuestion():
            return shot_panel(question)
        case AimQuestion():
            return aim_panel(question)
        case TargetQuestion():
            return target_panel(question)
        case JoinQuestion():
            return join_panel(question)
        case FirstMoveQuestion():
            return first_move_panel(question)
    assert isinstance(question, TakeQuestion)
    return take_panel(question)
