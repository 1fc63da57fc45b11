"""What the Simulate page's requests may say (docs/simulation-page.md). None names a path or a host."""

from typing import Annotated

from pydantic import Field

from lonehand.web.bodies import Body, OwnMen

MOST_GAMES = 100_000
MOST_VARIANTS = 8
Seed = Annotated[int, Field(ge=0, lt=10**15)]
"""A browser rounds much longer numbers."""


class Planned(OwnMen):
    scenario: str
    players: dict[str, str] = Field(default_factory=dict)
    options: dict[str, bool | int | str] = Field(default_factory=dict)
    variants: list[str] = Field(default_factory=list, max_length=MOST_VARIANTS)


class Wanted(Planned):
    games: Annotated[int, Field(ge=1, le=MOST_GAMES)] = 1000
    seed: Seed | None = None


class OneGame(Body):
    """Set-up 0 is the scenario as written, and the variants follow."""

    seed: Annotated[int, Field(ge=0, lt=2**53)]
    setup: Annotated[int, Field(ge=0)] = 0
