"""The story of a melee between sides, where a man may have several foes (A15)."""

from lonehand.chainmail.desk.chron_melee import QUARTERS, Melee, long_odds, men_in
from lonehand.chainmail.desk.chron_phrases import CHARGED, MET
from lonehand.chainmail.desk.luck import killed
from lonehand.chainmail.field import REAR, RUN_ON
from lonehand.core.chronicle import Happening, nth_victim, numeral, sentence

RAN_ON = ("{a} {went} on into {b}", "{a} carried the charge on into {b}")
RODE = ("{a} charged {b}", "{a} rode at {b}", "{a} spurred at {b}", "{a} bore down on {b}")
BESET = ("{a} fell on {b} together", "{a} closed round {b}", "{a} set upon {b} at once")
KILLED = (
    "{victor}'s {arm} killed {loser}",
    "{victor} cut down {loser} with his {arm}",
    "{loser} fell to {victor}'s {arm}",
)
NTH_KILL = ("{loser} was the {nth} to fall to {victor}", "{victor} made {loser} his {nth} kill")
FOUGHT_ON = ("{a} fought on against {b}", "{a} still had {b} to deal with")
UNSETTLED = ("nobody fell", "no blow killed")


class Affray(Melee):
    def charged_earlier(self) -> bool:
        """Every charge is made before the missiles, and the moves have told of it."""
        return False

    def where(self, man: int) -> str:
        """It goes without saying if the last melee was there too."""
        last, self.cast.last_place = self.cast.last_place, super().where(man)
        return "" if last == self.cast.last_place else self.cast.last_place

    def told(self, taken_up: bool, cut_short: bool) -> list[str]:
        if len({man for each in self.run for man in men_in(each)}) <= 2:
            return super().told(taken_up, cut_short)
        said = [sentence("" if taken_up else self.gathering())]
        kills = [each for each in self.run if killed(each)]
        missed = [each for each in self.of("shot") if not each["kills"]]
        if throwers := self.cast.named(each["figure"] for each in missed):
            said.append(sentence(f"{throwers} threw in vain as they closed"))
        for each in self.run:
            said.append("" if each.kind == "shot" else sentence(self.mishap(each)))
            if killed(each):
                said += [sentence(self.kill(each)), long_odds(each, self.cast)]
        if self.blows and not (kills or cut_short or self.of("thrown")):
            said.append(self.pen.say(UNSETTLED))
        return [*said, "Some who could not harm each other broke off." * bool(self.of("break_off"))]

    def coming(self, opening: Happening) -> tuple[str, ...]:
        man = opening["attacker"]
        move = self.cast.latest(man, opening, "move", "goes")
        if move is None or move["manner"] != RUN_ON:
            ways = super().coming(opening)
            return RODE if ways == CHARGED and self.cast.rides(man, opening) else ways
        went = "rode" if self.cast.rides(man, opening) else "ran"
        return tuple(each.replace("{went}", went) for each in RAN_ON)

    def gathering(self) -> str:
        """How the lone man came to face them all."""
        openings, cast = self.of("melee"), self.cast
        lone = self.lone_man()
        him, at = self.names[lone], self.where(lone)
        foes = [man for each in self.run for man in sorted(men_in(each)) if man != lone]
        comers = [each for each in openings if each["defender"] == lone]
        if not openings:
            return self.pen.phrase(FOUGHT_ON, a=him, b=cast.named(foes))
        if len(comers) == len(openings):
            who = cast.named(each["attacker"] for each in comers)
            said = self.pen.phrase(self.coming_together(comers), a=who, b=him)
            said += self.from_behind(comers)
        else:
            own = [each for each in openings if each["attacker"] == lone]
            marks = cast.named(each["defender"] for each in own)
            said = self.pen.phrase(self.coming(own[0]), a=him, b=marks)
            if comers:
                said += f", and was himself attacked by {cast.named(e['attacker'] for e in comers)}"
        if earlier := [man for man in foes if all(man not in men_in(each) for each in openings)]:
            said += f", with {cast.named(earlier)} already in the fight"
        return self.with_heights(f"{at}, {said}" if at else said)

    def lone_man(self) -> int:
        pairs = [men_in(each) for each in self.run if len(men_in(each)) == 2]
        rounds = [each["figure"] for each in self.of("several")]
        men = [man for pair in pairs for man in sorted(pair)]
        return int(rounds[0] if rounds else max(men, key=men.count))

    def coming_together(self, comers: list[Happening]) -> tuple[str, ...]:
        ways = {self.coming(each) for each in comers}
        if not comers[1:] or (len(ways) == 1 and MET not in ways):
            return ways.pop()
        return CHARGED[:1] if all(each["charge"] for each in comers) else BESET

    def from_behind(self, comers: list[Happening]) -> str:
        words = QUARTERS[REAR]
        behind = [each["attacker"] for each in comers if each["quarter"] == REAR]
        if len(behind) == len(comers):
            return words
        who = numeral(len(behind)) + " of them"
        return f", {who}{words}" if behind else ""

    def kill(self, kill: Happening) -> str:
        words = self.words_for(kill)
        nth = nth_victim(kill, kill["figure"])
        phrases = NTH_KILL if nth else KILLED
        return self.unusual_ending(kill, words) or self.pen.phrase(phrases, nth=nth, **words)
