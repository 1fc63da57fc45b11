"""Which cells of a ruleset's tables are house rules."""

from typing import Any, Final

CHANGES: Final = "house_rules"
"""Under this key, tables that house rules have changed hold the changed cells once more."""


def is_changed(tables: dict[str, Any], *path: str) -> bool:
    changes = tables.get(CHANGES, {})
    for key in path[:-1]:
        changes = changes.get(key, {})
    return path[-1] in changes
