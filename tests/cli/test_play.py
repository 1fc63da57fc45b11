import json
import os
import signal
import subprocess
import sys

import pytest

import lonehand as product

from support.commands import lonehand

DUEL = ("play", "duel", "--seed", 3, "--player", "aldric=human")


def last_question(output):
    return output.rstrip("> \n").split("\n\n")[-1]


def test_json_play_replay_and_python_give_the_same_events(home):
    played = lonehand("play", "arena", "--auto", "--seed", 7, "--json")
    events = [json.loads(line) for line in played.stdout.splitlines()]
    assert events == product.play("arena", seed=7).events()
    assert set(events[0]["figures"][0]) >= {"id", "name", "side", "x", "y", "radius"}
    assert events[0]["table"] == {"width": 48, "depth": 36}
    assert events[-1]["winner"] in [figure["side"] for figure in events[0]["figures"]]
    [save] = (home / "saves").iterdir()
    assert lonehand("replay", save, "--json", "--check").stdout == played.stdout


def test_with_json_a_human_is_prompted_on_standard_error():
    played = lonehand(*DUEL, "--json", typed="1\n" * 99)
    assert json.loads(played.stdout.splitlines()[-1])["event"] == "end"
    assert all(json.loads(line)["text"] for line in played.stdout.splitlines())
    assert "His order?" in played.stderr


def test_the_arena_plays_from_choosing_a_champion_to_the_halt():
    played = lonehand("play", "arena", typed="1\n" * 400)
    assert played.returncode == 0
    for words in ("Whom will you play?", "A Aldric", "@ column", "% to win", "Halt!"):
        assert words in played.stdout


def test_a_wrong_entry_asks_again_and_changes_nothing():
    wrong = [
        "",
        "0",
        "99",
        "\u00b2",
        "dance",
        "charge Bertram",
        "go 12 8",
        "go 1e9 2",
        "advance Bertrand",
        "u",
        "rule 99",
    ]
    clumsy = lonehand(*DUEL, typed="\n".join([*wrong, "1\n"]))
    assert clumsy.stdout.count("No: ") == len(wrong)
    assert 'The nearest is "Bertram"' in clumsy.stdout
    assert last_question(clumsy.stdout) == last_question(lonehand(*DUEL, typed="1\n").stdout)


def test_resume_continues_at_the_same_question():
    left = lonehand(*DUEL, typed="1\n1\nq\n")
    assert "lonehand resume" in left.stderr
    assert last_question(lonehand("resume", typed="q\n").stdout) == last_question(left.stdout)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_loses_nothing():
    command = [sys.executable, "-m", "lonehand", *map(str, DUEL)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A test run in the background inherits an ignored SIGINT, which a terminal's user never does.
    with subprocess.Popen(
        command, **pipes, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as game:
        os.write(game.stdin.fileno(), b"1\n1\n")
        shown = b""
        while shown.count(b"q quit\n> ") < 3:
            shown += os.read(game.stdout.fileno(), 4096) or pytest.fail("the game ended")
        game.send_signal(signal.SIGINT)
        assert game.wait(timeout=30) == 130
        assert b"Traceback" not in game.stderr.read()
    assert last_question(lonehand("resume").stdout) == last_question(shown.decode())


def test_typed_dice_are_checked_used_and_replayed_under_another_hash_seed(tmp_path):
    scenario = tmp_path / "near.toml"
    men = "".join(f'[[men]]\ntroop = "heavy foot"\nkit = "sword"\nat = [{x}, 5]\n' for x in (4, 7))
    scenario.write_text(f'ruleset = "chainmail"\n[table]\nwidth = 11\ndepth = 10\n{men}')
    save, typed = tmp_path / "game.jsonl", "7\n6\n1\n9\n1 1\nu\n3 4\n\n"
    played = lonehand(
        "play",
        scenario,
        "--auto",
        "--dice",
        "typed",
        "--save",
        save,
        typed=typed,
        PYTHONHASHSEED="1",
    )
    assert played.stdout.count("No: type") == 2
    assert "needing 7. 3+4 = 7. A kill." in played.stdout
    assert "Aldric is the champion." in played.stdout
    assert lonehand("replay", save, "--check", PYTHONHASHSEED="2").returncode == 0
    assert "1+1" not in lonehand("replay", save).stdout
    mended = lonehand("resume", save, "--undo", typed="u\n1 2\n")
    assert "1+2 = 3. A miss." in mended.stdout


def test_fight_it_out_hands_one_melee_to_the_fighter():
    played = lonehand(*DUEL, typed="f\n" * 20)
    melee = played.stdout[played.stdout.index("Melee:") : played.stdout.index("falls to")]
    assert melee.count("> f") == 1
    assert melee.count("Aldric (fighter)") > 1


def test_a_player_whose_man_falls_can_take_over_another_or_skip_to_the_result():
    typed = "f\n"
    play = ("play", "arena", "--seed", 1, "--player", "Cedric=human")
    output = lonehand(*play, typed=typed * 12).stdout
    assert "Take over another, or skip to the result?" in output
    answers = typed * output[: output.index("Take over another")].count("> f")
    assert "(you)" in lonehand(*play, typed=answers + "2\nm\n").stdout.split("> m")[1]
    skipped = lonehand(*play, typed=answers + "1\n").stdout.split("Take over another")[1]
    assert "Halt!" in skipped
    assert "strikes" not in skipped


def test_users_text_stays_text(tmp_path):
    scenario = tmp_path / "odd.toml"
    men = "".join(
        f'[[men]]\ntroop = "heavy foot"\nname = "{name}"\n'
        for name in ("[bold red]Al[/] {x}", "Bob by 3")
    )
    scenario.write_text(
        f'ruleset = "chainmail"\ntitle = "A\\u001b]0;x\\u0007"\n[table]\nwidth = 20\ndepth = 20\n{men}'
    )
    played = lonehand("play", scenario, "--auto", "--seed", 1, FORCE_COLOR="1", COLUMNS="200")
    assert "[bold red]Al[/] {x}, heavy foot" in played.stdout
    assert "A\\x1b]0;x\\x07" in played.stdout
    assert "\x07" not in played.stdout
