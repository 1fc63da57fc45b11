"""How often the squad tactician wins, and how long it takes.

Usage: python benchmarks/tactician.py [PART ...], of matches, ladder and times; all if none is named.
Each seed is played twice, with the sides swapped. A draw counts as a loss.
"""

import sys
import time
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import cache
from pathlib import Path

from lonehand import catalog
from lonehand.analysis.intervals import share
from lonehand.core.referee import BatchReferee
from lonehand.files import scenarios

FIRST_SEED = 70_000_000
"""No tuning may use seeds from here on."""
UNTUNED = str(Path(__file__).with_name("vineyard.toml"))
TABLES = ["patrol", "ford", "dispatches"]
QUICK, SOUND, DEEP = "tactician-quick", "tactician", "tactician-deep"
LADDER = [(SOUND, QUICK, 200), (DEEP, SOUND, 150)]
"""With the games on each table."""


@cache
def prepared(table: str) -> scenarios.Prepared:
    return scenarios.load(table, {})


def play(table: str, kind: str, other: str, game: int) -> tuple[bool, float, float]:
    """Whether `kind` won, and the processor's seconds for the game and for its slowest step."""
    ruleset, seed, side = prepared(table).ruleset, FIRST_SEED + game // 2, game % 2
    bots, state = catalog.bots(ruleset), prepared(table).scenario.start(seed)
    referee = BatchReferee(seed, [bots[kind if each == side else other] for each in (0, 1)])
    seconds = slowest = 0.0
    while not state.over:
        start = time.process_time()
        ruleset.sequence.step(state, referee)
        spent = time.process_time() - start
        seconds, slowest = seconds + spent, max(slowest, spent)
    return state.winner == side, seconds, slowest


def report(label: str, games: list[tuple[bool, float, float]]) -> None:
    wins, seconds, slowest = zip(*games, strict=True)
    won = share(sum(wins), len(games))
    print(
        f"{label:<50}{won.value:6.1%} ({won.low:.1%} to {won.high:.1%}) of {len(games)};"
        f" {sum(seconds) / len(games):.3f} s a game, slowest step {max(slowest):.2f} s",
        flush=True,
    )


def match(
    pool: Executor, tables: list[str], kind: str, other: str, games: int
) -> list[tuple[bool, float, float]]:
    pooled = []
    for table in tables:
        jobs = [pool.submit(play, table, kind, other, game) for game in range(games)]
        played = [job.result() for job in jobs]
        report(f"{Path(table).stem}: {kind} against {other}", played)
        pooled += played
    return pooled


def matches(pool: Executor) -> None:
    for kind in (SOUND, QUICK):
        for other in ("lone-shako", "rush"):
            report("  these three pooled", match(pool, TABLES, kind, other, 200))
            match(pool, [UNTUNED], kind, other, 200)


def ladder(pool: Executor) -> None:
    for kind, other, games in LADDER:
        report("  pooled", match(pool, [*TABLES, UNTUNED], kind, other, games))


def times(pool: Executor) -> None:
    """With the tactician on both sides, which is the dearest case."""
    for kind, games in ((QUICK, 200), (SOUND, 20), (DEEP, 6)):
        match(pool, ["patrol"], kind, kind, games)


PARTS = {"matches": matches, "ladder": ladder, "times": times}

if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        for part in sys.argv[1:] or PARTS:
            PARTS[part](pool)
