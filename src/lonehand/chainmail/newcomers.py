"""The question by which a man joins a game at a real table."""

from lonehand.chainmail.kit_text import read_kit, write_kit
from lonehand.chainmail.men import Man
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core import names
from lonehand.core.errors import Refused
from lonehand.core.old_questions import TableQuestion
from lonehand.core.questions import TABLE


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
