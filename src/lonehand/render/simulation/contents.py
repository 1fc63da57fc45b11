"""What is shown of one set-up's games, and in what order."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from lonehand.analysis.results import Estimate, Example, Group, Summary
from lonehand.analysis.setups import Setup
from lonehand.core.options import Option, Value
from lonehand.core.wording import some_of
from lonehand.render.art.liveries import colour, swatch
from lonehand.render.art.svg import document
from lonehand.render.charts.scales import Scale, from_zero

Order = Literal["usual", "name", "survived", "won", "kills"]
MEASURES: dict[Order, Callable[[Group], Estimate]] = {
    "survived": lambda men: men.survived,
    "won": lambda men: men.won,
    "kills": lambda men: men.kills,
}
FEW_SIDES = 6
MOST_ROWS = 30
"""Of a longer table only the two `ENDS` show, until it is unfolded."""
ENDS = 5
MOST_IDLERS = 6
MOST_ENDINGS = 8
GREY = "#8a7f69"


@dataclass
class Outcome:
    """A way for a game to end. Only a side has a `badge`."""

    name: str
    games: int
    share: Estimate
    colour: str = GREY
    badge: str = ""


@dataclass
class League:
    """A table of groups of men. `scales` has its columns."""

    key: str
    groups: list[Group]
    order: Order
    scales: dict[Order, Scale]

    @property
    def long(self) -> bool:
        return len(self.groups) > MOST_ROWS

    @property
    def measure(self) -> Order:
        return self.order if self.order in self.scales else next(iter(self.scales))

    def ends(self) -> tuple[list[Group], list[Group]]:
        ranked = in_order(self.groups, self.measure)
        return ranked[:ENDS], ranked[-ENDS:]

    def shares(self) -> list[tuple[str, Estimate]]:
        return [(each.name, each.survived) for each in self.groups]


def in_order(groups: list[Group], order: Order) -> list[Group]:
    by_name = sorted(groups, key=lambda each: (each.at or (), each.name.lower()))
    if order in MEASURES:
        return sorted(by_name, key=lambda each: -MEASURES[order](each).value)
    return by_name if order == "name" else groups


class Contents:
    """While games are `playing`, no table is ranked unless that is asked for: its rows would dance."""

    def __init__(self, summary: Summary, setup: Setup, order: Order, playing: bool) -> None:
        self.summary, self.prepared = summary, setup.prepared
        self.order, self.playing = order, playing
        self.numbers = {side: number for number, side in enumerate(summary.wins)}
        self.in_squads = self.prepared.in_squads
        self.crowded = len(summary.wins) > FEW_SIDES

    def badge(self, side: str | None) -> str:
        if side not in self.numbers or self.crowded:
            return ""
        return document(swatch(self.numbers[side]), (-1, -1, 2, 2), aria_hidden="true")

    def colour(self, side: str | None) -> str:
        return "" if side not in self.numbers or self.crowded else colour(self.numbers[side])

    def winners(self) -> list[Outcome]:
        """Of many sides, the best and the worst."""
        wins, shares = self.summary.wins, self.summary.shares.wins
        if self.crowded:
            best, worst = max(wins, key=wins.__getitem__), min(wins, key=wins.__getitem__)
            ends = [("Most wins", best), ("Fewest wins", worst)]
            return [Outcome(f"{end}: {side}", wins[side], shares[side], "") for end, side in ends]
        return [
            Outcome(side, won, shares[side], self.colour(side), self.badge(side))
            for side, won in wins.items()
        ]

    def outcomes(self) -> list[Outcome]:
        summary, shares = self.summary, self.summary.shares
        return [
            *self.winners(),
            Outcome("Drawn", summary.draws, shares.draws),
            Outcome("Stalled, and capped", summary.capped, shares.capped),
            Outcome("Crashed", summary.errors, shares.errors),
        ]

    def even_share(self) -> float:
        """What each side would have, if the games that were won were shared equally."""
        wins = self.summary.wins
        return sum(wins.values()) / self.summary.games / len(wins)

    def leagues(self) -> list[League]:
        summary = self.summary
        found = {
            "figure": summary.figures,
            "weapon": summary.weapons,
            "armor": summary.armor,
            "place": summary.places,
        }
        return [self.league(key, groups) for key, groups in found.items() if len(groups) > 1]

    def league(self, key: str, groups: list[Group]) -> League:
        columns = self.columns(groups)
        steps = 4 if len(columns) < 3 else 2
        scales = {
            each: from_zero((MEASURES[each](men).high for men in groups), each != "kills", steps)
            for each in columns
        }
        order = self.order if self.order in (*scales, "name") else "usual"
        if order == "usual" and not (self.in_squads and key == "figure"):
            order = "name" if self.playing else columns[0]
        return League(key, in_order(groups, order), order, scales)

    def columns(self, groups: list[Group]) -> list[Order]:
        """A squad's wins say nothing of one man or weapon. In the arena, only the winner may live."""
        if self.in_squads:
            return ["survived", "kills"]
        alike = all(men.won.value == men.survived.value for men in groups)
        return ["won", "kills"] if alike else ["won", "survived", "kills"]

    def endings(self) -> list[tuple[str, int]]:
        ranked = Counter(self.summary.endings).most_common()
        if len(ranked) <= MOST_ENDINGS:
            return ranked
        rare = ranked[MOST_ENDINGS - 1 :]
        rest = f"{len(rare)} rarer ways", sum(games for _, games in rare)
        return [*ranked[: MOST_ENDINGS - 1], rest]

    def idlers(self) -> list[Group]:
        """Those who most often never act or never fight."""
        ranked = sorted(
            self.summary.figures, key=lambda man: -man.never_acted.value - man.never_fought.value
        )
        return ranked[:MOST_IDLERS]

    def examples(self) -> list[tuple[str, Example]]:
        found = self.summary.examples
        last = (
            ("A stalled game", found.stalled) if found.stalled else ("The longest", found.longest)
        )
        named = [("A typical game", found.typical), ("The shortest", found.shortest), last]
        return [(words, example) for words, example in named if example]

    def players(self) -> list[tuple[str, str]]:
        """Each bot, and whom it plays."""
        sides: dict[str, list[str]] = {}
        for side, kind in self.summary.players.items():
            sides.setdefault(kind, []).append(side)
        return [
            (kind, "every side" if len(sides) == 1 else some_of(own)) for kind, own in sides.items()
        ]

    def options(self, changed: bool) -> list[tuple[Option, Value]]:
        values = self.summary.options
        return [
            (option, values[option.name])
            for option in self.prepared.notes.options
            if option.name in values and (values[option.name] != option.default) == changed
        ]
