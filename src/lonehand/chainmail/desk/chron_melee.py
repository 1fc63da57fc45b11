"""The story of one melee, or of as much of it as one turn saw."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.desk.luck import chance_of, killed, least_roll
from lonehand.chainmail.field import FRONT, REAR
from lonehand.chainmail.melee import BREAK, PARRIED
from lonehand.core.chronicle import (
    LONG_ODDS,
    Happening,
    Pen,
    grouped,
    numeral,
    one_in,
    sentence,
    times,
)
from lonehand.core.wording import things

CHARGED = ("{a} charged {b}", "{a} ran at {b}", "{a} rushed {b}", "{a} bore down on {b}")
MET = ("{a} attacked {b}", "{a} set upon {b}", "{a} took on {b}", "{a} went for {b}")
AT_ONCE = (
    " and killed him with the first blow of his {arm}",
    ", and one stroke of the {arm} settled it",
    " and felled him with his {arm} before he could strike back",
)
ANSWERED = (
    "{loser} missed, and {victor}'s {arm} did not",
    "{loser} struck first, but it was {victor}'s {arm} that killed",
    "{victor} lived through the first blow, and answered it with a killing stroke of his {arm}",
)
FORESTALLED = (
    ", but {victor} got his {arm} in first and killed him",
    ", and fell to {victor}'s {arm} without striking a blow",
)
AT_LAST = (
    "it took {blows} blows in all before {victor}'s {arm} brought {loser} down",
    "they fought for {blows} blows, and the last was {victor}'s: {loser} fell to his {arm}",
    "{victor} killed {loser} with his {arm}, after {failed} blows had come to nothing",
)
SOON = (
    "{victor} finished {loser} with his {arm}",
    "{loser} fell to {victor}'s {arm}",
    "{victor}'s {arm} made an end of {loser}",
)
UNDECIDED = ("neither could finish it", "both were left standing", "it was not settled")
ODDS = (
    "he had needed {needs} on the dice, a chance of {odds}",
    "that took {needs} on the dice: {odds}",
)
SPOILS = ("{who} helped himself to {arms}", "{who} came away with {arms}", "{who} picked up {arms}")


class Melee:
    """`run` is its events, from its opening or its first round in this turn."""

    def __init__(self, run: list[Happening], arena: Arena, pen: Pen) -> None:
        self.run = run
        self.pen = pen
        self.names = arena.sides()
        self.blows = self.of("blow")

    def of(self, kind: str) -> list[Happening]:
        return [each for each in self.run if each.kind == kind]

    def told(self) -> list[str]:
        opening, incidents = self.opening(), self.incidents()
        kill = next(
            (each for each in self.run if each.kind in ("blow", "shot") and killed(each)), None
        )
        if kill is None:
            return [sentence(opening), *incidents, self.unsettled()]
        victor, loser = self.names[kill["figure"]], self.names[kill["target"]]
        words = {"victor": victor, "loser": loser, "arm": kill["weapon"]}
        if self.of("melee") and len(self.blows) == 1 and not incidents:
            phrases = AT_ONCE if kill["figure"] == self.run[0]["attacker"] else FORESTALLED
            said = [sentence(opening + self.pen.phrase(phrases, **words))]
        else:
            said = [sentence(opening), *incidents, self.ending(kill, words)]
        return [*said, long_odds(kill, self.pen), *(self.spoils(each) for each in self.of("takes"))]

    def opening(self) -> str:
        first = self.run[0]
        if first.kind == "round":
            return f"{self.names[first['leader']]} and {self.names[first['other']]} fought on"
        a, b = self.names[first["attacker"]], self.names[first["defender"]]
        side = {FRONT: "", REAR: " from behind"}.get(
            first["quarter"], f" from the {first['quarter']}"
        )
        said = self.pen.phrase(CHARGED if first["charge"] else MET, a=a, b=b)
        return said + side + self.pen.ground.at(first.places.get(first["defender"]))

    def incidents(self) -> list[str]:
        said = [
            f"{self.names[each['figure']]} threw his {each['weapon']} and missed"
            for each in self.of("shot")
            if not killed(each)
        ]
        saved = [each for each in self.blows if each["result"] == PARRIED]
        said += [
            f"a parry saved {self.names[man]}{'' if len(own) == 1 else ' ' + times(len(own))}"
            for man, own in grouped(saved, lambda each: each["target"]).items()
        ]
        for each in self.run:
            if each.kind == "blow" and each["result"] == BREAK:
                who = self.names[each["target"]]
                said.append(
                    f"{who}'s {each['parried_with']} broke as he parried the {each['weapon']}"
                )
            elif each.kind == "ready" and each["how"] == "draw":
                who = self.names[each["figure"]]
                said.append(f"{who} laid himself open to draw his {each['weapon']}")
        return [sentence("; ".join(said[at : at + 2])) for at in range(0, len(said), 2)]

    def ending(self, kill: Happening, words: dict[str, str]) -> str:
        if kill.kind == "shot":
            return sentence(
                "{victor} threw his {arm} as they closed, and it killed {loser}".format(**words)
            )
        count, first = len(self.blows), self.blows[0]
        if not self.of("melee"):
            return self.pen.say(SOON, **words)
        if (
            count == 2
            and first["figure"] != kill["figure"]
            and first["result"] not in (PARRIED, BREAK)
        ):
            return self.pen.say(ANSWERED, **words)
        phrases = AT_LAST if count > 3 else SOON
        return self.pen.say(phrases, blows=numeral(count), failed=numeral(count - 1), **words)

    def unsettled(self) -> str:
        if self.of("break_off"):
            return "Neither could harm the other, and they broke off."
        return self.pen.say(UNDECIDED) if self.blows else ""

    def spoils(self, takes: Happening) -> str:
        return spoils(takes, self.names, self.pen)


def spoils(takes: Happening, names: list[str], pen: Pen) -> str:
    taken = takes["taken"]
    return pen.say(SPOILS, who=names[takes["figure"]], arms=things(taken)) if taken else ""


def long_odds(kill: Happening, pen: Pen) -> str:
    chance, least = chance_of(kill), least_roll(kill)
    needs = str(least) if least == 12 else f"{least} or more"
    return pen.say(ODDS, needs=needs, odds=one_in(chance)) if 0 < chance < LONG_ODDS else ""
