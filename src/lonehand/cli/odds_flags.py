"""The odds commands' flags have the names of the odds page's fields."""

from collections.abc import Iterator
from contextlib import contextmanager

from lonehand.core.errors import BadInput


@contextmanager
def as_flags() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(error.cause, error.place[1:], f"--{error.place[0]}") from None
