"""A scenario's objectives and turn limit, and how they stand in one game."""

from lonehand.core.events import Briefing, Event
from lonehand.core.objectives import NONE, Objective, Progress, TurnEnd, Verdict
from lonehand.core.places import Area, Place
from lonehand.core.referee import Referee
from lonehand.core.sides import Sides


class Mission:
    """With a `turn_limit` of 0 there is none. `defender` is the side that wins at it, or NONE."""

    def __init__(self, objectives: list[Objective], turn_limit: int, defender: int) -> None:
        self.objectives = objectives
        self.turn_limit = turn_limit
        self.defender = defender
        self.progress = [Progress() for _ in objectives]

    def clone(self) -> "Mission":
        twin = Mission(self.objectives, self.turn_limit, self.defender)
        twin.progress = [each.clone() for each in self.progress]
        return twin

    def standing(self) -> list[tuple[Objective, Progress]]:
        return list(zip(self.objectives, self.progress, strict=True))

    def briefing(self, sides: list[str]) -> list[Event]:
        events: list[Event] = [
            Briefing(f"Objective. {each.briefing(sides)}", rule=each.rule)
            for each in self.objectives
        ]
        if self.turn_limit:
            won = "" if self.defender == NONE else f", as a win for {sides[self.defender]}"
            events.append(Briefing(f"The game ends after turn {self.turn_limit}{won}.", rule="O5"))
        return events

    def places(self) -> list[Area]:
        return [area for each, progress in self.standing() for area in each.places(progress)]

    def goals(self, figure: int, side: int) -> list[Place]:
        return [
            place
            for each, progress in self.standing()
            for place in each.goals(progress, figure, side)
        ]

    def carried_by(self, figure: int) -> list[str]:
        return [each.name for each, progress in self.standing() if progress.carrier == figure]

    def judge(self, game: Sides, turn: int, side: int, referee: Referee) -> Verdict | None:
        """The end of a turn of `side`, or of everybody if that is NONE."""
        for number, objective in enumerate(self.objectives):
            verdict = objective.judge(self.progress[number], TurnEnd(game, side, referee))
            if verdict is not None:
                return verdict
        return self.at_the_limit(game) if 0 < self.turn_limit <= turn else None

    def at_the_limit(self, game: Sides) -> Verdict:
        if self.defender != NONE and game.in_play(self.defender):
            return Verdict(self.defender, "turn limit: held out", "O5")
        sides = [side for side in range(len(game.sides())) if game.in_play(side)]
        merits = [
            (len([each for each in self.progress if each.holder == side]), game.score(side))
            for side in sides
        ]
        best = max(merits, default=(0, 0))
        if merits.count(best) != 1:
            return Verdict(NONE, "turn limit: the sides are level", "O5")
        by_ground = [merit[0] for merit in merits].count(best[0]) == 1 and best[0] > 0
        why = "holds the ground" if by_ground else "did more harm"
        return Verdict(sides[merits.index(best)], f"turn limit: {why}", "O5")
