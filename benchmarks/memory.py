"""The most memory that any one process of a simulation takes, as the games grow in number.

Usage: python benchmarks/memory.py, with a Python that has Lonehand installed. Linux only.
"""

import os
import subprocess
import sys
import tempfile

RUNS = [("arena-20", 10_000), ("arena-20", 1_000_000), ("patrol", 1000), ("patrol", 100_000)]


def peak_megabytes(scenario: str, games: int, folder: str) -> float:
    """The system's count for a process takes in its workers, once they have ended."""
    command = [sys.executable, "-m", "lonehand", "simulate", scenario, "--games", str(games)]
    process = subprocess.Popen(
        [*command, "--seed", "1", "--csv", f"{folder}/games.csv"],
        env=os.environ | {"LONEHAND_HOME": folder},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed.")
    return usage.ru_maxrss / 1024


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for scenario, games in RUNS:
            print(f"{scenario}, {games:,} games: {peak_megabytes(scenario, games, scratch):.0f} MB")
