"""What a fight between sides is likely to come to. One against one is exact, and the rest a guess."""

from typing import Final

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import THROWN
from lonehand.chainmail.field import CHARGE, FRONT, REAR, Order, Way
from lonehand.chainmail.men import Man
from lonehand.chainmail.odds import drawn

SURE: Final = 0.97
"""No fight is reckoned surer than this, either way."""
FOR_A_COLUMN: Final = 0.1
FOR_A_HORSE: Final = 0.8
FOR_A_BOW: Final = 0.5


def is_shooter(man: Man) -> bool:
    """A man with javelins fights hand to hand, and throws them as the chance comes."""
    missile = man.kit.missile
    return missile is not None and missile.rate != THROWN


def is_mounted(man: Man) -> bool:
    return man.kit.bearing.horse is not None


def worth(man: Man) -> float:
    """A man on foot with no armor is worth 1."""
    extras = FOR_A_HORSE * float(is_mounted(man)) + FOR_A_BOW * float(is_shooter(man))
    return 1.0 + FOR_A_COLUMN * float(man.kit.column) + extras


def duel(arena: Arena, man: Man, foe: Man, quarter: str, charge: bool, height: int) -> float:
    """His chance as the attacker, with the weapons in hand."""
    own, other = drawn(man.kit), drawn(foe.kit)
    if not own.fit or not other.fit:
        return SURE if own.fit else 1.0 - SURE
    pairing = arena.odds.pairing(own, other)
    quarter = REAR if foe.bow_in_hand else quarter
    if height == 0:
        return pairing.opening(quarter, charge)
    return pairing.at_a_height(quarter, charge, height > 0)


def if_charged(arena: Arena, man: Man, foe: Man) -> float:
    return 1.0 - duel(arena, foe, man, FRONT, True, 0)


def as_odds(chance: float) -> float:
    chance = min(max(chance, 1.0 - SURE), SURE)
    return chance / (1.0 - chance)


def set_on(arena: Arena, side: int, foe: Man, given: list[Order]) -> list[Man]:
    """The men of a side who are fighting that foe, have closed with him, or have orders to."""
    men = [order.man for order in given if order.foe is foe and order.kind == CHARGE]
    for bout in arena.bouts if foe.foes > 0 else []:
        if bout.has(foe):
            man = bout.foe_of(foe)
            meant = man.closed_on == foe.id or foe.closed_on == man.id or man.foes == 1
            if man.side == side and (bout.paired or meant):
                men.append(man)
    return men


def gang_fight(odds: float, men: int) -> tuple[float, float]:
    """The chance that so many kill one man, and how many they lose, if their `odds` add up (A15)."""
    lives, lost = 1.0, 0.0
    for left in range(men, 0, -1):
        lives /= 1.0 + odds * float(left) / float(men)
        lost += lives
    return 1.0 - lives, lost


class Fight:
    """One that a man could go into, beside the `gang` who are on that foe already.

    `alone` is his chance by himself, and `together` theirs. `gain` is what he adds, in men's worth.
    """

    def __init__(self, arena: Arena, man: Man, way: Way, charge: bool, given: list[Order]) -> None:
        foe = way.foe
        self.way = way
        self.charge = charge
        self.gang = set_on(arena, man.side, foe, given)
        self.alone = duel(arena, man, foe, way.quarter, charge, way.height)
        odds = 0.0
        for friend in self.gang:
            if foe.closed_on == friend.id and friend.closed_on != foe.id:
                odds += as_odds(1.0 - duel(arena, foe, friend, FRONT, foe.charged, 0))
            else:
                odds += as_odds(duel(arena, friend, foe, FRONT, friend.charged, 0))
        without, lost_without = gang_fight(odds, len(self.gang))
        together, lost = gang_fight(odds + as_odds(self.alone), len(self.gang) + 1)
        self.together = together
        self.gain = (together - without) * worth(foe) - (lost - lost_without) * worth(man)
