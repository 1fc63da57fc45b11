"""What the asked field puts to the player at a real table."""

from typing import TypeVar

from lonehand.chainmail.kit_text import read_kit, write_kit
from lonehand.chainmail.men import Man
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core import names
from lonehand.core.errors import Refused
from lonehand.core.questions import TABLE, Question

A = TypeVar("A")


class TableQuestion(Question[A]):
    def __init__(self, name: str, figure: int, prompt: str) -> None:
        super().__init__(name, figure, TABLE)
        self.prompt = prompt


class WordQuestion(TableQuestion[str]):
    def __init__(self, name: str, man: Man, prompt: str, words: list[str]) -> None:
        super().__init__(name, man.id, prompt)
        self.words = words

    def options(self) -> list[str]:
        return self.words

    def write(self, answer: str) -> str:
        return answer


class MenQuestion(TableQuestion[list[Man]]):
    """Answered by up to `most` names with semicolons between them, or by "nobody"."""

    def __init__(self, name: str, man: Man, prompt: str, men: list[Man], most: int) -> None:
        super().__init__(name, man.id, prompt)
        self.men = men
        self.most = most

    def options(self) -> list[list[Man]]:
        return [[], *[[man] for man in self.men]]

    def write(self, answer: list[Man]) -> str:
        return "; ".join([man.name for man in answer]) or "nobody"

    def understand(self, text: str) -> list[Man]:
        if names.plain(text) == "nobody":
            return []
        men = {man.name: man for man in self.men}
        named = list(dict.fromkeys([names.pick(name, men, "man") for name in text.split(";")]))
        if len(named) > self.most:
            raise Refused(f"name {self.most} at most.")
        return [men[name] for name in named]


class NewcomerQuestion(TableQuestion[Man | None]):
    """Answered by "name; troop type; kit", with "; reports" added for a man that the player runs."""

    def __init__(self, book: Rulebook, men: list[Man]) -> None:
        super().__init__("newcomer", TABLE, "Has another man come onto the table?")
        self.book = book
        self.men = men

    def options(self) -> list[Man | None]:
        return [None]

    def write(self, answer: Man | None) -> str:
        if answer is None:
            return "nobody"
        text = f"{answer.name}; {answer.troop.name}; {write_kit(answer.kit)}"
        return text + ("; reports" if answer.reports else "")

    def understand(self, text: str) -> Man | None:
        if names.plain(text) == "nobody":
            return None
        parts = [part.strip() for part in text.split(";")]
        if len(parts) < 3 or parts[3:] not in ([], ["reports"]):
            raise Refused('write "name; troop type; kit", or "nobody".')
        names.check_new(parts[0], [man.name for man in self.men])
        troop, kit = self.book.troop(parts[1]), read_kit(self.book, parts[2])
        return Man(len(self.men), parts[0], troop, kit, reports=len(parts) > 3)
