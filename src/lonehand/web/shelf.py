"""The games that the server has open. A game's id is the name of its file in the data folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from lonehand.core.errors import BadInput, Refused
from lonehand.core.names import clipped
from lonehand.game.moments import Moment, moments_of
from lonehand.game.saves import newest_saves
from lonehand.game.session import Game
from lonehand.web.adviser import Adviser

MOST_OPEN = 8


@dataclass
class OpenGame:
    id: str
    game: Game
    spoilt: bool = False
    request: str = ""
    adviser: Adviser = field(default_factory=Adviser)
    _moments: dict[int, list[Moment]] = field(default_factory=dict)

    @property
    def state(self) -> int:
        """It grows with every change, an undo included."""
        return self.game.record.entries

    def check_state(self, state: int) -> None:
        if state != self.state:
            raise HTTPException(
                409, "The game has moved on since this page saw it. Nothing was done."
            )

    def moments(self) -> list[Moment]:
        if self.state not in self._moments:
            self._moments = {self.state: moments_of(self.game.record)}
        return self._moments[self.state]

    @contextmanager
    def changing(self) -> Iterator[Game]:
        """After anything worse than a refusal, the game is read again from its save."""
        try:
            yield self.game
        except Exception as error:
            self.spoilt = not isinstance(error, Refused)
            raise

    def is_current(self) -> bool:
        return not self.spoilt and self.game.save is not None and self.game.save.is_as_left()


class Shelf:
    def __init__(self) -> None:
        self._open: dict[str, OpenGame] = {}

    def add(self, game: Game) -> OpenGame:
        assert game.save is not None
        game.find_question()
        return self._keep(OpenGame(game.save.path.stem, game))

    def find(self, name: str) -> OpenGame:
        found = self._open.get(name)
        if found is not None and found.is_current():
            return self._keep(found)
        for path in newest_saves():  # No path is ever made from what a request says.
            if path.stem == name and not path.is_symlink():
                return self.add(Game.resume(path))
        raise HTTPException(404, f'There is no saved game "{clipped(name)}".')

    def begun_by(self, request: str) -> OpenGame | None:
        games = self._open.values()
        return next((each for each in games if each.request == request and each.is_current()), None)

    def _keep(self, game: OpenGame) -> OpenGame:
        self._open.pop(game.id, None)
        self._open[game.id] = game
        if len(self._open) > MOST_OPEN:
            del self._open[next(iter(self._open))]
        return game


async def the_shelf(request: Request) -> Shelf:
    shelf: Shelf = request.app.state.shelf
    return shelf


TheShelf = Annotated[Shelf, Depends(the_shelf)]


async def any_game(game_id: str, shelf: TheShelf) -> OpenGame:
    return shelf.find(game_id)


AnyGame = Annotated[OpenGame, Depends(any_game)]


async def the_game(opened: AnyGame) -> OpenGame:
    """One that is played on the screen."""
    if opened.game.prepared.table is None:
        raise BadInput(
            "this game is played at a real table, so there is nothing to draw. "
            "Open it from the start page."
        )
    return opened


TheGame = Annotated[OpenGame, Depends(the_game)]
