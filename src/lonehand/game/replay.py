"""Checking a save: play it again from its seed and its answers, and find the first difference."""

from itertools import zip_longest
from typing import Any

from lonehand.core.errors import Refused
from lonehand.core.recording import ROLL_FOR_ME, SEED, Answer
from lonehand.game.checkpoints import Checkpoint, Run
from lonehand.game.entries import EventData, Ruling, SavedAnswer
from lonehand.game.record import Record
from lonehand.game.starting import first_checkpoint
from lonehand.game.telling import opening_events, remark_in


class DifferenceError(Exception):
    """The rules do not give what the save holds."""


def check(record: Record) -> None:
    checkpoint = first_checkpoint(record.header)
    if not record.stretches:
        return
    remark = remark_in(record.stretches[0].events)
    opening = opening_events(checkpoint.prepared, checkpoint.seed, checkpoint.state, remark)
    rerun = Rerun(record.events(), opening)
    for stretch in record.stretches:
        answers = stretch.answers
        if stretch.ruling is not None:
            checkpoint = rerun.rule(checkpoint, stretch.ruling)
        ended = checkpoint.ending(stretch)
        while checkpoint.state.steps < ended.state.steps and not checkpoint.state.over:
            run = rerun.step(checkpoint, answers)
            if run.waiting is not None:
                raise rerun.difference(f'the save has no answer to "{run.waiting.name}"')
            checkpoint, answers = run.after, answers[len(run.answers) :]
        again = checkpoint.stretch([], [])
        if answers:
            raise rerun.difference(f'the rules never ask "{answers[0].question}"')
        is_older = stretch.snapshot["version"] != again.snapshot["version"]
        saved = ended.stretch([], []) if is_older else stretch
        if (again.snapshot, again.tally) != (saved.snapshot, stretch.tally):
            raise rerun.difference("the saved position is not the one that the game comes to")
    if record.open is not None and (record.open.answers or record.open.events):
        rerun.step(checkpoint, record.open.answers)
    rerun.finish()


class Rerun:
    def __init__(self, saved: list[EventData], opening: list[EventData]) -> None:
        self._saved = saved
        self._matched = 0
        self._match(opening)

    def step(self, checkpoint: Checkpoint, saved: list[SavedAnswer]) -> Run:
        """Dice that came from the seed are rolled afresh, so that an altered one shows."""
        answers = [
            Answer(each.question, each.figure, ROLL_FOR_ME, SEED)
            if each.by == SEED
            else each.given()
            for each in saved
        ]
        run = checkpoint.rerun(answers)
        self._match(run.events)
        if run.misfit:
            raise self.difference(run.misfit)
        for old, new in zip(saved, run.answers, strict=False):
            if old.answer != new.text:
                raise self.difference(
                    f'the save has {old.answer} for "{old.question}", but the seed gives {new.text}'
                )
        return run

    def rule(self, checkpoint: Checkpoint, ruling: Ruling) -> Checkpoint:
        try:
            run = checkpoint.rule(ruling)
        except Refused as refusal:
            raise self.difference(f"a ruling cannot be made: {refusal}") from None
        self._match(run.events)
        return run.after

    def finish(self) -> None:
        if self._matched < len(self._saved):
            self._match([{"text": "nothing more"}])

    def difference(self, what: str) -> DifferenceError:
        return DifferenceError(f"after event {self._matched}, {what}")

    def _match(self, events: list[EventData]) -> None:
        saved = self._saved[self._matched : self._matched + len(events)]
        nothing: dict[str, Any] = {"text": "nothing more"}
        for old, new in zip_longest(saved, events, fillvalue=nothing):
            self._matched += 1
            if "evidence" in old:  # A rule's tag can be graded anew while the game stays the same.
                new = new | {"evidence": old["evidence"]}
            if isinstance(old.get("options"), dict) and "options" in new:  # Or an option added.
                new = new | {"options": {key: new["options"].get(key) for key in old["options"]}}
            if "house_rules" in old and "house_rules" in new:  # Each says what ours is today.
                new = new | {"house_rules": old["house_rules"], "text": old["text"]}
            if old != new:
                key = next(
                    key
                    for key in ("text", *new, *old)
                    if old.get(key) != new.get(key) or (key in old) != (key in new)
                )
                pairs = zip_longest(
                    str(old.get(key)).split("\n"), str(new.get(key)).split("\n"), fillvalue=""
                )
                saved_line, new_line = next(
                    (pair for pair in pairs if pair[0] != pair[1]), ("", "")
                )
                raise DifferenceError(
                    f"at event {self._matched}, in its {key}\n  saved: {saved_line}\n  now:   {new_line}"
                )
