"""An order that cannot be carried out, and the plain move that follows it, in one tap."""

from dataclasses import dataclass

from lonehand.core.cards import CANT, Card, Key
from lonehand.core.recording import HUMAN, Answer
from lonehand.core.table_questions import TableQuestion
from lonehand.game.session import Game


@dataclass
class Shortcut:
    """Its `key` stands for "can't", and `then` the usual answer to the fall-back."""

    key: Key
    then: str


def usual_move(card: Card) -> Key | None:
    keys = [key for key in card.keys if key.weight == "main" and not key.still]
    return keys[0] if keys and card.moves and not card.picks else None


def shortcut_of(game: Game) -> Shortcut | None:
    """The rules are asked what would follow. There is none if a die would be rolled first."""
    question, step = game.question, game.record.open
    if not isinstance(question, TableQuestion) or step is None or usual_move(question.card):
        return None
    if not any(key.answer == CANT for key in question.card.keys):
        return None
    cant = Answer(question.name, question.figure, CANT, HUMAN)
    after = game.checkpoint.rerun([*(each.given() for each in step.answers), cant]).waiting
    if not isinstance(after, TableQuestion) or after.figure != question.figure:
        return None
    move = usual_move(after.card)
    if move is None:
        return None
    how = move.label + (f", {move.detail}" if move.detail else "")
    key = Key(f"{CANT}, so {move.answer}", f"Can't, so: {after.card.order}", how)
    return Shortcut(key, move.answer)
