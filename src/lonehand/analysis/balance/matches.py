"""The games of one line-up, as a row of the results."""

from collections import Counter
from collections.abc import Iterable

from lonehand.analysis.balance.lineups import Lineup
from lonehand.analysis.balance.results import Row
from lonehand.analysis.intervals import share
from lonehand.analysis.results import Estimate
from lonehand.analysis.runs import Run

AT_THE_LIMIT = "turn limit"
Wins = dict[str, int]


class Match:
    """So many games are `wanted` of its run, which has seeds for more."""

    def __init__(self, lineup: Lineup, run: Run, wanted: int, objectives: list[str]) -> None:
        self.lineup = lineup
        self.run = run
        self.wanted = wanted
        self._objectives = tuple(objectives)
        self._row: Row | None = None

    def row(self) -> Row:
        if self._row is None or self._row.games != self.run.played:
            self._row = self._afresh()
        return self._row

    def _afresh(self) -> Row:
        found, lineup = self.run.result(), self.lineup
        at_limit = {why: n for why, n in found.endings.items() if why.startswith(AT_THE_LIMIT)}
        by_objective = sum(
            games
            for why, games in found.endings.items()
            if why.endswith(tuple(f" {name}" for name in self._objectives)) and why not in at_limit
        )
        return Row(
            part=lineup.part,
            label=lineup.label,
            variant=lineup.variant(),
            players=found.players,
            seed=found.seed,
            games=found.games,
            wins=found.wins,
            draws=found.draws,
            capped=found.capped,
            errors=found.errors,
            shares=shares_of(found.wins),
            by_objective=by_objective,
            at_limit=sum(at_limit.values()),
            typical=found.examples.typical,
        )


def pooled(rows: Iterable[Row], sides: list[str]) -> Wins:
    """No two rows share a seed, so their games add up as if they were one run."""
    wins = Counter(dict.fromkeys(sides, 0))
    for row in rows:
        wins.update(row.wins)
    return dict(wins)


def shares_of(wins: Wins) -> dict[str, Estimate]:
    decided = sum(wins.values())
    return {side: share(won, decided) for side, won in wins.items()}
