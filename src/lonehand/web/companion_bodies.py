"""What a request about a game at a real table may say (docs/api.md)."""

from typing import Annotated, Literal

from pydantic import Field

from lonehand.core.aide import Entrant
from lonehand.core.sides import MOST_FIGURES
from lonehand.web.bodies import AboutAGame, Answer, Body, Plain

MOST_SIDES = 8
Words = Annotated[str, Field(max_length=500)]


class Man(Body):
    label: Words
    profile: Words
    side: Words = ""

    def as_entrant(self) -> Entrant:
        return Entrant(self.label, self.profile, self.side)


class NewGame(Body):
    game: Words
    men: list[Man] | None = None
    own: list[Words] = Field(default_factory=list)
    light: bool = False
    rolls: list[Words] | None = None
    options: dict[str, bool | int | str] = Field(default_factory=dict)
    seed: int | None = None
    castle: Words = ""
    once: bool = False


class Present(Body):
    label: Words
    squad: int


class Enlisting(Body):
    """A roster for one `squad` of a set-up."""

    text: str
    squad: int
    squads: Annotated[list[Words], Field(max_length=MOST_SIDES)]
    present: list[Present]


class Listed(Body):
    name: Words
    profiles: Annotated[list[Words], Field(max_length=MOST_FIGURES)]


class Strengths(Body):
    squads: Annotated[list[Listed], Field(max_length=MOST_SIDES)]


class Correct(AboutAGame):
    do: Literal["correct"]
    figure: int
    condition: Words


class Join(AboutAGame):
    do: Literal["join"]
    man: Man
    own: bool = False


class ChangeMode(AboutAGame):
    do: Literal["mode"]
    light: bool


class ChangeRolls(AboutAGame):
    do: Literal["rolls"]
    rolls: list[Words]


class CallOff(AboutAGame):
    do: Literal["end"]
    winner: Words | None


Action = Answer | Plain | Correct | Join | ChangeMode | ChangeRolls | CallOff


class Memo(AboutAGame):
    note: str = ""
    photo: str = ""
