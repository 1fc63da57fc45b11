"""This game's answers to the page."""

from typing import Any

from lonehand.core.desk import Drag, Look, Panel, Preview
from lonehand.core.questions import Question
from lonehand.shako.battle import Battle
from lonehand.shako.desk.looks import looks_of


class SquadDesk:
    def looks(self, state: Battle) -> list[Look]:
        return looks_of(state)

    def panel(self, question: Question[Any], state: Battle) -> Panel:
        raise NotImplementedError

    def drag(self, question: Question[Any], state: Battle, drag: Drag) -> Preview:
        raise NotImplementedError

    def consider(self, question: Question[Any], state: Battle, selected: list[int]) -> Preview:
        raise NotImplementedError
