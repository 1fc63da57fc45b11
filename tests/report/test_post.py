"""What makes a report fit to post: whose game it was, how it ended, and maps that can be read."""

import re
from itertools import groupby
from xml.etree import ElementTree

import pytest

from lonehand.files.scenarios import load
from lonehand.game.session import Game
from lonehand.render.report import as_html, as_markdown
from lonehand.render.report.contents import Report

from support.arenas import bots_play
from support.battles import Play, figure, scenario
from support.reports import Page, finished, story

PRINTED = 88 / 25.4 * 72
"""The width in points of a turn's map on A4."""


def test_only_changed_options_are_listed_and_in_words():
    options = {"move_adds_base": True, "charge_target": "seen_or_near"}
    record = Game.new(load("patrol", options), 1, {}, auto=False).record
    for text in (Page(as_html(record)).text, as_markdown(record, "pictures")[0]):
        assert "Move adds base: yes (usually no). A move gains" in text
        assert "Charge target: seen or near (usually seen and near)." in text
        assert not re.search("move_adds|[Ss]talemate|default options", text)


def test_a_long_description_goes_after_the_battle_and_a_short_one_under_the_title():
    for name, words, late in (("arena", "The plan of the", True), ("duel", "Two men, one", False)):
        record = finished(name, 3).record
        for text in (Page(as_html(record)).text, as_markdown(record, "pictures")[0]):
            assert text.count(words) == 1
            assert (text.index(words) > text.index("The battle")) == late


def test_the_enemy_is_put_to_flight_only_if_his_last_man_ran():
    endings = set()
    for seed in (2, 3):
        game = finished("patrol", seed)
        if game.view.reason == "rout":
            last = [each for each in game.record.events() if each["event"] == "removed"][-1]
            ran = last["fate"] not in ("killed", "wounded")
            assert ("enemy put to flight" in story(game)) == ran
            assert ("no enemy left" in story(game)) != ran
            endings.add(ran)
    assert endings == {True, False}


def test_the_story_says_whom_the_player_had_whom_he_took_over_and_how_each_fared():
    game = Game.new(load("arena", {}), 3, {"Ivo": "human"})
    game.run()
    had = ["Ivo"]
    while not game.over:
        answers = [each.answer for each in game.menu().choices]
        if "watch" in answers and len(had) == 1:
            had.append(answers[1].removeprefix("play "))
            answers = answers[1:]
        game.answer(answers[0])
        game.run()
    report = Report(game.record)
    fell = next(each for each in report.losses if report.figures[each.figure].name == "Ivo")
    assert "The player fought as Ivo." in story(game, 0)
    change = ("Players", f"Ivo was out of the fight, so the player took over {had[1]}.")
    assert change in report.sections[fell.turn].paragraphs
    assert report.fates.startswith("Ivo, the player's own man, ")
    assert f"fell to {report.figures[fell.by].name} in turn {fell.turn}" in report.fates
    assert f"{had[1]}, whom the player took over in turn {fell.turn}, " in report.fates
    assert "Ivo: played by hand." in report.conduct[0]


def test_a_squad_game_says_which_side_was_the_player_s_if_one_was():
    game = Game.new(load("patrol", {}), 1, {"French": "human"})
    assert "The player commanded the French." in story(game, 0)
    both = Play(scenario([figure("Abel", 100, 100)], [figure("Blanc", 900, 900)])).game
    assert "Blue and Red were played by hand." in story(both, 0)
    assert "player" not in story(bots_play(load("duel", {}), "fighter"))


@pytest.mark.parametrize("name", ["arena", "patrol", "outpost"])
def test_turn_maps_keep_one_shape_hold_all_that_happened_and_print_legible_names(name):
    record = finished(name, 3).record
    report, pictures, views = Report(record), as_markdown(record, "pictures")[1], []
    names = {each.name for each in report.figures}
    for section in report.sections[1:]:
        svg = ElementTree.fromstring(pictures[section.file])
        left, top, wide, deep = view = [float(each) for each in svg.get("viewBox").split()]
        views.append(view)
        assert wide / deep == pytest.approx(report.table.width / report.table.depth, 0.01)
        for x, y in (point for trace in section.traces for point in trace.points):
            on_table = 0 <= x <= report.table.width and 0 <= y <= report.table.depth
            assert (left <= x <= left + wide and top <= y <= top + deep) or not on_table
        sizes = [scale(svg[-1]) * scale(each) * 20 for each in svg[-1] if each.text in names]
        assert sizes and min(sizes) / wide * PRINTED > 6.4
    assert len({wide for _, _, wide, _ in views}) <= 2
    assert all(
        len(list(stay)) >= 3 for view, stay in groupby(views) if view[2] < report.table.width
    )


def scale(node):
    found = re.search(r"scale\((.*?)\)", node.get("transform"))
    return float(found[1]) if found else 1.0
