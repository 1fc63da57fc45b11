"""The question by which a figure joins a game at a real table."""

from lonehand.core import names
from lonehand.core.errors import Refused
from lonehand.core.old_questions import TableQuestion
from lonehand.core.questions import TABLE
from lonehand.shako.profile_text import read_profile, write_profile
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.soldiers import Soldier

FORM = '"name; side; profile"'


def read_newcomer(book: Rulebook, sides: list[str], men: list[Soldier], text: str) -> Soldier:
    parts = [part.strip() for part in text.rsplit(";", 2)]
    if len(parts) != 3:
        raise Refused(f'write {FORM}, or "nobody".')
    names.check_new(parts[0], [man.name for man in men])
    side = sides.index(names.pick(parts[1], sides, "side"))
    man = Soldier(len(men), parts[0], side, read_profile(book, parts[2]))
    man.came_late = True
    return man


def write_newcomer(sides: list[str], man: Soldier) -> str:
    return f"{man.name}; {sides[man.side]}; {write_profile(man.profile)}"


class NewcomerQuestion(TableQuestion[Soldier | None]):
    def __init__(self, book: Rulebook, sides: list[str], men: list[Soldier]) -> None:
        super().__init__("newcomer", TABLE, "Has another figure come onto the table?", FORM)
        self.book = book
        self.sides = sides
        self.men = men

    def options(self) -> list[Soldier | None]:
        return [None]

    def write(self, answer: Soldier | None) -> str:
        return "nobody" if answer is None else write_newcomer(self.sides, answer)

    def understand(self, text: str) -> Soldier | None:
        if names.plain(text) == "nobody":
            return None
        return read_newcomer(self.book, self.sides, self.men, text)
