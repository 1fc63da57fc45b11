"""A saved game step by step, for its replay; and a new game that goes on from any of those points."""

from dataclasses import dataclass, replace

from lonehand.core.errors import Refused
from lonehand.game.checkpoints import Checkpoint
from lonehand.game.entries import Entry, EventData, Ruling, Stretch
from lonehand.game.record import Record
from lonehand.game.saves import SaveFile
from lonehand.game.session import Game
from lonehand.game.starting import first_checkpoint


@dataclass
class Moment:
    """After so many `events` of the game, which end so many `answers` into one of its stretches."""

    checkpoint: Checkpoint
    events: int
    stretch: int
    answers: int


def moments_of(record: Record) -> list[Moment]:
    """One after each step that showed something."""
    before = first_checkpoint(record.header)
    moments: list[Moment] = []
    events = 0
    for number, stretch in enumerate(record.stretches):
        after = before.ending(stretch)
        whole = Moment(after, events + len(stretch.events), number, len(stretch.answers))
        inner = steps_in(stretch, Moment(before, events, number, 0), after.state.steps)
        moments += [each for each in inner if each.events < whole.events]
        moments += [whole] if stretch.events else []
        before, events = after, whole.events
    return moments


def steps_in(stretch: Stretch, start: Moment, last_step: int) -> list[Moment]:
    """Found by playing it again. They stop short if a rule has since been corrected."""
    checkpoint, events, answers = start.checkpoint, 0, 0
    moments: list[Moment] = []
    ruling = stretch.ruling
    while ruling is not None or (checkpoint.state.steps < last_step and not checkpoint.state.over):
        given = [each.given() for each in stretch.answers[answers:]]
        try:
            step = checkpoint.rule(ruling) if ruling else checkpoint.rerun(given)
        except Refused:
            break
        saved = stretch.events[events : events + len(step.events)]
        if step.waiting or step.misfit or facts(step.events) != facts(saved):
            break
        checkpoint, ruling = step.after, None
        events, answers = events + len(step.events), answers + len(step.answers)
        if step.events:
            moments.append(Moment(checkpoint, start.events + events, start.stretch, answers))
    return moments


def facts(events: list[EventData]) -> list[EventData]:
    """Words and evidence tags can change while the game stays the same."""
    return [event | {"text": "", "evidence": ""} for event in events]


def fork(record: Record, moment: Moment) -> Game:
    """It has a save of its own, and the same dice to come. Whoever played then plays on."""
    state = moment.checkpoint.state
    if state.over:
        raise Refused("the game has ended by then. Choose an earlier point.")
    *earlier, last = record.stretches[: moment.stretch + 1]
    shown = moment.events - sum(len(stretch.events) for stretch in earlier)
    answers = [each.given() for each in last.answers[: moment.answers]]
    last = moment.checkpoint.stretch(answers, last.events[:shown], last.ruling)
    ruling = Ruling("fork", note="From here this is a new game, with the dice of the old one.")
    run = moment.checkpoint.rule(ruling)
    seats = replace(
        record.seats_by_stretch[moment.stretch].taken_back(), umpired="", order_begun=False
    )
    seats.to_pick = not seats.humans(state.sides())
    if seats.to_pick:
        seats.players = {side: seats.kind(side) for side in state.sides()}
    header = replace(record.header, dice=record.dice, forked=True)
    forked, save = Record(header), SaveFile.create(header, None)
    for stretch in (*earlier, last, run.after.stretch([], run.events, ruling)):
        entry = Entry(seats, stretch)
        save.append(entry)
        forked.add(entry)
    return Game(first_checkpoint(header), forked, save)
