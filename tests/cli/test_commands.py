import json
import re
import shlex
from fractions import Fraction
from pathlib import Path

import pytest

import lonehand as product
from lonehand.files.rulebooks import notes_of

from support.commands import lonehand, refusal

ODDS = ("odds", "chainmail", "--attacker")
ROOT = Path(__file__).parent.parent.parent


def test_version_says_whether_it_is_compiled():
    assert re.fullmatch(
        r"lonehand \d+\.\d+\.\d+ \((compiled|interpreted)\)\n", lonehand("--version").stdout
    )


def test_scenarios_lists_the_built_in_ones():
    listed = json.loads(lonehand("scenarios", "--json").stdout)
    assert {each["name"]: each["ruleset"] for each in listed} == {
        **dict.fromkeys(("arena", "arena-20", "duel", "gatehouse", "raid"), "chainmail"),
        **dict.fromkeys(
            ("dispatches", "dragoon-at-the-wood", "ford", "outpost", "patrol"), "shako"
        ),
    }


def test_scenarios_lists_the_players_own_and_names_one_that_is_broken(home):
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios/club.toml").write_text('ruleset = "shako"\ntitle = "Club night"')
    (home / "scenarios/torn.toml").write_text("ruleset = ")
    result = lonehand("scenarios")
    assert result.stdout.splitlines()[-1].split() == ["club", "shako", "Club", "night", "(yours)"]
    assert "torn.toml" in result.stderr


def test_play_fields_a_roster_from_a_file(tmp_path):
    (path := tmp_path / "a=b.txt").write_text("3 French chasseurs")
    shown = lonehand("play", "ford", "--auto", "--seed", 1, "--roster", path).stdout
    assert "British: 3 figures" in shown
    assert "nowhere.txt" in refusal("play", "ford", "--roster", "French=nowhere.txt")


def test_rules_lists_each_rule_and_option_with_its_evidence():
    shown, notes = lonehand("rules", "Chainmail").stdout, notes_of("chainmail")
    assert all(f"{rule.id:<5}[{rule.evidence}]" in shown for rule in notes.rules)
    assert all(
        re.search(rf"{option.name} = \w+ \[.*{re.escape(option.evidence)}\]", shown)
        for option in notes.options
    )


def test_odds_gives_exact_fractions_with_every_flag():
    def odds(*flags):
        result = json.loads(lonehand(*ODDS, *flags, "--json").stdout)
        return result["attacker"], result["defender"], result["neither"]

    kits = ("spear, chain, shield", "--defender", "sword, chain, shield")
    assert odds(*kits, "--charge", "--parry", "never") == ("30767/118692", "87925/118692", "0")
    assert (
        odds("mace, chain", "--defender", "sword, plate", "--from", "rear", "--parry", "never")[0]
        == "1837/1962"
    )
    assert odds("sword", "--defender", "sword", "--from", "rear", "--set", "rear_bonus=5")[0] == "1"
    assert odds("dagger, plate", "--defender", "dagger, plate", "--parry", "always") == (
        "0",
        "0",
        "1",
    )


def test_odds_shows_the_order_of_blows_and_the_best_choices():
    shown = lonehand(*ODDS, "sword", "--defender", "dagger").stdout
    assert "Round 1: attacker 7, defender 6." in shown
    assert "Round 2: defender 6, attacker 7." in shown
    assert re.search(
        r"The defender, dagger against sword, in round 1.*: parry [\d.]+% \(or not parry", shown
    )


def test_without_a_defender_odds_covers_every_weapon_and_armor():
    chart = json.loads(lonehand(*ODDS, "sword", "--parry", "never", "--json").stdout)
    assert len(chart) == 8 * 8 + 4 * 4
    assert {
        "weapon": "sword",
        "armor": "none",
        "attacker": "12/17",
        "defender": "5/17",
        "neither": "0",
    } in chart
    assert all(
        sum(Fraction(cell[key]) for key in ("attacker", "defender", "neither")) == 1
        for cell in chart
    )
    assert re.search(r"\nsword +70\.6%", lonehand(*ODDS, "sword", "--parry", "never").stdout)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((*ODDS, "swrod"), '--attacker: unknown weapon or armor "swrod". The nearest is "sword".'),
        (
            (*ODDS, "sword", "--defender", "2-handed sword, shield"),
            "--defender: the two-handed sword leaves no hand",
        ),
        ((*ODDS, "sword", "--from", "raer"), '--from: unknown side "raer". The nearest is "rear".'),
        (("play", "arna"), 'unknown scenario "arna". The nearest is "arena".'),
        (("play", "nowhere.toml"), "nowhere.toml: cannot be read"),
        (("play", "duel", "--set", "blow_order=alternat"), 'The nearest is "alternate".'),
        (
            ("play", "duel", "--set", "rear_bonus=lots"),
            "--set: rear_bonus is a whole number from 0 to 10",
        ),
        (("play", "duel", "--set", "must_charge"), "should have the form OPTION=VALUE"),
        (
            ("play", "duel", "--player", "Aldrik=rush"),
            '--player: unknown side "Aldrik". The nearest is "Aldric".',
        ),
        (("play", "duel", "--player", "Aldric=fihgter"), 'The nearest is "fighter".'),
        (("play", "duel", "--seed", "-1"), "--seed: a seed is a whole number"),
        (("play", "duel", "--save", "."), "cannot be written"),
        (("resume",), "holds no unfinished game"),
        (("replay", ROOT / "README.md"), "README.md, line 1: this is not a Lonehand save"),
        (("rules", "chanmail"), 'The nearest is "chainmail".'),
    ],
)
def test_bad_input_gets_one_message_and_exit_code_2(arguments, message):
    assert message in refusal(*arguments)


def test_python_refuses_bad_input_and_human_players():
    with pytest.raises(product.BadInput, match="bots on all sides"):
        product.play("duel", players={"Aldric": "human"})
    with pytest.raises(product.BadInput, match="seed"):
        product.play("duel", seed=-1)


def test_the_readmes_commands_run(tmp_path):
    commands = re.findall(
        r"^lonehand (\w.+?) *(?:#.*)?$", (ROOT / "README.md").read_text(), flags=re.MULTILINE
    )
    assert len(commands) >= 5 and not any(each.startswith("serve") for each in commands)
    for command in commands:
        assert lonehand(*shlex.split(command), cwd=tmp_path).returncode == 0, command
