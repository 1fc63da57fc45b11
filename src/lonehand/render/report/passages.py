"""A turn's story as paragraphs, with each aside where it fell."""

import re
from itertools import groupby

from lonehand.core.chronicle import Happening, Passage, paragraphs, sentence
from lonehand.core.ruleset import Figure
from lonehand.core.wording import listed
from lonehand.render.report.annals import MOVED

LABELS = {"ruling": "Umpire's ruling", "seats": "Players", "fork": "Played on"}
Paragraph = tuple[str, str]
"""A label, which only an aside has, and the words."""


def laid_out(passages: list[Passage], figures: list[Figure]) -> list[Paragraph]:
    told = [each for each in passages if isinstance(each, Happening) or any(each)]
    laid: list[Paragraph] = []
    for label, alike in groupby(told, label_of):
        run = list(alike)
        laid += [("", each) for each in paragraphs(*(one for one in run if isinstance(one, list)))]
        if label:
            laid.append((label, notes([one for one in run if isinstance(one, Happening)], figures)))
    return laid


def label_of(passage: Passage) -> str:
    return LABELS[passage.kind] if isinstance(passage, Happening) else ""


def notes(asides: list[Happening], figures: list[Figure]) -> str:
    """Men whom the umpire moved one after another share a sentence."""
    said = []
    for moved, run in groupby(asides, lambda each: each.condition == MOVED):
        if moved:
            men = list(dict.fromkeys(figures[each["figure"]].name for each in run))
            said.append(sentence(f"{listed(men)} {'are' if men[1:] else 'is'} moved"))
        else:
            said += [re.sub("^You give ", "The umpire gives ", each["note"]) for each in run]
    return " ".join(said)
