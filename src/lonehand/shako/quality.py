"""Quality dice (2.2, 2.3), and the activation roll (4.1, 4.2, 8.2)."""

from typing import Final

from lonehand.core.dice import Roll
from lonehand.core.events import Modifier
from lonehand.core.referee import Referee
from lonehand.shako.events import Activates
from lonehand.shako.rolls import ACTIVATION
from lonehand.shako.rulebook import Rulebook, total_of
from lonehand.shako.soldiers import Soldier

EASIEST: Final = 2
HARDEST: Final = 6


class Quality:
    """What a figure needs on each Quality die, with these bonuses."""

    def __init__(self, man: Soldier, bonuses: list[Modifier]) -> None:
        self.man = man
        self.bonuses = bonuses
        self.needs = min(max(man.profile.quality - total_of(bonuses), EASIEST), HARDEST)

    def successes(self, purpose: Roll, dice: int, referee: Referee) -> int:
        return referee.successes(purpose.of(dice), self.man.id, self.needs, HARDEST)


def to_activate(book: Rulebook, man: Soldier, is_led: bool) -> Quality:
    own = man.profile.activation
    return Quality(man, [*own, book.leader] if is_led else own)


def worst_to_activate(book: Rulebook, men: list[Soldier], led: list[Soldier]) -> Quality:
    worst = to_activate(book, men[0], men[0] in led)
    for man in men[1:]:
        quality = to_activate(book, man, man in led)
        if quality.needs > worst.needs:
            worst = quality
    return worst


class ActivationRoll:
    def __init__(self, book: Rulebook, quality: Quality, dice: int, referee: Referee) -> None:
        self.quality = quality
        self.actions = quality.successes(ACTIVATION, dice, referee)
        self.faces = referee.faces
        self.turnover = dice - self.actions >= book.failures_for_a_turnover

    def as_told(self, group: list[Soldier], order: str | None) -> Activates:
        quality = self.quality
        return Activates(
            quality.man.id, [man.id for man in group], order, self.faces, quality.needs,
            quality.bonuses, self.actions, self.turnover, rule="8.2" if group else "4.1",
        )  # fmt: skip
