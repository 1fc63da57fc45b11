from itertools import pairwise

import pytest

from lonehand.game.session import Game

from support.drafts import line, loaded


def places_of_a_man_crossing(piece):
    men = [{"troop": "light foot", "kit": "sword, leather", "at": [x, 6]} for x in (2, 58)]
    table = {"width": 60, "depth": 12}
    prepared = loaded({"ruleset": "chainmail", "table": table, "terrain": [piece], "men": men})
    _, other = prepared.scenario.start(1).sides()
    game = Game.new(prepared, 1, {other: "idle"})
    game.run()
    moves = [each for each in game.events() if each["event"] == "move" and each["figure"] == 0]
    return [2, *(round(each["x"], 1) for each in moves)]


def test_a_man_stops_at_a_river_s_bank_and_takes_a_turn_to_cross():
    assert places_of_a_man_crossing(line((6, 0), (6, 12), width=2))[:3] == pytest.approx(
        [2, 5, 7], abs=0.11
    )


@pytest.mark.parametrize("kind", ["wood", "hill"])
def test_a_wood_or_the_climb_of_a_hill_halves_the_move(kind):
    places = places_of_a_man_crossing({"kind": kind, "at": [16, 6], "radius": 15})
    assert [b - a for a, b in pairwise(places[:3])] == [4.5, 4.5]
