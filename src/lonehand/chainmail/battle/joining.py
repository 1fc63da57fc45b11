"""Joining a melee (2.8, R22)."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.events import JoinsMelee
from lonehand.chainmail.field import Way
from lonehand.chainmail.men import OVER_HALF, UP_TO_HALF, Man
from lonehand.core import names
from lonehand.core.questions import Question
from lonehand.core.referee import Referee

STAY_OUT = "stay out"


class JoinQuestion(Question[Way | None]):
    """Which enemy in a melee will he step up to? None stays out."""

    def __init__(self, arena: Arena, man: Man, ways: list[Way]) -> None:
        super().__init__("join", man.id, man.side)
        self.arena = arena
        self.man = man
        self.ways = ways

    def options(self) -> list[Way | None]:
        return [None, *self.ways]

    def boldest(self) -> Way | None:
        return self.ways[0]

    def write(self, answer: Way | None) -> str:
        return STAY_OUT if answer is None else f"join #{answer.foe.id}"

    def understand(self, text: str) -> Way | None:
        for option in self.options():
            if text.strip().lower() == self.write(option):
                return option
        if names.plain(text) in ("no", "stay"):
            return None
        name = text.strip().removeprefix("join ")
        return names.begun(name, {way.foe.name: way for way in self.ways}, "enemy in that melee")

    def episode(self) -> str:
        return f"melees of turn {self.arena.turn}"


def may_join(man: Man) -> bool:
    """2.8: he has used no more than half his move."""
    return man.is_free() and man.kit.fit and man.moved != OVER_HALF and not man.fought


def join_melees(arena: Arena, referee: Referee) -> None:
    arena.mark_the_busy()
    bouts = list(arena.bouts)
    men = [man for man in arena.men if may_join(man)] if bouts else []
    for man in arena.field.near_melees(men, referee) if men else []:
        ways = arena.field.ways_to_join(man, bouts, referee) if man.is_free() else []
        if ways:
            way = ways[0] if man.reports else referee.ask(JoinQuestion(arena, man, ways))
            if way is not None:
                join(arena, man, way.foe, referee)


def join(arena: Arena, man: Man, foe: Man, referee: Referee) -> None:
    referee.acts(man.id)
    if referee.listening:
        referee.tell(JoinsMelee(man.id, foe.id, rule="2.8"))
    man.closed_on, man.moved = foe.id, UP_TO_HALF
    arena.engage(man, arena.field.step_up(man, foe, referee).foes, closed=True, referee=referee)
