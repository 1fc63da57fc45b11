"""The report of Chainmail between sides, and of riders in the arena."""

import re

import pytest

from lonehand.chainmail.desk import luck
from lonehand.chainmail.events import SeveralRound
from lonehand.chainmail.narration_of_melee import of_several
from lonehand.core.chronicle import called
from lonehand.files import scenarios
from lonehand.render.report import forms
from lonehand.render.report.contents import Report
from lonehand.render.report.maps import Maps, place_names

from support import arenas
from support.arenas import Script, bots_play, man
from support.reports import Page, story
from support.small_battles import CASTLE, battle, figure, random_battle, side

RIDER = {"kit": "sword, chain", "troop": "medium horse"}


def fought(prepared, answers=None, dice=None, turns=1):
    return Script(prepared, answers, dice).through(turns).game


def kinds_of_luck(game, name):
    own = next(each for each in Report(game.record).sides if each.name == name)
    return {stake: (kind.got, kind.expected) for stake, kind in own.fortune.kinds.items()}


@pytest.mark.parametrize("seed", (0, 2, 4))
def test_each_death_and_fall_is_told_in_its_turn_and_both_forms_are_written(seed):
    game = bots_play(random_battle(seed), "fighter", seed)
    report, turn = Report(game.record), 0
    for event in game.record.events():
        turn = event["turn"] if event["event"] == "turn" else turn
        if event["event"] == "thrown" or (event["event"] == "removed" and event["by"] is not None):
            assert report.figures[event["figure"]].name in " ".join(report.sections[turn].story)
    fled = {each.figure for each in report.losses if each.how == "fled"}
    assert fled == {each.id for each in game.view.men if each.left}
    assert report.epilogue in Page(forms.as_html(game.record)).text
    assert f"### {report.sides[0].name}: " in forms.as_markdown(game.record, "pictures")[0]


@pytest.mark.parametrize(("name", "exits"), [("gatehouse", 1), ("raid", 0)])
def test_the_first_map_marks_an_edge_to_leave_by(name, exits):
    report = Report(bots_play(scenarios.load(name, {}), "fighter", 1).record)
    assert Maps(report).of(report.sections[0]).count(">the way out<") == exits


def test_the_name_of_a_wall_does_not_hide_the_men_on_it():
    report = Report(bots_play(scenarios.load("gatehouse", {}), "fighter", 1).record)
    scene = report.sections[0].scene
    svg = place_names(report.table, scene, size=1.0)
    across, down = re.search(r"translate\(([\d.]+) ([\d.]+)\)[^>]*>the west wall<", svg).groups()
    level = [man for man in scene.figures if abs(man.y - float(down)) < 2]
    assert min(abs(man.x - float(across)) for man in level) > 4


def test_several_on_one_are_one_melee_and_the_dead_come_in_order():
    red = [figure("Ann", 20, 10), figure("Bea", 23, 10)]
    game = fought(
        battle(red, [figure("Cy", 21.5, 18, facing=270)], morale=False),
        {"Ann move": ["charge Cy"], "Bea move": ["charge Cy"]},
        {"blow": ["1 1", "1 1", "6 6", "6 6"]},
    )
    text = story(game, 1)
    assert "Ann and Bea charged" in text
    assert re.search(r"Ann and Bea (charged|ran at|rushed|bore down on) Cy", text)
    assert re.search(r"(killed Ann|cut down Ann|Ann fell).*(killed Cy|cut down Cy|Cy fell)", text)
    assert "each for himself" not in story(game, 0)


def test_a_type_that_fails_its_test_flees_and_the_roll_counts_for_luck():
    red = [figure("Ann", 10, 10, "longbow", "longbowman"), figure("Al", 50, 5)]
    blue = [figure("Bob", 10, 16), figure("Cy", 50, 35), figure("Di", 53, 35)]
    game = fought(
        battle(red, blue), {"Ann shot": ["longbow at #2"]}, {"shot": ["6 6"], "morale": ["3 3"]}
    )
    report = Report(game.record)
    assert "one of three" in story(game, 1)
    assert "The two heavy foot fled the field." in story(game, 1)
    assert story(game, 1).endswith("with the last of the enemy put to flight.")
    assert [each.how for each in report.losses] == ["killed with a longbow", "fled", "fled"]
    assert "Blue lost all three men (two fled and one killed)." in report.epilogue
    assert kinds_of_luck(game, "Blue")[luck.STOOD] == (0, pytest.approx(21 / 36))


def test_a_gate_is_battered_down():
    stormers = side("Red", figure("Ann", 19, 23), figure("Al", 38, 38))
    castle = side("Blue", figure("Bob", 5, 5), castle=True)
    game = fought(
        battle(stormers, castle, terrain=CASTLE, size=(40, 40)),
        {"Ann move": ["gate"] * 4},
        {"blow at a gate": ["1 1", "6 6", "6 6", "6 6"]},
        turns=4,
    )
    assert "Blue held the castle with Bob." in story(game, 0)
    assert "the gate, to no effect." in story(game, 1)
    assert "struck home once: two more would bring it down." in story(game, 2)
    assert "the gate, and brought it down." in story(game, 4)
    assert kinds_of_luck(game, "Red")[luck.BATTERED] == (3, pytest.approx(4 * 10 / 36))


def meeting_in_the_arena(answers, dice):
    return fought(arenas.scenario(man("Ann", 10, 10), man("Bob", 13, 10, **RIDER)), answers, dice)


def test_a_rider_is_unhorsed_and_killed_where_he_lies():
    game = meeting_in_the_arena({"Ann aim": ["unhorse"]}, {"blow": ["6 6"] * 2, "stunning": ["6"]})
    text = story(game, 1)
    assert re.search(r"(unhorsed Bob|Bob from the saddle).*(stunned|senseless)", text)
    assert re.search("where he lay|never rose", text)
    found = kinds_of_luck(game, "Ann")
    assert (found[luck.THREW][0], found[luck.STRUCK][0]) == (1, 1)
    assert kinds_of_luck(game, "Bob")[luck.UNHURT] == (0, pytest.approx(1 / 3))


def test_a_horse_s_kill_is_its_rider_s():
    game = meeting_in_the_arena({}, {"horse's blow": ["6 6"]})
    assert re.search("hooves of Bob's horse|Bob's horse trampled Ann", story(game, 1))
    assert [(each.how, each.by) for each in Report(game.record).losses] == [("trampled", 1)]


def test_a_shot_that_kills_the_horse_does_not_kill_the_man():
    red = [figure("Ann", 10, 10, "longbow", "longbowman"), figure("Al", 50, 5)]
    game = fought(
        battle(red, [figure("Bob", 10, 16, **RIDER)]),
        {"Ann shot": ["longbow at #2 horse"]},
        {"shot": ["6 6"], "stunning": ["1"]},
    )
    assert re.search(r"Bob's horse.*its rider (came up unhurt|landed on his feet)", story(game, 1))
    assert not Report(game.record).losses
    assert luck.A_SIDES.shot_dead not in kinds_of_luck(game, "Red")


def test_a_side_takes_the_if_its_name_is_that_of_a_body_of_men():
    for name in ("Manor", "Garrison", "Raiders", "French", "Town Guard", "95th Rifles"):
        assert called(name) == f"the {name}"
    for name in ("Blue", "York", "Sir Giles", "Hugh's Company", "The Watch"):
        assert called(name) == name


def test_foes_who_lead_for_one_reason_share_a_sentence():
    event = SeveralRound(
        1, 0, 2, 1, [1, 2, 3], [1, 2, 1], [False, True, True], ["longer", "left", "left"]
    )
    assert of_several(event, ["Ann", "Bob", "Cy", "Dan"]) == (
        "Round 1: Ann, against three, goes for Cy. He leads Bob (the longer weapon). "
        "Cy and Dan lead (from the left). Blows: Cy 2."
    )
