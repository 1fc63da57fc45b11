"""The books, man by man, and what can be corrected in them."""

from dataclasses import dataclass

from lonehand.core.ruleset import Figure
from lonehand.core.umpire import Condition
from lonehand.game.placing import one_figure
from lonehand.game.session import Game


@dataclass
class Row:
    """`waiting` are his corrections that take effect once the order in hand is done."""

    figure: Figure
    own: bool
    waiting: list[str]


def roster_of(game: Game) -> list[Row]:
    ruleset, own, waiting = game.prepared.ruleset, game.human_sides(), game.roles.seats.waiting
    return [
        Row(man, man.side in own, [e.note for e in waiting if e.figure == man.id])
        for man in ruleset.figures(game.view)
    ]


def corrections(game: Game, figure: int) -> list[Condition]:
    """They go by the books as the player sees them, which may be in the middle of a step."""
    ruleset = game.prepared.ruleset
    return ruleset.umpire.conditions(game.view, one_figure(ruleset.figures(game.view), figure).id)
