"""A choice, as an answer to the question that the rules asked."""

from typing import Final

from lonehand.core.errors import Refused
from lonehand.core.geometry import distance
from lonehand.players.tactician.squad.judgement import Choice
from lonehand.shako import verbs
from lonehand.shako.choices import ActionQuestion
from lonehand.shako.measured.mover import Stride
from lonehand.shako.verbs import Action

NEAR_ENOUGH: Final = 1.3
"""In mm."""


def typed(question: ActionQuestion, choice: Choice) -> Action:
    """Read from its text, so that the game is the same when it is played again from a save."""
    if choice.stride is not None:
        to_touch = choice.post is not None and choice.post.rank > 0.0
        return move(question, choice.stride, to_touch)
    if choice.order is not None:
        return verbs.ordering(choice.order)
    if choice.deed is None:
        return Action(choice.kind)
    for action in question.options():
        if action.kind == choice.kind and action.foe is choice.deed.target.man:
            return action
    return Action(verbs.DONE)


def move(question: ActionQuestion, stride: Stride, to_touch: bool) -> Action:
    """In whole mm where that will do."""
    texts = [] if stride.toward is None else [f"charge {stride.toward.name}"]
    texts += [] if to_touch else [f"go {stride.x:.0f} {stride.y:.0f}"]
    for text in [*texts, f"go {stride.x:.7f} {stride.y:.7f}"]:
        try:
            action = question.read(text)
        except Refused:
            continue
        made = action.pace
        assert isinstance(made, Stride)
        if made.cost <= stride.cost and distance(made.x, made.y, stride.x, stride.y) < NEAR_ENOUGH:
            return action
    return Action(verbs.DONE)
