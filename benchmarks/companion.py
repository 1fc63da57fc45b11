"""Games at a real table, with the tests' stand-in player: are they the measured games, and how much
do they ask of him?

Usage: python benchmarks/companion.py [GAMES]. Each row has the seeds from 0.
"""

import sys
from pathlib import Path
from statistics import mean

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support import arena_games, squad_evenings

SQUADS = ("patrol", "ford", "dispatches", "outpost", squad_evenings.ODDITIES)
ARENAS = ("arena", "arena-20")


def squads(name: str, games: int) -> None:
    seeds = [(name, seed) for seed in range(games)]
    equal = sum(squad_evenings.is_the_measured_game(*each) for each in seeds)
    print(f"{name}: {equal} of {games} equal the measured game")
    for measure, values in sorted(squad_evenings.counts(seeds).items()):
        print(f"  {measure}: mean {mean(values):.2f}, most {max(values)}, of {len(values)}")


def arena(name: str, games: int) -> None:
    seeds = [(name, seed) for seed in range(games)]
    equal = sum(arena_games.is_the_measured_game(*each) for each in seeds)
    found = arena_games.counts(seeds)
    print(f"{name}: {equal} of {games} equal the measured game")
    print(f"  questions for a turn that shoots or charges: mean {found.questions_an_action():.2f}")
    for measure, taps in (
        ("a plain move", found.plain_move_taps),
        ("a shot", found.shot_taps),
        ("naming those whom a shot draws", found.drawn_taps),
    ):
        print(f"  taps for {measure}: mean {mean(taps.elements()):.2f}, most {max(taps)}")


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 50
    for scenario in SQUADS:
        squads(scenario, count)
    for scenario in ARENAS:
        arena(scenario, count)
