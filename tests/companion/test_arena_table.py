"""The arena at a real table: the player's own man, fights only, corrections and newcomers."""

import random

import pytest

from lonehand.core.aide import Entrant
from lonehand.core.errors import BadInput, Refused
from lonehand.core.questions import Question
from lonehand.files.scenarios import load
from lonehand.game.companion.companion import Companion
from lonehand.game.companion.roster import corrections
from lonehand.game.companion.setting_up import entrants_of
from lonehand.game.companion.sight import card_of, sight_of
from lonehand.game.replay import check
from lonehand.game.session import Game

from support.arena_table import ANN, BOB, CAL, DAN, HIT, MISS, Table
from support.invariants import check_state
from support.reports import story


def test_the_own_man_moves_in_one_tap_and_is_given_no_order():
    table = Table(ANN, CAL, own=[ANN]).to_turn_two([0, 1])
    assert table.asks() == ("own move", 0)
    assert table.say("Moved").asks() == ("order", 1)
    assert not [each for each in table.events("reason") if each["figure"] == 0]


def test_whether_a_man_had_closed_is_asked_with_the_quarter_and_only_if_he_has_moved():
    still = Table(ANN, CAL, own=[ANN]).to_turn_two([0, 1]).say("Stood", "3, bandaged head")
    assert still.asks() == ("quarter", 1)
    moved = Table(ANN, CAL, own=[ANN]).to_turn_two([0, 1]).say("Moved", "#0", "Face to face")
    (melee,) = moved.events("melee")
    assert melee["dice"] and melee["quarter"] == "front"


def test_the_own_mans_melee_choices_show_their_odds_and_can_be_handed_over():
    table = Table(ANN, CAL, own=[ANN], rolls=[]).to_turn_two([1, 0]).say("#0", "front")
    card = card_of(table.game)
    assert table.asks() == ("parry", 0) and card.handing_over == "fight it out"
    assert ["% to win" in key.detail for key in card.picks[0].keys] == [True, True]
    table.hand_over()
    assert (card_of(table.game).order, card_of(table.game).dice) == ("Strikes 3, bandaged head", 2)


def test_the_own_bowman_can_hold_his_fire_for_the_moves_unless_he_is_charged():
    table = Table(ANN, BOB, CAL, DAN, own=[BOB]).to_turn_two([1, 0, 2, 3]).say("Stood", "moved")
    assert table.asks() == ("line up", 1)
    assert table.say("holds", "moved").asks() == ("order", 3)
    assert table.say("Bob").asks() == ("line up", 1)


def test_a_shot_that_could_not_kill_passes_to_the_next_closest_and_is_not_asked_twice():
    table = Table(BOB, DAN, CAL).to_turn_two([0, 1, 2]).say("shoots", "moved", "moved")
    table.say("#1; medium, mostly hidden")
    assert "could not kill Dan" in card_of(table.game).details[0]
    table.say("short, open", MISS, "#2")
    assert table.asks() == ("roll shot", 0)
    table.say(MISS)
    assert [(each["target"], each["occasion"]) for each in table.events("shot")] == [
        (2, "shot"),
        (2, "second shot"),
    ]


def test_a_drawn_man_who_cannot_get_there_falls_back_on_his_standing_order():
    table = Table(BOB, ANN, CAL).to_turn_two([1, 0, 2])
    table.correct(1, "drawn to #0")
    assert card_of(table.game).order == 'Charge 12" at Bob'
    assert card_of(table.say("can't").game).order == 'Charge 12", or move 9"'
    assert table.say("can't").events("stands")[-1]["figure"] == 1


def test_an_unarmed_man_is_sent_to_the_arms_by_a_body():
    table = Table(Entrant("Eve", "light foot, unarmed"), ANN, CAL).to_turn_two([0, 1, 2])
    table.correct(2, "dead")
    assert table.say("By Cal's body").events("takes")[0]["taken"] == ["mace"]


def test_undo_puts_back_a_man_who_moved_and_not_one_who_stayed():
    table = Table(BOB, CAL).to_turn_two([0, 1])
    table.say("moved").undo()
    assert "Put Bob back where he stood." in sight_of(table.game).put_back
    table.say("shoots").undo()
    assert not [line for line in sight_of(table.game).put_back if "Bob" in line]


def test_fights_only_starts_with_nobody_and_ends_when_the_player_says(tmp_path):
    table = Table(light=True, save=tmp_path / "game.jsonl")
    for man in (ANN, CAL):
        table.join(man)
    with pytest.raises(Refused, match="two different men"):
        table.answer("Cal; Cal; rear")
    table.say("Cal; 3, bandaged head; Charge: rear", HIT, "next turn")
    (melee,) = table.events("melee")
    assert (melee["attacker"], melee["quarter"], melee["charge"]) == (1, "rear", True)
    assert not table.game.over
    for man in (BOB, DAN):
        table.join(man)
    table.say("shot", "Cal; short, open", HIT, "kill", "Bob; Dan", "end")
    assert table.events("end")[0]["winner"] == "Dan"
    assert "Bob and Dan entered the arena" in story(table.game, 2)
    check(table.game.record)
    assert Game.resume(tmp_path / "game.jsonl").events() == table.game.events()


def test_the_app_runs_a_fight_only_with_two_men_and_then_from_the_next_turn():
    table = Table(ANN, light=True)
    with pytest.raises(Refused, match="two men"):
        table.change_mode(light=False)
    table.join(CAL)
    table.change_mode(light=False)
    assert (table.game.view.turn, table.asks()[0]) == (2, "order")


def test_a_newcomer_is_named_on_the_waiting_card_and_moves_last():
    table = Table(ANN, CAL).to_turn_two([0, 1])
    table.join(DAN)
    assert [key.label for key in card_of(table.game).picks[0].keys] == ["Cal", "Dan"]
    assert table.say("moved", "moved").asks() == ("order", 2)


def test_a_bad_entrant_is_refused_by_his_number():
    with pytest.raises(BadInput, match=r"men 2: begin with the troop type"):
        Table(ANN, Entrant("Bob", "sword, chain"))


def test_the_roster_corrects_melees_arms_and_armor_in_the_middle_of_a_step():
    table = Table(ANN, CAL, DAN).to_turn_two([0, 1, 2])
    for condition in ("wearing plate", "with spear", "without mace", "in melee with #2"):
        table.correct(1, condition)
    figure = table.game.prepared.ruleset.figures(table.game.view)[1]
    assert (figure.profile, figure.status) == ("light foot: spear, plate", "in melee with Dan")
    table.correct(2, "parted from #1")
    table.correct(0, "moved")
    assert table.asks() == ("order", 1)


def test_a_measured_table_offers_none_of_those_corrections():
    prepared = load("duel", {})
    conditions = prepared.ruleset.umpire.conditions(prepared.scenario.start(0), 0)
    assert [each.name for each in conditions] == ["dead", "holding morning star"]


def meddle(table, chance):
    game, roll = table.game, chance.random()
    figure = chance.randrange(len(game.view.men))
    if roll < 0.08:
        table.correct(figure, chance.choice(corrections(game, figure)).name)
    elif roll < 0.1:
        table.join(Entrant(f"Man {len(game.view.men)}", BOB.profile), own=roll < 0.09)
    elif roll < 0.12 and game.view.standing > 1:
        table.change_mode(not table.is_light())
    elif roll < 0.15 and game.record.can_undo():
        table.undo()
    elif isinstance(game.question, Question) and roll < 0.6:
        table.answer(game.question.write(chance.choice(game.question.options())))
    else:
        card = card_of(game)
        table.answer(
            chance.choice(card.keys).answer if card.keys else game.menu().choices[0].answer
        )


@pytest.mark.parametrize("seed", range(4))
def test_a_game_with_any_answers_and_rulings_replays_resumes_and_is_reported(seed, tmp_path):
    chance, men = random.Random(seed), entrants_of("arena", seed)[4:10]
    table = Table(*men, own=men[: seed % 3], save=tmp_path / "game.jsonl", seed=seed)
    for _ in range(120):
        if not table.game.over:
            meddle(table, chance)
            check_state(table.game.prepared, table.game.checkpoint.state)
    check(table.game.record)
    resumed = Companion(Game.resume(tmp_path / "game.jsonl")).game
    assert (resumed.events(), card_of(resumed)) == (table.game.events(), card_of(table.game))
    assert "took the field" in story(table.game) and table.events("move") == []
