"""A real table, as far as the books know it, and the parts that its cards share."""

from collections.abc import Iterable

from lonehand.core.cards import CANT, Card, Key, Pick, figure_key, figures_in
from lonehand.core.memory import Memory
from lonehand.core.objectives import NONE
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import inches, listed, millimetres
from lonehand.shako.rulebook import STICKS, Rulebook
from lonehand.shako.soldiers import Soldier

DONE = "done"
OWN, LIGHT = "the player's sides", "light"
FOR_GOOD = [NONE]
"""What a fact is about that no move can change."""


class RealTable:
    def __init__(self, book: Rulebook, men: list[Soldier], memory: Memory) -> None:
        self.book = book
        self.men = men
        self.memory = memory

    def named(self, answer: list[str]) -> list[Soldier]:
        return [self.men[id] for id in figures_in(answer)]

    def stir(self, men: list[Soldier]) -> None:
        self.memory.stir(ids(men))

    def hand_out(self, sides: list[int], light: bool) -> None:
        self.memory.learn(OWN, FOR_GOOD, [str(side) for side in sides] + [LIGHT] * light)

    def is_the_players(self, side: int) -> bool:
        return str(side) in (self.memory.known(OWN) or [])

    def only_reports(self, side: int) -> bool:
        return self.is_the_players(side) and LIGHT in (self.memory.known(OWN) or [])

    def allow_for_his_moves(self, side: int) -> None:
        """The player reports no move that touches nobody. If he only reports, no recoil either."""
        if self.only_reports(side):
            self.stir(self.men)
        elif self.is_the_players(side):
            self.stir([man for man in self.men if man.side == side and not man.foes])

    def recall(
        self, topic: str, about: list[Soldier], question: TableQuestion, referee: Referee
    ) -> list[str]:
        """The answer that still holds, or else the player's."""
        self._notice("gone", [man for man in self.men if not man.in_play], moved=True)
        self._notice("down", [man for man in self.men if man.fallen], moved=False)
        return self.memory.ask(topic, ids(about), question, referee)

    def _notice(self, topic: str, men: list[Soldier], moved: bool) -> None:
        """A loss or a fall puts in doubt whatever depends on everybody, such as a shot."""
        changed = set(figures_in(self.memory.known(topic) or [])) ^ set(ids(men))
        if changed:
            self.memory.stir(list(changed) if moved else [])
            self.memory.learn(topic, FOR_GOOD, values(men))

    def ask_whom_he_touches(
        self, man: Soldier, ticked: list[Soldier], referee: Referee, moves: bool = False
    ) -> None:
        """He `moves` for this card, unless an order before it has moved him."""
        enemies = man.enemies_among(self.men)
        card = Card(man.name, "Whom does he touch now?", picks=[ticking(enemies)], rule="R5")
        card.picks[0].ticked, card.moves = values(ticked), [man.id] if moves else []
        man.touch(self.named(referee.ask(TableQuestion("touches", man.id, card, (man,)))))
        self.stir([man])


def ids(men: Iterable[Soldier]) -> list[int]:
    return [man.id for man in men]


def values(men: list[Soldier]) -> list[str]:
    return [key.answer for key in keys_for(men)]


def keys_for(men: list[Soldier]) -> list[Key]:
    return [figure_key(man.id, man.name, "down" if man.fallen else "") for man in men]


def ticking(men: list[Soldier]) -> Pick:
    return Pick("", keys_for(men), several=True)


def names_of(men: Iterable[Soldier], word: str = "and") -> str:
    return listed([man.name for man in men], word)


def cant(detail: str = "") -> Key:
    return Key(CANT, "Can't", detail, "minor", still=True)


def sticks_of(book: Rulebook) -> str:
    lengths = {stick: book.sticks(1, stick).mm for stick in STICKS}
    sizes = [
        f"{stick.capitalize()} is {millimetres(mm)} ({inches(mm / 25.4)})"
        for stick, mm in lengths.items()
    ]
    return f"{listed(sizes)}."
