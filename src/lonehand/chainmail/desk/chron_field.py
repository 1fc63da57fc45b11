"""The story of what a turn in the arena held outside its melees: the moves and the shooting."""

from itertools import groupby

from lonehand.chainmail.desk.chron_cast import MOST_NAMED, Cast
from lonehand.chainmail.desk.chron_incidents import fall
from lonehand.chainmail.desk.chron_melee import long_odds
from lonehand.chainmail.desk.chron_phrases import CHARGED
from lonehand.chainmail.desk.luck import killed, throws
from lonehand.chainmail.field import ADVANCE, CHARGE, FETCH
from lonehand.chainmail.missiles import PASSING, SECOND, SPLITTING
from lonehand.core.chronicle import Happening, grouped, in_twos, numeral, sentence, some
from lonehand.core.wording import listed

A_STEP = 2.0
"""A move of fewer inches than this is told as edging forward."""
ALL_AT_ONCE = (
    "{count} men were on the move at once",
    "{count} men broke from their places together",
)
CLOSED = ("{a} advanced on {b}", "{a} stalked {b}", "{a} made for {b}", "{a} went after {b}")
MUTUAL = (
    "{a} and {b} closed on each other",
    "{a} and {b} drew nearer to each other",
    "{a} and {b} narrowed the gap",
)
EDGED = ("{a} edged toward {b}", "{a} crept a little nearer to {b}")
EDGED_BOTH = ("{a} and {b} edged toward each other", "{a} and {b} inched closer together")
CROWD = ("{who} went looking for a fight", "{who} each picked a man and advanced")
MOVED = ("{who} moved",)
AIMLESS = {
    ADVANCE: ("{who} went looking for a fight", "{who} advanced", "{who} pressed on"),
    FETCH: ("{who} went to fetch arms",),
}
STOOD = ("{who} stood and waited", "{who} did not move", "{who} stayed put")
KILLED = (
    "{lead}{who} brought down {him} with his {arm}{how}",
    "{lead}{who}'s {arm} killed {him}{how}",
    "{lead}{who}'s {arm} accounted for {him}{how}",
)
MISSED = ("{who} missed {him} with his {arm}", "{who} tried his {arm} on {him}, and failed to kill")
MISSED_ALL = ("{who} shot to no effect", "shots from {who} did no harm", "{who} shot and missed")
DRAWN = ("the shooting drew {who} after {him}", "{him}'s shooting set {who} on his trail")


class FieldStory:
    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self.chapter = cast.chapter
        self.pen = cast.pen
        self.names = cast.names
        melees = cast.chapter.of("melee")
        self.fighting = {each[key] for each in melees for key in ("attacker", "defender")}

    def who(self, happenings: list[Happening]) -> str:
        return self.cast.named(each["figure"] for each in happenings)

    def moves(self, run: list[Happening]) -> list[str]:
        """`run` is moves that nothing came between. Those who attacked are told of in their melees."""
        kinds, fighting = grouped(run, lambda each: each.kind), self.fighting
        joined = kinds.get("joins")
        said = [sentence(f"{self.who(joined)} entered the arena")] if joined else []
        moves = grouped(kinds.get("move", kinds.get("goes", [])), lambda each: each["figure"])
        if self.chapter.turn == 1 and len(moves) > MOST_NAMED:
            return [*said, self.pen.say(ALL_AT_ONCE, count=numeral(len(moves)))]
        others = {man: own for man, own in moves.items() if man not in fighting}
        clauses = self.unmeasured(others) if "goes" in kinds else self.goings(others)
        if stood := [each for each in kinds.get("stands", []) if each["figure"] not in fighting]:
            clauses.append(self.pen.phrase(STOOD, who=self.who(stood)))
        return said + [sentence(", while ".join(pair)) for pair in in_twos(clauses)]

    def unmeasured(self, moves: dict[int, list[Happening]]) -> list[str]:
        """On a real table: neither how far they went is known, nor mostly whom they made for."""
        firsts = [own[0] for own in moves.values()]
        clauses = []
        for alike in grouped(firsts, lambda each: (each["manner"], each["toward"])).values():
            who, manner, foe = self.who(alike), alike[0]["manner"], alike[0]["toward"]
            if foe is None:
                clauses.append(self.pen.phrase(AIMLESS.get(manner, MOVED), who=who))
            else:
                phrases = CHARGED if manner == CHARGE else CLOSED
                clauses.append(self.pen.phrase(phrases, a=who, b=self.names[foe]))
        return clauses

    def goings(self, moves: dict[int, list[Happening]]) -> list[str]:
        quarry = {
            man: own[0]["toward"] for man, own in moves.items() if own[0]["toward"] is not None
        }
        others = [self.errand(own) for man, own in moves.items() if man not in quarry]
        if len(set(quarry.values())) > MOST_NAMED + 1:
            return [self.pen.phrase(CROWD, who=some([self.names[man] for man in quarry])), *others]
        clauses = []
        while quarry:
            man, foe = next(iter(quarry.items()))
            mutual = quarry.get(foe) == man
            hunters = [one for one in quarry if quarry[one] == foe and quarry.get(foe) != one]
            men = [man, foe] if mutual else hunters
            clauses.append(self.approach([moves[one] for one in men], foe, mutual))
            quarry = {one: other for one, other in quarry.items() if one not in men}
        return clauses + others

    def approach(self, men: list[list[Happening]], foe: int, mutual: bool) -> str:
        """`men` has the moves of each. If it is `mutual`, they are a man's and his foe's."""
        who = self.who([own[0] for own in (men[:1] if mutual else men)])
        slight = all(sum(each["distance"] for each in own) < A_STEP for own in men)
        phrases = (EDGED_BOTH if slight else MUTUAL) if mutual else EDGED if slight else CLOSED
        places = {self.pen.ground.at(end_of(own)) for own in men}
        at = places.pop() if mutual and len(places) == 1 else ""
        return self.pen.phrase(phrases, a=who, b=self.names[foe]) + at

    def errand(self, moves: list[Happening]) -> str:
        man, end = moves[0]["figure"], end_of(moves)
        if moves[0]["manner"] == FETCH:
            return f"{self.names[man]} went to fetch arms{self.pen.ground.at(end)}"
        return (
            f"{self.names[man]} moved{self.pen.ground.to([(moves[0].places[man], end)]) or ' off'}"
        )

    def shooting(self, run: list[Happening]) -> list[str]:
        """`run` is shots that no melee came between, and what came of them."""
        shots = [each for each in run if each.kind == "shot" and not throws(each)]
        kills = grouped([each for each in shots if killed(each)], lambda each: each["target"])
        said = []
        for deadly, spell in groupby(shots, lambda each: each["kills"]):
            if not deadly:
                said.append(self.misses(list(spell)))
            for shot in spell if deadly else ():
                first, *others = kills[shot["target"]]
                if shot is first:
                    said += [self.kill(shot), long_odds(shot, self.cast)]
                    too = f"{self.who(others)} hit him in the same moment" if others else ""
                    said.append(sentence(too))
        falls = [sentence(fall(each, run, self.cast)) for each in run if each.kind == "thrown"]
        return [*said, *falls, self.drawn(run)]

    def misses(self, shots: list[Happening]) -> str:
        if len(shots) != 1:
            return self.pen.say(MISSED_ALL, who=self.who(shots))
        him = self.names[shots[0]["target"]] + "'s horse" * bool(shots[0].data.get("at_horse"))
        return self.pen.say(MISSED, who=self.who(shots), him=him, arm=shots[0]["weapon"])

    def kill(self, shot: Happening) -> str:
        lead = "as the turn ended, " if shot["occasion"] == SECOND else ""
        how = " at long range" if shot["band"] == "long" else ""
        how += ", shooting over the men between" if shot.data.get("indirect") else ""
        how += ", loosed on the ride" if shot["occasion"] == SPLITTING else ""
        how += ", catching him on the move" if shot["occasion"] == PASSING else ""
        who, him = self.who([shot]), self.names[shot["target"]]
        him += self.pen.ground.at(shot.places.get(shot["target"]))
        return self.pen.say(KILLED, lead=lead, who=who, him=him, arm=shot["weapon"], how=how)

    def drawn(self, run: list[Happening]) -> str:
        """A man whom the same shooting killed comes after nobody."""
        dead = {each["figure"] for each in run if each.kind == "removed"}
        draws = [
            each for each in run if each.kind == "draws_charge" and set(each["chargers"]) - dead
        ]
        if len(draws) != 1:
            return (
                sentence(f"the shooting set men on the trail of {self.who(draws)}") if draws else ""
            )
        who = listed([self.names[man] for man in draws[0]["chargers"] if man not in dead])
        return self.pen.say(DRAWN, who=who, him=self.who(draws))


def end_of(moves: list[Happening]) -> tuple[float, float]:
    return moves[-1]["x"], moves[-1]["y"]
