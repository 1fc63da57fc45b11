"""The squad game's part of the battle report."""

from collections.abc import Sequence

from lonehand.core.chronicle import (
    Chapter,
    Happening,
    Loss,
    Passage,
    Pen,
    Stake,
    Stroke,
    Trial,
    bills_of_sides,
    called,
    has_words,
)
from lonehand.shako.battle import Battle
from lonehand.shako.desk import luck
from lonehand.shako.desk.chron_moves import FORCED
from lonehand.shako.desk.chron_story import Story
from lonehand.shako.soldiers import CAUGHT, FLED, MARCHED_OFF

QUIET = (
    "{side} held their ground",
    "nothing stirred among {side}",
    "{side} stayed much where they were",
    "the turn passed quietly for {side}",
)
NO_NEWS = ("there was no news of {side}", "{side} had nothing to report")
"""For a real table, where the record does not hold who moved."""


class SquadChronicler:
    stakes: tuple[Stake, ...] = luck.STAKES
    uncounted = "initiative, searches, and Lone Shako's own dice for behaviour"

    def fitted_to(self, state: Battle) -> "SquadChronicler":
        return self

    def story(self, chapter: Chapter, pen: Pen) -> list[Passage]:
        told = Story(chapter, pen).told()
        for each in chapter.of("turn") if chapter.ended and not has_words(told) else []:
            told.append([pen.say(QUIET if each.places else NO_NEWS, side=called(each["side"]))])
        return told

    def epilogue(self, state: Battle, losses: Sequence[Loss], pen: Pen) -> str:
        return bills_of_sides(state, losses, lambda loss: fate_of(loss, state))

    def losses(self, chapter: Chapter) -> list[Loss]:
        found, last = [], ""
        for each in chapter.of("shot", "fight", "removed"):
            if each.kind == "removed":
                loss = Loss(each["figure"], chapter.turn, how(each, last), each["by"])
                loss.casualty = each["fate"] != MARCHED_OFF
                loss.fled = each["fate"] in (FLED, CAUGHT)
                found.append(loss)
            elif each.kind == "fight":
                last = "hand to hand"
            else:
                firearm = chapter.after.men[each["figure"]].profile.firearm
                last = "in a volley" if each["shooters"][1:] else f"by {firearm.name} fire"
        return found

    def strokes(self, happening: Happening) -> list[Stroke]:
        if happening.kind == "fight":
            return [Stroke("fight", happening["figure"], happening["target"])]
        if happening.kind != "shot":
            return []
        kind = "shot" if happening["loser"] is None else "hit"
        return [Stroke(kind, man, happening["target"]) for man in happening["shooters"]]

    def is_flight(self, move: Happening) -> bool:
        return move["manner"] in FORCED

    def trials(self, chapter: Chapter) -> list[Trial]:
        return luck.trials(chapter)


def how(removed: Happening, last_attack: str) -> str:
    fate = str(removed["fate"])
    if fate == CAUGHT:
        return "caught as he fled"
    if removed["by"] is None:
        return fate
    return "driven off the table" if fate == FLED else f"{fate} {last_attack}"


def fate_of(loss: Loss, battle: Battle) -> str:
    """The state does not yet hold a loss of the step at which the record stops."""
    return battle.men[loss.figure].fate or (FLED if loss.fled else loss.how.split()[0])
