"""A squad's turn in the order that it was played. Only neighbours of a kind are told together."""

from collections.abc import Hashable
from itertools import groupby

from lonehand.core.chronicle import ASIDES, Chapter, Happening, Passage, Pen, sentence
from lonehand.shako.battle import Battle
from lonehand.shako.desk import chron_turn
from lonehand.shako.desk.chron_fights import Fights, is_contact
from lonehand.shako.desk.chron_morale import comes_of, shock
from lonehand.shako.desk.chron_moves import Marches
from lonehand.shako.desk.chron_turn import BUSY
from lonehand.shako.soldiers import FLED, KILLED, WOUNDED

SMALL = ("initiative", "joins", "stands", "report", "went", "reload")
AFTERMATH = ("falls", "takes_over", "removed")
COMMAND = ("{who} took command", "command passed to {who}")
GONE = {WOUNDED: "was wounded", KILLED: "was killed", FLED: "fled the field"}


class Story:
    def __init__(self, chapter: Chapter, pen: Pen) -> None:
        self.chapter = chapter
        self.pen = pen
        self.battle: Battle = chapter.after
        self.fights = Fights(chapter, pen)
        self.marches = Marches(chapter, pen)
        self.shocks = shocks_in(chapter)
        self.failed = chron_turn.failed_roll(chapter)

    def told(self) -> list[Passage]:
        passages: list[Passage] = [[] if self.chapter.turn else [chron_turn.muster(self.battle)]]
        sentences, doer = 0, None
        for run in self.runs():
            first, last = run[0], passages[-1]
            if first.kind in ASIDES:
                passages.append(first)
                continue
            said = self.sentences(run, sentences)
            sentences += sum(map(bool, said))
            follows = first.kind in (*AFTERMATH, "shock") or first is self.failed
            same_man, doer = first.data.get("figure") == doer, run[-1].data.get("figure")
            if (follows or same_man) and isinstance(last, list):
                last += said
            else:
                passages.append(said)
        return [
            chron_turn.flowing(each, self.battle) if isinstance(each, list) else each
            for each in passages
        ]

    def runs(self) -> list[list[Happening]]:
        """The turnover waits for what the man who rolled it still did."""
        within = {id(each) for run in self.shocks.values() for each in run[1:]}
        told = [each for each in self.chapter.happenings if id(each) not in within]
        told = [each for each in told if not each.ruled and self.is_told(each)]
        others = [each for each in told if each.kind not in (*ASIDES, *AFTERMATH, "reload")]
        if len(self.gathered([each for each in others if each is not self.failed])) >= BUSY:
            told = [each for each in told if each.kind != "reload"]
        if self.failed is not None:
            last = max(at for at, each in enumerate(told) if each.kind not in ASIDES)
            told.insert(last, told.pop(told.index(self.failed)))
        return self.gathered(told)

    def is_told(self, each: Happening) -> bool:
        if each.kind == "move":
            closed = is_contact(each) and not self.fights.is_charge(each)
            return closed or id(each) in self.marches.goings
        if each.kind == "went":
            return not self.fights.is_charge(each)
        if each.kind == "order":
            return not self.marches.speaks_for_itself(each)
        kinds = ("shot", "fight", "shock", *SMALL, *AFTERMATH, *ASIDES)
        return each.kind in kinds or each is self.failed

    def gathered(self, happenings: list[Happening]) -> list[list[Happening]]:
        return [list(run) for _, run in groupby(happenings, self.likeness)]

    def likeness(self, each: Happening) -> Hashable:
        if id(each) in self.marches.goings:
            return "march", id(self.marches.order_behind(each))
        missed = each.kind == "shot" and each["loser"] is None and not each["shooters"][1:]
        return each.kind if missed or each.kind in SMALL else id(each)

    def sentences(self, run: list[Happening], so_far: int) -> list[str]:
        first, battle, pen = run[0], self.battle, self.pen
        if id(first) in self.marches.goings:
            return self.marches.told(run)
        self.marches.counted = False
        if first is self.failed:
            return [chron_turn.turnover(first, self.chapter, pen, so_far)]
        if first.kind == "shock":
            run = self.shocks[id(first)]
            heirs = [aftermath(each, battle, pen) for each in run if each.kind == "takes_over"]
            return shock(run, battle, pen) + heirs
        if first.kind == "fight":
            return self.fights.blow(first)
        if first.kind == "shot":
            return [self.fights.misses(run)] if first["loser"] is None else self.fights.hit(first)
        if first.kind in SMALL:
            return [chron_turn.small_news(run, battle, pen)]
        if first.kind in AFTERMATH:
            return [aftermath(first, battle, pen)]
        return [self.fights.contact(first) if first.kind == "move" else self.marches.order(first)]


def shocks_in(chapter: Chapter) -> dict[int, list[Happening]]:
    """Each round of morale tests with all that came of it, by the `id` of its first shock."""
    shocks: dict[int, list[Happening]] = {}
    run: list[Happening] = []
    for each in (each for each in chapter.happenings if not each.ruled):
        if run and comes_of(each, run):
            run.append(each)
        elif each.kind == "shock":
            run = shocks[id(each)] = [each]
        else:
            run = []
    return shocks


def aftermath(each: Happening, battle: Battle, pen: Pen) -> str:
    who = battle.men[each["figure"]].name
    if each.kind == "falls":
        return sentence(f"with no room behind him, {who} fell over")
    if each.kind == "takes_over":
        return pen.say(COMMAND, who=who)
    if each["by"] is None:
        return sentence(f"{who} {GONE[each['fate']]}") if each["fate"] in GONE else ""
    return sentence(f"that took {who} off the table") if each["fate"] == FLED else ""
