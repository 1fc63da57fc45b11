"""The choices that a man has in a melee."""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.chainmail.bout import UNHORSE, Bout
from lonehand.chainmail.kit import Kit, left_over
from lonehand.chainmail.men import Man
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core import names
from lonehand.core.questions import Question, YesOrNo

READY: Final = "ready"
DRAW: Final = "draw"
DRAWING: Final = -1
"""The one `situation` of every choice of weapon."""
TARGET: Final = "target"
NEXT_BLOW: Final = "next blow"
HORSES_TARGET: Final = "horse's target"


def episode_of(book: Rulebook, bout: Bout) -> str:
    """Between sides, where men change partners, all the melees of a turn are one."""
    if book.between_sides:
        return f"melees of turn {bout.turn}"
    return (
        f"melee {min(bout.attacker.id, bout.defender.id)} {max(bout.attacker.id, bout.defender.id)}"
    )


def situation_of(bout: Bout, man: Man, blows: int) -> int:
    """Even. The question that is asked there may add 1."""
    number = (bout.standing() * 16 + blows) * 2 + int(man is bout.attacker)
    return number * 2


@mypyc_attr(free_list_len=1)
class ParryQuestion(YesOrNo):
    """Will he parry? Before round 1 (A2, line 6), "no" means that he strikes first instead."""

    def __init__(self, book: Rulebook, bout: Bout, man: Man, or_lead: bool) -> None:
        super().__init__("parry or lead" if or_lead else "parry", man.id, man.side)
        self.book = book
        self.bout = bout
        self.man = man
        self.or_lead = or_lead

    def episode(self) -> str:
        return episode_of(self.book, self.bout)

    def situation(self) -> int:
        bout = self.bout
        blows = 0 if self.or_lead else bout.attacker.blows * 4 + bout.defender.blows
        return situation_of(bout, self.man, blows) + int(not self.or_lead and bout.aim == UNHORSE)


class AimQuestion(Question[str]):
    """Does he strike at the rider or at the horse, or try to unhorse him (8.3, A16)?"""

    def __init__(self, book: Rulebook, bout: Bout, man: Man, aims: list[str]) -> None:
        super().__init__("aim", man.id, man.side)
        self.book = book
        self.bout = bout
        self.man = man
        self.aims = aims

    def options(self) -> list[str]:
        return self.aims

    def write(self, answer: str) -> str:
        return answer

    def episode(self) -> str:
        return episode_of(self.book, self.bout)

    def situation(self) -> int:
        """Below those of parries."""
        blows = self.bout.attacker.blows * 4 + self.bout.defender.blows
        return -2 - situation_of(self.bout, self.man, blows)


class TargetQuestion(Question[Bout]):
    """Of several foes, which is his TARGET, gets his NEXT_BLOW, or is his HORSES_TARGET (A15, 8.2)?"""

    def __init__(self, name: str, book: Rulebook, man: Man, bouts: list[Bout]) -> None:
        super().__init__(name, man.id, man.side)
        self.book = book
        self.man = man
        self.bouts = bouts

    def options(self) -> list[Bout]:
        return self.bouts

    def write(self, answer: Bout) -> str:
        return f"#{answer.foe_of(self.man).id}"

    def understand(self, text: str) -> Bout:
        for bout in self.bouts:
            if text.strip() == self.write(bout):
                return bout
        return names.begun(text, {bout.foe_of(self.man).name: bout for bout in self.bouts}, "foe")

    def episode(self) -> str:
        return episode_of(self.book, self.bouts[0])


@mypyc_attr(free_list_len=1)
class WeaponQuestion(Question[Kit]):
    """Which weapon will he READY before contact, or DRAW in melee?"""

    def __init__(self, name: str, book: Rulebook, bout: Bout, man: Man, stances: list[Kit]) -> None:
        super().__init__(name, man.id, man.side)
        self.book = book
        self.bout = bout
        self.man = man
        self.stances = stances

    def options(self) -> list[Kit]:
        return self.stances

    def write(self, answer: Kit) -> str:
        dropped = left_over(self.man.kit.arms, answer.arms)
        weapon = "nothing" if answer.weapon is None else answer.weapon.name
        return weapon + "".join([f", dropping the {arm.name}" for arm in dropped])

    def episode(self) -> str:
        return episode_of(self.book, self.bout)

    def situation(self) -> int:
        return DRAWING
