"""A ready scenario, played with the player's own men."""

from collections.abc import Sequence
from typing import Any

from lonehand.core import names
from lonehand.core.errors import BadInput, Place
from lonehand.core.names import key_in, without
from lonehand.core.wording import counted
from lonehand.files.rosters.in_scenarios import KEY

Rosters = Sequence[tuple[str, str]]
"""Each has a side's name, which may be empty, and a roster's text."""


def taken_over(data: dict[str, Any], rosters: Rosters) -> dict[str, Any]:
    """Each roster takes the place of a side's men: of the first side left, if it names none.

    Where each man is his own side, they take the place of all.
    """
    if not data.get("squads"):
        if any(side for side, _ in rosters):
            raise BadInput("each man is his own side here, so name none.")
        return without(data, "men", "units") | {KEY: "\n\n".join(text for _, text in rosters)}
    squads = list(data["squads"])
    if len(rosters) > len(squads):
        raise BadInput(f"that is {len(rosters)} rosters, for {counted(len(squads), 'side')}.")
    left = dict(enumerate(squad[key_in(squad, "name")] for squad in squads))
    numbers = {name: number for number, name in left.items()}
    for side, text in sorted(rosters, key=lambda roster: not roster[0]):
        number = names.find(side, numbers, "side") if side else min(left)
        if left.pop(number, None) is None:
            raise BadInput(f"{side} has two rosters.")
        squads[number] = without(squads[number], "figures") | {KEY: text}
    return data | {"squads": squads}


def side_at(place: Place, data: dict[str, Any]) -> Place:
    """The name of the squad that a place lies in, if it lies in one."""
    if len(place) < 2 or place[0] != "squads":
        return ()
    squad = data["squads"][place[1]]
    return (squad[key_in(squad, "name")],)
