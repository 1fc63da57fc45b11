"""Lone Shako against itself on `patrol`, and against `random` with the sides swapped.

Usage: python benchmarks/patrol.py [GAMES] [SCENARIO]. Each row has the seeds from 0.
"""

import statistics
import sys
from collections import Counter

import lonehand
from lonehand import catalog
from lonehand.files import scenarios
from lonehand.game.played import play_unrecorded
from lonehand.players.lone_shako.tables import BEHAVIOURS

LONGEST = 80


def against_itself(name: str, games: int) -> None:
    prepared = scenarios.load(name, {}, house_rules="none")
    bots = [catalog.bots(prepared.ruleset)["lone-shako"]] * 2
    ends = [play_unrecorded(prepared, seed, bots) for seed in range(games)]
    turns = sorted(end.turn for end in ends)
    decided = sum(end.reason in ("rout", "destruction") and end.turn <= LONGEST for end in ends)
    wins = Counter("nobody" if end.winner is None else end.sides()[end.winner] for end in ends)
    print(f"{name}, Lone Shako on both sides, {games} games")
    print(f"  decided by rout or destruction within {LONGEST} turns: {decided / games:.1%}")
    print(
        f"  turns: median {statistics.median(turns):g}, nine in ten within "
        f"{turns[games * 9 // 10]}, shortest {turns[0]}, longest {turns[-1]}"
    )
    print(f"  wins: {shares(wins)}")
    print(f"  endings: {shares(Counter(end.reason for end in ends))}")


def behaviours_played(name: str, games: int) -> None:
    played = Counter(dict.fromkeys(BEHAVIOURS, 0))
    for seed in range(games):
        for event in lonehand.play(name, seed=seed).events():
            played.update(event.get("played", []))
    print(f"  behaviours played: {shares(played)}")


def against(name: str, kind: str, games: int) -> None:
    prepared = scenarios.load(name, {}, house_rules="none")
    bots = catalog.bots(prepared.ruleset)
    results = []
    for side in (0, 1):
        players = [bots["lone-shako" if each == side else kind] for each in (0, 1)]
        ends = [play_unrecorded(prepared, seed, players) for seed in range(games // 2)]
        results.append(sum(end.winner == side for end in ends) / len(ends))
    as_each = ", ".join(
        f"as {side} {share:.1%}" for side, share in zip(ends[0].sides(), results, strict=True)
    )
    print(f"  beats {kind}: {statistics.mean(results):.1%} ({as_each})")


def shares(counts: Counter[str]) -> str:
    return ", ".join(f"{key} {count / counts.total():.1%}" for key, count in counts.most_common())


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    name = sys.argv[2] if len(sys.argv) > 2 else "patrol"
    against_itself(name, games)
    behaviours_played(name, games)
    for kind in ("random", "rush", "idle"):
        against(name, kind, games)


if __name__ == "__main__":
    main()
