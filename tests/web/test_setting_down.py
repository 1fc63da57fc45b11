from itertools import pairwise
from math import dist

import pytest

from lonehand.game.replay import check
from lonehand.game.saves import read_save

from support.served import Served

LINE = [2, 3, 4, 5]


def places(preview):
    assert preview["refusal"] == ""
    return [
        {"figure": ghost["figure"], "x": ghost["way"][0][0], "y": ghost["way"][0][1]}
        for ghost in preview["ghosts"]
    ]


def points(preview):
    return [(place["x"], place["y"]) for place in places(preview)]


def test_the_zone_is_one_medium_deep_along_his_own_edge():
    (zone,) = Served().ask["outlines"]
    assert zone["points"] == [[0, 780], [900, 780], [900, 900], [0, 900]]


def test_a_rank_is_placed_in_one_drag(home):
    game = Served()
    preview = game.preview("deploy", figures=LINE, start=[50, 850], x=200, y=850)
    game.act("deploy", places=places(preview))
    names = ("Abel", "Brown", "Cole", "Dunn")
    assert [game.place(name) for name in names] == [(50, 850), (100, 850), (150, 850), (200, 850)]
    assert game.ask["kind"] == "deploy"
    check(read_save(game.say("begin").file(home))[0])
    assert "only before" in game.refusal("deploy", places=places(preview))


def test_a_short_rank_is_drawn_out_to_base_contact():
    preview = Served().preview("deploy", figures=LINE, start=[50, 850], x=53, y=851)
    assert [dist(*pair) for pair in pairwise(points(preview))] == pytest.approx([25] * 3)


def test_men_dragged_out_of_the_zone_stop_at_its_edge_in_their_order():
    preview = Served().preview("deploy", figures=LINE, x=-50, y=400)
    assert points(preview) == [(12.5 + 25 * file, 792.5) for file in range(4)]


def test_a_man_dropped_on_another_comes_to_rest_against_him():
    game = Served()
    x, y = game.place("Munro")
    assert points(game.preview("deploy", figures=[0], x=x + 9, y=y)) == [(x + 25, y)]


@pytest.mark.parametrize(
    ("do", "figure", "x", "y", "why"),
    [
        ("deploy", 0, 100, 700, "Lt Ward would be outside the deployment zone."),
        ("deploy", 10, 100, 50, "Lt Vidal is not yours to deploy."),
        ("deploy", 99, 100, 850, "there is no figure 99."),
        ("umpire-move", 0, 5, 500, "Lt Ward would be off the table."),
        ("umpire-move", 0, 270, 450, "Lt Ward would be in impassable ground (the farmhouse)."),
        ("umpire-move", 1, 455, 825, "Sgt Nash would be on the base of Lt Ward."),
    ],
)
def test_a_base_cannot_be_set_down_just_anywhere(do, figure, x, y, why):
    assert Served().refusal(do, places=[{"figure": figure, "x": x, "y": y}]) == why


def test_a_preview_refuses_what_the_drop_would():
    game = Served().act("umpire-state", figure=0, condition="removed")
    assert "not yours" in game.preview("deploy", figures=[10], x=100, y=50)["refusal"]
    assert "out of play" in game.preview("umpire-move", figures=[0], x=100, y=850)["refusal"]


def test_deployment_can_be_undone():
    game = Served()
    before = game.place("Lt Ward")
    game.act("deploy", places=[{"figure": 0, "x": 100, "y": 850}]).act("undo")
    assert (game.place("Lt Ward"), game.ask["kind"]) == (before, "deploy")
