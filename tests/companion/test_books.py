"""Undo, corrections and dice at a real table, in a game of two men a side."""

import pytest

from lonehand.core.aide import Entrant
from lonehand.core.errors import BadInput, Refused
from lonehand.game.companion.companion import Companion
from lonehand.game.companion.roster import roster_of
from lonehand.game.companion.setting_up import SetUp, begin
from lonehand.game.companion.sight import sight_of
from lonehand.game.entries import Ruling
from lonehand.game.replay import check
from lonehand.game.saves import newest_saves
from lonehand.game.session import Game

from support.battles import every_cell, figure, scenario

ANN, ABE, ROB, RAY = range(4)


class Table:
    """Blue is Lone Shako's and starts. Ann has three actions, and the cell that the test names."""

    def __init__(self, cell, path):
        blue = [figure("Ann", 0, 0), figure("Abe", 0, 0)]
        red = [figure("Rob", 0, 0), figure("Ray", 0, 0), figure("Rex", 0, 0)]
        prepared = scenario(blue, red, tables=every_cell(cell), asked=True)
        kinds = [kind.name for kind in prepared.ruleset.aide.rolls]
        self.game = Game.new(prepared, 1, {"Red": "human"}, save=path, rolls=kinds)
        self.game.rule(Ruling("mode", sides=["Red"]), undoable=False)
        self.companion = Companion(self.game)
        self.say("4", "6 6 6", "1 1 1")

    def say(self, *answers):
        for answer in answers:
            self.companion.answer(answer)
        return sight_of(self.game)

    def main_key(self):
        return self.say(sight_of(self.game).card.keys[0].answer)

    def shoot_at_rob(self, *dice):
        grid = sight_of(self.game).card.picks[1]
        return self.say(f"#{ROB}; {grid.keys[0].answer}", *dice)

    def undo(self):
        self.companion.undo()
        return sight_of(self.game)

    def status(self, man):
        return roster_of(self.game)[man].figure.status


@pytest.fixture
def table(tmp_path):
    return lambda cell: Table(cell, tmp_path / "game.jsonl")


def test_a_result_says_what_to_do_to_the_figures_and_undo_says_the_reverse(table):
    play = table("Shoot")
    assert play.shoot_at_rob("4", "4").chores == ["Lay Rob down."]
    assert play.undo().put_back == ["Stand Rob up."]
    assert play.say("1").chores == ["Take Rob off the table."]
    assert play.undo().put_back == ["Put Rob back on the table."]


def test_undo_names_the_man_who_was_moved_and_the_one_who_may_have_been(table):
    play = table("Move")
    play.main_key()
    assert play.say("6 6 6", "1 1 1").card.who == "Abe"
    assert play.undo().put_back == ["If you have moved Abe, undo that move."]
    play.undo()
    assert play.undo().put_back[1:] == ["Put Ann back where he stood."]


def test_a_plain_move_is_one_tap_and_then_the_next_man_acts(table):
    play = table("Move")
    assert sight_of(play.game).card.order == "Move 1 Medium"
    play.main_key()
    assert (play.game.question.name, play.game.question.figure) == ("roll activation", ABE)


def test_can_t_and_the_move_that_follows_it_can_be_one_tap_and_are_undone_one_by_one(table):
    play = table("Shoot")
    both = sight_of(play.game).card.keys[-1]
    assert both.label == "Can't, so: Move 1 Medium"
    play.say(both.answer)
    assert [e["played"] for e in play.game.events() if e["event"] == "behaviour"] == [["move"]]
    assert play.undo().put_back == ["Put Ann back where he stood."]
    assert play.game.question.name == "move"


def test_undoing_a_newcomer_takes_him_off(table):
    play = table("Move")
    play.companion.join(Entrant("Late", "drummer", "Red"))
    assert play.undo().put_back == ["Take Late off the table."]


def test_the_player_can_end_the_game_and_take_that_back(table):
    play = table("Move")
    with pytest.raises(Refused):
        play.companion.call_off("Green")
    play.companion.call_off("Red")
    end = play.game.events()[-1]
    assert (end["winner"], end["evidence"], sight_of(play.game).card) == ("Red", "ours", None)
    check(play.game.record)
    assert play.undo().card.order == "Move 1 Medium"


def test_a_save_whose_facts_name_nobody_is_damaged(table):
    play = table("Shoot")
    play.shoot_at_rob("4", "4")
    path = play.game.save.path
    path.write_text(path.read_text().replace(f'"answer":["#{ROB}"', '"answer":["#x"'))
    with pytest.raises(BadInput, match="a fact cannot be right"):
        Game.resume(path)


def test_a_waiting_correction_of_nobody_is_dropped(table):
    play = table("Move")
    play.game.put_off(Ruling("state", figure=999, condition="fallen"))
    play.main_key()
    assert play.game.roles.seats.waiting == [] and play.game.question.figure == ABE


def test_undoing_a_can_t_puts_nobody_back(table):
    play = table("Move")
    play.say("Can't")
    assert play.undo().put_back == []


def test_what_to_put_back_outlasts_a_restart_but_not_the_next_answer(table):
    play = table("Move")
    play.main_key()
    put_back = play.undo().put_back
    assert sight_of(Companion(Game.resume(play.game.save.path)).game).put_back == put_back != []
    assert play.main_key().put_back == []


def test_a_correction_leaves_the_order_in_hand_standing(table):
    play = table("Move, Move")
    before = play.main_key().card
    play.companion.correct(RAY, "empty")
    after = sight_of(play.game)
    assert (after.card, after.put_back, play.game.notices) == (before, [], [])
    assert "reload" in play.status(RAY)


def test_a_correction_that_voids_the_order_says_whom_to_put_back(table):
    play = table("Move, Move")
    play.main_key()
    play.companion.correct(ANN, f"fights #{ROB}")
    assert sight_of(play.game).put_back == ["Put Ann back where he stood."]
    assert "starts again" in play.game.notices[0]
    assert "in hand-to-hand with Rob" in sight_of(play.game).news[0]["text"]


def test_a_correction_of_what_this_step_did_waits_for_its_end_even_over_a_restart(table):
    play = table("Shoot, Move")
    play.shoot_at_rob("4", "4")
    play.companion.correct(ROB, "standing")
    assert "fallen" in play.status(ROB) and roster_of(play.game)[ROB].waiting
    play.game = Game.resume(play.game.save.path)
    play.companion = Companion(play.game)
    play.main_key()
    assert "fallen" not in play.status(ROB) and not roster_of(play.game)[ROB].waiting


def test_a_correction_that_changes_nothing_is_refused(table):
    play = table("Move")
    for man, condition in ((ROB, "standing"), (99, "fallen")):
        with pytest.raises(Refused):
            play.companion.correct(man, condition)


def test_each_kind_of_roll_changes_hands_by_itself(table):
    play = table("Shoot")
    play.companion.change_rolls(["own fights"])
    play.shoot_at_rob()
    assert (play.game.question.name, play.game.question.figure) == ("roll under fire", ROB)


def test_undo_gets_past_a_roll_that_has_since_become_the_app_s(table):
    play = table("Move")
    play.companion.change_rolls([])
    assert play.undo().card.dice == 3
    play.undo()
    assert play.undo().card.sides == 4


MEN = [Entrant("Ann", "drummer", "Blue"), Entrant("Rob", "ensign", "Red")]


@pytest.mark.parametrize(
    ("set_up", "said"),
    [
        (SetUp("shako", [*MEN, Entrant("rob", "ensign", "Red")]), "men 3.*already"),
        (SetUp("shako", MEN, own=["Green"]), 'own: unknown side "Green"'),
        (SetUp("shako", MEN, rolls=["own fihgts"]), 'nearest is "own fights"'),
        (SetUp("chainmail", [Entrant("Ann", "heavy foot, sord")]), 'men 1.*"sword"'),
        (SetUp("chainmail", []), "two"),
    ],
)
def test_a_set_up_that_cannot_start_says_why_and_saves_nothing(set_up, said):
    with pytest.raises(BadInput, match=said):
        begin(set_up, save=True)
    assert newest_saves() == []
