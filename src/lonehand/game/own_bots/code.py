"""A user's code: finding his bot in it, copying that, and saying where it went wrong."""

import copy
import inspect
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import lru_cache, partial
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.files.text import read_text

DECIDE = "decide"
MODULE = "lonehand_own_bot"

Decide = Callable[[Any], object]


class BotError(BadInput):
    """The fault is in his code. It stops a simulation, where a fault of ours is only counted."""


@contextmanager
def his_code(file: str, when: str) -> Iterator[None]:
    """What it prints goes to standard error, since standard output may be JSON."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == file]
        said = f"{type(error).__name__}: {error}".rstrip(": .")
        source = f"{file}, line {lines[-1]}" if lines else file
        raise BotError(f"{names.clipped(said, 400)}, {when}.", source=source) from error


def deciding(bot: object) -> Decide | None:
    """A bot is a function, or an object with a method `decide`, or the class of one."""
    bot = bot() if isinstance(bot, type) else bot
    found = getattr(bot, DECIDE, bot)
    return found if callable(found) else None


def function_of(bot: object) -> Any:
    """The function that he wrote, under whatever wraps it."""
    found: Any = getattr(bot, DECIDE, bot)
    while isinstance(found, partial):
        found = found.func
    return inspect.unwrap(found if inspect.isroutine(found) else type(found).__call__)


def place_of(bot: object) -> tuple[str, int]:
    """The file and line at which that function begins."""
    code = getattr(function_of(bot), "__code__", None)
    return (code.co_filename, code.co_firstlineno) if code else (repr(bot), 1)


class InAFile:
    """The text is read once, and travels to the workers. `name` is what he calls his bot in it."""

    def __init__(self, file: str, name: str) -> None:
        self.file = file
        self.name = name
        self.text = read_text(Path(file).expanduser())
        self.folder = str(Path(file).expanduser().resolve().parent)

    def fresh(self) -> Decide:
        """The file is run again, so that nothing is left of another game."""
        code, module = compiled(self.text, self.file), ModuleType(MODULE)
        module.__file__ = str(Path(self.folder, Path(self.file).name))
        sys.modules[MODULE] = module  # Dataclasses look for it there.
        if self.folder not in sys.path:
            sys.path.append(self.folder)
        with his_code(self.file, "as the file was loaded"):
            exec(code, vars(module))
            decide = deciding(vars(module).get(self.name))
        if decide is None:
            advice = f", or name yours: {self.file}:NAME" if self.name == DECIDE else ""
            cause = f'it has no bot called "{self.name}". Write def {self.name}(situation){advice}.'
            raise BotError(cause, source=self.file)
        return decide


@lru_cache(maxsize=16)
def compiled(text: str, file: str) -> CodeType:
    try:
        return compile(text, file, "exec", dont_inherit=True)
    except SyntaxError as error:
        source = f"{file}, line {error.lineno}"
        raise BotError(f"not valid Python: {error.msg.rstrip('.')}.", source=source) from None


class InPython:
    """A bot that was handed to `lonehand.play` or `simulate`. Sent to a worker, it is `packed`."""

    def __init__(self, bot: object, file: str, packed: bytes = b"") -> None:
        self.bot = bot
        self.file = file
        self.packed = packed

    def fresh(self) -> Decide:
        import cloudpickle

        with his_code(self.file, "as the bot was copied for a game"):
            twin = cloudpickle.loads(self.packed) if self.packed else copy.deepcopy(self.bot)
            decide = deciding(twin)
        assert decide is not None
        return decide

    def __reduce__(self) -> tuple[type, tuple[None, str, bytes]]:
        return InPython, (None, self.file, self.packed or self._pack())

    def _pack(self) -> bytes:
        """With what it uses of its own module, which a cluster's workers could not import."""
        import cloudpickle

        module = inspect.getmodule(function_of(self.bot))
        if module is not None:
            cloudpickle.register_pickle_by_value(module)
        try:
            with his_code(self.file, "as the bot was packed for the workers"):
                return bytes(cloudpickle.dumps(self.bot))
        finally:
            if module is not None:
                cloudpickle.unregister_pickle_by_value(module)
