"""The one tolerance policy. Every comparison of two lengths goes through this file.

In plain floats, bases set exactly in contact often overlap and an exact full move often measures
too long. So lengths that differ by no more than a HAIR are equal, and a limit includes its edge.
"""

from typing import Final

HAIR: Final = 1e-6


def within(length: float, limit: float) -> bool:
    """At the limit or inside it."""
    return length <= limit + HAIR


def short_of(length: float, limit: float) -> bool:
    """Inside the limit by more than a hair."""
    return length < limit - HAIR


def fits(centre: float, radius: float, side: float) -> bool:
    """Does a base lie wholly between 0 and `side`?"""
    return within(radius, centre) and within(centre, side - radius)


def told_apart(length: float, limit: float) -> tuple[str, str]:
    """Two lengths with just enough decimals to differ, so that no refusal says "9 is over 9"."""
    for decimals in range(1, 8):
        if f"{length:.{decimals}f}" != f"{limit:.{decimals}f}":
            break
    return f"{length:.{decimals}f}", f"{limit:.{decimals}f}"
