"""The story of a turn's shots and blows."""

from lonehand.core.chronicle import (
    LONG_ODDS,
    Chapter,
    Happening,
    Pen,
    grouped,
    one_in,
    sentence,
    some,
)
from lonehand.shako.battle import Battle
from lonehand.shako.desk.luck import OUT, chance_of_such_a_loss, modifiers_of, opposed_rolls
from lonehand.shako.melee import FREE_HACK, POWERFUL
from lonehand.shako.opposed import FALLS, RECOILS
from lonehand.shako.soldiers import KILLED, WOUNDED

MISS = (
    "{who} {fired}, and missed",
    "{who} {fired} without effect",
    "{who} {fired}, but the shot went wide",
    "{who} {fired} and did no harm",
)
MISSES = (
    "{shots}, {all} without effect",
    "{shots}, but {none} found the mark",
    "{shots}, and {all} missed",
)
FIRED = ("fired on {him}", "let fly at {him}", "tried a shot at {him}", "took a shot at {him}")
AIMED = ("took careful aim at {him}", "drew a bead on {him}")
VOLLEYED = ("fired a volley at {him}", "loosed a volley at {him}")
SHOT = {
    KILLED: (" and killed him outright", " and shot him dead", ", and he fell dead"),
    WOUNDED: (" and wounded him", " and put him out of the fight", ", and he went down wounded"),
    FALLS: (" and knocked him down", " and threw him to the ground", ", knocking him off his feet"),
    RECOILS: (" and drove him back", ", making him recoil", " and forced him back a step"),
}
CHARGED = ("charged {him}", "rushed {him}", "ran at {him}", "fell upon {him}")
RODE = ("rode at {him}", "charged {him}", "bore down on {him}")
STRUCK = ("struck at {him}", "went for {him}", "attacked {him}", "set about {him}")
STRUCK_HARD = ("swung hard at {him}", "put all his weight into a blow at {him}")
CLOSED = ("{who} closed with {him}{at}", "{who} came to grips with {him}{at}")
WON = {
    KILLED: (" and killed him", " and struck him dead"),
    WOUNDED: (" and cut him down, wounded", " and put him out of the fight", " and wounded him"),
    FALLS: (" and knocked him down", " and floored him", " and beat him to the ground"),
    RECOILS: (" and drove him back", " and forced him back"),
}
WORSTED = {
    KILLED: (", and was killed for his pains", ", and paid for it with his life"),
    WOUNDED: (", but was himself wounded", ", but came off worse, and was wounded"),
    FALLS: (", but was knocked down himself", ", only to be floored"),
    RECOILS: (", but was thrown back", ", and was beaten off"),
}
TIED = (", and neither gave way", ", to no result", ", but could not get the better of him")
ODDS = ("the chance of that was {odds}", "the dice gave that {odds}", "it was a chance of {odds}")


class Fights:
    def __init__(self, chapter: Chapter, pen: Pen) -> None:
        self.chapter = chapter
        self.pen = pen
        self.battle: Battle = chapter.after
        self.odds = {id(roll): odds for roll, odds in opposed_rolls(chapter)}
        self.closing = {each["figure"]: each for each in chapter.of("move") if is_contact(each)}

    def name(self, man: int) -> str:
        return self.battle.men[man].name

    def shooters(self, shots: list[Happening]) -> str:
        return some([self.name(man) for shot in shots for man in shot["shooters"]])

    def misses(self) -> str:
        shots = [each for each in self.chapter.of("shot") if each["loser"] is None]
        if len(shots) < 2:
            said = [
                self.pen.say(MISS, who=self.shooters(shots), fired=self.fired(each))
                for each in shots
            ]
            return "".join(said)
        clauses = [
            f"{self.shooters(own)} {'at' if number else 'fired at'} {self.name(target)}"
            for number, (target, own) in enumerate(
                grouped(shots, lambda each: each["target"]).items()
            )
        ]
        words = ("both", "neither shot") if len(shots) == 2 else ("all", "not a shot")
        parted = ", ".join(clauses[:-1]) + ", and " * (len(clauses) > 1) + clauses[-1]
        return self.pen.say(MISSES, shots=parted, all=words[0], none=words[1])

    def fired(self, shot: Happening) -> str:
        verbs = (
            VOLLEYED if len(shot["shooters"]) > 1 else AIMED if shot["manner"] == "aimed" else FIRED
        )
        said = self.pen.phrase(verbs, him=self.name(shot["target"]))
        firearm, modifiers = self.battle.men[shot["figure"]].profile.firearm, modifiers_of(shot, 0)
        if shot["twist"] == "fallen":
            return f"{said} where he lay"
        if firearm is not None and len(firearm.bands) > 1 and firearm.bands[-1] in modifiers:
            return f"{said} from long range"
        if any(cover in modifiers for cover in self.battle.book.covers.values()):
            return f"{said} in his cover"
        return said + self.pen.ground.at(shot.places.get(shot["target"]))

    def hit(self, shot: Happening) -> list[str]:
        said = f"{self.shooters([shot])} {self.fired(shot)}{self.pen.phrase(SHOT[shot['result']])}"
        return [sentence(said), self.long_odds(shot)]

    def blow(self, blow: Happening) -> list[str]:
        return [sentence(self.attack(blow) + self.outcome(blow)), self.long_odds(blow)]

    def attack(self, blow: Happening) -> str:
        man, him = self.battle.men[blow["figure"]], self.name(blow["target"])
        if blow["manner"] == FREE_HACK:
            return f"{man.name} took a free hack at {him}"
        book, modifiers = self.battle.book, modifiers_of(blow, 0)
        charged = self.closing.pop(man.id, None) is not None
        if book.fallen in modifiers:
            return f"{man.name} {self.pen.phrase(STRUCK, him=him)} where he lay"
        if not charged:
            verbs = STRUCK_HARD if blow["manner"] == POWERFUL else STRUCK
            return f"{man.name} {self.pen.phrase(verbs, him=him)}"
        said = self.pen.phrase(RODE if man.profile.mounted else CHARGED, him=him)
        at = (
            " from ambush"
            if book.ambush in modifiers
            else self.pen.ground.at(blow.places.get(blow["target"]))
        )
        return f"{man.name} {said}{at}"

    def outcome(self, blow: Happening) -> str:
        if blow["twist"] == "Cuirass":
            return ", and only a cuirass kept it a tie"
        if blow["manner"] == FREE_HACK and blow["result"] not in (*OUT, FALLS):
            return ", but did him no harm"
        if blow["loser"] is None:
            return ", but could not finish him" if blow["twist"] else self.pen.phrase(TIED)
        return self.pen.phrase(
            (WON if blow["loser"] == blow["target"] else WORSTED)[blow["result"]]
        )

    def long_odds(self, roll: Happening) -> str:
        chance = chance_of_such_a_loss(roll, self.odds[id(roll)]) if roll["result"] in OUT else 1.0
        return self.pen.say(ODDS, odds=one_in(chance)) if 0 < chance < LONG_ODDS else ""

    def contact(self, move: Happening) -> str:
        """One who goes on to strike is told of with his blow."""
        blows = [each for each in self.chapter.of("fight") if each["manner"] != FREE_HACK]
        if any(each["figure"] == move["figure"] for each in blows):
            return ""
        at = self.pen.ground.at((move["x"], move["y"]))
        return self.pen.say(CLOSED, who=self.name(move["figure"]), him=move["stopped_by"], at=at)


def is_contact(move: Happening) -> bool:
    return bool(move["stopped_by"]) and move["manner"] not in ("recoils", "flees")
