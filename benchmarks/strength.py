"""How often one bot wins among eleven `rush` men with the same kit.

Usage: python benchmarks/strength.py [GAMES]. The seat goes round the ring with the seed, and every
bot gets the same seeds and seats.
"""

import math
import sys
import tomllib
from pathlib import Path

from lonehand import catalog
from lonehand.files import scenarios
from lonehand.files.rulebooks import tables_of
from lonehand.game.played import play_unrecorded

KITS = {
    "sword, chain": "heavy foot",
    "mace, plate, shield": "armored foot",
    "longbow, dagger, leather": "longbowman",
}


def twelve_alike(kit: str) -> scenarios.Prepared:
    data = tomllib.loads(Path(__file__).with_name("twelve-alike.toml").read_text())
    for man in data["men"]:
        man |= {"kit": kit, "troop": KITS[kit]}
    return scenarios.prepare("twelve-alike", data, tables_of("chainmail"), {}, asked=False)


def wins(prepared: scenarios.Prepared, kind: str, games: int) -> int:
    bots = catalog.bots(prepared.ruleset)
    won = 0
    for seed in range(games):
        players = [bots["rush"]] * 12
        players[seed % 12] = bots[kind]
        won += play_unrecorded(prepared, seed, players).winner == seed % 12
    return won


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 5000
    print(f"Share of {games} games won among eleven rush men, with 95% intervals. Even: 8.3%.")
    for kit in KITS:
        prepared = twelve_alike(kit)
        cells = []
        for kind in ("fighter", "idle", "rush", "random"):
            share = wins(prepared, kind, games) / games
            margin = 1.96 * math.sqrt(share * (1 - share) / games)
            cells.append(f"{kind} {share:5.1%} +/-{margin * 100:.1f}")
        print(f"{kit:<26}{'   '.join(cells)}")


if __name__ == "__main__":
    main()
