"""What every ruleset needs to restore a state from a snapshot that may be damaged."""

from typing import TypeVar

from lonehand.core.errors import BadInput
from lonehand.core.state import State

T = TypeVar("T")


def require(holds: bool, what: str) -> None:
    if not holds:
        raise BadInput(f"{what} cannot be right.")


def one_of(men: list[T], number: int) -> T:
    require(0 <= number < len(men), f"man number {number}")
    return men[number]


def copy(source: object, target: object, fields: tuple[str, ...]) -> None:
    for name in fields:
        setattr(target, name, getattr(source, name))


def check_progress(state: State) -> None:
    require(0 <= state.turn < 2**31 and 0 <= state.steps < 2**31, "the turn")
    require(state.winner is None or 0 <= state.winner < len(state.sides()), "the winner")
