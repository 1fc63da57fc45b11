"""A scenario's `roster` keys."""

from pathlib import Path
from typing import Any

from lonehand.core.ruleset import Ruleset
from lonehand.files.house_rules.house import HouseRules


def with_rosters_read(
    data: dict[str, Any], ruleset: Ruleset, house: HouseRules, folder: Path | None
) -> dict[str, Any]:
    """Each roster, or file that holds one, becomes the figures that it lists."""
    return data
