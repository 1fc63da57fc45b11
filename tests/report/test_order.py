"""Nothing is told before what it followed."""

import re

from lonehand.chainmail.missiles import AT_CONTACT
from lonehand.files.scenarios import load
from lonehand.game import overrides
from lonehand.game.entries import Place
from lonehand.game.session import Game
from lonehand.render.report import as_html, as_markdown
from lonehand.render.report.contents import Report

from support.battles import Play, figure, scenario
from support.reports import Page, finished, story

KEY = "moved by the umpire"


def squads():
    blue = [figure(name, 100, y) for name, y in (("Abel", 100), ("Cole", 500), ("Dunn", 900))]
    blue.append(figure("Idle", 100, 1500))
    red = [figure(name, 200, y) for name, y in (("Blanc", 100), ("Huet", 500), ("Joly", 900))]
    return Play(scenario(blue, [*red, figure("Far", 1900, 1900)]))


def in_order(text, *words):
    return re.search(".*".join(words), text, re.DOTALL)


def test_a_move_and_a_miss_that_followed_a_hit_are_told_after_it():
    play = squads().activate("Abel", 1).say("shoot Blanc", 4, 3)
    play.activate("Cole", 1).say("go 100 600").activate("Dunn", 1).say("shoot Joly", 1, 6)
    assert in_order(story(play.game, 1), "^Abel", "Blanc", "Cole", "Dunn", "Joly")


def test_moves_are_not_gathered_across_a_shot():
    play = squads().activate("Abel", 1).say("go 100 200")
    play.activate("Cole", 1).say("shoot Huet", 1, 6).activate("Dunn", 1).say("go 100 1000")
    assert in_order(story(play.game, 1), "^Abel", "Cole", "Huet", "Dunn")


def test_a_ruling_is_told_where_it_fell_and_its_move_is_drawn_and_keyed():
    play = squads().activate("Abel", 1).say("go 100 200")
    assert KEY not in as_html(play.game.record)
    overrides.set_down(play.game, "move", [Place(5, 250.0, 500.0), Place(6, 250.0, 900.0)])
    play.game.run()
    record = play.activate("Cole", 1).say("shoot Huet", 1, 6).game.record
    text, pictures = as_markdown(record, "pictures")
    for told in (Page(as_html(record)).text, text):
        assert in_order(told, "Turn 1", "Abel", "Huet and Joly are moved", "Cole", "Casualties")
    assert KEY in as_html(record) and KEY in pictures["key.svg"].decode()
    ruled = [each.points for each in Report(record).sections[1].traces if each.kind == "ruled"]
    assert ruled == [[(200, 500), (250, 500)], [(200, 900), (250, 900)]]


def test_a_turnover_is_not_said_to_follow_the_action_that_it_allowed():
    report, checked = Report(finished("patrol", 3).record), 0
    for turn, section in zip(report._annals.turns, report.sections, strict=True):
        rolls, told = turn.chapter.of("activation", "behaviour"), " ".join(section.story)
        if any(each["turnover"] and each["actions"] for each in rolls):
            assert not re.search("Then .* a turnover|There it stopped|broke down", told)
            checked += "turnover" in told
    assert checked


def test_a_charge_that_came_before_the_shooting_is_not_told_as_if_it_followed():
    report, checked = Report(finished("arena-20", 3).record), 0
    for turn, section in zip(report._annals.turns, report.sections, strict=True):
        moved, shot_since = set(), set()
        for each in turn.chapter.of("move", "shot", "melee"):
            if each.kind == "move":
                moved.add(each["figure"])
                shot_since.discard(each["figure"])
            elif each.kind == "shot" and each["occasion"] != AT_CONTACT:
                shot_since |= moved
            elif each.kind == "melee" and each["charge"] and each["attacker"] in shot_since:
                a, b = (report.figures[each[key]].name for key in ("attacker", "defender"))
                assert re.search(f"{a} had (charged|run at|rushed) {b}", " ".join(section.story))
                checked += 1
    assert checked


def test_an_order_that_the_umpire_gave_is_not_addressed_to_the_reader():
    game = Game.new(load("duel", {}), 1, {"Aldric": "human"})
    game.run()
    overrides.take_next_order(game, "Bertram")
    game.run()
    while game.view.turn < 2 and not game.over:
        game.answer(game.menu().choices[0].answer)
        game.run()
    text = as_markdown(game.record, "pictures")[0]
    assert "The umpire gives the order for Bertram." in text and "You give" not in text
