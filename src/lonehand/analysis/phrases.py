"""Estimates in words, with as many decimals as their intervals warrant."""

from dataclasses import astuple

from lonehand.analysis.results import Estimate


def decimals(estimate: Estimate) -> int:
    """Of a percentage."""
    width = estimate.high - estimate.low
    return 0 if width >= 0.04 else 1 if width >= 0.002 else 2


def in_percent(value: float, places: int) -> str:
    """Never 0 for what happened, nor 100 for what failed."""
    while places < 6 and 0 < value < 1 and round(100 * value, places) in (0, 100):
        places += 1
    return f"{100 * value:.{places}f}"


def share_of(estimate: Estimate) -> str:
    """Such as "54% (51 to 57)"."""
    places = decimals(estimate)
    low, high = (f"{100 * end:.{places}f}" for end in (estimate.low, estimate.high))
    return f"{in_percent(estimate.value, places)}% ({low} to {high})"


def games_in_words(games: int) -> str:
    return f"{games:,} game{'s' * (games != 1)}"


def duration(seconds: float) -> str:
    """As roughly as a forecast deserves."""
    if seconds < 55:
        return f"{max(round(seconds / 5), 1) * 5} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.0f} hours"


def signed(number: float, places: int) -> str:
    return f"{round(number, places) + 0.0:+.{places}f}"


def points_of(change: Estimate) -> str:
    """Such as "+4 points (+1 to +7)"."""
    places = max(decimals(change), 1)
    value, low, high = (signed(100 * each, places) for each in astuple(change))
    return f"{value} points ({low} to {high})"


def turns_of(change: Estimate) -> str:
    places = 1 if change.high - change.low >= 0.2 else 2
    value, low, high = (signed(each, places) for each in astuple(change))
    return f"{value} turns" + (f" ({low} to {high})" if has_spread(change) else "")


def mean_of(estimate: Estimate, places: int = 2) -> str:
    value, low, high = (f"{each:.{places}f}" for each in astuple(estimate))
    return value + (f" ({low} to {high})" if has_spread(estimate) else "")


def has_spread(mean: Estimate) -> bool:
    """Games that were all alike give a mean no interval. To print one would claim certainty."""
    return mean.low < mean.high


def bands(games: list[int], most: int) -> list[tuple[str, int]]:
    """Games by their length in turns, in at most so many bands. The last takes in any long tail."""
    lengths = [turn for turn, count in enumerate(games) if count]
    tail = next(turn for turn in lengths if 100 * sum(games[turn + 1 :]) <= sum(games))
    width = -(-(tail - lengths[0] + 1) // most)
    found = []
    for first in range(lengths[0], tail + 1, width):
        last = lengths[-1] if first + width > tail else first + width - 1
        found.append(
            (f"{first}-{last}" if last > first else f"{first}", sum(games[first : last + 1]))
        )
    return found
