"""Objectives and turn limits, in both games."""

import pytest

from lonehand.core.errors import BadInput
from lonehand.files.rulebooks import tables_of
from lonehand.files.scenarios import prepare
from lonehand.game.replay import check
from lonehand.game.saves import read_save
from lonehand.game.session import Game

from support.arenas import Script, man, wall
from support.battles import Play, figure, scenario

HILL = {"kind": "hold", "name": "the hill", "at": [500, 500], "radius": 50, "turns": 3}
PAPERS = {
    "kind": "search",
    "name": "the papers",
    "radius": 20,
    "sites": [{"name": "the well", "at": [500, 150]}, {"name": "the cart", "at": [600, 150]}],
    "edges": {"Blue": "top", "Red": "bottom"},
}
FAR = [figure("Rob", 1500, 1500)]


def squads(blue, red=FAR, *objectives, **more):
    return scenario(blue, red, more={"objectives": list(objectives), **more})


def result(game):
    end = game.events()[-1]
    return end.get("winner"), end.get("reason")


def test_a_side_wins_by_holding_an_area_for_so_many_turns_running():
    play = Play(squads([figure("Ann", 562.5, 500)], FAR, HILL)).say("end turn", "end turn")
    assert not play.game.over
    assert result(play.say("end turn").game) == ("Blue", "held the hill")


@pytest.mark.parametrize(
    ("ann", "rob"),
    [((562.6, 500), (1500, 1500)), ((540, 500), (460, 500))],
    ids=["out", "contested"],
)
def test_nobody_holds_an_area_from_outside_it_or_with_an_enemy_in_it(ann, rob):
    play = Play(squads([figure("Ann", *ann)], [figure("Rob", *rob)], HILL)).say(*["end turn"] * 5)
    assert not play.game.over and not play.events("objective")


def test_leaving_the_area_starts_the_count_again():
    play = Play(squads([figure("Ann", 550, 500)], FAR, HILL)).say("end turn", "end turn")
    play.activate("Ann", 1).say("go 650 500", "end turn").activate("Ann", 1).say("go 550 500")
    assert not play.say("end turn").game.over
    assert play.say("end turn").game.over


def test_a_search_finds_on_the_top_face_and_the_last_site_needs_no_die():
    play = Play(squads([figure("Ann", 500, 150)], FAR, PAPERS)).say("end turn")
    assert (play.asked, play.game.question.roll.sides) == ("roll search", 2)
    play.say(1, "end turn")
    assert [marker.label for marker in play.game.markers()] == ["the cart"]
    play.activate("Ann", 1).say("go the cart")
    assert play.battle.mission.carried_by(0) == ["the papers"]


def test_the_carrier_wins_at_his_own_edge():
    play = Play(squads([figure("Ann", 500, 150)], FAR, PAPERS)).say("end turn", 2, "end turn")
    play.activate("Ann", 1).say("go top edge")
    assert result(play.game) == ("Blue", "carried off the papers")


def test_a_lost_carrier_drops_the_find_and_the_enemy_can_take_it_but_not_to_that_edge():
    blue = [
        figure("Ann", 500, 150),
        *(figure(name, 100 + 30 * n, 900) for n, name in enumerate("XYZ")),
    ]
    play = Play(squads(blue, [figure("Rob", 500, 260)], PAPERS)).say("end turn", 2)
    play.activate("Rob", 1).say("shoot Ann", 6, 2)
    assert [(each.label, each.x, each.y) for each in play.game.markers()] == [
        ("the papers", 500, 150)
    ]
    play.say("end turn").activate("Rob", 1).say("go the papers", "end turn")
    play.activate("Rob", 2).say("go 500 20", "go 500 15")
    assert play.battle.mission.carried_by(4) == ["the papers"] and not play.game.over


def test_figures_who_exit_are_no_loss_and_enough_of_them_win():
    off = {"kind": "exit", "side": "Blue", "edge": "left", "figures": 2}
    blue = [figure("Ann", 37.5, 500), figure("Bea", 37.6, 600)]
    play = Play(squads(blue, [figure("Rob", 12.5, 1500)], off)).say("end turn", "end turn")
    assert [each.in_play for each in play.battle.men] == [False, True, True]
    assert not play.events("morale") and play.battle.score(1) == 0
    play.activate("Bea", 1).say("go left edge")
    assert result(play.game) == ("Blue", "got 2 figures off the left edge")


def test_the_nco_takes_over_from_a_leader_who_has_left_with_no_test():
    off = {"kind": "exit", "side": "Blue", "edge": "left", "figures": 2}
    blue = [figure("Ann", 20, 500, "Q3 C2 Leader"), figure("Bea", 500, 500, "Q3 C2 NCO")]
    play = Play(squads(blue, FAR, off)).say("end turn")
    assert play.man("Bea").leads and not play.events("morale")


def shot_dead(**more):
    blue = [figure("Ann", 500, 500, points=20)]
    red = [figure("Rob", 500, 600, points=30), figure("X", 100, 1500), figure("Y", 200, 1500)]
    play = Play(squads(blue, red, turn_limit=2, **more))
    return play.activate("Ann", 1).say("shoot Rob", 6, 2, "end turn").game


def test_at_the_limit_the_side_that_removed_more_points_wins_unless_another_is_named():
    assert result(shot_dead()) == ("Blue", "turn limit: did more harm")
    assert result(shot_dead(wins_at_limit="Red")) == ("Red", "turn limit: held out")


def test_at_the_limit_the_holder_wins_and_level_sides_draw():
    held = Play(squads([figure("Ann", 600, 500)], FAR, HILL, turn_limit=3)).say(
        "end turn", "end turn"
    )
    held.activate("Ann", 1).say("go the hill")
    assert result(held.game) == ("Blue", "turn limit: holds the ground")
    level = Play(squads([figure("Ann", 100, 100)], FAR, turn_limit=1)).say("end turn")
    assert result(level.game) == (None, "turn limit: the sides are level")


def test_progress_is_saved_and_undone(tmp_path):
    prepared = squads([figure("Ann", 500, 500)], FAR, HILL)
    game = Game.new(prepared, 1, {"all": "human"}, save=tmp_path / "game.jsonl")
    for _ in range(2):
        game.run()
        game.answer("end turn")
    game.run()
    resumed = Game.resume(tmp_path / "game.jsonl")
    assert resumed.view.mission.progress[0].count == 2
    resumed.undo()
    assert resumed.view.mission.progress[0].count == 1
    check(read_save(tmp_path / "game.jsonl")[0])


def arena(*objectives, **more):
    data = {
        "ruleset": "chainmail",
        "table": {"width": 60, "depth": 40},
        "terrain": [wall((30, 0), (30, 40))],
        "men": [man("Ann", 1, 20), man("Bob", 50, 20)],
        "objectives": list(objectives),
        **more,
    }
    return Script(prepare("test", data, tables_of("chainmail"), {}, False)).through(5).game


@pytest.mark.parametrize(
    ("objective", "reason"),
    [
        (HILL | {"at": [2, 20], "radius": 3}, "held the hill"),
        ({"kind": "exit", "edge": "left"}, "got 1 figure off the left edge"),
        (
            {
                "kind": "search",
                "name": "the purse",
                "radius": 2,
                "sites": [{"name": "a pit", "at": [1, 20]}],
            },
            "carried off the purse",
        ),
    ],
)
def test_the_arena_has_the_same_objectives(objective, reason):
    assert result(arena(objective)) == ("Ann", reason)


def test_the_arena_has_the_same_turn_limit():
    game = arena(turn_limit=3, wins_at_limit="Bob")
    assert (result(game), game.view.turn) == (("Bob", "turn limit: held out"), 3)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"objectives": [HILL | {"kind": "hlod"}]}, 'objectives 1, kind: unknown objective "hlod"'),
        ({"objectives": [{"kind": "hold", "name": "x"}]}, '"at" is missing'),
        ({"objectives": [HILL | {"figures": 2}]}, 'figures: "hold" has no use for this'),
        ({"objectives": [HILL | {"turns": 0}]}, "turns: should be from 1"),
        ({"objectives": [HILL | {"at": [5000, 1]}]}, "is off the table"),
        ({"objectives": [PAPERS | {"edges": {"Green": "top"}}]}, 'unknown side "Green"'),
        ({"objectives": [{"kind": "exit", "edge": "north"}]}, 'unknown edge "north"'),
        ({"objectives": [{"kind": "exit", "edge": "top", "figures": 2}]}, 'name the "side"'),
        (
            {"objectives": [{"kind": "exit", "edge": "top", "side": "Red", "figures": 2}]},
            "from 1 to 1",
        ),
        ({"objectives": [HILL], "turn_limit": 2}, "turns: is more than the turn_limit of 2"),
        ({"objectives": [HILL, HILL]}, 'objectives 2: there is already a place called "the hill"'),
        ({"objectives": HILL}, "the heading [[objectives]]"),
        ({"turn_limit": 0}, "turn_limit: should be from 1"),
        ({"turn_limit": True}, "turn_limit: should be a number"),
        ({"wins_at_limit": "Red"}, "wins_at_limit: needs a turn_limit"),
    ],
)
def test_a_mistake_is_named_with_its_place(more, message):
    with pytest.raises(BadInput) as error:
        scenario([figure("Ann", 100, 100)], FAR, more=more)
    assert message in str(error.value)
