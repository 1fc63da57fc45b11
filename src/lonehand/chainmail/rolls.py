"""Everything that Chainmail rolls dice for. The numbers key the dice, and never change."""

from typing import Final

from lonehand.core.dice import Roll

FIRST_MOVE: Final = Roll(0, "first move", 1, 6)
ATTACKER: Final = Roll(1, "attacker", 1, 6)
BLOW: Final = Roll(2, "blow", 2, 6)
SHOT: Final = Roll(3, "shot", 2, 6)
HASTY_SHOT: Final = Roll(4, "hasty shot", 1, 6)
CHARGERS_DRAWN: Final = Roll(5, "chargers drawn", 1, 3)
FOUND_WEAPON: Final = Roll(6, "found weapon", 1, 12)
HORSES_BLOW: Final = Roll(7, "horse's blow", 2, 6)
STUNNING: Final = Roll(8, "stunning", 1, 6)
MORALE: Final = Roll(9, "morale", 2, 6)
GATE_BLOW: Final = Roll(10, "blow at a gate", 2, 6)
