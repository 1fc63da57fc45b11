"""A melee as a contest, so that its odds can be enumerated through `fight_round` itself."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from lonehand.chainmail.bearing import HORSES, TRAITS
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.field import FRONT, LEFT, REAR
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.melee import fight_round
from lonehand.chainmail.melee_questions import AimQuestion, ParryQuestion, WeaponQuestion
from lonehand.chainmail.men import Man
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.outcomes import FREE, GOING_ON, NOBODY, Contest
from lonehand.core.questions import Question
from lonehand.core.referee import Referee

BEST: Final = "best"
NEVER: Final = "never"
ALWAYS: Final = "always"


@mypyc_attr(free_list_len=1)
class Duel(Contest):
    """The attacker is side 0. With no limit on rounds, every round after the first is round 2.

    Unless both men play their BEST and `may_change`, they keep their weapons until these break.
    A blow at a rider has that `aim` wherever it can.
    """

    def __init__(
        self, book: Rulebook, bout: Bout, parry: str, may_change: bool, aim: str = BEST
    ) -> None:
        self.book = book
        self.bout = bout
        self.parry = parry
        self.may_change = may_change
        self.aim = aim

    def clone(self) -> "Duel":
        bout = self.bout.between(self.bout.attacker.clone(), self.bout.defender.clone())
        return Duel(self.book, bout, self.parry, self.may_change, self.aim)

    def key(self) -> tuple[int, ...]:
        bout = self.bout
        may_draw = int(bout.may_draw and self.may_change)
        kits = (kit_key(bout.attacker.kit), kit_key(bout.defender.kit))
        return (
            bout.standing(),
            may_draw,
            *kits,
            bout.attacker.wear.rounds,
            bout.defender.wear.rounds,
        )

    def play(self, referee: Referee) -> int:
        if not self.bout.attacker.can_fight(self.bout.defender):
            return NOBODY
        victor = fight_round(self.book, self.bout, referee)
        self.bout.round = 2
        return GOING_ON if victor is None else victor.id

    def habit(self, question: Question[Any]) -> int:
        if isinstance(question, ParryQuestion):
            return FREE if self.parry == BEST else int(self.parry == ALWAYS)
        if isinstance(question, AimQuestion):
            return (
                FREE
                if self.aim == BEST or self.aim not in question.aims
                else question.aims.index(self.aim)
            )
        assert isinstance(question, WeaponQuestion)
        return FREE if self.may_change or question.man.kit.weapon is None else 0


def kit_key(kit: Kit) -> int:
    key = 0
    for weapon in kit.weapons:
        key = key * 64 + weapon.number
    key = (key * 64 + (0 if kit.weapon is None else kit.weapon.number)) * 8 + kit.column
    return key * HORSES * TRAITS + kit.bearing.number


def duellists(book: Rulebook, attacker: Kit, defender: Kit) -> tuple[Man, Man]:
    troop = next(iter(book.troops.values()))
    return Man(0, "the attacker", troop, attacker), Man(1, "the defender", troop, defender)


def begin(bout: Bout, quarter: str, charge: bool) -> Bout:
    """Set a bout at its first round. 6.6: an attack from the right is frontal."""
    bout.round = 1
    bout.charge = charge
    bout.from_left = quarter == LEFT
    if quarter == REAR:
        bout.catch(bout.defender)
    return bout


def quarter_of(bout: Bout) -> str:
    """The quarter that a bout was begun from, as far as the rules tell them apart."""
    return REAR if bout.caught is not None else LEFT if bout.from_left else FRONT
