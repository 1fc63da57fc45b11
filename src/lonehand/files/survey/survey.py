"""The survey of a draft: all that can be drawn, and all that is amiss."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lonehand.core.surveyor import Finding, Level
from lonehand.files.rosters.fairness import unequal
from lonehand.files.rosters.roster import Squad
from lonehand.files.survey.goals import ignored, won_at_once
from lonehand.files.survey.ground import check_ground
from lonehand.files.survey.pointing import told
from lonehand.files.survey.reading import Layout, read

LEVELS = ("error", "warning", "note")
MOST_FINDINGS = 100


@dataclass
class Survey:
    layout: Layout | None
    findings: list[Finding]

    @property
    def playable(self) -> bool:
        return all(each.level != "error" for each in self.findings)


def survey(draft: dict[str, Any], folder: Path | None = None, bots_known: bool = False) -> Survey:
    """`folder` is that of its file, if it may name others.

    If the bots are known, it is for the caller to say which of them ignore the objectives.
    """
    layout, findings = read(draft, folder)
    findings = [told(each, draft, layout) for each in findings]
    if layout is not None:
        findings += [*check_ground(layout), *won_at_once(layout)]
        findings += [*([] if bots_known else ignored(layout)), *unfair(layout)]
    findings.sort(key=lambda each: LEVELS.index(each.level))
    shown, rest = findings[:MOST_FINDINGS], findings[MOST_FINDINGS:]
    if rest:
        shown.append(Finding("note", f"{len(rest)} more findings are not listed."))
    return Survey(layout, shown)


def unfair(layout: Layout) -> list[Finding]:
    """Objectives may well make up for points."""
    squads = [Squad(party.name, [], party.points, "") for party in layout.roll.sides]
    level: Level = "note" if layout.objectives else "warning"
    return [Finding(level, text, (layout.palette.forces,)) for text in unequal(squads)]
