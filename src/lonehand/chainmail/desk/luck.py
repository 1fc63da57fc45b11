"""The arena's blows and shots, each with the chance that it had."""

from lonehand.chainmail.blows import KILL
from lonehand.chainmail.rolls import BLOW, SHOT
from lonehand.core.chronicle import Chapter, Happening, Stake, Trial

STRUCK = Stake("His blows that killed", 1)
SHOT_DEAD = Stake("His missiles that killed", 1)
SLAIN = Stake("Attacks that killed him", -1)
STAKES = (STRUCK, SHOT_DEAD, SLAIN)


def least_roll(roll: Happening) -> int:
    """What the dice themselves had to show."""
    return int(roll["needs"] - (roll["total"] - sum(roll["dice"])))


def chance_of(roll: Happening) -> float:
    return (BLOW if roll.kind == "blow" else SHOT).chance_to_reach(least_roll(roll))


def killed(roll: Happening) -> bool:
    return bool(roll["result"] == KILL if roll.kind == "blow" else roll["kills"])


def trials(chapter: Chapter) -> list[Trial]:
    found = []
    for roll in chapter.of("blow", "shot"):
        own, chance = STRUCK if roll.kind == "blow" else SHOT_DEAD, chance_of(roll)
        for figure, stake in ((roll["figure"], own), (roll["target"], SLAIN)):
            found.append(Trial(figure, {(stake,): chance, (): 1 - chance}, (stake,) * killed(roll)))
    return found
