"""Fights only (R15): its turns, and changing to it and back."""

import pytest

from lonehand.chainmail.desk.chron_phrases import UNDECIDED
from lonehand.core.aide import Entrant
from lonehand.files.scenarios import load
from lonehand.game.companion.companion import Companion
from lonehand.game.companion.sight import card_of
from lonehand.game.session import Game
from lonehand.render.report.annals import Annals
from lonehand.render.report.roster import mustered

from support.arena_table import ANN, BOB, CAL, DAN, HIT, MISS, Table
from support.reports import story

THE_WELL = """
ruleset = "chainmail"
men = [
  { name = "Ann", troop = "light foot", kit = "mace" },
  { name = "Bob", troop = "light foot", kit = "mace" },
]
objectives = [{ kind = "hold", name = "the well", at = [2, 2], radius = 1, turns = 2 }]
"""


def test_who_holds_a_place_is_asked_afresh_in_every_turn(tmp_path):
    (tmp_path / "well.toml").write_text(THE_WELL)
    table = Companion(Game.new(load(str(tmp_path / "well.toml"), {}, True), 1, {}))
    table.change_mode(light=True)
    for answer in ("next turn", "Ann", "next turn"):
        table.answer(answer)
    assert card_of(table.game).order == "Who is at the well?"


def test_nothing_said_of_the_table_outlasts_a_change_of_mode_or_a_mans_return():
    table = Table(ANN, CAL, DAN).to_turn_two([0, 1, 2])
    table.correct(2, "dead")
    for change in (lambda: table.correct(2, "alive"), lambda: table.change_mode(light=True)):
        table.game.checkpoint.state.memory().learn("a fact", [0], ["yes"])
        change()
        assert table.game.view.memory().known("a fact") is None


def test_the_turn_goes_on_where_it_stood_after_a_spell_of_fights_only(tmp_path):
    table = Table(ANN, CAL, DAN, save=tmp_path / "game.jsonl").to_turn_two([0, 1, 2]).say("moved")
    table.change_mode(light=True)
    table = Companion(Game.resume(tmp_path / "game.jsonl"))
    table.change_mode(light=False)
    assert (table.game.view.turn, card_of(table.game).who) == (2, "Cal")


def test_so_does_a_turn_that_was_left_at_the_dice_for_first_move():
    table = Table(ANN, CAL, rolls=["first move"]).say("nobody", "nobody")
    for light in (True, False):
        table.change_mode(light)
    assert (table.game.view.turn, table.say("1", "6").asks()) == (2, ("order", 1))
    assert len(table.events("turn")) == 2


def test_men_who_fought_in_that_spell_have_lost_their_move():
    table = Table(ANN, CAL, DAN).to_turn_two([0, 1, 2])
    table.change_mode(light=True)
    table.say("#0; #1; rear", HIT).change_mode(light=False)
    assert (table.game.view.turn, table.asks()) == (2, ("order", 2))


def test_after_next_turn_the_old_turn_is_not_taken_up_again():
    table = Table(ANN, CAL).to_turn_two([0, 1])
    table.change_mode(light=True)
    table.say("next turn").change_mode(light=False)
    assert table.game.view.turn == 4


@pytest.mark.parametrize(("arm", "shots"), [("longbow", 2), ("light crossbow", 1)])
def test_a_man_who_has_had_all_his_shots_is_offered_the_next_turn(arm, shots):
    table = Table(Entrant("Bob", f"light foot, {arm}"), CAL, light=True)
    table.say(*["shot", "short, open", MISS] * shots, "shot")
    assert card_of(table.game).order == "Begin the next turn?"
    assert table.say("next turn", "shot").asks() == ("line up", 0)


def test_who_shoots_is_asked_only_if_several_can():
    table = Table(BOB, Entrant("Eve", BOB.profile), light=True)
    assert card_of(table.say("shot").game).order == "Who shoots?"


def test_the_report_lists_a_latecomer_with_the_kit_that_he_entered_with():
    table = Table(ANN, light=True)
    table.join(CAL)
    table.correct(1, "wearing plate")
    assert mustered(Annals(table.game.record))[1].profile == "light foot: mace, no armor"


def test_a_correction_in_the_middle_of_a_melee_is_no_pause_in_its_story():
    table = Table(CAL, Entrant("Eve", CAL.profile), light=True).say("#0; #1; front")
    while len(table.events("round")) < 2:
        table.say(MISS)
    table.correct(1, "wearing leather")
    told = story(table.say(HIT).game, 1)
    assert "mace" in told
    assert not [words for words in (*UNDECIDED, "fought on") if words in told.lower()]
