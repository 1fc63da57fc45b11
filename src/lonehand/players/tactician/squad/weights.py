"""What the tactician cares for. Every figure is in men: 1.0 is the worth of a line infantryman."""

from lonehand.players.tactician.styles import BOLD, CAUTIOUS


class Weights:
    """docs/tactician.md says how they were found."""

    def __init__(self, temperament: str) -> None:
        # What a man is worth beyond his own fighting, for each man of his squad.
        self.leader = 0.2
        self.flag = 0.1

        # Harm short of a loss, as a share of the man; and the tests that a kill brings on.
        self.fall = 0.35
        self.shock = 0.3

        # The turns to come.
        self.caution = 0.8
        self.opening = 0.45
        self.activity = 0.8
        self.unseen = 0.4
        self.picked = 0.4
        self.volleys = 0.6
        self.loaded = 0.05

        # Where he stands.
        self.command = 0.08
        self.leading = 0.05
        self.rank = 0.06
        self.pinning = 0.1
        self.ganging = 0.1
        self.brink = 0.04

        # For each move that is still between him and the enemy, or the objective.
        self.advance = 0.04
        self.errand = 0.12
        self.patience = 8.0
        self.prize = 0.5

        # What the men of a group would get done with no order, as a share.
        self.alone = 0.65

        if temperament == CAUTIOUS:
            self.caution *= 1.8
            self.advance *= 0.7
        elif temperament == BOLD:
            self.caution *= 0.4
            self.advance *= 2.0
