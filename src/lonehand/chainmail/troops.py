"""Troop types (2.1, A17, A18)."""

from typing import Any

from lonehand.chainmail.bearing import Horse


class Troop:
    """A troop type sets a man's move. `armor` and `arms` are its usual kit.

    A type of riders has a `horse`, and is another type `on_foot`.
    """

    def __init__(self, name: str, row: dict[str, Any]) -> None:
        self.name = name
        self.move = float(row["move"])
        self.charge = float(row["charge"])
        self.road = float(row.get("road", 0))
        self.turning = float(row.get("turning", 1))
        self.morale = int(row.get("morale", 8))
        self.endurance = int(row.get("endurance", 1))
        self.armor: list[str] = row["armor"]
        self.arms: list[str] = row["arms"]
        self.horse: Horse | None = None
        self.on_foot: Troop | None = None

    def rides(self, horse: Horse) -> bool:
        """Barded or not."""
        return self.horse is not None and self.horse.name == horse.name
