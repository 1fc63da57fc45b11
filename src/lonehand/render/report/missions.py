"""The story of the objectives and of the result, which is alike in every ruleset."""

from lonehand.core.chronicle import Chapter, Happening, Loss, Pen, called, numeral, sentence
from lonehand.core.objectives import NONE, Exit, Hold, Progress, Search
from lonehand.core.ruleset import Figure, in_squads
from lonehand.core.state import State
from lonehand.core.wording import counted, listed

TOOK = ("{side} now had {place} to themselves", "{place} passed into the hands of {side}")
HELD = (
    "{side} had now held {place} for {count} of the {turns} turns needed",
    "{place} stayed with {side}: {count} turns of {turns}",
    "that made {count} turns at {place} for {side}",
)
EMPTY = ("{who} searched {site} and found nothing", "{who} drew a blank at {site}")
WON = {
    "rout": "{side} had the field, with the last of the enemy put to flight",
    "destruction": "{side} had the field, with no enemy left on it",
    "last man standing": "{side} stood alone, the champion",
    "turn limit: held out": "time had run out: {side} had held out, and won",
    "turn limit: holds the ground": "time had run out, and {side} won by holding the ground",
    "turn limit: did more harm": "time had run out, and {side} won by doing more harm",
}


class Missions:
    def __init__(self, figures: list[Figure], losses: list[Loss], pen: Pen) -> None:
        self.figures = figures
        self.losses = losses
        self.pen = pen

    def side(self, name: str) -> str:
        return called(name) if in_squads(self.figures) else name

    def story(self, chapter: Chapter) -> str:
        said = self.objectives(chapter) if chapter.ended else []
        return " ".join(filter(None, said + [self.result(each) for each in chapter.of("end")]))

    def objectives(self, chapter: Chapter) -> list[str]:
        before, after = chapter.before.mission, chapter.after.mission
        if before is None or after is None:
            return []
        said = []
        for goal, was, now in zip(after.objectives, before.progress, after.progress, strict=True):
            news = [each for each in chapter.of("objective") if each["objective"] == goal.name]
            men = [self.figures[each["figure"]].name for each in news if each["figure"] is not None]
            if isinstance(goal, Hold) and news:
                said.append(self.hold(goal, was, now, chapter.after.sides()))
            elif isinstance(goal, Search):
                said += self.search(goal, was, now, men)
            elif isinstance(goal, Exit) and men:
                share = "" if now.count == goal.figures else f"{numeral(now.count)} of "
                share += f"the {numeral(goal.figures)} needed"
                said.append(sentence(f"{listed(men)} got away by {goal.name}, making {share}"))
        return said

    def hold(self, goal: Hold, was: Progress, now: Progress, sides: list[str]) -> str:
        if now.holder == NONE:
            return sentence(f"{self.side(sides[was.holder])} no longer held {goal.name}")
        phrases = HELD if now.count > 1 else TOOK if in_squads(self.figures) else TOOK[1:]
        side, count, turns = self.side(sides[now.holder]), numeral(now.count), numeral(goal.turns)
        return self.pen.say(phrases, side=side, place=goal.name, count=count, turns=turns)

    def search(self, goal: Search, was: Progress, now: Progress, men: list[str]) -> list[str]:
        """`men` are those whom its news names, in order: a dropper, then searchers or a finder."""
        said = []
        if men and was.carrier not in (NONE, now.carrier):
            said.append(sentence(f"{men.pop(0)} had dropped {goal.name}"))
        for site, who in zip(now.searched[len(was.searched) :], men, strict=False):
            words = {"who": who, "site": goal.sites[site].name, "find": goal.name}
            found = now.found and site == now.searched[-1]
            said.append(
                self.pen.say(("at {site}, {who} found {find}",) if found else EMPTY, **words)
            )
        if was.found and now.carrier not in (NONE, was.carrier):
            said.append(sentence(f"{self.figures[now.carrier].name} picked up {goal.name}"))
        return said

    def result(self, end: Happening) -> str:
        reason = end["reason"]
        if end["winner"] is None:
            return sentence(f"it ended in a draw ({reason})")
        side = self.side(end["winner"])
        if reason.startswith(("held ", "carried off ", "got ")):
            return sentence(f"{side} had {reason}, and the day was won")
        beaten = [each for each in self.losses if self.figures[each.figure].side != end["winner"]]
        if reason in ("rout", "last side on the field") and not any(
            each.fled for each in beaten[-1:]
        ):
            reason = "destruction"  # The result is a rout if any of them ever ran.
        elif reason == "last side on the field":
            reason = "rout"
        return sentence(
            WON.get(reason, "{side} had won ({reason})").format(side=side, reason=reason)
        )

    def headline(self, state: State, turns: int) -> str:
        if not state.over:
            return (
                f"Unfinished: the game stands at turn {turns}."
                if turns
                else "No turn has been played yet."
            )
        won = (
            "A draw"
            if state.winner is None
            else f"Victory for {self.side(state.sides()[state.winner])}"
        )
        return f"{won} after {counted(turns, 'turn')} ({state.reason})."
