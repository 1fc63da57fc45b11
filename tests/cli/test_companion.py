"""The companion at the prompt."""

from lonehand.cli.companion.cards import Answering
from lonehand.cli.screen import Screen
from lonehand.core.cards import Card, Key, Pick, figure_key

from support.commands import lonehand, refusal

MEN = [figure_key(4, "3, bandaged head"), figure_key(7, "Rob")]


def lines(*typed):
    return "".join(f"{each}\n" for each in typed)


def test_own_figures_are_listed_labelled_played_and_resumed(tmp_path):
    save = tmp_path / "game.jsonl"
    typed = lines(
        "add Blue; Ann; British line infantry", "", "add Red; Rob; Q4 C2 muskit",
        "add Red; Rob; Q4 C2 musket", "label 2 3, bandaged head", "", "Blue",
        "fix Ann", "1", "add Red; Late; drummer", "who", "why", "note Tea.", "q",
    )  # fmt: skip
    first = lonehand("companion", "shako", "--seed", 3, "--save", save, typed=typed)
    assert first.returncode == 0, first.stderr
    assert "figures on 2 to 8 sides" in first.stdout and 'nearest is "musket"' in first.stdout
    assert "Ann (Blue): Q4 C2 musket, 26 points; fallen" in first.stdout
    assert "3, bandaged head (Red)" in first.stdout and "Late (Red)" in first.stdout
    again = lonehand("resume", save, typed=lines("u", "who"))
    question = again.stdout.partition("> u")[0].strip().split("\n\n")[-1]
    assert question in first.stdout and "Late (Red)" not in again.stdout


def test_an_arena_of_fights_only_begins_with_nobody():
    typed = lines(
        "", "add Ann; heavy foot, chain, sword; mine", "add Rob; light foot, dagger", "who"
    )
    played = lonehand("companion", "chainmail", "--light", "--rolls", "none", typed=typed)
    assert played.returncode == 0, played.stderr
    assert "Ann (yours): heavy foot" in played.stdout and "Rob: light foot" in played.stdout


def test_a_wrong_flag_is_named_before_any_figure_is_typed():
    assert "--rolls" in refusal("companion", "shako", "--rolls", "every")
    assert '--side: unknown side "Danes"' in refusal("companion", "patrol", "--side", "Danes")


def test_picks_come_one_at_a_time_after_the_card_s_own_keys():
    bands = Pick("Range", [Key("near", "Near"), Key("far", "Far")])
    card = Card("Ann", "Shoot", keys=[Key("can't", "Can't")], picks=[Pick("Target", MEN), bands])
    assert Answering(card, Screen()).take("1") == "can't"
    answering = Answering(card, Screen())
    assert [answering.take("2"), answering.take("2")] == [None, "#4; far"]


def test_enter_keeps_what_is_ticked_and_numbers_replace_it():
    card = Card("Ann", "Who is near?", picks=[Pick("", MEN, several=True, ticked=["#7"])])
    taken = [Answering(card, Screen()).take(each) for each in ("", "1", "2, 1", "all", "none")]
    assert taken == ["#7", "#4", "#7; #4", "#4; #7", "nobody"]


def test_men_with_sides_make_a_battle_and_one_side_can_hold_a_castle():
    typed = lines(
        "add Red; Ann; knight, lance, plate", "add Rob; light foot, dagger",
        "add Blue; Rob; light foot, dagger", "castle blue", "", "Red",
        "add Blue; Late; archer, short bow", "who",
    )  # fmt: skip
    played = lonehand("companion", "chainmail", "--seed", 1, typed=typed)
    assert played.returncode == 0, played.stderr
    assert "give him as SIDE; LABEL; PROFILE" in played.stdout
    assert "never testing morale: Blue" in played.stdout and "Late (Blue)" in played.stdout
