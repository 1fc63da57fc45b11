"""Who answers each question: a human, a bot, a bot that stands in for him, or the umpire."""

from dataclasses import dataclass, field, replace
from typing import Any

from lonehand import catalog
from lonehand.core.questions import TABLE, Player, Question
from lonehand.core.recording import HUMAN, Answer
from lonehand.core.ruleset import Ruleset
from lonehand.game.entries import Seats
from lonehand.game.kinds import takes_time
from lonehand.game.own_bots.entering import OwnBot, names_an_own_bot
from lonehand.game.own_bots.player import OwnPlayer
from lonehand.game.telling import UMPIRE


class MustThink(Exception):  # noqa: N818 (not an error)
    """The next question is for a bot that takes its time."""


@dataclass
class Roles:
    """`entered` are the user's own bots. A seat that names any other is the default bot's."""

    ruleset: Ruleset
    sides: list[str]
    seats: Seats
    entered: list[OwnBot] = field(default_factory=list)
    _own: dict[str, OwnPlayer] = field(default_factory=dict)

    def kind(self, side: str) -> str:
        kind = self.seats.kind(side)
        if isinstance(kind, OwnBot) or not names_an_own_bot(kind):
            return kind
        return next((bot for bot in self.entered if bot.is_called(kind)), self.ruleset.default_bot)

    def absences(self) -> list[str]:
        """A notice of each own bot that a save names, and that has not been entered again."""
        named = [side for side in self.sides if names_an_own_bot(self.seats.kind(side))]
        gone = [side for side in named if not isinstance(self.kind(side), OwnBot)]
        return [
            f"A save never runs code, so {self.ruleset.default_bot} stands in for {kind}. "
            "To seat your bot again, resume the game in the terminal with --bot FILE."
            for kind in dict.fromkeys(self.seats.kind(side) for side in gone)
        ]

    def bot_for(self, question: Question[Any]) -> Player | None:
        if question.side == TABLE:
            return None
        side = self._side(question)
        kind = self.kind(side)
        if self._is_handed_over(question):
            kind = self.ruleset.default_bot if kind == HUMAN else kind
            self.seats = self.seats if question.episode() else replace(self.seats, stand_in=None)
        elif self.is_umpires(question):
            return None
        if self.seats.order_begun and side == self.seats.umpired:
            self.seats = replace(self.seats, umpired="", order_begun=False)
        if not isinstance(kind, OwnBot):
            return catalog.bots(self.ruleset).get(kind)
        if side not in self._own:
            self._own[side] = OwnPlayer(kind)
        return self._own[side]

    def prompt_bot_for(self, question: Question[Any]) -> Player | None:
        """For a step that is only looked into. Raises MustThink rather than have a bot search."""
        bot = self.bot_for(question)
        if bot is not None and takes_time(self.ruleset, self.kind(self._side(question))):
            raise MustThink
        return bot

    def any_takes_time(self) -> bool:
        return any(takes_time(self.ruleset, self.kind(side)) for side in self.sides)

    def hand_over(self, question: Question[Any]) -> None:
        if self.is_umpires(question):
            self.seats = replace(self.seats, umpired="", order_begun=False)
        else:
            self.seats = self.seats.handing_over(question.side, question.episode())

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

    def _is_handed_over(self, question: Question[Any]) -> bool:
        episode = (question.side, question.episode())
        return episode == self.seats.stand_in or episode in self.seats.handed_over

    def _side(self, question: Question[Any]) -> str:
        """A man who joins a real table in mid-step may be of a side that has no seat yet."""
        return self.sides[question.side] if 0 <= question.side < len(self.sides) else ""
