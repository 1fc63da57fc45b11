"""The story of a squad's moves and orders."""

from dataclasses import dataclass
from math import dist

from lonehand.core.chronicle import (
    ASIDES,
    Chapter,
    Happening,
    Pen,
    called,
    in_twos,
    numeral,
    sentence,
    some,
)
from lonehand.core.shapes import Point
from lonehand.shako.battle import Battle
from lonehand.shako.soldiers import GROUP_MOVE, REGROUP, SHOOT_AND_RELOAD, VOLLEY

FORCED = ("recoils", "flees")
TOLD = {"goes for cover": "cover", "falls back": "back", "falls in": "ranks"}
ARRIVING = (" into ", " onto ")
GOING = {
    "on": ("came on", "pushed forward", "advanced", "pressed on", "went forward", "moved up"),
    "arriving": ("pushed", "advanced", "got"),
    "rode": ("rode forward", "spurred forward", "rode up"),
    "back": ("fell back", "drew back", "gave ground"),
    "across": ("shifted ground", "moved across", "worked round"),
    "cover": ("made for cover", "sought cover", "went for cover"),
    "ranks": ("closed ranks", "fell in"),
}
JOINS = ("{a}, while {b}", "{a}, and {b}", "{a}; {b}")
ORDERS = {
    GROUP_MOVE: ("{who} ordered {men} to move", "{who} gave {men} the word to march"),
    REGROUP: ("{who} called on {men} to close ranks", "{who} ordered {men} to regroup"),
    VOLLEY: ("{who} called for a volley from {men}", "{who} ordered {men} to fire together"),
    SHOOT_AND_RELOAD: ("{who} told {men} to fire and reload", "{who} set {men} to load and fire"),
}
AT_HIS_WORD = (
    "at {who}'s word, {clause}",
    "on {who}'s order, {clause}",
    "under {who}'s command, {clause}",
)
UNHEEDED = (", but nothing came of it", ", but they did not stir", ", to no effect")


@dataclass
class Going:
    man: int
    manner: str
    start: Point
    end: Point


class Marches:
    def __init__(self, chapter: Chapter, pen: Pen) -> None:
        self.chapter = chapter
        self.pen = pen
        self.battle: Battle = chapter.after
        self.counted = False
        self.goings = self.journeys()
        self.unsaid = chapter.of("order")

    def journeys(self) -> dict[int, Going]:
        """By the `id` of its first move. A man's moves are one until a shot, a blow or an aside.

        Those that end against an enemy belong to the fighting.
        """
        journeys: list[list[Happening]] = []
        under_way: dict[int, list[Happening]] = {}
        for each in self.chapter.of("move", "shot", "fight", *ASIDES):
            if each.kind != "move":
                under_way = {}
            elif each["manner"] not in FORCED:
                own = under_way.setdefault(each["figure"], [])
                journeys += [] if own else [own]
                own.append(each)
        return {id(own[0]): going for own in journeys if (going := self.going(own))}

    def going(self, moves: list[Happening]) -> Going | None:
        man, last = moves[0]["figure"], moves[-1]
        going = Going(man, "", moves[0].places[man], (last["x"], last["y"]))
        far = dist(going.start, going.end) > self.battle.men[man].profile.radius
        if not far or any(move["stopped_by"] for move in moves):
            return None
        going.manner = TOLD.get(last["manner"]) or self.manner(going, moves[0])
        return going

    def order_behind(self, move: Happening) -> Happening | None:
        orders = self.chapter.of("order")
        return next((each for each in orders if move["figure"] in each["group"]), None)

    def told(self, moves: list[Happening]) -> list[str]:
        """`moves` begin journeys that nothing came between, under one order or under none."""
        clauses = self.clauses([self.goings[id(each)] for each in moves])
        order = self.order_behind(moves[0])
        if order is not None and order in self.unsaid:
            self.unsaid.remove(order)
            who = self.battle.men[order["figure"]].name
            return [self.pen.say(AT_HIS_WORD, who=who, clause=", and ".join(clauses))]
        return [self.joined(pair) for pair in in_twos(clauses)]

    def manner(self, going: Going, first: Happening) -> str:
        """By how much nearer it took him to the enemy."""
        men, man = self.battle.men, self.battle.men[going.man]
        foes = [place for other, place in first.places.items() if men[other].side != man.side]
        was, now = (
            min((dist(at, foe) for foe in foes), default=0.0) for at in (going.start, going.end)
        )
        gained = (was - now) / dist(going.start, going.end)
        if gained < 0.3:
            return "back" if gained < -0.3 else "across"
        if man.profile.mounted:
            return "rode"
        return "arriving" if self.where([going]).startswith(ARRIVING) else "on"

    def where(self, goings: list[Going]) -> str:
        if goings[0].manner not in ("cover", "ranks"):
            return self.pen.ground.to([(each.start, each.end) for each in goings])
        places = {self.pen.ground.at(each.end) for each in goings}
        return places.pop() if len(places) == 1 else ""

    def clauses(self, goings: list[Going]) -> list[str]:
        """Men who went alike share a clause."""
        bodies: dict[tuple[str, str], list[Going]] = {}
        for each in goings:
            apart = self.where([each]) if each.manner == "arriving" else ""
            bodies.setdefault((each.manner, apart), []).append(each)
        return [
            f"{self.body([each.man for each in own])} {self.pen.phrase(GOING[own[0].manner])}{self.where(own)}"
            for own in bodies.values()
        ]

    def body(self, men: list[int]) -> str:
        sides = {self.battle.men[man].side for man in men}
        if len(men) < 5 or len(sides) > 1:
            return some([self.battle.men[man].name for man in sorted(men)])
        if self.counted:
            return f"{numeral(len(men))} more"
        self.counted = True
        squad = self.chapter.before.squads[sides.pop()]
        share = "all" if {man.id for man in squad.men} == set(men) else numeral(len(men))
        return f"{share} of {called(squad.name)}"

    def joined(self, clauses: list[str]) -> str:
        return (
            self.pen.say(JOINS, a=clauses[0], b=clauses[1]) if clauses[1:] else sentence(clauses[0])
        )

    def actions(self, order: Happening) -> list[int]:
        rolls = self.chapter.of("activation", "behaviour")
        return [each["actions"] for each in rolls if set(each["group"]) & set(order["group"])]

    def speaks_for_itself(self, order: Happening) -> bool:
        """An order that was obeyed is left to the moves or the shots to tell."""
        moved = any(each.man in order["group"] for each in self.goings.values())
        return moved or (any(self.actions(order)) and order["order"] in (VOLLEY, SHOOT_AND_RELOAD))

    def order(self, order: Happening) -> str:
        who, group = self.battle.men[order["figure"]].name, order["group"]
        men = self.body(group) if len(group) < 5 else f"{numeral(len(group))} men"
        said = self.pen.phrase(ORDERS[order["order"]], who=who, men=men)
        return sentence(said + (self.pen.phrase(UNHEEDED) if self.actions(order) == [0] else ""))
