"""Who answers each question: a human, a bot, a bot that stands in for him, or the umpire."""

from dataclasses import dataclass, replace
from typing import Any

from lonehand import catalog
from lonehand.core.questions import TABLE, Player, Question
from lonehand.core.recording import HUMAN, Answer
from lonehand.core.ruleset import Ruleset
from lonehand.game.entries import Seats
from lonehand.game.telling import UMPIRE


@dataclass
class Roles:
    ruleset: Ruleset
    sides: list[str]
    seats: Seats

    def bot_for(self, question: Question[Any]) -> Player | None:
        if question.side == TABLE:
            return None
        kind = self.seats.kind(self._side(question))
        if self.seats.stand_in == (question.side, question.episode()):
            kind = self.ruleset.default_bot if kind == HUMAN else kind
            self.seats = self.seats if question.episode() else replace(self.seats, stand_in=None)
        elif self.is_umpires(question):
            return None
        if self.seats.order_begun and self._side(question) == self.seats.umpired:
            self.seats = replace(self.seats, umpired="", order_begun=False)
        return catalog.bots(self.ruleset).get(kind)

    def hand_over(self, question: Question[Any]) -> None:
        if self.is_umpires(question):
            self.seats = replace(self.seats, umpired="", order_begun=False)
        else:
            self.seats = replace(self.seats, stand_in=(question.side, question.episode()))

    def is_umpires(self, question: Question[Any]) -> bool:
        if not self.seats.umpired or self._side(question) != self.seats.umpired:
            return False
        umpire = self.ruleset.umpire
        asks = umpire.continues_an_order if self.seats.order_begun else umpire.begins_an_order
        return asks(question)

    def typed(self, question: Question[Any], text: str) -> Answer:
        """The person's answer. The first that he gives for a bot leaves a line in the record."""
        if not self.is_umpires(question):
            return Answer(question.name, question.figure, text, HUMAN)
        note = "" if self.seats.order_begun else f"You give the order for {self.seats.umpired}."
        self.seats = replace(self.seats, order_begun=True)
        return Answer(question.name, question.figure, text, UMPIRE, note)

    def _side(self, question: Question[Any]) -> str:
        """A man who joins a real table in mid-step may be of a side that has no seat yet."""
        return self.sides[question.side] if 0 <= question.side < len(self.sides) else ""
