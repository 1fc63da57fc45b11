"""Blows, shots and other rolls, each with the chance that it had."""

from dataclasses import dataclass

from lonehand.chainmail.blows import KILL, THROWS
from lonehand.chainmail.rolls import BLOW, GATE_BLOW, MORALE, SHOT
from lonehand.core.chronicle import Chapter, Happening, Stake, Trial

ROLLS = ("blow", "horse_blow", "shot")
FLED, MARCHED_OFF = "A17", "O4"
"""The rules by which a man is removed alive."""

STRUCK = Stake("His blows that killed", 1)
SHOT_DEAD = Stake("His missiles that killed", 1)
SLAIN = Stake("Attacks that killed him", -1)
THREW = Stake("Riders thrown", 1)
UNHURT = Stake("Falls without harm", 1)
BATTERED = Stake("Hits on a gate", 1)
STOOD = Stake("Morale tests passed", 3)


@dataclass
class Ledger:
    """The stakes whose words differ for a man and for a side."""

    struck: Stake
    shot_dead: Stake
    slain: Stake
    thrown: Stake

    def stakes(self) -> tuple[Stake, ...]:
        return self.struck, self.shot_dead, self.slain, THREW, self.thrown, UNHURT, BATTERED


A_MANS = Ledger(STRUCK, SHOT_DEAD, SLAIN, Stake("Attacks that threw him", -1))
A_SIDES = Ledger(
    Stake("Blows that killed", 1),
    Stake("Missiles that killed", 1),
    Stake("Enemy attacks that killed", -1),
    Stake("Own riders thrown", -1),
)


def least_roll(roll: Happening) -> int:
    """What the dice themselves had to show."""
    return int(roll["needs"] - (roll["total"] - sum(roll["dice"])))


def chance_of(roll: Happening) -> float:
    return (SHOT if roll.kind == "shot" else BLOW).chance_to_reach(least_roll(roll))


def would_throw(roll: Happening) -> bool:
    return "aim" in roll.data or bool(roll.data.get("at_horse"))


def told(roll: Happening) -> bool:
    return bool(roll["kills"] if roll.kind == "shot" else roll["result"] in (KILL, THROWS))


def killed(each: Happening) -> bool:
    """Is it a roll that killed a man?"""
    return each.kind in ROLLS and told(each) and not would_throw(each)


def throws(each: Happening) -> bool:
    return each.kind in ROLLS and told(each) and would_throw(each)


def trial(figure: int, stake: Stake, chance: float, got: bool) -> Trial:
    return Trial(figure, {(stake,): chance, (): 1 - chance}, (stake,) * got)


def trials(chapter: Chapter, ledger: Ledger) -> list[Trial]:
    found = []
    for roll in chapter.of(*ROLLS):
        stakes = (ledger.shot_dead if roll.kind == "shot" else ledger.struck), ledger.slain
        if would_throw(roll):
            stakes = THREW, ledger.thrown
        for figure, stake in zip((roll["figure"], roll["target"]), stakes, strict=True):
            found.append(trial(figure, stake, chance_of(roll), told(roll)))
    for roll in chapter.of("thrown"):
        faces = chapter.after.book.stunned
        found.append(trial(roll["figure"], UNHURT, faces.count(0) / len(faces), not roll["turns"]))
    for roll in chapter.of("batters"):
        chance = GATE_BLOW.chance_to_reach(roll["needs"])
        found.append(trial(roll["figure"], BATTERED, chance, roll["hit"]))
    for roll in chapter.of("morale"):
        chance = MORALE.chance_to_reach(least_roll(roll))
        found.append(trial(roll["figures"][0], STOOD, chance, roll["stays"]))
    return found
