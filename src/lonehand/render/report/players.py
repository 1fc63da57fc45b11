"""Whom the player had, when that changed, and how they fared."""

from collections.abc import Collection
from dataclasses import replace

from lonehand.core.chronicle import Loss, called, numeral, sentence, some
from lonehand.core.recording import HUMAN
from lonehand.core.ruleset import Figure, in_squads
from lonehand.core.state import State
from lonehand.core.wording import listed
from lonehand.game.entries import Seats
from lonehand.game.scene import Scene

MOST_TOLD = 6
"""Of more men than this, none is the player's own."""


class Players:
    """`first` has the sides that he began with. `taken` has the turn in which he took up each.

    `kinds` has each side's players in turn, for as long as it was in the fight.
    """

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.squads = in_squads(scene.figures)
        self.first: list[str] = []
        self.taken: dict[str, int] = {}
        self.kinds: dict[str, list[str]] = {side: [] for side in scene.sides}
        self._seats: Seats | None = None

    def welcome(self, scene: Scene, seats: Seats) -> None:
        """A man has joined a real table. If he is a side, nobody had him before."""
        newcomers = [side for side in scene.sides if side not in self.kinds]
        self.scene, self.squads = scene, in_squads(scene.figures)
        self.kinds |= {side: [] for side in newcomers}
        self.taken |= dict.fromkeys(seats.humans(newcomers), 0)
        if self._seats is not None:
            seated = {side: seats.kind(side) for side in newcomers}
            self._seats = replace(self._seats, players=self._seats.players | seated)

    def named(self, sides: list[str]) -> str:
        return some([called(side) if self.squads else side for side in sides])

    def change(self, seats: Seats, turn: int, out: Collection[int]) -> str:
        """Words for how these seats differ from the last. `out` has the men who are out of play."""
        if seats.to_pick:
            return ""
        was, self._seats = self._seats, seats
        for side in seats.humans(self.scene.sides):
            self.taken.setdefault(side, turn)
        left = {each.side for each in self.scene.figures if each.id not in out}
        for side in left:
            if seats.kind(side) not in self.kinds[side][-1:]:
                self.kinds[side].append(seats.kind(side))
        if was is None:
            self.first = seats.humans(self.scene.sides)
            return ""
        return self.news(was, seats, left)

    def news(self, was: Seats, seats: Seats, left: set[str]) -> str:
        changed = [side for side in self.scene.sides if seats.kind(side) != was.kind(side)]
        lost = [
            side for side in was.humans(self.scene.sides) if side in changed and side not in left
        ]
        said = [
            f"{player(seats.kind(side))} took over {self.named([side])}"
            + (" from the player" if was.kind(side) == HUMAN else "")
            for side in changed
            if side in left
        ]
        if lost:
            then = said.pop(0) if said else "the player watched the rest"
            fell = "was" if len(lost) == 1 and not self.squads else "were"
            said.insert(0, f"{self.named(lost)} {fell} out of the fight, so {then}")
        return " ".join(map(sentence, said))

    def opening(self) -> str:
        if self.first[1:]:
            return sentence(f"{self.named(self.first)} were played by hand")
        role = "commanded" if self.squads else "fought as"
        return sentence(f"the player {role} {self.named(self.first)}") if self.first else ""

    def fates(self, state: State, figures: list[Figure], losses: list[Loss]) -> str:
        sides = list(self.taken)
        if self.squads:
            if len(sides) != 1 or state.winner is None or not state.over:
                return ""
            result = "won" if state.sides()[state.winner] == sides[0] else "lost"
            return sentence(f"the player's side, {self.named(sides)}, {result} the day")
        men = [each for side in sides for each in figures if each.side == side]
        told = men if len(men) <= MOST_TOLD else []
        return " ".join(self.fate(man, state, figures, losses) for man in told)

    def fate(self, man: Figure, state: State, figures: list[Figure], losses: list[Loss]) -> str:
        whose = f"whom the player took over in turn {self.taken[man.side]}"
        if man.side in self.first or not self.taken[man.side]:
            whose = "played by hand" if self.first[1:] else "the player's own man"
        slain = [figures[each.figure].name for each in losses if each.by == man.id]
        deeds = f"killed {numeral(len(slain)) + ' men' if slain[4:] else listed(slain)}"
        end = "was left standing" if state.over else "still stood"
        if state.winner is not None and state.sides()[state.winner] == man.side:
            end = "won"
        for loss in (each for each in losses if each.figure == man.id):
            end = f"was {loss.how}" if loss.by is None else f"fell to {figures[loss.by].name}"
            end += f" in turn {loss.turn}"
        told = f"{deeds}, and {end}" if slain else f"{end} without a kill"
        return sentence(f"{man.name}, {whose}, {told}")


def player(kind: str) -> str:
    return "the player" if kind == HUMAN else f'the bot "{kind}"'
