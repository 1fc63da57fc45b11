"""Entering a user's bot: its faults are told plainly, and only he can have its code run."""

import json
import threading

import pytest

import lonehand
from lonehand.files.scenarios import load
from lonehand.game.kinds import pick_kind, players_offered
from lonehand.game.own_bots.entering import entered
from lonehand.game.replay import check
from lonehand.game.session import Game

from support import commands
from support.servers import client

MARKING = """\
from pathlib import Path
Path(__file__).with_name("ran").touch()
def decide(situation):
    print("thinking")
    return situation.ask("rush")
"""


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(text=MARKING):
        (tmp_path / "bot.py").write_text(text)
        return "bot.py"

    return write


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\ndef decide(s)\n", "bot.py, line 2: not valid Python: expected ':'"),
        ("def choose(s): pass", 'bot.py: it has no bot called "decide"'),
        ("decide = 3", 'bot.py: it has no bot called "decide"'),
        ("\nimport no_such_thing", "bot.py, line 2: ModuleNotFoundError.*as the file was loaded"),
        (
            "def half(n):\n    return n / 0\ndef decide(s):\n    return half(1)",
            'bot.py, line 2: ZeroDivisionError.*"move" for .* turn 1 of seed 7',
        ),
        ("def decide(s):\n    raise SystemExit", "bot.py, line 2: SystemExit, at the question"),
        ("def decide(s):\n    return s.ask('human')", "bot.py, line 2: .*unknown kind of player"),
        (
            "\ndef decide(s):\n    return 'fly'",
            'bot.py, line 2: .*\'fly\' .*"move" .* seed 7: an order begins .* choices were "',
        ),
        ("def decide(s): pass", "bot.py, line 1: .*answered None .*one of situation.choices"),
    ],
)
@pytest.mark.parametrize("playing", [lonehand.play, lonehand.simulate])
def test_a_fault_in_his_file_is_bad_input_that_names_its_place(bot, text, message, playing):
    more = {"games": 1, "workers": 1} if playing is lonehand.simulate else {}
    with pytest.raises(lonehand.BadInput, match=message):
        playing("duel", seed=7, players={"all": bot(text)}, **more)


def test_what_cannot_be_a_bot_is_refused():
    lock = threading.Lock()
    for given, message in [
        ("absent.py", "absent.py: cannot be read"),
        (3, "3 is no player"),
        (lambda situation: lock, "test_entering.py: .*lock.* packed for the workers"),
    ]:
        with pytest.raises(lonehand.BadInput, match=message):
            lonehand.simulate("duel", 1, workers=1, players={"all": given})


def test_a_fault_in_a_worker_stops_the_command_with_one_message(bot):
    file = bot("def decide(s):\n    return s.figures[99]")
    ran = commands.lonehand(
        "simulate", "duel", "--seed", 7, "--workers", 2, "--player", f"all={file}"
    )
    assert (ran.returncode, ran.stdout, "Traceback" in ran.stderr) == (2, "", False)
    said = ran.stderr.splitlines()[-1]
    assert said.startswith("lonehand: bot.py, line 2: IndexError")
    assert said.endswith("of seed 7.")


def test_what_it_prints_is_kept_off_standard_output(bot, capsys):
    lonehand.play("duel", seed=1, players={"all": bot()})
    printed = capsys.readouterr()
    assert (printed.out, printed.err[:8]) == ("", "thinking")


def test_a_save_never_runs_the_file_that_it_names(bot, tmp_path):
    prepared, path = load("duel", {}), tmp_path / "game.jsonl"
    mine, his = prepared.scenario.start(1).sides()
    Game.new(prepared, 1, {mine: "human", his: entered(bot())}, save=path).run()
    (tmp_path / "ran").unlink()

    def answerers(game):
        game.run()
        for _ in range(3):
            game.hand_over()
            game.run()
        check(game.record)
        return {each.by for stretch in game.record.stretches for each in stretch.answers}

    saved = path.read_bytes()
    alone = Game.resume(path)
    assert "fighter stands in for bot.py" in alone.notices[0]
    assert "bot.py" not in answerers(alone)
    assert not (tmp_path / "ran").exists()

    path.write_bytes(saved)
    again = Game.resume(path, [entered(str(tmp_path / "bot.py"))])
    assert again.notices == []
    assert str(tmp_path / "bot.py") in answerers(again)


def test_he_plays_against_it_and_is_told_how_to_go_on(bot):
    mine, his = load("duel", {}).scenario.start(1).sides()
    seats = ["--player", f"{mine}=human", "--player", f"{his}={bot()}"]
    played = commands.lonehand("play", "duel", "--save", "g.jsonl", *seats)
    command = played.stderr.partition("To go on: lonehand ")[2].split()
    assert command == ["resume", "g.jsonl", "--bot", "bot.py"]
    resumed = commands.lonehand(*command, "--json", typed="f\n")
    assert "thinking" in resumed.stderr
    assert all(json.loads(line) for line in resumed.stdout.splitlines())


def test_no_request_runs_a_file(bot, tmp_path):
    server, players = client("page"), {"all": bot()}
    game = server.post("/games", json={"scenario": "duel"}).json()
    side = game["sides"][0]["name"]
    seating = {"state": game["state"], "do": "seat", "side": side, "player": "bot.py"}
    for route, body in [
        ("/games", {"scenario": "duel", "players": players}),
        (f"/games/{game['id']}/actions", seating),
        ("/simulations", {"scenario": "duel", "players": players}),
        ("/simulations", {"scenario": "duel", "variants": ["player all=bot.py"]}),
    ]:
        assert "only on the command line" in server.post(route, json=body).json()["message"]
    assert not (tmp_path / "ran").exists()


def test_the_tactician_is_one_entry_and_its_words_come_in_any_order():
    ruleset = load("duel", {}).ruleset
    entries = players_offered(ruleset)
    assert [len(each.styles) for each in entries if "tactician" in each.kind] == [9]
    assert all(each.about for each in entries)
    for typed, kind in [
        ("Tactician bold quick", "tactician-quick-bold"),
        ("tactician-sound", "tactician"),
        ("tactician-steady-deep", "tactician-deep"),
        ("tactician-bold", "tactician-bold"),
    ]:
        assert pick_kind(ruleset, typed) == kind
    with pytest.raises(lonehand.BadInput, match="from: human, fighter, tactician, random, rush"):
        pick_kind(ruleset, "tactitian-deep")
