"""Opponents with no judgement, to measure the others against. They play any ruleset."""

from typing import Any

from lonehand.core.dice import Luck
from lonehand.core.questions import Player, Question


class RandomPlayer(Player):
    def __init__(self) -> None:
        super().__init__("random")

    def decide(self, question: Question[Any], luck: Luck) -> object:
        options = question.options()
        return options[luck.below(len(options))]


class Rush(Player):
    """Goes straight at the nearest enemy."""

    def __init__(self) -> None:
        super().__init__("rush")

    def decide(self, question: Question[Any], luck: Luck) -> object:
        return question.boldest()


class Idle(Player):
    """Does as little as the rules allow."""

    def __init__(self) -> None:
        super().__init__("idle")

    def decide(self, question: Question[Any], luck: Luck) -> object:
        return question.idlest()
