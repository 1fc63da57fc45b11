"""Every purpose that the rules roll dice for. A number keys its dice, so it never changes."""

from typing import Final

from lonehand.core.dice import Roll

INITIATIVE: Final = Roll(0, "initiative", 1, 6)
CARD: Final = Roll(1, "next card", 1, 6)
ACTIVATION: Final = Roll(2, "activation", 1, 6)
FIGHT: Final = Roll(3, "hand-to-hand", 1, 6)
SHOT: Final = Roll(4, "shot", 1, 6)
UNDER_FIRE: Final = Roll(5, "under fire", 1, 6)
MORALE: Final = Roll(6, "morale", 1, 6)
TIE: Final = Roll(7, "tie", 1, 6)
# Lone Shako's.
HOW_MANY_DICE: Final = Roll(8, "how many dice", 1, 4)
COMBAT_DICE: Final = Roll(9, "C dice", 3, 6)
