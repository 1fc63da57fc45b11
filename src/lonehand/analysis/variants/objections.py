"""What the rules for raising a squad have against a variant."""

from dataclasses import replace

from lonehand.files.rosters.games import clerk_for
from lonehand.files.rosters.naming import NAMELESS
from lonehand.files.rosters.reading import objections
from lonehand.files.scenarios import Prepared


def with_objections(varied: Prepared, written: Prepared) -> Prepared:
    """It is warned of what a roster would be, unless that was as true of the scenario as written."""
    if (varied.data, varied.tables) == (written.data, written.tables):
        return varied
    before, after = objections_to(written), objections_to(varied)
    still_true = [each for each in varied.warnings if each in after or each not in before]
    return replace(varied, warnings=still_true + [each for each in after if each not in before])


def objections_to(prepared: Prepared) -> list[str]:
    return breaches_in(prepared) + prepared.strengths()[1]


def breaches_in(prepared: Prepared) -> list[str]:
    """Of the rules for raising a squad. To be unequal is none."""
    squads = prepared.strengths()[0]
    clerk = clerk_for(prepared.house)
    for squad in squads:
        for man in squad.men:
            man.facts = clerk.stores.read(man.profile, NAMELESS, squad.name).facts
    return objections(squads, clerk, prepared.house, prepared.in_squads)
