"""Playing a few choices out under the real rules, with imagined dice, to see which does best."""

from typing import Final

from lonehand.core.dice import Luck
from lonehand.core.questions import Player
from lonehand.core.referee import BatchReferee
from lonehand.players.tactician.squad.appraisal import Appraisal
from lonehand.players.tactician.squad.judgement import Choice
from lonehand.players.tactician.squad.posts import Scout
from lonehand.players.tactician.squad.stakes import MISSION
from lonehand.players.tactician.squad.understudy import Understudy
from lonehand.players.tactician.squad.weights import Effort, Weights
from lonehand.players.tactician.styles import imagined_seed
from lonehand.shako.battle import NEW_TURN, Battle
from lonehand.shako.turn import SquadTurn

SEQUENCE: Final = SquadTurn()
MOST_STEPS: Final = 150
"""Of one trial."""
STEPS_FOR_A_CHOICE: Final = 150
"""Among so many men that the work would not buy each choice as many, fewer are tried."""
LEAST_STAKE: Final = 0.04
MOST_TRUST: Final = 0.85
"""The trials' share of a choice's score, if there were no end to them. The rest is by eye."""
HALF_TRUSTED: Final = 12.0
"""So many trials get half of that."""


def standing(battle: Battle, side: int, weights: Weights, to_move: bool) -> float:
    """What the side has: its men, and how well they are placed.

    For the side that is `to_move`, openings count for more, and dangers and falls for less.
    """
    seen, total = Appraisal(battle, side, weights), 0.0
    ready, exposed = (2.0, 1.0) if to_move else (1.0, 2.0)
    for token in seen.friends:
        man = token.man
        total += token.own_worth - weights.shaky * token.flight - weights.loaded * man.owed
        if man.fallen:
            total -= exposed * weights.lying * token.own_worth
        elif not battle.over:
            post = Scout(seen, token).post(token.spot)
            total += weights.ordered * (post.command + post.rank)
            total += ready * weights.poised * (post.opening(man.owed) + post.melee)
            total -= exposed * weights.exposed * post.danger
    return total + 0.5 * seen.stakes.lead()


def prospects_of(battle: Battle, side: int, weights: Weights) -> float:
    """How the game stands for a side that is about to move. A rout shows in the men who are left."""
    total, left = 0.0, battle.sides_left()
    if battle.winner is not None and len(left) > 1:
        total = MISSION if battle.winner == side else -MISSION
    for each in left:
        own = each == side
        total += standing(battle, each, weights, own) * (1.0 if own else -1.0)
    return total


class Runner:
    """A choice on trial."""

    def __init__(self, choice: Choice) -> None:
        self.choice = choice
        self.trials = 0
        self.total = 0.0
        self.score = 0.0

    def run(self, start: Battle, side: int, weights: Weights, seed: int) -> int:
        """To the start of his side's next turn. Returns the work done: steps, by the men in each."""
        battle = start.clone()
        understudy = Understudy(battle, side, weights, self.choice)
        players: list[Player] = [understudy] * len(battle.squads)
        referee, steps = BatchReferee(seed, players), 0
        while not battle.over and steps < MOST_STEPS:
            if battle.phase == NEW_TURN and battle.turn > start.turn + 1:
                break
            actor = battle.side
            SEQUENCE.step(battle, referee)
            understudy.count_luck(actor)
            steps += 1
        self.trials += 1
        self.total += prospects_of(battle, side, weights) - understudy.luck
        return (steps + 5) * len(start.men)


def tried(seen: Appraisal, choices: list[Choice], effort: Effort, luck: Luck) -> list[Runner]:
    """The best first. All meet the same dice, and the worst is dropped after each heat.

    Trials are believed more the more there are. They are too short to show the worth of getting
    nearer, so that is added as the eye judged it.
    """
    runners = [Runner(choice) for choice in choices]
    running, work, heats = list(runners), 0, len(runners) - 1
    for heat in range(1, heats + 1):
        while work < effort.work * heat // heats:
            seed = imagined_seed(luck)
            for runner in running:
                work += runner.run(seen.battle, seen.side, seen.weights, seed)
        for runner in running:
            trust = MOST_TRUST * runner.trials / (runner.trials + HALF_TRUSTED)
            found = runner.total / runner.trials + runner.choice.progress()
            runner.score = trust * found + (1.0 - trust) * runner.choice.worth
        ranks = sorted([(-runner.score, at) for at, runner in enumerate(running)])
        running = [running[at] for _, at in ranks]
        runners[: len(running)] = running
        running = running[:-1]
    return runners


def worth_trying(seen: Appraisal, choices: list[Choice], effort: Effort) -> list[Choice]:
    """Those that come near the best, if there is enough at stake and the game is still open."""
    most = max(effort.work // (STEPS_FOR_A_CHOICE * len(seen.battle.men)), 2)
    close = [each for each in choices[:most] if choices[0].worth - each.worth < effort.margin]
    if len(close) == 1 or not any(each.at_stake() > LEAST_STAKE for each in close):
        return choices[:1]
    return choices[:1] if is_settled(seen) else close


def is_settled(seen: Appraisal) -> bool:
    """One side is twice the other, and nothing but the fight is in play."""
    own = theirs = 0.0
    for token in seen.friends:
        own += token.own_worth
    for token in seen.enemies:
        theirs += token.own_worth
    duel = len(seen.battle.squads) == 2 and not seen.stakes.objectives
    return duel and max(own, theirs) > 2.0 * min(own, theirs) + 2.0
