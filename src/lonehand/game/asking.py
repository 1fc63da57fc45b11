"""Any question that a game can wait at, put into words."""

from typing import Any

from lonehand.core.questions import Question
from lonehand.core.recording import ROLL_FOR_ME, RollQuestion
from lonehand.core.ruleset import Choice, Menu, Ruleset
from lonehand.core.state import State
from lonehand.core.table_questions import TableQuestion
from lonehand.game.seating import DeployQuestion, SeatQuestion

Waiting = Question[Any] | SeatQuestion | DeployQuestion


def menu_of(question: Waiting, ruleset: Ruleset, state: State) -> Menu:
    if not isinstance(question, Question):
        return question.menu()
    if isinstance(question, RollQuestion):
        roll, who = question.roll, ruleset.figures(state)[question.figure].name
        again = " again" if question.again else ""
        needs = f", {question.needs}" if question.needs else ""
        prompt = f"Roll {roll.dice}d{roll.sides}{again} for {who}: {roll.name}{needs}."
        return Menu(prompt, [Choice(ROLL_FOR_ME, "Roll it for me")], "the number on each die")
    if isinstance(question, TableQuestion):
        answers = [question.write(option) for option in question.options()]
        return Menu(question.card.order, [Choice(each, each) for each in answers])
    return ruleset.menu(question, state)


def label_of(
    answer: str, menu: Menu, question: Question[Any], ruleset: Ruleset, state: State
) -> str:
    """A legal answer in the words of its menu, or of the table if the menu does not list it."""
    for choice in menu.choices:
        if choice.answer == answer:
            return choice.label
    offer = ruleset.desk.offer(question, state, answer)
    return ". ".join(filter(None, [offer.label, offer.detail]))
