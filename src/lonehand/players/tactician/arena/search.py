"""Which of a few choices does best in trials."""

from typing import Final

from lonehand.chainmail.arena import MOVES, Arena
from lonehand.core.dice import Luck
from lonehand.players.tactician.arena.character import Effort, Temper
from lonehand.players.tactician.arena.choices import Choice, ranked
from lonehand.players.tactician.arena.imagining import Trial, before_the_question
from lonehand.players.tactician.styles import imagined_seed

FEWEST_TRIALS: Final = 2


class Runner:
    """A choice, and the `work` that its trials have taken."""

    def __init__(self, choice: Choice) -> None:
        self.choice = choice
        self.work = 0

    def run(self, turns: int, seed: int) -> None:
        raise NotImplementedError


class LoneRunner(Runner):
    """One man's trials. They start after the moves that follow his choice, if these take no dice."""

    def __init__(self, start: Arena, side: int, choice: Choice, temper: Temper) -> None:
        super().__init__(choice)
        self._side = side
        self._temper = temper
        self._start = start
        self._is_made = False
        trial = Trial(start, side, choice, temper, 0)
        while trial.arena.phase == MOVES and not trial.has_rolled:
            trial.step()
        self.work = trial.work
        if trial.choice is None and not trial.has_rolled:
            self._start, self._is_made = trial.arena, True

    def run(self, turns: int, seed: int) -> None:
        choice = None if self._is_made else self.choice
        trial = Trial(self._start, self._side, choice, self._temper, seed)
        self.choice.add_trial(trial.play(turns))
        self.work += trial.work


def tried(
    arena: Arena, side: int, choices: list[Choice], effort: Effort, temper: Temper, luck: Luck
) -> list[Choice]:
    luck.seek(arena.steps, side)  # How many were asked before him can hang on a secret.
    start = before_the_question(arena, side)
    runners: list[Runner] = [LoneRunner(start, side, choice, temper) for choice in choices]
    return race(runners, effort, temper, luck)


def race(runners: list[Runner], effort: Effort, temper: Temper, luck: Luck) -> list[Choice]:
    """The last two, the better first. The work is shared among heats, each of which drops the worse half.

    In each round every choice meets the same dice, so that luck favours none of them.
    """
    choices, heats = [runner.choice for runner in runners], 1
    while 1 << heats < len(choices):
        heats += 1
    for heat in range(1, heats + 1):
        running = [runner for runner in runners if runner.choice in choices]
        work, trials = effort.work * heat // heats, effort.trials * heat // heats
        while choices[0].trials < (trials if work_of(runners) < work else FEWEST_TRIALS):
            seed = imagined_seed(luck)
            for runner in running:
                runner.run(effort.turns, seed)
        choices = ranked(choices, temper.daring)[: max(2, (len(choices) + 1) // 2)]
    return choices


def work_of(runners: list[Runner]) -> int:
    return sum([runner.work for runner in runners])
