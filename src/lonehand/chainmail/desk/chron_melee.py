"""The story of one melee, or of as much of it as one turn saw."""

from lonehand.chainmail.blows import BREAK, PARRIED
from lonehand.chainmail.desk.luck import chance_of, killed, least_roll
from lonehand.chainmail.field import FRONT, REAR
from lonehand.chainmail.missiles import AT_CONTACT
from lonehand.core.chronicle import (
    ASIDES,
    LONG_ODDS,
    Chapter,
    Happening,
    Pen,
    grouped,
    nth_victim,
    numeral,
    one_in,
    sentence,
    times,
)
from lonehand.core.wording import things

SHORT = 3
QUARTERS = {FRONT: "", REAR: " from behind"}
CHARGED = ("{a} charged {b}", "{a} ran at {b}", "{a} rushed {b}", "{a} bore down on {b}")
HAD_CHARGED = ("{a} had charged {b}", "{a} had run at {b}", "{a} had rushed {b}")
MET = ("{a} attacked {b}", "{a} set upon {b}", "{a} took on {b}", "{a} went for {b}")
# Each of these ends the opening sentence. The first of a pair is for a win by the attacker.
AT_ONCE = (
    (
        " and killed him with the first blow of his {arm}",
        ", and one stroke of the {arm} settled it",
        " and felled him with a single blow of his {arm}",
    ),
    (
        ", but {victor} got his {arm} in first and killed him",
        ", and fell to {victor}'s {arm} without striking a blow",
    ),
)
BRIEFLY = (
    (
        " and before long had felled him with his {arm}",
        " and soon made an end of him with his {arm}",
        " and, after a short fight, killed him with his {arm}",
    ),
    (
        ", but it was {victor}'s {arm} that killed",
        ", and after a short fight fell to {victor}'s {arm}",
        ", only to be killed by {victor}'s {arm}",
    ),
)
# These are sentences of their own.
AT_LAST = (
    "it took {blows} blows in all before {victor}'s {arm} brought {loser} down",
    "the fight ran to {blows} blows, and ended with {loser} dead by {victor}'s {arm}",
    "after {failed} blows had come to nothing, {victor} killed {loser} with his {arm}",
)
SOON = (
    "{victor} finished {loser} with his {arm}",
    "{loser} fell to {victor}'s {arm}",
    "{victor}'s {arm} made an end of {loser}",
)
VICTOR_SAVED = (
    "{victor} turned a deadly blow{often}, and lived to kill {loser} with his {arm}",
    "only a parry saved {victor}{often}, before his {arm} brought {loser} down",
)
LOSER_SAVED = (
    "{loser} parried a deadly blow{often}, but {victor}'s {arm} found him in the end",
    "a parry saved {loser}{often}, but at last he fell to {victor}'s {arm}",
)
DREW = ("{who} was caught drawing his {arm}", "{who} laid himself open by drawing his {arm}")
UNDECIDED = ("neither could finish it", "both were left standing", "it was not settled")
ODDS = (
    "that needed {needs} on the dice, a chance of {odds}",
    "nothing under {least} on the dice would have done it: {odds}",
)
SPOILS = ("{who} helped himself to {arms}", "{who} came away with {arms}", "{who} picked up {arms}")


class Melee:
    """`run` is its events, from its opening or its first round or blow in this turn."""

    def __init__(self, run: list[Happening], chapter: Chapter, pen: Pen) -> None:
        self.run = run
        self.pen = pen
        self.chapter = chapter
        self.names: list[str] = chapter.after.names()
        self.blows = self.of("blow")

    def of(self, kind: str) -> list[Happening]:
        return [each for each in self.run if each.kind == kind]

    def told(self, taken_up: bool, cut_short: bool) -> list[str]:
        """An aside may have come just before it or after, and that is no pause in the fight."""
        opening, mishaps = "" if taken_up else self.opening(), self.mishaps()
        kills = [each for each in self.run if each.kind in ("blow", "shot") and killed(each)]
        if not kills:
            saved = [
                f"a parry saved {self.names[man]}{often}" for man, often in self.saved().items()
            ]
            end = self.unsettled(cut_short)
            return [sentence(opening), *mishaps, sentence(", and ".join(saved)), end]
        kill = kills[0]
        victor, loser = self.names[kill["figure"]], self.names[kill["target"]]
        words = {"victor": victor, "loser": loser, "arm": kill["weapon"]}
        at_once = self.of("melee") and not (mishaps or self.saved() or self.charged_earlier())
        if at_once and 0 < len(self.blows) <= SHORT:
            beaten = kill["figure"] != self.run[0]["attacker"]
            phrases = BRIEFLY[beaten] if self.blows[1:] else AT_ONCE[beaten]
            said = [sentence(opening + self.pen.phrase(phrases, **words))]
        else:
            said = [sentence(opening), *mishaps, sentence(self.ending(kill, words))]
        return [*said, long_odds(kill, self.pen), self.reward(kill)]

    def opening(self) -> str:
        first = self.run[0]
        if first.kind != "melee":
            keys = ("leader", "other") if first.kind == "round" else ("figure", "target")
            return f"{' and '.join(self.names[first[key]] for key in keys)} fought on"
        a, b = self.names[first["attacker"]], self.names[first["defender"]]
        side = QUARTERS.get(first["quarter"], f" from the {first['quarter']}")
        charged = HAD_CHARGED if self.charged_earlier() else CHARGED
        said = self.pen.phrase(charged if first["charge"] else MET, a=a, b=b) + side
        at = self.pen.ground.at(first.places.get(first["defender"])).strip()
        return f"{at}, {said}" if at else said

    def charged_earlier(self) -> bool:
        """Did shooting, an aside or another melee of these men come between charge and melee?"""
        first, since = self.run[0], False
        men = {first["attacker"], first["defender"]}
        for each in self.chapter.of("move", "goes", "melee", "shot", *ASIDES):
            if each is first:
                break
            if each.kind in ("move", "goes"):
                since = since and each["figure"] != first["attacker"]
            elif each.kind == "melee":
                since = since or bool(men & {each["attacker"], each["defender"]})
            else:
                since = since or each.data.get("occasion") != AT_CONTACT
        return since and bool(first["charge"]) and bool(self.chapter.of("move", "goes"))

    def saved(self) -> dict[int, str]:
        """Those whom a parry saved, and words for how often if it was more than once."""
        parried = [each for each in self.blows if each["result"] == PARRIED]
        men = grouped(parried, lambda each: each["target"])
        return {man: f" {times(len(own))}" if own[1:] else "" for man, own in men.items()}

    def mishaps(self) -> list[str]:
        said = []
        for each in self.run:
            who = self.names[each["figure"]] if "figure" in each.data else ""
            if each.kind == "shot" and not killed(each):
                said.append(f"{who} threw his {each['weapon']} in vain")
            elif each.kind == "blow" and each["result"] == BREAK:
                broken = f"{self.names[each['target']]}'s {each['parried_with']}"
                said.append(f"{broken} broke as he parried the {each['weapon']}")
            elif each.kind == "ready" and each["how"] == "draw":
                said.append(self.pen.phrase(DREW, who=who, arm=each["weapon"]))
        return [sentence(", and ".join(said[at : at + 2])) for at in range(0, len(said), 2)]

    def ending(self, kill: Happening, words: dict[str, str]) -> str:
        if kill.kind == "shot":
            return "{victor} threw his {arm} as they closed, and it killed {loser}".format(**words)
        saved, count = self.saved(), len(self.blows)
        for phrases, man in ((VICTOR_SAVED, kill["figure"]), (LOSER_SAVED, kill["target"])):
            if man in saved:
                return self.pen.phrase(phrases, often=saved[man], **words)
        endings = AT_LAST if count > SHORT and self.of("melee") else SOON
        return self.pen.phrase(endings, blows=numeral(count), failed=numeral(count - 1), **words)

    def reward(self, kill: Happening) -> str:
        """The victor's spoils, and his tally once it is worth telling."""
        who, count = self.names[kill["figure"]], nth_victim(kill, kill["figure"])
        taken = [arm for each in self.of("takes") for arm in each["taken"]]
        if not count:
            return spoils(self.pen.phrase(("the victor", "{who}"), who=who), taken, self.pen)
        more = f", and {self.pen.phrase(SPOILS, who='he', arms=things(taken))}" if taken else ""
        return sentence(f"it was {who}'s {count} kill{more}")

    def unsettled(self, cut_short: bool) -> str:
        if self.of("break_off"):
            return "Neither could harm the other, and they broke off."
        return self.pen.say(UNDECIDED) if self.blows and not cut_short else ""


def spoils(who: str, taken: list[str], pen: Pen) -> str:
    return pen.say(SPOILS, who=who, arms=things(taken)) if taken else ""


def long_odds(kill: Happening, pen: Pen) -> str:
    chance, least = chance_of(kill), least_roll(kill)
    needs = str(least) if least == 12 else f"{least} or more"
    return (
        pen.say(ODDS, needs=needs, least=least, odds=one_in(chance))
        if 0 < chance < LONG_ODDS
        else ""
    )
