"""Chainmail battles with `fighter`: its time with 100 a side, its strength, the scenarios' balance.

Usage: python benchmarks/battle.py [GAMES]. It fails if a side takes over a second for a turn.
"""

import math
import statistics
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any

from lonehand import catalog
from lonehand.core.dice import Luck
from lonehand.core.questions import Player, Question
from lonehand.core.referee import BatchReferee
from lonehand.files import scenarios
from lonehand.game.played import play_unrecorded
from lonehand.players.fighter import Fighter

GREAT_BATTLE = str(Path(__file__).with_name("hundred-a-side.toml"))
MOST_SECONDS = 1.0
TIMED_GAMES = 10
FIRST_SEED = 90_000_000
"""No tuning used these."""


class Timed(Player):
    """The fighter, giving its reasons as it does in play. `spent` is by side."""

    def __init__(self) -> None:
        super().__init__("fighter")
        self.fighter = Fighter()
        self.spent: Counter[int] = Counter()

    def decide(self, question: Question[Any], luck: Luck) -> object:
        question.explain = True
        start = time.process_time_ns()
        answer = self.fighter.decide(question, luck)
        self.spent[question.side] += time.process_time_ns() - start
        return answer


def turns_of(sequence: str, seed: int) -> tuple[list[float], list[float], bool]:
    """The seconds of each side's turns, and of the whole turns. It begins with no odds solved."""
    prepared = scenarios.load(GREAT_BATTLE, {"turn_sequence": sequence}, house_rules="none")
    state, bot = prepared.scenario.start(seed), Timed()
    referee = BatchReferee(seed, [bot, bot])
    sides: list[float] = []
    wholes: list[float] = []
    while not state.over:
        turn, start = max(state.turn, 1), time.process_time()
        while not state.over and state.turn <= turn:
            prepared.ruleset.sequence.step(state, referee)
        wholes.append(time.process_time() - start)
        sides += [spent / 1e9 for spent in bot.spent.values()]
        bot.spent.clear()
    return sides, wholes, state.winner is not None


def slowest_turn(sequence: str) -> float:
    games = [turns_of(sequence, FIRST_SEED + game) for game in range(TIMED_GAMES)]
    sides = [seconds for game in games for seconds in game[0]]
    wholes = [seconds for game in games for seconds in game[1]]
    lengths = [len(game[1]) for game in games]
    print(
        f"  {sequence}: {sum(game[2] for game in games)} of {len(games)} won, "
        f"in {min(lengths)} to {max(lengths)} turns. "
        f"A side's turn: median {statistics.median(sides):.3f} s, slowest {max(sides):.3f} s. "
        f"A whole turn: median {statistics.median(wholes):.3f} s, slowest {max(wholes):.3f} s."
    )
    return max(sides)


def share(count: int, games: int) -> str:
    part = count / games
    return f"{part:.1%} +/-{196 * math.sqrt(part * (1 - part) / games):.1f}"


def results(name: str, games: int) -> None:
    prepared = scenarios.load(name, {}, house_rules="none")
    fighter, rush = (catalog.bots(prepared.ruleset)[kind] for kind in ("fighter", "rush"))
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    ends = [play_unrecorded(prepared, seed, [fighter, fighter]) for seed in seeds]
    turns = sorted(end.turn for end in ends)
    print(f"{name}, {games} games: median {turns[games // 2]} turns, {turns[0]} to {turns[-1]}")
    for reason, count in Counter(end.reason for end in ends).most_common():
        print(f"  {reason}: {count / games:.1%}")
    print(f"  drawn: {sum(end.winner is None for end in ends) / games:.1%}")
    if ends[0].gates:
        print(f"  the gate fell: {sum(end.gates[0].open for end in ends) / games:.1%}")
    for side, title in enumerate(ends[0].sides()):
        cells = [f"fighter on both sides {share(sum(end.winner == side for end in ends), games)}"]
        for own in (fighter, rush):
            players = [own if each == side else rush for each in range(2)]
            won = sum(play_unrecorded(prepared, seed, players).winner == side for seed in seeds)
            cells.append(f"{own.kind} against rush {share(won, games)}")
        print(f"  {title}: {'; '.join(cells)}")


def main() -> None:
    print(
        f"100 a side, in seconds of CPU, {'compiled' if catalog.is_compiled() else 'interpreted'}"
    )
    slowest = max(slowest_turn(sequence) for sequence in ("alternating", "simultaneous"))
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    for name in ("raid", "gatehouse") if games else ():
        results(name, games)
    if slowest > MOST_SECONDS:
        sys.exit(f"A side took {slowest:.2f} s for a turn. The target is {MOST_SECONDS:g} s.")


if __name__ == "__main__":
    main()
