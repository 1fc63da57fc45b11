"""The story of one melee, or of as much of it as one turn saw."""

from lonehand.chainmail.blows import BREAK, PARRIED
from lonehand.chainmail.desk.chron_cast import Cast
from lonehand.chainmail.desk.chron_incidents import fall
from lonehand.chainmail.desk.chron_phrases import (
    AT_LAST,
    AT_ONCE,
    BRIEFLY,
    CHARGED,
    DREW,
    HAD_CHARGED,
    LOSER_SAVED,
    MET,
    ODDS,
    SOON,
    SPOILS,
    TRAMPLED,
    UNDECIDED,
    VICTOR_SAVED,
    WHERE_HE_LAY,
)
from lonehand.chainmail.desk.luck import chance_of, killed, least_roll
from lonehand.chainmail.field import FRONT, REAR
from lonehand.chainmail.missiles import AT_CONTACT
from lonehand.core.chronicle import (
    ASIDES,
    LONG_ODDS,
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

FIGHTING = ("melee", "round", "several", "blow", "horse_blow")
ROLES = ("attacker", "defender", "leader", "other", "figure", "target", "foe")
SHORT = 3
QUARTERS = {FRONT: "", REAR: " from behind"}


class Melee:
    """`run` is its events, from its opening or its first round or blow in this turn."""

    def __init__(self, run: list[Happening], cast: Cast) -> None:
        self.run = run
        self.cast = cast
        self.pen = cast.pen
        self.chapter = cast.chapter
        self.names = cast.names
        self.blows = [each for each in run if each.kind in ("blow", "horse_blow")]

    def of(self, kind: str) -> list[Happening]:
        return [each for each in self.run if each.kind == kind]

    def told(self, taken_up: bool, cut_short: bool) -> list[str]:
        """An aside may have come just before it or after, and that is no pause in the fight."""
        opening, mishaps = "" if taken_up else self.opening(), self.mishaps()
        kills = [each for each in self.run if killed(each)]
        if not kills:
            saved = [
                f"a parry saved {self.names[man]}{often}" for man, often in self.saved().items()
            ]
            end = self.unsettled(cut_short)
            return [sentence(opening), *mishaps, sentence(", and ".join(saved)), end]
        kill, words = kills[0], self.words_for(kills[0])
        at_once = self.of("melee") and not (mishaps or self.saved() or self.charged_earlier())
        plain = kill.kind == "blow" and not self.cast.is_down(kill["target"], kill)
        if at_once and plain and not self.of("above") and 0 < len(self.blows) <= SHORT:
            beaten = kill["figure"] != self.run[0]["attacker"]
            phrases = BRIEFLY[beaten] if self.blows[1:] else AT_ONCE[beaten]
            said = [sentence(opening + self.pen.phrase(phrases, **words))]
        else:
            said = [sentence(opening), *mishaps, sentence(self.ending(kill, words))]
        return [*said, long_odds(kill, self.cast), self.reward(kill)]

    def words_for(self, kill: Happening) -> dict[str, str]:
        victor, loser = self.names[kill["figure"]], self.names[kill["target"]]
        return {"victor": victor, "loser": loser, "arm": kill["weapon"]}

    def opening(self) -> str:
        first = self.run[0]
        if first.kind != "melee":
            pair = [self.names[first[key]] for key in ROLES if key in first.data]
            return f"{' and '.join(pair)} fought on"
        a, b = self.names[first["attacker"]], self.names[first["defender"]]
        side = QUARTERS.get(first["quarter"], f" from the {first['quarter']}")
        said = self.pen.phrase(self.coming(first), a=a, b=b) + side
        said = self.with_heights(said)
        at = self.where(first["defender"])
        return f"{at}, {said}" if at else said

    def where(self, man: int) -> str:
        return self.pen.ground.at(self.run[0].places.get(man)).strip()

    def coming(self, opening: Happening) -> tuple[str, ...]:
        charged = HAD_CHARGED if self.charged_earlier() else CHARGED
        return charged if opening["charge"] else MET

    def with_heights(self, opening: str) -> str:
        heights = self.heights()
        if opening.endswith(QUARTERS[REAR]) and heights.startswith(", from"):
            return opening + heights.replace(", from", " and")
        return opening + heights

    def heights(self) -> str:
        above = [each["figure"] for each in self.of("above")]
        for role, words in (("attacker", ", from above"), ("defender", ", from below")):
            if above and above == [each[role] for each in self.of("melee")]:
                return words
        return f", and {self.cast.named(above)} had the advantage of height" if above else ""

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
        """They go two to a sentence, unless one is a fall, which fills its own."""
        said = [words for each in self.run if (words := self.mishap(each))]
        step = 1 if self.of("thrown") else 2
        return [sentence(", and ".join(said[at : at + step])) for at in range(0, len(said), step)]

    def mishap(self, each: Happening) -> str:
        if each.kind == "shot" and not each["kills"]:
            return f"{self.names[each['figure']]} threw his {each['weapon']} in vain"
        if each.kind == "blow" and each["result"] == BREAK:
            broken = f"{self.names[each['target']]}'s {each['parried_with']}"
            return f"{broken} broke as he parried the {each['weapon']}"
        if each.kind == "ready" and each["how"] == "draw":
            return self.pen.phrase(DREW, who=self.names[each["figure"]], arm=each["weapon"])
        return fall(each, self.run, self.cast) if each.kind == "thrown" else ""

    def unusual_ending(self, kill: Happening, words: dict[str, str]) -> str:
        if kill.kind == "shot":
            return "{victor} threw his {arm} as they closed, and it killed {loser}".format(**words)
        if kill.kind == "horse_blow":
            return self.pen.phrase(TRAMPLED, **words)
        down = self.cast.is_down(kill["target"], kill)
        return self.pen.phrase(WHERE_HE_LAY, **words) if down else ""

    def ending(self, kill: Happening, words: dict[str, str]) -> str:
        if unusual := self.unusual_ending(kill, words):
            return unusual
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
        if not self.blows or cut_short or self.of("thrown"):
            return ""
        last = self.blows[-1]
        if self.cast.is_down(last["target"], last):
            return f"{self.names[last['target']]} lay stunned, and yet survived."
        return self.pen.say(UNDECIDED)


def men_in(each: Happening) -> set[int]:
    men = [each[key] for key in ROLES if key in each.data] + each.data.get("foes", [])
    return {man for man in men if man is not None}


def spoils(who: str, taken: list[str], pen: Pen) -> str:
    return pen.say(SPOILS, who=who, arms=things(taken)) if taken else ""


def long_odds(kill: Happening, cast: Cast) -> str:
    """A battle has so many rolls that it takes half the chance to be worth a remark."""
    longest = LONG_ODDS / 2 if cast.chapter.after.armies else LONG_ODDS
    chance, least = chance_of(kill), least_roll(kill)
    needs = str(least) if least == 12 else f"{least} or more"
    return (
        cast.pen.say(ODDS, needs=needs, least=least, odds=one_in(chance))
        if 0 < chance < longest
        else ""
    )
