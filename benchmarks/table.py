"""How quickly the server answers the page, with 40 figures on the table.

Usage: python benchmarks/table.py. It starts `lonehand serve` on loopback with a data folder of its
own, and times whole requests. The exit code is 1 if a target is missed.
"""

import http.client
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from typing import Any

from lonehand.files import scenarios
from lonehand.files.rulebooks import tables_of
from lonehand.game.session import Game

ACTIONS = 1000
MOST_MS = {"drag preview": 30, "action": 100}
LATE, PAIRS, NOISE = 500, 60, 1.1
KITS = ["sword, chain, shield", "longbow, hand axe", "spear, dagger, leather", "flail, plate"]


def twenty_a_side() -> dict[str, Any]:
    """On the table of `patrol`."""

    def squad(name: str, edge: str, front: int, back: int) -> dict[str, Any]:
        ranks = [("officer", 1, 420, back), ("NCO", 1, 480, back)]
        ranks += [("infantry", 6, x, front) for x in (270, 450, 630)]
        figures = [
            {"profile": f"{name} line {rank}", "count": count, "at": [x, y]}
            for rank, count, x, y in ranks
        ]
        return {"name": name, "edge": edge, "figures": figures}

    squads = [squad("British", "bottom", 795, 850), squad("French", "top", 105, 50)]
    return scenarios.built_in()["patrol"] | {"squads": squads}


def forty_men() -> dict[str, Any]:
    """On the ground of `arena-20`. Chainmail has no sides, so each is for himself."""
    ground = scenarios.built_in()["arena-20"]
    places = [[x, y] for x in (2, 10, 17, 22, 27, 32, 41, 46) for y in (2, 11, 16, 22, 33)]
    men = [
        {"troop": "heavy foot", "kit": KITS[number % len(KITS)], "at": place}
        for number, place in enumerate(places)
    ]
    return {key: ground[key] for key in ("ruleset", "table", "terrain")} | {"men": men}


class Page:
    """One game, asked as the page asks. `times` are in milliseconds, by kind of request."""

    def __init__(self, port: int, data: dict[str, Any], seed: int, players: dict[str, str]) -> None:
        prepared = scenarios.prepare("bench", data, tables_of(data["ruleset"]), {}, False)
        save = Game.new(prepared, seed, players, save=True).save
        assert save is not None
        self.path = f"/api/v1/games/{save.path.stem}"
        self.connection = http.client.HTTPConnection("127.0.0.1", port)
        self.times: dict[str, list[float]] = defaultdict(list)
        self.view = self._request("opening", "", None)

    def _request(self, kind: str, route: str, body: dict[str, Any] | None) -> Any:
        text = body and json.dumps(body | {"state": self.view["state"]})
        start = time.perf_counter()
        self.connection.request(
            "POST" if body else "GET", self.path + route, text, {"Content-Type": "application/json"}
        )
        response = self.connection.getresponse()
        content = response.read()
        self.times[kind].append(1000 * (time.perf_counter() - start))
        assert response.status == 200, content
        return json.loads(content)

    def act(self, do: str, **more: object) -> None:
        self.view = self._request("action", "/actions", {"do": do, **more})

    def drag(self, figure: int, x: float, y: float, snap: float) -> list[Any]:
        wish = {"of": "drag", "figure": figure, "x": x, "y": y, "snap": snap}
        offers: list[Any] = self._request("drag preview", "/previews", wish)["offers"]
        return offers


def fight(page: Page, luck: random.Random) -> None:
    """One action. He drags about and toward an enemy, and mostly attacks if he can."""
    ask, figures = page.view["ask"], page.view["scene"]["figures"]
    if ask is None:
        page.act("advance")
        return
    offers = [each for each in ask["offers"] if each["answer"] not in ("end turn", "watch")]
    attacks = [each for each in offers if each["sums"]]
    if ask["movable"]:
        man = figures[luck.choice(ask["movable"])]
        foe = luck.choice(
            [each for each in figures if each["in_play"] and each["side"] != man["side"]]
        )
        for share in (0.03, 0.08, 0.15, 0.3, 1.0):
            x, y = (man[axis] + share * (foe[axis] - man[axis]) for axis in "xy")
            dropped = page.drag(man["id"], x, y, man["radius"])
        offers = dropped or offers
    offers = attacks if attacks and luck.random() < 0.7 else offers or ask["offers"]
    page.act("answer", answer=luck.choice(offers)["answer"])


def in_play(port: int, title: str, data: dict[str, Any], players: dict[str, str]) -> bool:
    times: dict[str, list[float]] = defaultdict(list)
    for seed in range(ACTIONS):
        page, luck = Page(port, data, seed, players), random.Random(seed)
        while not page.view["over"]:
            fight(page, luck)
        for kind in MOST_MS:
            times[kind] += page.times[kind]
        if len(times["action"]) >= ACTIONS:
            break
    print(title)
    met = True
    for kind, most in MOST_MS.items():
        high = statistics.quantiles(times[kind], n=20)[-1]
        met = met and high <= most
        print(
            f"  {kind}: median {statistics.median(times[kind]):.1f} ms, 95th percentile {high:.1f} "
            f"(target {most}), slowest {max(times[kind]):.0f}, of {len(times[kind])}"
        )
    return met


def drill(page: Page) -> None:
    """One action. Men step to and fro, so that only the length of the record changes."""
    ask, figures = page.view["ask"], page.view["scene"]["figures"]
    if ask is None:
        page.act("advance")
    elif ask["movable"]:
        man = figures[ask["movable"][0]]
        step = 10 if round(man["y"]) // 10 % 2 else -10
        page.act("answer", answer=f"go {man['x']:.1f} {man['y'] + step:.0f}")
    else:
        page.act("answer", answer=ask["offers"][0]["answer"])


def late_against_early(port: int) -> bool:
    """Two games take turns, so that the machine's moods fall on both alike."""
    early, late = (Page(port, twenty_a_side(), 1, {"all": "human"}) for _ in range(2))
    for page, first in ((late, LATE), (early, 5)):
        for _ in range(first - 1):
            drill(page)
    for _ in range(PAIRS):
        drill(early)
        drill(late)
    first, last = (statistics.mean(page.times["action"][-PAIRS:]) for page in (early, late))
    print(
        f"Mean of {PAIRS} actions from the 5th: {first:.1f} ms; from the {LATE}th: {last:.1f} ms; "
        f"ratio {last / first:.2f} (target 1, give or take {NOISE - 1:.0%})"
    )
    return last / first <= NOISE


def main() -> bool:
    command = [sys.executable, "-m", "lonehand", "serve", "--no-browser", "--port", "0"]
    with tempfile.TemporaryDirectory() as home:
        os.environ["LONEHAND_HOME"] = home
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                port = int(server.stdout.readline().rsplit(":", 1)[1].strip("/\n"))
                squads = "Squads of 20, a human against Lone Shako", twenty_a_side()
                arena = "Chainmail, 40 men, every other one human", forty_men()
                sides = scenarios.prepare("bench", arena[1], tables_of("chainmail"), {}, False)
                humans = dict.fromkeys(sides.scenario.start(0).sides()[::2], "human")
                met = [in_play(port, *squads, {"British": "human"}), in_play(port, *arena, humans)]
                return all([*met, late_against_early(port)])
            finally:
                server.terminate()


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
