"""This game's answers to the page."""

from typing import Any

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.desk.looks import look_of
from lonehand.core.desk import Drag, Look, Panel, Preview
from lonehand.core.questions import Question


class ArenaDesk:
    def looks(self, state: Arena) -> list[Look]:
        return [look_of(state, man) for man in state.men]

    def panel(self, question: Question[Any], state: Arena) -> Panel:
        raise NotImplementedError

    def drag(self, question: Question[Any], state: Arena, drag: Drag) -> Preview:
        raise NotImplementedError

    def consider(self, question: Question[Any], state: Arena, selected: list[int]) -> Preview:
        raise NotImplementedError
