"""The squad game from the command line."""

import json
from fractions import Fraction

import pytest

from lonehand.files.rulebooks import notes_of

from support.battles import TABLES
from support.commands import lonehand, refusal

ODDS = ("odds", "shako", "--attacker", "Q4 C2 musket", "--defender")
HARMS = ("killed", "wounded", "falls", "recoils")


def odds(*arguments):
    result = json.loads(lonehand(*ODDS, *arguments, "--json").stdout)
    assert set(result) == {
        "tie",
        *(f"{who}_{h}" for who in ("attacker", "defender") for h in HARMS),
    }
    assert sum(map(Fraction, result.values())) == 1
    return {key: Fraction(value) * 36 for key, value in result.items()}


def test_the_odds_of_a_fight_are_exact_fractions():
    found = odds("Q4 C3 sword")
    assert [found[f"attacker_{harm}"] for harm in HARMS] == [1, 5, 9, 6]
    assert odds("Q4 C3 sword", "--powerful")["tie"] == 6


def test_a_shot_harms_only_its_target():
    found = odds("Q4 C2 sword", "--shoot", "1", "--aimed")
    assert [found[f"defender_{harm}"] for harm in HARMS] == [7, 8, 7, 8]
    assert found["tie"] == 6
    assert odds("Q4 C2", "--shoot", "short", "--cover", "heavy") == odds("Q4 C2", "--shoot", "2")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("Q4",), "--defender: his combat is missing"),
        (("Q4 C2", "--shoot", "4"), '--shoot: unknown range band "4"'),
        (("Q4 C2", "--aimed"), "--aimed: is for a shot"),
        (("Q4 C2", "--shoot", "1", "--powerful"), "--powerful: is for hand-to-hand"),
        (("Q4 C2", "--attacker", "Q4 C2 pistol", "--shoot", "3"), "bands 1 to 2"),
        (("Q4 C2", "--attacker", "Q4 C2 sword", "--shoot", "1"), "nothing to shoot with"),
    ],
)
def test_odds_that_make_no_sense_are_refused(arguments, message):
    assert message in refusal(*ODDS, *arguments)


def test_the_rules_show_every_rule_and_number_with_its_evidence():
    text = lonehand("rules", "shako").stdout
    for rule in notes_of("shako").rules:
        assert f"[{rule.evidence}] {'' if rule.enforced else '(not enforced) '}{rule.text}" in text
    words = " ".join(text.split())
    assert "28mm 75 120 180 900 25 40 [sticks SoBH" in words
    assert "musket 2 1 L +2 +0 -2 2 [range 1 source" in words
    assert words.count("(L3) [our reconstruction") == 4


def test_each_special_rule_is_explained_or_shown_as_not_enforced():
    rules = {rule.id: rule for rule in notes_of("shako").rules}
    for name, row in TABLES["special"].items():
        rule = rules.get(name, rules["11"])
        assert rule.enforced == row.get("enforced", True)
        assert name in rule.id + rule.text


def test_each_number_names_a_rule_that_exists():
    ids = {rule.id for rule in notes_of("shako").rules}
    solo = TABLES["lone_shako"]
    groups = [TABLES[key] for key in ("distances", "numbers", "costs", "modifiers")]
    for rows in [*groups, solo["distances"], solo["numbers"]]:
        assert {row["rule"] for row in rows.values()} <= ids


def test_a_player_commands_a_squad_to_the_end_and_the_save_replays(tmp_path):
    save = tmp_path / "game.jsonl"
    typed = "British\nward\n3\nnonsense\nu\nm\nw\n" + "1\n" * 30 + "f\n" * 300
    played = lonehand("play", "patrol", "--seed", 4, "--save", save, typed=typed)
    assert "British (you)" in played.stdout and "risk of a turnover" in played.stdout
    assert "Victory for" in played.stdout and "Traceback" not in played.stderr
    assert lonehand("replay", save, "--check").returncode == 0


def test_with_typed_dice_a_program_gets_each_line_whole_and_once(tmp_path):
    save = tmp_path / "game.jsonl"
    flags = ("--auto", "--seed", 3, "--dice", "typed", "--json", "--save", save)
    played = lonehand("play", "dragoon-at-the-wood", *flags, typed="\n" * 2000)
    assert json.loads(played.stdout.splitlines()[-1])["event"] == "end"
    assert played.stdout == lonehand("replay", save, "--json").stdout


def test_with_typed_dice_a_person_sees_the_line_so_far_and_then_the_rest():
    played = lonehand(
        "play", "dragoon-at-the-wood", "--auto", "--dice", "typed", typed="4 5 6\n1 2 5\n"
    )
    text = played.stdout
    assert (
        text.index("3 actions")
        < text.index("C dice, each needing 2 or less")
        < text.index("... C dice 1 2 5")
    )


def test_a_brief_narration_leaves_out_lone_shako_s_reasons():
    full, brief = (
        lonehand("play", "ford", "--auto", "--seed", 1, *flag).stdout for flag in ([], ["--brief"])
    )
    assert "C dice" in full and "C dice" not in brief
    assert full.count(" needing ") == brief.count(" needing ") > 0


def test_the_prompt_explains_typed_orders_and_rules_in_parts_or_by_name():
    typed = "British\nhelp\nrule 10.1\nrule short move\ngo 400 400\n"
    text = lonehand("play", "patrol", "--seed", 4, typed=typed).stdout
    for words in (
        "advance NAME [by 50]",
        "10.1a [",
        "10.1d [",
        "Moves 1 S.",
        "first pick the figure",
    ):
        assert words in text
