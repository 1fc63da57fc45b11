"""What a strength and a temperament come to in Chainmail."""

from typing import Final

from lonehand.players.tactician.styles import BOLD, CAUTIOUS, DEEP, QUICK, SOUND, STEADY


class Effort:
    """He tries so many `choices`, each to the end of so many more `turns`.

    He stops at so many `trials` of each, or at so much `work`, whose unit is about one look from
    one man to another. Among more than `most_men` that would buy too few, and he judges by eye.
    """

    def __init__(self, choices: int, turns: int, trials: int, work: int, most_men: int) -> None:
        self.choices = choices
        self.turns = turns
        self.trials = trials
        self.work = work
        self.most_men = most_men


class Temper:
    """A choice that is sure to bring a melee counts for `daring` more than its worth.

    After `patience` turns in which nobody has been in danger, he goes looking for a fight.
    """

    def __init__(self, daring: float, patience: int) -> None:
        self.daring = daring
        self.patience = patience


EFFORTS: Final = {
    QUICK: Effort(choices=2, turns=0, trials=0, work=0, most_men=0),
    SOUND: Effort(choices=6, turns=1, trials=24, work=14_000, most_men=24),
    DEEP: Effort(choices=16, turns=3, trials=100, work=120_000, most_men=60),
}
BATTLE_EFFORTS: Final = {
    QUICK: Effort(choices=1, turns=0, trials=0, work=0, most_men=0),
    SOUND: Effort(choices=8, turns=4, trials=24, work=100_000, most_men=50),
    DEEP: Effort(choices=16, turns=6, trials=100, work=600_000, most_men=80),
}
TEMPERS: Final = {
    STEADY: Temper(daring=0.0, patience=4),
    CAUTIOUS: Temper(daring=-0.35, patience=8),
    BOLD: Temper(daring=0.6, patience=0),
}
