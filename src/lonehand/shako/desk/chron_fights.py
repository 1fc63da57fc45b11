"""The story of a turn's shots and blows."""

from itertools import groupby, pairwise

from lonehand.core.chronicle import (
    ASIDES,
    LONG_ODDS,
    Chapter,
    Happening,
    Pen,
    nth_victim,
    one_in,
    sentence,
    some,
)
from lonehand.shako.battle import Battle
from lonehand.shako.desk.chron_moves import AT_HIS_WORD, FORCED
from lonehand.shako.desk.luck import OUT, chance_of_such_a_loss, modifiers_of, opposed_rolls
from lonehand.shako.melee import FREE_HACK, POWERFUL
from lonehand.shako.opposed import FALLS, RECOILS
from lonehand.shako.soldiers import KILLED, WOUNDED

MISS = (
    "{fired}, and missed",
    "{fired} without effect",
    "{fired}, but it went wide",
    "{fired} and did no harm",
)
MISSES = (
    "{shots}, {all} without effect",
    "{shots}, but {none} found the mark",
    "{shots}, and {all} missed",
)
FIRED = ("fired on {him}", "let fly at {him}", "tried a shot at {him}", "took a shot at {him}")
AIMED = (
    "sent a careful shot at {him}",
    "fired an aimed shot at {him}",
    "took a steady shot at {him}",
)
VOLLEYED = ("fired a volley at {him}", "loosed a volley at {him}")
SHOT = {
    KILLED: (" and killed him outright", " and shot him dead", " and killed him on the spot"),
    WOUNDED: (" and wounded him", " and put him out of the fight", " and brought him down wounded"),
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
FAR = (" from long range", " from far off", " at long range")
ODDS = (
    "the odds of that were only {odds}",
    "the dice gave it no better than {odds}",
    "that was a chance of {odds}",
)


class Fights:
    def __init__(self, chapter: Chapter, pen: Pen) -> None:
        self.chapter = chapter
        self.pen = pen
        self.battle: Battle = chapter.after
        self.odds = {id(roll): odds for roll, odds in opposed_rolls(chapter)}
        deeds = chapter.of("move", "went", "shot", "fight", "order", *ASIDES)
        self.charges = [pair for pair in pairwise(deeds) if self.leads_to(*pair)]

    def name(self, man: int) -> str:
        return self.battle.men[man].name

    def shooters(self, shots: list[Happening]) -> str:
        return some([self.name(man) for shot in shots for man in shot["shooters"]])

    def misses(self, shots: list[Happening]) -> str:
        """A volley, or single shots that nothing came between."""
        if not shots[1:]:
            return self.pen.say(MISS, fired=self.fired(shots[0]))
        targets = [(man, list(own)) for man, own in groupby(shots, lambda each: each["target"])]
        clauses = [
            f"{self.shooters(own)} {'at' if number else 'fired at'} {self.name(target)}"
            for number, (target, own) in enumerate(targets)
        ]
        if len(targets) > 3:
            clauses = [f"{self.shooters(shots)} opened fire"]
        words = ("both", "neither shot") if len(shots) == 2 else ("all", "not a shot")
        parted = ", ".join(clauses[:-1]) + ", and " * (len(clauses) > 1) + clauses[-1]
        return self.pen.say(MISSES, shots=parted, all=words[0], none=words[1])

    def fired(self, shot: Happening) -> str:
        volley = len(shot["shooters"]) > 1
        verbs = VOLLEYED if volley else AIMED if shot["manner"] == "aimed" else FIRED
        him = self.name(shot["target"])
        said = f"{self.shooters([shot])} {self.pen.phrase(verbs, him=him)}{self.setting(shot)}"
        orders = [
            each for each in self.chapter.of("order") if volley and shot["figure"] in each["group"]
        ]
        return (
            self.pen.phrase(AT_HIS_WORD, who=self.name(orders[0]["figure"]), clause=said)
            if orders
            else said
        )

    def setting(self, shot: Happening) -> str:
        firearm, modifiers = self.battle.men[shot["figure"]].profile.firearm, modifiers_of(shot, 0)
        if shot["twist"] == "fallen":
            return " where he lay"
        if at := self.pen.ground.at(shot.places.get(shot["target"])):
            return at
        far = firearm is not None and len(firearm.bands) > 1 and firearm.bands[-1] in modifiers
        return self.pen.phrase(FAR) if far else ""

    def hit(self, shot: Happening) -> list[str]:
        said = self.fired(shot) + self.pen.phrase(SHOT[shot["result"]])
        return self.with_its_odds(said, shot)

    def blow(self, blow: Happening) -> list[str]:
        return self.with_its_odds(self.attack(blow) + self.outcome(blow), blow)

    def attack(self, blow: Happening) -> str:
        man, him = self.battle.men[blow["figure"]], self.name(blow["target"])
        if blow["manner"] == FREE_HACK:
            return f"{man.name} took a free hack at {him}"
        book, modifiers = self.battle.book, modifiers_of(blow, 0)
        charged = any(blow is struck for _, struck in self.charges)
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
            down = self.battle.book.fallen in modifiers_of(blow, 0)
            return ", but could not finish him" if down else self.pen.phrase(TIED)
        return self.pen.phrase(
            (WON if blow["loser"] == blow["target"] else WORSTED)[blow["result"]]
        )

    def with_its_odds(self, said: str, roll: Happening) -> list[str]:
        if roll["result"] not in OUT:
            return [sentence(said)]
        chance = chance_of_such_a_loss(roll, self.odds[id(roll)])
        odds = self.pen.say(ODDS, odds=one_in(chance)) if 0 < chance < LONG_ODDS else ""
        if not roll.out:
            return [sentence(f"{said}: first blood"), odds]
        victor = roll["figure" if roll["loser"] == roll["target"] else "target"]
        count = "" if roll.data.get("shooters", [])[1:] else nth_victim(roll, victor)
        tally = f"{self.name(roll['loser'])} was {self.name(victor)}'s {count} victim"
        return [sentence(said), odds, sentence(tally) if count else ""]

    def leads_to(self, move: Happening, blow: Happening) -> bool:
        if move.kind == "went" and blow.kind == "fight":
            return blow["figure"] == move["figure"] and blow["target"] in move["foes"]
        if move.kind != "move" or blow.kind != "fight" or not is_contact(move):
            return False
        met = self.name(blow["target"]) in move["stopped_by"]
        return met and blow["figure"] == move["figure"] and blow["manner"] != FREE_HACK

    def is_charge(self, move: Happening) -> bool:
        """One who strikes at once is told of with his blow."""
        return any(move is charge for charge, _ in self.charges)

    def contact(self, move: Happening) -> str:
        at = self.pen.ground.at((move["x"], move["y"]))
        return self.pen.say(CLOSED, who=self.name(move["figure"]), him=move["stopped_by"], at=at)


def is_contact(move: Happening) -> bool:
    return bool(move["stopped_by"]) and move["manner"] not in FORCED
