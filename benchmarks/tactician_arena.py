"""The tactician in the arena: against `fighter`, each strength against the one below, and its time.

Usage: python benchmarks/tactician_arena.py [GAMES] [--workers N] [--first-seed SEED], compiled.
GAMES is for each row against `fighter`, and the other parts grow with it. Tune on other seeds, and
never on the farmyard.
"""

import argparse
import time
import tomllib
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from speed import crowd
from strength import KITS

from lonehand import catalog
from lonehand.analysis.intervals import paired_change, share
from lonehand.analysis.results import Estimate
from lonehand.core.dice import Luck
from lonehand.core.questions import Player, Question
from lonehand.files import scenarios
from lonehand.files.rulebooks import tables_of
from lonehand.game.played import play_unrecorded
from lonehand.players.tactician.styles import DEEP, SOUND, STEADY, STRENGTHS, kind_of

FIRST_SEED = 70_000_000
TARGET = 1.3 / 12
MOST_SECONDS = 2.0
TABLES = ("twelve-alike", "farmyard")
LADDER = ("farmyard", "longbow, dagger, leather")
"""Games with bows are short, and leave most to judgement, so few of them tell strengths apart."""
CROWD = "200 men"


def bot(kind: str) -> Player:
    return catalog.bots(catalog.ruleset("chainmail"))[kind]


@cache
def field(name: str, kit: str = "") -> scenarios.Prepared:
    if name in TABLES:
        data = tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text())
        for man in data["men"]:
            man |= {"kit": kit, "troop": KITS[kit]}
    elif name == CROWD:
        data = tomllib.loads(crowd(20, 10, columns=True))
    else:
        return scenarios.load(name, {})
    return scenarios.prepare(name, data, tables_of("chainmail"), {}, asked=False)


class Timed(Player):
    def __init__(self, strength: str) -> None:
        super().__init__(kind_of(strength, STEADY))
        self.bot = bot(self.kind)
        self.slowest = 0.0

    def decide(self, question: Question[Any], luck: Luck) -> object:
        start = time.process_time()
        answer = self.bot.decide(question, luck)
        self.slowest = max(self.slowest, time.process_time() - start)
        return answer


def wins_alone(table: str, kit: str, kind: str, seed: int) -> bool:
    """Among `fighter` men. His seat goes round with the seed."""
    prepared = field(table, kit)
    players = [bot("fighter")] * len(prepared.scenario.start(seed).sides())
    seat = seed % len(players)
    players[seat] = bot(kind)
    return play_unrecorded(prepared, seed, players).winner == seat


def seconds(table: str, strength: str, seed: int) -> tuple[float, float]:
    """Of a game with that strength in every seat, and of its slowest decision."""
    prepared, timed = field(table), Timed(strength)
    players: list[Player] = [timed] * len(prepared.scenario.start(seed).sides())
    start = time.process_time()
    play_unrecorded(prepared, seed, players)
    return time.process_time() - start, timed.slowest


def results(pool: Executor, table: str, kit: str, strength: str, seeds: range) -> list[bool]:
    play = partial(wins_alone, table, kit, kind_of(strength, STEADY))
    return list(pool.map(play, seeds, chunksize=12))


def shown(estimate: Estimate) -> str:
    return f"{estimate.value:5.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


def verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"


def against_fighter(pool: Executor, seeds: range) -> None:
    print(f"One tactician among eleven fighter men, {len(seeds)} games a row.", end=" ")
    print(f"Even: {1 / 12:.1%}. Target: {TARGET:.1%}.")
    for table in TABLES:
        for kit in KITS:
            won = share(sum(results(pool, table, kit, SOUND, seeds)), len(seeds))
            times = f"{won.value * 12:.2f} x even"
            print(f"  {table:14}{kit:26}{shown(won):26}{times}  {verdict(won.value >= TARGET)}")


def ladder(pool: Executor, seeds: range) -> None:
    print(f"Each strength among eleven fighter men ({'; '.join(LADDER)}),", end=" ")
    print(f"on the same {len(seeds)} seeds and seats.")
    won = {strength: results(pool, *LADDER, strength, seeds) for strength in STRENGTHS}
    for strength, games in won.items():
        print(f"  {strength:18}{shown(share(sum(games), len(games)))}")
    for lower, higher in pairwise(STRENGTHS):
        pairs = list(zip(won[lower], won[higher], strict=True))
        gain = paired_change(pairs.count((False, True)), pairs.count((True, False)), len(pairs))
        found = "within noise" if gain.low <= 0 <= gain.high else verdict(gain.low > 0)
        print(f"  {f'{higher} less {lower}':18}{shown(gain):26}{found}")


def timings(pool: Executor, seeds: range) -> None:
    print("Seconds of one core, with the same strength in every seat.")
    rows = [("arena", strength, seeds) for strength in STRENGTHS]
    rows += [("arena-20", DEEP, seeds), (CROWD, DEEP, seeds[:1])]
    running = [pool.map(partial(seconds, table, strength), some) for table, strength, some in rows]
    for (table, strength, some), games in zip(rows, running, strict=True):
        wholes, decisions = zip(*games, strict=True)
        line = f"  {table:18}{strength:7}{sum(wholes) / len(some):7.3f} a game, in {len(some)};"
        line += f" slowest decision {max(decisions):.3f}"
        if strength == DEEP:
            line += f" (at most {MOST_SECONDS:g})  {verdict(max(decisions) <= MOST_SECONDS)}"
        print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=1000)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    given = parser.parse_args()
    if min(given.games, given.workers) < 1:
        parser.error("games and workers must be 1 or more.")

    def seeds(count: int) -> range:
        return range(given.first_seed, given.first_seed + max(count, 1))

    print("All intervals are 95%.")
    with ProcessPoolExecutor(given.workers) as pool:
        against_fighter(pool, seeds(given.games))
        ladder(pool, seeds(given.games * 2))
        timings(pool, seeds(given.games // 200))


if __name__ == "__main__":
    main()
