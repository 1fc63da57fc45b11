"""What the tactician would answer in a human's place. Asking changes nothing in the game."""

from dataclasses import dataclass
from typing import Any

from lonehand import catalog
from lonehand.core.errors import Refused
from lonehand.core.questions import Player, Question
from lonehand.core.recording import Answer, RollQuestion
from lonehand.core.wording import capital
from lonehand.game.asking import label_of
from lonehand.game.checkpoints import Checkpoint
from lonehand.game.seating import DeployQuestion, SeatQuestion
from lonehand.game.session import Game

AT_A_REAL_TABLE = "there is no hint at a real table, since the tactician cannot see the figures."


@dataclass
class Hint:
    """`label` is the answer in the menu's words. The tactician may have given no `reason`."""

    answer: str
    label: str
    reason: str


def question_for_a_hint(game: Game) -> Question[Any]:
    """Raises Refused if there can be none now."""
    if game.prepared.table is None:
        raise Refused(AT_A_REAL_TABLE)
    match game.question:
        case None:
            raise Refused("the game is over." if game.over else "no question of yours is waiting.")
        case RollQuestion():
            raise Refused("there is no hint for a roll of the dice.")
        case DeployQuestion():
            raise Refused("there is no hint for deploying. Ask once the battle has begun.")
        case SeatQuestion():
            raise Refused("there is no hint for picking a side.")
        case question:
            return question


def advice(checkpoint: Checkpoint, answers: list[Answer]) -> Answer:
    """The step is run again on a copy, with the tactician in the seat for the next question.

    The copy stops at the question or the die that follows, so no new die is ever seen.
    """
    waiting: list[Player] = [catalog.bots(checkpoint.prepared.ruleset)[catalog.TACTICIAN]]
    run = checkpoint.run(answers, lambda _: waiting.pop() if waiting else None, lambda *_: True)
    advised = run.answers[len(answers)]
    advised.reason = capital(advised.reason)  # In the log it follows a name; here it stands alone.
    return advised


def hint_for(game: Game) -> Hint:
    question = question_for_a_hint(game)
    advised = advice(game.checkpoint, game.answers_so_far())
    label = label_of(advised.text, game.menu(), question, game.prepared.ruleset, game.view)
    return Hint(advised.text, label, advised.reason)
