import random
import re

import pytest

from lonehand.render.report.contents import Report

from support import arenas
from support.arenas import Script, bots_play, man
from support.battles import Play, area, figure, line, scenario
from support.random_arenas import random_arena
from support.random_battles import random_battle
from support.reports import finished, story

FAR = figure("Far", 1900, 1900)


def squads(*blue, red=(), **more):
    return Play(scenario(blue, [*red, FAR], **more))


def a_random_game(seed):
    if seed % 2:
        return bots_play(random_battle(seed), ["lone-shako", "rush"][seed // 2 % 2], seed)
    length = ["one_round", "to_the_death"][seed // 2 % 2]
    return bots_play(random_arena(random.Random(seed), melee_length=length), "rush", seed)


@pytest.mark.parametrize("seed", range(12))
def test_every_turn_is_told_in_sentences_that_name_each_man_struck_down(seed):
    game = a_random_game(seed)
    report = Report(game.record)
    assert [each.turn for each in report.sections] == list(range(game.view.turn + 1))
    for section in report.sections:
        assert section.story
        for paragraph in section.story:
            assert re.fullmatch(r"[A-Z].*[^ .,]\.", paragraph)
            assert not re.search(r"[{}]|  | [,.]|None|\d mm|\(\d+\.?\d*, \d", paragraph)
    assert {loss.figure for loss in report.losses} == {
        each.id for each in report.figures if not each.in_play
    }
    for loss in report.losses:
        if loss.by is not None:
            told = " ".join(report.sections[loss.turn].story)
            assert report.figures[loss.figure].name in told


def test_the_same_game_is_always_told_alike():
    assert story(finished("outpost", 3)) == story(finished("outpost", 3))


def test_men_who_advance_together_share_a_sentence_that_names_the_ground():
    wood = area("wood", 400, 620, 800, 900) | {"name": "the pines"}
    play = squads(figure("Abel", 500, 590), figure("Cole", 600, 590), terrain=[wood])
    play.activate("Abel", 1).say("go 500 650").activate("Cole", 1).say("go 600 650")
    assert re.fullmatch(r"Abel and Cole \w+ into the pines\.", story(play.game, 1))


def test_a_man_who_goes_away_from_a_wall_is_not_said_to_go_toward_it():
    play = squads(figure("Abel", 500, 500), terrain=[line("wall", (400, 450), (600, 450))])
    assert "from the wall" in story(play.activate("Abel", 1).say("go 500 610").game, 1)


def test_a_kill_at_long_odds_is_told_with_its_exact_chance():
    play = squads(figure("Abel", 100, 100), red=[figure("Blanc", 400, 100)])
    play.activate("Abel", 1).say("shoot Blanc", 6, 1)
    # Both add 2, so only 6, 7 or 8 against 3, or 8 against 4, is double: 4 throws of 36.
    assert re.search(r"Abel .* Blanc .*first blood\. .* 1 in 9\.", story(play.game, 1))


def test_a_turnover_is_told_with_the_men_whom_it_left_idle():
    play = squads(figure("Abel", 100, 100), figure("Cole", 200, 100), figure("Dunn", 300, 100))
    play.activate("Abel", 1).say("go 100 200", "activate Cole", 2, "1 1")
    told = story(play.game, 1)
    assert "turnover by Cole" in told and "Dunn" in told


def test_a_rout_says_what_caused_it_and_who_stood():
    red = [figure("Blanc", 200, 100), figure("Colin", 200, 140), figure("Dumas", 200, 180)]
    red += [figure(name, 1500, y) for name, y in (("Huet", 100), ("Joly", 200))]
    play = squads(figure("Abel", 100, 100), red=red)
    told = story(play.activate("Abel", 1).say("shoot Blanc", 6, 1, "1 1 1", "6 6 6").game, 1)
    assert "sight of Blanc's death" in told
    assert re.search(
        r"Colin (broke and fled|fled for good|quit the field); Dumas (stood|held)", told
    )


def test_objectives_are_told_as_they_are_won():
    sites = [{"name": "the well", "at": [100, 30]}, {"name": "the cart", "at": [900, 900]}]
    search = {"kind": "search", "name": "the papers", "radius": 30, "sites": sites}
    play = squads(figure("Abel", 100, 20), more={"objectives": [search]}).say("end", 2)
    assert story(play.game, 1).endswith(
        "At the well, Abel found the papers. Blue had carried off the papers, and the day was won."
    )
    hold = {"kind": "hold", "name": "the ford", "at": [100, 100], "radius": 50, "turns": 3}
    play = squads(figure("Abel", 100, 100), more={"objectives": [hold]}).say("end", "end")
    assert "the ford" in story(play.game, 1).lower() and "two" in story(play.game, 2)


def test_a_melee_tells_who_won_with_what_and_at_what_odds():
    prepared = arenas.scenario(man("Ann", 5, 5, "dagger"), man("Bob", 7, 5, "sword, plate"))
    script = Script(prepared, dice={"blow": ["1 1", "6 6"]}).through(1)
    kill = script.events("blow")[-1]
    assert (kill["figure"], kill["needs"], kill["result"]) == (0, 12, "kill")
    told = story(script.game, 1)
    assert "dagger" in told and "1 in 36" in told and "Ann stood alone" in told
