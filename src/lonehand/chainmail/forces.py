"""The part of a scenario file that belongs to Chainmail: the men of an arena, or the sides."""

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
class Figures:
    """One man of a side, or several alike. A `profile` is the troop type and the kit in one."""

    profile: str | None = None
    troop: str | None = None
    kit: str | None = None
    name: str | None = None
    names: list[str] = field(default_factory=list)
    count: int | None = None
    at: tuple[float, float] | None = None
    gap: float | None = None
    facing: float | None = None
    base: float | None = None


@dataclass
class Squad:
    """A side. One that holds a `castle` never tests morale, and can open the gates."""

    name: str
    figures: list[Figures]
    edge: str | None = None
    zone: list[tuple[float, float]] | None = None
    castle: bool = False


@dataclass
class Forces:
    """`squads` make a battle between sides, and `units` and `men` a free-for-all."""

    squads: list[Squad] = field(default_factory=list)
    units: list[Unit] = field(default_factory=list)
    men: list[SingleMan] = field(default_factory=list)
