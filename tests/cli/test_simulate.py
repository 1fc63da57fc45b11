"""`lonehand simulate`."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner

import lonehand
from lonehand.analysis.runs import Run
from lonehand.cli.main import app
from lonehand.files.scenarios import locate
from lonehand.game.session import Game

from support.simulations import rows_in


def simulate(*arguments):
    result = CliRunner().invoke(app, ["simulate", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def test_the_json_is_what_python_gets():
    found = json.loads(simulate("duel", "--games", 40, "--seed", 2, "--workers", 1, "--json"))
    assert sum(found["wins"].values()) + found["draws"] + found["capped"] + found["errors"] == 40
    in_python = lonehand.simulate("duel", 40, seed=2, workers=1).as_dict()
    assert found == json.loads(json.dumps(in_python)) | {"seconds": found["seconds"]}
    assert found["seconds"] > 0


def test_the_text_has_each_part_and_a_name_cannot_steer_the_terminal(tmp_path):
    path = tmp_path / "odd.toml"
    path.write_text(locate("patrol").read_text().replace('"British"', '"[red]Brits"'))
    page = tmp_path / "results.html"
    text = simulate(path, "--games", 6, "--workers", 1, "--compare", "swap", "--html", page)
    for part in (
        "[red]Brits won",
        "Capped",
        "Turns",
        "Half lost",
        "musket",
        "Typical",
        "Variant: swap",
        "--open SEED, and without --compare and --html.",
    ):
        assert part in text
    assert "<svg" in page.read_text()


def test_the_tables_fit_80_columns_and_one_game_claims_no_certainty(tmp_path, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("COLUMNS", "80")
    path, side = tmp_path / "long.toml", "The 95th Rifles, 2nd Battalion"
    path.write_text(locate("patrol").read_text().replace('"British"', f'"{side}"'))
    text = simulate(path, "--games", 1, "--seed", 1, "--compare", "swap")
    lines = re.sub(r"\x1b\[[\d;]*m", "", text).splitlines()
    assert max(map(len, lines)) <= 80
    assert any(line.startswith(f"{side}: Q") for line in lines)
    assert re.findall(r"\((\S+) to \1\)", text) == []


def test_a_game_that_is_pointed_to_opens_by_its_seed():
    result = lonehand.simulate("arena", 5, seed=1, workers=1, compare=["add 2"])
    shortest = result.variants[0].examples.shortest
    text = simulate("arena", "--compare", "add 2", "--open", shortest.seed, "--no-browser")
    game = Game.resume(Path(text.splitlines()[-1].partition("saved in ")[2]))
    assert (game.events()[-1]["winner"], game.view.turn) == (shortest.winner, shortest.turns)


def test_ctrl_c_stops_all_the_workers_and_prints_the_games_so_far(tmp_path):
    rows = tmp_path / "games.csv"
    command = [
        "simulate",
        "duel",
        "--games",
        "100000000",
        "--workers",
        "2",
        "--json",
        "--csv",
        rows,
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "lonehand", *command],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not (rows.exists() and rows.stat().st_size > 10_000):
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(
            timeout=60
        )  # A worker left alive would hold the pipes.
    assert (process.returncode, "Traceback" in errors) == (130, False)
    assert 0 < json.loads(output)["games"] == len(rows_in(rows))


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--games 0", "--games: should be a whole number from 1"),
        ("--workers 0", "--workers: should be"),
        ("--seed -1", "--seed: should be"),
        (f"--seed {2**64 - 1} --games 2", "--seed: should be"),
        ("--player all=human", "--player: a simulation has bots on all sides"),
        ("--player Nobody=rush", "--player: .*Nobody"),
        ("--compare swop", 'variant "swop": .*swap'),
        ("--workers 2 --scheduler tcp://127.0.0.1:0", "--workers: a cluster has"),
        ("--csv mine.toml", "mine.toml: exists, and is no CSV"),
        ("--csv nowhere/games.csv", "games.csv: cannot be written"),
        ("--html results.txt", "end its name with .html"),
        ("--html folder.html", "folder.html: cannot be written"),
        ("--html both.html --csv both.html", "need a file each"),
        ("--open -1", "--open: a seed is"),
        ("--open 1 --json", "--open: it does not go with"),
    ],
)
def test_bad_input_is_refused_before_any_game(flags, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Run, "play", lambda *_: pytest.fail("it played"))
    Path("mine.toml").write_text("mine")
    Path("folder.html").mkdir()
    with pytest.raises(lonehand.BadInput, match=message):
        simulate("duel", *flags.split())
    assert Path("mine.toml").read_text() == "mine"
