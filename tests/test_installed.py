"""The product as a player installs it. `make test` builds that install and names it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from lonehand.files.scenarios import built_in_names

from support.commands import lonehand

DIGEST = """
import hashlib, json, sys
import lonehand
from lonehand import catalog
from lonehand.files import scenarios
from lonehand.game.played import play_unrecorded
from lonehand.game.session import Game

def digest(games):
    return hashlib.sha256(json.dumps(games).encode()).hexdigest()

other = {
    "chainmail": {"melee_length": "one_round", "turning_costs": True, "blow_order": "all_at_once"},
    "shako": {"scale": "15mm", "move_adds_base": True, "stalemate_turns": 12},
}
for name, data in scenarios.built_in().items():
    for options in ({}, other[data["ruleset"]]):
        prepared = scenarios.load(name, options)
        for kind, bot in catalog.bots(prepared.ruleset).items():
            if kind.startswith("tactician"):
                continue
            games = [lonehand.play(name, seed=2**64 - 1, players={"all": kind}, options=options).events()]
            for seed in range({"fighter": 3 if prepared.in_squads else 8, "lone-shako": 8}.get(kind, 1)):
                games.append(repr(prepared.ruleset.snapshot(play_unrecorded(prepared, seed, [bot] * 20))))
            print(name, kind, digest(games))
    found = lonehand.simulate(name, 3, seed=1, workers=1)
    print(name, found.digest, found.figures, found.weapons, found.armor, found.places)
for name, kind, steps in [
    ("arena", "tactician-quick", 30),
    ("ford", "tactician-quick", 25),
    ("dispatches", "tactician-quick-bold", 15),
    ("duel", "tactician", 3),
    ("dragoon-at-the-wood", "tactician", 4),
]:
    game = Game.new(scenarios.load(name, {}), 1, {"all": kind})
    while not game.over and game.view.steps < steps:
        game.advance("step")
    assert any(each.by == kind for part in game.record.stretches for each in part.answers)
    print(name, kind, digest([game.events(), game.record.stretches[-1].snapshot]))
own = {"all": lambda situation: situation.random.choice([situation.ask("rush"), *situation.choices])}
for name in ("duel", "dragoon-at-the-wood"):
    found = lonehand.simulate(name, 2, seed=1, workers=1, players=own)
    print(name, found.digest, digest(lonehand.play(name, seed=1, players=own).events()))
"""

INTERPRETED_HEIRS = """
import importlib, inspect, pkgutil, sys
import lonehand
from lonehand.core.questions import Player

def compiled(cls):
    return cls.__module__.startswith("lonehand") and not sys.modules[cls.__module__].__file__.endswith(".py")

for found in pkgutil.walk_packages(lonehand.__path__, "lonehand."):
    if found.name != "lonehand.__main__":
        for _, cls in inspect.getmembers(importlib.import_module(found.name), inspect.isclass):
            if not compiled(cls) and any(compiled(base) and base is not Player for base in cls.__mro__):
                print(cls)
"""


def output_of(script, python, cwd):
    environment = os.environ | {"PYTHONPATH": ""}
    return subprocess.check_output([python, "-c", script], cwd=cwd, env=environment, text=True)


def missing(why):
    """CI must have a compiled install; a player's machine need not."""
    if os.environ.get("LONEHAND_COMPILE") in ("1", "quick"):
        pytest.fail(why)
    pytest.skip(why)


@pytest.fixture
def installed():
    if "LONEHAND_INSTALLED" not in os.environ:
        missing("no install to test: run `make test`")
    return str(Path(os.environ["LONEHAND_INSTALLED"], "bin", "python"))


@pytest.fixture
def compiled(installed):
    if "compiled" not in lonehand("--version", python=installed, PYTHONPATH="").stdout:
        missing("the install is interpreted: there is no C compiler")
    return installed


def test_compiled_and_interpreted_play_identical_games(compiled, tmp_path):
    assert "interpreted" in lonehand("--version", PYTHONPATH="").stdout
    digests = [output_of(DIGEST, python, tmp_path) for python in (compiled, sys.executable)]
    assert len(digests[0].splitlines()) == 9 * len(built_in_names()) + 7
    assert digests[0] == digests[1]


def test_no_interpreted_class_inherits_from_a_compiled_one(compiled, tmp_path):
    """Such a class imports well, and then fails when it is first used. Only Player allows it."""
    assert output_of(INTERPRETED_HEIRS, compiled, tmp_path) == ""


def test_the_install_plays_outside_the_checkout_and_its_save_checks_here(installed, tmp_path):
    played = lonehand(
        "play",
        "arena",
        "--seed",
        5,
        "--save",
        "game.jsonl",
        typed="1\n" * 200,
        python=installed,
        cwd=tmp_path,
        PYTHONPATH="",
    )
    assert "Halt!" in played.stdout
    assert lonehand("replay", tmp_path / "game.jsonl", "--check").returncode == 0
