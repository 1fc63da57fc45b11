"""The squad game's books at a real table: who is entered, corrections, saves and the report."""

import random

import pytest

from lonehand.core.aide import Entrant
from lonehand.core.errors import BadInput, Refused
from lonehand.files import scenarios
from lonehand.game.companion.companion import Companion
from lonehand.game.companion.roster import corrections
from lonehand.game.companion.setting_up import SetUp, begin, entrants_of
from lonehand.game.companion.sight import card_of
from lonehand.game.replay import check
from lonehand.game.saves import read_save
from lonehand.game.session import Game
from lonehand.render.report import as_markdown

from support.invariants import check_state
from support.kitchen import Kitchen
from support.solo import LEADER, MUSKET

TWO = {"Rob": MUSKET, "Sam": MUSKET}
SEARCH = {
    "kind": "search",
    "name": "the gold",
    "radius": 9,
    "sites": [{"name": "well", "at": [9, 9]}],
}


def profiles(game):
    return [(man.name, man.side, man.profile) for man in game.prepared.ruleset.figures(game.view)]


def test_a_scenario_s_entrants_field_the_same_men():
    entered = begin(SetUp("outpost", entrants_of("outpost")), False)
    assert profiles(entered) == profiles(begin(SetUp("outpost"), False))


@pytest.mark.parametrize(
    ("wrong", "why"),
    [
        (Entrant("ann", MUSKET, "Red"), "already a man"),
        (Entrant("a; b", MUSKET, "Red"), "semicolon"),
        (Entrant("Rob", "Q4 C2 muskit", "Red"), "musket"),
        (Entrant("Rob", MUSKET, " "), "needs a side"),
    ],
)
def test_a_wrong_entrant_is_named_by_his_number(wrong, why):
    with pytest.raises(BadInput, match=f"^men 2: .*{why}"):
        begin(SetUp("shako", [Entrant("Ann", MUSKET, "Blue"), wrong]), False)


def test_a_scenario_that_names_a_side_is_refused_without_it():
    men = [Entrant("Ann", MUSKET, "Blue"), Entrant("Rob", MUSKET, "Red")]
    with pytest.raises(BadInput, match='first: unknown squad "French"'):
        begin(SetUp("outpost", men), False)


def test_a_man_who_joins_acts_with_his_squad():
    play = Kitchen().join("Bea", "Highlander", "blue")
    assert play.labels() == ["Turn over", "Ann", "Bea"]
    with pytest.raises(Refused, match="already a man"):
        play.join("Bea", MUSKET, "Red")


def test_a_fight_is_corrected_for_both_men():
    play = Kitchen().correct("Ann", "Fights Rob")
    assert play.man("Rob").foes == [play.man("Ann")]
    assert not play.correct("Rob", "Parted from Ann").man("Ann").foes


def test_a_man_s_fate_can_be_corrected_after_he_is_lost():
    play = Kitchen(red=TWO).correct("Rob", "Fled").correct("Rob", "Killed")
    assert play.man("Rob").fate == "killed" and play.asked == "who acts"
    assert play.correct("Rob", "Bring him back").man("Rob").in_play


def test_what_a_man_carries_can_be_corrected():
    play = Kitchen(objectives=[SEARCH]).correct("Ann", "Carries the gold")
    assert play.battle.mission.carried_by(0) == ["the gold"]
    play.correct("Ann", "Drops the gold")
    assert play.say("Turn over").card.order == "Who is at the gold?"


def test_where_a_man_stands_is_asked_again_on_request():
    play = Kitchen(red={"Lt": LEADER, **TWO}, first="Red", cell="Move to cover")
    play.say("Rob").enemy_rolls().say("He stays")
    assert play.asked == "roll how many dice"
    assert play.correct("Sam", "Ask again where he stands").labels() == ["Sam", "Nobody"]


def test_the_screen_s_table_has_none_of_these_corrections():
    prepared = scenarios.load("dispatches", {})
    offered = prepared.ruleset.umpire.conditions(prepared.scenario.start(0), 0)
    assert [each.name for each in offered] == ["fallen", "empty", "removed"]


def any_answer(game, chance):
    card = card_of(game)
    if card.keys and (not card.picks or chance.random() < 0.3):
        return chance.choice(card.keys).answer
    return game.question.write(chance.choice(game.question.options()))


def at_random(name, light, seed, save, taps=120):
    game = begin(SetUp(name, own=["British"], light=light, seed=seed), save)
    companion, chance = Companion(game), random.Random(seed)
    companion.join(Entrant("3, bandaged head", "Q4 C2 musket, Strong", "French"))
    for _ in range(taps):
        man = chance.choice(game.view.men).id
        if game.over:
            break
        if chance.random() < 0.1 and (possible := corrections(game, man)):
            companion.correct(man, chance.choice(possible).name)
        else:
            companion.answer(any_answer(game, chance))
        check_state(game.prepared, game.checkpoint.state)
    return game


@pytest.mark.parametrize(("name", "light"), [("dispatches", False), ("outpost", True)])
def test_a_game_of_any_answers_and_corrections_resumes_checks_and_is_reported(
    name, light, tmp_path
):
    game = at_random(name, light, 1, tmp_path / "game.jsonl")
    again = Companion(Game.resume(tmp_path / "game.jsonl")).game
    assert (again.events(), card_of(again)) == (game.events(), card_of(game))
    check(read_save(tmp_path / "game.jsonl")[0])
    report, _ = as_markdown(game.record, "pictures")
    assert "Turn 2" in report and " mm" not in report


@pytest.mark.parametrize("light", [False, True])
def test_in_his_turn_the_player_sees_how_objectives_are_played_and_who_has_the_find(light):
    assert len(Kitchen(light=light).card.details) == 1
    card = Kitchen(objectives=[SEARCH], light=light).correct("Ann", "Carries the gold").card
    assert "Objectives cost no action" in card.details[1]
    assert card.details[2] == "Ann carries the gold."
    assert [key.label for key in card.keys if key.detail == "carries the gold"] == ["Ann"]


@pytest.mark.parametrize(("killed", "asked"), [("Rob", "near"), ("Ann", "own morale")])
def test_a_card_that_measures_from_a_killed_man_needs_his_spot(killed, asked):
    blue, red = (dict.fromkeys(men.split(), MUSKET) for men in ("Ann Bea Cat", "Rob Sam Tom"))
    play = Kitchen(blue, red, light=True).say(killed, "Killed")
    assert (play.asked, play.card.spots) == (asked, [play.man(killed).id])
