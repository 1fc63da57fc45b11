"""The part of a scenario file that belongs to the squad game."""

from dataclasses import dataclass, field


@dataclass
class Figures:
    """One figure, or several alike. What is given beside `profile` changes it or adds to it."""

    profile: str | None = None
    name: str | None = None
    names: list[str] = field(default_factory=list)
    count: int | None = None
    quality: int | None = None
    combat: int | None = None
    points: int | None = None
    weapons: list[str] | None = None
    special: list[str] = field(default_factory=list)
    at: tuple[float, float] | None = None
    gap: float | None = None


@dataclass
class SquadList:
    name: str
    figures: list[Figures]
    edge: str | None = None
    zone: list[tuple[float, float]] | None = None


@dataclass
class Forces:
    squads: list[SquadList]
    first: str | None = None
