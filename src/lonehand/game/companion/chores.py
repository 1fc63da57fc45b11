"""What the player must do to his figures, so that the table shows what the books say."""

from collections.abc import Collection
from itertools import zip_longest

from lonehand.core.cards import Card
from lonehand.core.recording import HUMAN
from lonehand.core.ruleset import Ruleset
from lonehand.core.state import State
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import listed
from lonehand.game.checkpoints import Checkpoint
from lonehand.game.entries import SavedAnswer

NOT_YET, OFF, DOWN, UP = "not yet", "off", "down", "up"
MARK = "Mark the spot where {} stood."
CHORES = {
    (UP, OFF): "Take {} off the table.",
    (DOWN, OFF): "Take {} off the table.",
    (UP, NOT_YET): "Take {} off the table.",
    (UP, DOWN): "Lay {} down.",
    (DOWN, UP): "Stand {} up.",
    (OFF, UP): "Put {} back on the table.",
    (OFF, DOWN): "Put {} back on the table, lying down.",
}
LYING = {"fallen", "stunned"}
OF_RIDERS: dict[tuple[bool | None, bool | None], str] = {
    (True, False): "Dismount {}.",
    (False, True): "Put {} in the saddle.",
}


def postures(ruleset: Ruleset, state: State) -> list[str]:
    looks = zip(ruleset.figures(state), ruleset.desk.looks(state), strict=True)
    return [
        OFF if not man.in_play else DOWN if LYING & set(look.marks) else UP for man, look in looks
    ]


def riders(ruleset: Ruleset, state: State) -> dict[int, bool]:
    """Whether each man in play is mounted."""
    looks = zip(ruleset.figures(state), ruleset.desk.looks(state), strict=True)
    return {man.id: look.mounted for man, look in looks if man.in_play}


def chores(
    ruleset: Ruleset,
    was: State,
    now: State,
    but_for: Collection[int] = (),
    spots: Collection[int] = (),
) -> list[str]:
    """The place of a man who is lost is marked if it is among the `spots`, or if he carried a find."""
    who: dict[str, list[str]] = {}
    figures = max(ruleset.figures(was), ruleset.figures(now), key=len)
    changes = zip_longest(postures(ruleset, was), postures(ruleset, now), fillvalue=NOT_YET)
    rode, rides = riders(ruleset, was), riders(ruleset, now)
    for figure, change in zip(figures, changes, strict=True):
        saddle = rode.get(figure.id), rides.get(figure.id)
        for chore in (OF_RIDERS.get(saddle), CHORES.get(change)):
            if chore is not None and figure.id not in but_for:
                who.setdefault(chore, []).append(figure.name)
        carried = now.mission is not None and now.mission.carried_by(figure.id)
        if change in ((UP, OFF), (DOWN, OFF)) and (carried or figure.id in spots):
            who.setdefault(MARK, []).append(figure.name)
    return [chore.format(listed(men)) for chore, men in who.items()]


def moved_by(card: Card, answer: str) -> list[int]:
    return [] if any(key.still and key.answer == answer for key in card.keys) else card.moves


def moved_in(checkpoint: Checkpoint, given: list[SavedAnswer]) -> list[int]:
    """Those whom the player has moved in the course of one step."""
    answers, moved = [each.given() for each in given], []
    for number, answer in enumerate(answers):
        question = checkpoint.rerun(answers[:number]).waiting if answer.by == HUMAN else None
        if isinstance(question, TableQuestion):
            moved += moved_by(question.card, answer.text)
    return list(dict.fromkeys(moved))


def putting_back(ruleset: Ruleset, state: State, moved: list[int], begun: list[int]) -> list[str]:
    """`begun` are those of an order that was shown, but not yet answered."""
    figures = ruleset.figures(state)
    lines = []
    for men, words in (
        ([each for each in begun if each not in moved], "If you have moved {}, undo that move."),
        (moved, "Put {} back where {} stood."),
    ):
        named = [figures[each].name for each in men if each < len(figures)]
        lines += [words.format(listed(named), "he" if len(named) == 1 else "they")] if named else []
    return lines
