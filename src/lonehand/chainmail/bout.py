"""Two men in melee range of each other, and how their fight stands."""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.chainmail.arms import Weapon
from lonehand.chainmail.men import Man

# What a blow at a rider may be aimed at (8.3, A16).
AT_MAN: Final = "rider"
AT_HORSE: Final = "horse"
UNHORSE: Final = "unhorse"
STANDINGS: Final = 60
"""How many ways a fight can stand on level ground."""


@mypyc_attr(free_list_len=1)
class Parry:
    """One of the cases 7.2 to 7.4."""

    def __init__(self, weapon: Weapon, penalty: int, can_break: bool, rule: str) -> None:
        self.weapon = weapon
        self.penalty = penalty
        self.can_break = can_break
        self.rule = rule


@mypyc_attr(free_list_len=1)
class Bout:
    """`round` is the next to be fought, and 0 while the two still wait for their melee.

    Until then `attacker` is the man who made the contact, and `dice_for_attacker` says whether
    that settles it (A7). It has `waited` if one of them had another melee first. Between
    sides it is fought only once it is `paired` (R20), and may be one of `several` that one man has.
    """

    def __init__(self, attacker: Man, defender: Man) -> None:
        self.attacker = attacker
        self.defender = defender
        self.gap = 0.0
        self.dice_for_attacker = False
        self.waited = False
        self.paired = False
        self.several = False
        self.above: Man | None = None
        self.round = 0
        self.fought_on_turn = 0
        self.from_left = False
        self.charge = False
        self.attacker_led = True
        # The man who counts as attacked from the rear: 2 in the first such round, 1 in the next.
        self.caught: Man | None = None
        self.caught_for = 0
        self.may_draw = False
        # Within a step.
        self.turn = 0
        self.leader = attacker
        self.aim = AT_MAN
        self.won_by_horse = False
        self.parry: Parry | None = None
        self.sworn_to_parry = False
        self.sworn_not_to_parry = False

    def foe_of(self, man: Man) -> Man:
        return self.defender if man is self.attacker else self.attacker

    def has(self, man: Man) -> bool:
        return man is self.attacker or man is self.defender

    def catch(self, man: Man) -> None:
        """A2: he counts as attacked from the rear. If both men do, neither does."""
        if self.helpless(self.foe_of(man)):
            self.caught, self.caught_for = None, 0
        else:
            self.caught, self.caught_for = man, 2

    def helpless(self, man: Man) -> bool:
        return self.caught is man and self.caught_for == 2

    def standing(self) -> int:
        """Everything but the men's kits that shapes the rest of the fight, as one number."""
        number = self.caught_for * 2 + int(self.caught is self.attacker)
        height = 0 if self.above is None else STANDINGS * (1 + int(self.above is self.attacker))
        if self.round > 1:
            return height + (number * 2 + int(self.attacker_led)) * 5
        return height + number * 10 + 1 + int(self.from_left) * 2 + int(self.charge)

    def between(self, attacker: Man, defender: Man) -> "Bout":
        """The same fight, between rounds, with other men in the two places."""
        twin = Bout(attacker, defender)
        twin.gap = self.gap
        twin.dice_for_attacker = self.dice_for_attacker
        twin.waited = self.waited
        twin.paired = self.paired
        twin.several = self.several
        if self.above is not None:
            twin.above = attacker if self.above is self.attacker else defender
        twin.round = self.round
        twin.fought_on_turn = self.fought_on_turn
        twin.from_left = self.from_left
        twin.charge = self.charge
        twin.attacker_led = self.attacker_led
        if self.caught is not None:
            twin.caught = attacker if self.caught is self.attacker else defender
        twin.caught_for = self.caught_for
        twin.may_draw = self.may_draw
        return twin
