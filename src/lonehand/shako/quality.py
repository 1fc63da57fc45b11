"""Quality dice (2.2, 2.3), and the activation roll (4.1, 4.2, 8.2)."""

from mypy_extensions import mypyc_attr

from lonehand.core.dice import Roll
from lonehand.core.referee import Referee
from lonehand.shako.events import Activates
from lonehand.shako.profiles import HARDEST, Needs
from lonehand.shako.rolls import ACTIVATION
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.soldiers import Soldier


@mypyc_attr(free_list_len=1)
class Quality:
    """A figure about to roll Quality dice."""

    def __init__(self, man: Soldier, needs: Needs) -> None:
        self.man = man
        self.bonuses = needs.bonuses
        self.needs = needs.score

    def successes(self, purpose: Roll, dice: int, referee: Referee) -> int:
        return referee.successes(purpose.of(dice), self.man.id, self.needs, HARDEST)


def to_activate(man: Soldier, is_led: bool) -> Quality:
    return Quality(man, man.profile.to_activate(is_led))


def worst_to_activate(men: list[Soldier], led: list[Soldier]) -> Quality:
    worst = to_activate(men[0], men[0] in led)
    for man in men[1:]:
        quality = to_activate(man, man in led)
        if quality.needs > worst.needs:
            worst = quality
    return worst


@mypyc_attr(free_list_len=1)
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
