"""The part of a scenario file that belongs to Chainmail: units to muster, and single men."""

from dataclasses import dataclass, field


@dataclass
class UnitMan:
    """One of a unit's men. What is left out, the muster supplies."""

    name: str | None = None
    kit: str | None = None


@dataclass
class Unit:
    """A unit at the end of the mass skirmish, and where it stands or fell."""

    troop: str
    standing: bool
    at: tuple[float, float]
    name: str | None = None
    men: list[UnitMan] = field(default_factory=list)


@dataclass
class SingleMan:
    """A man who takes the field as written. `facing` is in degrees, clockwise from the top edge."""

    troop: str
    at: tuple[float, float] | None = None
    name: str | None = None
    kit: str | None = None
    facing: float | None = None
    base: float | None = None
    comrade: str | None = None


@dataclass
class Forces:
    units: list[Unit] = field(default_factory=list)
    men: list[SingleMan] = field(default_factory=list)
