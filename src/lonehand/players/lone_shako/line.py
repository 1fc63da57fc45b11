"""The one line that explains an activation. It is told first, and grows as the figure acts."""

from mypy_extensions import mypyc_attr

from lonehand.core.referee import Referee
from lonehand.core.wording import counted, listed
from lonehand.shako.events import Activates
from lonehand.shako.soldiers import Soldier


@mypyc_attr(free_list_len=1)
class Line:
    """With no `event`, nobody is listening."""

    def __init__(self, event: Activates | None, referee: Referee) -> None:
        self._event = event
        self._referee = referee
        if event is not None:
            event.unfinished = True
            referee.tell(event)

    def say(self, note: str) -> None:
        """A second behaviour that fails for the same reason does not say so twice."""
        if self._event is not None and (note not in self._event.notes or note.endswith("again.")):
            self._event.notes.append(note)
            self._referee.tell(self._event)

    def reads(
        self, man: Soldier, table: str, q: int, c: int, column: int, cell: list[str], authors: bool
    ) -> None:
        event = self._event
        if event is not None:
            event.c_dice = self._referee.faces
            event.table, event.q, event.c, event.column, event.rolled = table, q, c, column, cell
            event.rule = "L4" if authors else "L3"
            dice = " ".join([str(face) for face in event.c_dice])
            shifted = f", read as {column} by a Marksman" if column != c else ""
            kind = table.replace("foot_", "foot, ").replace("_", " ")
            self.say(
                f"C dice {dice} against C{man.profile.combat} give {c}{shifted}. "
                f"Cell {q}/{column} ({kind}) is {', '.join([each.capitalize() for each in cell])}."
            )

    def plays(self, behaviour: str, how: str) -> None:
        if self._event is not None:
            self._event.played.append(behaviour)
            note = f"{behaviour.capitalize()}: {how}."
            self.say(f"{behaviour.capitalize()} again." if note in self._event.notes else note)

    def refuses(self, refused: list[tuple[Soldier, str]]) -> None:
        if self._event is not None and refused:
            reasons = dict.fromkeys([why for _, why in refused])
            groups = [
                f"{listed([foe.name for foe, its in refused if its == why])} ({why})"
                for why in reasons
            ]
            self.say(f"He will not charge {'; '.join(groups)}.")

    def close(self, unused: int = 0) -> None:
        if self._event is not None:
            self._event.unfinished = False
            if unused:
                self._event.notes.append(f"{counted(unused, 'action')} unused.")
            self._referee.tell(self._event)
