"""What is simulated: a scenario under its rules, with a bot on each side."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from lonehand import catalog
from lonehand.core.errors import BadInput
from lonehand.files import scenarios
from lonehand.game.entries import Seats
from lonehand.game.seating import seat
from lonehand.game.session import Game

AS_WRITTEN = "as written"


@dataclass(frozen=True)
class Setup:
    """`players` maps a side, or "all", to a kind of bot. Other sides get the game's own bot.

    A kind may be an `OwnBot`, which is not in the catalog.
    """

    label: str
    prepared: scenarios.Prepared
    players: dict[str, str]

    def sides(self) -> list[str]:
        return self.prepared.scenario.start(0).sides()

    def seats(self) -> Seats:
        sides = self.sides()
        seats = seat(self.prepared.ruleset, sides, self.players, auto=True)
        if seats.humans(sides):
            raise BadInput("a simulation has bots on all sides. A human plays with lonehand play.")
        return seats

    def bots(self) -> dict[str, str]:
        """The kind of bot on each side, in the order of the sides."""
        seats = self.seats()
        return {side: seats.kind(side) for side in self.sides()}

    def objectives(self) -> list[str]:
        mission = self.prepared.scenario.start(0).mission
        return [each.name for each in mission.objectives] if mission else []

    def blind(self, kinds: Iterable[str]) -> list[str]:
        """Those of our bots that ignore its objectives. Of a user's own, nothing is known."""
        bots = catalog.bots(self.prepared.ruleset) if self.objectives() else {}
        return [
            e
            for e in dict.fromkeys(kinds)
            if e in bots and not bots[e].heeds_objectives(self.prepared.in_squads)
        ]

    def game(self, seed: int, save: Path | bool = False) -> Game:
        """The game of that seed, played again with its record."""
        game = Game.new(self.prepared, seed, self.players, save=save)
        game.run()
        return game
