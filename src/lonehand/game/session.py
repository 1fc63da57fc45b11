"""A game in progress: it runs until a human is needed, takes his answer, and can take it back."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Literal

from lonehand.core.dice import Roll
from lonehand.core.errors import Refused
from lonehand.core.questions import TABLE, Question
from lonehand.core.recording import Answer
from lonehand.core.ruleset import Marker, Menu
from lonehand.core.state import State
from lonehand.files.scenarios import Prepared
from lonehand.files.text import in_file
from lonehand.game.asking import Waiting, menu_of
from lonehand.game.checkpoints import Checkpoint, Run
from lonehand.game.entries import (
    DiceMode,
    Entry,
    EventData,
    Memo,
    OpenStep,
    Ruling,
    SavedAnswer,
    Seats,
)
from lonehand.game.own_bots.entering import OwnBot
from lonehand.game.record import Record
from lonehand.game.roles import MustThink, Roles
from lonehand.game.saves import SaveFile, read_save
from lonehand.game.scene import markers_of
from lonehand.game.seating import DeployQuestion, SeatQuestion, check_seats
from lonehand.game.starting import first_checkpoint, set_up
from lonehand.game.telling import opening_events, remark_on

Pace = Literal["step", "turn"]


class Game:
    """`question` is what waits for a human. `view` is the state as that question finds it."""

    def __init__(
        self, start: Checkpoint, record: Record, save: SaveFile | None, own: Sequence[OwnBot] = ()
    ) -> None:
        self.prepared = start.prepared
        self.record = record
        self.save = save
        self.notices: list[str] = [] if save is None else save.notices
        self.question: Waiting | None = None
        self.checkpoint = start
        self.view: State = start.state
        self.roles = Roles(self.prepared.ruleset, start.state.sides(), record.seats, list(own))
        self._answers: list[Answer] = []
        if record.stretches:
            self._return_to_record()
        else:
            remark = remark_on(self.prepared, start.state, record.seats)
            opening = opening_events(self.prepared, start.seed, start.state, remark)
            self._write(Entry(record.seats, start.stretch([], opening)))
        if not self.over:
            self.notices += self.roles.absences()

    @classmethod
    def new(
        cls,
        prepared: Prepared,
        seed: int | None,
        players: Mapping[str, str],
        auto: bool = True,
        dice: DiceMode = "auto",
        save: Path | bool = False,
        deploy: bool = False,
        rolls: list[str] | None = None,
    ) -> "Game":
        """`save` is a file, True for one in the data folder, or False for none."""
        start, header = set_up(prepared, seed, players, auto, dice, deploy)
        header.rolls = rolls
        file = SaveFile.create(header, None if save is True else save) if save else None
        game = cls(start, Record(header), file)
        game.notices += prepared.warnings
        return game

    @classmethod
    def resume(cls, path: Path, own: Sequence[OwnBot] = ()) -> "Game":
        record, save = read_save(path)
        with in_file(f"{path}: the save is damaged"):
            start = first_checkpoint(record.header)
            return cls(start, record, save, own)

    @property
    def over(self) -> bool:
        return self.checkpoint.state.over

    def events(self) -> list[EventData]:
        return self.record.events()

    def human_sides(self) -> list[str]:
        return self.roles.seats.humans(self.view.sides())

    def menu(self) -> Menu:
        assert self.question is not None
        return menu_of(self.question, self.prepared.ruleset, self.view)

    def markers(self) -> list[Marker]:
        return markers_of(self.prepared, self.view)

    def answer(self, text: str) -> None:
        """Raises Refused, and changes nothing, if the answer is not legal."""
        question = self.question
        if question is None:
            raise Refused("no question is waiting.")
        if isinstance(question, Question):
            self._answers.append(self.roles.typed(question, question.write(question.read(text))))
        else:
            self.roles.seats = question.seats_after(text)
        self.question = None

    def can_hand_over(self) -> bool:
        return isinstance(self.question, Question) and self.question.side != TABLE

    def hand_over(self) -> None:
        """The default bot answers this question, and the rest of its episode, such as a melee."""
        if not isinstance(self.question, Question) or not self.can_hand_over():
            raise Refused("only you can answer this.")
        self.roles.hand_over(self.question)
        self.question = None

    def undo(self, put_back: list[str] | None = None) -> None:
        """Go back to the question before. The dice stay as they were."""
        if not self.record.can_undo():
            raise Refused("there is nothing to undo.")
        damaged = f"{self.save.path if self.save else 'the game'}: the save is damaged"
        with in_file(damaged):
            self.checkpoint.ending(self.record.after_undo())
        self._write(Entry(self.roles.seats, undo=True, put_back=put_back))
        with in_file(damaged):
            self._return_to_record()

    def looking_back(self) -> "Game":
        """A copy with no save, at the question that an undo would return to."""
        game = Game(self.checkpoint, self.record.undone(), None)
        game.find_question()
        return game

    def change_dice(self, dice: DiceMode) -> None:
        self._hand_out_dice(Entry(self.roles.seats, dice=dice))

    def change_rolls(self, rolls: list[str]) -> None:
        self._hand_out_dice(Entry(self.roles.seats, rolls=rolls))

    def _hand_out_dice(self, entry: Entry) -> None:
        self._write(entry)
        if self.question is not None:
            self.advance("step")

    def keep(self, memo: Memo) -> None:
        self._write(Entry(self.roles.seats, memo=memo))

    def have_put_back(self, lines: list[str]) -> None:
        self._write(Entry(self.roles.seats, put_back=lines))

    def answers_so_far(self) -> list[Answer]:
        """In the present step. Some may be secret."""
        return list(self._answers)

    def is_between_steps(self) -> bool:
        return not self._answers

    def put_off(self, ruling: Ruling) -> None:
        """Play will stop when the present step is over, so that it can be made."""
        seats = self.roles.seats
        if ruling not in seats.waiting:
            self.roles.seats = replace(seats, waiting=[*seats.waiting, ruling])
            self.advance("step")

    def rule(self, ruling: Ruling, seats: Seats | None = None, undoable: bool = True) -> None:
        """It takes effect from the start of the present step, whose answers stand if they can."""
        run = self.checkpoint.rule(ruling)
        stretch = run.after.stretch([], run.events, ruling)
        self.checkpoint.ending(stretch)  # What would not open again is never written.
        if self.record.open is None and undoable:
            self._write(Entry(self.roles.seats, pause=OpenStep([], [])))  # For undo to return to.
        self.checkpoint, self.view = run.after, run.after.state
        self.roles.seats = seats.taken_back() if seats else self.roles.seats
        if self.question is None and not self._answers:
            self._write(Entry(self.roles.seats, stretch))
        else:
            self._play("step", ruling, run.events)

    def withdraw_secret_answer(self, side: str) -> None:
        """While orders are still secret, this side's and those after it can be given afresh."""
        if isinstance(self.question, Question) and self.question.secret:
            figures = self.prepared.ruleset.figures(self.view)
            kept = takewhile(lambda answer: figures[answer.figure].side != side, self._answers)
            self._answers = list(kept)

    def run(self) -> None:
        while self.question is None and not self.over:
            self.advance()

    def advance(self, pace: Pace = "turn") -> None:
        """Play on to the next question for a human, the next step or turn, or the end; and record it."""
        self._play(pace, None, [])

    def find_question(self) -> None:
        """Come to the question at which the record stops, if it stops at one. Nothing is played."""
        if self.record.open is None or self.question is not None or self.over:
            return
        roles = replace(self.roles)
        self.question = self._seating()
        if self.question is None:
            # At a real table the record stops only at questions, whoever rolls now.
            typed = self._is_typed if self.record.rolls is None else lambda *_: True
            run = self.checkpoint.run(self._answers, roles.bot_for, typed)
            if run.waiting is not None and len(run.answers) == len(self._answers):
                self.question, self.view = run.waiting, run.after.state

    def _play(self, pace: Pace, ruling: Ruling | None, events: list[EventData]) -> None:
        """A "step" ends where there is more to show, unless a human is asked first."""
        first = self.checkpoint
        answers: list[Answer] = []
        pause: OpenStep | None = None
        self.question, shown = None, False
        while pause is None and not self.over:
            self.view = self.checkpoint.state
            if pace == "turn" and self.view.turn != first.state.turn:
                break
            if self.roles.seats.waiting and self.checkpoint is not first:
                break
            if seating := self._seating():
                self.question, pause = seating, OpenStep([], [])
                break
            self.roles.sides, seats = self.view.sides(), self.roles.seats
            bot_for = self.roles.prompt_bot_for if pace == "step" and shown else self.roles.bot_for
            try:
                run = self.checkpoint.run(self._answers, bot_for, self._is_typed)
            except MustThink:  # What has happened is shown first, and it does not think twice.
                self.roles.seats = seats
                break
            if run.misfit or len(run.answers) < len(self._answers):
                self._start_again(run, ruling)
                continue
            if run.waiting is not None:
                self.question, self._answers = run.waiting, run.answers
                pause = OpenStep([SavedAnswer.of(answer) for answer in run.answers], run.events)
            elif pace == "step" and shown and run.events:
                self.roles.seats = seats
                break
            else:
                self.checkpoint, self._answers = run.after, []
                answers, events = answers + run.answers, events + run.events
                shown = shown or bool(run.events)
            self.view = run.after.state
        moved = self.checkpoint is not first or ruling is not None
        stretch = self.checkpoint.stretch(answers, events, ruling) if moved else None
        if moved or pause != self.record.open or self.roles.seats != self.record.seats:
            self._write(Entry(self.roles.seats, stretch, pause))

    def _seating(self) -> SeatQuestion | DeployQuestion | None:
        state, seats = self.checkpoint.state, self.roles.seats
        asked = (
            SeatQuestion(self.prepared.ruleset, state, seats),
            DeployQuestion(self.prepared.scenario, state, seats),
        )
        return None if self._answers else next((each for each in asked if each.is_due()), None)

    def _start_again(self, run: Run, ruling: Ruling | None) -> None:
        """After a ruling nothing is quoted, since the answer may be a bot's secret order."""
        why = (run.misfit or "the rules no longer ask for it").rstrip(".")
        self._answers = []
        self.notices.append(
            "This step starts again after the ruling. Any dice that you typed in it are asked again."
            if ruling
            else f"A saved answer no longer fits ({why}), so this step starts again."
        )

    def _is_typed(self, roll: Roll, figure: int) -> bool:
        ruleset, rolls = self.prepared.ruleset, self.record.rolls
        if rolls is None and self.record.dice != "mine":
            return self.record.dice == "typed"
        own = ruleset.figures(self.view)[figure].side in self.human_sides()
        if rolls is None:
            return own
        return any(kind.name in rolls and kind.covers(roll, own) for kind in ruleset.aide.rolls)

    def _write(self, entry: Entry) -> None:
        if self.save is not None:
            self.save.append(entry)
        self.record.add(entry)

    def _return_to_record(self) -> None:
        check_seats(self.prepared.ruleset, self.record.seats)
        self.checkpoint = self.checkpoint.ending(self.record.stretches[-1])
        self.view = self.checkpoint.state
        self.roles = Roles(
            self.prepared.ruleset, self.view.sides(), self.record.seats, self.roles.entered
        )
        self._answers = (
            [answer.given() for answer in self.record.open.answers] if self.record.open else []
        )
        self.question = None
