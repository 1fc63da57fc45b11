"""The CSV file of a simulation: a row for each game."""

import csv
import io
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from lonehand.analysis.games import Played, Table
from lonehand.core.errors import BadInput
from lonehand.core.objectives import NONE
from lonehand.files.rosters.writing import guarded

COLUMNS = [
    "seed", "variant", "outcome", "winner", "reason", "turns", "steps", "first_move",
    "winner_losses", "other_losses", "first_routed", "rout_turn", "winner_weapons", "winner_armor",
]  # fmt: skip

Row = list[str | int]


def row_of(table: Table, game: Played) -> Row:
    row: Row = [game.seed, table.label, *table.result(game), game.reason]
    if score := game.score:
        own_losses = sum(card.side == game.winner for card in score.fallen)
        row += [game.turns, game.steps, "" if score.first == NONE else table.sides[score.first]]
        row += ["" if game.winner == NONE else own_losses, len(score.fallen) - own_losses]
        first = game.first_routed()
        row += [table.sides[first.side], first.routed] if first else ["", ""]
        winners = [card.outfit for card in score.cards if card.side == game.winner]
        if len(winners) == 1:
            row += [", ".join(winners[0].weapons), winners[0].armor]
    row += [""] * (len(COLUMNS) - len(row))
    return [guarded(cell) if isinstance(cell, str) else cell for cell in row]


def as_text(rows: Iterable[Iterable[str | int]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def holds_only_games(path: Path) -> bool:
    """A roster may be a CSV file too. A spreadsheet may have saved ours with other separators."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        start = file.read(100)
    return not start or re.findall(r"\w+", start)[:3] == COLUMNS[:3]


class RowFile:
    """It is written as games finish. Until there is a row, no file is made or replaced."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: TextIO | None = None
        try:
            if path.is_file() and not holds_only_games(path):
                said = "exists, and is no CSV file of a simulation. Choose another name."
                raise BadInput(said, source=str(path))
            is_new = not os.path.lexists(path)
            path.open("a").close()
            if is_new:
                path.unlink()
        except OSError as error:
            raise self._unwritable(error) from None

    def write(self, rows: str) -> None:
        try:
            if self._file is None:
                self._file = self._path.open("w", encoding="utf-8", errors="replace", newline="")
                self._file.write(as_text([COLUMNS]))
            self._file.write(rows)
            self._file.flush()
        except OSError as error:
            raise self._unwritable(error) from None

    def close(self) -> None:
        if self._file is not None:
            with suppress(OSError):  # It failed as it was written, and that has been said.
                self._file.close()

    def _unwritable(self, error: OSError) -> BadInput:
        return BadInput(f"cannot be written: {error.strerror}.", source=str(self._path))
