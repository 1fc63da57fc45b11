"""The speed of simulation, side by side with a yardstick, in one run.

Usage: python benchmarks/speed.py COMPILED INTERPRETED, each a Python with Lonehand installed.
The Python that runs this needs catanatron. The rows take turns, and each figure is a median of rounds.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

ROUNDS = 3
SECONDS = 10.0
KITS = [
    "sword, chain, shield",
    "longbow, dagger",
    "spear, leather",
    "mace, plate",
    "two-handed sword, plate",
]


def catanatron_games_a_second() -> float:
    from catanatron import Color, Game, RandomPlayer

    games, start = 0, time.perf_counter()
    while time.perf_counter() - start < SECONDS:
        games += 1
        Game([RandomPlayer(color) for color in Color], seed=games).play()
    return games / (time.perf_counter() - start)


def crowd(across: int, down: int, columns: bool) -> str:
    """A man in each square of 9.3", which is the density of arena-20, and a column in every fifth."""
    luck, side = random.Random(1), 9.3
    lines = ['ruleset = "chainmail"', f"table = {{width = {across * side}, depth = {down * side}}}"]
    for square in range(across * down):
        x, y = square % across * side, square // across * side
        at = [round(corner + luck.uniform(1, 6), 1) for corner in (x, y)]
        lines += ["[[men]]", 'troop = "heavy foot"', f'kit = "{luck.choice(KITS)}"', f"at = {at}"]
        if columns and (square + square // across * 2) % 5 == 0:
            lines += ["[[terrain]]", 'kind = "column"', f"at = {[x + 8, y + 8]}", "radius = 1.2"]
    return "\n".join(lines)


def squads(tens: int) -> str:
    """For each 450 mm of the table's width, an officer and nine men a side, on open ground."""
    lines = ['ruleset = "shako"', f"table = {{width = {450 * tens}, depth = 900}}"]
    for side, edge, front, rear in (("British", "bottom", 793, 825), ("French", "top", 107, 75)):
        lines += ["[[squads]]", f'name = "{side}"', f'edge = "{edge}"']
        for ten in range(tens):
            lines += ["[[squads.figures]]", f'name = "{side} officer {ten}"']
            lines += [f'profile = "{side} line officer"', f"at = {[450 * ten + 225, rear]}"]
            lines += ["[[squads.figures]]", f"names = {[f'{side} {ten}-{n}' for n in range(9)]}"]
            lines += [f'profile = "{side} line infantry"', f"at = {[450 * ten + 225, front]}"]
    return "\n".join(lines)


CROWDS = {
    "arena, open": (crowd(5, 4, False), crowd(20, 10, False)),
    "arena, columns": (crowd(5, 4, True), crowd(20, 10, True)),
    "squads": (squads(1), squads(10)),
}


class Work:
    """One `lonehand simulate`, with as many games as take about so many seconds. They include its cold start."""

    def __init__(self, python: str, scenario: str | Path, seconds: float, workers: int = 1) -> None:
        self.command = [python, "-m", "lonehand", "simulate", scenario, "--json", "--seed", "1"]
        self.command += ["--workers", str(workers)]
        self.games = 4
        while (taken := self.play()["seconds"]) < seconds / 5:
            self.games *= 4
        self.games = round(self.games * seconds / taken) + 1

    def play(self) -> Any:
        command = [*self.command, "--games", str(self.games)]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def narrated(python: str, seed: int) -> float:
    start = time.perf_counter()
    command = [python, "-m", "lonehand", "play", "arena", "--auto", "--seed", str(seed)]
    subprocess.run(command, capture_output=True, check=True)
    return time.perf_counter() - start


def works(compiled: str, interpreted: str, folder: Path) -> dict[str, Work]:
    found = {}
    for scenario in ("arena-20", "patrol"):
        found[scenario] = Work(compiled, scenario, SECONDS)
        found[f"{scenario}, interpreted"] = Work(interpreted, scenario, SECONDS / 2)
        found[f"{scenario}, two workers"] = Work(compiled, scenario, SECONDS, workers=2)
    for ground, texts in CROWDS.items():
        for men, text in zip((20, 200), texts, strict=True):
            path = folder / f"crowd-{len(found)}.toml"
            path.write_text(text)
            found[f"{men} men, {ground}"] = Work(compiled, path, SECONDS / 4)
    return found


def main(compiled: str, interpreted: str, folder: Path) -> None:
    for python, kind in ((compiled, "compiled"), (interpreted, "interpreted")):
        if kind not in subprocess.check_output([python, "-m", "lonehand", "--version"], text=True):
            sys.exit(f"{python} should be {kind}.")
    rates, steps = defaultdict(list), defaultdict(list)
    all_work = works(compiled, interpreted, folder)
    for _ in range(ROUNDS):
        rates["catanatron"].append(catanatron_games_a_second())
        for name, work in all_work.items():
            result = work.play()
            rates[name].append(result["games"] / result["seconds"])
            steps[name].append(result["seconds"] / result["steps"] * 1e6)
    rate = {name: statistics.median(found) for name, found in rates.items()}
    step = {name: statistics.median(found) for name, found in steps.items()}

    print(f"{'Work':32}{'games/s':>10}{'slowest':>10}{'fastest':>10}{'us a step':>11}")
    for name, found in rates.items():
        each_step = f"{step[name]:11.2f}" if name in step else ""
        print(f"{name:32}{rate[name]:10.1f}{min(found):10.1f}{max(found):10.1f}{each_step}")
    print()
    for scenario, least, aim in (("arena-20", 100, 500), ("patrol", 5, 25)):
        print(
            f"{scenario}: {rate[scenario] / rate['catanatron']:.1f} x catanatron "
            f"(must reach {least}, aim {aim}); "
            f"two workers {rate[f'{scenario}, two workers'] / rate[scenario]:.2f} x one (must reach 1.7); "
            f"compiled {rate[scenario] / rate[f'{scenario}, interpreted']:.1f} x interpreted"
        )
    for ground in CROWDS:
        ratio = step[f"200 men, {ground}"] / step[f"20 men, {ground}"]
        print(f"A step of 200 men, {ground}: {ratio:.2f} x that of 20 (at most 3)")
    for python, kind in ((compiled, "compiled"), (interpreted, "interpreted")):
        seconds = statistics.median(narrated(python, seed) for seed in range(9))
        print(f"One narrated arena game with its start-up, {kind}: {seconds:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["LONEHAND_HOME"] = scratch
        main(sys.argv[1], sys.argv[2], Path(scratch))
