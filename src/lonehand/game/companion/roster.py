"""The books, man by man, and what can be corrected in them."""

from dataclasses import dataclass

from lonehand.core.errors import Refused
from lonehand.core.ruleset import Figure
from lonehand.core.umpire import Condition
from lonehand.game.session import Game


@dataclass
class Row:
    """`waiting` are his corrections that take effect once the order in hand is done."""

    figure: Figure
    own: bool
    marks: tuple[str, ...]
    waiting: list[str]


def roster_of(game: Game) -> list[Row]:
    ruleset, own, waiting = game.prepared.ruleset, game.human_sides(), game.roles.seats.waiting
    return [
        Row(man, man.side in own, look.marks, [e.note for e in waiting if e.figure == man.id])
        for man, look in zip(ruleset.figures(game.view), ruleset.desk.looks(game.view), strict=True)
    ]


def corrections(game: Game, figure: int) -> list[Condition]:
    """They go by the books as the player sees them, which may be in the middle of a step."""
    ruleset = game.prepared.ruleset
    if not 0 <= figure < len(ruleset.figures(game.view)):
        raise Refused(f"there is no figure {figure}.")
    return ruleset.umpire.conditions(game.view, figure)
