"""Move to cover, and the open ground that counts as cover (L11, L12)."""

import math

import pytest

from support.battles import FOOT, LONG, MEDIUM, SHORT, area, figure
from support.solo import (
    EAST,
    HAIR,
    MUSKET,
    NORTH,
    RIDER,
    SOUTH,
    SWORD,
    WEST,
    X,
    Y,
    across,
    ann,
    at,
    behave,
    beside,
    off,
    under,
)

REX = off("Rex", 400)
HOME = under(ann(), "brush", 30)


def hide(terrain=(), red=(REX,), friends=(), profile=MUSKET, **more):
    return behave("Move to cover", [ann(profile), *friends], red, terrain, **more)


def patch(kind, x, y):
    """60 square, with its middle so far from Ann's."""
    return area(kind, X + x - 30, Y + y - 30, X + x + 30, Y + y + 30)


def ends_in(play, ground):
    (left, top), _, (right, bottom), _ = ground["outline"]
    x, y = play.place("Ann")
    return left < x < right and top < y < bottom


def stays(play):
    assert play.played == ["move to cover"]
    return not play.moves()


@pytest.mark.parametrize("kind", ["wood", "brush", "rocks"])
def test_a_man_in_the_open_moves_into_cover(kind):
    ground = patch(kind, 0, -80)
    play = hide([ground])
    assert ends_in(play, ground)
    assert len(play.moves()) == 1


@pytest.mark.parametrize("kind", ["marsh", "hill"])
def test_ground_that_gives_no_cover_does_not_draw_him(kind):
    assert hide([patch(kind, 0, -80)], actions=1).place("Ann") == at(X - MEDIUM, Y)


def test_he_takes_the_nearer_of_two_covers():
    near = patch("brush", 0, 80)
    assert ends_in(hide([patch("brush", 0, -90), near]), near)


@pytest.mark.parametrize("wall_at", [X + 80, X - 50])
def test_he_ends_close_behind_a_wall_on_the_side_away_from_the_enemy(wall_at):
    x, _ = hide([across("wall", wall_at)]).place("Ann")
    assert 0 <= (wall_at - 3) - (x + FOOT / 2) + HAIR <= FOOT


@pytest.mark.parametrize(
    ("actions", "moves", "arrives"), [(1, 1, False), (2, 2, True), (3, 2, True)]
)
def test_he_spends_as_many_actions_as_it_takes(actions, moves, arrives):
    ground = patch("brush", 0, -190)
    play = hide([ground], actions=actions)
    assert (len(play.moves()), ends_in(play, ground)) == (moves, arrives)
    assert play.place("Ann")[1] < Y - 100


def test_what_he_does_not_spend_is_left_for_the_rest_of_the_cell():
    play = behave("Move to cover, Aim shot", [ann()], [REX], [patch("brush", 0, -80)])
    assert play.played == ["move to cover", "aim shot"]


def test_he_does_not_take_a_friends_place():
    ground = patch("brush", 0, -80)
    play = hide([ground], friends=[figure("Bob", X, Y - 65)], red=[figure("Rex", X + 400, Y + 99)])
    assert ends_in(play, ground)
    assert play.gap("Ann", "Bob") > -HAIR


@pytest.mark.parametrize(("gap", "way"), [(2 * MEDIUM - 1, 1), (2 * MEDIUM + HAIR, -1)])
def test_he_looks_two_medium_for_a_wall(gap, way):
    play = hide([across("wall", X + FOOT / 2 + gap + 3)], actions=1)
    assert play.place("Ann") == at(X + way * MEDIUM, Y, within=5)


@pytest.mark.parametrize(
    ("gap", "draws_him"), [(2 * MEDIUM - 40, True), (2 * MEDIUM + HAIR, False)]
)
def test_a_wood_more_than_two_medium_off_is_too_far(gap, draws_him):
    wood = patch("wood", 0, -(FOOT / 2 + gap + 30))
    assert ends_in(hide([wood]), wood) == draws_him


def test_he_goes_round_a_pond_to_reach_cover():
    ground = patch("brush", 0, -150)
    play = hide([ground, area("pond", X - 100, Y - 80, X + 20, Y - 50)])
    assert ends_in(play, ground)
    assert play.moves()[0]["x"] > X + 20


def test_a_man_in_cover_with_none_better_stays():
    assert stays(hide([HOME]))


@pytest.mark.parametrize(("gap", "covered"), [(FOOT, True), (FOOT + HAIR, False)])
def test_a_man_within_a_bases_width_of_a_wall_is_in_cover_already(gap, covered):
    assert stays(hide([across("wall", X + FOOT / 2 + gap + 3)])) == covered


def test_a_wall_at_his_back_is_no_cover():
    assert hide([across("wall", X - 16)]).place("Ann")[0] < X - 16


def test_a_man_in_cover_shifts_to_other_cover_closer_to_the_enemy():
    forward = patch("brush", 150, 0)
    assert ends_in(hide([HOME, forward]), forward)


@pytest.mark.parametrize(("x", "y"), [(-120, 0), (0, 150)])
def test_he_does_not_shift_to_cover_that_is_no_closer(x, y):
    assert stays(hide([HOME, patch("rocks", x, y)]))


@pytest.mark.parametrize(("actions", "shifts"), [(1, False), (2, True)])
def test_he_shifts_only_if_he_can_get_there(actions, shifts):
    forward = patch("brush", 150, 0)
    play = hide([HOME, forward], actions=actions)
    assert (ends_in(play, forward), stays(play)) == (shifts, not shifts)


def test_he_does_not_creep_forward_within_the_same_cover():
    assert stays(hide([area("brush", X - 30, Y - 30, X + 200, Y + 30)]))


@pytest.mark.parametrize(("gap", "toward_the_fight"), [(0, True), (HAIR, False)])
def test_the_action_is_the_nearest_fight_or_else_the_closest_enemy(gap, toward_the_fight):
    east, west, sam = patch("brush", 150, 0), patch("brush", -150, 0), off("Sam", 700, WEST)
    play = hide([HOME, east, west], [REX, sam], [beside("Bob", sam, WEST, gap)])
    assert ends_in(play, west if toward_the_fight else east)


def test_open_ground_is_cover_while_every_enemy_weapon_is_empty():
    red = [REX, off("Sam", 450, NORTH)]
    assert stays(hide(red=red, empty=["Rex", "Sam"]))
    assert not stays(hide(red=red, empty=["Rex"]))


@pytest.mark.parametrize(("gap", "safe"), [(400 - HAIR, True), (400, False)])
def test_open_ground_is_cover_while_a_friend_in_the_open_is_nearer_the_shooter(gap, safe):
    assert stays(hide(friends=[beside("Bob", REX, SOUTH, gap)])) == safe


def test_a_nearer_friend_who_is_in_cover_draws_no_fire():
    bob = beside("Bob", REX, SOUTH, 300)
    assert not stays(hide([under(bob, "brush")], friends=[bob]))


def test_the_friend_must_be_nearer_to_every_shooter():
    red = [REX, off("Sam", 450, WEST)]
    assert not stays(hide(red=red, friends=[beside("Bob", REX, SOUTH, 100)]))


@pytest.mark.parametrize(("gap", "safe"), [(3 * LONG, False), (3 * LONG + HAIR, True)])
def test_open_ground_is_cover_beyond_the_range_of_every_enemy(gap, safe):
    assert stays(hide(red=[off("Rex", gap)])) == safe


@pytest.mark.parametrize(("profile", "limit"), [(SWORD, 2 * MEDIUM), (RIDER, 2 * LONG)])
def test_open_ground_is_no_cover_within_two_moves_of_an_enemy(profile, limit):
    assert not stays(hide(red=[off("Rex", limit, profile=profile)]))
    assert stays(hide(red=[off("Rex", limit + HAIR, profile=profile)]))


def test_a_rider_spoils_open_ground_though_a_man_on_foot_is_closer():
    assert not stays(hide(red=[off("Rex", 250, profile=SWORD), off("Sam", 350, NORTH, RIDER)]))


def test_a_man_safe_in_the_open_acts_as_one_in_cover():
    forward, behind = patch("brush", 150, 0), patch("brush", -80, 0)
    assert stays(hide([behind], empty=["Rex"]))
    assert ends_in(hide([behind, forward], empty=["Rex"]), forward)


def test_open_ground_is_judged_again_at_each_activation():
    play = hide(empty=["Rex"])
    assert stays(play)
    play.activate("Rex", 2).say("reload").activate("Ann", 1).say("lone-shako").settle()
    assert play.place("Ann") == at(X - MEDIUM, Y)


@pytest.mark.parametrize("way", [EAST, NORTH, (0.6, 0.8)])
def test_with_no_cover_near_he_moves_straight_away_from_the_closest_enemy(way):
    play = hide(red=[off("Sam", 300, WEST), off("Rex", 200, way)], actions=1)
    assert play.place("Ann") == at(X - way[0] * MEDIUM, Y - way[1] * MEDIUM)


@pytest.mark.parametrize(("apart", "is_a_group"), [(SHORT, True), (SHORT + HAIR, False)])
def test_he_moves_away_from_the_middle_of_an_enemy_group(apart, is_a_group):
    rex = off("Rex", 200)
    x, y = hide(red=[rex, beside("Sam", rex, SOUTH, apart)], actions=1).place("Ann")
    slope = 50 / 225 if is_a_group else 0
    assert (Y - y) / (X - x) == pytest.approx(slope)
    assert math.dist((x, y), (X, Y)) == pytest.approx(MEDIUM)


@pytest.mark.parametrize(("die", "way"), [(1, -1), (2, 1)])
def test_a_die_picks_which_of_two_enemies_equally_close_he_backs_from(die, way):
    play = hide(red=[REX, off("Sam", 400, WEST)], actions=1)
    assert play.asked == "roll tie"
    assert play.say(die).place("Ann") == at(X + way * MEDIUM, Y)


@pytest.mark.parametrize(
    ("gap", "profile", "moves"),
    [(MEDIUM + HAIR, SWORD, 1), (MEDIUM, SWORD, 2), (MEDIUM, MUSKET, 3)],
)
def test_a_retreat_goes_on_until_he_is_safe_or_out_of_actions(gap, profile, moves):
    play = hide(red=[off("Rex", gap, profile=profile)])
    assert play.place("Ann") == at(X - moves * MEDIUM, Y)


@pytest.mark.parametrize(("x", "end"), [(200, 80), (100, FOOT / 2), (FOOT / 2, FOOT / 2)])
def test_a_retreat_stops_at_the_edge_of_the_table(x, end):
    play = behave("Move to cover", [figure("Ann", x, Y)], [figure("Rex", x + 200, Y)], actions=1)
    assert play.place("Ann") == at(end, Y)
    assert play.man("Ann").in_play


def test_a_slanting_retreat_does_not_slide_along_the_edge():
    play = behave("Move to cover", [figure("Ann", 42.5, Y)], [figure("Rex", 142.5, Y + 100)])
    assert play.place("Ann") == at(FOOT / 2, Y - 30)


def test_a_building_is_cover_to_make_for():
    house = area("building", X + 20, Y - 140, X + 100, Y - 40)
    assert not behave(
        "Move to cover", [figure("Ann", X, Y - 80)], [off("Rex", 400)], [house]
    ).moves()
    play = behave("Move to cover", [ann()], [off("Rex", 400)], [house])
    assert play.moves()[0]["manner"] == "goes for cover", play.place("Ann")


@pytest.mark.parametrize("gap", [2 * MEDIUM, 2 * MEDIUM - 25])
def test_a_wood_two_medium_from_his_base_draws_him(gap):
    edge = Y - FOOT / 2 - gap
    play = behave(
        "Move to cover", [ann()], [off("Rex", 400)], [area("wood", X - 99, edge - 99, X + 99, edge)]
    )
    assert play.moves()[0]["manner"] == "goes for cover", play.place("Ann")


def test_a_wall_exactly_two_medium_from_his_base_draws_him():
    wall = across("wall", X + FOOT / 2 + 2 * MEDIUM + 3, half=93)
    assert (
        behave("Move to cover", [ann()], [off("Rex", 400)], [wall]).moves()[0]["manner"]
        == "goes for cover"
    )


@pytest.mark.parametrize(("gap", "manner"), [(20, "falls back"), (150, "goes for cover")])
def test_he_does_not_make_for_cover_that_an_enemy_holds(gap, manner):
    brush = area("brush", X + 100, Y - 20, X + 140, Y + 20)
    play = behave("Move to cover", [ann()], [figure("Rex", X + 140 + gap, Y)], [brush])
    assert play.moves()[0]["manner"] == manner
