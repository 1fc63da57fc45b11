"""What the tactician cares for. Every figure is in men: 1.0 is the worth of a line infantryman."""

from typing import Final

from lonehand.players.tactician.styles import BOLD, CAUTIOUS, DEEP, QUICK, SOUND

# How much care goes into finding a man's moves.
HURRIED: Final = 0
BRISK: Final = 1
THOROUGH: Final = 2


class Weights:
    """docs/tactician.md says how they were found."""

    def __init__(self, temperament: str) -> None:
        # What a Leader is worth for each man whom he leads; half, if an NCO would take over.
        self.leader = 0.15

        # A fall, as a share of the man; each fleeing move; and the tests that a loss brings on.
        self.fall = 0.22
        self.disorder = 0.06
        self.shock = 0.8
        self.rout = 0.8

        # The turns to come.
        self.caution = 0.3
        self.opening = 0.17
        self.unseen = 0.4
        self.picked = 0.28
        self.nearest = 0.5
        self.volleys = 0.4
        self.loaded = 0.055
        self.getting_up = 0.3

        # Where he stands.
        self.command = 0.11
        self.leading = 0.07
        self.rank = 0.025
        self.pinning = 0.07
        self.ganging = 0.2
        self.brink = 0.06

        # For each move that is still between him and the enemy, or the objective.
        self.advance = 0.05
        self.errand = 0.15
        self.patience = 8.0
        self.rashness = 0.03
        self.prize = 0.4

        # What the men of a group would get done with no order, as a share.
        self.alone = 0.8

        # At the end of a trial.
        self.lying = 0.24
        self.shaky = 0.5
        self.ordered = 0.5
        self.poised = 0.4
        self.exposed = 0.5

        # How much of an activation's good luck is still there at the end of a trial.
        self.kept = 0.8

        if temperament == CAUTIOUS:
            self.caution *= 1.8
            self.advance *= 0.7
        elif temperament == BOLD:
            self.caution *= 0.4
            self.advance *= 2.0


class Effort:
    """What a strength spends on one decision.

    It tries up to so many `choices`, of those within a `margin` of the best by eye, until so much
    `work` is done. Work counts the steps of trials, by the men in each.
    """

    def __init__(self, care: int, choices: int, margin: float, work: int) -> None:
        self.care = care
        self.choices = choices
        self.margin = margin
        self.work = work


EFFORTS: Final = {
    QUICK: Effort(BRISK, choices=1, margin=0.0, work=0),
    SOUND: Effort(THOROUGH, choices=3, margin=0.3, work=12_000),
    DEEP: Effort(THOROUGH, choices=6, margin=0.6, work=60_000),
}
