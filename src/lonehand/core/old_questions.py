"""What an asked field puts to the player at a real table."""

from typing import TypeVar

from lonehand.core import names
from lonehand.core.errors import Refused
from lonehand.core.questions import TABLE, Question

A = TypeVar("A")


class TableQuestion(Question[A]):
    """`hint` says what may be typed beyond the options."""

    def __init__(self, name: str, figure: int, prompt: str, hint: str = "") -> None:
        super().__init__(name, figure, TABLE)
        self.prompt = prompt
        self.hint = hint


class WordQuestion(TableQuestion[str]):
    def __init__(self, name: str, figure: int, prompt: str, words: list[str]) -> None:
        super().__init__(name, figure, prompt)
        self.words = words

    def options(self) -> list[str]:
        return self.words

    def write(self, answer: str) -> str:
        return answer


class NamesQuestion(TableQuestion[list[int]]):
    """Answered by up to `most` names with semicolons between them, or by the word `none`.

    `figures` maps each name to the id that it stands for.
    """

    def __init__(
        self,
        name: str,
        figure: int,
        prompt: str,
        figures: dict[str, int],
        most: int,
        none: str = "nobody",
    ) -> None:
        hint = "several with semicolons between them" if min(most, len(figures)) > 1 else ""
        super().__init__(name, figure, prompt, hint)
        self.figures = figures
        self.most = most
        self.none = none

    def options(self) -> list[list[int]]:
        return [[], *[[each] for each in self.figures.values()]]

    def write(self, answer: list[int]) -> str:
        name_of = {each: name for name, each in self.figures.items()}
        return "; ".join([name_of[each] for each in answer]) or self.none

    def understand(self, text: str) -> list[int]:
        if names.plain(text) == self.none:
            return []
        named = [names.find(name, self.figures, "name") for name in text.split(";")]
        named = list(dict.fromkeys(named))
        if len(named) > self.most:
            raise Refused(f"name {self.most} at most.")
        return named
