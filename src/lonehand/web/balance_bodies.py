"""What the Balance page's requests may say. None names a path or a host."""

from typing import Annotated

from pydantic import Field

from lonehand.analysis.balance.balancing import GAMES
from lonehand.analysis.balance.lineups import MOST_BOTS
from lonehand.web.bodies import Body
from lonehand.web.simulation_bodies import Seed

MOST_GAMES = 10_000


class Chosen(Body):
    scenario: str
    options: dict[str, bool | int | str] = Field(default_factory=dict)


class ToBalance(Chosen):
    bots: Annotated[list[str], Field(min_length=1, max_length=MOST_BOTS)] | None = None
    games: Annotated[int, Field(ge=1, le=MOST_GAMES)] = GAMES
    seed: Seed | None = None


class OfARow(Body):
    seed: Annotated[int, Field(ge=0, lt=2**53)]
