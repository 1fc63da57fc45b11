"""How the results' figures are written."""

from lonehand.analysis import phrases
from lonehand.analysis.results import Estimate
from lonehand.render.charts.scales import MINUS


def percent(share: float) -> str:
    return f"{phrases.in_percent(share, 1 if 0 < share < 1 else 0)}%"


def signed(value: float) -> str:
    return phrases.signed(value, 1).replace("-", MINUS)


def span(estimate: Estimate, times: int = 100, places: int = 1) -> str:
    if not phrases.has_spread(estimate):
        return ""
    low, high = (f"{max(end, 0) * times:.{places}f}" for end in (estimate.low, estimate.high))
    return f"{low}\N{EN DASH}{high}"


def count(number: int, one: str, several: str = "") -> str:
    return f"{number:,} {one if number == 1 else several or one + 's'}"
