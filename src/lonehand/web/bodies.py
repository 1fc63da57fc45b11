"""What requests may say (docs/api.md)."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field

from lonehand.game import entries
from lonehand.game.entries import DiceMode
from lonehand.game.session import Pace

RULINGS: dict[str, Literal["deploy", "move"]] = {"deploy": "deploy", "umpire-move": "move"}
FAR = 1e6
Length = Annotated[float, Field(ge=-FAR, le=FAR)]
Figures = Annotated[list[int], Field(min_length=1, max_length=500)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class Brought(Body):
    """A file of the player's."""

    content: Annotated[Base64Bytes, Field(strict=False)]
    filename: Annotated[str, Field(max_length=300)] = "the file"


class OwnMen(Body):
    """Each roster's text, by the side that it takes over: none, where each man is a side."""

    rosters: dict[str, str] = {}


class NewGame(OwnMen):
    scenario: str
    players: dict[str, str] = {}
    options: dict[str, bool | int | str] = {}
    dice: DiceMode = "auto"
    seed: int | None = None


class AboutAGame(Body):
    """`state` is that of the view which the request was made from."""

    state: int


class Fork(AboutAGame):
    moment: int


class Place(Body):
    figure: int
    x: Length
    y: Length


class Answer(AboutAGame):
    do: Literal["answer"]
    answer: Annotated[str, Field(max_length=20_000)]


class Advance(AboutAGame):
    do: Literal["advance"]
    pace: Pace = "step"


class Plain(AboutAGame):
    do: Literal["undo", "hand-over"]


class SetDown(AboutAGame):
    do: Literal["deploy", "umpire-move"]
    places: Annotated[list[Place], Field(min_length=1)]

    def as_recorded(self) -> list[entries.Place]:
        return [entries.Place(place.figure, place.x, place.y) for place in self.places]


class ChangeState(AboutAGame):
    do: Literal["umpire-state"]
    figure: int
    condition: Annotated[str, Field(max_length=200)]


class TakeOrder(AboutAGame):
    do: Literal["umpire-order"]
    side: str


class ChangeSeat(AboutAGame):
    do: Literal["seat"]
    side: str
    player: str


class ChangeDice(AboutAGame):
    do: Literal["dice"]
    dice: DiceMode


Action = Answer | Advance | Plain | SetDown | ChangeState | TakeOrder | ChangeSeat | ChangeDice


class Dragging(AboutAGame):
    of: Literal["drag"]
    figure: int
    x: Length
    y: Length
    snap: Annotated[float, Field(ge=0, le=FAR)] = 0.0
    others: Annotated[list[int], Field(max_length=500)] = []


class Selection(AboutAGame):
    of: Literal["selection"]
    figures: Figures


class Setting(AboutAGame):
    """The first of the `figures` is held over (x, y); or their rank runs there from its `start`."""

    of: Literal["deploy", "umpire-move"]
    figures: Figures
    x: Length
    y: Length
    start: Annotated[list[Length], Field(min_length=2, max_length=2)] | None = None


Wish = Dragging | Selection | Setting
