"""A ready scenario, played with the player's own men."""

from collections.abc import Mapping
from typing import Any

from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.ruleset import Ruleset
from lonehand.files.rosters.in_scenarios import KEY, key_in


def taken_over(
    data: dict[str, Any], ruleset: Ruleset, rosters: Mapping[str, str]
) -> dict[str, Any]:
    """Each roster's text takes the place of a side's men. Where each man is a side, it has none."""
    texts = dict(rosters)
    if not texts:
        return data
    if not ruleset.aide.in_squads:
        if set(texts) != {""}:
            raise BadInput("each man is his own side here, so name none.")
        return without(data, "men", "units", KEY) | {KEY: texts[""]}
    key = key_in(data, "squads")
    squads = list(data[key])
    sides = {squad[key_in(squad, "name")]: number for number, squad in enumerate(squads)}
    for side, text in texts.items():
        number = names.find(side, sides, "side")
        squads[number] = without(squads[number], "figures", KEY) | {KEY: text}
    return data | {key: squads}


def without(table: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in table.items() if names.plain(key) not in keys}
