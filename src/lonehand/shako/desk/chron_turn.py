"""The small things of a squad's turn, and its turnover."""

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
from lonehand.shako.desk.chron_table import seen_on_the_table
from lonehand.shako.desk.umpire import NO_TURNOVER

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
BY_A_PLAYER = ("4.1", "8.2")
BUSY = 3
"""With so much else to tell, a turn's story leaves out reloading and a turnover that cost little."""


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


def small_news(run: list[Happening], battle: Battle, pen: Pen) -> str:
    """`run` is all of one kind."""
    kind = run[0].kind
    if kind == "initiative":
        return " ".join(pen.say(FIRST, side=called(each["first"])) for each in run if each["first"])
    if kind == "joins":
        return sentence(f"{who_in(run, battle)} joined the fight")
    if kind == "stands":
        return pen.say(ROSE, who=who_in(run, battle))
    if kind in ("report", "went"):
        return seen_on_the_table(run, battle, pen)
    last = {each["figure"]: each for each in run}
    done = grouped(list(last.values()), lambda each: LOADING if each["owed"] else LOADED)
    clauses = [pen.phrase(words, who=who_in(own, battle)) for words, own in done.items()]
    return sentence(", while ".join(clauses))


def failed_roll(chapter: Chapter) -> Happening | None:
    """The roll that ended the turn, unless the turn has not ended, or the game has."""
    rolls = chapter.of("activation", "behaviour")
    cancelled = any(each.condition == NO_TURNOVER.name for each in chapter.happenings)
    failed = [each for each in (rolls[-1:] if cancelled else rolls) if each["turnover"]]
    return failed[0] if failed and chapter.after.turn != chapter.turn else None


def turnover(roll: Happening, chapter: Chapter, pen: Pen, sentences: int) -> str:
    """A man may act after his bad roll, and then the words must not put it last."""
    battle, rolls = chapter.after, chapter.of("activation", "behaviour")
    squad = battle.squads[battle.men[roll["figure"]].side]
    who = who_in([roll], battle) + ("'s group" if roll["group"] else "")
    if not roll.places and roll["rule"] in BY_A_PLAYER:  # The record may not hold who else acted.
        return sentence(f"the turn ended on a turnover by {who}")
    if len(rolls) == 1 and not roll["actions"]:
        return pen.say(FALSE_START, who=who, side=called(squad.name))
    idle = [man.name for man in squad.men if not man.activated]
    if len(idle) < (3 if sentences >= BUSY else 1):
        return ""
    last = sentences and idle[1:] and not roll["actions"]
    phrases = TURNOVER if last else (TURNOVER[0], TURNOVER[3])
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
