"""A draft's squads as the editor shows them, in any game."""

from typing import Any

from lonehand.core.deployment import Deployment, Footprint, holds
from lonehand.core.grounds import Grounds, middle
from lonehand.core.squads import SquadRoll
from lonehand.core.surveyor import Finding, Party
from lonehand.core.wording import some_of


def parties_of(muster: SquadRoll[Any], grounds: Grounds) -> list[Party]:
    """Men who stand outside their zone are added to the muster's faults."""
    parties: list[Party] = []
    for side, zone in enumerate(grounds.zones()):
        squad = [man for man in muster.footprints if man.side == side]
        parties.append(Party(muster.sides[side], len(squad), None, zone, ("squads", side)))
        muster.faults.found += astray(muster, grounds, side, squad)
    return parties


def astray(
    muster: SquadRoll[Any], grounds: Grounds, side: int, squad: list[Footprint]
) -> list[Finding]:
    zone, placed = grounds.given[side], grounds.deployment
    if zone is None:
        return []
    outside = [e for e in placed.spots.values() if e.side == side and not holds(zone, e)]
    if not outside:
        return []
    first, name = outside[0], muster.sides[side]
    who = some_of([spot.name for spot in outside])
    text = f"{who} {'start' if outside[1:] else 'starts'} outside the {name} deployment zone."
    found = [Finding("warning", text, muster.entries[first.id], (first.x, first.y))]
    if left := grounds.left_over(squad, Deployment(placed.drill, placed.table, 1.0)):
        text = f"The {name} deployment zone holds only {len(squad) - len(left)} of its {len(squad)} men."
        found.append(Finding("warning", text, ("squads", side, "zone"), middle(zone)))
    return found
