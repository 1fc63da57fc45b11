"""Thinking out a hint on another thread, so that other requests need not wait for it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from lonehand.core.recording import Answer
from lonehand.game.checkpoints import Checkpoint
from lonehand.game.entries import Header, Stretch
from lonehand.game.hints import advice
from lonehand.game.session import Game
from lonehand.game.starting import first_checkpoint

THINKER = ThreadPoolExecutor(1, "hints")


class Adviser:
    """For one game. It has a copy of the scenario to itself, and gets the position as plain data."""

    def __init__(self) -> None:
        self._start: Checkpoint | None = None

    async def advise(self, game: Game) -> Answer:
        position = game.record.header, game.checkpoint.stretch([], []), game.answers_so_far()
        return await asyncio.get_running_loop().run_in_executor(THINKER, self._think, *position)

    def _think(self, header: Header, stretch: Stretch, answers: list[Answer]) -> Answer:
        self._start = self._start or first_checkpoint(header)
        return advice(self._start.ending(stretch), answers)
