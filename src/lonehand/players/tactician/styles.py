"""The tactician's strengths and temperaments, and the kind of player that each pair makes."""

from typing import Final

from lonehand.core.dice import Luck
from lonehand.core.questions import Player

KIND: Final = "tactician"

QUICK: Final = "quick"
SOUND: Final = "sound"
DEEP: Final = "deep"
STRENGTHS: Final = (QUICK, SOUND, DEEP)

STEADY: Final = "steady"
CAUTIOUS: Final = "cautious"
BOLD: Final = "bold"
TEMPERAMENTS: Final = (STEADY, CAUTIOUS, BOLD)

IMAGINED_SEEDS: Final = 2**30


def kind_of(strength: str, temperament: str) -> str:
    """Such as "tactician-quick-bold". The defaults go unsaid."""
    said = [word for word in (strength, temperament) if word not in (SOUND, STEADY)]
    return "-".join([KIND, *said])


def styles() -> list[tuple[str, str]]:
    """Each strength with each temperament, the default first."""
    return [(each, temper) for each in (SOUND, QUICK, DEEP) for temper in TEMPERAMENTS]


def imagined_seed(luck: Luck) -> int:
    """For dice of the bot's own. Its luck is a stream apart, and tells nothing of the game's dice."""
    return luck.below(IMAGINED_SEEDS)


class Tactician(Player):
    def __init__(self, strength: str, temperament: str) -> None:
        super().__init__(kind_of(strength, temperament))
        self.plays_for_objectives = True
        self.searches = strength != QUICK
