import math

import pytest

from support.battles import FOOT, LONG, MEDIUM, SHORT, area, figure, line
from support.squad_desks import Desk, exact

FAR_OFF = figure("Blanc", 500, 20, "Q4 C2 sword")


def abel(*red, terrain=(), friends=(), actions=2, at=(500, 500), profile="Q4 C2 musket", **more):
    desk = Desk([figure("Abel", *at, profile), *friends], red or [FAR_OFF], terrain, **more)
    return desk.activate("Abel", actions)


def test_a_drag_within_reach_ends_where_he_is_held():
    desk = abel()
    preview = desk.drop("Abel", 530.04, 460)
    assert (preview.offers[0].answer, preview.ruler) == ("go 530 460", "50 of 120 mm")
    assert (preview.snapped, desk.place("Abel")) == ("", (530, 460))


@pytest.mark.parametrize("away", [MEDIUM - 9, MEDIUM + 1e-5, 900, 1e300])
def test_near_or_beyond_his_reach_he_goes_the_full_distance(away):
    desk = abel()
    preview = desk.drop("Abel", 500 - away * math.cos(1), 500 + away * math.sin(1))
    assert (preview.snapped, preview.ruler) == ("full distance", "120 of 120 mm")
    assert desk.last("move")["distance"] == pytest.approx(MEDIUM, abs=1e-6)


def test_held_over_his_own_place_he_stays():
    preview = abel().drag("Abel", 502, 501)
    assert (preview.offers, preview.refusal) == ([], "Abel stays where he is.")


def test_broken_ground_gives_the_shorter_stick():
    preview = abel(terrain=[area("brush", 400, 300, 600, 480)]).drag("Abel", 500, 100)
    assert preview.ruler == "75 of 75 mm, slowed by the brush"
    assert preview.ghosts[0].way == [(500, 500 - SHORT)]


def test_a_snap_to_the_full_distance_never_costs_him_another_action():
    desk = abel(terrain=[area("marsh", 400, 300, 600, 428)], profile="Q4 C2 musket, Short Move")
    assert desk.drag("Abel", 500, 431).ruler == "69 of 75 mm"
    assert desk.drag("Abel", 500, 427).ruler == "75 of 75 mm, slowed by the marsh, 2 actions"


@pytest.mark.parametrize(
    ("setting", "y", "why"),
    [
        ({"terrain": [area("building", 400, 300, 600, 440)]}, 452.5, "The building is in the way"),
        ({"terrain": [area("marsh", 400, 300, 600, 400)]}, 400.01, "enters the marsh is only 75"),
        ({"friends": [figure("Cole", 500, 380)]}, 405, "He cannot stop on Cole"),
        ({"at": (500, 100)}, 12.5, "The table ends there"),
    ],
)
def test_what_stops_him_short_is_named(setting, y, why):
    preview = abel(figure("Blanc", 1900, 1900), **setting).drag("Abel", 500, -50)
    assert preview.ghosts[0].way == [pytest.approx((500, y))]
    assert why in preview.notes[0]


@pytest.mark.parametrize("held", [(541, 421), (541, 452), (512, 430), (541, 390)])
def test_on_or_near_an_enemy_he_snaps_into_contact(held):
    desk = abel(figure("Blanc", 541, 421))
    assert desk.drop("Abel", *held).snapped == "contact with Blanc"
    assert desk.man("Abel").foes == [desk.man("Blanc")]


def test_he_touches_an_enemy_on_the_side_where_he_is_held():
    desk = abel(figure("Blanc", 541, 421))
    preview = desk.drop("Abel", 512, 421)
    assert desk.place("Abel") == pytest.approx((541 - FOOT, 421))
    assert preview.notes[0] == "Into contact with Blanc: +2 against +2, 11% to put Blanc out."


def test_an_enemy_just_beyond_one_move_is_not_reached():
    desk = abel(figure("Blanc", 500, 500 - FOOT - MEDIUM - 0.1))
    assert desk.drop("Abel", 500, 360).snapped == "full distance"
    assert not desk.man("Abel").foes


def test_he_snaps_into_base_contact_with_a_friend():
    desk = abel(friends=[figure("Cole", 560, 440)])
    assert desk.drop("Abel", 531, 447).snapped == "beside Cole"
    assert math.dist(desk.place("Abel"), (560, 440)) == pytest.approx(FOOT, abs=1e-7)


def test_he_snaps_to_the_side_of_a_wall_that_covers_him():
    desk = abel(figure("Blanc", 500, 200), terrain=[line("wall", (400, 450), (600, 450))])
    assert desk.drag("Abel", 500, 436, snap=8).snapped == ""
    preview = desk.drop("Abel", 500, 471)
    assert (preview.snapped, desk.place("Abel")[1]) == ("cover: the wall", 450 + 3 + FOOT / 2)
    assert desk.threats(preview)["Blanc", "shoot"] == "band 2, heavy cover, 3% to put him out"


def test_leaving_hand_to_hand_warns_of_the_free_hack_and_gives_its_odds():
    (offer,) = abel(figure("Blanc", 500, 500 - FOOT)).drag("Abel", 500, 580).offers
    assert "2 actions, and a free hack from Blanc" in offer.warning
    assert exact(offer) == {
        "Abel gets away": "13/18",
        "Abel falls": "1/6",
        "Abel is wounded": "1/9",
    }


def test_the_edge_is_warned_of_only_where_he_could_be_driven_over_it():
    def warning(enemy, x):
        return abel(enemy, at=(100, 500)).drag("Abel", x, 500).offers[0].warning

    assert "off the table (6.5)" in warning(figure("Blanc", 400, 500), 30)
    assert not warning(figure("Blanc", 400, 500), 40)
    assert not warning(figure("Blanc", 1400, 500), 30)


def test_the_threats_are_those_of_the_place_where_he_would_stand():
    desk = abel(figure("Blanc", 500, 100), terrain=[area("building", 530, 400, 700, 440)])
    assert list(desk.threats(desk.drag("Abel", 500, 420))) == [("Blanc", "shoot")]
    assert desk.drag("Abel", 590, 480).threats == []


def test_an_enemy_with_a_closer_target_in_the_open_is_no_threat():
    desk = abel(figure("Blanc", 500, 100), friends=[figure("Cole", 600, 440)])
    assert desk.drag("Abel", 500, 480).threats == []
    assert list(desk.threats(desk.drag("Abel", 500, 420))) == [("Blanc", "shoot")]


@pytest.mark.parametrize(
    ("profile", "gap", "detail"),
    [
        ("sword", MEDIUM, "reaches him in 1 move"),
        ("sword", MEDIUM + 1, "reaches him in 2 moves"),
        ("sword", 2 * MEDIUM + 1, None),
        ("sword, Slow", MEDIUM + 1, None),
        ("sword, Short Move", 2 * SHORT, "reaches him in 2 moves"),
        ("sword, Mounted", 2 * LONG - 10, "reaches him in 2 moves"),
    ],
)
def test_an_enemy_threatens_a_charge_if_he_could_arrive_and_still_attack(profile, gap, detail):
    desk = abel(figure("Blanc", 500, 450 - FOOT - gap, f"Q4 C2 {profile}"))
    assert desk.threats(desk.drag("Abel", 500, 450)).get(("Blanc", "charge")) == detail


def test_an_objective_that_he_would_be_at_is_named():
    ford = {"kind": "hold", "name": "the ford", "at": [500, 400], "radius": 30, "turns": 3}
    desk = abel(more={"objectives": [ford]})
    assert "He is at the ford." in desk.drag("Abel", 500, 442).notes
    assert "He is at the ford." not in desk.drag("Abel", 500, 443).notes
