"""A game in progress: it runs until a human is needed, takes his answer, and can take it back."""

import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lonehand import catalog
from lonehand.core.errors import Refused
from lonehand.core.questions import TABLE, Player, Question
from lonehand.core.recording import HUMAN, ROLL_FOR_ME, Answer, RollQuestion
from lonehand.core.ruleset import Choice, Marker, Menu
from lonehand.core.state import State
from lonehand.core.table_questions import TableQuestion
from lonehand.files.scenarios import Prepared
from lonehand.files.text import in_file
from lonehand.game.checkpoints import Checkpoint, Run, first_checkpoint
from lonehand.game.record import (
    FORMAT,
    VERSION,
    DiceMode,
    Entry,
    EventData,
    Header,
    OpenStep,
    Record,
    SavedAnswer,
)
from lonehand.game.saves import SaveFile, read_save
from lonehand.game.seating import SeatQuestion, check_seats, seat
from lonehand.game.telling import opening_events


class Game:
    """`question` is what waits for a human. `view` is the state as that question finds it."""

    def __init__(self, start: Checkpoint, record: Record, save: SaveFile | None) -> None:
        self.prepared = start.prepared
        self.record = record
        self.save = save
        self.notices: list[str] = [] if save is None else save.notices
        self.question: Question[Any] | SeatQuestion | None = None
        self._bots = catalog.bots(self.prepared.ruleset)
        self._checkpoint = start
        self.view: State = start.state
        self._seats = record.seats
        self._answers: list[Answer] = []
        self._stand_in: tuple[int, str] | None = None
        if not record.stretches:
            self._write(
                Entry(
                    self._seats,
                    start.stretch([], opening_events(self.prepared, start.seed, start.state)),
                )
            )
        else:
            self._return_to_record()

    @classmethod
    def new(
        cls,
        prepared: Prepared,
        seed: int | None,
        players: Mapping[str, str],
        auto: bool = True,
        dice: DiceMode = "auto",
        save: Path | bool = False,
    ) -> "Game":
        """`save` is a file, True for one in the data folder, or False for none."""
        seed = secrets.randbelow(1_000_000) if seed is None else seed
        with in_file("--seed"):
            start = Checkpoint.first(prepared, seed)
        with in_file("--player"):
            seats = seat(prepared.ruleset, start.state.sides(), players, auto)
        asked = prepared.table is None
        header = Header(
            FORMAT,
            VERSION,
            prepared.name,
            seed,
            dice,
            asked,
            seats,
            prepared.options,
            prepared.data,
            prepared.tables,
        )
        file = SaveFile.create(header, None if save is True else save) if save else None
        return cls(start, Record(header), file)

    @classmethod
    def resume(cls, path: Path) -> "Game":
        record, save = read_save(path)
        with in_file(f"{path}: the save is damaged"):
            start = first_checkpoint(record.header)
            return cls(start, record, save)

    @property
    def over(self) -> bool:
        return self._checkpoint.state.over

    def events(self) -> list[EventData]:
        return self.record.events()

    def human_sides(self) -> list[str]:
        return [side for side in self.view.sides() if self._seats.kind(side) == HUMAN]

    def menu(self) -> Menu:
        question = self.question
        assert question is not None
        if isinstance(question, SeatQuestion):
            return question.menu()
        if isinstance(question, RollQuestion):
            roll, who = (
                question.roll,
                self.prepared.ruleset.figures(self.view)[question.figure].name,
            )
            again = " again" if question.again else ""
            needs = f", {question.needs}" if question.needs else ""
            prompt = f"Roll {roll.dice}d{roll.sides}{again} for {who}: {roll.name}{needs}."
            return Menu(prompt, [Choice(ROLL_FOR_ME, "Roll it for me")], "the number on each die")
        if isinstance(question, TableQuestion):
            answers = [question.write(option) for option in question.options()]
            return Menu(question.prompt, [Choice(each, each) for each in answers], question.hint)
        return self.prepared.ruleset.menu(question, self.view)

    def markers(self) -> list[Marker]:
        places = [] if self.view.mission is None else self.view.mission.places()
        return [
            *self.prepared.ruleset.markers(self.view),
            *(Marker("objective", place.name, place.x, place.y) for place in places),
        ]

    def answer(self, text: str) -> None:
        """Raises Refused, and changes nothing, if the answer is not legal."""
        question = self.question
        if question is None:
            raise Refused("no question is waiting.")
        if isinstance(question, SeatQuestion):
            self._seats = question.seats_after(text)
        else:
            text = question.write(question.read(text))
            self._answers.append(Answer(question.name, question.figure, text, HUMAN))
        self.question = None

    def can_hand_over(self) -> bool:
        return isinstance(self.question, Question) and self.question.side != TABLE

    def hand_over(self) -> None:
        """The default bot answers this question, and the rest of its episode, such as a melee."""
        if not isinstance(self.question, Question) or not self.can_hand_over():
            raise Refused("only you can answer this.")
        self._stand_in = (self.question.side, self.question.episode())
        self.question = None

    def undo(self) -> None:
        """Go back to the question before. The dice stay as they were."""
        if not self.record.can_undo():
            raise Refused("there is nothing to undo.")
        self._write(Entry(self._seats, undo=True))
        with in_file(f"{self.save.path if self.save else 'the game'}: the save is damaged"):
            self._return_to_record()

    def run(self) -> None:
        while self.question is None and not self.over:
            self.advance()

    def advance(self) -> None:
        """Play on to the next question for a human, the next turn or the end, and record it."""
        first = self._checkpoint
        answers: list[Answer] = []
        events: list[EventData] = []
        pause: OpenStep | None = None
        while pause is None and not self.over and self._checkpoint.state.turn == first.state.turn:
            self.view = self._checkpoint.state
            seating = SeatQuestion(self.prepared.ruleset, self.view, self._seats)
            if not self._answers and seating.is_due():
                self.question, pause = seating, OpenStep([], [])
                break
            run = self._run_step()
            self.view = run.after.state
            if run.waiting is None:
                self._checkpoint, self._answers = run.after, []
                answers += run.answers
                events += run.events
            else:
                self.question, self._answers = run.waiting, run.answers
                pause = OpenStep([SavedAnswer.of(answer) for answer in run.answers], run.events)
        stretch = None if self._checkpoint is first else self._checkpoint.stretch(answers, events)
        if stretch is not None or pause != self.record.open or self._seats != self.record.seats:
            self._write(Entry(self._seats, stretch, pause))

    def _run_step(self) -> Run:
        run = self._checkpoint.run(self._answers, self._bot_for, self._is_typed)
        if run.misfit or len(run.answers) < len(self._answers):
            why = run.misfit or "the rules no longer ask for it"
            self.notices.append(
                f"A saved answer no longer fits ({why.rstrip('.')}), so this step starts again."
            )
            self._answers = []
            return self._checkpoint.run([], self._bot_for, self._is_typed)
        return run

    def _bot_for(self, question: Question[Any]) -> Player | None:
        if question.side == TABLE:
            return None
        sides = self.view.sides()
        kind = (
            self._seats.kind(sides[question.side])
            if question.side < len(sides)
            else self._seats.default
        )
        if kind == HUMAN and self._stand_in == (question.side, question.episode()):
            kind = self.prepared.ruleset.default_bot
            self._stand_in = self._stand_in if question.episode() else None
        return self._bots.get(kind)

    def _is_typed(self, figure: int) -> bool:
        if self.record.header.dice == "mine":
            return self.prepared.ruleset.figures(self.view)[figure].side in self.human_sides()
        return self.record.header.dice == "typed"

    def _write(self, entry: Entry) -> None:
        if self.save is not None:
            self.save.append(entry)
        self.record.add(entry)

    def _return_to_record(self) -> None:
        check_seats(self.prepared.ruleset, self.record.seats)
        self._checkpoint = self._checkpoint.ending(self.record.stretches[-1])
        self.view = self._checkpoint.state
        self._seats = self.record.seats
        self._answers = (
            [answer.given() for answer in self.record.open.answers] if self.record.open else []
        )
        self._stand_in = self.question = None
