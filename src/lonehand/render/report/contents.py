"""All that a report says, in no form yet."""

from dataclasses import dataclass
from itertools import groupby, takewhile

from lonehand.core.chronicle import ASIDES, Chapter, Happening, Loss, Pen, with_number
from lonehand.core.ruleset import Figure, in_squads
from lonehand.game.entries import Memo
from lonehand.game.record import Record
from lonehand.game.scene import Scene
from lonehand.render.report import roster
from lonehand.render.report.annals import Annals, Turn
from lonehand.render.report.landmarks import Landmarks
from lonehand.render.report.luck import Fortune, fortune, method
from lonehand.render.report.missions import Missions
from lonehand.render.report.passages import Paragraph, laid_out
from lonehand.render.report.traces import traces_of
from lonehand.render.svg_map import Trace

LONGEST_SUBTITLE = 200
"""A description of more letters than this goes at the end."""


@dataclass
class Section:
    """A turn, or the set-up."""

    turn: int
    title: str
    strengths: str
    paragraphs: list[Paragraph]
    scene: Scene
    traces: list[Trace]
    quiet: bool
    memos: list[tuple[Memo, str]]
    """Each with the name of its photo's file."""

    @property
    def story(self) -> list[str]:
        return [words for label, words in self.paragraphs if not label]

    @property
    def file(self) -> str:
        return f"turn-{self.turn:02d}.svg"


@dataclass
class Side:
    number: int
    name: str
    men: list[Figure]
    losses: list[Loss]
    fortune: Fortune

    @property
    def roll(self) -> list[tuple[str, str]]:
        return roster.alike(self.men)

    @property
    def lost(self) -> int:
        return sum(loss.casualty for loss in self.losses)


class Report:
    def __init__(self, record: Record) -> None:
        annals = self._annals = Annals(record)
        prepared, chronicler, first = annals.prepared, annals.chronicler, annals.turns[0]
        self.table = prepared.table
        self.unit = prepared.plan.unit
        self.figures = annals.scene.figures
        self.in_squads = in_squads(self.figures)
        self._landmarks = Landmarks(self.table, first.scene.markers)
        self._pen = Pen(record.header.seed, self._landmarks)
        self.losses = annals.losses()
        self._missions = Missions(self.figures, self.losses, self._pen)

        self.title = prepared.heading.title or prepared.name
        description = prepared.heading.description.strip()
        self.subtitle = description if len(description) <= LONGEST_SUBTITLE else ""
        self.background = "" if self.subtitle else description
        self.headline = self._missions.headline(annals.state, annals.turns[-1].chapter.turn)
        self.aims = [
            each["note"].removeprefix("Objective. ")
            for each in first.chapter.of("briefing")
            if each.data.get("rule", "").startswith("O")
        ]
        self.sections = [self._section(turn) for turn in annals.turns]
        self.fates = annals.players.fates(annals.state, self.figures, self.losses)
        self.epilogue = (
            chronicler.epilogue(annals.state, self.losses, self._pen) if self.losses else ""
        )
        self.tree = roster.tree_of(self.figures, self.losses)
        self.sides = self._sides()
        self.stakes = [
            stake
            for stake in chronicler.stakes
            if any(stake in side.fortune.kinds for side in self.sides)
        ]
        self.method = method(chronicler.stakes, chronicler.uncounted)
        self.conduct = roster.conduct(annals)
        self.options = roster.changes_of(annals)
        self.credit = prepared.notes.credit.strip().partition("\n")[0]

    @property
    def runs(self) -> list[tuple[bool, list[Section]]]:
        """The sections that have something to show, with a run of quiet turns together."""
        shown = [each for each in self.sections if self.table or each.paragraphs or each.memos]
        return [(quiet, list(run)) for quiet, run in groupby(shown, lambda each: each.quiet)]

    def side_of(self, figure: Figure) -> int:
        return self._annals.scene.sides.index(figure.side)

    def _section(self, turn: Turn) -> Section:
        chapter, chronicler = turn.chapter, self._annals.chronicler
        title = f"Turn {chapter.turn}" if chapter.turn else "Deployment" if self.table else "Set-up"
        whose = [each["side"] for each in chapter.of("turn") if "side" in each.data]
        traces = traces_of(turn, chronicler) if self.table else []
        eventful = any(each.kind in ("removed", "end") for each in chapter.happenings)
        eventful = eventful or any(trace.kind in ("fight", "hit") for trace in traces)
        return Section(
            chapter.turn,
            ": ".join([title, *whose]),
            self._strengths(turn.scene),
            self._paragraphs(chapter),
            turn.scene,
            traces,
            quiet=bool(self.table) and chapter.turn > 0 and not eventful,
            memos=self._memos(chapter.turn),
        )

    def _memos(self, turn: int) -> list[tuple[Memo, str]]:
        """One from a turn that was undone goes with the last."""
        last = self._annals.turns[-1].chapter.turn
        return [
            (memo, f"photo-{number:02d}.jpg")
            for number, memo in enumerate(self._annals.record.memos, start=1)
            if max(min(memo.turn, last), 0) == turn
        ]

    def _paragraphs(self, chapter: Chapter) -> list[Paragraph]:
        passages = self._annals.chronicler.story(chapter, self._pen)
        if not chapter.turn:
            passages.insert(1, [self._annals.players.opening()])
        late = asides_after_the_news(chapter)
        passages = [each for each in passages if not any(each is aside for aside in late)]
        laid = laid_out(passages, self.figures)
        laid = [
            (label, words if label else self._landmarks.thinned(words)) for label, words in laid
        ]
        if more := self._missions.story(chapter):
            runs_on = laid and not laid[-1][0] and not chapter.of("end")
            laid.append(("", f"{laid.pop()[1]} {more}" if runs_on else more))
        return laid + laid_out([*late], self.figures)

    def _strengths(self, scene: Scene) -> str:
        standing = [figure.side for figure in scene.figures if figure.in_play]
        if not self.in_squads:
            return f"{len(standing)} standing"
        return ", ".join(with_number(side, standing.count(side)) for side in scene.sides)

    def _sides(self) -> list[Side]:
        annals, chronicler = self._annals, self._annals.chronicler
        trials = [trial for turn in annals.turns for trial in chronicler.trials(turn.chapter)]
        men, sides = roster.mustered(annals), []
        for number, name in enumerate(annals.scene.sides):
            own = {figure.id for figure in men if figure.side == name}
            losses = [loss for loss in self.losses if loss.figure in own]
            luck = fortune([trial for trial in trials if trial.figure in own], chronicler.stakes)
            sides.append(Side(number, name, [each for each in men if each.id in own], losses, luck))
        return sides


def asides_after_the_news(chapter: Chapter) -> list[Happening]:
    """Those that followed all else in a turn that had news of objectives, or the result."""
    last = chapter.of("objective", "end", "move", "shot", "fight", "blow", "removed", *ASIDES)
    late = list(takewhile(lambda each: each.kind in ASIDES, reversed(last)))[::-1]
    before = last[: len(last) - len(late)]
    return late if before and before[-1].kind in ("objective", "end") else []
