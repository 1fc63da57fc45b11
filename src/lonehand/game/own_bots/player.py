"""A user's bot in its seat: it is shown the situation, and its answer is checked."""

from functools import cached_property
from random import Random
from typing import Any

from lonehand import catalog
from lonehand.core import names
from lonehand.core.dice import Luck
from lonehand.core.errors import Refused
from lonehand.core.questions import Player, Question
from lonehand.core.ruleset import Menu
from lonehand.core.state import State
from lonehand.files.scenarios import Prepared
from lonehand.game.asking import label_of
from lonehand.game.kinds import pick_kind
from lonehand.game.own_bots.code import BotError, Decide, his_code, place_of
from lonehand.game.own_bots.entering import OwnBot
from lonehand.game.own_bots.situation import Choice, Figure, Place, Situation

WORD = 2**30
ANSWERS_SHOWN = 6


class OwnPlayer(Player):
    """For one side in one game. It must `watch` the state that the rules are playing on."""

    def __init__(self, bot: OwnBot) -> None:
        super().__init__(str(bot))
        self._decide: Decide = bot.code.fresh()
        self._file, self._line = place_of(self._decide)

    def watch(self, prepared: Prepared, seed: int, state: State) -> "OwnPlayer":
        self._prepared, self._seed, self._state = prepared, seed, state
        return self

    def decide(self, question: Question[Any], luck: Luck) -> object:
        asking = Asking(self._prepared, self._state, question, luck)
        situation = asking.situation()
        when = (
            f'at the question "{question.name}" for {situation.figure.name}, '
            f"in turn {situation.turn} of seed {self._seed}"
        )
        with his_code(self._file, when):
            given = self._decide(situation)
        asking.answered = True
        try:
            return asking.accept(given)
        except Refused as refusal:
            offered = [f'"{each.answer}"' for each in situation.choices]
            offered[ANSWERS_SHOWN:] = ["..."] * (len(offered) > ANSWERS_SHOWN)
            raise BotError(
                f"the bot that begins here answered {names.clipped(repr(given))} {when}: "
                f"{refusal.cause} Its choices were {', '.join(offered)}",
                source=f"{self._file}, line {self._line}",
            ) from None


class Asking:
    """One question, put to a user's bot."""

    def __init__(
        self, prepared: Prepared, state: State, question: Question[Any], luck: Luck
    ) -> None:
        self.answered = False
        self._prepared = prepared
        self._state = state
        self._question = question
        self._luck = luck
        self._options = {question.write(each): each for each in question.options()}
        self._reasons: dict[str, str] = {}
        self._random: Random | None = None

    def situation(self) -> Situation:
        state, question, table = self._state, self._question, self._prepared.table
        assert table is not None
        figures = tuple(
            Figure(man.id, man.name, man.side, man.profile, man.status, man.in_play,
                   man.x or 0.0, man.y or 0.0, man.radius or 0.0)
            for man in self._prepared.ruleset.figures(state)
        )  # fmt: skip
        man, mission = figures[question.figure], state.mission
        areas = [] if mission is None else mission.places()
        goals = [] if mission is None else mission.goals(man.id, question.side)
        return Situation(
            self._prepared.ruleset.name,
            question.name,
            state.turn,
            state.sides()[question.side],
            man,
            tuple(Choice(answer, self) for answer in self._options),
            figures,
            tuple(Place(each.name, each.x, each.y, each.radius) for each in areas),
            tuple(
                Place(each.name, *each.nearest_point(man.x, man.y, man.radius), each.size())
                for each in goals
            ),
            table.width,
            table.depth,
            self,
        )

    def accept(self, given: object) -> object:
        """The answer as a save would give it back, so that a recorded game is the same game."""
        question, text = self._question, given.answer if isinstance(given, Choice) else given
        if isinstance(text, bool) or not isinstance(text, (str, int)):
            raise Refused("an answer is one of situation.choices, or text.")
        text = str(text)
        if text not in self._options:
            text = question.write(question.read(text))
        question.reason = self._reasons.get(text, "")
        return question.read(text)

    @cached_property
    def _menu(self) -> Menu:
        self._check_in_time()
        return self._prepared.ruleset.menu(self._question, self._state)

    def label(self, answer: str) -> str:
        self._check_in_time()
        return label_of(answer, self._menu, self._question, self._prepared.ruleset, self._state)

    def prompt(self) -> str:
        return self._menu.prompt

    def random(self) -> Random:
        if self._random is None:
            luck = self._luck_anew()
            self._random = Random(luck.below(WORD) * WORD + luck.below(WORD))
        return self._random

    def ask(self, kind: str) -> str:
        ruleset, question = self._prepared.ruleset, self._question
        bot = catalog.bots(ruleset)[pick_kind(ruleset, kind, human=False)]
        question.reason = ""
        answer = question.write(bot.decide(question, self._luck_anew()))
        self._reasons[answer] = question.reason
        return answer

    def _luck_anew(self) -> Luck:
        """Whatever was drawn or asked before, a bot draws what it would in this seat."""
        self._check_in_time()
        self._luck.rewind()
        return self._luck

    def _check_in_time(self) -> None:
        if self.answered:
            raise RuntimeError("that question has been answered, and the game has moved on")
