"""Whether squads are a fair match."""

from collections.abc import Sequence

from lonehand.core.ruleset import Ruleset, Tables
from lonehand.files.rosters.roster import Man, Squad
from lonehand.files.rosters.squads import squad_of

FAIR = 0.05
"""Squads may differ by this share of the dearer one's points."""


def strengths(
    ruleset: Ruleset, tables: Tables, sides: list[tuple[str, list[str]]]
) -> tuple[list[Squad], list[str]]:
    """Each side's heads and points, from its name and its men's profiles; and any warnings."""
    squads = []
    for name, profiles in sides:
        prices = ruleset.recruiter.prices(tables, profiles)
        priced = zip(profiles, prices, strict=True)
        squads.append(squad_of(name, [Man("", each, points, {}, {}, 0) for each, points in priced]))
    return squads, unequal(squads)


def unequal(squads: Sequence[Squad]) -> list[str]:
    """Only squads in which every man has a price can be compared."""
    priced = [
        (squad.points, squad.name or f"squad {number}")
        for number, squad in enumerate(squads, start=1)
        if squad.points is not None and all(man.points is not None for man in squad.men)
    ]
    most, dearest = max(priced, default=(0, ""))
    return [
        f"The squads are unequal: {dearest} has {most} points, and {name} has {points}."
        for points, name in priced
        if most - points > FAIR * most
    ]
