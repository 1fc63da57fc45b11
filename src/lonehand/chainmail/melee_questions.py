"""The choices that a man has in a melee."""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.chainmail.bout import Bout
from lonehand.chainmail.kit import Kit, left_over
from lonehand.chainmail.men import Man
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.questions import Question, YesOrNo

READY: Final = "ready"
DRAW: Final = "draw"


def episode_of(bout: Bout) -> str:
    return (
        f"melee {min(bout.attacker.id, bout.defender.id)} {max(bout.attacker.id, bout.defender.id)}"
    )


@mypyc_attr(free_list_len=1)
class ParryQuestion(YesOrNo):
    """Will he parry? Before round 1 (A2, line 6), "no" means that he strikes first instead."""

    def __init__(self, book: Rulebook, bout: Bout, man: Man, or_lead: bool) -> None:
        super().__init__("parry or lead" if or_lead else "parry", man.id, man.id)
        self.book = book
        self.bout = bout
        self.man = man
        self.or_lead = or_lead

    def episode(self) -> str:
        return episode_of(self.bout)

    def situation(self) -> int:
        bout = self.bout
        blows = 0 if self.or_lead else bout.attacker.blows * 4 + bout.defender.blows
        return (bout.standing() * 16 + blows) * 2 + int(self.man is bout.attacker)


@mypyc_attr(free_list_len=1)
class WeaponQuestion(Question[Kit]):
    """Which weapon will he READY before contact, or DRAW in melee?"""

    def __init__(self, name: str, book: Rulebook, bout: Bout, man: Man, stances: list[Kit]) -> None:
        super().__init__(name, man.id, man.id)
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
        return episode_of(self.bout)
