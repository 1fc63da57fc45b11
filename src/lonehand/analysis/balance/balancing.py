"""A balance in progress: the verdict, its checks, the search for a remedy, and its confirmation."""

import time
from collections.abc import Callable, Sequence
from math import ceil

from lonehand.analysis.balance.advice import advice_of, looks_fair, needs_a_change
from lonehand.analysis.balance.doubts import edge_of
from lonehand.analysis.balance.evidence import Evidence
from lonehand.analysis.balance.lineups import Panel
from lonehand.analysis.balance.matches import Match, Wins, pooled, shares_of
from lonehand.analysis.balance.remedies import Remedy, can_be_mended, fielded, remedies
from lonehand.analysis.balance.results import Balance, Proposal, Trial
from lonehand.analysis.balance.rewriting import rewritten
from lonehand.analysis.balance.schedule import Schedule, StoppedError
from lonehand.analysis.balance.search import search
from lonehand.analysis.balance.verdicts import findings_of, who_won
from lonehand.analysis.batches import SEED_STEP
from lonehand.analysis.findings import standing
from lonehand.analysis.runs import checked
from lonehand.analysis.setups import Setup

GAMES = 200
MOST_GAMES = 100_000
FOR_A_CHECK = 0.5
FOR_A_TRY = 0.3
FIRST_LOOK = 3
SECOND_LOOK = 9
"""All four are multiples of `games`. The last three are shared among the judges."""
TRIES = 20
TRIES_WITHOUT_POINTS = 100
"""Nothing tells which kit is the better, and the games of a few men are short."""


class Balancing:
    """Each bot plays so many `games` as written. `text` is the scenario's file.

    Any thread may `cancel`, or ask for the `result` so far.
    """

    def __init__(
        self,
        written: Setup,
        text: str,
        bots: Sequence[str] | None = None,
        games: int = GAMES,
        seed: int | None = None,
        workers: int | None = None,
        scheduler: str | None = None,
        apart: bool = False,
    ) -> None:
        self.panel = panel = Panel(written, bots)
        self._text = text
        self._games = games = checked(games, 1, MOST_GAMES, "--games")
        self._tries = TRIES if written.prepared.in_squads else TRIES_WITHOUT_POINTS
        self.schedule = schedule = Schedule(panel, seed, workers, scheduler, apart)
        most = max(games, self._each(SECOND_LOOK))
        self.matches = [schedule.add(e, games, most) for e in panel.each_bot("written", written)]
        self._as_written = self._judging(self.matches)
        self.matches += [schedule.add(each, ceil(games * FOR_A_CHECK)) for each in panel.checks()]
        self.stage = "Playing it as written, and swapped"
        self._tried: dict[Remedy, list[Match]] = {}
        self._pick: Remedy | None = None
        self._file: str | None = None
        self._weighed = False
        self._over = False
        self._stopped: str | None = None
        self._began: float | None = None
        self._ended: float | None = None
        self._reserve(self._tries * FOR_A_TRY + SECOND_LOOK if can_be_mended(written) else 0)

    def cancel(self) -> None:
        self.schedule.cancel()

    def play(self, watch: Callable[["Balancing"], object] = lambda _: None) -> Balance:
        """`watch` is called several times a second."""
        self._began = time.perf_counter()
        try:
            with self.schedule.manned(lambda: watch(self)):
                self._weigh()
                wins = self.so_far()
                if needs_a_change(wins) and can_be_mended(self.panel.written):
                    self._mend(wins)
            self._over = True
        except StoppedError as error:
            self._stopped = str(error)
        finally:
            self._ended = time.perf_counter()
        return self.result()

    def _each(self, multiple: float) -> int:
        return ceil(multiple * self._games / len(self.panel.judges))

    def _reserve(self, multiple: float) -> None:
        self.schedule.reserved = round(multiple * self._games)

    def _judging(self, matches: list[Match]) -> list[Match]:
        return [match for match in matches if match.lineup.bot in self.panel.judges]

    def _wins(self, matches: list[Match]) -> Wins:
        return pooled([match.row() for match in matches], self.panel.sides)

    def _weigh(self) -> None:
        self.schedule.play(self.matches, in_rounds=True)
        wins = self.so_far()
        if any(wins.values()) and standing(wins) in ("leans", "undecided"):
            self.stage = "Playing more, since it is close"
            self._look_again(self._as_written)
        self._weighed = True

    def _look_again(self, judging: list[Match]) -> None:
        for match in judging:
            match.wanted = match.run.games
        self.schedule.play(judging, in_rounds=True)

    def _mend(self, wins: Wins) -> None:
        """If a pick fails, one more search learns from its games. They then count as a trial's."""
        left, failed = remedies(self.panel.written, wins), dict[Remedy, list[Match]]()
        for tries in (self._tries, self._tries // 2):
            self.stage = "Searching for a change"
            self._reserve(tries * FOR_A_TRY + SECOND_LOOK)
            known = {each: self._wins(played) for each, played in (self._tried | failed).items()}
            pick = search(left, {Remedy(): wins} | known, tries, self._try)
            if pick is None:
                return
            self._tried = self._tried | failed
            judging = self._confirm(pick)
            if self._file is not None:
                return
            left.remove(pick)
            failed = {pick: self._tried[pick] + judging}

    def _confirm(self, pick: Remedy) -> list[Match]:
        """Its rows take the place of an earlier pick's. Returns those of the judges."""
        written = self.panel.written
        self.stage = f"Confirming on fresh seeds: {pick.variant()}"
        changed = self._tried[pick][0].lineup.setup
        fresh = [
            self.schedule.add(lineup, self._each(FIRST_LOOK), self._each(SECOND_LOOK))
            if lineup.bot in self.panel.judges
            else self.schedule.add(lineup, self._games)
            for lineup in self.panel.each_bot("changed", changed, pick.variant())
        ]
        unchanged = [match for match in self.matches if match.lineup.part != "changed"]
        self.matches, self._pick, judging = unchanged + fresh, pick, self._judging(fresh)
        self._reserve(SECOND_LOOK - FIRST_LOOK)
        self.schedule.play(fresh, in_rounds=True)
        self._reserve(0)
        if standing(self._wins(judging)) != "fair" and looks_fair(self._wins(judging)):
            self._look_again(judging)
        if standing(self._wins(judging)) == "fair":
            remark = [f"{pick.words()}.", f"On fresh seeds, {who_won(self._wins(judging))}."]
            self._file = rewritten(self._text, written.prepared, changed.prepared, remark)
        return judging

    def _try(self, remedy: Remedy) -> Wins | None:
        if remedy not in self._tried:
            changed = fielded(self.panel.written, remedy)
            if changed is None:
                return None
            lineups = self.panel.each_bot("changed", changed, remedy.variant())
            most = self._tries * self._each(FOR_A_TRY)
            matches = [self.schedule.add(e, 0, most) for e in lineups if e.bot in self.panel.judges]
            self._tried = self._tried | {remedy: matches}
        matches = self._tried[remedy]
        self.stage = f"Trying: {remedy.variant()}"
        before = self._wins(matches)
        for match in matches:
            match.wanted += self._each(FOR_A_TRY)
            self.schedule.reserved -= self._each(FOR_A_TRY)
        self.schedule.play(matches)
        return {side: won - before[side] for side, won in self._wins(matches).items()}

    def _evidence(self) -> Evidence:
        return Evidence(self.panel, [match.row() for match in self.matches if match.run.played])

    def setup_of(self, seed: int) -> Setup | None:
        """That of the row which played the game of that seed."""
        for run in (match.run for match in self.matches):
            if seed in range(run.seed, run.seed + run.played * SEED_STEP, SEED_STEP):
                return run.setups[0]
        return None

    def so_far(self) -> Wins:
        """The judges' wins as written."""
        return self._wins(self._as_written)

    def result(self) -> Balance:
        over, panel, evidence = self._over, self.panel, self._evidence()
        wins, plain = evidence.wins("written"), self.matches[0].run.result()
        trials = [
            Trial(remedy.variant(), games, shares_of(self._wins(matches)))
            for remedy, matches in self._tried.items()
            if (games := sum(match.run.played for match in matches))
        ]
        proposal = self._proposal(evidence, over)
        return Balance(
            scenario=plain.scenario,
            verdict=standing(wins),
            shares=shares_of(wins),
            judges=list(map(str, panel.judges)),
            ignore_objectives=list(panel.blind),
            depends_on_bot=evidence.depends_on_bot("written"),
            edge=edge_of(wins, evidence.wins("swapped")),
            findings=findings_of(evidence, settled=self._weighed or self._ended is not None),
            advice=advice_of(evidence, trials, proposal, over),
            proposal=proposal,
            rows=evidence.rows,
            trials=trials,
            seed=self.schedule.seed,
            games=self.schedule.played,
            seconds=(self._ended or time.perf_counter()) - self._began if self._began else 0.0,
            stopped=self._stopped,
            options=plain.options,
            house_rules=plain.house_rules,
            warnings=plain.warnings,
        )

    def _proposal(self, evidence: Evidence, over: bool) -> Proposal | None:
        pick, file = self._pick, self._file if over else None
        if pick is None:
            return None
        games = sum(row.games for row in evidence.judged("changed"))
        shares = shares_of(evidence.wins("changed"))
        return Proposal(
            pick.variant(), pick.words(), pick.men, pick.points, games, shares, bool(file), file
        )
