"""A set-up made afresh from changed parts, and so put through all of a scenario's checks."""

import copy
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lonehand.analysis.setups import Setup
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.ruleset import Tables
from lonehand.files import scenarios
from lonehand.files.rosters.taking_over import side_at
from lonehand.game.seating import EVERY_SIDE


def remade(
    setup: Setup,
    data: dict[str, Any] | None = None,
    tables: Tables | None = None,
    settings: Mapping[str, object] | None = None,
) -> Setup:
    old = setup.prepared
    data, given = copy.deepcopy(data or old.data), old.notes.settings(settings or {})
    try:
        new = scenarios.prepare(old.name, data, tables or old.tables, old.options | given, False)
    except BadInput as error:
        if error.place[:1] in (("squads",), ("men",)):  # Its place is in no file.
            raise BadInput(error.cause, side_at(error.place, data)) from None
        raise
    new.warnings = list(old.warnings)
    new.origin = replace(old.origin, settings=old.origin.settings | given)
    return replace(setup, prepared=new)


def with_players_who_are_left(setup: Setup) -> Setup:
    sides = [*setup.sides(), EVERY_SIDE]
    players = {side: kind for side, kind in setup.players.items() if names.key_in(sides, side)}
    return replace(setup, players=players)
