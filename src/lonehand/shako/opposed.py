"""The opposed roll that settles both blows and shots (6.1 to 6.3)."""

from typing import Final

from lonehand.core.dice import Roll
from lonehand.core.events import Modifier
from lonehand.core.referee import Referee
from lonehand.shako.events import Throw
from lonehand.shako.rulebook import Rulebook, total_of
from lonehand.shako.soldiers import KILLED, WOUNDED, Soldier

NOTHING: Final = "nothing"
RECOILS: Final = "recoils"
FALLS: Final = "falls"
HARMS: Final = (KILLED, WOUNDED, FALLS, RECOILS)


class Score:
    """One figure's die and total."""

    def __init__(
        self, man: Soldier, modifiers: list[Modifier], roll: Roll, referee: Referee
    ) -> None:
        self.man = man
        self.modifiers = modifiers
        self.die = referee.roll(roll, man.id)
        self.total = self.die + total_of(modifiers)

    def as_told(self) -> Throw:
        return Throw(self.man.id, [self.die], self.modifiers, self.total)


class Outcome:
    """`result` is what happens to the `loser`. `twist` names a rule that has changed it."""

    def __init__(self, book: Rulebook, attacker: Score, defender: Score) -> None:
        self.attacker = attacker
        self.defender = defender
        self.winner = attacker if attacker.total > defender.total else defender
        self.loser = defender if self.winner is attacker else attacker
        self.result = by_the_totals(book, self.winner, self.loser)
        self.twist = ""
        if self.result == KILLED and self.loser.total <= 0:
            self.twist = "6.3"
        elif self.result in (RECOILS, FALLS) and self.loser.man.fallen:  # 6.4, 7.6
            self.change(WOUNDED, "fallen")

    def change(self, result: str, twist: str) -> None:
        if result != self.result:
            self.result = result
            self.twist = twist

    def spare_the_attacker(self, twist: str) -> None:
        if self.loser is self.attacker:
            self.change(NOTHING, twist)

    def loser_id(self) -> int | None:
        return None if self.result == NOTHING else self.loser.man.id


def by_the_totals(book: Rulebook, winner: Score, loser: Score) -> str:
    if winner.total == loser.total:
        return NOTHING
    if loser.total <= 0 or winner.total >= book.times_to_kill * loser.total:
        return KILLED
    if winner.total >= book.times_to_wound * loser.total:
        return WOUNDED
    return FALLS if winner.die % 2 == 0 else RECOILS


def outscored(times: int) -> str:
    return {1: "beaten", 2: "doubled", 3: "trebled"}.get(times, f"beaten {times} times over")
