"""The rows of a balance, sorted and pooled."""

from dataclasses import dataclass

from lonehand.analysis.balance.doubts import Quarrel, widest_quarrel
from lonehand.analysis.balance.lineups import Panel
from lonehand.analysis.balance.matches import Wins, pooled
from lonehand.analysis.balance.results import Part, Row
from lonehand.analysis.findings import fair_shares


@dataclass
class Evidence:
    """The rows that have games so far."""

    panel: Panel
    rows: list[Row]

    def of(self, part: Part) -> list[Row]:
        return [row for row in self.rows if row.part == part]

    def judged(self, part: Part) -> list[Row]:
        return [row for row in self.of(part) if row.label in self.panel.judges]

    def wins(self, part: Part) -> Wins:
        return pooled(self.judged(part), self.panel.sides)

    def quarrel(self, part: Part, judges_only: bool = False) -> Quarrel | None:
        rows = self.judged(part) if judges_only else self.of(part)
        return widest_quarrel(rows, len(self.panel.bots))

    def depends_on_bot(self, part: Part) -> bool:
        """Two bots differ by more than noise, and not all put the side fair, over or under."""
        quarrel = self.quarrel(part)
        return quarrel is not None and len(self.tilts(part, quarrel.side)) > 1

    def tilts(self, part: Part, side: str) -> set[int]:
        """For each bot, 0 if the side's share is a fair one, and else 1 or -1."""
        least, most = fair_shares(len(self.panel.sides))
        shares = [row.shares[side].value for row in self.of(part) if any(row.wins.values())]
        return {(share > most) - (share < least) for share in shares}
