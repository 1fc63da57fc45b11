"""How a squad's turn opens and closes: the small things, and the turnover."""

import re

from lonehand.core.chronicle import (
    Chapter,
    Happening,
    Pen,
    called,
    grouped,
    numeral,
    sentence,
    some,
)
from lonehand.core.wording import listed
from lonehand.shako.battle import Battle
from lonehand.shako.desk.umpire import NO_TURNOVER
from lonehand.shako.reports import FELL, FIRED, MOVED, RELOADED, STOOD_UP

FIRST = ("{side} won the roll to begin", "the first move fell to {side}")
ROSE = ("{who} got up again", "{who} scrambled up", "{who} rose from the ground")
LOADED = ("{who} reloaded", "{who} finished loading", "{who} rammed home a fresh charge")
LOADING = ("{who} worked at reloading", "{who} plied the ramrod", "{who} got on with loading")
FALSE_START = (
    "{who} fumbled the very first roll, and {side} lost the whole turn",
    "the turn was over for {side} as soon as it began: {who} rolled a turnover",
    "{side} went nowhere, for {who} opened with a turnover",
)
TURNOVER = (
    "a turnover by {who} left {idle} idle",
    "then {who} rolled a turnover, with {idle} yet to act",
    "the turn broke down on a bad roll by {who}, before {idle} could act",
    "{idle} never got to act, thanks to a turnover by {who}",
    "there it stopped: a turnover by {who} cost {idle} their turn",
)
REPORTS = {
    FELL: "went down",
    STOOD_UP: "got up again",
    FIRED: "fired",
    RELOADED: "reloaded",
    MOVED: "moved",
}
BUSY = 3
"""With so many sentences, a turn's story leaves out reloading and a turnover that cost little."""


def who_in(happenings: list[Happening], battle: Battle) -> str:
    return some([battle.men[man].name for man in sorted({each["figure"] for each in happenings})])


def muster(battle: Battle) -> str:
    squads: list[str] = []
    for side, squad in enumerate(battle.squads):
        men = [man for man in battle.men if man.side == side]
        leaders = listed([man.name for man in men if man.profile.leader])
        strength = f"{numeral(len(men))} men" if men[1:] else men[0].name
        under = f" under {leaders}" if leaders and men[1:] else ""
        squads.append(
            f"{called(squad.name)} {'' if squads else 'took the field '}with {strength}{under}"
        )
    return sentence(", and ".join([", ".join(squads[:-1]), squads[-1]]))


def opening(chapter: Chapter, pen: Pen) -> list[str]:
    battle = chapter.after
    said = [] if chapter.turn else [muster(battle)]
    said += [
        pen.say(FIRST, side=called(each["first"]))
        for each in chapter.of("initiative")
        if each["first"]
    ]
    if joined := chapter.of("joins"):
        said.append(sentence(f"{who_in(joined, battle)} joined the fight"))
    if rose := chapter.of("stands"):
        said.append(pen.say(ROSE, who=who_in(rose, battle)))
    news = grouped(chapter.of("report"), lambda each: each["what"])
    clauses = [f"{who_in(own, battle)} {REPORTS[what]}" for what, own in news.items()]
    return [*said, sentence("; ".join(clauses))]


def closing(chapter: Chapter, pen: Pen, sentences: int) -> list[str]:
    last = {each["figure"]: each for each in chapter.of("reload") if sentences < BUSY}
    done = grouped(list(last.values()), lambda each: LOADING if each["owed"] else LOADED)
    clauses = [pen.phrase(words, who=who_in(own, chapter.after)) for words, own in done.items()]
    return [sentence(", while ".join(clauses)), turnover(chapter, pen, sentences + len(clauses))]


def turnover(chapter: Chapter, pen: Pen, sentences: int) -> str:
    battle, rolls = chapter.after, chapter.of("activation", "behaviour")
    cancelled = any(each.condition == NO_TURNOVER.name for each in chapter.happenings)
    failed = [each for each in (rolls[-1:] if cancelled else rolls) if each["turnover"]]
    if not failed or battle.turn == chapter.turn:  # The turn has not ended, or the game has.
        return ""
    squad = battle.squads[battle.men[failed[0]["figure"]].side]
    who = who_in(failed[:1], battle) + ("'s group" if failed[0]["group"] else "")
    if len(rolls) == 1 and not failed[0]["actions"]:
        return pen.say(FALSE_START, who=who, side=called(squad.name))
    idle = [man.name for man in squad.men if not man.activated]
    if len(idle) < (3 if sentences >= BUSY else 1):
        return ""
    phrases = TURNOVER if sentences and idle[1:] else (TURNOVER[0], TURNOVER[3])
    return pen.say(phrases, who=who, idle=f"{numeral(len(idle))} men" if idle[2:] else listed(idle))


def flowing(sentences: list[str], battle: Battle) -> list[str]:
    """A man who is the subject of two sentences running is "he" in the second."""
    said, before, subject = [], "", None
    for each in filter(None, sentences):
        names = [man.name for man in battle.men if each.startswith(f"{man.name} ")]
        name = max(names, key=len, default="")
        rest = each.removeprefix(f"{name} ")
        alone = bool(name) and rest[0].islower() and not rest.startswith(("and ", "was "))
        others = any(man.name in before for man in battle.men if man.name != name)
        said.append(f"He {'also ' * others}{rest}" if alone and name == subject else each)
        before, subject = (
            each,
            name if alone and not re.search("; |, (and|while) [A-Z]", rest) else None,
        )
    return said
