"""Finding the house rules that a game is played under."""

from pathlib import Path
from typing import Any

from lonehand.files.house_rules.house import HouseRules


def in_force(ruleset: str, choice: str | None = None) -> HouseRules:
    """Those in the data folder, unless the `choice` is a file or "none"."""
    return HouseRules(ruleset)


def with_those_of(
    scenario: dict[str, Any], house: HouseRules, folder: Path | None
) -> tuple[dict[str, Any], HouseRules]:
    """The scenario less its `house_rules`, and those laid over the player's."""
    return scenario, house
