"""The story of a squad's turn, short of its fighting: orders, moves, reloading, the turnover."""

from math import dist

from lonehand.core.chronicle import Chapter, Happening, Pen, called, grouped, numeral, some
from lonehand.core.wording import listed
from lonehand.shako.battle import Battle
from lonehand.shako.reports import FELL, FIRED, MOVED, RELOADED, STOOD_UP
from lonehand.shako.soldiers import GROUP_MOVE, REGROUP, SHOOT_AND_RELOAD, VOLLEY

FORCED = ("recoils", "flees")
MOST_CLAUSES = 3
GOING = {
    "on": ("came on", "pushed forward", "advanced", "pressed on", "went forward"),
    "rode": ("rode forward", "spurred on", "rode on"),
    "back": ("fell back", "drew back", "gave ground"),
    "across": ("moved", "shifted", "worked round"),
    "cover": ("made for cover", "sought cover", "went for cover"),
    "ranks": ("closed ranks", "fell in"),
}
NOWHERE = {"across": ("shifted ground", "changed position", "moved across")}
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
    "urged by {who}, {clause}",
)
UNHEEDED = (", but nothing came of it", ", but they did not stir", ", to no effect")
ROSE = ("{who} got up again", "{who} scrambled up", "{who} rose from the ground")
LOADED = ("{who} reloaded", "{who} finished loading", "{who} got loaded again")
LOADING = ("{who} worked at reloading", "{who} plied the ramrod", "{who} saw to reloading")
FALSE_START = (
    "{who} fumbled the very first roll, and the turn was lost to {side}",
    "the turn was over for {side} as soon as it began: {who} rolled a turnover",
    "{side} went nowhere, for {who} opened with a turnover",
)
TURNOVER = (
    "a turnover by {who} left {idle} standing idle",
    "{who} rolled a turnover, with {idle} yet to act",
    "the turn broke down on a bad roll by {who}, before {idle} could act",
    "{idle} never got to act, thanks to a turnover by {who}",
)
REPORTS = {
    FELL: "{who} went down",
    STOOD_UP: "{who} got up again",
    FIRED: "{who} fired",
    RELOADED: "{who} reloaded",
    MOVED: "{who} moved",
}


class Manoeuvres:
    def __init__(self, chapter: Chapter, pen: Pen) -> None:
        self.chapter = chapter
        self.pen = pen
        self.battle: Battle = chapter.after
        self.rolls = chapter.of("activation", "behaviour")

    def names(self, men: list[int]) -> str:
        return some([self.battle.men[man].name for man in dict.fromkeys(men)])

    def who(self, happenings: list[Happening]) -> str:
        return self.names([each["figure"] for each in happenings])

    def opening(self) -> list[str]:
        joined, rose = self.chapter.of("joins"), self.chapter.of("stands")
        said = [self.pen.say(("{who} joined the fight",), who=self.who(joined))] if joined else []
        said += [self.pen.say(ROSE, who=self.who(rose))] if rose else []
        goings = self.goings()
        orders = [self.order(each, goings) for each in self.chapter.of("order")]
        return [*said, *self.marches(goings), *orders, *self.reports()]

    def goings(self) -> dict[int, tuple[str, str]]:
        """How and where each man went. Those who closed with an enemy belong to the fighting."""
        moves = [each for each in self.chapter.of("move") if each["manner"] not in FORCED]
        found = {}
        for man, own in grouped(moves, lambda move: move["figure"]).items():
            start, end = own[0].places[man], (own[-1]["x"], own[-1]["y"])
            far = dist(start, end) > self.battle.men[man].profile.radius
            if far and not any(move["stopped_by"] for move in own):
                found[man] = self.manner(own), self.pen.ground.to(start, end)
        return found

    def manner(self, moves: list[Happening]) -> str:
        man, places = self.battle.men[moves[0]["figure"]], moves[0].places
        told = {"goes for cover": "cover", "falls back": "back", "falls in": "ranks"}
        if moves[-1]["manner"] in told:
            return told[moves[-1]["manner"]]
        start, end = places[man.id], (moves[-1]["x"], moves[-1]["y"])
        foes = [place for other, place in places.items() if self.battle.men[other].side != man.side]
        gaps = [min((dist(here, foe) for foe in foes), default=0.0) for here in (start, end)]
        gained = (gaps[0] - gaps[1]) / dist(start, end)
        if abs(gained) < 0.3:
            return "across"
        return "back" if gained < 0 else "rode" if man.profile.mounted else "on"

    def clauses(self, goings: dict[int, tuple[str, str]]) -> list[str]:
        """Men who went alike share a clause. If there are still too many, places are left out."""
        bodies = alike(goings)
        if len(bodies) > MOST_CLAUSES:
            largest = next(iter(bodies))
            bodies = alike(
                {man: each if each == largest else (each[0], "") for man, each in goings.items()}
            )
        clauses = []
        for (manner, where), men in bodies.items():
            verbs = GOING[manner] if where else NOWHERE.get(manner, GOING[manner])
            if manner in ("cover", "ranks"):
                where = self.pen.ground.at(self.end_of(men[0])) if where else ""
            clauses.append(f"{self.body(men)} {self.pen.phrase(verbs)}{where}")
        return clauses

    def end_of(self, man: int) -> tuple[float, float]:
        moves = [each for each in self.chapter.of("move") if each["figure"] == man]
        last = [each for each in moves if each["manner"] not in FORCED][-1]
        return last["x"], last["y"]

    def body(self, men: list[int]) -> str:
        side = self.battle.men[men[0]].side
        squad = self.chapter.before.squads[side]
        if len(men) < 5 or any(self.battle.men[man].side != side for man in men):
            return self.names(men)
        share = "all" if len(men) == len(squad.men) else numeral(len(men))
        return f"{share} of {called(squad.name)}"

    def marches(self, goings: dict[int, tuple[str, str]]) -> list[str]:
        clauses = self.clauses(goings)
        pairs = [clauses[at : at + 2] for at in range(0, len(clauses), 2)]
        return [self.joined(pair) for pair in pairs]

    def joined(self, clauses: list[str]) -> str:
        joins = ("{a}",) if len(clauses) == 1 else JOINS
        return self.pen.say(joins, a=clauses[0], b=clauses[-1])

    def order(self, order: Happening, goings: dict[int, tuple[str, str]]) -> str:
        """A group that marched is taken out of `goings`, and told of here."""
        who, group = self.who([order]), order["group"]
        own = {man: goings.pop(man) for man in group if man in goings}
        if own:
            return self.pen.say(AT_HIS_WORD, who=who, clause="; ".join(self.clauses(own)))
        rolls = [each for each in self.rolls if set(each["group"]) & set(group)]
        vain = self.pen.phrase(UNHEEDED) if rolls and not rolls[0]["actions"] else ""
        said = self.pen.phrase(ORDERS[order["order"]], who=who, men=self.names(group))
        return self.pen.say(("{said}",), said=said + vain)

    def reports(self) -> list[str]:
        news = grouped(self.chapter.of("report"), lambda each: each["what"])
        clauses = [REPORTS[what].format(who=self.who(own)) for what, own in news.items()]
        return [self.pen.say(("{news}",), news="; ".join(clauses))]

    def closing(self) -> list[str]:
        last = {each["figure"]: each for each in self.chapter.of("reload")}.values()
        done = grouped(list(last), lambda each: LOADING if each["owed"] else LOADED)
        clauses = [self.pen.phrase(words, who=self.who(own)) for words, own in done.items()]
        return [self.joined(clauses) if clauses else "", self.turnover()]

    def turnover(self) -> str:
        """It is worth telling only if it cost somebody his turn."""
        roll = next((each for each in self.rolls if each["turnover"]), None)
        if roll is None:
            return ""
        side = self.battle.men[roll["figure"]].side
        acted = {man for each in self.rolls for man in (each["figure"], *each["group"])}
        gone = {each["figure"] for each in self.chapter.of("removed")}
        idle = [man.id for man in self.battle.squads[side].men if man.id not in acted | gone]
        who = f"{self.who([roll])}'s group" if roll["group"] else self.who([roll])
        if len(self.rolls) == 1 and not roll["actions"]:
            return self.pen.say(FALSE_START, who=who, side=called(self.battle.squads[side].name))
        men = (
            f"{numeral(len(idle))} men"
            if len(idle) > 2
            else listed([self.names([man]) for man in idle])
        )
        return self.pen.say(TURNOVER, who=who, idle=men) if idle else ""


def alike(goings: dict[int, tuple[str, str]]) -> dict[tuple[str, str], list[int]]:
    """The largest body first."""
    bodies: dict[tuple[str, str], list[int]] = {}
    for man, going in goings.items():
        bodies.setdefault(going, []).append(man)
    return dict(sorted(bodies.items(), key=lambda body: -len(body[1])))
