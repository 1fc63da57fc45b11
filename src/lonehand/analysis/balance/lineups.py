"""Which bots play the scenario, on which sides, and whose games make the verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from lonehand import catalog
from lonehand.analysis.balance.results import Part
from lonehand.analysis.setups import Setup
from lonehand.analysis.variants.changes import vary
from lonehand.analysis.variants.wording import quoted
from lonehand.core.errors import BadInput
from lonehand.files.text import in_file
from lonehand.game.seating import EVERY_SIDE

TACTICIANS = ["tactician-quick", "tactician-quick-cautious", "tactician-quick-bold"]
RUSH, IDLE = "rush", "idle"
PLANS = {RUSH: "rushing", IDLE: "sitting still"}
MOST_BOTS = 12
FEW_SIDES = 4
"""Among more, no side is tried with a plan of its own."""


@dataclass(frozen=True)
class Lineup:
    """The `change` is a variant. `bot` plays every side but the one in `but`, if there is one."""

    part: Part
    label: str
    setup: Setup
    bot: str
    change: str = ""
    but: tuple[str, str] | None = None

    def seated(self) -> Setup:
        return replace(self.setup, players=self._players())

    def variant(self) -> str:
        seats = [f"player {quoted(side)}={quoted(kind)}" for side, kind in self._players().items()]
        return "; ".join(filter(None, [self.change, *seats]))

    def _players(self) -> dict[str, str]:
        return {EVERY_SIDE: self.bot} | dict([self.but] if self.but else [])


def usual_bots(written: Setup) -> list[str]:
    return [*TACTICIANS, written.prepared.ruleset.default_bot, RUSH]


class Panel:
    """The `judges` play to win. If none does, they are the best there are. The first is the `lead`."""

    def __init__(self, written: Setup, wanted: Sequence[str] | None) -> None:
        self.written = written
        self.sides = written.sides()
        if len(self.sides) < 2:
            raise BadInput(
                "it has one side, and so nothing to balance.", source=written.prepared.name
            )
        if wanted is not None and not 1 <= len(wanted) <= MOST_BOTS:
            raise BadInput(f"name 1 to {MOST_BOTS} bots.", source="--bots")
        with in_file("--bots"):
            self.bots = list(dict.fromkeys(map(self._kind, wanted or usual_bots(written))))
        players = catalog.bots(written.prepared.ruleset)
        ours = [bot for bot in self.bots if bot in players]  # Of a user's own, nothing is known.
        self.purposeful = [bot for bot in ours if players[bot].plays_for_objectives]
        self.slow = [bot for bot in ours if players[bot].searches]
        baselines = [each.kind for each in catalog.BASELINES]
        self._serious = [bot for bot in self.bots if bot not in baselines]
        self.objectives = written.objectives()
        self.blind = written.blind(self.bots)
        sighted = [bot for bot in self._serious if bot not in self.blind]
        self.judges = self.purposeful or sighted or self._serious or self.bots
        self.lead = self.judges[0]
        stillness = "Nobody moves" if written.prepared.in_squads else "All hang back"
        self.plans = {RUSH: "Everyone rushes", IDLE: stillness}
        self.no_swap = ""
        try:
            self._swapped: Setup | None = vary(written, "swap")
        except BadInput as error:
            self._swapped, self.no_swap = None, error.cause

    def _kind(self, name: str) -> str:
        return replace(self.written, players={EVERY_SIDE: name}).seats().default

    def each_bot(self, part: Part, setup: Setup, change: str = "") -> list[Lineup]:
        return [Lineup(part, str(bot), setup, bot, change) for bot in self.bots]

    def checks(self) -> Iterator[Lineup]:
        """All but each bot with the scenario as written."""
        if self._swapped is not None:
            yield from self.each_bot("swapped", self._swapped, "swap")
        yield from self._mixed()
        yield from self._silly()

    def _mixed(self) -> Iterator[Lineup]:
        """The lead meets the bot that is least like it."""
        rivals = sorted(self._serious, key=lambda bot: bot in self.judges)
        rival = next((bot for bot in rivals if bot != self.lead), None)
        if rival is not None and len(self.sides) == 2:
            for side in self.sides:
                label = f"{self.lead} as {side}, against {rival}"
                yield Lineup("mixed", label, self.written, rival, but=(side, self.lead))

    def _silly(self) -> Iterator[Lineup]:
        for plan, verb in PLANS.items():
            if plan not in self.bots:
                yield Lineup("silly", self.plans[plan], self.written, plan)
            for side in self.sides if len(self.sides) <= FEW_SIDES and plan != self.lead else []:
                yield Lineup("silly", f"{side} {verb}", self.written, self.lead, but=(side, plan))
