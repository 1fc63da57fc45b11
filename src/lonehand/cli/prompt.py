"""What every game at the prompt needs: a typed line, and a safe way out."""

import shlex
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from lonehand.cli.screen import Screen, notice
from lonehand.core.errors import Refused
from lonehand.game.own_bots.entering import OwnBot
from lonehand.game.session import Game

T = TypeVar("T")

QUIT = ("q", "quit", "exit")
HELP = ("h", "help", "?")


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C until what is being played has been saved."""
    pressed: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        raise KeyboardInterrupt


def typed_line(screen: Screen) -> str:
    """Raises EOFError if the player leaves."""
    print("> ", end="", file=screen.stream, flush=True)
    typed = sys.stdin.readline()
    if typed and not sys.stdin.isatty():
        screen.say(typed.strip())
    if not typed or typed.strip().lower() in QUIT:
        raise EOFError
    return typed.strip()


def numbered(typed: str, choices: Sequence[T]) -> T:
    by_number = {str(number): choice for number, choice in enumerate(choices, start=1)}
    if typed not in by_number:
        only = len(choices) == 1
        raise Refused("the only choice is 1." if only else f"the choices are 1 to {len(choices)}.")
    return by_number[typed]


def say_no(screen: Screen, cause: str) -> None:
    screen.say(f"No: {cause} Try again, or type help.", "yellow")


def say_saved(game: Game, command: str, purpose: str, flags: str = "") -> None:
    if game.save is not None:
        sys.stdout.flush()
        notice(f"Saved. To {purpose}: lonehand {command} {quoted(str(game.save.path))}{flags}")


def quoted(path: str) -> str:
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(path)


def leave(game: Game, screen: Screen, why: BaseException) -> int:
    """Returns the exit code."""
    screen.say()
    kinds = dict.fromkeys(game.roles.kind(side) for side in game.roles.sides)
    bots = [f" --bot {quoted(kind)}" for kind in kinds if isinstance(kind, OwnBot)]
    say_saved(game, "resume", "go on", "".join(bots))
    return 130 if isinstance(why, KeyboardInterrupt) else 0
