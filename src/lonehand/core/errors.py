"""The errors that a user can cause. Anything else is a fault of ours."""

from collections.abc import Iterator
from contextlib import contextmanager

Place = tuple[str | int, ...]
"""A path into a file's data, such as ("men", 2, "kit")."""


class BadInput(ValueError):  # noqa: N818 (reads better in an `except`)
    """A file, a flag or a name that cannot be used. The message names the place and the cause."""

    def __init__(self, cause: str, place: Place = (), source: str = "") -> None:
        super().__init__(cause, place, source)
        self.cause = cause
        self.place = place
        self.source = source

    def __str__(self) -> str:
        return ": ".join(part for part in (self.source, spell(self.place), self.cause) if part)


class Refused(BadInput):
    """An answer that the rules do not allow. Nothing has changed, and the question stands."""


def spell(place: Place) -> str:
    """Write a place for people, counting from 1: "men 3, kit"."""
    text = ""
    for part in place:
        text += f" {part + 1}" if isinstance(part, int) else f", {part}"
    return text.lstrip(", ")


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    """Say where any bad input met in this block was found."""
    try:
        yield
    except BadInput as error:
        raise BadInput(error.cause, place + error.place, error.source) from None
