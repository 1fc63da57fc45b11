"""The variants' differences, as rows on scales that all the variants share."""

from dataclasses import dataclass

from lonehand.analysis.comparing import title_of
from lonehand.analysis.phrases import has_spread
from lonehand.analysis.results import Difference, Variant
from lonehand.core.wording import capital
from lonehand.render.charts.scales import Scale, about_zero
from lonehand.render.simulation.contents import FEW_SIDES
from lonehand.render.simulation.numbers import percent, signed

MOST_IN_VIEW = 10


@dataclass
class Row:
    difference: Difference

    @property
    def name(self) -> str:
        return capital(title_of(self.difference))

    @property
    def in_turns(self) -> bool:
        return self.difference.kind == "length"

    @property
    def shift(self) -> str:
        ends = self.difference.before, self.difference.after
        return " → ".join(f"{end:.1f}" if self.in_turns else percent(end) for end in ends)

    @property
    def change(self) -> str:
        unit = "turns" if self.in_turns else "points"
        return f"{self.written(self.difference.change.value)} {unit}"

    @property
    def interval(self) -> str:
        change = self.difference.change
        ends = f"{self.written(change.low)} to {self.written(change.high)}"
        return ends if has_spread(change) else ""

    def written(self, value: float) -> str:
        return signed(value if self.in_turns else 100 * value)


def scale_for(variants: list[Variant], in_turns: bool) -> Scale:
    rows = [Row(each) for variant in variants for each in variant.differences]
    changes = [row.difference.change for row in rows if row.in_turns == in_turns]
    return about_zero((end for each in changes for end in (each.low, each.high)), not in_turns)


def rows_of(variant: Variant) -> tuple[list[Row], list[Row]]:
    """Those in view, and those folded away. In view are the main ones, and any beyond noise."""
    few = len(variant.wins) <= FEW_SIDES
    main = ("wins", "draws", "length") if few else ("draws", "length")
    rest = [each for each in variant.differences if each.kind not in main]
    real = [each for each in rest if each.more_than_noise]
    largest = sorted(real, key=lambda each: -abs(each.change.value))[:MOST_IN_VIEW]
    shown = [each for each in variant.differences if each.kind in main or each in largest]
    shown.sort(key=lambda each: each.kind == "length")
    return [Row(each) for each in shown], [Row(each) for each in rest if each not in largest]
