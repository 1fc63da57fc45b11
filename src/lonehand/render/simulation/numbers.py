"""How the results' figures are written."""

from lonehand.analysis.results import Estimate
from lonehand.render.charts.scales import MINUS


def percent(share: float) -> str:
    """What has happened is never rounded to never, nor what has failed to always."""
    if 0 < share < 0.0005:
        return "<0.1%"
    if 0.9995 <= share < 1:
        return ">99.9%"
    return f"{share:.1%}" if 0 < share < 1 else f"{share:.0%}"


def signed(value: float) -> str:
    written = f"{value:+.1f}"
    return written.replace("-", MINUS) if float(written) else "0.0"


def span(estimate: Estimate, times: int = 100, places: int = 1) -> str:
    low, high = (f"{max(end, 0) * times:.{places}f}" for end in (estimate.low, estimate.high))
    return f"{low}\N{EN DASH}{high}"


def count(number: int, one: str, several: str = "") -> str:
    return f"{number:,} {one if number == 1 else several or one + 's'}"
