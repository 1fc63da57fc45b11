"""Entering a user's bot as a kind of player.

Code is run only for an `OwnBot`, and only the command line and Python make one. Its name is all
that a save or a request can hold, and that is plain text again.
"""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.game.own_bots.code import DECIDE, InAFile, InPython, place_of

FILE = re.compile(r"(.+\.py)(?::(\w+))?", re.IGNORECASE)
FUNCTION = re.compile(r"[\w<>]+\(\)")


class OwnBot(str):
    """A kind of player, such as "mybot.py" or "my_bot()", that brings its `code` with it."""

    code: InAFile | InPython

    def __new__(cls, name: str, code: InAFile | InPython) -> Self:
        kind = super().__new__(cls, name)
        kind.code = code
        return kind

    def __reduce__(self) -> tuple[type, tuple[str, InAFile | InPython]]:
        return OwnBot, (str(self), self.code)

    def is_called(self, kind: str) -> bool:
        """In whatever folder it then was."""
        return Path(self).name == Path(kind).name


def names_an_own_bot(kind: str) -> bool:
    return bool(FILE.fullmatch(kind) or FUNCTION.fullmatch(kind))


def entered(given: object) -> str:
    """The kind of player that he means. A file is run here, so that its faults show at once."""
    given = os.fspath(given) if isinstance(given, os.PathLike) else given
    if isinstance(given, str):
        found = None if isinstance(given, OwnBot) else FILE.fullmatch(given.strip())
        if found is None:
            return given
        code = InAFile(found[1], found[2] or DECIDE)
        code.fresh()
        return OwnBot(found[0], code)
    if not callable(getattr(given, DECIDE, given)):
        raise BadInput(
            f"{names.clipped(repr(given))} is no player. Give a kind, a file, a function, "
            f"or an object with a method {DECIDE}."
        )
    name = getattr(given, "__name__", type(given).__name__)
    name = name if FUNCTION.fullmatch(f"{name}()") else "bot"
    return OwnBot(f"{name}()", InPython(given, place_of(given)[0]))


def all_entered(players: Mapping[str, object]) -> dict[str, str]:
    return {side: entered(given) for side, given in players.items()}
