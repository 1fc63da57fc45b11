"""The game between two steps, and one run of the step that follows."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from lonehand.core.dice import BOTS, MAX_SEED, Dice, Luck, Roll
from lonehand.core.errors import BadInput, at
from lonehand.core.events import Event
from lonehand.core.questions import Player, Question
from lonehand.core.recording import Answer, Misfit, Pause, RecordingReferee
from lonehand.core.referee import Referee
from lonehand.core.state import State
from lonehand.files.checking import check_version, checked
from lonehand.files.facts import restore_facts, save_facts
from lonehand.files.objectives import restore_progress, save_progress
from lonehand.files.scenarios import Prepared
from lonehand.game.entries import EventData, Ruling, SavedAnswer, Stretch
from lonehand.game.own_bots.player import OwnPlayer
from lonehand.game.rulings import enact
from lonehand.game.telling import as_json, told

OBJECTIVES = "objectives"
FACTS = "facts"
"""The keys of a snapshot that are not the ruleset's own."""


@dataclass
class Run:
    """One run of a step. It is whole unless a question is `waiting` or an answer was a `misfit`."""

    after: "Checkpoint"
    answers: list[Answer]
    events: list[EventData]
    waiting: Question[Any] | None
    misfit: str


@dataclass
class Checkpoint:
    prepared: Prepared
    seed: int
    state: State
    dice: Dice

    @classmethod
    def first(cls, prepared: Prepared, seed: int) -> "Checkpoint":
        if not 0 <= seed <= MAX_SEED:
            raise BadInput(f"a seed is a whole number from 0 to {MAX_SEED}, not {seed}.")
        return cls(prepared, seed, prepared.scenario.start(seed), Dice(seed))

    def ending(self, stretch: Stretch) -> "Checkpoint":
        """The checkpoint of this game that a stretch ends at."""
        with at("snapshot"):
            check_version(
                stretch.snapshot.get("version"), self.prepared.ruleset.snapshot_version, "position"
            )
            own = dict(stretch.snapshot)
            progress, facts = own.pop(OBJECTIVES, None), own.pop(FACTS, None)
            snapshot: object = checked(self.prepared.ruleset.snapshot_schema, own)
            state = self.prepared.scenario.restore(snapshot)
            if state.mission is not None:
                with at(OBJECTIVES):
                    restore_progress(state.mission, progress, len(state.sides()), state.pieces())
            if (memory := state.memory()) is not None:
                restore_facts(memory, facts, len(state.pieces()))
            if not all(0 <= number < 2**31 for pair in stretch.tally for number in pair):
                raise BadInput("the count of dice cannot be right.")
        return Checkpoint(
            self.prepared,
            self.seed,
            state,
            Dice(self.seed, stretch.tally_turn, dict(stretch.tally)),
        )

    def stretch(
        self, answers: list[Answer], events: list[EventData], ruling: Ruling | None = None
    ) -> Stretch:
        snapshot = as_json(self.prepared.ruleset.snapshot(self.state))
        if self.state.mission is not None:
            snapshot[OBJECTIVES] = as_json(save_progress(self.state.mission))
        if (memory := self.state.memory()) is not None:
            snapshot[FACTS] = as_json(save_facts(memory))
        saved = [SavedAnswer.of(answer) for answer in answers]
        tally = sorted(self.dice.tally.items())
        return Stretch(saved, events, snapshot, self.dice.turn, tally, ruling)

    def run(
        self,
        answers: list[Answer],
        bot_for: Callable[[Question[Any]], Player | None],
        typed: Callable[[Roll, int], bool],
    ) -> Run:
        """Run the next step on a copy. The checkpoint itself never changes."""
        return self._on_a_copy(self.prepared.ruleset.sequence.step, answers, bot_for, typed)

    def rerun(self, answers: list[Answer]) -> Run:
        """Run it from these answers alone: it waits where they run out."""
        return self.run(answers, lambda _: None, lambda *_: True)

    def rule(self, ruling: Ruling) -> Run:
        """Make a ruling on a copy. Raises Refused if it cannot be made."""
        return self._on_a_copy(
            partial(enact, ruling, self.prepared), [], lambda _: None, lambda *_: False
        )

    def _on_a_copy(
        self,
        change: Callable[[State, Referee], None],
        answers: list[Answer],
        bot_for: Callable[[Question[Any]], Player | None],
        typed: Callable[[Roll, int], bool],
    ) -> Run:
        state = self.state.clone()
        dice = Dice(self.seed, self.dice.turn, self.dice.tally)
        heard: dict[int, tuple[Event, EventData]] = {}  # Holding an event keeps its id its own.

        def listen(event: Event) -> None:
            heard[id(event)] = event, told(self.prepared, event, state)

        def seated(question: Question[Any]) -> Player | None:
            bot = bot_for(question)
            return bot.watch(self.prepared, self.seed, state) if isinstance(bot, OwnPlayer) else bot

        referee = RecordingReferee(dice, Luck(self.seed, BOTS), answers, seated, typed, listen)
        misfit = ""
        try:
            change(state, referee)
        except Pause:
            pass
        except Misfit as error:
            if referee.used >= len(answers):
                raise  # A bot's fresh answer is illegal: our fault, and not the save's.
            misfit = str(error)
        after = Checkpoint(self.prepared, self.seed, state, dice)
        events = [data for _, data in heard.values()]
        return Run(after, referee.answers[: referee.used], events, referee.waiting, misfit)
