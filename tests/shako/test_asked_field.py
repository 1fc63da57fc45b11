"""Whole games on a real table that nobody has: a stand-in answers each question at random."""

import random

import pytest

from lonehand.core.old_questions import TableQuestion
from lonehand.core.recording import RollQuestion
from lonehand.files import scenarios
from lonehand.game.replay import check
from lonehand.game.saves import read_save
from lonehand.game.session import Game
from lonehand.players.lone_shako.tables import BEHAVIOURS

from support.battles import Play, every_cell, figure, scenario
from support.invariants import check_state

NEWCOMER = "Corporal Lebrun; French; French line grenadier, Steadfast"


def stand_in(game, chance):
    question = game.question
    assert isinstance(question, TableQuestion) or game.human_sides()
    if question.name == "reports":
        british = game.view.men[question.figure].side == 0
        return "yes" if british and not game.human_sides() else "no"
    if question.name == "newcomer":
        due = game.view.turn == 3 and not game.view.men[-1].came_late
        return NEWCOMER if due else "nobody"
    if question.name == "news" and chance.random() < 0.5:
        return "nobody"
    if question.name in ("near", "group"):
        return "; ".join(name for name in question.figures if chance.random() < 0.5) or "nobody"
    if question.name in ("flee", "recoil") and chance.random() < 0.8:
        return "done"
    return chance.choice(game.menu().choices).answer


def played(name, seed, save=False, **players):
    game = Game.new(scenarios.load(name, {}, asked=True), seed, players, save=save)
    chance = random.Random(seed)
    game.run()
    while not game.over:
        game.answer(stand_in(game, chance))
        game.run()
        if not game.record.open or not game.record.open.answers:
            check_state(game.prepared, game.view)
    return game


@pytest.fixture(scope="module")
def patrols():
    return [played("patrol", seed) for seed in range(6)]


def test_a_whole_game_is_played_without_a_coordinate(patrols):
    for game in patrols:
        events = game.events()
        assert events[-1]["event"] == "end" and events[-1]["reason"] in ("rout", "destruction")
        assert all(figure["x"] is None for figure in events[0]["figures"])
        assert not [event for event in events if event["event"] == "move"]


def test_lone_shako_plays_every_behaviour_there(patrols):
    seen = {each for game in patrols for event in game.events() for each in event.get("played", [])}
    assert seen == set(BEHAVIOURS)


def test_a_side_that_only_reports_rolls_for_no_activation_or_morale(patrols):
    events = [(game, event) for game in patrols for event in game.events()]
    rolling = ("activation", "behaviour", "morale")
    sides = {game.view.men[e["figure"]].side for game, e in events if e["event"] in rolling}
    assert sides == {1}
    assert any(event["event"] == "report" for _, event in events)


def test_a_man_added_in_mid_game_joins_his_squad_and_acts(patrols):
    acted = 0
    for game in patrols:
        late = game.view.men[-1]
        if late.came_late:
            assert (late.name, late.side) == ("Corporal Lebrun", 1)
            assert late.profile.special == ["Strong", "Steadfast"]
            acted += any(
                e["event"] == "behaviour" and e["figure"] == late.id for e in game.events()
            )
    assert acted > 0


@pytest.mark.parametrize("name", ["ford", "dispatches", "outpost"])
def test_a_player_s_own_side_and_the_objectives_work_there_and_the_save_checks(name, tmp_path):
    game = played(name, 2, tmp_path / "game.jsonl", British="human")
    assert Game.resume(tmp_path / "game.jsonl").events() == game.events()
    check(read_save(tmp_path / "game.jsonl")[0])


def test_the_roster_settles_the_order_at_a_real_table():
    assert scenarios.load("patrol", {}, asked=True).options["tie_order"] == "roster"
    assert scenarios.load("patrol", {}).options["tie_order"] == "nearest"


def at_a_real_table(cell, red="Q4 C2 musket"):
    men = [figure("Ann", 0, 0)], [figure("Rob", 0, 0, red)]
    play = Play(scenario(*men, tables=every_cell(cell), asked=True), Blue="lone-shako")
    return play.say("no", "yes", "nobody", "6 6 6", "1 1 1")


def test_a_charge_is_one_exchange_and_each_no_gives_the_next_fall_back():
    play = at_a_real_table("Charge")
    assert play.offered() == ["fell short", "nobody", "reached Rob"]
    assert play.say("nobody").asked == "advance"
    assert play.say("done").last("behaviour")["played"] == ["move"]


def test_the_better_weapon_is_known_from_the_roster_and_not_asked():
    play = at_a_real_table("Charge", red="Q4 C2 lance, Mounted")
    assert play.asked == "advance"


def test_reaching_him_starts_the_attack():
    play = at_a_real_table("Charge").say("reached Rob", "obstacle")
    assert isinstance(play.game.question, RollQuestion)
    defence = play.say(3, 3).last("fight")["throws"][1]["modifiers"]
    assert [each["reason"] for each in defence] == [
        "Combat",
        "defending an obstacle",
        "powerful attack",
    ]


def test_a_reported_loss_makes_the_solo_side_test_its_morale():
    blue = [figure("Ann", 0, 0)]
    red = [figure("Rob", 0, 0, "Q3 C2 sword, Leader"), *(figure(n, 0, 0) for n in "XYZ")]
    play = Play(scenario(blue, red, asked=True), Red="lone-shako").say("yes", "no", "nobody")
    play.say("Rob", "wounded")
    assert (play.asked, play.asked_of) == ("roll morale", "X")
