"""Start-up time and games a second, side by side for several installs.

Usage: python benchmarks/speed.py PYTHON... Each PYTHON has Lonehand installed, compiled or not.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from typing import Any

SECONDS = 10.0
NARRATED_RUNS = 9


def crowd(men: int, columns: int) -> dict[str, Any]:
    """Men on a grid among columns, for the slowest step that a bot takes."""
    kits = ["sword, chain", "longbow", "spear, leather, shield", "mace, plate"]
    return {
        "ruleset": "chainmail",
        "table": {"width": 80, "depth": 50},
        "terrain": [
            {"kind": "column", "at": [8 + n % 8 * 9.3, 7 + n // 8 * 9.3], "radius": 1.5}
            for n in range(columns)
        ],
        "men": [
            {"troop": "heavy foot", "kit": kits[n % 4], "at": [3 + n % 8 * 9.3, 3 + n // 8 * 9.3]}
            for n in range(men)
        ],
    }


def measure() -> dict[str, float]:
    from lonehand import catalog
    from lonehand.core.referee import BatchReferee
    from lonehand.files import scenarios
    from lonehand.files.rulebooks import tables_of
    from lonehand.game.played import play_unrecorded

    figures: dict[str, float] = {"compiled": catalog.is_compiled()}
    prepared = scenarios.load("arena-20", {}, house_rules="none")
    fighter = catalog.bots(prepared.ruleset)["fighter"]
    seed = 0
    for name in ("first", "next"):  # The first games also solve the odds that later ones look up.
        games = steps = 0
        start = time.perf_counter()
        while time.perf_counter() - start < SECONDS:
            steps += play_unrecorded(prepared, seed + games, [fighter] * 20).steps
            games += 1
        seconds = time.perf_counter() - start
        figures |= {name: games / seconds, "step": seconds / steps * 1e6}
        seed += games

    prepared = scenarios.prepare("crowd", crowd(40, 40), tables_of("chainmail"), {}, asked=False)
    figures["slowest"] = 0.0
    for seed in range(5):
        state, referee = prepared.scenario.start(seed), BatchReferee(seed, [fighter] * 40)
        while not state.over:
            start = time.perf_counter()
            prepared.ruleset.sequence.step(state, referee)
            figures["slowest"] = max(figures["slowest"], (time.perf_counter() - start) * 1000)
    return figures


def narrated(python: str) -> list[float]:
    times = []
    with tempfile.TemporaryDirectory() as home:
        for seed in range(NARRATED_RUNS):
            start = time.perf_counter()
            subprocess.run(
                [python, "-m", "lonehand", "play", "arena", "--auto", "--seed", str(seed)],
                env=os.environ | {"LONEHAND_HOME": home},
                capture_output=True,
                check=True,
            )
            times.append(time.perf_counter() - start)
    return times


def main(pythons: list[str]) -> None:
    rates = []
    for python in pythons:
        figures = json.loads(subprocess.check_output([python, __file__, "--measure"]))
        times = narrated(python)
        rates.append(figures["next"])
        print(
            f"{'Compiled' if figures['compiled'] else 'Interpreted'}\n"
            f"  one narrated arena game, with start-up: median {statistics.median(times):.2f} s, "
            f"slowest of {len(times)} {max(times):.2f} s\n"
            f"  arena-20, fighter on all sides, one core: {figures['first']:.0f} games/s in the "
            f"first {SECONDS:g} s, {figures['next']:.0f} in the next ({figures['step']:.1f} us a step)\n"
            f"  slowest step, 40 men among 40 columns: {figures['slowest']:.0f} ms"
        )
    if len(rates) == 2:
        print(f"Ratio of games a second: {rates[0] / rates[1]:.1f}")


if __name__ == "__main__":
    if sys.argv[1:] == ["--measure"]:
        print(json.dumps(measure()))
    else:
        main(sys.argv[1:] or [sys.executable])
