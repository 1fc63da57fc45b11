"""The players' questions, but for the choice of an action. A script can take over from any."""

from typing import Final, TypeVar

from lonehand.core import names
from lonehand.core.errors import BadInput, Refused
from lonehand.core.questions import Question
from lonehand.shako.battle import Battle
from lonehand.shako.naming import named
from lonehand.shako.quality import Quality
from lonehand.shako.soldiers import GroupOrder, Soldier

A = TypeVar("A")

BY_SCRIPT: Final = -1
END_TURN: Final = -2
BOLD_DICE: Final = 2
TOO_SOON: Final = ("go", "move", "advance", "charge", "shoot", "aim", "attack", "order")


class TurnQuestion(Question[A]):
    """The questions of one turn are one episode, so that the rest of it can be handed over."""

    def __init__(self, name: str, battle: Battle, man: Soldier) -> None:
        super().__init__(name, man.id, man.side)
        self.battle = battle
        self.man = man

    def episode(self) -> str:
        return f"turn {self.battle.turn}"

    def by_script(self) -> A:
        raise NotImplementedError

    def names_the_script(self, text: str) -> bool:
        return names.plain(text) == names.plain(self.battle.script.kind)


class WhoQuestion(TurnQuestion[int]):
    """4.1, 4.4: a figure's id, END_TURN or BY_SCRIPT."""

    def __init__(self, battle: Battle, men: list[Soldier]) -> None:
        super().__init__("who acts", battle, men[0])
        self.men = men

    def options(self) -> list[int]:
        return [*[man.id for man in self.men], END_TURN]

    def write(self, answer: int) -> str:
        if answer == BY_SCRIPT:
            return self.battle.script.kind
        return "end turn" if answer == END_TURN else f"activate {self.battle.men[answer].name}"

    def understand(self, text: str) -> int:
        if self.names_the_script(text):
            return BY_SCRIPT
        if names.plain(text) in ("end", "endturn", "endtheturn", "done", "turnover"):
            return END_TURN
        word, _, rest = text.strip().partition(" ")
        name = rest if word.lower() == "activate" else text
        try:
            return named(self.battle.men, self.men, name, "figure who has yet to act").id
        except BadInput:
            if word.lower() in TOO_SOON:
                raise Refused("first pick the figure who acts, and roll for him.") from None
            raise

    def idlest(self) -> int:
        return END_TURN

    def by_script(self) -> int:
        return BY_SCRIPT


class DiceQuestion(TurnQuestion[int]):
    """4.1: how many dice, for a figure or for the group under an `order`."""

    def __init__(self, battle: Battle, quality: Quality, order: GroupOrder | None) -> None:
        super().__init__("dice" if order is None else "group dice", battle, quality.man)
        self.quality = quality
        self.order = order

    def options(self) -> list[int]:
        return list(range(1, self.battle.book.most_activation_dice + 1))

    def write(self, answer: int) -> str:
        return self.battle.script.kind if answer == BY_SCRIPT else str(answer)

    def understand(self, text: str) -> int:
        if self.names_the_script(text):
            return BY_SCRIPT
        return int(names.pick(text, [str(each) for each in self.options()], "number of dice"))

    def boldest(self) -> int:
        most = self.battle.book.most_activation_dice
        return most if len(self.battle.yet_to_act()) == 1 else min(BOLD_DICE, most)

    def by_script(self) -> int:
        return BY_SCRIPT


class HackQuestion(Question[Soldier]):
    """6.7: whose free hack does he take next?"""

    def __init__(self, man: Soldier, foes: list[Soldier]) -> None:
        super().__init__("free hack", man.id, man.side)
        self.man = man
        self.foes = foes

    def options(self) -> list[Soldier]:
        return self.foes

    def write(self, answer: Soldier) -> str:
        return answer.name
